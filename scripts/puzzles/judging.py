"""Whether a position and a goal make a puzzle: a sure answer, and no easier way."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from auztralia.rules import flow, prompts, scoring
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State
from auztralia.rules.terms import GOLD, NONE, NOWHERE
from scripts.puzzles.goals import Goal, Tally
from scripts.puzzles.positions import is_marching, redealt
from scripts.puzzles.search import WAIT, Line, Search, action_of
from scripts.puzzles.turns import Turn, fight_on

MOST_WAYS = 5
LIKELIEST_GAMBLE = 0.25
DEALS = 40
LINES_TRIED = 60
MARCHES_SEARCHED = 3  # a gamble may work in only some orders of the Old Ones' cards
GAMBLE_VISITS = 60_000


class Gamble(NamedTuple):
    chance: float
    line: Line


def deals_of(start: State) -> list[State]:
    return [redealt(start, seed) for seed in range(DEALS)]


def ending_of(start: State, line: Line, *, draw: bool = False) -> State | None:
    """None if the line can't be played to the end. It may fight with cards only if `draw`."""
    state = start.copy()
    for turn in line:
        for move in turn:
            if state.prompt is prompts.BETWEEN_TURNS or move not in flow.legal_moves(state):
                return None
            flow.apply(state, move)
        flow.run_on(state)
        while isinstance(state.prompt, Combat) and draw:
            fight_on(state, draw=True)
            flow.run_on(state)
    return state if state.prompt is prompts.OVER else None


def idle_ending(start: State) -> State:
    state = start.copy()
    while state.prompt is prompts.TURN:
        flow.play(state, "retrieve")
    return state


def succeeds(ending: State | None, goal: Goal, tally: Tally) -> bool:
    if ending is None or ending.prompt is not prompts.OVER or ending.fallen != NONE:
        return False
    return not tally.shortfall(tally.of(ending), goal)


def sure_answer(search: Search, goal: Goal, deals: Sequence[State]) -> Line | None:
    """The shortest line that meets the goal in all the deals, if there is one."""
    for line in sorted(_some_lines(search, goal), key=len):
        if all(succeeds(ending_of(deal, line), goal, search.tally) for deal in deals):
            return line
    return None


def distinct_ways(search: Search, goal: Goal) -> int:
    """How many different sets of actions meet the goal, whatever their order."""
    return len({tuple(sorted(map(action_of, line))) for line in search.ways(goal)})


def greedy(search: Search, goal: Goal) -> tuple[Line, bool]:
    """The line that always takes the turn which gains most at once, and whether it succeeds."""

    def gain(before: State, turn: Turn) -> tuple[int, ...]:
        state, target = before.copy(), search.turns.target
        for move in turn:  # and no further, since it can't know how the Old Ones will march
            flow.apply(state, move)
        player = state.players[0]
        if target != NOWHERE:
            return -player.railway.flight(state.kit.board)[target], -player.space
        score = scoring.total(scoring.player_score(state, player))
        missing = search.tally.shortfall(search.tally.of(state), goal)
        return -missing, score, player.goods[GOLD], -player.space

    node, line = search.root, []
    while node.edges:
        children = dict(node.edges)
        line.append(max(children, key=partial(gain, node.state)))
        node = children[line[-1]]
    return tuple(line), bool(node.endings & search.meeting(goal))


def best_gamble(start: State, goal: Goal) -> Gamble:
    """The likeliest of the lines that meet the goal in some deals but not in all.

    A line is left out if it has all of an answer in it, since it is then no easier to find. It may
    play the answer a turn late, or fight with cards where the answer strikes.
    """
    deals, tally, best = deals_of(start), Tally(start, goal), Gamble(0.0, ())
    lines: dict[Line, None] = {}
    for deal in deals[: MARCHES_SEARCHED if is_marching(start) else 1]:
        search = Search(deal, goal, GAMBLE_VISITS, gambles=True)
        lines |= dict.fromkeys(_some_lines(search, goal))
    sure = [
        line
        for line in lines
        if all(succeeds(ending_of(deal, line), goal, tally) for deal in deals)
    ]
    answers = [_idea(start, line) for line in sure]
    for line in lines:
        idea = _idea(start, line)
        if not any(answer <= idea for answer in answers):
            won = sum(succeeds(ending_of(deal, line, draw=True), goal, tally) for deal in deals)
            best = max(best, Gamble(won / DEALS, line))
    return best


def _some_lines(search: Search, goal: Goal) -> list[Line]:
    return [*search.ways(goal), *islice(search.lines(goal), LINES_TRIED)]


def _idea(start: State, line: Line) -> Counter[str]:
    """A line's actions, in any order. Where the Old Ones march, their hexes matter too."""
    while line[-1:] == (WAIT,):
        line = line[:-1]
    return Counter(map(str if is_marching(start) else action_of, line))
