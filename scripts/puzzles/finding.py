"""Searching a bot's game for puzzles."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from auztralia.rules import march
from auztralia.rules.state import State
from scripts.puzzles import judging
from scripts.puzzles.goals import ARMING, BUILDING, FARMING, Goal, Thing
from scripts.puzzles.positions import Cut, cut_short, is_marching, turns_of
from scripts.puzzles.search import WAIT, Line, Search, TooWide

VISITS = 15_000
FEWEST_TURNS, MOST_TURNS = 2, 5
MARCHES_A_GAME = 10
KILLS_A_GAME = 3
TARGET_DISTANCES = range(3, 8)


class Puzzle(NamedTuple):
    start: State
    goal: Goal
    answer: Line


def turns_in(line: Line) -> int:
    """A personality that is used before an action belongs to that action's turn."""
    return len([turn for turn in line if not turn[0].startswith("use ")])


def puzzles_at(start: State, things: Sequence[Thing]) -> Iterator[Puzzle]:
    """Those of a position's hardest goals that make puzzles."""
    search, deals = Search(start, things, VISITS), judging.deals_of(start)
    idle = [judging.idle_ending(deal) for deal in deals]
    for goal in search.tally.hardest_goals(search.endings):
        if (
            any(judging.succeeds(ending, goal, search.tally) for ending in idle)
            or judging.distinct_ways(search, goal) > judging.MOST_WAYS
            or judging.greedy(search, goal)[1]
        ):
            continue
        answer = judging.sure_answer(search, goal, deals)
        if answer is None or not FEWEST_TURNS <= turns_in(answer) <= MOST_TURNS:
            continue
        if answer[-1] == WAIT and not is_marching(start):
            continue  # it has time to spare
        if judging.best_gamble(start, goal).chance <= judging.LIKELIEST_GAMBLE:
            yield Puzzle(start, goal, answer)


def puzzles_in(game: int) -> Iterator[tuple[Cut, Puzzle]]:
    turns, dice = turns_of(game), random.Random(game)
    for cut, things in _questions(game, turns, dice):
        start = cut_short(turns[cut.turn], cut)
        if is_marching(start) and not _threatened(start):
            continue
        with suppress(TooWide):
            yield from ((cut, puzzle) for puzzle in puzzles_at(start, things))


def _questions(
    game: int, turns: list[State], dice: random.Random
) -> Iterator[tuple[Cut, list[Thing]]]:
    """A few moments of a game, each with the things that may be asked for there."""
    later = range(2, len(turns))
    for things in (FARMING + BUILDING, FARMING + BUILDING + ARMING):
        yield Cut(game, dice.choice(later), dice.randint(2, 5), False, dice.random() < 0.5), things
    turn = dice.choice(later)
    state = turns[turn]
    flight = state.players[0].railway.flight(state.kit.board)
    if far := [at for at in state.deposits if flight[at] in TARGET_DISTANCES]:
        target = Thing("reached", state.kit.board.names[dice.choice(far)])
        yield from ((Cut(game, turn, spaces, False, True), [target]) for spaces in range(3, 7))
    wounded = [(turn, kind) for turn in later for kind in _nearly_dead(turns[turn])]
    for turn, kind in dice.sample(wounded, min(len(wounded), KILLS_A_GAME)):
        unarmed = dice.random() < 0.5
        yield Cut(game, turn, dice.randint(2, 4), False, unarmed), [Thing("trophy", kind)]
    awake = [turn for turn in later if any(map(march.can_march, turns[turn].tiles))]
    for turn in dice.sample(awake, min(len(awake), MARCHES_A_GAME)):
        port = Thing("old_one", state.kit.board.names[state.players[0].railway.port])
        yield Cut(game, turn, dice.randint(2, 3), True, True), [*FARMING, port]


def _nearly_dead(state: State) -> list[str]:
    """The kinds of which one could be killed by the strikes that are held or on show."""
    cards = state.players[0].cards + state.display
    strikes = sum(card.amount for card in cards if card.effect == "strike")
    tiles = [tile for tile in state.tiles if any(tile.damage)]
    return [tile.kind.name for tile in tiles if tile.kind.lethal - sum(tile.damage) <= strikes]


def _threatened(start: State) -> bool:
    """Whether doing nothing lets an Old One reach a farm or the port."""
    return not judging.idle_ending(start).held.isdisjoint(march.target_hexes(start))
