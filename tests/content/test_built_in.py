"""Records name a built-in pack by its digest, so none that has shipped may ever change."""

from collections import Counter
from pathlib import Path

import pytest

import auztralia
from auztralia import Game, InputError, load_pack
from auztralia.content.editions import LATEST_EDITION
from auztralia.content.ours import our_keys

FOLDER = Path(auztralia.__file__).parent / "content" / "packs"
SHIPPED = {
    "base-1.toml": "f32fe1a8bc2cd390",
    "base-2.toml": "7f062c20b636afd3",
    "base-3.toml": "a39d997f1bb520f0",
}


def test_every_shipped_pack_keeps_its_digest():
    assert {file.name: load_pack(file).digest for file in FOLDER.glob("*.toml")} == SHIPPED


@pytest.mark.parametrize("name", SHIPPED)
def test_a_record_that_names_a_shipped_pack_opens_with_it(name):
    game = Game(2, 7, pack=load_pack(FOLDER / name))
    game.play(game.legal_moves()[0])
    assert f"pack: base {SHIPPED[name]}\n" in game.record()
    assert Game.from_record(game.record()).position() == game.position()


@pytest.mark.parametrize("edition", [2, 3])
def test_only_our_own_numbers_have_been_tuned(edition):
    ours = [*our_keys(edition), *our_keys(edition - 1), "personalities.lookout", "story"]
    ours += ["boards.tasmania", "boards.uncharted"]  # which are new in the third

    def the_boxes(table, place=""):
        return {
            name: the_boxes(value, f"{place}{name}.") if isinstance(value, dict) else value
            for name, value in table.items()
            if place + name not in ours
        }

    before, after = (load_pack(FOLDER / f"base-{n}.toml").data for n in (edition - 1, edition))
    assert before != after
    assert the_boxes(before) == the_boxes(after)


def test_the_third_edition_keeps_to_what_is_known_of_the_box():
    spec = load_pack(FOLDER / "base-3.toml").spec
    assert {card.rush for card in spec.revelations.values()} == {0, 6}
    assert (len(spec.objectives), len(spec.personalities), len(spec.revelations)) == (10, 36, 30)
    assert spec.personalities["wool-baron"].vp == 1
    assert sum(pile.get("temple", 0) for pile in spec.piles.values()) <= 5
    moves = Counter(kind for card in spec.old_one_cards.values() for kind in card.moves)
    assert [kind for kind, _ in moves.most_common()][:: len(moves) - 1] == ["mi-go", "zombies"]


def digest_of(game):
    return game.position()["pack"]


@pytest.mark.parametrize(
    ("edition", "file"),
    [
        (None, "base-2.toml"),
        (1, "base-1.toml"),
        (2, "base-2.toml"),
        (" 1", "base-1.toml"),
        ("Latest", f"base-{LATEST_EDITION}.toml"),
    ],
)
def test_an_edition_chooses_its_pack(edition, file):
    assert digest_of(Game(edition=edition)) == SHIPPED[file]


@pytest.mark.parametrize("edition", [0, LATEST_EDITION + 1, True, 2.0, "newest", "", [2]])
def test_an_unknown_edition_is_refused(edition):
    with pytest.raises(InputError, match=r"edition: it should be 1, 2.* or 'latest', not"):
        Game(edition=edition)


def test_an_edition_cannot_go_with_a_pack():
    with pytest.raises(InputError, match=r"edition: .* can't be given with a pack"):
        Game(pack=load_pack(), edition=2)


@pytest.mark.parametrize(
    ("name", "file"),
    [("base", "base-2.toml"), ("base-2", "base-2.toml"), ("Base-1", "base-1.toml")],
)
def test_packs_records_and_positions_name_an_edition(name, file, tmp_path):
    own = tmp_path / "own.toml"
    own.write_text(f'format = 1\nname = "base"\nextends = "{name}"\n')
    assert load_pack(own) == load_pack(FOLDER / file)
    game = Game(2, 7, pack=load_pack(own))
    record = game.record().replace(f"pack: base {SHIPPED[file]}", f"pack: {name}")
    assert f"pack: {name}\n" in record
    assert digest_of(Game.from_record(record)) == SHIPPED[file]
    assert digest_of(Game.from_position(game.position() | {"pack": name})) == SHIPPED[file]


def test_a_position_with_no_pack_is_of_the_second_edition():
    position = Game(2, 7).position()
    del position["pack"]
    assert digest_of(Game.from_position(position)) == SHIPPED["base-2.toml"]


def test_the_latest_edition_cannot_be_extended_by_that_name(tmp_path):
    """Such a pack would change with each release."""
    own = tmp_path / "own.toml"
    own.write_text('format = 1\nname = "own"\nextends = "latest"\n')
    with pytest.raises(InputError, match="there is no built-in pack 'latest'"):
        load_pack(own)
