"""What a bot's turn costs a server: scripts/run compiled benchmarks/bot_cost.py

Games of four bots are played to the end. The CPU time of all the server's processes is counted, so
storing each move is included, and a busy machine hardly changes the figure.
"""

import argparse
import asyncio
import json
from collections.abc import Iterable
from typing import Any

from load_rig import Client, Server, add_database_options, rig

SEATS = 4
POLL_SECONDS = 2


async def turns_in(client: Client, bot: str, seeds: Iterable[int]) -> int:
    async def ask(method: str, path: str, body: object = None) -> Any:
        return json.loads((await client.call(method, path, body=body))[1])

    async def play(seed: int) -> int:
        players = [{"name": bot, "bot": bot}] * SEATS
        wanted = {"players": players, "seed": seed, "edition": "latest"}
        game_id = (await ask("POST", "/api/games", wanted))["id"]
        over = False
        while not over:
            await asyncio.sleep(POLL_SECONDS)
            over = (await ask("GET", f"/api/games/{game_id}"))["over"]
        log = (await ask("GET", f"/api/ui/games/{game_id}/table"))["log"]["entries"]
        return sum(entry["event"]["type"] == "action" for entry in log)

    return sum(await asyncio.gather(*map(play, seeds)))


async def measure(server: Server, games: int) -> None:
    await server.ready()
    client = Client(server.port)
    await turns_in(client, "normal", [games])  # which starts a worker process
    for bot in ("easy", "normal", "strong"):
        before = server.cpu_seconds()
        turns = await turns_in(client, bot, range(games))
        seconds = server.cpu_seconds() - before
        print(f"{bot}: {1000 * seconds / turns:.1f} ms of CPU a turn, over {turns} turns")
    client.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="for each kind of bot")
    add_database_options(parser)
    options = parser.parse_args()
    with rig(options) as made, made.server("bots") as server:
        asyncio.run(measure(server, options.games))


if __name__ == "__main__":
    main()
