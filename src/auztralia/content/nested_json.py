"""Reading JSON that anyone may have written."""

import json
import re
from itertools import accumulate
from typing import Any

MAX_NESTING = 400

_NOT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


def read_json(text: str) -> Any:
    """Raises ValueError. In a browser, deep nesting would crash Python and raise nothing."""
    if len(text) > MAX_NESTING and _depth(text) > MAX_NESTING:
        raise ValueError("The JSON is nested too deeply.")
    return json.loads(text)


def _depth(text: str) -> int:
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
    return max(accumulate(steps), default=0)
