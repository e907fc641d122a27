"""Stores the moves of many games together. Use it from the event loop only.

Moves that come while one transaction is on its way to the disk share the next. So the busier the
server, the less each costs, whereas threads of their own would fight over the interpreter.
"""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from auztralia.errors import IllegalMove
from auztralia.server import playing
from auztralia.server.errors import Refusal
from auztralia.server.host import Host
from auztralia.server.sitting import Draft, Sitting
from auztralia.server.store.rows import Change

# Between transactions, but only while moves are crowding in. It makes them fewer and fuller.
GATHER_SECONDS = 0.02


class _Waiting(NamedTuple):
    before: Sitting
    change: Change
    after: Sitting
    stored: asyncio.Future[bool]


class Scribe:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    async def play(
        self, game_id: str, version: int, draft_on: Callable[[Sitting], Draft]
    ) -> Sitting:
        """Store the draft durably. All but a plain success is left to `playing.on_latest`."""
        host = self._host
        known = host.at_version(game_id, version)
        # A move of someone's own pack may take long enough to hold up the loop.
        if known and not known.has_own_pack and (played := await self._share(known, draft_on)):
            return played
        return await asyncio.to_thread(
            playing.on_latest, host, game_id, version, lambda on: host.commit(draft_on(on))
        )

    async def _share(self, known: Sitting, draft_on: Callable[[Sitting], Draft]) -> Sitting | None:
        try:
            change, after = draft_on(known).finish()
        except (Refusal, IllegalMove):
            return None
        if after.header != known.header:
            return None
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(known, change, after, stored))
        self._writing = self._writing or asyncio.create_task(self._write())
        return after if await asyncio.shield(stored) else None

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                versions = [(it.after.header, it.change, it.after.latest()) for it in batch]
                outcomes = await asyncio.to_thread(self._host.store.append_all, versions)
            except Exception as failure:  # noqa: BLE001 (each request raises it)
                for each in batch:
                    each.stored.set_exception(failure)
                continue
            for each, stored in zip(batch, outcomes, strict=True):
                if stored:
                    self._host.announce(each.before, each.after)
                each.stored.set_result(stored)
            if self._waiting or len(batch) > 1:
                await asyncio.sleep(GATHER_SECONDS)
        self._writing = None
