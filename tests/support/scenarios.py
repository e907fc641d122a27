"""Scenarios for tests, and playing one with a bot."""

from auztralia import Game, make_bot
from auztralia.content.pack import pack_from_data
from auztralia.game import match_of

ONE_FARM = [{"count": "farm", "at_least": 1}]


def scenario_data(rules=None, **keys):
    scenario = {"board": "eastern", "goal": ONE_FARM} | keys
    return {"extends": "base-3", "name": "Trial", "rules": rules or {}, "scenario": scenario}


def scenario(rules=None, **keys):
    return pack_from_data(scenario_data(rules, **keys), "trial")


def played_by(bot, pack, seed):
    game, player = Game(seed=seed, pack=pack), make_bot(bot, seed)
    while not game.over:
        game.play(player.choose(game.sample(game.to_move, f"{seed} {len(match_of(game).moves())}")))
    return game
