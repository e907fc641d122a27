"""7. Scoring, and the objectives of 9.1."""

import pytest

from auztralia import Game, InputError
from support.scene import PACK, face_down, play, scene


def ended(others=(), **layout):
    rivals = [other | {"space": 53} for other in others]
    return scene(space=53, old_ones_space=53, others=rivals, **layout).result()


def test_7_1_what_a_player_scores():
    result = ended(
        gold=50,
        farms={"E7": "sheep", "D7": "corn", "E6": "blighted sheep"},
        phosphate=2,
        trophies="zombies shoggoth",
        vp_tokens=5,
        cards="miller",
    )
    parts = {"farms": 4, "phosphate": 6, "trophies": 8, "vp_tokens": 5, "personalities": 1}
    assert result.breakdown["players"] == [parts | {"objective": 0}]
    assert result.scores == [24]


def test_7_2_what_the_old_ones_score():
    result = ended(
        old_ones={"E1": "mi-go", "E2": face_down("shoggoth"), "E3": face_down("kangaroo")},
        farms={"E7": "blighted sheep"},
        piles={3: "cthulhu"},
    )
    assert result.breakdown["old_ones"] == {"face_up": 3, "face_down": 12, "blighted_farms": 1}
    assert result.old_ones == 16


@pytest.mark.parametrize(
    ("first", "second", "winners"), [(5, 6, [1]), (5, 5, [0, 1]), (4, 1, []), (4, 4, [])]
)
def test_7_3_players_share_a_tie_and_the_old_ones_win_theirs(first, second, winners):
    result = ended(vp_tokens=first, others=[{"vp_tokens": second}], old_ones={"E1": "temple"})
    assert result.winners == winners


@pytest.mark.parametrize(("variants", "winners"), [("", [0]), ("hold-the-port", [1])])
def test_7_3_the_owner_of_a_fallen_port_can_win_unless_a_variant_forbids_it(variants, winners):
    game = scene(
        variants=variants, vp_tokens=9, others=[{"vp_tokens": 5}], old_ones={"E8": "mi-go"}
    )
    assert game.result().winners == winners


SHEEP = [f"{column}{row}" for column in "DE" for row in range(1, 5)]
LINE = "E8 E7 E6 E5 E4 E3 E2 E1 D1 D2 D3 D4 D5 D6 D7 D8 C8"
FRIENDS = "banker clerk decoy gunner navvy stoker tracker alienist merchant"


@pytest.mark.parametrize(
    ("objective", "short", "enough"),
    [
        (
            "breadbasket",
            {"farms": dict.fromkeys(SHEEP[:7], "sheep") | {"D7": "blighted corn"}},
            {"farms": dict.fromkeys(SHEEP[:7], "sheep") | {"D7": "corn"}},
        ),
        ("iron-road", {"track": LINE[:-3]}, {"track": LINE}),
        ("phosphate-king", {"phosphate": 2}, {"phosphate": 3}),
        ("monster-hunter", {"trophies": "zombies " * 7}, {"trophies": "zombies " * 8}),
        ("high-society", {"cards": FRIENDS}, {"cards": FRIENDS + " mechanic"}),
    ],
)
def test_9_1_an_objective_pays_once_it_is_reached(objective, short, enough):
    assert ended(objective=objective, **short).breakdown["players"][0]["objective"] == 0
    assert ended(objective=objective, **enough).breakdown["players"][0]["objective"] == 20


@pytest.mark.parametrize(("start", "vp"), [("E5", 20), ("E6", 0)])
def test_9_1_the_cordon_is_broken_by_a_step_next_to_the_port(start, vp):
    draws = [{"moves": ["mi-go"]}, {}]
    game = scene(
        objective="cordon", space=52, old_ones_space=52, old_ones={start: "mi-go"}, draws=draws
    )
    assert play(game, "retrieve").result().scores == [vp]


def test_9_1_the_map_is_dealt_until_it_has_the_phosphate():
    def phosphate(objective):
        maps = [Game(1, seed, objective=objective, pack=PACK).view(0) for seed in range(60)]
        return min(sum(at.get("phosphate", 0) for at in m["resources"].values()) for m in maps)

    assert phosphate(None) < 3 <= phosphate("phosphate-king")


def test_9_1_an_objective_needs_a_solo_game_and_a_board_where_it_can_be_met():
    with pytest.raises(InputError, match="only a solo game"):
        Game(2, objective="cordon", pack=PACK)
    with pytest.raises(InputError, match="western board never has the phosphate"):
        Game(1, board="western", objective="phosphate-king", pack=PACK)
