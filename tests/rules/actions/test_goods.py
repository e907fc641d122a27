"""4.4 Mine, 4.6 Buy, 4.7 Trade and 4.8 Farm."""

from auztralia import Game
from support.scene import PACK, goods, offered, play, player, position, refusal, scene


def test_4_4_a_mine_takes_all_of_one_resource():
    game = play(scene(track="E8 E7", gold_at="E7", coal_at="E7"), "mine E7 coal")
    assert (goods(game), player(game)["space"]) == ((4, 5, 2), 2)
    assert game.position()["resources"] == {"E7": {"gold": 3}}
    assert refusal(game, "mine E7 coal") == "There is no coal at E7."


def test_4_4_phosphate_brings_one_gold_however_much_there_is():
    rich = position(track="E8 E7") | {"resources": {"E7": {"phosphate": 2}}}
    after = player(play(Game.from_position(rich, PACK), "mine E7 phosphate"))
    assert (after["phosphate"], after["gold"]) == (2, 5)


def test_4_4_a_vp_token_is_mined_too():
    game = play(scene(track="E8 E7", vp_at={"E7": 5}), "mine E7 vp")
    assert (player(game)["vp_tokens"], game.position()["vp_tokens"]) == (5, {})


def test_4_6_only_infantry_come_in_pairs():
    game = scene(gold=3)
    assert offered(game, "buy") == {"infantry", "infantry 2", "car", "train"}
    assert refusal(game, "buy airship") == "That needs 4 gold, and you have 3."
    after = player(play(game, "buy infantry 2"))
    assert (after["army"], after["gold"], after["space"]) == ({"infantry": 2}, 1, 2)


def test_4_6_all_players_share_one_supply():
    game = scene(others=[{"army": {"infantry": 9, "airship": 3}}])
    assert refusal(game, "buy infantry 2") == "The supply has 1 infantry left."
    assert refusal(game, "buy airship") == "The supply has 0 airship left."


def test_4_6_a_lost_unit_returns_to_the_supply():
    game = scene(army={"car": 5}, old_ones={"E7": "temple"}, draws=[{"temple": {"ground": 2}}])
    assert "car" not in offered(game, "buy")
    assert "car" in offered(play(game, "attack E7, send car, go, fight"), "buy")


def test_4_7_a_trade_is_two_imports_or_exports():
    game = play(scene(coal=0), "trade")
    assert refusal(game, "export coal") == "That needs 1 coal, and you have 0."
    assert goods(play(game, "import coal")) == (4, 1, 2)
    assert goods(play(game, "export iron")) == (5, 1, 1)
    assert (player(game)["space"], "trade" in game.legal_moves()) == (2, True)


def test_4_8_one_farm_of_each_kind_each_for_a_time_and_a_gold():
    game = play(scene(track="D7 E8 E7 F7, E7 E6"), "farm")
    assert player(game)["space"] == 1
    assert set(game.legal_moves()) == {"corn D7", "sheep E7", "sheep E6", "cattle F7"}
    assert refusal(game, "corn E7") == "E7 is outback, which doesn't suit corn."
    play(game, "sheep E7")
    assert (player(game)["space"], player(game)["gold"]) == (2, 5)
    assert refusal(game, "sheep E6") == "You have already placed a sheep farm in this action."
    play(game, "corn D7, cattle F7")
    assert (player(game)["space"], player(game)["gold"]) == (4, 7)


def test_4_8_a_farm_needs_a_hex_with_nothing_but_track():
    game = scene(
        track="D7 E8 E7 E6 E5 E4", farms={"E7": "blighted sheep"}, gold_at="E6", vp_at={"E5": 3}
    )
    play(game, "farm")
    for move in ("corn E8", "sheep E7", "sheep E6", "sheep E5"):
        assert refusal(game, move) == f"{move[-2:]} is not empty."
    assert set(game.legal_moves()) == {"corn D7", "sheep E4"}


def test_4_8_farmland_suits_every_farm_and_desert_none():
    game = play(scene(board="western", port="D6", track="D5 D6 E6"), "farm")
    assert set(game.legal_moves()) == {"corn D5", "cattle D5", "sheep D5"}


def test_4_8_a_blighted_farm_is_not_given_back():
    one_each = {"rules": {"farms": 1}}
    game = scene(pack=one_each, track="D7 E8 E7 E6", farms={"E7": "blighted sheep"})
    assert refusal(play(game, "farm"), "sheep E6") == "You have placed all your sheep farms."
    assert refusal(play(game, "corn D7"), "farm") == (
        "Your network has no empty hex for a farm that you have left."
    )
