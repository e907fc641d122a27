"""Positions from bots' solo games, cut short so that each ends within a few spaces."""

from functools import cache
from typing import Any, NamedTuple

from auztralia import Game, make_bot
from auztralia.content.pack import Pack, pack_from_data
from auztralia.engine.position import read_position, write_position
from auztralia.game import match_of
from auztralia.rules import chance, flow, prompts, sampling
from auztralia.rules.state import State

BOARDS = ("eastern", "western")
EDITION = "base-3"
FIRST_SPACE = 1


class Cut(NamedTuple):
    """Where a puzzle comes from, which is enough to make its position again."""

    game: int
    turn: int
    spaces: int
    marching: bool = False  # whether the Old Ones still take their turns
    unarmed: bool = False  # whether the player's army is taken away

    def __str__(self) -> str:
        return f"{self.game}.{self.turn}.{self.spaces}.{'m' * self.marching}{'u' * self.unarmed}"


def read_cut(text: str) -> Cut:
    game, turn, spaces, marks = text.split(".")
    return Cut(int(game), int(turn), int(spaces), "m" in marks, "u" in marks)


def turns_of(game_number: int) -> list[State]:
    """The start of each turn of a game by `normal`."""
    board = BOARDS[game_number % len(BOARDS)]
    game = Game(players=1, seed=game_number, board=board, edition=3)
    bot, turns = make_bot("normal", game_number), []
    while not game.over:
        state = match_of(game).state
        if state.prompt is prompts.TURN:
            turns.append(state.copy())
        game.play(bot.choose(game))
    return turns


def changed_rules(spaces: int, marching: bool) -> dict[str, Any]:
    """The time track is numbered afresh, so that it shows only the puzzle's spaces."""
    end = FIRST_SPACE + spaces
    return {"end": end, "old_ones_start": 0 if marching else end, "lit": []}


@cache
def _pack_for(spaces: int, marching: bool) -> Pack:
    rules = changed_rules(spaces, marching)
    return pack_from_data({"extends": EDITION, "rules": rules}, "a puzzle")


def cut_short(state: State, cut: Cut) -> State:
    """The position with an early end, no revelations and no personalities but those on show.

    If the Old Ones march, their deck keeps only the cards that they will draw, so that how far
    each kind walks is known. Otherwise their disc waits at the end.
    """
    pack, position = _pack_for(cut.spaces, cut.marching), write_position(state)
    old_ones_space = FIRST_SPACE if cut.marching else pack.spec.rules.end
    position["time"] = [[0, FIRST_SPACE], ["old_ones", old_ones_space]]
    position |= {"revelations": [], "past_revelations": [], "personality_deck": []}
    cards = position["old_one_deck"] + position["old_one_discards"]
    kept = cut.spaces * state.kit.movement_cards if cut.marching else len(cards)
    position |= {"old_one_deck": cards[:kept], "old_one_discards": cards[kept:]}
    if cut.unarmed:
        position["players"][0]["army"] = {}
    short = read_position(position, pack, None)
    flow.run_on(short)
    return short


def is_marching(start: State) -> bool:
    return start.old_ones_space < start.kit.end


def redealt(state: State, seed: int) -> State:
    twin = state.copy()
    sampling.redeal(twin, 0, chance.key_for(str(seed)))
    return twin
