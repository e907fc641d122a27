"""A game's versions. Each keeps some steps of the one before, and adds moves to them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Change:
    """What makes a version: the first `keep` steps of the version before, and then `moves`."""

    version: int
    keep: int
    moves: tuple[str, ...]
    # The last frames of the game after this change: usually one for each of `moves`.
    frames: tuple[bytes, ...] = ()
    # If new rules could not replay the kept steps: a record of the position that play went on from.
    resumed: str | None = None
    request: str | None = None  # the mark of the request that made it: see `request_keys`
    starts_wait: bool = True  # the time that the seat to move is given counts from here


@dataclass(frozen=True)
class Versions:
    """How a game's versions relate to its steps."""

    keeps: tuple[int, ...] = ()  # by version: how many of the last one's steps it kept
    gestures: tuple[int, ...] = ()  # for each step: where the moves sent along with it began
    requests: tuple[str | None, ...] = ()  # by version

    def after(self, changes: Sequence[Change]) -> "Versions":
        gestures = self.gestures
        for change in changes:
            keep, count = change.keep, len(change.moves)
            # Version 0 holds the moves of an opened record, which were made one by one.
            added = (keep,) * count if change.version else tuple(range(keep, keep + count))
            gestures = gestures[:keep] + added
        keeps = self.keeps + tuple(change.keep for change in changes)
        requests = self.requests + tuple(change.request for change in changes)
        return Versions(keeps, gestures, requests)

    def include(self, request: str | None) -> bool:
        return request is not None and request in self.requests
