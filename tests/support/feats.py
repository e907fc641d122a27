"""Bots' solo games in the second edition, which between them earn every feat of one game."""

import json
from functools import cache

from auztralia import Game
from support.scene import FIXTURES

GAMES = json.loads((FIXTURES / "feats.json").read_bytes())


def game_with(feat):
    return replayed(next(at for at, each in enumerate(GAMES) if feat in each["feats"]))


@cache
def replayed(number):
    kept = GAMES[number]
    game = Game(1, kept["seed"], edition=2, board=kept["board"], objective=kept["objective"])
    for move in kept["moves"].split("; "):
        game.play(move)
    return game
