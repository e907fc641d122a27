"""Finds puzzles, and writes the chosen ones: `scripts/run compiled -m scripts.puzzles find 0 9`."""

import argparse
from pathlib import Path

from scripts.puzzles import judging
from scripts.puzzles.facts import facts, line_text
from scripts.puzzles.finding import Puzzle, puzzles_in
from scripts.puzzles.goals import Goal, goal_text, read_goal
from scripts.puzzles.positions import Cut, cut_short, read_cut, turns_of
from scripts.puzzles.search import Search, TooWide
from scripts.puzzles.writing import pack_text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    find = commands.add_parser("find", help="lists the puzzles in some numbered games")
    find.add_argument("first", type=int)
    find.add_argument("last", type=int)
    write = commands.add_parser("write", help="writes one of them, and prints its facts")
    write.add_argument("cut", type=read_cut, help="as `find` lists it")
    write.add_argument("goal", type=read_goal, help="as `find` lists it")
    write.add_argument("file", type=Path, help="a new file, named like 07-its-name.toml")
    options = parser.parse_args()
    if options.command == "find":
        for game in range(options.first, options.last + 1):
            for cut, puzzle in puzzles_in(game):
                print(cut, goal_text(puzzle.goal), line_text(puzzle.answer), sep="\t", flush=True)
    elif options.file.exists():
        parser.error(f"{options.file} already exists")
    else:
        try:
            _write(options.cut, options.goal, options.file)
        except TooWide:
            parser.error(f"{options.cut} has too many continuations to search")


def _write(cut: Cut, goal: Goal, file: Path) -> None:
    start = cut_short(turns_of(cut.game)[cut.turn], cut)
    search = Search(start, goal, judging.GAMBLE_VISITS)
    answer = judging.sure_answer(search, goal, judging.deals_of(start))
    if answer is None:
        raise SystemExit(f"No line is sure to reach {goal_text(goal)} from {cut}.")
    puzzle = Puzzle(start, goal, answer)
    print(*facts(puzzle, search), sep="\n")
    file.write_text(pack_text(file.stem.partition("-")[2], cut, puzzle), encoding="utf-8")


if __name__ == "__main__":
    main()
