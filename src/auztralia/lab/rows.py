"""A line of games.csv. The report is made from these lines and nothing else."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Any

# A spreadsheet would run a cell that starts with one of these, and hides a leading apostrophe.
_FORMULA = ("=", "+", "-", "@", "'", " ", "＝", "＋", "－", "＠")


@dataclass
class SeatRow:
    bot: str = ""
    port: str = ""
    won: int = 0
    score: int = 0
    farms: int = 0
    phosphate: int = 0
    trophies: int = 0
    vp_tokens: int = 0
    personalities: int = 0
    objective: int = 0
    recruited: Counter[str] = field(default_factory=Counter)
    enlisted: Counter[str] = field(default_factory=Counter)
    spent: Counter[str] = field(default_factory=Counter)
    hits: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)
    farms_built: int = 0
    actions: Counter[str] = field(default_factory=Counter)


@dataclass
class Row:
    game: int = 0
    setup: str = ""
    seed: str = ""
    objective: str = ""
    objective_met: int = 0
    winners: str = ""
    fallen: str = ""
    old_ones: int = 0
    face_up: int = 0
    face_down: int = 0
    blighted_farms: int = 0
    combats: Counter[str] = field(default_factory=Counter)  # by length in cards
    offered: Counter[str] = field(default_factory=Counter)
    on_map: Counter[str] = field(default_factory=Counter)  # kinds of Old One
    engaged: Counter[str] = field(default_factory=Counter)  # those that were fought or did harm
    fault: str = ""
    medal: str = ""  # the last column, and only of a scenario
    seats: list[SeatRow] = field(default_factory=list)


_GAME = [column.name for column in fields(Row) if column.name not in ("medal", "seats")]
_SEAT = [column.name for column in fields(SeatRow)]


def seat_name(seat: int) -> str:
    return f"p{seat + 1}"


def heading(players: int, *, medals: bool = False) -> list[str]:
    seats = [f"{seat_name(seat)}_{name}" for seat in range(players) for name in _SEAT]
    return _GAME + seats + ["medal"] * medals


def to_cells(row: Row, *, medals: bool = False) -> list[str]:
    """A game with a fault has no result, so its numbers are left empty rather than 0."""
    columns = _columns(row, medals=medals)
    cells = [_cell(getattr(part, name), blank=bool(row.fault)) for part, name in columns]
    return [str(row.game), *cells[1:]]


def from_cells(cells: list[str], players: int, *, medals: bool = False) -> Row:
    """Raises ValueError for cells that `to_cells` could not have written."""
    row = Row(seats=[SeatRow() for _ in range(players)])
    for (part, name), cell in zip(_columns(row, medals=medals), cells, strict=True):
        setattr(part, name, _value(cell, getattr(part, name)))
    return row


def _columns(row: Row, *, medals: bool) -> Iterator[tuple[Row | SeatRow, str]]:
    yield from ((row, name) for name in _GAME)
    yield from ((seat, name) for seat in row.seats for name in _SEAT)
    if medals:
        yield row, "medal"


def _cell(value: int | str | Counter[str], *, blank: bool) -> str:
    if isinstance(value, int):
        return "" if blank else str(value)
    if isinstance(value, Counter):
        counts = sorted((+value).items())
        value = " ".join(name if count == 1 else f"{name}*{count}" for name, count in counts)
    return "'" + value if value.startswith(_FORMULA) else value


def _value(cell: str, like: object) -> Any:
    if isinstance(like, int):
        return int(cell or 0)
    text = cell.removeprefix("'")
    if isinstance(like, Counter):
        words = (word.partition("*") for word in text.split())
        return Counter({name: int(count or 1) for name, _, count in words})
    return text
