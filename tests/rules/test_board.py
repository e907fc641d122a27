"""1. The board."""

import pytest

from support.scene import face_down, offered, play, refusal, scene


@pytest.mark.parametrize(
    ("centre", "around"), [("C3", "C2 D2 D3 C4 B3 B2"), ("D3", "D2 E3 E4 D4 C4 C3")]
)
def test_1_1_every_other_column_sits_half_a_hex_lower(centre, around):
    game = play(scene(port=centre), "rail hills")
    assert offered(game, "track") == {"-".join(sorted([centre, at])) for at in around.split()}


def test_1_1_the_sea_is_no_hex():
    game = play(scene(port="A6"), "rail hills")
    assert offered(game, "track") == {"A5-A6", "A6-B5", "A6-B6"}
    assert refusal(game, "track A6-A7") == "'track A6-A7' is not a move of this game."


def test_1_1_distance_goes_round_the_sea():
    # J6 is sea, so the way from I6 to K6 is I6 J5 K6; from G7 it is four steps, not three.
    layout = {"board": "western", "army": {"car": 1}, "old_ones": {"K6": "temple"}}
    assert offered(scene(port="I6", **layout), "attack") == {"K6"}
    assert offered(scene(port="H6", **layout), "attack") == set()


@pytest.mark.parametrize("old_one", ["temple", face_down("kangaroo")])
def test_1_2_a_tile_holds_its_hex_face_up_or_down(old_one):
    game = scene(track="E8 E7", gold_at="E7", old_ones={"E7": old_one})
    assert refusal(game, "mine E7 gold") == "An Old One holds E7."


def test_1_3_an_old_one_on_the_line_cuts_off_the_mine():
    game = scene(port="E8", track="E8 E7 F6 F5", gold_at="F5", old_ones={"F6": "zombies"})
    assert refusal(game, "mine F5 gold") == "Zombies at F6 cut your line to F5."


def test_1_3_a_face_down_tile_cuts_the_line_without_being_named():
    game = scene(track="E8 E7 F6 F5", gold_at="F5", old_ones={"F6": face_down("zombies")})
    assert refusal(game, "mine F5 gold") == "A face-down Old One at F6 cut your line to F5."


def test_1_3_a_loop_leads_round_the_old_one():
    game = scene(track="E8 E7 F6 F5, E7 E6 F5", gold_at="F5", old_ones={"F6": "zombies"})
    assert offered(game, "mine") == {"F5 gold"}


def test_1_3_a_rival_s_track_is_not_your_network():
    game = scene(track="E8 E7", gold_at="F6", others=[{"port": "F8", "track": "F8 F7 E7 F6"}])
    assert refusal(game, "mine F6 gold") == "Your track doesn't reach F6."
