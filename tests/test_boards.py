"""Tasmania, uncharted country, and a board's limit on players (2.1)."""

import hashlib
import pickle
import re
import textwrap
from itertools import combinations

import pytest

from auztralia import Game, InputError, make_bot
from auztralia.bots.weights import built_in_weights, is_fitted, projection_weights
from auztralia.content import map_generator, warnings
from auztralia.content.grid import read_cells, surroundings
from auztralia.content.pack import edition_pack, pack_from_data
from auztralia.engine import maps
from auztralia.engine.dealing import choices
from auztralia.game import match_of
from auztralia.rules.chance import key_for
from auztralia.rules.kit import kit_for

THIRD = edition_pack(3)
OWN_ROWS = THIRD.spec.boards["uncharted"].rows


def extended(**changes):
    return pack_from_data({"extends": "base-3", **changes}, "test")


def with_numbers(**numbers):
    return extended(boards={"uncharted": {"generator": numbers}})


def uncharted(seed, players=1, **options):
    return Game(players, seed, "uncharted", **({"pack": THIRD} | options))


def map_in(game):
    return game.position()["map"]


def played(game, bot="random", moves=10_000):
    player = make_bot(bot, 1)
    for _ in range(moves):
        if game.over:
            break
        game.play(player.choose(game))
    return game


# Tasmania


def test_tasmania_has_no_phosphate_and_its_lakes_make_no_port_sites():
    board = kit_for(THIRD, "tasmania", ()).board
    rows = [row.split() for row in THIRD.spec.boards["tasmania"].rows]
    assert rows[2][5] == rows[4][8] == "."
    rows[2][5] = rows[4][8] = "h"
    drained = extended(boards={"tasmania": {"rows": [" ".join(row) for row in rows]}})
    dry = kit_for(drained, "tasmania", ()).board
    assert [board.names[at] for at in board.harbours] == [dry.names[at] for at in dry.harbours]
    assert "phosphate-king" not in choices(THIRD)["boards"]["tasmania"]
    for seed in range(5):
        deposits = Game(2, seed, "tasmania", pack=THIRD).view(None)["resources"]
        assert deposits
        assert not any("phosphate" in goods for goods in deposits.values())


def test_a_board_refuses_more_players_than_it_has_room_for():
    with pytest.raises(InputError, match="players: the tasmania board has room for 2 at most"):
        Game(3, 1, "tasmania", pack=THIRD)
    two = Game(2, 1, "tasmania", pack=THIRD)
    with pytest.raises(InputError, match=r"line 5.*room for 2"):
        Game.from_record(two.record().replace("players: 2", "players: 3"))
    position = two.position()
    position["players"].append(position["players"][0])
    with pytest.raises(InputError, match="room for 2") as refused:
        Game.from_position(position)
    assert refused.value.code == "bad_position"
    scenario = {"board": "tasmania", "allies": 2, "goal": [{"count": "farm", "at_least": 1}]}
    with pytest.raises(InputError, match="allies: it should be at most 1"):
        extended(scenario=scenario)


def test_a_small_board_needs_port_sites_only_for_its_own_players():
    isle = {"port_terrain": "coast", "port_distance": 1, "rows": ["C H C"]}
    with pytest.raises(InputError, match="4 are needed"):
        extended(boards={"isle": isle})
    pack = extended(boards={"isle": isle | {"max_players": 2}})
    assert played(Game(2, 1, "isle", pack=pack)).over


# The generator


@pytest.mark.parametrize(
    ("seed", "digest"),
    [(1, "68ba00bb3f64"), ("daily-2027-01-01", "119bd7f0f96b"), ("袋鼠", "92836c6de7c9")],
)
def test_a_seed_gives_the_same_map_on_every_platform(seed, digest):
    text = "\n".join(map_in(uncharted(seed)))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest


def test_a_map_depends_on_the_seed_alone():
    assert map_in(uncharted(3)) == OWN_ROWS
    assert map_in(uncharted(8, 4, variants=["insane"])) == map_in(uncharted(8, objective="cordon"))
    assert len({tuple(map_in(uncharted(seed))) for seed in range(20)}) == 20


@pytest.mark.parametrize("seed", range(8))
def test_a_map_has_a_coast_then_ranges_then_an_interior_and_can_be_played(seed):
    game = uncharted(seed, seed % 4 + 1)
    extended(boards={"uncharted": {"rows": map_in(game)}})  # which runs all of a pack's checks
    board, numbers = match_of(game).state.kit.board, THIRD.spec.boards["uncharted"].generator
    assert board.terrain.count("coast") == numbers.coast
    assert board.terrain.count("hills") == numbers.hills
    inland = board.distances_from_any(board.harbours)

    def depth(wanted):
        steps = [inland[at] for at, cell in enumerate(board.cells) if wanted(cell)]
        return sum(steps) / len(steps)

    by_level = [depth(lambda cell, level=level: cell.level == level) for level in (1, 2, 3)]
    assert by_level == sorted(by_level)
    assert depth(lambda cell: cell.terrain == "hills") < by_level[1]
    assert played(game).over
    ports = [board.hex_named[player["port"]] for player in game.view(None)["players"]]
    assert all(board.distances(a)[b] > 1 for a, b in combinations(ports, 2))


def test_a_lake_touches_no_coast():
    lakes = 0
    for seed in range(30):
        rows = map_generator.drawn_map(THIRD.spec, "uncharted", key_for(str(seed)))
        cells = read_cells([row.replace(".", "d") for row in rows])
        for cell, around in zip(cells, surroundings(cells), strict=True):
            near = {None if at is None else cells[at].terrain for at in around}
            if cell.terrain == "desert" and near & {"outback", "hills"}:
                lakes += 1
                assert "coast" not in near
    assert lakes


def test_a_pack_sets_the_numbers_and_is_warned_if_they_draw_nothing():
    small = with_numbers(columns=7, rows=6, land=32, coast=11, hills=4, ranges=2, levels=[1])
    cells = read_cells(map_in(uncharted(1, pack=small)))
    assert 30 <= len(cells) <= 32
    assert {cell.level for cell in cells} == {None, 1}
    assert not list(warnings.find(small.spec))
    crowded = with_numbers(columns=4, rows=4)
    assert [found["code"] for found in warnings.find(crowded.spec)] == ["no_maps"]
    assert map_in(uncharted(1, pack=crowded)) == OWN_ROWS
    with pytest.raises(InputError, match=r"generator.hils.*nearest is 'hills'"):
        with_numbers(hils=3)


@pytest.mark.parametrize(
    "numbers",
    [
        {"hills": 0, "surveys": 0, "lake": 0},
        {"hills": 99, "ranges": 12, "surveys": 99, "lake": 6},
        {"columns": 4, "rows": 4, "land": 12, "coast": 12, "ranges": 1},
        {"columns": 4, "rows": 4, "land": 16, "coast": 1},
        {"columns": 16, "rows": 12, "land": 150, "coast": 40, "hills": 1, "ranges": 12},
    ],
)
def test_extreme_numbers_still_deal_a_game(numbers):
    assert played(uncharted(1, 4, pack=with_numbers(**numbers)), moves=40).legal_moves()


def test_every_objective_can_be_dealt_in_uncharted_country():
    assert choices(THIRD)["boards"]["uncharted"] == list(THIRD.spec.objectives)
    for seed in range(10):
        view = uncharted(seed, objective="phosphate-king", variants=["insane"]).view(0)
        assert sum(goods.get("phosphate", 0) for goods in view["resources"].values()) >= 3


# Saving


def test_a_saved_game_keeps_its_map_if_the_generator_changes(monkeypatch):
    game = played(uncharted(5, 2), moves=60)
    position, record = game.position(), game.record()
    resumed = played(Game.from_position(position), moves=5)
    monkeypatch.setattr(maps, "drawn_map", lambda *_: tuple(OWN_ROWS))
    assert map_in(uncharted(5, 2)) != position["map"]
    assert Game.from_position(position).position() == position
    assert Game.from_record(record).position() == position
    assert Game.from_record(record.upper()).position() == position
    assert Game.from_record(resumed.record()).position() == resumed.position()
    assert pickle.loads(pickle.dumps(game)).position() == position
    wrapper = textwrap.TextWrapper(50, break_long_words=False, break_on_hyphens=False)
    mailed = "\n".join(map(wrapper.fill, record.splitlines()))
    assert Game.from_record(mailed).position() == position


def test_a_sample_keeps_the_map_and_deals_only_the_secrets_again():
    game = played(uncharted(5), moves=10)
    sample = game.sample(0, seed=1)
    assert map_in(sample) == map_in(game)
    assert sample.view(0) == game.view(0)
    assert sample.position()["old_one_deck"] != game.position()["old_one_deck"]
    sent = pickle.loads(pickle.dumps(match_of(game).sample(0, key_for("1"))))
    assert maps.map_of(sent.state.kit) == map_in(game)


def test_a_record_with_a_seed_needs_no_map():
    game = uncharted(5)
    short = re.sub(r"map: .*?\]\}\n", "", game.record(), flags=re.DOTALL)
    assert "rows" not in short
    assert Game.from_record(short).position() == game.position()


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["C C X"], "C1 is 'x'"),
        (["C C C C . C"], "in pieces"),
        (["C H"], "port sites"),
        (["C"] * 41, "at most 40"),
        ("C C C C", "list"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(rows, cause):
    game = uncharted(5)
    with pytest.raises(InputError, match=f"map.*{cause}"):
        Game.from_position(game.position() | {"map": rows})
    written = f'map: {{"rows": {rows!r}}}\n'.replace("'", '"')
    record = re.sub(r"map: .*?\]\}\n", written, game.record(), flags=re.DOTALL)
    with pytest.raises(InputError, match=f"line 8.*{cause}"):
        Game.from_record(record)


def test_a_fixed_board_neither_writes_nor_takes_a_map():
    game = Game(1, 5, "tasmania", pack=THIRD)
    assert "map" not in game.position()
    assert "map:" not in game.record()
    with pytest.raises(InputError, match="map never changes"):
        Game.from_position(game.position() | {"map": OWN_ROWS})


@pytest.mark.parametrize(
    ("more", "fixed"),
    [
        ({}, False),
        ({"start": {"players": [{"gold": 9}]}}, True),
        ({"gold": [{"count": "reached", "hexes": ["A9"], "at_least": 1}]}, True),
    ],
)
def test_a_scenario_that_names_hexes_plays_the_boards_own_rows(more, fixed):
    goal = [{"count": "farm", "at_least": 1}]
    game = Game(seed=5, pack=extended(scenario={"board": "uncharted", "goal": goal, **more}))
    assert (map_in(game) == OWN_ROWS) == fixed
    assert Game.from_record(played(game).record()).result() == game.result()


# The bots


@pytest.mark.parametrize("board", ["tasmania", "uncharted"])
def test_a_board_has_its_own_weights_in_the_edition_and_in_packs_that_extend_it(board):
    own = built_in_weights(THIRD, board)
    assert is_fitted(own, THIRD)
    assert own.inputs != built_in_weights(THIRD).inputs
    assert projection_weights(THIRD, board) != projection_weights(THIRD, "eastern")
    assert built_in_weights(extended(start={"gold": 9}), board) is own
    namesake = {"extends": "base-2", "boards": {board: THIRD.data["boards"][board]}}
    second = built_in_weights(edition_pack(2))
    assert built_in_weights(pack_from_data(namesake, "test"), board) is second


@pytest.mark.parametrize("board", ["eastern", "western"])
def test_the_further_boards_change_nothing_on_the_first_two(board):
    without = extended(remove=["boards.tasmania", "boards.uncharted"])
    assert built_in_weights(THIRD, board) is built_in_weights(THIRD)
    first, second = (
        match_of(played(Game(1, 4, board, objective="stock-route", pack=pack), "normal", 25))
        for pack in (THIRD, without)
    )
    assert first.moves() == second.moves()
    assert first.view(0) == second.view(0)
