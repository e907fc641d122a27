"""The compiled engine against the pure one. `./check compiled` runs these."""

import json
import os
import pickle
import sys
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from pathlib import Path

import pytest

from auztralia import Game, make_bot
from auztralia.bots import BOT_NAMES
from auztralia.rules import COMPILED
from scripts import compiler
from scripts.project import run

pytestmark = pytest.mark.skipif(not COMPILED, reason="needs the compiled engine")

TRANSCRIPT = Path(__file__).with_name("transcript.py")


@pytest.mark.slow
@pytest.mark.parametrize("player", ["dice", *BOT_NAMES])
def test_both_engines_play_the_same_games(player):
    command = [sys.executable, TRANSCRIPT, player]
    compiled = json.loads(run(command, env=os.environ | {"PYTHONHASHSEED": "1"}))
    source = {"PYTHONPATH": str(compiler.PACKAGE.parent), "PYTHONHASHSEED": "2"}
    pure = json.loads(run(command, env=os.environ | source))
    assert (compiled["compiled"], pure["compiled"]) == (True, False)
    assert pure["games"]
    for ours, theirs in zip(compiled["games"], pure["games"], strict=True):
        assert ours["record"] == theirs["record"]
        assert ours == theirs


@pytest.mark.parametrize("part", compiler.COMPILED)
def test_every_module_is_compiled(part):
    for file in (compiler.PACKAGE / part).rglob("[!_]*.py"):
        name = ".".join(file.relative_to(compiler.PACKAGE.parent).with_suffix("").parts)
        assert isinstance(import_module(name).__spec__.loader, ExtensionFileLoader), name


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_compiled_bot_and_its_game_can_be_sent_to_another_process(name):
    game, bot = Game(1, seed=3), make_bot(name, seed=4)
    sent_game, sent_bot = pickle.loads(pickle.dumps((game, bot)))
    assert sent_bot.choose(sent_game) == bot.choose(game)
