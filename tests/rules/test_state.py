"""No field of the state is left out of a copy or of the save."""

import pytest

from auztralia import Game
from auztralia.engine.position.schema import PendingSpec, PositionSpec
from auztralia.rules import COMPILED, pieces, prompts, state
from auztralia.rules.perks import Perks
from support.playouts import PROMPTS, _all_moments, moments, play_on
from support.scene import play, scene

pytestmark = pytest.mark.skipif(COMPILED, reason="compiled objects don't list their fields")

PARTS = (state.State, state.Player, prompts.Prompt, pieces.Tile, pieces.Farm, pieces.Railway, Perks)
# Not part of the game: worked out again when wanted, or alive only during a move. Nor is any
# field whose name starts with an underscore.
PASSING = {"network", "shown", "log", "fixed_chance"}


def fields(thing):
    names = [name for name in dir(thing) if not name.startswith("_") and name not in PASSING]
    return {name: value for name in names if not callable(value := getattr(thing, name))}


def dump(thing):
    """Every field, found by looking, so that a new one is compared without being listed here."""
    if isinstance(thing, PARTS):
        return {name: dump(value) for name, value in fields(thing).items()}
    if isinstance(thing, dict):
        return {key: dump(value) for key, value in thing.items()}
    return [dump(item) for item in thing] if isinstance(thing, list | tuple) else thing


def test_a_reloaded_state_has_every_field_and_cache_the_same():
    # Kits are compared by identity, and other tests' packs may have pushed these out of the cache.
    _all_moments.cache_clear()
    borrowing = scene(variants="coop", others=[{"track": "D7 E8 E7"}])
    games = [play(borrowing, "farm, sheep E7")]
    fight = {"army": {"car": 1}, "old_ones": {"E7": "zombies"}, "cards": "lookout"}
    looking = scene(pack={"personalities": {"lookout": {"effect": "preview"}}}, **fight)
    games.append(play(looking, "attack E7, send car, go, use lookout"))
    games.append(Game(1, seed=1, board="uncharted", edition=3))
    games += [game for step in (*PROMPTS, "over") for game in moments(step, 25)]
    in_use = set()
    for game in games:
        position = game.position()
        state = game._match.state
        assert dump(Game.from_position(position, state.kit.pack)._match.state) == dump(state)
        in_use |= {key for key, value in (position | (position["pending"] or {})).items() if value}
    # A field that was always empty could have been dropped unnoticed.
    assert in_use == {*PositionSpec.model_fields, *PendingSpec.model_fields}


@pytest.mark.parametrize("step", [*PROMPTS, "over"])
def test_a_copy_takes_every_field(step):
    """Each field is given a value that no constructor would, and the copy must have it."""
    (game,) = moments(step, 1)
    for part in (game._match.state, game._match.state.players[0], game._match.state.prompt):
        for name, value in fields(part).items():
            if name in ("players", "prompt") or part.copy() is part:
                continue
            marked = [*value, 77] if isinstance(value, list) else Marker()
            setattr(part, name, marked)
            assert getattr(part.copy(), name) == marked, name
            setattr(part, name, value)
    assert dump(game._match.state.copy()) == dump(game._match.state)


class Marker:
    def copy(self):
        return self


@pytest.mark.parametrize("step", PROMPTS)
def test_playing_a_copy_leaves_the_original_as_it_was(step):
    for game in moments(step, 4):
        before = dump(game._match.state), game.legal_moves(), game.record()
        assert play_on(game.copy()).over
        assert (dump(game._match.state), game.legal_moves(), game.record()) == before
