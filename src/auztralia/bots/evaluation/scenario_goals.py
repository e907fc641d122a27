"""What a scenario's conditions add to a position's value. The network knows nothing of them."""

from math import log
from typing import Final

from auztralia.bots.evaluation import objectives
from auztralia.bots.evaluation.curves import clamp
from auztralia.bots.evaluation.rail_costs import CLEARING_COST, costs_to
from auztralia.bots.evaluation.threats import Threats
from auztralia.rules import scenario, scoring
from auztralia.rules.components import Condition
from auztralia.rules.march import can_march
from auztralia.rules.pieces import Tile
from auztralia.rules.setup import is_empty
from auztralia.rules.state import Player, State
from auztralia.rules.terms import FARM_KINDS, GOLD, GOODS, NOWHERE

WORTH: Final = (70.0, 30.0, 18.0)  # in points, of a condition for bronze, silver and gold
MET_SHARE: Final = 0.2  # of that, added for meeting it outright
OVER_SHARE: Final = 0.6  # of that, lost as the logarithm of how far a count is past its limit
HEXES_A_SHARE: Final = 8.0  # coming this much nearer to a place is worth as much as the condition
ALLY_DANGER: Final = 12.0  # in points, of an unhurt Old One beside an ally's port
ALLY_RANGE: Final = 6.0  # hexes; a marcher further than this from a port is no danger yet
SAVING_TIME: Final = 14.0  # spaces
_COUNTED_HERE: Final = ("blighted", "unit", "old_one", "reached", "score", "margin", "space")


def value(state: State, player: Player, threats: Threats | None) -> float:
    """With `threats`, preparations count. Without, as at the end, only what is done does."""
    goals, worth = state.kit.scenario, 0.0
    if goals is None or player.railway.port == NOWHERE:
        return 0.0
    for rank in range(len(WORTH)):
        for condition in goals.demands[rank]:
            # The rest of the evaluation is already an estimate of the margin.
            if condition.count != "margin":
                worth += WORTH[rank] * _share(state, player, threats, condition)
    for tile, nearness in [] if threats is None else _near_allies(state, player):
        worth -= ALLY_DANGER * nearness * (1.0 - 0.1 * objectives.prospects(state, player, [tile]))
    return worth


def _near_allies(state: State, player: Player) -> list[tuple[Tile, float]]:
    """Marchers, each with how near it is to another player's port, from 0 to 1."""
    found: list[tuple[Tile, float]] = []
    for ally in state.players:
        if ally is not player and ally.railway.port != NOWHERE:
            steps = state.kit.board.distances(ally.railway.port)
            near = [tile for tile in state.tiles if can_march(tile) and steps[tile.at] < ALLY_RANGE]
            found += [(tile, 1.0 - (steps[tile.at] - 1) / ALLY_RANGE) for tile in near]
    return found


def wanted_hexes(state: State, player: Player) -> list[int]:
    """Where a scenario wants the line to go, or to come within reach of."""
    goals, hexes = state.kit.scenario, list[int]()
    if goals is None:
        return hexes
    hexes += [tile.at for tile, _ in _near_allies(state, player)]
    for conditions in goals.demands:
        for condition in conditions:
            if condition.count == "margin" or scenario.is_met(state, condition):
                continue
            if condition.count == "reached":
                hexes += condition.hexes
            elif condition.count in GOODS:
                good = GOODS.index(condition.count)
                hexes += [at for at, goods in state.deposits.items() if goods[good]]
            elif condition.count in FARM_KINDS:
                hexes += _sites_lacking(state, player, condition)
            else:
                hexes += [tile.at for tile in _quarry(state, condition)]
    return [at for at in hexes if at not in player.railway.links]


def _sites_lacking(state: State, player: Player, condition: Condition) -> list[int]:
    """The sites for that kind of farm, unless the line already has enough of them."""
    kind, suits = FARM_KINDS.index(condition.count), state.kit.board.farm_kinds
    sites = [at for at in range(len(suits)) if kind in suits[at] and is_empty(state, at)]
    ready = len([at for at in sites if at in player.railway.links])
    return sites if scenario.measure(state, condition) + ready < condition.target else []


def _share(state: State, player: Player, threats: Threats | None, condition: Condition) -> float:
    done, target = scenario.measure(state, condition), condition.target
    if condition.is_limit:
        over = float(done - target)
        if threats is not None and condition.count == "blighted":
            over += sum([0.6 * clamp((threats.time - at) / 6) for at in threats.farm_times])
        elif threats is not None and over > 0.0:
            over -= _prospects(state, player, condition, over)
        return (MET_SHARE if done <= target else 0.0) - OVER_SHARE * log(1.0 + max(0.0, over))
    share = min(1.0, done / max(1, target))
    if threats is not None and (condition.team or player.seat == 0):
        share = _with_preparations(state, player, threats, condition, done)
    return share + (MET_SHARE if done >= target else 0.0)


def _with_preparations(
    state: State, player: Player, threats: Threats, condition: Condition, done: int
) -> float:
    count, target = condition.count, max(1, condition.target)
    short = float(max(0, target - done))
    if count == "reached":
        return min(1.0, (done + _approach(state, player, condition, int(short))) / target)
    if count == "gold":
        # Early gold is better spent on reaching more.
        kept = clamp(1.4 - (state.kit.end - player.space) / SAVING_TIME)
        return max(0.5, kept) * min(done + _gold_expected(state, player), 1.5 * target) / target
    if count in _COUNTED_HERE or condition.of:
        return min(1.0, (done + _prospects(state, player, condition, short)) / target)
    others = done - scoring.count(player, count)
    left = max(1, target - others)
    own = objectives.count_progress(state, player, threats, count, left)
    return (others + left * own) / target


def _quarry(state: State, condition: Condition) -> list[Tile]:
    """The tiles whose death would help to meet a condition."""
    if condition.count == "old_one":
        return scenario.counted_tiles(state, condition)
    if condition.count == "summoner":
        return [tile for tile in state.tiles if tile.face_up and tile.kind.summons]
    if condition.count == "trophy":
        return [tile for tile in state.tiles if tile.face_up and tile.kind.name == condition.of]
    return []


def _prospects(state: State, player: Player, condition: Condition, needed: float) -> float:
    """The part of the needed kills that nearness and wounds are worth."""
    each = sorted([objectives.prospects(state, player, [t]) for t in _quarry(state, condition)])
    return 0.1 * sum(each[max(0, len(each) - int(needed)) :])


def _approach(state: State, player: Player, condition: Condition, needed: int) -> float:
    """The part of the needed hexes that the line's nearness, and the fuel in hand, are worth."""
    done, shares = scenario.reached(state, condition), list[float]()
    for at in condition.hexes:
        if at not in done:
            cost = _cost_to(state, player, at)
            shares.append(
                0.9 * (1.0 - (cost - 0.8 * objectives.fuel(player, cost)) / HEXES_A_SHARE)
            )
    return sum(sorted(shares, reverse=True)[:needed])


def _cost_to(state: State, player: Player, at: int) -> float:
    """From the line. Each Old One that stands on it must be cleared as well."""
    costs, line = costs_to(state.kit.board, at, state.held), player.railway.links
    cuts = len(
        [held for held in state.held if held in line and costs[held] < costs[player.railway.port]]
    )
    return min([costs[end] for end in line]) + CLEARING_COST * cuts


def _gold_expected(state: State, player: Player) -> float:
    """Gold that is still in the ground counts by how soon it can be mined."""
    left, gold = state.kit.end - player.space, 0.0
    for at, goods in state.deposits.items():
        if goods[GOLD]:
            cost = _cost_to(state, player, at)
            share = (0.4 if at in state.held else 0.65) * 0.85**cost
            gold += goods[GOLD] * clamp((left - 1.5 * cost) / 4) * share
    return gold
