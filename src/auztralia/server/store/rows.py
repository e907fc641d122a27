"""What the store takes and gives."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from auztralia.server.replies import Asking, Source, Standing
from auztralia.server.seats import Seat


@dataclass(frozen=True)
class Header:
    """All that is stored about a game besides its play."""

    id: str
    source: Source
    seed_chosen: bool
    assisted: bool
    seats: tuple[Seat, ...]
    invitation_hash: str | None = None
    asking: Asking | None = None
    sequel: str | None = None  # the rematch, in which the same tokens hold the same seats

    @property
    def online(self) -> bool:
        """It began with an invitation, so its players may be at several screens."""
        return self.invitation_hash is not None


@dataclass(frozen=True)
class Change:
    """A version of a game: the first `keep` steps of the version before, then `moves`."""

    version: int
    keep: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Latest:
    """What follows from the moves, stored beside them so that it is known without a replay."""

    standing: Standing
    position: Mapping[str, Any]
    server_to_move: bool  # for a bot, or by a standing order


@dataclass(frozen=True)
class Listing:
    header: Header
    standing: Standing
    updated: int


@dataclass(frozen=True)
class Stored:
    header: Header
    origin: str
    changes: list[Change]
    position: dict[str, Any]


def now() -> int:
    """Times are stored as milliseconds since 1970."""
    return time.time_ns() // 1_000_000
