"""What a seasoned player knows of a pack: how each Old One fights and marches, on average."""

from functools import lru_cache

from auztralia.rules.kit import Kit
from auztralia.rules.state import State
from auztralia.rules.terms import TOP_LEVEL


class Habits:
    """One kind of Old One, for each card drawn."""

    def __init__(self, kit: Kit, kind: int) -> None:
        cards = kit.old_one_cards
        rows = [card.rows[kind] for card in cards]
        count = len(rows)
        self.hit_by = [
            len([row for row in rows if unit.index in row.hit_by]) / count for unit in kit.units
        ]
        self.ground = sum([row.ground for row in rows]) / count
        self.air = sum([row.air for row in rows]) / count
        self.sanity = sum([row.sanity for row in rows]) / count
        steps = 0 if kit.old_ones[kind].rooted else len([c for c in cards if c.moves[kind]])
        self.pace = steps * kit.movement_cards / count  # hexes for each space of time


@lru_cache(maxsize=64)
def habits_of(kit: Kit) -> list[Habits]:
    return [Habits(kit, kind.index) for kind in kit.old_ones]


def chances_by_level(state: State) -> list[list[float]]:
    """For each level from 1, the chance that a face-down tile is of each kind."""
    counts = [[0] * len(state.kit.old_ones) for _ in range(TOP_LEVEL)]
    for level in range(TOP_LEVEL):
        for kind in state.piles[level]:
            counts[level][kind.index] += 1
    for tile in state.tiles:
        if not tile.face_up:
            counts[tile.level - 1][tile.kind.index] += 1
    chances = []
    for pool in counts:
        size = max(1, sum(pool))
        chances.append([count / size for count in pool])
    return chances
