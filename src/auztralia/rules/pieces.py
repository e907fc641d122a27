"""Pieces on the map. None ever changes: a changed piece is a new one, so copies share them."""

from auztralia.rules.board import Board, Border
from auztralia.rules.components import OldOne


class Tile:
    """An Old One on the board. `damage` is by seat."""

    def __init__(
        self, number: int, at: int, kind: OldOne, level: int, face_up: bool, damage: tuple[int, ...]
    ) -> None:
        self.number = number
        self.at = at
        self.kind = kind
        self.level = level
        self.face_up = face_up
        self.damage = damage

    def moved_to(self, at: int) -> "Tile":
        return Tile(self.number, at, self.kind, self.level, self.face_up, self.damage)

    def turned_up(self) -> "Tile":
        return Tile(self.number, self.at, self.kind, self.level, True, self.damage)

    def with_damage(self, damage: tuple[int, ...]) -> "Tile":
        return Tile(self.number, self.at, self.kind, self.level, self.face_up, damage)

    def of_kind(self, kind: OldOne) -> "Tile":
        return Tile(self.number, self.at, kind, self.level, self.face_up, self.damage)


class Farm:
    def __init__(self, at: int, kind: int, blighted: bool) -> None:
        self.at = at
        self.kind = kind
        self.blighted = blighted


class Railway:
    """A port and some tracks, Old Ones aside."""

    def __init__(self, port: int, tracks: tuple[Border, ...]) -> None:
        self.port = port
        self.tracks = tracks
        # Every hex touched, with the hexes that track joins it to.
        self.links: dict[int, list[int]] = {port: []}
        for track in tracks:
            self.links.setdefault(track.a, []).append(track.b)
            self.links.setdefault(track.b, []).append(track.a)
        self._flight: list[int] | None = None

    def flight(self, board: Board) -> list[int]:
        """For each hex, the steps to it from the nearest hex of the line, as an airship flies."""
        if self._flight is None:
            line = [self.port]
            for at in line:
                line += [near for near in self.links[at] if near not in line]
            self._flight = board.distances_from_any(line)
        return self._flight


class Network:
    """Where a railway leads while the Old Ones stand as they do (1.3)."""

    def __init__(self, railway: Railway, held: frozenset[int]) -> None:
        self.railway = railway
        self.held = held
        self.open: list[int] = []
        self.ends: list[int] = []  # held hexes that the line reaches
        queue = [railway.port]
        for at in queue:
            if at in held:
                self.ends.append(at)
                continue
            self.open.append(at)
            for near in railway.links[at]:
                if near not in queue:
                    queue.append(near)
        self.open.sort()
        self._searched = -1
        self._overland: dict[int, int] = {}

    def overland(self, board: Board, limit: int) -> dict[int, int]:
        """The steps to held hexes, never stepping out of one (4.9); whole up to `limit` steps."""
        if limit > self._searched:
            found = dict.fromkeys(self.ends, 0)
            seen = set(self.open + self.ends)
            frontier = self.open
            for steps in range(1, limit + 1):
                reached = []
                for at in frontier:
                    for near in board.neighbours[at]:
                        if near not in seen:
                            seen.add(near)
                            if near in self.held:
                                found[near] = steps
                            else:
                                reached.append(near)
                frontier = reached
            self._overland, self._searched = found, limit
        return self._overland
