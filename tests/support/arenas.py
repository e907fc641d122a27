"""Research environments at a chosen moment, and packs to try them on."""

from functools import cache
from pathlib import Path

from auztralia import InputError, load_pack
from auztralia.content import toml
from auztralia.content.pack import pack_from_toml
from auztralia.envs import pettingzoo_env
from support.packs import random_pack

SMALL_ISLAND = Path(__file__).parents[2] / "examples" / "packs" / "small-island.toml"


def options_of(game):
    view = game.view(None)
    options = {key: view[key] for key in ("board", "variants", "objective")}
    return options | {"players": len(view["players"]), "pack": game._match.state.kit.pack}


def seated(env, game):
    """The environment, with this game in place of its own."""
    env.reset(seed=0)
    env._game = game
    env.agent_selection = f"player_{game.to_move or 0}"
    return env


def env_at(game, **options):
    return seated(pettingzoo_env(**options_of(game), **options), game)


def masked(env, mask):
    return sorted(env.moves[action] for action in mask.nonzero()[0])


@cache
def other_packs():
    """Options for the example pack, and for the random packs that load."""
    found = [{"players": 3, "board": "island", "pack": load_pack(SMALL_ISLAND)}]
    for seed in range(24):
        try:
            pack = pack_from_toml(toml.write(random_pack(seed)), "random")
        except InputError:
            continue
        found.append({"players": seed % 4 + 1, "board": "land", "pack": pack})
    assert len(found) > 5
    return found
