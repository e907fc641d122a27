"""Who is at each table. It is never stored: each worker reports it to the others regularly."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from auztralia.session.seats import Held

HERE = ""  # this worker's name for itself
REMEMBERED_SECONDS = 600


class Attendance(NamedTuple):
    seats: Held = frozenset()  # those whose players have the game in sight
    spectators: int = 0


NOBODY = Attendance()


def together(parts: Iterable[Attendance]) -> Attendance:
    whole = NOBODY
    for part in parts:
        whole = Attendance(whole.seats | part.seats, whole.spectators + part.spectators)
    return whole


class Presence:
    """Use it from the event loop only."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._reports: dict[str, dict[str, tuple[Attendance, float]]] = {}  # by game, then worker
        self._totals: dict[str, Attendance] = {}  # of each game's reports
        self._last_seen: dict[tuple[str, int], float] = {}

    def at(self, game_id: str) -> Attendance:
        return self._totals.get(game_id, NOBODY)

    def seconds_away(self, game_id: str, seat: int) -> float | None:
        """None while the seat's player is there. It counts from no earlier than our own start."""
        if seat in self.at(game_id).seats:
            return None
        return time.monotonic() - self._last_seen.get((game_id, seat), self._started)

    def report(self, game_id: str, worker: str, attendance: Attendance) -> bool:
        """Record a worker's report of who is at a table. True if that changes anything."""
        reports = self._reports.setdefault(game_id, {})
        before, _ = reports.pop(worker, (NOBODY, 0))
        for seat in before.seats - attendance.seats:
            self._last_seen[game_id, seat] = time.monotonic()
        if attendance != NOBODY:
            reports[worker] = attendance, time.monotonic()
        self._totals[game_id] = together(each for each, _ in reports.values())
        if not reports:
            del self._reports[game_id], self._totals[game_id]
        return attendance != before

    def here(self) -> dict[str, Attendance]:
        return {game: by[HERE][0] for game, by in self._reports.items() if HERE in by}

    def expire(self, seconds: float) -> list[str]:
        """Forget the reports of workers that have fallen silent, and say in which games."""
        now = time.monotonic()
        old = [
            (game_id, worker)
            for game_id, reports in self._reports.items()
            for worker, (_, heard) in reports.items()
            if worker != HERE and heard < now - seconds
        ]
        for game_id, worker in old:
            self.report(game_id, worker, NOBODY)
        recent = now - REMEMBERED_SECONDS
        self._last_seen = {seat: seen for seat, seen in self._last_seen.items() if seen > recent}
        return [game_id for game_id, _ in old]
