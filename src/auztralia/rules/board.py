"""The printed board (1.1). A hex is its index in reading order."""

from typing import Final

from auztralia.content.grid import Cell, read_cells, surroundings
from auztralia.content.schema import PackSpec
from auztralia.rules.terms import FARM_KINDS, NOWHERE

UNNUMBERED: Final = 10_000  # sorts after every hex number


class Border:
    """Where two hexes meet, and one track can lie."""

    def __init__(self, index: int, a: int, b: int, name: str, hills: bool) -> None:
        self.index = index
        self.a = a
        self.b = b
        self.name = name
        self.hills = hills


class Board:
    def __init__(self, name: str, pack: PackSpec) -> None:
        spec = pack.boards[name]
        cells = read_cells(spec.rows)
        self.name = name
        self.cells: list[Cell] = cells
        self.size = len(cells)
        self.names = [cell.name for cell in cells]
        self.hex_named = {cell.name: index for index, cell in enumerate(cells)}
        self.terrain: list[str] = [cell.terrain for cell in cells]
        self.level = [cell.level or 0 for cell in cells]
        self.number = [UNNUMBERED if cell.number is None else cell.number for cell in cells]
        self.farm_kinds = [
            [
                kind
                for kind, farm in enumerate(FARM_KINDS)
                if farm in pack.terrains[cell.terrain].farms
            ]
            for cell in cells
        ]
        # By direction, from north, with NOWHERE for the sea and the edge.
        self.around = [
            [NOWHERE if near is None else near for near in six] for six in surroundings(cells)
        ]
        self.neighbours = [[near for near in six if near != NOWHERE] for six in self.around]
        self.survey_hexes = [index for index, cell in enumerate(cells) if cell.survey]
        self.solo_skips = [self.hex_named[skip.upper()] for skip in spec.solo_skips]
        self.max_players = spec.max_players
        self.port_terrain: str = spec.port_terrain
        self.port_distance = spec.port_distance
        self.harbours = [
            at
            for at in range(len(cells))
            if self.terrain[at] == spec.port_terrain and len(self.neighbours[at]) < 6
        ]
        self.vp_tokens = {self.hex_named[at.upper()]: vp for at, vp in spec.vp_tokens.items()}
        self.borders: list[Border] = []
        self.borders_at: list[list[Border]] = [[] for _ in cells]
        self._distances: dict[int, list[int]] = {}
        self._draw_borders()

    def _draw_borders(self) -> None:
        for a in range(self.size):
            for b in self.neighbours[a]:
                if self.names[a] < self.names[b]:
                    hills = "hills" in (self.terrain[a], self.terrain[b])
                    name = f"{self.names[a]}-{self.names[b]}"
                    border = Border(len(self.borders), a, b, name, hills)
                    self.borders.append(border)
                    self.borders_at[a].append(border)
                    self.borders_at[b].append(border)

    def distances(self, origin: int) -> list[int]:
        """The fewest steps from a hex to each hex. Worked out on demand, as boards can be large."""
        known = self._distances.get(origin)
        if known is None:
            known = self._distances[origin] = self.distances_from_any([origin])
        return known

    def distances_from_any(self, origins: list[int]) -> list[int]:
        steps = [-1] * self.size
        for origin in origins:
            steps[origin] = 0
        queue = list(origins)
        for at in queue:
            for near in self.neighbours[at]:
                if steps[near] < 0:
                    steps[near] = steps[at] + 1
                    queue.append(near)
        return steps
