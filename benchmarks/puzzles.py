"""How each built-in puzzle stands up to `normal`, to luck and to a search.

Run it from the project's folder as `scripts/run compiled -m benchmarks.puzzles`.
"""

import argparse

from auztralia import Game, make_bot
from auztralia.content.built_in_scenarios import PUZZLES, scenario_pack
from auztralia.engine.dealing import deal
from scripts.puzzles import judging
from scripts.puzzles.goals import goal_of
from scripts.puzzles.search import Search


def normal_solves(name: str, seed: int) -> bool:
    game, bot = Game(seed=f"measure {seed}", pack=scenario_pack(name)), make_bot("normal", seed)
    while not game.over:
        game.play(bot.choose(game))
    result = game.result()
    return result is not None and result.medal is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", nargs="*", help="by default, all")
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    print("| Puzzle | `normal` | Greedy | Best gamble | Ways |\n|---|---|---|---|---|")
    for name in options.puzzles or PUZZLES:
        pack = scenario_pack(name)
        assert pack.spec.scenario is not None
        start, goal = deal(pack=pack, seed=0).state, goal_of(pack.spec.scenario.goal)
        search = Search(start, goal, judging.GAMBLE_VISITS)
        solved = sum(normal_solves(name, seed) for seed in range(options.games))
        figures = [
            f"{solved / options.games:.0%}",
            "solves" if judging.greedy(search, goal)[1] else "fails",
            f"{judging.best_gamble(start, goal).chance:.0%}",
            str(judging.distinct_ways(search, goal)),
        ]
        print(f"| {name} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
