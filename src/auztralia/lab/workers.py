"""Playing games in other processes, and handing them back in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection
from typing import Protocol, TypeVar

from auztralia.lab.plan import Plan
from auztralia.lab.playing import Played, faulted, play

_AHEAD = 16  # games handed out for each worker, so that one long game leaves no worker idle
_SPAWN = multiprocessing.get_context("spawn")

Ticket = TypeVar("Ticket")


class Workers(Protocol[Ticket]):
    def size(self) -> int: ...

    def hand_out(self, plan: Plan, number: int) -> Ticket: ...

    def collect(self, ticket: Ticket) -> Played | None:
        """Waits for the game. None if its process died."""


def in_order(workers: Workers[Ticket], plan: Plan, numbers: range) -> Iterator[Played]:
    waiting: deque[Ticket] = deque()
    to_hand_out = iter(numbers)
    for number in numbers:
        room = max(0, _AHEAD * workers.size() - len(waiting))
        waiting.extend(workers.hand_out(plan, later) for later in islice(to_hand_out, room))
        yield workers.collect(waiting.popleft()) or play_watched(plan, number)


class Pool:
    """Processes on this machine. If one dies, the others' games go to a fresh pool."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: ProcessPoolExecutor | None = None
        self._out: dict[int, tuple[Plan, Future[Played]]] = {}

    def size(self) -> int:
        return self._jobs

    def hand_out(self, plan: Plan, number: int) -> int:
        self._pool = self._pool or ProcessPoolExecutor(self._jobs, _SPAWN, _start_worker)
        try:
            future = self._pool.submit(play, plan, number)
        except BrokenExecutor as error:
            future = Future()
            future.set_exception(error)
        self._out[number] = (plan, future)
        return number

    def collect(self, ticket: int) -> Played | None:
        with suppress(BrokenExecutor):
            return self._out.pop(ticket)[1].result()
        self.close()
        for number, (plan, future) in list(self._out.items()):
            if not future.done() or future.cancelled() or future.exception():
                self.hand_out(plan, number)
        return None

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            # Before Python 3.14 there is no public way to stop a worker in mid-job.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown(cancel_futures=True)


def play_watched(plan: Plan, number: int) -> Played:
    """In a process that tells each move, so that there is a record even if a bot kills it."""
    game = plan.new_game(plan.fixture(number))
    ours, theirs = _SPAWN.Pipe(duplex=False)
    process = _SPAWN.Process(target=_play_telling, args=(plan, number, theirs))
    process.start()
    theirs.close()
    try:
        while not isinstance(told := ours.recv(), Played):
            game.play(told)
    except EOFError:
        process.join()
        return faulted(plan, number, game, f"ended its process (exit code {process.exitcode})")
    finally:
        process.kill()
        process.join()
        ours.close()
    return told


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play_telling(plan: Plan, number: int, pipe: Connection) -> None:
    _start_worker()
    pipe.send(play(plan, number, pipe.send))


def _start_worker() -> None:
    """Ctrl-C is the parent's business, and a worker never outlives its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
