"""Stretches of games from an independent implementation of the rules."""

import gzip
import json

import pytest

from auztralia import Game
from support.scene import FIXTURES, PACK

TRACES = gzip.decompress((FIXTURES / "traces.jsonl.gz").read_bytes()).splitlines()


def comparable(position, keys):
    unordered = ("tracks", "personalities", "trophies")
    players = [p | {key: sorted(p[key]) for key in unordered} for p in position["players"]]
    return {key: position[key] for key in keys} | {"players": players}


@pytest.mark.parametrize("number", range(len(TRACES)))
def test_a_trace_replays(number):
    trace = json.loads(TRACES[number])
    game = Game.from_position(trace["start"], PACK)
    for step in trace["steps"]:
        assert (game.to_move, sorted(game.legal_moves())) == (step["seat"], step["legal"])
        game.play(step["move"])
    assert comparable(game.position(), trace["end"]) == comparable(trace["end"], trace["end"])
    result = game.result()
    scores = result and {key: getattr(result, key) for key in ("scores", "old_ones", "winners")}
    assert scores == trace["result"]
