"""4.9 Attack. Column E runs north from the port at E8."""

import pytest

from support.scene import face_down, offered, play, player, refusal, scene

ARMY = {"infantry": 2, "car": 1, "train": 1, "artillery": 1, "airship": 1}


@pytest.mark.parametrize(
    ("at", "units"),
    [
        ("E7", "infantry car artillery airship"),
        ("E6", "car airship"),
        ("E5", "airship"),
        ("E4", "airship"),
    ],
)
def test_4_9_each_unit_has_its_range(at, units):
    game = play(scene(army=ARMY, old_ones={at: "temple"}), f"attack {at}")
    assert offered(game, "send") == set(units.split())
    assert refusal(game, "send train") == f"Your train can't reach {at}."


def test_4_9_what_cannot_be_attacked():
    game = scene(army=ARMY, old_ones={"E3": "temple"})
    assert refusal(game, "attack E3") == "None of your units reaches E3."
    assert refusal(game, "attack E7") == "There is no Old One at E7."
    assert refusal(scene(old_ones={"E7": "temple"}), "attack E7") == "You have no units."


def test_4_9_a_train_reaches_only_the_end_of_its_line():
    game = scene(army={"train": 1}, track="E8 E7 E6 E5", old_ones={"E6": "temple", "E5": "temple"})
    assert offered(game, "attack") == {"E6"}


def test_4_9_a_ground_unit_never_steps_out_of_a_held_hex():
    game = scene(army={"car": 1}, old_ones={"E7": "temple", "E6": "temple", "D6": "temple"})
    assert offered(game, "attack") == {"E7", "D6"}  # D6 by way of D7


def test_4_9_an_airship_follows_the_line_over_old_ones():
    held = {"E7": "temple", "E2": "temple", "E1": "temple"}
    game = scene(army={"airship": 1}, track="E8 E7 E6", old_ones=held)
    assert offered(game, "attack") == {"E7", "E2"}


def test_4_9_units_are_sent_one_by_one_and_go_is_never_automatic():
    game = play(scene(army={"car": 1}, old_ones={"E7": "temple"}), "attack E7")
    assert refusal(game, "go") == "Send at least one unit first."
    assert play(game, "send car").legal_moves() == ["go"]
    assert refusal(game, "send car") == "You have no car left to send."
    assert player(game)["space"] == 1


@pytest.mark.parametrize(
    ("force", "time"),
    [("infantry infantry", 1), ("infantry car artillery", 3), ("train airship", 1)],
)
def test_4_9_time_is_paid_for_each_kind_and_is_at_least_one(force, time):
    game = play(scene(army=ARMY, track="E8 E7", old_ones={"E7": "temple"}), "attack E7")
    play(game, ",".join(f"send {unit}" for unit in force.split()) + ", go")
    assert player(game)["space"] == 1 + time


def test_4_9_the_tile_is_turned_up_when_the_force_goes():
    game = play(scene(army=ARMY, old_ones={"E7": face_down("mi-go")}), "attack E7, send car")
    assert game.view(0)["old_ones"][0]["kind"] is None
    assert play(game, "go").view(0)["old_ones"][0]["kind"] == "mi-go"
