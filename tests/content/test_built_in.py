"""Records name a built-in pack by its digest, so none that has shipped may ever change."""

from pathlib import Path

import pytest

import auztralia
from auztralia import Game, load_pack
from auztralia.content.ours import our_keys

FOLDER = Path(auztralia.__file__).parent / "content" / "packs"
# To change base.toml, first copy it to the next base-N.toml, and add a line here.
SHIPPED = {
    "base-1.toml": "f32fe1a8bc2cd390",
    "base.toml": "7f062c20b636afd3",
}


def test_every_shipped_pack_keeps_its_digest():
    assert {file.name: load_pack(file)._digest for file in FOLDER.glob("*.toml")} == SHIPPED


@pytest.mark.parametrize("name", SHIPPED)
def test_a_record_that_names_a_shipped_pack_opens_with_it(name):
    game = Game(2, 7, pack=load_pack(FOLDER / name))
    game.play(game.legal_moves()[0])
    assert f"pack: base {SHIPPED[name]}\n" in game.record()
    assert Game.from_record(game.record()).position() == game.position()


def test_only_our_own_numbers_have_been_tuned():
    ours = our_keys(load_pack()._data)

    def the_boxes(table, place=""):
        return {
            name: the_boxes(value, f"{place}{name}.") if isinstance(value, dict) else value
            for name, value in table.items()
            if place + name not in ours
        }

    first, current = load_pack(FOLDER / "base-1.toml")._data, load_pack()._data
    assert first != current
    assert the_boxes(first) == the_boxes(current)
