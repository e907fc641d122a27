"""3. Time."""

from auztralia import Game
from support.scene import PACK, play, refusal, scene


def discs(game):
    return [tuple(disc) for disc in game.position()["time"]]


def test_3_1_the_disc_furthest_back_acts_again_and_again():
    game = scene(space=1, others=[{"space": 3}])
    assert [play(game, "retrieve").to_move for _ in range(3)] == [0, 0, 1]


def test_3_1_the_old_ones_wait_until_every_player_is_past():
    game = play(scene(space=21), "retrieve")
    assert discs(game) == [(0, 22), ("old_ones", 22)]
    assert discs(play(game, "retrieve")) == [(0, 23), ("old_ones", 23)]


def test_3_1_a_stack_keeps_its_order_through_a_free_card_undo_and_reloading():
    others = [{"space": 21, "cards": "banker"}, {"space": 21}]
    game = play(scene(space=22, others=others), "use banker")
    assert discs(game) == [(1, 21), (2, 21), (0, 22), ("old_ones", 22)]
    game = play(scene(space=22, others=others[::-1]), "retrieve, retrieve")
    stack = [(2, 22), (1, 22), (0, 22), ("old_ones", 22)]
    assert discs(game) == stack
    assert discs(play(game, "use banker")) == stack
    play(game, "retrieve").undo()
    assert discs(game) == stack
    assert discs(Game.from_position(game.position(), PACK)) == stack
    assert discs(Game.from_record(game.record())) == stack


def test_3_2_an_action_is_played_to_its_end_even_past_the_last_space():
    game = play(scene(space=52, old_ones_space=52), "rail hills, track E7-E8")
    assert game.to_move == 0
    assert refusal(game, "retrieve") == "That can't be done now: the player must lay a track."
    play(game, "done")
    assert game.over
    assert discs(game) == [("old_ones", 53), (0, 55)]
    assert refusal(game, "retrieve") == "The game is over."


def test_3_2_a_port_attacked_on_the_last_turn_is_still_defended():
    draws = [{"moves": ["loyalists"]}, {}, {"loyalists": {"hit_by": ["car", "train"]}}]
    army = {"car": 1, "train": 1}
    game = scene(space=53, old_ones_space=52, old_ones={"E7": "loyalists"}, army=army, draws=draws)
    assert game.legal_moves() == ["fight"]
    assert play(game, "fight").result().winners == [0]


def test_3_2_a_fallen_port_ends_the_game_at_once():
    game = scene(space=23, old_ones={"E7": "loyalists"}, draws=[{"moves": ["loyalists"]}])
    assert game.over
    assert discs(game) == [(0, 23), ("old_ones", 23)]
