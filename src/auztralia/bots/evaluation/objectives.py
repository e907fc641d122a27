"""The solo objective: whether it is settled, and how far a player has come towards it."""

from typing import Final

from auztralia.bots.evaluation.curves import clamp
from auztralia.bots.evaluation.threats import Threats, health
from auztralia.rules import scoring
from auztralia.rules.pieces import Tile
from auztralia.rules.setup import is_empty
from auztralia.rules.state import Player, State
from auztralia.rules.terms import COAL, FARM_KINDS, IRON, PHOSPHATE

UNSETTLED: Final = -1.0
SPARE_FARMS: Final = 2.0  # as some will be blighted
BEST_PACE: Final = 0.8  # the most that a player can keep adding to any count, per space of time
BEST_GOLD_PACE: Final = 2.5
SAVING_TIME: Final = 24.0  # spaces before the end at which to start saving gold


def counts_farms(per: str) -> bool:
    return per == "farm" or per in FARM_KINDS


def settled_outcome(state: State, player: Player) -> float:
    """1 or 0 once the objective is won or lost for good."""
    objective = state.objective
    if objective is None or state.breached:
        return 0.0
    if scoring.objective_met(state, player):
        can_be_lost = objective.keep_out or counts_farms(objective.per) or objective.per == "gold"
        return UNSETTLED if can_be_lost else 1.0
    return 0.0 if player.space >= state.kit.end and objective.per != "trophy" else UNSETTLED


def within_reach(state: State, player: Player) -> bool:
    objective = state.objective
    if objective is None or state.breached:
        return False
    if objective.keep_out:
        return True
    short = objective.at_least - scoring.count(player, objective.per)
    left = state.kit.end - player.space
    pace = BEST_GOLD_PACE if objective.per == "gold" else BEST_PACE
    return short <= pace * left + 1 and detour(state, player) <= 0.7 * left


def progress(state: State, player: Player, threats: Threats) -> float:
    """As a share of the objective, counting preparations as well."""
    objective = state.objective
    if objective is None:
        return 0.0
    if objective.keep_out:
        return -0.5 if state.breached else -0.1 * min(4.0, threats.count[0] + threats.count[1])
    return count_progress(state, player, threats, objective.per, objective.at_least)


def count_progress(state: State, player: Player, threats: Threats, per: str, target: int) -> float:
    """As a share of `target`, for one of the things that `scoring.count` counts."""
    done = float(scoring.count(player, per))
    short = max(0.0, target - done)
    if per == "phosphate":
        tracks = _tracks_to_phosphate(state, player, target)
        done += 0.12 * (fuel(player, tracks) - tracks)
    elif per == "summoner":
        done += 0.1 * prospects(
            state, player, [t for t in state.tiles if t.face_up and t.kind.summons]
        )
    elif per == "gold":
        done = min(done, target) * clamp(1.5 - 1.5 * threats.time / SAVING_TIME)
    elif per == "track":
        done += fuel(player, short)
    elif counts_farms(per):
        # A farm that will likely be blighted is worth less than a site that is kept for later.
        sites = min(short + SPARE_FARMS, _sites(state, player, per))
        patience = 0.2 + 0.4 * clamp((threats.time - 10.0) / 10)
        done += patience * (sites + fuel(player, short + SPARE_FARMS - sites))
        for time in threats.farm_times:
            done -= 0.45 * clamp((threats.time + 2.0 - time) / 10)
    spare = SPARE_FARMS if counts_farms(per) else 0.0
    return min(done, target + spare) / max(1, target)


def prospects(state: State, player: Player, quarry: list[Tile]) -> float:
    """Up to 7 for each of those tiles, the nearer and the worse hurt the better."""
    flight, found = player.railway.flight(state.kit.board), 0.0
    for tile in quarry:
        found += 3.0 * clamp(1.2 - flight[tile.at] / 6) + 4.0 * (1.0 - health(tile))
    return found


def fuel(player: Player, tracks: float) -> float:
    """Coal and iron in hand count as half of the tracks that they will lay."""
    return 0.5 * (min(tracks / 2, player.goods[COAL]) + min(tracks / 2, player.goods[IRON]))


def _sites(state: State, player: Player, per: str) -> float:
    """The empty farm sites on the line that there is still time to use."""
    count = 0
    for at in player.railway.links:
        kinds = state.kit.board.farm_kinds[at]
        if kinds and is_empty(state, at) and (per == "farm" or FARM_KINDS.index(per) in kinds):
            count += 1
    return min(float(count), 0.6 * max(0, state.kit.end - player.space))


def detour(state: State, player: Player) -> float:
    """About how many tracks it takes to reach the phosphate that the objective still needs."""
    objective = state.objective
    if objective is None or objective.per != "phosphate":
        return 0.0
    return _tracks_to_phosphate(state, player, objective.at_least)


def _tracks_to_phosphate(state: State, player: Player, target: int) -> float:
    board, short = state.kit.board, target - player.goods[PHOSPHATE]
    flight, tracks = player.railway.flight(board), 0.0
    steps = {at: flight[at] for at, goods in state.deposits.items() if goods[PHOSPHATE]}
    while short > 0 and steps:
        nearest = min([(far + (2 if at in state.held else 0), at) for at, far in steps.items()])
        tracks += nearest[0]
        short -= state.deposits[nearest[1]][PHOSPHATE]
        distances = board.distances(nearest[1])
        steps = {at: min(far, distances[at]) for at, far in steps.items() if at != nearest[1]}
    return tracks
