"""4.5 Recruit, and the solo refresh of 9.1."""

from support.scene import offered, play, player, refusal, scene

CARDS = {"display": "banker clerk decoy miller navvy", "personality_deck": "gunner stoker tracker"}


def cards(game):
    return " ".join(game.position()["display"]), " ".join(game.position()["personality_deck"])


def test_4_5_the_display_slides_right_and_is_refilled_from_the_left():
    game = play(scene(**CARDS), "recruit decoy")
    assert cards(game) == ("gunner banker clerk miller navvy", "stoker tracker")
    after = player(game)
    assert (after["personalities"], after["gold"], after["space"]) == (["decoy"], 4, 2)
    assert refusal(game, "recruit stoker") == "The stoker is not in the display."


def test_4_5_with_no_deck_the_display_shrinks():
    assert cards(play(scene(display="banker clerk"), "recruit clerk")) == ("banker", "")


def test_4_5_a_draw_keeps_one_of_two_and_leaves_the_other_on_top():
    game = play(scene(**CARDS), "recruit draw")
    assert offered(game, "keep") == {"gunner", "stoker"}
    assert refusal(game, "keep tracker") == "The tracker is not one of the two cards drawn."
    play(game, "keep stoker, done")
    assert (player(game)["personalities"], player(game)["gold"]) == (["stoker"], 3)
    assert cards(game) == (CARDS["display"], "gunner tracker")


def test_4_5_the_kept_card_can_be_swapped_in_place():
    game = play(scene(**CARDS), "recruit draw, keep gunner, swap miller")
    assert player(game)["personalities"] == ["miller"]
    assert cards(game) == ("banker clerk decoy gunner navvy", "stoker tracker")


def test_4_5_with_an_empty_display_the_card_is_simply_kept():
    game = play(scene(personality_deck="gunner stoker"), "recruit draw, keep stoker")
    assert player(game)["personalities"] == ["stoker"]
    assert refusal(game, "recruit draw") == "The personality deck has too few cards."


def test_4_5_a_draw_costs_a_gold():
    assert refusal(scene(gold=0, **CARDS), "recruit draw") == "That needs 1 gold, and you have 0."


def test_9_1_a_solo_player_can_refresh_the_display():
    game = play(scene(**CARDS), "recruit refresh, discard clerk, discard navvy, done")
    assert cards(game) == ("stoker gunner banker decoy miller", "tracker")
    play(game, "take gunner")
    assert cards(game) == ("tracker stoker banker decoy miller", "")
    assert (player(game)["personalities"], player(game)["gold"]) == (["gunner"], 3)


def test_9_1_no_more_are_discarded_than_the_deck_can_replace():
    game = play(scene(**CARDS), "recruit refresh, discard banker, discard clerk, discard decoy")
    assert offered(game, "take") == {"tracker", "stoker", "gunner", "miller", "navvy"}


def test_9_1_a_refresh_needs_a_solo_game_a_display_and_a_deck():
    for layout, reason in [
        ({"others": [{}], **CARDS}, "Only a solo game allows that."),
        ({"personality_deck": "gunner"}, "The display is empty."),
        ({"display": "gunner"}, "The personality deck has too few cards."),
    ]:
        assert refusal(scene(**layout), "recruit refresh") == reason
