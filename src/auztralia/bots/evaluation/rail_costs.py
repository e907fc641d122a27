"""How hard it is to lay a line to a place, with hills and Old Ones in the way."""

from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import Final

from auztralia.rules.board import Board

# In level tracks.
HILLS_COST: Final = 1.5
CLEARING_COST: Final = 1.5


@lru_cache(maxsize=256)
def costs_to(board: Board, goal: int, held: frozenset[int]) -> list[float]:
    """For each hex, the cost of the cheapest line from there to the goal."""
    costs, queue = [inf] * board.size, [(0.0, goal)]
    while queue:
        cost, at = heappop(queue)
        if cost < costs[at]:
            costs[at] = cost
            cost += CLEARING_COST if at in held else 0.0
            for border in board.borders_at[at]:
                step = HILLS_COST if border.hills else 1.0
                heappush(queue, (cost + step, border.a + border.b - at))
    return costs
