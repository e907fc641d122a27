"""Small games set out by hand, so that a test reads like an example in a rulebook.

    game = scene(port="E8", track="E8 E7 F6 F5", gold_at="F5", old_ones={"F6": "zombies"})
    assert refusal(game, "mine F5 gold") == "Zombies at F6 cut your line to F5."

Scenes use a frozen pack, so retuning the built-in one changes no example.
"""

import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

from auztralia import Game, IllegalMove, load_pack
from auztralia.content.merging import merged
from auztralia.content.pack import pack_from_data

FIXTURES = Path(__file__).parents[1] / "fixtures"
PACK_FILE = FIXTURES / "packs" / "format-1.toml"
PACK = load_pack(PACK_FILE)
PACK_DATA = tomllib.loads(PACK_FILE.read_text(encoding="utf-8"))

_PORTS = {"eastern": ["E8", "K4", "A6", "K1"], "western": ["B6", "A1", "F7", "A4"]}


def scene(*, pack=None, draws=(), seed=0, **layout):
    """A game from `position(**layout)`, run on to its first decision.

    `pack` is a table of changes to the frozen pack. `draws` are made-up Old One cards, laid on
    top of the deck: `{"zombies": {"hit_by": ["car"], "ground": 1}}` or `{"moves": ["mi-go"]}`.
    """
    blank = {"compass": 1, "turn": "clockwise", "moves": []}
    made_up = {f"x{number}": blank | card for number, card in enumerate(draws, 1)}
    written = position(**layout)
    written["old_one_deck"][:0] = made_up
    changes = merged(pack or {}, {"old_one_cards": made_up}) if made_up else pack
    return Game.from_position(written, pack_with(changes) if changes else PACK, seed)


def position(
    *,
    board="eastern",
    variants="",
    objective=None,
    others=(),
    old_ones_space=22,
    old_ones=None,
    gold_at="",
    coal_at="",
    iron_at="",
    phosphate_at="",
    vp_at=None,
    piles=None,
    old_one_deck="",
    revelations="",
    display="",
    personality_deck="",
    fallen=None,
    pending=None,
    **first,
):
    """An empty table but for what is named. Lists of names are words in a string.

    Other keywords describe seat 0, and each of `others` a further seat, as for `_player`.
    `old_ones` maps a hex to a kind, a `tile(...)` or a list of them. `old_one_deck` is the top
    of that deck. Seat 0 starts on space 1 and the others on 20, so seat 0 has several turns.
    """
    seats = [{"space": 1} | first, *({"space": 20} | other for other in others)]
    time = [[seat, spec.pop("space")] for seat, spec in enumerate(seats)]
    resources = {}
    marked = {"gold": gold_at, "coal": coal_at, "iron": iron_at, "phosphate": phosphate_at}
    for resource, hexes in marked.items():
        for at in hexes.split():
            resources.setdefault(at, {})[resource] = PACK_DATA["deposits"][resource]
    top = old_one_deck.split()
    return {
        "format": 1,
        "board": board,
        "variants": variants.split(),
        "objective": objective,
        "breached": False,
        "fallen": fallen,
        "time": sorted([*time, ["old_ones", old_ones_space]], key=lambda disc: disc[1]),
        "players": [
            _player(**{"port": _PORTS.get(board, [None] * 4)[seat]} | spec)
            for seat, spec in enumerate(seats)
        ],
        "resources": resources,
        "vp_tokens": vp_at or {},
        "old_ones": [
            {"hex": at} | (tile(one) if isinstance(one, str) else one)
            for at, here in (old_ones or {}).items()
            for one in (here if isinstance(here, list) else [here])
        ],
        "piles": {str(level): (piles or {}).get(level, "").split() for level in (1, 2, 3)},
        "old_one_deck": top + [card for card in PACK_DATA["old_one_cards"] if card not in top],
        "old_one_discards": [],
        "revelations": revelations.split(),
        "past_revelations": [],
        "display": display.split(),
        "personality_deck": personality_deck.split(),
        "pending": pending,
    }


def _player(
    port,
    track="",
    gold=4,
    coal=2,
    iron=2,
    phosphate=0,
    cubes=None,
    farms=None,
    army=None,
    cards="",
    trophies="",
    vp_tokens=0,
):
    """`track` is paths, "E8 E7 F6, E7 D7". A farm is "sheep" or "blighted sheep"."""
    borders = [sorted(ends) for path in track.split(",") for ends in pairwise(path.split())]
    return {
        "port": port,
        "gold": gold,
        "coal": coal,
        "iron": iron,
        "phosphate": phosphate,
        "cubes": cubes or {},
        "tracks": ["-".join(ends) for ends in borders],
        "farms": {
            at: {"kind": farm.split()[-1], "blighted": farm.startswith("blighted")}
            for at, farm in (farms or {}).items()
        },
        "army": army or {},
        "personalities": cards.split(),
        "trophies": trophies.split(),
        "vp_tokens": vp_tokens,
    }


def tile(kind, *, face_up=True, level=1, damage=None):
    """An Old One for `old_ones`. `damage` is by seat."""
    by_seat = {str(seat): amount for seat, amount in (damage or {}).items()}
    return {"kind": kind, "level": level, "face_up": face_up, "damage": by_seat}


def face_down(kind, level=1):
    return tile(kind, face_up=False, level=level)


def pack_with(changes):
    """The frozen pack with a table of changes merged in."""
    return pack_from_data(merged(PACK_DATA, changes), "a test's pack")


def play(game, moves):
    """Plays moves separated by commas, and returns the game."""
    for move in moves.split(","):
        game.play(move)
    return game


def refused(game, move):
    """The IllegalMove for a move, or for "undo", having checked that nothing changed."""
    before = game.position()
    with pytest.raises(IllegalMove) as caught:
        game.undo() if move == "undo" else game.play(move)
    assert game.position() == before
    return caught.value


def refusal(game, move):
    """Why a move, or "undo", is refused, in English."""
    return str(refused(game, move))


def offered(game, verb):
    """The legal moves that start with a word, without that word."""
    prefix = f"{verb} "
    return {move.removeprefix(prefix) for move in game.legal_moves() if move.startswith(prefix)}


def player(game, seat=0):
    """A seat's entry in the position, with the `space` of its disc."""
    now = game.position()
    return now["players"][seat] | {"space": dict(now["time"])[seat]}


def goods(game, seat=0):
    """A seat's gold, coal and iron."""
    held = player(game, seat)
    return held["gold"], held["coal"], held["iron"]


def tiles(game):
    """The Old Ones on the board, in order, as "zombies F6"."""
    return [f"{one['kind']} {one['hex']}" for one in game.position()["old_ones"]]
