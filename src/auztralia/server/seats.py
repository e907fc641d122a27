"""Seats, and the secret tokens that hold them. Only a token's hash is ever stored."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from auztralia.server.replies import SeatInfo

Held = frozenset[int]


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None  # who moves for it now, if not a person
    human: bool  # it is a person's, even while a bot moves for it
    token_hash: str | None

    @property
    def info(self) -> SeatInfo:
        return {"name": self.name, "bot": self.bot}


def new_seat(name: str, bot: str | None) -> tuple[Seat, str | None]:
    """A seat, and its token if it is a person's."""
    if bot is not None:
        return Seat(name, bot, human=False, token_hash=None), None
    token = secrets.token_urlsafe(24)
    return Seat(name, None, human=True, token_hash=hash_token(token)), token


def hash_token(token: str) -> str:
    # A token is 192 random bits, so it needs no salt or stretching.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def held_by(tokens: Iterable[str], seats: Sequence[Seat]) -> Held:
    hashes = {hash_token(token) for token in tokens}
    return frozenset(number for number, seat in enumerate(seats) if seat.token_hash in hashes)


def holds_every_human_seat(held: Held, seats: Sequence[Seat]) -> bool:
    return bool(held) and all(number in held for number, seat in enumerate(seats) if seat.human)
