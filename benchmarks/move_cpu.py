"""The server's CPU time for a move, side by side with another installation's.

    .venv/bin/python benchmarks/move_cpu.py [--against OTHER/.venv/bin/python]

Each server is sent the same whole games of four over HTTP, one move at a time and by turns, so
that a busy machine slows both alike. What is counted is the CPU time of the server's process.
"""

import argparse
import asyncio
import json
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from installations import python_command
from load_games import SEATS, BotGame, LiveGame
from load_rig import Client, Server


async def new_game(client: Client, bot_game: BotGame) -> LiveGame:
    body = {"players": [{"name": f"P{seat}"} for seat in range(SEATS)], "seed": bot_game.seed}
    created = json.loads((await client.call("POST", "/api/games", body=body))[1])
    return LiveGame(created["id"], created["tokens"], bot_game, start=0)


async def move_as_a_program(game: LiveGame, client: Client) -> None:
    seat, move = game.bot_game.moves[game.version]
    body = {"version": game.version, "move": move}
    status, _ = await client.call("POST", f"/api/games/{game.id}/moves", game.tokens[seat], body)
    if status != 200:
        raise SystemExit(f"The move {move} was refused with {status}.")
    game.version += 1


async def milliseconds(
    servers: Sequence[Server], bot_games: Sequence[BotGame], *, watched: bool
) -> list[float]:
    """By server. A watched game is played as at the table, with a socket for each seat."""
    clients = [Client(server.port) for server in servers]
    before = [server.cpu_seconds() for server in servers]
    for bot_game in bot_games:
        games = [await new_game(client, bot_game) for client in clients]
        for game, server in zip(games, servers, strict=True):
            if watched:
                await game.open(server.port)
        for _ in bot_game.moves:
            for game, client in zip(games, clients, strict=True):
                await (game.move(client) if watched else move_as_a_program(game, client))
        for game in games:
            game.close()
    for client in clients:
        client.close()
    moves = sum(len(bot_game.moves) for bot_game in bot_games)
    used = [server.cpu_seconds() - then for server, then in zip(servers, before, strict=True)]
    return [1000 * seconds / moves for seconds in used]


async def compare(servers: Sequence[Server], games: int) -> None:
    warm_up, *bot_games = (BotGame.played(seed) for seed in range(games + 1))
    for server in servers:
        await server.ready()
    await milliseconds(servers, [warm_up], watched=True)
    print(f"CPU ms a move, over {sum(len(bot_game.moves) for bot_game in bot_games)} moves")
    for name, watched in [("At the table, with four sockets", True), ("By a program", False)]:
        ours, *others = await milliseconds(servers, bot_games, watched=watched)
        against = "".join(f", against {other:.2f}: {ours / other:.0%}" for other in others)
        print(f"{name}: {ours:.2f}{against}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument(
        "--against", metavar="PYTHON", type=python_command, help="the other installation's Python"
    )
    parser.add_argument("--games", type=int, default=5)
    options = parser.parse_args()
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(TemporaryDirectory()))
        servers = [
            Server(f"sqlite:///{folder}/{number}.db", 1, folder / f"{number}.log", python)
            for number, python in enumerate([None, options.against] if options.against else [None])
        ]
        asyncio.run(compare([cleanup.enter_context(each) for each in servers], options.games))


if __name__ == "__main__":
    main()
