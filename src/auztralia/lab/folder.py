"""A run's folder. Rows are only ever appended, in order, so games.csv is also the checkpoint."""

import csv
import hashlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from auztralia.bots.weights import weights_text
from auztralia.errors import InputError
from auztralia.lab import rows
from auztralia.lab.bot_loading import source_digest
from auztralia.lab.plan import Plan
from auztralia.lab.playing import Outcome
from auztralia.options import bad_option
from auztralia.rules import VERSION

GAMES, REPORT, RUN = "games.csv", "report.html", "run.json"
_FORMAT = 1
_ELSEWHERE = "choose another folder, or delete that one to start afresh"


def record_name(game: int) -> str:
    return f"faults/game-{game}.txt"


class Folder:
    def __init__(self, path: Path, plan: Plan, table: TextIO) -> None:
        self.path = path
        self._players = len(plan.bots)
        self._medals = plan.has_medals
        self._heading = rows.heading(self._players, medals=self._medals)
        self._table = table
        self._writer = csv.writer(table, lineterminator="\n")
        _drop_half_line(path / GAMES)
        if not (path / GAMES).stat().st_size:
            self._append(self._heading)
        self.count = sum(1 for _ in self.rows())

    def add(self, played: Outcome) -> None:
        if played.record is not None:
            record = self.path / record_name(played.row.game)
            record.parent.mkdir(exist_ok=True)
            record.write_text(played.record, encoding="utf-8", errors="replace")
        self._append(rows.to_cells(played.row, medals=self._medals))
        self.count += 1

    def rows(self) -> Iterator[rows.Row]:
        with (self.path / GAMES).open(encoding="utf-8-sig", newline="") as file:
            reader = csv.reader(file)
            try:
                lines = filter(any, reader)
                if next(lines, None) != self._heading:
                    raise ValueError
                for number, cells in enumerate(lines, 1):
                    row = rows.from_cells(cells, self._players, medals=self._medals)
                    if row.game != number:
                        raise ValueError
                    yield row
            except (ValueError, csv.Error):
                place = f"{self.path / GAMES}, line {max(1, reader.line_num)}"
                cause = f"it has been edited or sorted; {_ELSEWHERE}"
                raise InputError("unreadable", place=place, cause=cause) from None

    def write_report(self, page: str) -> None:
        replace_text(self.path / REPORT, page)

    def _append(self, cells: list[str]) -> None:
        self._writer.writerow(cells)
        self._table.flush()


@contextmanager
def opened(path: Path, plan: Plan) -> Iterator[Folder]:
    """A new folder, or one that holds the first games of the same plan."""
    path.mkdir(parents=True, exist_ok=True)
    _start_or_match(path, _identity(plan))
    with (path / GAMES).open("a", encoding="utf-8", newline="") as table:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # some network drives have no locks
                try:
                    fcntl.flock(table, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    raise bad_option("out", f"another run is writing to {path}") from None
        yield Folder(path, plan, table)


def _identity(plan: Plan) -> dict[str, Any]:
    """What decides the rows. It leaves out the number of games, so that a run can be extended."""
    return {
        "format": _FORMAT,
        "rules version": VERSION,
        "bots": list(plan.bots),
        "seed": plan.seed,
        "pack": [setup.pack.digest for setup in plan.setups],
        "board": [setup.board for setup in plan.setups],
        "variants": [list(setup.variants) for setup in plan.setups],
        "objectives": list(plan.objectives),
        "random ports": plan.random_ports,
        "weights": plan.weights and hashlib.sha256(weights_text(plan.weights).encode()).hexdigest(),
        "bots' code": [source_digest(bot, plan.bots_folder) for bot in plan.bots],
    }


def _start_or_match(path: Path, identity: dict[str, Any]) -> None:
    found = [name for name in (GAMES, REPORT) if (path / name).exists()]
    if not found:
        replace_text(path / RUN, json.dumps(identity, indent=2, ensure_ascii=False) + "\n")
        return
    try:
        earlier = dict(json.loads((path / RUN).read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        cause = f"{path} has a {found[0]} but no readable {RUN}; {_ELSEWHERE}"
        raise bad_option("out", cause) from None
    for key, value in identity.items():
        if earlier.get(key) != value:
            raise bad_option("out", f"{path} holds a run that differs in its {key}; {_ELSEWHERE}")


def _drop_half_line(path: Path) -> None:
    """A killed run may have left part of a row. Its last cell may be cut, so it is played again."""
    with path.open("rb+") as file:
        whole = 0
        for line in file:
            whole += len(line) if line.endswith(b"\n") else 0
        if whole < file.tell():
            file.truncate(whole)


def replace_text(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
