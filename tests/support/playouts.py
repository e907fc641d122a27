"""Seeded games that between them meet every kind of prompt, for property tests."""

import random
from functools import cache

from auztralia import Game
from support.scene import PACK, PACK_DATA

PROMPTS = (
    *("port", "turn", "track", "keep", "swap", "discard", "take", "trade", "give", "farm"),
    *("muster", "fight", "hit", "scout", "restore"),
)
VARIANTS = list(PACK_DATA["variants"])
OBJECTIVES = list(PACK_DATA["objectives"])
GAMES = 24

_LIKED = {"use": 3, "attack": 6, "send": 5, "fight": 5, "farm": 5, "rail": 3, "retrieve": 0.3}


def new_game(number):
    """Games 0 to 23 have every board, player count, variant and objective.

    The second half begin from a position, with cards and troops, to reach the rarer prompts.
    """
    players, board = number % 4 + 1, ("eastern", "western")[number // 4 % 2]
    variants = {VARIANTS[number % len(VARIANTS)], *(["coop"] if number % 3 == 1 else [])}
    objective = OBJECTIVES[number // 4 % len(OBJECTIVES)] if players == 1 else None
    game = Game(players, number, board, sorted(variants), objective, PACK)
    if number < GAMES // 2:
        return game
    position = game.position()
    for player in position["players"]:
        player["personalities"] = [position["personality_deck"].pop() for _ in range(6)]
        player |= {"gold": 12, "army": {"infantry": 2, "car": 1, "train": 1}}
    for pile in (position["display"], position["personality_deck"]):
        for card in {"explorer", "herbalist"} & set(pile):
            pile.remove(card)
            position["players"][0]["personalities"].append(card)
    position["players"][0]["personalities"].sort()
    position["players"][0]["farms"] = {"J1": {"kind": "cattle", "blighted": True}}
    return Game.from_position(position, PACK)


def choose(game, luck):
    """A random move, by verb first, so that verbs with few moves are not crowded out."""
    moves = game.legal_moves()
    verbs = sorted({move.split()[0] for move in moves})
    (verb,) = luck.choices(verbs, [_LIKED.get(verb, 1) for verb in verbs])
    return luck.choice([move for move in moves if move.split()[0] == verb])


def play_on(game, seed=0, moves=5000):
    """Plays up to so many moves, the same for the same seed, and returns the game."""
    luck = random.Random(seed)
    for _ in range(moves):
        if game.over:
            break
        game.play(choose(game, luck))
    return game


def step_of(game):
    return "over" if game.over else game.view(None)["prompt"]["step"]


def moments(step, count=6):
    """Games that wait at a kind of prompt, or are "over", spread over many games."""
    found = _all_moments().get(step, [])
    assert found, f"no game met the prompt {step}"
    return [game.copy() for game in random.Random(step).sample(found, min(count, len(found)))]


@cache
def _all_moments():
    found = {}
    for number in range(GAMES):
        game, luck = new_game(number), random.Random(number)
        while not game.over:
            moves = game.legal_moves()
            assert len(set(moves)) == len(moves) > 0
            found.setdefault(step_of(game), []).append(game.copy())
            game.play(choose(game, luck))
        found.setdefault("over", []).append(game)
    return found
