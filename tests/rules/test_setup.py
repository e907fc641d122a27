"""2. Set-up."""

from collections import Counter

import pytest

from auztralia import Game
from support.scene import PACK, PACK_DATA, offered, pack_with, play, refusal, scene

EASTERN_SURVEYS = "C1 E1 G1 A2 I2 D3 F3 H3 J3 B4 H5 E6 G7".split()  # noqa: SIM905
AROUND = ("centre", "N", "NE", "SE", "S", "SW", "NW")


def dealt(tiles, players=2, rows=None, board="eastern", **changes):
    """The position after dealing these survey tiles, on a board of these rows above a coast."""
    if rows:
        board = "small"
        small = {"port_terrain": "coast", "port_distance": 1, "rows": [*rows, "C C C C"]}
        changes["boards"] = {board: small}
    pack = pack_with({"survey_tiles": tiles} | changes)
    return Game(players, 1, board, pack=pack).position()


def levels(position):
    return [(tile["hex"], tile["level"]) for tile in position["old_ones"]]


def test_2_1_each_survey_hex_gets_a_tile():
    assert list(dealt([{"centre": "gold"}] * 20)["resources"]) == EASTERN_SURVEYS


def test_2_1_tiles_are_dealt_in_reading_order_while_they_last():
    assert list(dealt([{"centre": "gold"}] * 4)["resources"]) == ["C1", "E1", "G1", "A2"]


def test_2_1_a_solo_game_skips_a_survey_hex():
    solo = dealt([{"centre": "gold"}] * 20, players=1)
    assert set(EASTERN_SURVEYS) - set(solo["resources"]) == {"H3"}


def test_2_1_mild_tiles_can_be_left_out():
    tiles = [{"centre": "gold", "mild": True}] * 20 + [{"centre": "iron"}]
    assert dealt(tiles, rules={"mild_surveys": False})["resources"] == {"C1": {"iron": 3}}


def test_2_1_a_tile_is_not_rotated_and_symbols_off_the_board_are_lost():
    position = dealt([{"N": "gold", "SE": "coal", "SW": "iron", "S": "phosphate"}])  # on C1
    assert position["resources"] == {"D1": {"coal": 3}, "B1": {"iron": 3}, "C2": {"phosphate": 1}}


def test_2_2_deposits_pile_up_but_never_on_the_coast():
    position = dealt([dict.fromkeys(AROUND, "gold")] * 2, rows=["O* O O* C"])
    assert position["resources"] == {"A1": {"gold": 3}, "B1": {"gold": 6}, "C1": {"gold": 3}}


def test_2_2_the_western_board_has_no_coal_or_phosphate():
    position = dealt([{"centre": "iron", "N": "coal", "NE": "phosphate"}] * 20, board="western")
    assert {good for pile in position["resources"].values() for good in pile} == {"iron"}


def test_2_3_more_symbols_make_one_tile_of_a_higher_level():
    everywhere = [dict.fromkeys(AROUND, "old_one")] * 3
    position = dealt(everywhere, rows=["O1:3* O1:1 H* O3:2 O*"])
    assert levels(position) == [("B1", 2), ("D1", 3), ("A1", 1)]
    assert not any(tile["face_up"] for tile in position["old_ones"])


def test_2_3_an_empty_pile_gives_way_to_a_lower_one_and_then_to_nothing():
    none = dict.fromkeys(PACK_DATA["old_ones"], 0)
    piles = {"1": none | {"zombies": 1}, "2": none, "3": none | {"cthulhu": 1}}
    position = dealt([{"centre": "old_one"}] * 3, rows=["O3:2* O3:3* O3:1*"], piles=piles)
    assert levels(position) == [("C1", 3), ("A1", 1)]
    assert [tile["kind"] for tile in position["old_ones"]] == ["cthulhu", "zombies"]


@pytest.mark.parametrize(("players", "space"), [(1, 1), (2, 1), (3, 3), (4, 5)])
def test_2_4_the_table_is_laid(players, space):
    position = Game(players, 5, "western", pack=PACK).position()
    assert position["vp_tokens"] == {"G1": 3, "I1": 3, "K1": 5, "K3": 5, "K5": 3}
    assert sorted(position["old_one_deck"]) == list(PACK_DATA["old_one_cards"])
    assert "".join(card[1] for card in position["revelations"]) == "111112222233333"
    assert (len(position["display"]), len(position["personality_deck"])) == (5, 31)
    assert {(p["gold"], p["coal"], p["iron"]) for p in position["players"]} == {(4, 4, 2)}
    assert position["time"] == [*([seat, space] for seat in range(players)), ["old_ones", 22]]


def test_2_4_every_tile_is_on_the_board_or_in_its_pile():
    position = Game(2, 5, pack=PACK).position()
    for level, pile in position["piles"].items():
        placed = [tile["kind"] for tile in position["old_ones"] if tile["level"] == int(level)]
        assert Counter(pile + placed) == PACK_DATA["piles"][level]


def test_2_5_the_last_seat_places_a_port_first_and_the_first_seat_acts_first():
    game, seats = Game(3, 5, pack=PACK), []
    while offered(game, "port"):
        seats.append(game.to_move)
        game.play(game.legal_moves()[0])
    assert (seats, game.to_move) == ([2, 1, 0], 0)


def test_2_5_where_a_port_may_go():
    game = scene(port=None, others=[{"port": "E8"}], gold_at="K1", old_ones={"K2": "temple"})
    assert refusal(game, "port E7") == "A port must be on coast, and E7 is not."
    assert refusal(game, "port C6") == "C6 is not at the edge of the board."
    assert refusal(game, "port C8") == "C8 is too near another port."
    assert refusal(game, "port K1") == "K1 is not empty."
    assert refusal(game, "port K2") == "K2 is not empty."
    assert "B7" in offered(game, "port")  # three steps away


def test_2_5_if_no_site_is_far_enough_the_furthest_qualify():
    far = {"boards": {"western": {"port_distance": 30}}}
    game = scene(board="western", port=None, others=[{"port": "F7"}], pack=far)
    assert offered(game, "port") == {"A1"}
    assert play(game, "port A1").to_move == 0
