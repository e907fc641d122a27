"""Whether a scenario's goals make sense in its pack. Its start is checked by dealing it."""

from collections.abc import Collection
from typing import Any

from auztralia.content.faults import Faults, Key, fault, known_once, unknown
from auztralia.content.grid import read_cells, row_faults
from auztralia.content.scenario_schema import ConditionSpec, ScenarioSpec, StartSpec
from auztralia.content.schema import PackSpec
from auztralia.schemas.packs import Fault

# The table that a count's `of` names an entry of, and what one entry is.
KINDS = {
    "trophy": ("old_ones", "old_one"),
    "old_one": ("old_ones", "old_one"),
    "unit": ("units", "unit"),
}
WITH_HEXES = ("reached", "old_one")
HIDDEN = ("margin",)


def faults(pack: PackSpec, scenario: ScenarioSpec) -> Faults:
    yield from known_once(("scenario", "variants"), "variant", scenario.variants, pack.variants)
    if scenario.board not in pack.boards:
        yield unknown(("scenario", "board"), "board", scenario.board, pack.boards)
        return
    if scenario.allies > (room := pack.boards[scenario.board].max_players - 1):
        yield fault(("scenario", "allies"), "too_large", limit=room, value=scenario.allies)
    rows = pack.boards[scenario.board].rows
    if any(row_faults(rows)):
        return
    hexes = [cell.name for cell in read_cells(rows)]
    for part in ("goal", "silver", "gold", "until"):
        for index, condition in enumerate(getattr(scenario, part)):
            yield from _condition(pack, ("scenario", part, index), condition, hexes)


def start_fault(place: str, cause: str, why: dict[str, Any] | None) -> Fault:
    """From the engine's refusal of a position, whose keys a start mostly shares."""
    table, *inner = place.split(".")
    key = [table, *(int(part) if part.isdigit() and table != "unseen" else part for part in inner)]
    shared = key if table in StartSpec.model_fields else []
    found = fault(["scenario", "start", *shared], "bad_start", cause=cause)
    return found if why is None else {**found, "why": why}


def over_at_once(scenario: ScenarioSpec, *, fallen: bool, early: bool) -> Fault:
    """At the key that is likeliest to be the cause."""
    key = ["rules", "end"]
    if fallen:
        key = ["scenario", "start"]
    elif early:
        key = ["scenario", "until"]
    elif scenario.start is not None and scenario.start.time is not None:
        key = ["scenario", "start", "time"]
    return fault(key, "over_at_once")


def _condition(pack: PackSpec, key: Key, given: ConditionSpec, hexes: Collection[str]) -> Faults:
    if (given.at_least is None) == (given.at_most is None):
        yield fault(key, "condition_shape")
    yield from _bounds(key, given)
    if given.of is not None and given.count in KINDS:
        table, what = KINDS[given.count]
        yield from known_once((*key, "of"), what, [given.of], getattr(pack, table))
    elif given.of is not None:
        yield fault((*key, "of"), "effect_stray", effect=given.count)
    if given.hexes and given.count not in WITH_HEXES:
        yield fault((*key, "hexes"), "effect_stray", effect=given.count)
    elif given.count == "reached" and not given.hexes:
        yield fault((*key, "hexes"), "effect_needs", effect=given.count)
    else:
        yield from known_once((*key, "hexes"), "hex", [at.upper() for at in given.hexes], hexes)
    if key[1] == "until" and given.count in HIDDEN:
        yield fault((*key, "count"), "hidden_count")


def _bounds(key: Key, given: ConditionSpec) -> Faults:
    """Only a margin can be below 0, and no more hexes can be reached than are named."""
    for side, bound in (("at_least", given.at_least), ("at_most", given.at_most)):
        if bound is not None and bound < 0 and given.count != "margin":
            yield fault((*key, side), "too_small", limit=0, value=bound)
    if given.count == "reached" and 0 < len(given.hexes) < (least := given.at_least or 0):
        yield fault((*key, "at_least"), "too_large", limit=len(given.hexes), value=least)
