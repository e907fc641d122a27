"""A board's `rows` read into hexes, and which hexes touch (1.1)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from auztralia.content.faults import Faults, fault
from auztralia.content.fields import Terrain
from auztralia.text import quoted

MAX_COLUMNS = 26

_TERRAINS: dict[str, Terrain] = {
    "c": "coast",
    "h": "hills",
    "o": "outback",
    "f": "farmland",
    "d": "desert",
}
_CELL = re.compile(r"([chofd])(?:([123]):([0-9]{1,4}))?(\*?)")
# Column and row offsets for N, NE, SE, S, SW, NW; odd columns sit half a hex lower.
_FROM_HIGH_COLUMN = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))
_FROM_LOW_COLUMN = ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


class Cell(NamedTuple):
    name: str
    column: int
    row: int
    terrain: Terrain
    level: int | None
    number: int | None
    survey: bool


def _name(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


def row_faults(rows: Sequence[str]) -> Faults:
    for row, line in enumerate(rows):
        words = line.split()
        if len(words) > MAX_COLUMNS:
            yield fault((), "too_wide", row=row + 1, limit=MAX_COLUMNS)
        for column, word in enumerate(words[:MAX_COLUMNS]):
            if word != "." and not _CELL.fullmatch(word):
                yield fault((), "bad_cell", hex=_name(column, row), value=quoted(word))


def read_cells(rows: Sequence[str]) -> list[Cell]:
    """The hexes in reading order, of rows that have no faults."""
    cells = []
    for row, line in enumerate(rows):
        for column, word in enumerate(line.split()):
            if (match := _CELL.fullmatch(word)) is None:
                continue
            name = _name(column, row)
            letter, level, number, star = match.groups()
            level, number = (int(level), int(number)) if level else (None, None)
            cells.append(Cell(name, column, row, _TERRAINS[letter], level, number, bool(star)))
    return cells


def steps_from(column: int) -> tuple[tuple[int, int], ...]:
    """The change of column and of row in each of the six directions."""
    return _FROM_LOW_COLUMN if column % 2 else _FROM_HIGH_COLUMN


def surroundings(cells: list[Cell]) -> list[list[int | None]]:
    """For each cell, the index of the cell in each of the six directions."""
    at = {(cell.column, cell.row): index for index, cell in enumerate(cells)}
    return [
        [
            at.get((cell.column + across, cell.row + down))
            for across, down in steps_from(cell.column)
        ]
        for cell in cells
    ]
