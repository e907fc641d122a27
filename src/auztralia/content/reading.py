"""Reading text and data as people really save and type them."""

import codecs
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from auztralia.errors import InputError
from auztralia.text import quoted

MAX_DEPTH = 12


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


def tidy(data: Any, place: tuple[str, ...] = ()) -> Any:
    """A copy with every key and word in lower case and without stray spaces."""
    if len(place) > MAX_DEPTH:
        raise UntidyError(place[0], f"it is nested more than {MAX_DEPTH} deep")
    if isinstance(data, str):
        return " ".join(data.lower().split())
    if isinstance(data, list | tuple):
        return [tidy(item, (*place, str(number))) for number, item in enumerate(data)]
    if isinstance(data, dict):
        table: dict[str, Any] = {}
        for written, value in data.items():
            key = tidy(str(written))
            if key in table:
                raise UntidyError(".".join((*place, key)), "it is given twice")
            table[key] = tidy(value, (*place, key))
        return table
    return data


def validation_faults(error: ValidationError) -> list[tuple[str, str]]:
    """Each fault that pydantic found, as its key and its cause."""
    faults = []
    for fault in error.errors():
        place = ".".join(str(part)[:60] for part in fault["loc"] if part != "[key]")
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
        else:
            cause = f"{fault['msg'].replace('Input', 'it', 1)}, not {quoted(fault['input'])}"
        faults.append((place or "top level", cause))
    return faults
