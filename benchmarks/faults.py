"""Kills a real server under load, then fills its disk and takes its database away.

    .venv/bin/python benchmarks/faults.py [--database postgresql]

It fails unless every acknowledged move is stored exactly once, every refusal is the documented one,
and every game plays on. A full disk is a limit on the size of the server's own files (Linux only).
"""

import argparse
import asyncio
import json
import random
import resource
import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import psutil
from load_rig import PATIENCE_SECONDS, Client, Rig, Server, add_database_options, rig

from auztralia import Game
from auztralia.server.store.database import open_database
from auztralia.server.store.schema import changes
from scripts.project import SetupError

TABLES = 6
PLAYERS = [{"name": "Ada"}, {"name": "Bot", "bot": "easy"}, {"name": "Ben"}]
BOT = 1
MOVES_BETWEEN_KILLS = 12


@dataclass
class Played:
    id: str
    tokens: list[str]
    seed: int
    sent: dict[int, str] = field(default_factory=dict)  # by the version that it would make
    acknowledged: set[int] = field(default_factory=set)


class Players:
    """Each table plays game after game, and sends a request again until it is answered."""

    def __init__(self, server: Server) -> None:
        self._client = Client(server.port)
        self._dice = random.Random(1)
        self.games: list[Played] = []
        self.counts: Counter[str] = Counter()
        self.moves_at = [0] * TABLES
        self._tables = [asyncio.create_task(self._play(table)) for table in range(TABLES)]

    async def until(self, what: str, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            for table in self._tables:
                if table.done():
                    table.result()
            check(time.monotonic() < deadline, f"Waited in vain for {what}.")
            await asyncio.sleep(0.01)

    async def more(self, count: int, kind: str) -> None:
        goal = self.counts[kind] + count
        await self.until(f"requests {kind}", lambda: self.counts[kind] >= goal)

    async def all_play_on(self) -> None:
        """Far enough that each table's bot has had to move."""
        goals = [moves + 15 for moves in self.moves_at]
        await self.until(
            "every table to play on",
            lambda: all(moves >= goal for moves, goal in zip(self.moves_at, goals, strict=True)),
        )

    async def stop(self) -> None:
        for table in self._tables:
            table.cancel()
        await asyncio.wait(self._tables)
        self._client.close()

    async def _play(self, table: int) -> None:
        while True:
            seed = self._dice.randrange(10**9)
            _, made = await self._call("POST", "/api/games", "", {"players": PLAYERS, "seed": seed})
            game = Played(made["id"], made["tokens"], seed)
            self.games.append(game)
            while not (state := await self._look(game, ""))["over"]:
                if state["to_move"] == BOT:
                    await asyncio.sleep(0.02)
                else:
                    self.moves_at[table] += await self._move(game, game.tokens[state["to_move"]])

    async def _look(self, game: Played, token: str) -> Any:
        _, state = await self._call("GET", f"/api/games/{game.id}", token)
        latest = max(game.acknowledged, default=0)
        check(state["version"] >= latest, f"{game.id} went back from version {latest}.")
        return state

    async def _move(self, game: Played, token: str) -> bool:
        state = await self._look(game, token)
        version, move = state["version"], self._dice.choice(state["legal_moves"])
        check(version + 1 not in game.sent, f"{game.id} is back at version {version}.")
        game.sent[version + 1] = move
        body = {"version": version, "move": move}
        status, answer = await self._call("POST", f"/api/games/{game.id}/moves", token, body)
        if status == 200:
            check(answer["version"] == version + 1, f"{game.id} skipped a version.")
            game.acknowledged.add(version + 1)
        self.counts["acknowledged" if status == 200 else "stored, with the answer lost"] += 1
        return status == 200

    async def _call(self, method: str, path: str, token: str, body: Any = None) -> tuple[int, Any]:
        while True:
            try:
                status, content = await self._client.call(method, path, token, body)
            except OSError:
                self.counts["unanswered"] += 1
            else:
                answer = json.loads(content)
                if status in (200, 201) or (status, answer["code"]) == (409, "stale_version"):
                    return status, answer
                check((status, answer["code"]) == (503, "storage_failed"), f"Refused: {answer}")
                self.counts["refused for storage"] += 1
            await asyncio.sleep(0.05)


def check(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


@contextmanager
def full_disk(made: Rig, server: Server) -> Iterator[None]:
    cluster = made.cluster
    if cluster is None:
        (process,) = server.workers()
        before = process.rlimit(resource.RLIMIT_FSIZE)
        process.rlimit(resource.RLIMIT_FSIZE, (0, before[1]))
        yield
        process.rlimit(resource.RLIMIT_FSIZE, before)
        return
    head = psutil.Process(cluster.pid)
    for process in [head, *head.children()]:
        with suppress(SetupError):  # it has ended meanwhile
            cluster.run("prlimit", f"--pid={process.pid}", "--fsize=1024:")
    try:
        yield
    finally:
        # PostgreSQL stops when it can't write its log, and must be started again.
        with suppress(SetupError):
            cluster.crash()
        cluster.start()


@contextmanager
def outage(made: Rig, server: Server) -> Iterator[None]:
    if made.cluster is None:
        with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"), 60)) as rival:
            rival.execute("BEGIN EXCLUSIVE")
            yield
        return
    made.cluster.crash()
    try:
        yield
    finally:
        made.cluster.start()


def audit(database: str, played: list[Played]) -> int:
    """Replay what is stored. Gives the number of versions that bots made."""
    engine, by_bots = open_database(database), 0
    with engine.connect() as db:
        for game in played:
            history = changes.select().filter_by(game_id=game.id).order_by(changes.c.version)
            rows, twin, steps = db.execute(history).all(), Game(len(PLAYERS), game.seed), 0
            check([row.version for row in rows] == list(range(len(rows))), f"{game.id} has a gap.")
            check(max(game.acknowledged, default=0) < len(rows), f"{game.id} lost a move.")
            for row in rows[1:]:
                where, seat = f"Version {row.version} of {game.id}", twin.to_move
                check(row.keep == steps, f"{where} does not follow on.")
                sent = game.sent.get(row.version)
                check(sent == (None if seat == BOT else row.moves), f"{where} was not sent so.")
                for move in row.moves.splitlines():
                    check(twin.to_move == seat, f"{where} moves for two seats.")
                    twin.play(move)
                    steps += 1
                by_bots += seat == BOT
    engine.dispose()
    return by_bots


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_options(parser)
    parser.add_argument("--kills", type=int, default=50)
    options, dice = parser.parse_args(), random.Random(1)
    with rig(options) as made, made.server("faults") as server:
        await server.ready()
        players = Players(server)
        for kill in range(options.kills):
            await players.more(MOVES_BETWEEN_KILLS, "acknowledged")
            await asyncio.sleep(dice.uniform(0, 0.05))
            if made.workers > 1 and kill % 3:
                await players.until("a worker", lambda: len(server.workers()) == made.workers)
                # The oldest, which is the surest to be serving.
                min(server.workers(), key=lambda worker: worker.create_time()).kill()
            else:
                server.kill()
                server.start()
                await server.ready()
        await players.all_play_on()
        print(f"{options.kills} kills, on {options.database} with {made.workers} worker(s)")

        for fault in [outage, full_disk] if sys.platform == "linux" else [outage]:
            with fault(made, server):
                await players.more(TABLES, "refused for storage")
            await players.all_play_on()
            print(f"{fault.__name__.replace('_', ' ')}: refused with 503, and play resumed")

        await players.stop()
        by_bots, log = audit(server.database, players.games), server.log.read_text()
        check("Traceback" not in log, f"The server met a fault:\n{log}")
        secrets = [each for game in players.games for each in (game.id, *game.tokens) if each]
        check(not any(secret in log for secret in secrets), "The log holds an id or a token.")
    for kind, count in sorted(players.counts.items()):
        print(f"{count:7,} requests {kind}")
    print(f"{by_bots:7,} bots' turns, in {len(players.games)} games. None lost or played twice.")


if __name__ == "__main__":
    asyncio.run(main())
