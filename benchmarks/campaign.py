"""The medals that a bot earns in each scenario of the campaign.

Run it as `scripts/run compiled benchmarks/campaign.py normal`. With `--gold FOLDER`, it instead
plays each scenario that has no gold record there until it has one.
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ladder_games import play, seated

from auztralia import Game
from auztralia.content.built_in_scenarios import CAMPAIGN, scenario_pack
from auztralia.engine.dealing import seats_for
from auztralia.rules.scenario import MEDALS


def tries(name: str, bot: str, series: str, games: int) -> Iterator[Game]:
    """Allies are `normal`, as at the table."""
    pack = scenario_pack(name)
    bots = [bot] + ["normal"] * (seats_for(pack, None) - 1)
    for number in range(games):
        game = Game(seed=f"{series} {number}", pack=pack)
        play(game, seated(bots, f"{series} {number}"))
        yield game


def medal_of(game: Game) -> str | None:
    result = game.result()
    return None if result is None else result.medal


def print_rates(name: str, games: Iterator[Game]) -> None:
    earned = [medal_of(game) for game in games]
    shares = [sum(each in MEDALS[rank:] for each in earned) / len(earned) for rank in range(3)]
    print(f"| {name} | " + " | ".join(f"{share:.0%}" for share in shares) + " |", flush=True)


def save_gold(file: Path, games: Iterator[Game]) -> None:
    for game in islice((game for game in games if medal_of(game) == "gold"), 1):
        file.write_text(game.record(), encoding="utf-8")
    print(f"{file}: {'saved' if file.exists() else 'no gold was earned'}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot")
    parser.add_argument("scenarios", nargs="*", help="by default, all")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="measure", help="names the series of games")
    parser.add_argument("--gold", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    for name in options.scenarios or CAMPAIGN:
        games = tries(name, options.bot, options.seed, options.games)
        if options.gold is None:
            print_rates(name, games)
        elif not (file := options.gold / f"{name}.txt").exists():
            save_gold(file, games)


if __name__ == "__main__":
    main()
