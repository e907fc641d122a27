"""A moment of a game as a scenario. It is made from a sample, so it can hold no secret."""

from typing import Any

from auztralia.content.merging import Table, patched
from auztralia.content.reading import tidy
from auztralia.engine.maps import map_of
from auztralia.engine.sample import Sample
from auztralia.engine.scenario_start import write_start

FIRST_GOAL = {"count": "margin", "at_least": 1}
# A puzzle's answer is secret, and is for its own start.
_OF_A_PUZZLE = ["scenario.answer", "story.scenario.hint", "story.scenario.explanation"]


def scenario_from(moment: Sample, seat: int) -> Table:
    """The game's whole pack, with a scenario in which `seat` is the player and the rest are allies.

    A game that was already a scenario keeps its goals and its story. A map that was drawn from the
    seed becomes the board's only one.
    """
    state, kit = moment.state, moment.state.kit
    pack = patched(kit.pack.data, {"remove": _OF_A_PUZZLE})
    if (rows := map_of(kit)) is not None:
        fixed = {"boards": {kit.board.name: {"rows": rows}}}
        pack = patched(pack, {"remove": [f"boards.{kit.board.name}.generator"], **tidy(fixed)})
    scenario = {
        "board": kit.board.name,
        "variants": list(kit.variants),
        "allies": len(state.players) - 1,
        "goal": [FIRST_GOAL],
        **pack.get("scenario", {}),
        "start": tidy(_seated_first(write_start(state), seat)),
    }
    return pack | {"scenario": scenario}


def _seated_first(start: dict[str, Any], first: int) -> dict[str, Any]:
    seats = [first, *(seat for seat in range(len(start["players"])) if seat != first)]

    def tile_with_seats(tile: dict[str, Any]) -> dict[str, Any]:
        damage = {str(seats.index(int(seat))): n for seat, n in tile.get("damage", {}).items()}
        return tile | {"damage": damage} if damage else tile

    return start | {
        "time": [[seats.index(disc) if disc in seats else disc, at] for disc, at in start["time"]],
        "players": [start["players"][seat] for seat in seats],
        "old_ones": [tile_with_seats(tile) for tile in start["old_ones"]],
    }
