import re
from pathlib import Path

from auztralia.server import errors


def test_the_list_of_errors_is_exactly_those_raised():
    source = "".join(
        file.read_text(encoding="utf-8") for file in Path(errors.__file__).parent.rglob("*.py")
    )
    assert set(re.findall(r'(?:Refusal|_refused)\(\s*"(\w+)"', source)) == errors.ERRORS.keys()
