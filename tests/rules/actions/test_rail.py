"""4.3 Rail."""

import pytest

from support.scene import goods, offered, play, player, refusal, scene


@pytest.mark.parametrize(("action", "time"), [("rail", 2), ("rail hills", 3)])
def test_4_3_a_coal_and_an_iron_lay_two_tracks(action, time):
    game = play(scene(space=1), action)
    assert (goods(game), player(game)["space"]) == ((4, 1, 1), 1 + time)
    play(game, "track E7-E8, track E6-E7")
    assert player(game)["tracks"] == ["E7-E8", "E6-E7"]
    assert "retrieve" in game.legal_moves()


def test_4_3_you_may_stop_at_one():
    assert player(play(scene(), "rail, track E7-E8, done"))["tracks"] == ["E7-E8"]


def test_4_3_rail_needs_both_resources():
    assert refusal(scene(coal=0), "rail") == "That needs 1 coal, and you have 0."
    assert refusal(scene(iron=0), "rail hills") == "That needs 1 iron, and you have 0."


def test_4_3_plain_rail_neither_enters_nor_leaves_hills():
    game = play(scene(track="E8 F7"), "rail")
    assert refusal(game, "track F7-F8") == "F7 is hills, which plain rail can't cross."
    assert "F7-F8" in offered(play(scene(track="E8 F7"), "rail hills"), "track")


def test_4_3_where_a_track_may_not_go():
    rival = {"port": "D8", "track": "D8 E8"}
    game = play(scene(others=[rival], old_ones={"E7": "temple"}), "rail")
    assert refusal(game, "track D8-E8") == "There is already a track on D8-E8."
    assert refusal(game, "track E7-E8") == "An Old One holds E7."
    assert refusal(game, "track C7-D7") == "C7-D7 touches neither your port nor your track."


def test_4_3_a_line_that_is_cut_off_can_still_grow():
    game = play(scene(track="E8 E7 E6", old_ones={"E7": "temple"}), "rail")
    assert "E5-E6" in offered(game, "track")
    assert refusal(game, "track D6-E7") == "An Old One holds E7."


def test_4_3_rivals_do_not_block_but_a_new_port_is_not_walled_in():
    game = play(scene(others=[{"port": "D8"}]), "rail")
    assert refusal(game, "track D8-E8") == "D8 is the port of a player who has no track yet."
    rival = {"port": "D8", "track": "D8 D7", "farms": {"D7": "corn"}}
    assert {"D8-E8", "D7-E8"} <= offered(play(scene(others=[rival]), "rail"), "track")


def test_4_3_the_last_track_ends_the_action():
    game = play(scene(pack={"rules": {"tracks": 2}}, track="E8 E7"), "rail, track E6-E7")
    assert refusal(game, "rail") == "You have laid all your tracks."


def test_4_3_a_port_ringed_by_hills_needs_the_slower_action():
    game = scene(port="K1", old_ones={"K2": "temple"})
    assert refusal(game, "rail") == "There is nowhere to lay such a track."
    assert offered(play(game, "rail hills"), "track") == {"J1-K1"}
