"""A scenario's start: how it is laid over a deal, and written from a game."""

import pytest

from auztralia import Game, InputError, make_bot
from auztralia.engine.scenario_start import start_faults, write_start
from auztralia.game import match_of
from support.scenarios import scenario

HIDDEN = ("old_one_deck", "revelations", "personality_deck", "piles")


def moments(seed):
    game, bot = Game(1, seed, edition=3), make_bot("easy", seed)
    while not game.over:
        if game.view(0)["prompt"]["step"] in ("port", "turn"):
            yield game
        game.play(bot.choose(game.sample(0, len(match_of(game).moves()))))


def public(game):
    view = game.view(None)
    tiles = [
        {key: value for key, value in tile.items() if key != "id"} for tile in view["old_ones"]
    ]
    return {key: value for key, value in view.items() if key != "scenario"} | {"old_ones": tiles}


def test_a_written_start_is_the_same_table_and_holds_no_secret():
    for number, game in enumerate(moments(3)):
        if number % 6 == 0:
            start = write_start(match_of(game).state)
            assert start == write_start(match_of(game.sample(None, number)).state)
            again = Game(seed=number, pack=scenario(start=start))
            assert public(again) == public(game)
            assert write_start(match_of(again).state) == start


def test_the_seed_decides_all_that_is_hidden():
    pack = scenario(start=write_start(match_of(Game(1, 1, edition=3)).state))
    first, same, other = (Game(seed=seed, pack=pack).position() for seed in (1, 1, 2))
    assert first == same
    assert all(first[key] != other[key] for key in (*HIDDEN, "old_ones"))


def test_what_is_left_out_is_dealt_around_what_is_given():
    line = {"port": "E8", "tracks": ["E7-E8", "E6-E7"], "farms": {"E6": {"kind": "sheep"}}}
    pack = scenario(start={"players": [line | {"coal": 0, "personalities": ["banker"]}]})
    for seed in range(12):
        position = Game(seed=seed, pack=pack).position()
        assert [position["players"][0][good] for good in ("gold", "coal")] == [4, 0]
        assert position["old_ones"]
        assert len(position["display"]) == 5
        assert not {"E6", "E7"} & {tile["hex"] for tile in position["old_ones"]}
        assert "E6" not in position["resources"]
        assert "banker" not in position["display"] + position["personality_deck"]


def test_a_late_start_has_the_late_revelations():
    pack = scenario(start={"time": [[0, 42], ["old_ones", 42]]})
    assert [card[:2] for card in Game(seed=1, pack=pack).position()["revelations"]] == ["r3"] * 5


def test_a_face_up_tile_comes_out_of_its_pile():
    pack = scenario(start={"old_ones": [{"hex": "A1", "kind": "cthulhu", "level": 3}]})
    assert "cthulhu" not in Game(seed=1, pack=pack).position()["piles"]["3"]


@pytest.mark.parametrize(
    ("start", "key", "cause"),
    [
        ({"players": [{"port": "Z9"}]}, ["players", 0, "port"], "no hex 'Z9'"),
        ({"players": [{}, {}]}, ["players"], "seats for 1"),
        ({"players": [{"army": {"tank": 1}}]}, ["players", 0, "army"], "tank"),
        ({"time": [[0, 3]]}, ["time"], "each seat"),
        ({"dismissed": ["nobody"]}, ["dismissed"], "nobody"),
        ({"old_one_discards": ["c99"]}, ["old_one_discards"], "c99"),
        ({"old_ones": [{"hex": "A1"}], "unseen": {"1": {}}}, ["old_ones"], "too few unseen"),
    ],
)
def test_a_fault_in_the_start_is_named(start, key, cause):
    pack = scenario(start=start)
    (fault,) = start_faults(pack)
    assert fault["key"] == ["scenario", "start", *key]
    with pytest.raises(InputError, match=cause):
        Game(pack=pack)
