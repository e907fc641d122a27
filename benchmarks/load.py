"""A real server under load, on loopback: scripts/run compiled benchmarks/load.py

First, many live games with a socket for each seat, and moves that come at random whether or not
the server keeps up. Then the cost of one move, early and late, in a small and a large database.

With --against, another installation's server is given the same moves, by turns, so that a busy
machine slows both alike. With several numbers of --games, they are tried until a target is missed.
"""

import argparse
import asyncio
import gc
import math
import os
import random
import resource
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import cycle, islice

import uvloop
from installations import python_command
from load_games import SEATS, BotGame, LiveGame, fill, store, store_for
from load_rig import Client, Rig, Server, add_database_options, rig

from auztralia.rules import COMPILED

SCRIPTS = 12
OPENING_AT_ONCE = 8
WARM_SECONDS = 3
TURN_SECONDS = 5
MOVES_A_SECOND = 0.4  # in each game
TARGET_MS = 150  # at the 99th percentile
ROUNDS = 10
MOVES_A_ROUND = 4  # in each game
SMALL = 100  # stored games


async def open_all(server: Server, games: Sequence[LiveGame]) -> None:
    await server.ready()
    for at in range(0, len(games), OPENING_AT_ONCE):
        await asyncio.gather(*(game.open(server.port) for game in games[at : at + OPENING_AT_ONCE]))


class Crowd:
    """The load on one server, and what has been measured of it."""

    def __init__(self, server: Server, wanted: Sequence[tuple[BotGame, int]]) -> None:
        self.server, self._games = server, store_for(server, wanted)
        self._client, self._opened = Client(server.port), 0
        self.start_afresh()

    def start_afresh(self) -> None:
        self.waits: list[float] = []
        self.cpu = self._seconds = 0.0

    async def open(self, count: int) -> None:
        await open_all(self.server, self._games[self._opened : count])
        self._opened = count

    def close(self) -> None:
        for game in self._games:
            game.close()
        self._client.close()

    async def play(self, due: Sequence[tuple[float, int]]) -> None:
        """At each of those times from now, a move in the game of that number."""
        gc.disable()  # or this program's pauses would be charged to the server
        cpu, began, moves = self.server.cpu_seconds(), time.perf_counter(), []
        for at, number in due:
            await asyncio.sleep(began + at - time.perf_counter())
            moves.append(asyncio.create_task(self._games[number].move(self._client)))
        shown = await asyncio.gather(*moves)
        gc.enable()
        self.cpu += self.server.cpu_seconds() - cpu
        self._seconds += max(shown) - began
        # From when the move was due, so that a client or server that falls behind is charged.
        self.waits += [1000 * (end - began - at) for end, (at, _) in zip(shown, due, strict=True)]

    def report(self) -> bool:
        """Whether the target was met."""
        centiles, count = statistics.quantiles(self.waits, n=100), len(self.waits)
        whose = " ".join(self.server.python or ["This server"])
        print(f"{whose}: {self._opened} games, {SEATS * self._opened:,} sockets, {count:,} moves")
        print(f"  moves a second        {count / self._seconds:7.1f}")
        print(f"  to the other seats    {centiles[49]:7.1f} ms median")
        print(f"                        {centiles[98]:7.1f} ms at the 99th percentile")
        print(f"                        {max(self.waits):7.1f} ms at most")
        print(f"  server's CPU a move   {1000 * self.cpu / count:7.2f} ms")
        print(f"  server's memory       {self.server.megabytes():7.0f} MB", flush=True)
        return centiles[98] <= TARGET_MS


def moves_due(
    dice: random.Random, numbers: Iterator[int], games: int, seconds: float
) -> list[tuple[float, int]]:
    count = round(MOVES_A_SECOND * games * seconds)
    return sorted((dice.uniform(0, seconds), number) for number in islice(numbers, count))


async def crowds(made: Rig, bot_games: list[BotGame], options: argparse.Namespace) -> None:
    dice, sizes = random.Random(1), sorted(options.games)
    each = len(sizes) * (math.ceil(MOVES_A_SECOND * (WARM_SECONDS + options.seconds)) + 1)
    long_enough = [bot_game for bot_game in bot_games if len(bot_game.moves) > each]
    wanted = [
        (s, dice.randrange(len(s.moves) - each)) for s in dice.choices(long_enough, k=sizes[-1])
    ]
    others = [made.other_server(options.against)] if options.against else []
    loaded = [Crowd(server, wanted) for server in [made.server("crowd"), *others]]
    turns = math.ceil(options.seconds / TURN_SECONDS) if others else 1

    with ExitStack() as running:
        for crowd in loaded:
            running.enter_context(crowd.server)
            running.callback(crowd.close)
        for size in sizes:
            numbers = cycle(range(size))
            warming = moves_due(dice, numbers, size, WARM_SECONDS)
            for crowd in loaded:
                await crowd.open(size)
                await crowd.play(warming)
                crowd.start_afresh()
            for _ in range(turns):
                due = moves_due(dice, numbers, size, options.seconds / turns)
                for crowd in loaded:
                    await crowd.play(due)
            met, *_ = [crowd.report() for crowd in loaded]
            if others:
                print(f"CPU a move, against the other's: {loaded[0].cpu / loaded[1].cpu:.0%}")
            if not met:
                break


async def costs(made: Rig, bot_games: list[BotGame], stored: int) -> None:
    """The four cases take turns, since a machine's speed drifts."""
    span = ROUNDS * MOVES_A_ROUND
    early = [(bot_game, 2 * SEATS) for bot_game in bot_games]
    late = [(bot_game, len(bot_game.moves) - span - 1) for bot_game in bot_games]
    servers = {SMALL: made.server("small"), stored: made.server("large")}
    cases: dict[tuple[int, str], list[LiveGame]] = {}
    for size, server in servers.items():
        cases[size, "early"] = store(server.database, early)
        cases[size, "late"] = store(server.database, late)
        fill(server.database, cases[size, "late"][0].id, size - len(early) - len(late))

    cpu: dict[tuple[int, str], float] = defaultdict(float)
    waits: dict[tuple[int, str], list[float]] = defaultdict(list)
    with servers[SMALL], servers[stored]:
        clients = {size: Client(server.port) for size, server in servers.items()}
        for (size, _), games in cases.items():
            await open_all(servers[size], games)
        for _ in range(ROUNDS):
            for case, games in cases.items():
                cpu[case] -= servers[case[0]].cpu_seconds()
                for game in games * MOVES_A_ROUND:
                    began = time.perf_counter()
                    waits[case].append(await game.move(clients[case[0]]) - began)
                cpu[case] += servers[case[0]].cpu_seconds()
        for (size, _), games in cases.items():
            clients[size].close()
            for game in games:
                game.close()

    print("One move at a time         server's CPU   median to the other seats")
    for (size, stage), seconds in cpu.items():
        each = waits[size, stage]
        figures = f"{1000 * seconds / len(each):8.2f} ms {1000 * statistics.median(each):10.1f} ms"
        print(f"  {size:7,} stored, {stage:6} {figures}")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_options(parser)
    parser.add_argument("--games", type=int, nargs="+", default=[500])
    parser.add_argument("--against", metavar="PYTHON", type=python_command)
    parser.add_argument("--seconds", type=float, default=30, help="0 leaves out the first part")
    parser.add_argument("--stored", type=int, default=100_000, help="0 leaves out the second")
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(most, 2 * SEATS * max(options.games) + 4000), most)
    )

    load = os.getloadavg()[0]
    bot_games = [BotGame.played(seed) for seed in range(SCRIPTS)]
    with rig(options) as made:
        engine = "compiled" if COMPILED else "pure"
        print(f"{options.database}, {made.workers} worker(s), {engine} engine")
        print(f"{os.cpu_count()} cores, with a load of {load:.1f} before the run", flush=True)
        if options.seconds:
            await crowds(made, bot_games, options)
        if options.stored > SMALL:
            await costs(made, bot_games, options.stored)


if __name__ == "__main__":
    uvloop.run(main())
