"""A scenario's start (9.4): laying it over a deal, and writing one from a moment of a game.

A start holds only what is public, so its file gives nothing away, and every game of it differs.
"""

from collections import Counter
from typing import Any

from auztralia.content.faults import refusal, unknown
from auztralia.content.pack import Pack
from auztralia.content.scenario_checks import over_at_once, start_fault
from auztralia.content.scenario_schema import StartSpec, StartTileSpec
from auztralia.engine.position import naming, read_position, write_position
from auztralia.errors import InputError
from auztralia.rules import chance, flow, prompts, sampling, setup
from auztralia.rules.kit import Kit, kit_for
from auztralia.rules.scenario import ends_early
from auztralia.rules.state import State
from auztralia.rules.terms import NONE, TOP_LEVEL
from auztralia.schemas.packs import Fault
from auztralia.text import cause_of

_LEVELS = range(1, TOP_LEVEL + 1)
_GOODS = ("gold", "coal", "iron", "phosphate")  # which a deal gives, so a 0 must be written


def started(dealt: State, start: StartSpec) -> State:
    """The deal, changed as the start says. A fault in the start raises InputError."""
    try:
        state = read_position(_position(dealt, start), dealt.kit.pack, None)
    except InputError as error:
        found = start_fault(error.params["place"], error.params["cause"], error.params.get("why"))
        raise refusal([found], dealt.kit.spec.name) from None
    sampling.redeal(state, None, state.key)
    return state


def start_faults(pack: Pack) -> list[Fault]:
    """What stops a pack's scenario from being dealt, or from being played once it is."""
    scenario = pack.spec.scenario
    if scenario is None:
        return []
    try:
        kit = kit_for(pack, scenario.board, tuple(scenario.variants))
        state = setup.deal(kit, 1 + scenario.allies, None, chance.key_for(""))
        if scenario.start is not None:
            state = started(state, scenario.start)
    except InputError as error:
        return list(error.params["details"])
    faults = [
        unknown(("scenario", "answer", index), "move", move, ())
        for index, move in enumerate(scenario.answer)
        if kit.notation.read(move) is None
    ]
    flow.run_on(state)
    while state.prompt is prompts.PORT:
        flow.play(state, flow.legal_moves(state)[0])
    if state.prompt is prompts.OVER:
        faults.append(over_at_once(scenario, fallen=state.fallen != NONE, early=ends_early(state)))
    return faults


def _position(dealt: State, start: StartSpec) -> dict[str, Any]:
    """A whole position, whose hidden cards and tiles are the right ones in no special order."""
    position = write_position(dealt)
    if len(start.players) > len(dealt.players):
        raise naming.fault("players", cause_of("scenario_seats", count=len(dealt.players)))
    for player, given in zip(position["players"], start.players, strict=False):
        player.update(given.model_dump(exclude_none=True))
    _clear_sites(position)
    position |= start.model_dump(
        mode="json", include={"time", "resources", "vp_tokens"}, exclude_none=True
    )
    _lay_tiles(dealt.kit, start, position)
    _stack_cards(dealt.kit, start, position)
    return position


def _clear_sites(position: dict[str, Any]) -> None:
    """A dealt deposit gives way to a port or a farm, and a dealt tile to track as well."""
    players = position["players"]
    built = {at.upper() for each in players for at in [each["port"], *each["farms"]] if at}
    laid = {at.upper() for each in players for track in each["tracks"] for at in track.split("-")}
    for key in ("resources", "vp_tokens"):
        position[key] = {at: goods for at, goods in position[key].items() if at not in built}
    position["old_ones"] = [t for t in position["old_ones"] if t["hex"] not in built | laid]


def _lay_tiles(kit: Kit, start: StartSpec, position: dict[str, Any]) -> None:
    dealt = [StartTileSpec(hex=tile["hex"], level=tile["level"]) for tile in position["old_ones"]]
    tiles = dealt if start.old_ones is None else start.old_ones
    given = {int(level): kinds for level, kinds in start.unseen.items()}
    pools = {}
    for level in _LEVELS:
        naming.find(f"unseen.{level}", "Old One", list(given.get(level, {})), kit.old_ones)
        left = Counter(kind.name for kind in kit.piles[level - 1])
        left -= Counter(tile.kind for tile in tiles if tile.kind and tile.level == level)
        pools[level] = list(Counter(given.get(level, left)).elements())
    position["old_ones"], position["tile_ids"] = [], []
    for tile in tiles:
        if tile.kind is None and not pools[tile.level]:
            raise naming.fault("old_ones", cause_of("few_unseen", level=tile.level))
        kind = {"kind": tile.kind or pools[tile.level].pop(), "face_up": tile.kind is not None}
        position["old_ones"].append(tile.model_dump() | kind)
    position["piles"] = {str(level): pool for level, pool in pools.items()}


def _stack_cards(kit: Kit, start: StartSpec, position: dict[str, Any]) -> None:
    naming.find("old_one_discards", "Old One card", start.old_one_discards, kit.old_one_cards)
    position["old_one_discards"] = start.old_one_discards
    deck = position["old_one_deck"]
    position["old_one_deck"] = [card for card in deck if card not in start.old_one_discards]
    position["past_revelations"] = start.past_revelations
    position["revelations"] = _revelations(kit, start, position["time"])
    naming.find("dismissed", "personality", start.dismissed, kit.personalities)
    taken = [card for player in position["players"] for card in player["personalities"]]
    taken += [*start.dismissed, *(start.display or [])]
    deck = [
        card for card in position["display"] + position["personality_deck"] if card not in taken
    ]
    shown = kit.display if start.display is None else 0
    position["display"] = start.display or deck[:shown]
    position["personality_deck"] = deck[shown:]


def _revelations(kit: Kit, start: StartSpec, time: list[list[Any]]) -> list[str]:
    """Unless their levels are given, the cards of the lit spaces already passed are gone."""
    levels = start.revelations
    if levels is None:
        now = max((space for disc, space in time if disc == "old_ones"), default=0)
        passed = len([space for space in kit.lit if kit.old_ones_start < space <= now])
        levels = setup.revelation_levels(kit)[passed:]
    unseen = [card for card in kit.revelations if card.name not in start.past_revelations]
    by_level = [[card.name for card in unseen if card.level == level] for level in _LEVELS]
    return [name for level in _LEVELS for name in by_level[level - 1][: levels.count(level)]]


def write_start(state: State) -> dict[str, Any]:
    """The `start` table for a state in which a player is about to take a turn or choose a port."""
    position = write_position(state)
    in_play = {*state.display, *state.personality_deck}
    in_play |= {card for player in state.players for card in player.cards}
    unseen = {level: sampling.unseen_tiles(state, level) for level in _LEVELS}
    return {
        **{key: position[key] for key in ("time", "display", "resources", "vp_tokens")},
        "revelations": [card.level for card in state.revelations],
        "past_revelations": position["past_revelations"],
        "old_one_discards": position["old_one_discards"],
        "dismissed": [card.name for card in state.kit.personalities if card not in in_play],
        "unseen": {
            str(level): dict(Counter(kind.name for kind in kinds))
            for level, kinds in unseen.items()
        },
        "old_ones": [_public_tile(tile) for tile in position["old_ones"]],
        "players": [
            {key: value for key, value in player.items() if value or key in _GOODS}
            for player in position["players"]
        ],
    }


def _public_tile(tile: dict[str, Any]) -> dict[str, Any]:
    keys = ("hex", "level", "kind", "damage") if tile["face_up"] else ("hex", "level")
    return {key: tile[key] for key in keys if tile[key]}
