"""8. Personalities. Each of the 36 has an example."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from support.battles import battle, combat, damage
from support.scene import (
    PACK_DATA,
    face_down,
    goods,
    offered,
    play,
    player,
    refusal,
    scene,
    tile,
    tiles,
)


def test_every_personality_has_an_example():
    examples = Path(__file__).read_text(encoding="utf-8")
    assert set(PACK_DATA["personalities"]) <= set(re.findall(r"[a-z-]+", examples))


# Always on


@pytest.mark.parametrize(
    ("card", "moves", "time"),
    [
        ("track-foreman", "rail", 1),
        ("track-foreman", "rail hills", 2),
        ("agronomist", "farm, corn D7, done", 1),
        ("agronomist", "farm, corn D7, sheep E7, cattle F7", 2),
        ("tactician", "attack E6, send car, go", 1),
        ("tactician", "attack E6, send car, send infantry, send artillery, go", 2),
    ],
)
def test_an_action_takes_one_time_less_but_at_least_one(card, moves, time):
    army = {"car": 1, "infantry": 1, "artillery": 1}
    game = scene(cards=card, track="D7 E8 E7 F7", army=army, old_ones={"E6": "temple"})
    assert player(play(game, moves))["space"] == 1 + time


def test_the_steelmaster_and_the_stoker_each_spare_a_resource():
    assert goods(play(scene(cards="steelmaster", iron=0), "rail")) == (4, 1, 0)
    assert goods(play(scene(cards="stoker", coal=0), "rail hills")) == (4, 0, 1)
    assert goods(play(scene(cards="stoker steelmaster"), "rail")) == (4, 2, 2)


def test_the_prospector_finds_more_of_all_but_phosphate_and_tokens():
    game = scene(cards="prospector", iron_at="E8", phosphate_at="E8", vp_at={"E8": 3})
    after = player(play(game, "mine E8 iron, mine E8 phosphate, mine E8 vp"))
    assert (after["iron"], after["phosphate"], after["vp_tokens"]) == (6, 1, 3)


def test_the_merchant_trades_four_times():
    game = play(scene(cards="merchant"), "trade" + ", import coal" * 4)
    assert (goods(game), offered(game, "import")) == ((4, 6, 2), set())


@pytest.mark.parametrize(
    ("purchase", "price"), [("airship", 3), ("infantry 2", 1), ("infantry", 1)]
)
def test_the_quartermaster_saves_a_gold_a_purchase(purchase, price):
    assert goods(play(scene(cards="quartermaster", gold=price), f"buy {purchase}"))[0] == 0


@pytest.mark.parametrize(("cubes", "gold"), [(0, 4), (1, 4), (3, 2)])
def test_the_clerk_lowers_each_surcharge(cubes, gold):
    assert goods(play(scene(cards="clerk", cubes={"trade": cubes}), "trade"))[0] == gold


@pytest.mark.parametrize(
    ("card", "unit", "capacity"),
    [("drill-sergeant", "infantry", 3), ("mechanic", "car", 3), ("boilermaker", "train", 4)],
)
def test_a_tougher_unit_takes_one_more_damage(card, unit, capacity):
    draws = [{"temple": {"ground": capacity - 1}}, {"temple": {"ground": 1}}]
    game = battle(unit, "temple", *draws, cards=card)
    assert player(play(game, "fight"))["army"] == {unit: 1}
    assert player(play(game, "fight"))["army"] == {}


@pytest.mark.parametrize(("unit", "at"), [("train", "E7"), ("car", "E5"), ("airship", "E3")])
def test_the_tracker_adds_one_to_every_range(unit, at):
    layout = {"army": {unit: 1}, "old_ones": {at: "temple"}}
    assert offered(scene(**layout), "attack") == set()
    assert offered(scene(cards="tracker", **layout), "attack") == {at}


def test_the_alienist_starts_a_combat_with_four_sanity():
    assert combat(battle("car", "temple", cards="alienist"))["sanity"] == 4


@pytest.mark.parametrize(
    ("raider", "blighted", "left", "trophies"),
    [("loyalists", False, [], ["loyalists"]), ("mi-go", True, [2], []), ("zombies", True, [0], [])],
)
def test_the_homesteader_shoots_at_raiders(raider, blighted, left, trophies):
    game = scene(
        cards="homesteader",
        space=23,
        farms={"E3": "sheep"},
        old_ones={"E2": raider},
        draws=[{"moves": [raider]}, {}],
    )
    after = player(game)
    assert after["farms"]["E3"]["blighted"] == blighted
    assert (damage(game), after["trophies"]) == (left, trophies)


def test_always_on_cards_give_the_same_in_either_order():
    names = list(PACK_DATA["personalities"])
    always_on = names[: names.index("homesteader") + 1]
    moves = "rail, track E7-E8, done, mine E7 gold, farm, sheep E7, buy car, trade, import coal"
    moves += ", done, attack E6, send car, go"

    def after(*cards):
        layout = {"gold_at": "E7", "cubes": {"buy": 2}, "old_ones": {"E6": "temple"}}
        game = play(scene(cards=" ".join(cards), **layout), moves)
        return player(game) | {"personalities": None}, combat(game), game.legal_moves()

    for first, second in combinations(always_on, 2):
        assert after(first, second) == after(second, first), (first, second)


def test_like_effects_add_up():
    twin = {"personalities": {"priest": {"effect": "more_sanity", "amount": 2}}}
    assert combat(battle("car", "temple", cards="alienist priest", pack=twin))["sanity"] == 6


# Once a combat


@pytest.mark.parametrize(
    ("card", "unit", "amount"),
    [
        ("sharpshooter", "infantry", 1),
        ("outrider", "car", 1),
        ("engine-driver", "train", 2),
        ("gunner", "artillery", 1),
        ("bombardier", "airship", 1),
    ],
)
def test_a_strike_hurts_an_old_one_once_in_each_combat(card, unit, amount):
    game = play(battle(unit, "shoggoth", {}, cards=card), f"use {card} shoggoth")
    assert (damage(game), offered(game, "use")) == ([amount], set())
    play(game, f"fight, withdraw all, attack E7, send {unit}, go, use {card} shoggoth")
    assert damage(game) == [2 * amount]


def test_a_strike_finds_the_most_damaged_of_its_kind_and_the_first_of_equals():
    foes = [tile("temple", damage={0: 3}), *(tile("mi-go", damage={0: n}) for n in (1, 2, 2))]
    game = play(battle("car", foes, cards="outrider"), "use outrider mi-go")
    assert damage(game) == [3, 1, 3, 2]


def test_a_strike_can_win_a_combat_without_a_card():
    game = play(battle("train", "loyalists", cards="engine-driver"), "use engine-driver loyalists")
    assert (combat(game), player(game)["trophies"]) == (None, ["loyalists"])


def test_the_field_surgeon_removes_one_damage():
    game = battle("train", "temple", {"temple": {"ground": 2}}, cards="field-surgeon")
    assert offered(game, "use") == set()
    assert combat(play(game, "fight, use field-surgeon train"))["wounds"] == {"train": 1}


def test_the_decoy_draws_the_harm_of_one_card():
    card = {"temple": {"hit_by": ["car"], "ground": 1, "air": 1, "sanity": 1}}
    game = play(battle("car airship", "temple", card, card, cards="decoy"), "use decoy, fight")
    assert (damage(game), combat(game)["wounds"], combat(game)["sanity"]) == ([1], {}, 3)
    assert refusal(game, "use decoy") == "The decoy has already been used in this combat."
    assert combat(play(game, "fight"))["wounds"] == {"car": 1, "airship": 1}


def test_why_a_card_cannot_be_used():
    hand = "banker clerk gunner outrider"
    assert refusal(scene(cards=hand), "use gunner temple") == (
        "The gunner is used in combat, before a card is drawn."
    )
    game = battle("car", "temple", cards=hand)
    for move, reason in {
        "use decoy": "You don't have the decoy.",
        "use clerk": "The clerk works without being used.",
        "use banker": "The banker is used on your turn, before your action.",
        "use gunner temple": "Your force has no artillery.",
        "use outrider": "The outrider must be told which unit or Old One.",
        "use outrider zombies": "The outrider can do nothing there now.",
    }.items():
        assert refusal(game, move) == reason


# Once, before your action


@pytest.mark.parametrize(("card", "after"), [("banker", (8, 2, 2)), ("supplier", (4, 4, 4))])
def test_a_gift_is_free_and_its_card_leaves_the_game(card, after):
    game = play(scene(cards=card, cubes={"mine": 20}), f"use {card}")
    assert goods(game) == after
    assert (player(game)["personalities"], player(game)["space"]) == ([], 1)


def test_the_arms_dealer_gives_any_unit_that_the_supply_has():
    game = scene(cards="arms-dealer", army={"artillery": 3})
    assert offered(game, "use arms-dealer") == {"infantry", "car", "train", "airship"}
    assert player(play(game, "use arms-dealer airship"))["army"] == {"artillery": 3, "airship": 1}


@pytest.mark.parametrize(("before", "after"), [(0, 3), (8, 10)])
def test_the_recruiter_brings_three_infantry_or_what_is_left(before, after):
    game = play(scene(cards="recruiter", army={"infantry": before}), "use recruiter")
    assert player(game)["army"] == {"infantry": after}


def test_the_explorer_turns_up_two_tiles_for_two_points():
    asleep = {"A1": face_down("cthulhu"), "E3": face_down("kangaroo"), "E4": face_down("mi-go")}
    game = play(scene(cards="explorer", old_ones=asleep), "use explorer, pick A1")
    assert refusal(game, "pick A1") == "There is no face-down tile at A1."
    play(game, "pick E3")
    assert [tile["kind"] for tile in game.view(0)["old_ones"]] == ["cthulhu", None]
    assert (tiles(game), player(game)["vp_tokens"]) == (["cthulhu A1", "mi-go E4"], 2)
    assert "retrieve" in game.legal_moves()


def test_the_navvy_lays_two_tracks_for_nothing_even_in_hills():
    game = play(scene(cards="navvy", coal=0), "use navvy, track E8-F7, track F7-G7")
    after = player(game)
    assert (after["tracks"], after["cubes"], after["space"]) == (["E8-F7", "F7-G7"], {}, 1)
    assert goods(game) == (4, 0, 2)


def test_the_dispatcher_returns_your_cubes():
    after = player(play(scene(cards="dispatcher", cubes={"mine": 20}), "use dispatcher"))
    assert (after["cubes"], after["space"]) == ({}, 1)


def test_the_herbalist_restores_two_farms_that_are_not_held():
    farms = dict.fromkeys(["E3", "E4", "E5", "E6"], "blighted sheep")
    game = play(scene(cards="herbalist", farms=farms, old_ones={"E3": "temple"}), "use herbalist")
    assert refusal(game, "pick E3") == "An Old One holds E3."
    assert refusal(game, "pick E7") == "You have no blighted farm at E7."
    after = player(play(game, "pick E4, pick E6"))["farms"]
    assert [at for at, farm in after.items() if farm["blighted"]] == ["E3", "E5"]
    assert offered(game, "pick") == set()


def test_a_card_that_can_do_nothing_is_not_offered():
    hand = "recruiter explorer navvy dispatcher herbalist"
    game = scene(cards=hand, army={"infantry": 10}, pack={"rules": {"tracks": 0}})
    assert offered(game, "use") == set()


# At the end


@pytest.mark.parametrize(
    ("card", "vp"),
    [
        ("wool-baron", 3),
        ("cattle-king", 2),
        ("miller", 1),
        ("chemist", 10),
        ("rail-magnate", 2),
        ("trophy-hunter", 4),
    ],
)
def test_a_scoring_card_counts_what_stands_at_the_end(card, vp):
    sheep = dict.fromkeys(["E3", "E4", "E5"], "sheep") | {"E6": "blighted sheep"}
    game = scene(
        cards=card,
        space=53,
        old_ones_space=53,
        farms=sheep | {"F7": "cattle", "G7": "cattle", "D7": "corn"},
        phosphate=5,
        track="E8 E7 E6 E5 E4 E3 E2 E1 D1",
        trophies="zombies zombies temple loyalists",
    )
    assert game.result().breakdown["players"][0]["personalities"] == vp
