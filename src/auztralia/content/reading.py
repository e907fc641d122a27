"""Reading text and data as people really save and type them."""

import codecs
import re
from collections.abc import Iterator
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from auztralia.errors import InputError
from auztralia.text import quoted

MAX_DEPTH = 40
MAX_VALUES = 100_000


def read_file(path: str | PathLike[str], limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError("unreadable", place=str(path), cause=cause.lower()) from None


def decode(data: str | bytes, place: str, limit: int) -> str:
    """Text with plain line ends and no BOM, from UTF-8 or UTF-16."""
    if len(data) > limit:
        raise InputError("unreadable", place=place, cause=f"it is over {limit:,} bytes")
    if isinstance(data, bytes):
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        try:
            data = data.decode("utf-16" if wide else "utf-8")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            cause = f"line {line} is not UTF-8 text; save the file as UTF-8"
            raise InputError("unreadable", place=place, cause=cause) from None
    return data.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


class UntidyError(ValueError):
    """Data that can't be tidied, and the key at fault."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place = place
        self.cause = cause


def tidy(data: Any) -> Any:
    """A copy with every key and word in lower case and without stray spaces."""
    return _tidied(data, (), count(1))


def _tidied(data: Any, place: tuple[str, ...], values: Iterator[int]) -> Any:
    if len(place) > MAX_DEPTH:
        raise UntidyError(_dotted(place[:1]), f"it is nested more than {MAX_DEPTH} deep")
    if next(values) > MAX_VALUES:
        raise UntidyError(_dotted(place[:1]), f"that makes more than {MAX_VALUES:,} values")
    if isinstance(data, str):
        return " ".join(data.lower().split())
    if isinstance(data, list | tuple):
        return [_tidied(item, (*place, str(number)), values) for number, item in enumerate(data)]
    if isinstance(data, dict):
        table: dict[str, Any] = {}
        for written, value in data.items():
            key = " ".join(written.lower().split()) if isinstance(written, str) else quoted(written)
            if key in table:
                raise UntidyError(_dotted((*place, key)), "it is given twice")
            table[key] = _tidied(value, (*place, key), values)
        return table
    return data


def _dotted(keys: tuple[str | int, ...]) -> str:
    """A place as it may stand in a message, without the marks that pydantic adds to it."""
    words = [str(key) for key in keys if not re.match(r"\[key]$|literal\[|constrained-", str(key))]
    return ".".join(word[:60] if word.isprintable() else quoted(word) for word in words)


def validation_faults(error: ValidationError) -> list[tuple[str, str]]:
    """Each fault that pydantic found, as its key and its cause."""
    faults = []
    for fault in error.errors():
        place = _dotted(fault["loc"])
        if fault["type"] == "extra_forbidden":
            cause = "there is no such key"
        elif fault["type"] == "missing":
            cause = "it is missing"
        elif fault["type"] == "string_pattern_mismatch":
            cause = (
                f"{quoted(fault['input'])} is not a name of up to 40 letters, digits and hyphens"
            )
        elif fault["type"] == "too_long":
            cause = f"it may have at most {fault['ctx']['max_length']} entries"
        elif fault["type"] in ("model_type", "dict_type"):
            cause = f"it should be a table, not {quoted(fault['input'])}"
        elif fault["type"] == "too_short":
            cause = f"it needs at least {fault['ctx']['min_length']} entries"
        else:
            cause = f"{re.sub('^(Input|String)', 'it', fault['msg'])}, not {quoted(fault['input'])}"
        faults.append((place or "top level", cause))
    return faults
