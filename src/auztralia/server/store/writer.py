"""The one write path: every version of every game is stored through here."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import NamedTuple

from auztralia.server.errors import ServerRefusal
from auztralia.server.runtime import tuning
from auztralia.server.store.games import GameStore
from auztralia.server.store.rows import GameWrite, write_for
from auztralia.session.draft import NewVersion


class _Waiting(NamedTuple):
    version: NewVersion
    write: GameWrite
    stored: Future[bool]


class BatchWriter:
    """Versions that come while one transaction is on its way to the disk share the next.

    So the busier the server is, the less each costs. Any thread may submit, the event loop's too.
    """

    def __init__(self, store: GameStore, stored: Callable[[NewVersion], None]) -> None:
        self._store = store
        self._stored = stored
        self._waiting: SimpleQueue[_Waiting | None] = SimpleQueue()  # None is the last
        self._closing = threading.Lock()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, version: NewVersion) -> Future[bool]:
        """True once the version is stored durably.

        False if another with its number was stored first.
        """
        waiting = _Waiting(version, write_for(version), Future())
        waiting.stored.set_running_or_notify_cancel()  # a request that gives up can't cancel it
        with self._closing:
            if self._closed:
                raise ServerRefusal("storage_failed")
            self._waiting.put(waiting)
        return waiting.stored

    def close(self) -> None:
        """Store what is waiting, and refuse any more."""
        with self._closing:
            self._closed = True
            self._waiting.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = [self._waiting.get()]
            taken += [self._waiting.get() for _ in range(self._waiting.qsize())]
            if batch := [each for each in taken if each is not None]:
                self._write(batch)
            if len(batch) < len(taken):
                return
            if len(batch) > 1 or not self._waiting.empty():
                time.sleep(tuning.GATHER_SECONDS)

    def _write(self, batch: list[_Waiting]) -> None:
        try:
            outcomes = self._store.write([each.write for each in batch])
            # One game at a time, so that its sockets and its answer are made from the same work.
            for each, stored in zip(batch, outcomes, strict=True):
                if stored:
                    self._stored(each.version)
                each.stored.set_result(stored)
        except Exception as failure:  # noqa: BLE001 (each request raises it)
            for each in batch:
                if not each.stored.done():
                    each.stored.set_exception(failure)
