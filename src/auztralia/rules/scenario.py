"""Judging a scenario (9.4): its conditions, its medals, and its early end."""

from typing import Final

from auztralia.rules import network, prompts, scoring
from auztralia.rules.components import Condition
from auztralia.rules.pieces import Tile
from auztralia.rules.state import Player, State
from auztralia.rules.terms import NONE, NOWHERE
from auztralia.schemas.view import ConditionView, Medal

MEDALS: Final[tuple[Medal, ...]] = ("bronze", "silver", "gold")


def counted_players(state: State, condition: Condition) -> list[Player]:
    return state.players if condition.team else state.players[:1]


def counted_tiles(state: State, condition: Condition) -> list[Tile]:
    """The tiles that an `old_one` condition counts. One that is face down is of no kind."""
    return [
        tile
        for tile in state.tiles
        if (not condition.hexes or tile.at in condition.hexes)
        and (not condition.of or (tile.face_up and tile.kind.name == condition.of))
    ]


def reached(state: State, condition: Condition) -> list[int]:
    """Those of the condition's hexes that are open (1.3) to a player whom it counts."""
    lines = [
        network.own(state, player).open
        for player in counted_players(state, condition)
        if player.railway.port != NOWHERE
    ]
    return [at for at in condition.hexes if any(at in line for line in lines)]


def measure(state: State, condition: Condition) -> int:
    """A margin reads the face-down tiles: show it to no one while there are any."""
    if condition.count == "old_one":
        return len(counted_tiles(state, condition))
    if condition.count == "reached":
        return len(reached(state, condition))
    own = [_own(state, player, condition) for player in counted_players(state, condition)]
    if condition.count == "margin":
        return sum(own) - scoring.total(scoring.old_ones_score(state))
    return max(own) if condition.count == "space" else sum(own)


def _own(state: State, player: Player, condition: Condition) -> int:
    count, of = condition.count, condition.of
    if count in ("score", "margin"):
        return scoring.total(scoring.player_score(state, player))
    if count == "space":
        return player.space
    if count == "blighted":
        return len([farm for farm in player.farms if farm.blighted])
    if count == "unit":
        return sum([player.army[unit.index] for unit in state.kit.units if of in ("", unit.name)])
    if count == "trophy" and of:
        return len([kind for kind in player.trophies if kind.name == of])
    return scoring.count(player, count)


def is_met(state: State, condition: Condition) -> bool:
    value = measure(state, condition)
    return value <= condition.target if condition.is_limit else value >= condition.target


def _all_met(state: State, conditions: list[Condition]) -> bool:
    return all(is_met(state, condition) for condition in conditions)


def ends_early(state: State) -> bool:
    scenario = state.kit.scenario
    return scenario is not None and len(scenario.until) > 0 and _all_met(state, scenario.until)


def medal(state: State) -> Medal | None:
    """As if the game ended now."""
    scenario, earned = state.kit.scenario, 0
    if scenario is None or state.fallen != NONE:
        return None
    while earned < len(MEDALS) and _all_met(state, scenario.demands[earned]):
        earned += 1
    return MEDALS[earned - 1] if earned else None


def conditions_view(state: State) -> list[ConditionView]:
    scenario = state.kit.scenario
    return [
        _condition_view(state, MEDALS[rank], condition)
        for rank, conditions in enumerate([] if scenario is None else scenario.demands)
        for condition in conditions
    ]


def _condition_view(state: State, earns: Medal, condition: Condition) -> ConditionView:
    asleep = state.prompt is not prompts.OVER and not all(tile.face_up for tile in state.tiles)
    hidden = asleep and condition.count == "margin"
    return {
        "medal": earns,
        "count": condition.count,
        "of": condition.of or None,
        "hexes": [state.kit.board.names[at] for at in condition.hexes],
        "team": condition.team,
        "at_least": None if condition.is_limit else condition.target,
        "at_most": condition.target if condition.is_limit else None,
        "value": None if hidden else measure(state, condition),
        "met": None if hidden else is_met(state, condition),
    }
