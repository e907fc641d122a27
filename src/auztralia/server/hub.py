"""Tells the open sockets of a game that it has changed. Use it from the event loop only."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Hub:
    """It carries no data: a woken socket reads the game, so a slow one piles nothing up."""

    def __init__(self) -> None:
        self._watchers: dict[str, set[asyncio.Event]] = {}

    @contextmanager
    def watch(self, game_id: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        watchers = self._watchers.setdefault(game_id, set())
        watchers.add(changed)
        try:
            yield changed
        finally:
            watchers.remove(changed)
            if not watchers:
                del self._watchers[game_id]

    def wake(self, game_id: str) -> None:
        for changed in self._watchers.get(game_id, ()):
            changed.set()
