"""Finding what a position's names refer to."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from auztralia.errors import InputError
from auztralia.rules.state import State
from auztralia.text import cause_of, quoted, unknown


class Named(Protocol):
    name: str


T = TypeVar("T", bound=Named)


def fault(place: str, cause: str) -> InputError:
    return InputError("bad_position", place=place, cause=cause)


def find(place: str, what: str, names: Sequence[str], among: Sequence[T]) -> tuple[T, ...]:
    known = {thing.name: thing for thing in among}
    for name in names:
        if name not in known:
            raise fault(place, unknown(what, name, known))
    return tuple(known[name] for name in names)


def find_hex(state: State, place: str, name: str) -> int:
    board = state.kit.board
    if name.upper() not in board.hex_named:
        raise fault(place, cause_of("no_such_hex", board=board.name, found=quoted(name.upper())))
    return board.hex_named[name.upper()]


def find_seat(state: State, place: str, seat: int | str) -> int:
    if str(seat) not in [str(player.seat) for player in state.players]:
        raise fault(place, cause_of("no_such_seat", found=quoted(seat)))
    return int(seat)


def count_units(state: State, place: str, counts: Mapping[str, int]) -> list[int]:
    find(place, "unit", list(counts), state.kit.units)
    return [counts.get(unit.name, 0) for unit in state.kit.units]
