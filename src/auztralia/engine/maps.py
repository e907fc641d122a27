"""The kit for one game on a board that has a new map for each seed (2.1)."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import TypeAdapter, ValidationError

from auztralia.content import boards
from auztralia.content.faults import cause_in_english
from auztralia.content.fields import Rows
from auztralia.content.map_generator import drawn_map, with_map
from auztralia.content.scenario_schema import ScenarioSpec
from auztralia.content.validation_errors import place_and_cause
from auztralia.options import bad_option
from auztralia.rules.kit import Kit


def map_of(kit: Kit) -> list[str] | None:
    """The rows that a saved game must carry. None if the board's map is always the same."""
    board = kit.spec.boards[kit.board.name]
    return None if board.generator is None else list(board.rows)


def kit_for_key(kit: Kit, key: bytes) -> Kit:
    """On the map that a seed's key draws. If it draws none, the board's own rows are played."""
    if map_of(kit) is None or _names_hexes(kit.spec.scenario):
        return kit
    rows = drawn_map(kit.spec, kit.board.name, key)
    return kit if rows is None else _kit_on(kit, rows)


def kit_for_map(kit: Kit, rows: Sequence[str]) -> Kit:
    """On a map that was saved, which must pass the checks of any board."""
    if map_of(kit) is None:
        raise bad_option("map", f"the {kit.board.name} board's map never changes")
    if list(rows) == map_of(kit):
        return kit
    if _names_hexes(kit.spec.scenario):
        raise bad_option("map", "the scenario has its own")
    return _kit_on(kit, tuple(rows))


def read_rows(written: object) -> tuple[str, ...]:
    try:
        return tuple(TypeAdapter(Rows).validate_python(written, strict=True))
    except ValidationError as error:
        raise bad_option("map", place_and_cause(error.errors()[0])[1]) from None


def _names_hexes(scenario: ScenarioSpec | None) -> bool:
    """Such a scenario is written for the board's own rows."""
    if scenario is None:
        return False
    conditions = [*scenario.goal, *scenario.silver, *scenario.gold, *scenario.until]
    return scenario.start is not None or any(each.hexes for each in conditions)


# A bot's process is sent the map again with every move.
@lru_cache(maxsize=64)
def _kit_on(kit: Kit, rows: tuple[str, ...]) -> Kit:
    spec = with_map(kit.spec, kit.board.name, rows)
    for found in boards.faults(spec, kit.board.name):
        raise bad_option("map", cause_in_english(found))
    return Kit(kit.pack, spec, kit.board.name, kit.variants)
