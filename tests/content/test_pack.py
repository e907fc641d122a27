"""Packs: loading, extending (9.3) and checking (11)."""

import pickle
import random
import re
import unicodedata

import pytest

from auztralia import Game, InputError, load_pack
from auztralia.content import pack as packs
from auztralia.content.faults import MAX_FAULTS
from support.mangling import CHANGES, changed, paths
from support.packs import EXAMPLES
from support.playouts import play_on
from support.scene import PACK, PACK_DATA, PACK_FILE, goods, pack_with

RICH = 'extends = "base"\nname = "Rich"\n\n[start]\ngold = 50\n'


@pytest.fixture
def load(tmp_path):
    def load(content):
        file = tmp_path / "house.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_pack(file)

    return load


def faults(attempt):
    with pytest.raises(InputError) as caught:
        attempt()
    return str(caught.value)


def test_the_sample_of_format_1_loads_and_keeps_its_digest():
    assert repr(load_pack(PACK_FILE)) == "<Pack base f32fe1a8bc2cd390>"


@pytest.mark.parametrize("variant", load_pack().spec.variants)
def test_each_built_in_variant_plays_to_the_end(variant):
    assert play_on(Game(2, 1, variants=[variant])).over


def test_9_3_a_pack_can_extend_the_base_one(load):
    assert goods(Game(pack=load(RICH))) == (50, *goods(Game())[1:])


@pytest.mark.parametrize(
    "saved",
    [
        RICH.encode("utf-8-sig"),
        RICH.replace("\n", "\r\n").encode("utf-16"),
        RICH.replace("\n", "\r"),
        RICH.encode("utf-16-le"),
        RICH.encode("utf-16-be"),
        RICH.encode("utf-32"),
        RICH.upper(),
        RICH.replace(" ", "\u3000").replace("\n", "\u00a0\n"),
        RICH.replace('"base"', '" base "').replace("\n", "  \n\n\t"),
    ],
)
def test_a_pack_as_people_save_it_is_the_same_pack(load, saved):
    assert load(saved) == load(RICH)


def test_a_file_that_cannot_be_read(tmp_path):
    assert faults(lambda: load_pack(tmp_path / "gone")).endswith("no such file or directory.")
    assert faults(lambda: load_pack(tmp_path)).startswith(f"{tmp_path}: ")
    assert faults(lambda: load_pack(7)) == "path: 7 is not a path."


def board(*rows):
    return {"boards": {"isle": {"port_terrain": "coast", "port_distance": 1, "rows": list(rows)}}}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"piles": {"1": {"zombie": 1}}}, "piles.1: there is no Old One 'zombie' (the nearest is"),
        ({"old_one_cards": {"c01": {"moves": ["imp"]}}}, "old_one_cards.c01.moves: there is no"),
        ({"personalities": {"gunner": {"unit": "tank"}}}, "personalities.gunner.unit: there is no"),
        ({"personalities": {"draw": {"effect": "cover"}}}, "personalities.draw: 'draw' already"),
        ({"variants": {"constructor": {}}}, "variants.constructor: 'constructor' already means"),
        ({"personalities": {"a b": {"effect": "cover"}}}, "personalities.a b: 'a b' is not a name"),
        ({"personalities": {"x": {"effect": "gain"}}}, "personalities.x.gain: gain needs it"),
        ({"personalities": {"decoy": {"vp": 1}}}, "personalities.decoy.vp: cover has no use for"),
        ({"personalities": {"tactician": {"action": "x"}}}, "personalities.tactician.action: it"),
        ({"objectives": {"x": {"vp": 1}}}, "objectives.x: it needs either per and at_least"),
        ({"survey_tiles": [{"N": "tin"}]}, "survey_tiles.0.n: it can't be 'tin'"),
        (board("C C C C . C"), "boards.isle.rows: the board is in pieces: F1 can't be reached"),
        (
            board("C C C C O1:1 O2:1"),
            "boards.isle.rows: the number 1 is used more than once: E1, F1",
        ),
        (board("C C C C H1:1"), "boards.isle.rows: E1 is hills, which can't have a level"),
        (board("C C C C X"), "boards.isle.rows: E1 is 'x', not a cell"),
        (board("C " * 27), "boards.isle.rows: row 1 has more than 26 columns"),
        (board("C C C O"), "boards.isle.port_terrain: only 3 port sites are sure to stay empty"),
        (board(), "boards.isle.rows: it needs at least 1"),
        ({"time": {"trade": 0}}, "time.trade: it should be at least 1, not 0"),
        (
            {"old_ones": {"imp": {"vp": 1, "shield": 1}}},
            "old_one_cards: infantry against imp could",
        ),
        ({"rules": {"cube": 9}}, "rules.cube: there is no such key (the nearest is 'cubes')"),
        ({"old_one_cards": {"c01": {"compas": 1}}}, "old_one_cards.c01.compas: there is no such"),
        ({"variants": {"x": {"rulse": {}}}}, "variants.x.rulse: there is no such key (the nearest"),
        ({"variants": {"x": {"variants": {}}}}, "variants.x.variants: there is no such key"),
        ({"variants": {"x": {"remove": ["tim"]}}}, "variants.x.remove.0: there is no 'tim' to"),
        ({"names": {"units": {"tank": "Tank"}}}, "names.units.tank: there is no unit 'tank'"),
        ({"names": {"units": {"car": "\x1b[2J"}}}, "names.units.car: it should be 1 to 40"),
        ({"names": {"units": {"car": {"english": "Car"}}}}, "names.units.car.english: 'english'"),
    ],
)
def test_11_an_unplayable_pack_is_refused_with_the_key_and_the_cause(changes, fault):
    assert faults(lambda: pack_with(changes)).startswith(f"a test's pack: {fault}")


def test_11_a_port_site_that_a_survey_could_fill_does_not_count():
    farmland = board("F F F F*")
    farmland["boards"]["isle"]["port_terrain"] = "farmland"
    assert "only 2 port sites" in faults(lambda: pack_with(farmland))


def test_11_a_pack_is_checked_again_with_its_variants():
    pack = pack_with({"variants": {"instant": {"time": {"mine": 0}}}})
    assert faults(lambda: Game(variants=["instant"], pack=pack)).startswith(
        "base with instant: time.mine: it should be at least 1"
    )


@pytest.mark.parametrize(("count", "lines"), [(3, 3), (5000, 201)])
def test_faults_are_listed_together_up_to_a_limit(count, lines):
    changes = {"piles": {"1": {f"imp{number}": 1 for number in range(count)}}}
    assert len(faults(lambda: pack_with(changes)).splitlines()) == lines


def test_any_key_spoilt_is_refused_or_plays_to_the_end():
    luck, refusals = random.Random(0), []
    for place in paths(PACK_DATA, 1):
        for value in (0, luck.choice(CHANGES)):
            try:
                pack = packs.pack_from_data(changed(PACK_DATA, place, value), "spoilt")
                game = Game(1, 0, next(iter(pack.spec.boards)), pack=pack)
            except InputError as error:
                refusals += str(error).splitlines()[:MAX_FAULTS]
            else:
                assert play_on(game).over, (place, value)
    assert len(refusals) > 100
    assert [line for line in refusals if not re.match(r"spoilt: [\w.-]+: \S", line)] == []
    assert packs.pack_from_data(PACK_DATA, "unspoilt") == PACK


NAMED = """extends = "base"
name = "Tin #1"
[personalities]
"Große-Sœur" = { effect = "gain", gain = { gold = 1 } }
"袋鼠猎人" = { effect = "cover" }
[rules]
display = 12
[names.personalities]
"große-sœur" = "McDuff's  #1 <b>Ü</b>"
"袋鼠猎人" = { EN = "Roo Hunter", zh = "袋鼠猎人" }
"""


def test_names_keep_their_case_and_keys_may_be_in_any_script(load):
    assert load(NAMED).spec.names.personalities == {
        "grosse-sœur": {"und": "McDuff's #1 <b>Ü</b>"},
        "袋鼠猎人": {"en": "Roo Hunter", "zh": "袋鼠猎人"},
    }
    assert load(unicodedata.normalize("NFD", NAMED)) == load(NAMED)
    assert load(NAMED) != load(NAMED.replace("Roo", "ROO"))


@pytest.mark.parametrize("mailed", [str, str.upper, str.lower, lambda t: t.replace(" #", "\n#")])
def test_a_record_brings_its_pack_back_whole_whatever_its_case(load, mailed):
    pack = load('remove = ["personalities"]\n' + NAMED)
    game = Game(1, 0, pack=pack)
    for move in (game.legal_moves()[0], "recruit 袋鼠猎人", "recruit grosse-sœur"):
        game.play(move)
    opened = Game.from_record(mailed(game.record()))
    assert opened.record() == game.record()
    assert opened._match.state.kit.pack.data == pack.data


def test_a_game_with_its_own_pack_can_be_sent_to_another_process(load):
    game = Game(1, 0, pack=load(NAMED))
    assert pickle.loads(pickle.dumps(game)).record() == game.record()


@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.stem)
def test_each_example_has_no_fault_and_plays_with_each_variant(file):
    assert packs.review_text(file.read_bytes()).faults == []
    pack = load_pack(file)
    if pack.spec.scenario:  # it has its own board and variants
        assert play_on(Game(seed=1, pack=pack)).over
        return
    for board in pack.spec.boards:
        for variant in pack.spec.variants:
            assert play_on(Game(2, 1, board, [variant], pack=pack)).over
