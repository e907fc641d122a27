"""What the writer of a puzzle's words needs to know about it."""

from collections import Counter
from collections.abc import Iterator

from auztralia.drawing.plain import plain
from auztralia.rules import flow, views
from auztralia.rules.state import State
from auztralia.rules.terms import NONE, RESOURCES
from scripts.puzzles import judging
from scripts.puzzles.finding import Puzzle
from scripts.puzzles.positions import is_marching
from scripts.puzzles.search import Line, Search, action_of


def line_text(line: Line) -> str:
    return "; ".join(", ".join(turn) for turn in line)


def facts(puzzle: Puzzle, search: Search) -> Iterator[str]:
    start, goal, answer = puzzle
    yield plain(start.kit, views.public_view(start))
    state = start.copy()
    for turn in answer:
        for move in turn:
            flow.play(state, move)
        player = state.players[0]
        goods = dict(zip(RESOURCES, player.goods, strict=False))
        yield f"Answer: {line_text((turn,))}, which leaves {goods} on space {player.space}"
    yield from (f"A way: {line_text(line)}" for line in search.ways(goal))
    yield f"Greedy: {line_text(judging.greedy(search, goal)[0])}"
    yield f"How far each first action falls short at best: {_shortfalls(puzzle, search)}"
    gamble = judging.best_gamble(start, goal)
    yield f"The best gamble works in {gamble.chance:.0%} of deals. {line_text(gamble.line)}"
    if is_marching(start):
        deals = judging.deals_of(start)
        idle = Counter(_losses(start, judging.idle_ending(deal)) for deal in deals)
        yield f"What doing nothing loses, in {len(deals)} deals: {dict(idle)}"


def _shortfalls(puzzle: Puzzle, search: Search) -> dict[str, int]:
    missing = {bit: search.tally.shortfall(end, puzzle.goal) for end, bit in search.endings.items()}
    reached = [
        (short, action_of(turn))
        for turn, node in search.root.edges
        for bit, short in missing.items()
        if node.endings & bit
    ]
    return {action: short for short, action in sorted(reached, reverse=True)}


def _losses(start: State, ending: State) -> str:
    before = {farm.at for farm in start.players[0].farms if farm.blighted}
    lost = {farm.at for farm in ending.players[0].farms if farm.blighted} - before
    names = sorted(start.kit.board.names[at] for at in lost)
    return " ".join(names if ending.fallen == NONE else [*names, "port"]) or "nothing"
