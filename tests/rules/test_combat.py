"""5. Combat."""

from itertools import product

import pytest

from auztralia import Game
from support.battles import battle, combat, damage
from support.scene import (
    PACK,
    PACK_DATA,
    face_down,
    offered,
    play,
    player,
    refusal,
    scene,
    tile,
    tiles,
)


def test_5_1_a_kangaroo_hops_off_and_scores_for_no_one():
    game = battle("car", face_down("kangaroo"))
    assert (combat(game), tiles(game), player(game)["trophies"]) == (None, [], [])
    assert player(game)["space"] == 2


def test_5_2_each_kind_that_hits_does_one_damage_however_many_units():
    card = {"shoggoth": {"hit_by": ["infantry", "car", "artillery"]}}
    assert damage(play(battle("infantry infantry car train", "shoggoth", card), "fight")) == [2]


def test_5_2_every_old_one_in_the_hex_reads_its_own_row():
    card = {"zombies": {"hit_by": ["train"], "ground": 1}, "mi-go": {"sanity": 2}}
    game = play(battle("train", ["zombies", "zombies", "mi-go", "temple"], card), "fight")
    assert damage(game) == [1, 1, 0, 0]
    assert (combat(game)["wounds"], combat(game)["sanity"]) == ({"train": 2}, 1)
    assert game.position()["old_one_discards"] == ["x1"]


def test_5_2_both_sides_strike_at_once():
    card = {"loyalists": {"hit_by": ["car"], "ground": 2}}
    after = player(play(battle("car", tile("loyalists", damage={0: 1}), card), "fight"))
    assert (after["army"], after["trophies"]) == ({}, ["loyalists"])


def test_5_2_the_discards_are_shuffled_only_when_a_card_is_needed():
    names = list(PACK_DATA["old_one_cards"])
    position = battle("train train", "cthulhu").position()
    position |= {"old_one_deck": names[:1], "old_one_discards": names[1:]}
    game = play(Game.from_position(position, PACK), "fight")
    assert game.view(0)["old_one_deck"] == 0
    after = play(game, "fight").position()
    assert (len(after["old_one_deck"]), len(after["old_one_discards"])) == (39, 1)
    assert after["old_one_discards"] + after["old_one_deck"] != names[1:] + names[:1]


@pytest.mark.parametrize(("variants", "hits"), [("", 4), ("frail-horrors", 3)])
def test_5_3_an_old_one_dies_past_its_shield(variants, hits):
    game = battle("car", "mi-go", *[{"mi-go": {"hit_by": ["car"]}}] * 4, variants=variants)
    for _ in range(hits):
        game.play("fight")
    assert (tiles(game), player(game)["trophies"]) == ([], ["mi-go"])


@pytest.mark.parametrize(
    ("kind", "before", "tokens"),
    [
        ("shoggoth", {1: 5}, [3, 3, 0, 0]),  # 6 VP halves evenly
        ("mi-go", {1: 3}, [1, 2, 0, 0]),  # the odd point goes to who did most
        ("mi-go", {1: 2}, [1, 1, 0, 0]),  # two did most, so it is lost
        ("mi-go", {0: 1, 1: 2}, [2, 1, 0, 0]),  # damage past the lethal point counts
        ("shoggoth", {1: 2, 2: 1, 3: 3}, [1, 1, 1, 3]),
        ("shoggoth", {0: 1, 1: 3, 2: 1, 3: 1}, [2, 2, 1, 1]),
    ],
)
def test_5_3_a_shared_kill_is_paid_in_tokens(kind, before, tokens):
    two_hits = {kind: {"hit_by": ["car", "train"]}}
    game = play(battle("car train", tile(kind, damage=before), two_hits, others=[{}] * 3), "fight")
    assert [player(game, seat)["vp_tokens"] for seat in range(4)] == tokens
    assert (tiles(game), player(game)["trophies"]) == ([], [])


def test_5_4_only_the_top_unit_of_a_stack_is_hurt():
    game = play(battle("infantry infantry", "temple", {"temple": {"ground": 3}}), "fight")
    assert (combat(game)["force"], combat(game)["wounds"]) == ({"infantry": 1}, {"infantry": 1})


@pytest.mark.parametrize(("unit", "wounds"), [("airship", 1), ("train", 2)])
def test_5_4_damage_with_no_unit_to_take_it_is_ignored(unit, wounds):
    game = play(battle(unit, "temple", {"temple": {"air": 1, "ground": 2}}), "fight")
    assert combat(game)["wounds"] == {unit: wounds}


def test_5_4_you_assign_ground_damage_while_two_kinds_remain():
    game = play(battle("car train airship", "temple", {"temple": {"ground": 4}}), "fight")
    assert game.legal_moves() == ["hit car", "hit train"]
    assert refusal(game, "hit airship") == "Ground damage can't go to airship."
    assert refusal(game, "hit infantry") == "Your force has no infantry."
    play(game, "hit car, hit car")
    assert (combat(game)["step"], combat(game)["wounds"]) == ("fight", {"train": 2})


def test_5_4_damage_is_assigned_even_after_the_kill():
    card = {"loyalists": {"hit_by": ["car", "train"], "ground": 1}}
    game = play(battle("car train", "loyalists", card), "fight")
    assert (tiles(game), offered(game, "hit")) == ([], {"car", "train"})


def test_5_4_air_damage_goes_to_flying_kinds_in_the_pack_s_order():
    flying_cars = {"units": {"car": {"flies": True}}}
    game = battle("airship car", "temple", {"temple": {"air": 3}}, pack=flying_cars)
    assert combat(play(game, "fight"))["wounds"] == {"airship": 1}


def test_5_5_below_zero_sanity_the_damaged_units_are_lost():
    draws = [{"temple": {"sanity": 3, "air": 1}}, {"temple": {"sanity": 1, "ground": 1}}]
    game = play(battle("infantry infantry car airship", "temple", *draws), "fight")
    assert combat(game)["sanity"] == 0
    play(game, "fight, hit infantry")
    assert (combat(game), player(game)["army"]) == (None, {"infantry": 1, "car": 1})


def test_5_5_a_combat_ends_with_the_last_unit():
    game = play(battle("car", "temple", {"temple": {"ground": 5}}), "fight")
    assert (combat(game), player(game)["army"], tiles(game)) == (None, {}, ["temple E7"])


def test_5_6_only_a_surprise_lets_you_leave_before_the_first_card():
    assert offered(battle("car", face_down("cthulhu")), "withdraw") == {"all"}
    game = battle("car", "cthulhu", {})
    assert refusal(game, "withdraw all") == "A card must be drawn before you can withdraw."
    assert refusal(play(game, "fight"), "withdraw ground") == (
        "Only a force with both flying and ground units can withdraw in part."
    )
    assert combat(play(game, "withdraw all")) is None


@pytest.mark.parametrize(("part", "stays"), [("airships", "car"), ("ground", "airship")])
def test_5_6_withdrawn_units_are_safe_and_the_rest_face_another_card(part, stays):
    draws = [{"temple": {"air": 1, "ground": 1}}, {"temple": {"sanity": 4}}]
    game = play(battle("car airship", "temple", *draws), f"fight, withdraw {part}")
    assert (combat(game)["force"], game.legal_moves()) == ({stays: 1}, ["fight"])
    assert set(player(play(game, "fight"))["army"]) == {"car", "airship"} - {stays}


def test_5_7_units_heal_and_so_do_zombies_but_not_while_the_fight_goes_on():
    card = {"zombies": {"hit_by": ["car"], "ground": 1}, "temple": {"hit_by": ["car"]}}
    game = play(battle("car airship", ["zombies", "temple"], card, {}), "fight, withdraw airships")
    assert damage(game) == [1, 1]
    assert damage(play(game, "fight, withdraw all")) == [0, 1]
    assert combat(play(game, "attack E7, send car, go"))["wounds"] == {}


def test_5_8_a_port_is_defended_by_the_whole_army_for_free_and_to_the_end():
    army = {"train": 1, "airship": 2}
    game = play(scene(army=army, old_ones={"E8": "temple"}, draws=[{}]), "fight")
    assert (combat(game)["force"], player(game)["space"], player(game)["cubes"]) == (army, 1, {})
    assert refusal(game, "withdraw all") == "There is no withdrawal from the defence of a port."


@pytest.mark.parametrize(
    ("row", "fallen"),
    [({"ground": 2}, 0), ({"sanity": 4}, 0), ({"ground": 2, "hit_by": ["car"]}, None)],
)
def test_5_8_a_port_falls_if_an_old_one_is_left(row, fallen):
    foe = tile("loyalists", damage={0: 1})
    game = play(scene(army={"car": 1}, old_ones={"E8": foe}, draws=[{"loyalists": row}]), "fight")
    assert (game.position()["fallen"], game.over) == (fallen, fallen is not None)


def test_5_8_ports_are_defended_in_the_order_of_the_time_track():
    game = scene(
        space=9,
        others=[{"port": "K4", "space": 5, "army": {"car": 1, "train": 1}}],
        old_ones={"E8": "loyalists", "K4": "loyalists"},
        draws=[{"loyalists": {"hit_by": ["car", "train"]}}],
    )
    assert (game.to_move, combat(game)["hex"]) == (1, "K4")
    assert play(game, "fight").position()["fallen"] == 0  # with no army, at once


@pytest.mark.parametrize(("unit", "kind"), list(product(PACK_DATA["units"], PACK_DATA["old_ones"])))
def test_every_unit_against_every_old_one_comes_to_an_end(unit, kind):
    game = battle(unit, face_down(kind))
    for _ in range(200):
        if combat(game):
            game.play("fight")
    assert combat(game) is None
