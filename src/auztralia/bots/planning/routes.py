"""Which tracks are worth trying: those that reach, or lead towards, mines and farmland."""

from typing import Final

from auztralia.bots.evaluation.rail_costs import costs_to
from auztralia.bots.evaluation.scenario_goals import wanted_hexes
from auztralia.rules import scoring
from auztralia.rules.actions import rail
from auztralia.rules.board import Border
from auztralia.rules.setup import is_empty
from auztralia.rules.state import Player, State
from auztralia.rules.terms import FARM_KINDS, NOWHERE, PHOSPHATE

GOODS_WORTH: Final = (1.0, 0.55, 0.55, 3.0, 0.9)
FADE: Final = (1.0, 0.6, 0.4, 0.25, 0.15, 0.1, 0.06, 0.03)  # by the tracks still to lay
SITE_WORTH: Final = 2.0
GOAL_WORTH: Final = 1.5  # of each step towards the nearest hex that a scenario wants


class HexValues:
    """What each hex would be worth on a player's line."""

    def __init__(self, state: State, player: Player) -> None:
        self.board = state.kit.board
        self.mines: list[int] = []
        self.worths: list[float] = []
        self._pulls: dict[int, tuple[float, float]] = {}
        self._goals = [costs_to(self.board, at, state.held) for at in wanted_hexes(state, player)]
        objective = state.objective
        wanted = objective is not None and objective.per == "phosphate"
        wanted = wanted and not scoring.objective_met(state, player)
        for at, goods in state.deposits.items():
            if at not in player.railway.links:
                worth = 8.0 * goods[PHOSPHATE] if wanted else 0.0
                for good in range(len(goods)):
                    worth += goods[good] * GOODS_WORTH[good]
                self.mines.append(at)
                self.worths.append(worth * 0.4 if at in state.held else worth)

    def appeal(self, state: State, at: int, sites: list[int]) -> float:
        """`sites` counts the empty farm sites already on the line, by kind."""
        best, total = self._pull_of_mines(at)
        site = 0.0
        if is_empty(state, at):
            for kind in self.board.farm_kinds[at]:
                site = max(site, SITE_WORTH / (1 + sites[kind]))
        if self._goals:
            site += GOAL_WORTH * (self.board.size - min([costs[at] for costs in self._goals]))
        return site + best + 0.15 * total

    def _pull_of_mines(self, at: int) -> tuple[float, float]:
        """That of the strongest, and of all together."""
        known = self._pulls.get(at)
        if known is not None:
            return known
        distances = self.board.distances(at)
        total = best = 0.0
        for index in range(len(self.mines)):
            steps = distances[self.mines[index]]
            if steps < len(FADE):
                pull = self.worths[index] * FADE[steps]
                total += pull
                best = max(best, pull)
        self._pulls[at] = (best, total)
        return best, total


def best_port(state: State, moves: list[str]) -> str:
    """The site nearest to good mines. Farmland hardly counts, since a port can't be farmed."""
    values, plenty = HexValues(state, state.players[state.seat]), [9] * len(FARM_KINDS)
    appeals = [values.appeal(state, state.kit.notation.moves[move].at, plenty) for move in moves]
    return moves[appeals.index(max(appeals))]


def empty_sites(state: State, player: Player) -> list[int]:
    sites = [0] * len(FARM_KINDS)
    for at in player.railway.links:
        if is_empty(state, at):
            for kind in state.kit.board.farm_kinds[at]:
                sites[kind] += 1
    return sites


def new_end(player: Player, track: Border) -> int:
    """The hex that a track would add to the line, if any."""
    links = player.railway.links
    return track.b if track.b not in links else track.a if track.a not in links else NOWHERE


def ranked_tracks(
    state: State, player: Player, hills: bool, values: HexValues | None = None
) -> list[tuple[float, int]]:
    """The appeal and the border of a track to each hex that can be joined, the best first."""
    values, sites = values or HexValues(state, player), empty_sites(state, player)
    ranks: dict[int, tuple[float, int]] = {}
    for track in rail.sites(state, player, hills):
        at = new_end(player, track)
        known = ranks.get(at)
        if known is None:
            ranks[at] = (0.0 if at == NOWHERE else values.appeal(state, at, sites), track.index)
        elif track.index > known[1]:
            ranks[at] = (known[0], track.index)
    return sorted(ranks.values(), reverse=True)
