"""All the faults of a whole pack's data, and of each of its variants."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from pydantic import ValidationError

from auztralia.content import checks
from auztralia.content.faults import MAX_FAULTS, Faults, fault
from auztralia.content.key_faults import faults_in_keys, mended
from auztralia.content.merging import Table, patched, removal_faults
from auztralia.content.schema import PackSpec
from auztralia.schemas.packs import Fault

_MENDINGS = 3  # leaving out what is at fault may leave a table empty, which is mended in turn
_NOT_FOR_VARIANTS = ("extends", "format", "name", "scenario", "story", "variants")
# No other variant could put these right.
_MISSPELT = ("unknown_key", "wrong_type", "not_a_choice", "bad_name", "bad_text", "bad_language")
_OF_A_WHOLE_ENTRY = ("effect_needs", "effect_stray", "objective_shape", "few_ports")


class Findings(NamedTuple):
    faults: list[Fault]
    spec: PackSpec | None = None  # if the keys and values are sound
    nearest: Table | None = None  # the data, mended until they are, if that can be done


def examine(data: Table, model: Callable[[], Table]) -> Findings:
    """`model` gives a sound pack, whose values stand in for faulty ones while the checks go on."""
    misspelt: list[Fault] = []
    nearest = data
    for attempt in range(_MENDINGS):
        try:
            spec = PackSpec.model_validate(nearest)
        except ValidationError as error:
            found = faults_in_keys(error, nearest)
        else:
            further = islice(checks.faults(spec), MAX_FAULTS + 1)
            faults = misspelt + [each for each in further if not _may_follow(each, misspelt)]
            return Findings(faults, None if attempt else spec, nearest)
        misspelt = misspelt or found
        if len(found) > MAX_FAULTS or any(_loses_a_table(each, model()) for each in found):
            break
        nearest = mended(nearest, found, model())
    return Findings(misspelt)


def _loses_a_table(found: Fault, model: Table) -> bool:
    key = found["params"].get("nearest") if found["code"] == "unknown_key" else found["key"][0]
    return len(found["key"]) == 1 and isinstance(model.get(str(key)), dict)


def _may_follow(found: Fault, misspelt: list[Fault]) -> bool:
    """Whether a fault may come from our repair of a misspelt key, rather than from the pack."""
    key, code = found["key"], found["code"]
    for other in (each["key"] for each in misspelt):
        shared = min(len(key), len(other), 2 if code in _OF_A_WHOLE_ENTRY else len(key))
        no_rows = key[:2] == other[:2] and other[2:3] == ["rows"]
        if key[:shared] == other[:shared] or no_rows:
            return True
    return False


def variant_faults(data: Table, model: Callable[[], Table]) -> Faults:
    """What each variant, chosen alone, adds to the pack's own faults."""
    own = examine(data, model).faults
    for name, variant in data.get("variants", {}).items():
        whole = examine(patched(data, _allowed(variant)), model).faults
        # A scenario has its own variants, and is tried with those when it is dealt.
        new = [each for each in whole if each not in own and each["key"][:1] != ["scenario"]]
        added = [*removal_faults(data, variant), *new]
        yield from _within(name, variant, added)


def variant_misspellings(data: Table) -> Faults:
    """Those of `variant_faults` that are wrong whichever other variants are chosen."""
    for name, variant in data.get("variants", {}).items():
        found, whole = list(removal_faults(data, variant)), patched(data, _allowed(variant))
        try:
            PackSpec.model_validate({key: whole[key] for key in _allowed(variant) if key in whole})
        except ValidationError as error:
            found += [each for each in faults_in_keys(error, whole) if each["code"] in _MISSPELT]
        yield from _within(name, variant, found)


def _allowed(variant: Table) -> Table:
    return {key: value for key, value in variant.items() if key not in _NOT_FOR_VARIANTS}


def _within(name: str, variant: Table, faults: list[Fault]) -> Faults:
    strays = [fault([key], "unknown_key") for key in _NOT_FOR_VARIANTS if key in variant]
    for each in strays + faults:
        yield fault(["variants", name, *each["key"]], each["code"], **each["params"])
