"""Deals uncharted maps, checks each as a pack's own board is checked, and plays each to the end.

Run it as `scripts/run compiled benchmarks/uncharted.py`. It fails at the first bad map.
"""

import argparse
import gc
import time
from statistics import median

from auztralia import Game, make_bot
from auztralia.content import warnings
from auztralia.content.pack import pack_from_data
from auztralia.rules.terms import MAX_SEATS

BOARD = "uncharted"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maps", type=int, default=1000)
    parser.add_argument("--bot", default="random")
    options = parser.parse_args()
    Game(1, "warm", BOARD, edition=3)  # which reads the pack
    maps, seconds = set(), []
    for number in range(options.maps):
        gc.disable()  # as `timeit` does: a collection's cost is that of the whole process
        began = time.process_time()
        game = Game(number % MAX_SEATS + 1, f"map {number}", BOARD, edition=3)
        seconds.append(time.process_time() - began)
        gc.enable()
        rows = game.position()["map"]
        maps.add(tuple(rows))
        check(rows)
        bot = make_bot(options.bot, number)
        while not game.over:
            game.play(bot.choose(game))
    print(f"{options.maps:,} maps passed and were played to the end. {len(maps):,} were different.")
    print(f"A deal took {1000 * median(seconds):.1f} ms, and at most {1000 * max(seconds):.1f}.")


def check(rows: list[str]) -> None:
    board = {"port_terrain": "coast", "port_distance": 3, "rows": rows}
    data = {"extends": "base-3", "remove": ["boards"], "boards": {"drawn": board}}
    if found := list(warnings.find(pack_from_data(data, "\n".join(rows)).spec)):
        raise SystemExit(f"{rows}: {found}")


if __name__ == "__main__":
    main()
