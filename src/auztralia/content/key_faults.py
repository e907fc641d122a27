"""Faults in a pack's keys and values, with the nearest right name for a mistyped one."""

from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from auztralia.content import fields, schema
from auztralia.content.faults import MAX_FAULTS, Key, fault, hint
from auztralia.content.merging import Table, value_at
from auztralia.content.validation_errors import translated
from auztralia.schemas.packs import Fault
from auztralia.text import quoted

_MISNAMED = ("unknown_key", "bad_name", "bad_language")


def faults_in_keys(error: ValidationError, data: Table) -> list[Fault]:
    found = [_fault(each, data) for each in error.errors(include_url=False)[: 4 * MAX_FAULTS]]
    # A mistyped key is one fault, and not also a missing one.
    strays = [each for each in found if each["code"] == "unknown_key"]
    meant = {(*each["key"][:-1], each["params"].get("nearest")) for each in strays}
    unique = {(*each["key"], each["code"]): each for each in found}
    return [
        each
        for each in unique.values()
        if not (each["code"] == "missing" and tuple(each["key"]) in meant)
    ]


def _fault(error: ErrorDetails, data: Table) -> Fault:
    kind, given = error["type"], error["input"]
    is_key = error["loc"][-1:] == ("[key]",)
    key = error["loc"][:-1] if is_key else error["loc"]
    if key[-1:] == (fields.ANY_LANGUAGE,):
        key = key[:-1]
    if len(key) > 2 and key[0] == "old_one_cards":
        kinds = data.get("old_ones")
        known = [*schema.OldOneCardSpec.model_fields, *(kinds if isinstance(kinds, dict) else ())]
        if key[2] not in known:
            return fault(key[:3], "unknown_key", **hint(key[2], known))
    if kind == "extra_forbidden":
        return fault(key, "unknown_key", **hint(key[-1], _keys_of(key[:-1])))
    if not kind.startswith("string_") or kind == "string_type":
        return translated(error, key)
    if not is_key and (limit := _text_limit(key)):
        return fault(key, "bad_text", limit=limit)
    language = (key[0], len(key)) in (("names", 4), ("story", 5))
    language = language or key[:2] == ("story", "scenario")
    return fault(key, "bad_language" if language else "bad_name", value=quoted(given))


def _text_limit(key: Key) -> int | None:
    """None unless the value is for players to read."""
    if key[:2] == ("story", "scenario"):
        return fields.MAX_LABEL if key[2] == "name" else fields.MAX_BRIEFING
    if key[0] == "story" and key[3:4] == ("text",):
        return fields.MAX_STORY
    if key[0] in ("names", "story"):
        return fields.MAX_LABEL
    return fields.MAX_TITLE if key == ("name",) else None


def _keys_of(place: Key) -> list[str]:
    """The keys that the table at this place may have."""
    if not place:
        return [*schema.PackSpec.model_fields, "extends", "remove"]
    if place[0] == "old_one_cards":
        return list(schema.CardRowSpec.model_fields)
    kind: Any = schema.PackSpec
    for key in place:
        kind = _bare(get_args(kind)[-1] if get_args(kind) else kind.model_fields[key].annotation)
    return list(kind.model_fields if issubclass(kind, BaseModel) else kind.__annotations__)


def _bare(kind: Any) -> Any:
    """A type without its limits, and without the None that stands for a key left out."""
    if get_origin(kind) in (Annotated, Union, UnionType):
        return _bare(get_args(kind)[0])
    return kind


def mended(data: Table, faults: list[Fault], model: Table) -> Table:
    """A copy in which what is at fault is left out, or as in `model`, so that checks can go on."""
    for found in faults:
        path = [str(key) for key in _up_to_a_list(found["key"])]
        misnamed = found["code"] in _MISNAMED and len(path) == len(found["key"])
        data = _with(data, path, None if misnamed else _stand_in(model, path))
        if misnamed and isinstance(meant := found["params"].get("nearest"), str):
            path = [*path[:-1], meant]
            if value_at(data, path) is None and len(path) > 1:
                data = _with(data, path, _stand_in(model, path))
    return data


def _up_to_a_list(key: list[str | int]) -> list[str | int]:
    return key[: next((at for at, part in enumerate(key) if isinstance(part, int)), len(key))]


def _stand_in(model: Table, path: list[str]) -> Any:
    if len(path) > 1 and path[0] in schema.NAMED_TABLES:
        return value_at(next(iter(model[path[0]].values())), path[2:])
    return value_at(model, path)


def _with(table: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    if not isinstance(table, dict):
        return table
    inner = _with(table.get(path[0]), path[1:], value)
    return {key: each for key, each in (table | {path[0]: inner}).items() if each is not None}
