"""Packs for tests: random ones, and those that press against each limit."""

import random
from copy import deepcopy
from typing import get_args

from auztralia.content import fields
from auztralia.content.effects import EFFECTS
from auztralia.rules.terms import ACTIONS, RESOURCES
from scripts.project import ROOT
from support.scene import PACK_DATA

EXAMPLES = sorted((ROOT / "examples" / "packs").glob("*.toml"))
RIDGE_LINE = ROOT / "examples" / "packs" / "ridge-line.toml"
TOLLS = ("ground", "air", "sanity")
PLACES = ("centre", "n", "ne", "se", "s", "sw", "nw")


def random_pack(seed):
    """A whole pack, mostly plausible, with a number now and then at or past its limit."""
    luck = random.Random(seed)

    def number(low, high):
        return luck.choice((0, 1, 99, 100)) if luck.random() < 0.006 else luck.randint(low, high)

    def some(items, share=0.5):
        return [item for item in items if luck.random() < share]

    def goods():
        return {resource: number(0, 6) for resource in some(RESOURCES, 0.8)}

    def names(stem, low, high):
        return [
            f"{luck.choice((stem, '袋鼠', 'Ünïcode'))}-{n}" for n in range(luck.randint(low, high))
        ]

    def flags(*keys):
        return dict.fromkeys(some(keys, 0.25), True)

    def personality():
        effect = luck.choice(list(EFFECTS))
        values = {
            "amount": number(1, 3),
            "action": luck.choice(ACTIONS),
            "resource": luck.choice(("coal", "iron")),
            "unit": luck.choice(units or ["nothing"]),
            "gain": goods(),
            "vp": number(0, 3),
            "per": luck.choice(get_args(fields.Counted)),
            "every": number(1, 3),
            "when": luck.choice(get_args(fields.Trigger)),
        }
        keys = EFFECTS[effect]
        return {"effect": effect, **{key: values[key] for key in [*keys.needs, *some(keys.may)]}}

    def card():
        rows = {
            kind: {"hit_by": some(units), **{toll: number(0, 2) for toll in some(TOLLS)}}
            for kind in some(kinds, 0.9)
        }
        turn = luck.choice(("clockwise", "anticlockwise"))
        return {"compass": luck.randint(1, 6), "turn": turn, "moves": some(kinds), **rows}

    units, kinds = names("unit", 0, 6), names("horror", 0, 6)
    end = number(5, 45)
    return {
        "format": 1,
        "name": f"Random {seed}",
        "survey_tiles": [
            {place: luck.choice((*RESOURCES, *["old_one"] * 4)) for place in some(PLACES)}
            for _ in range(number(0, 20))
        ],
        "rules": {
            "start_space": [number(0, 6) for _ in range(4)],
            "old_ones_start": number(0, 25),
            "end": end,
            "lit": some(range(end + 2)),
            **{key: number(0, 5) for key in ("revelations_per_level", "display", "sanity")},
            **{key: number(0, 20) for key in ("tracks", "farms")},
            "movement_cards": number(0, 3),
            "cubes": number(1, 20),
            "trades": number(1, 3),
            "lethal": luck.choice(("over_shield", "at_shield")),
            **{
                key: luck.random() < 0.5
                for key in ("mild_surveys", "cooperative", "fallen_can_win")
            },
        },
        "boxes": {action: number(1, 3) for action in some(ACTIONS[:-1])},
        "start": goods(),
        "deposits": goods(),
        "time": {action: number(1, 3) for action in ACTIONS if action != "attack"},
        "terrains": {
            terrain: {"farms": some(get_args(fields.FarmKind))}
            for terrain in get_args(fields.Terrain)
        },
        "units": {
            unit: {key: number(0, 4) for key in ("supply", "range", "time", "cost")}
            | {"capacity": number(1, 3), "batch": number(1, 3), **flags("flies")}
            for unit in units
        },
        "old_ones": {
            kind: {"vp": number(0, 9), "shield": number(0, 5)}
            | flags("harmless", "rooted", "heals", "summons")
            for kind in kinds
        },
        "piles": {level: {kind: number(0, 4) for kind in kinds} for level in some("123", 0.8)},
        "boards": {"land": _random_board(luck)},
        "objectives": {
            "guard": {"keep_out": number(1, 3), "vp": 5},
            "hoard": {"per": luck.choice(get_args(fields.Counted)), "at_least": 2, "vp": 5},
        },
        "personalities": {name: personality() for name in names("helper", 0, 14)},
        "revelations": {
            name: {"level": luck.randint(1, 3), "gain": goods()}
            | {key: number(0, 3) for key in some(("reveal", "rush", "summon", "surge", "dismiss"))}
            | {"deepest": luck.random() < 0.3}
            for name in names("omen", 0, 10)
        },
        "old_one_cards": {name: card() for name in names("card", 1, 12)},
    }


def _random_board(luck):
    columns, rows = luck.randint(2, 12), luck.randint(2, 10)
    numbers = iter(luck.sample(range(200), 200))

    def cell(edge):
        letter = "C" if edge and luck.random() < 0.6 else luck.choice("CHOOOFDD.")
        level = f"{luck.randint(1, 3)}:{next(numbers)}" if letter in "OFD" else ""
        return letter + level + ("*" if letter != "." and luck.random() < 0.25 else "")

    return {
        "port_terrain": "coast",
        "port_distance": luck.randint(0, 5),
        "rows": [
            " ".join(cell(row == rows - 1 or not column) for column in range(columns))
            for row in range(rows)
        ],
    }


def _vast(symbol="old_one"):
    """The largest board, with every survey tile dealt and a coast along its top."""
    rows = [
        " ".join(f"O1:{row * 26 + column}{'*' * (row < 13)}" for column in range(26))
        for row in range(1, 40)
    ]
    pack = deepcopy(PACK_DATA)
    pack["variants"] = {}
    pack["boards"] = {
        "vast": {"port_terrain": "coast", "port_distance": 3, "rows": ["C " * 26, *rows]}
    }
    pack["survey_tiles"] = [dict.fromkeys(PLACES, symbol)] * 300
    return pack


def _horde(tiles, end, movement_cards):
    """Every tile wakes at once and steps with every card, in the one move that ends the game."""
    pack = _vast()
    rows = pack["boards"]["vast"]["rows"]
    # One winding road, so that they never arrive.
    for row in range(1, 38, 2):
        gap = ["."] * 25
        rows[row] = " ".join([*gap, "O"] if row % 4 == 1 else ["O", *gap])
    for row in range(2, 40):
        rows[row] = " ".join(
            cell.rstrip("*") + "*" * (row > 19 and cell != ".") for cell in rows[row].split()
        )
    kinds = ("loyalists", "zombies", "mi-go", "shoggoth")
    pack["piles"] = {"3": dict.fromkeys(kinds, tiles // 4), "2": {}, "1": {}}
    for row in range(2, 40):
        rows[row] = rows[row].replace("O1:", "O3:")
    for card in pack["old_one_cards"].values():
        card["moves"] = list(kinds)
    pack["revelations"] = {f"r{n}": {"level": 1, "reveal": 99} for n in range(4)}
    pack["rules"] |= {"old_ones_start": 1, "end": end, "lit": [2, 3, 4, 5]}
    pack["rules"] |= {"movement_cards": movement_cards}
    pack["time"]["retrieve"] = 99
    return pack


def _siege():
    """The longest combats: the largest army, and Old Ones that barely hurt or are hurt."""
    pack = _vast()
    units = [f"u{n}" for n in range(12)]
    unit = {"supply": 9, "range": 99, "time": 0, "cost": 0, "capacity": 9, "batch": 9}
    pack["units"] = dict.fromkeys(units, unit)
    pack["old_ones"] = {"wall": {"vp": 1, "shield": 99, "rooted": True}}
    pack["piles"] = {level: {"wall": 99} for level in "123"}
    blank = {"compass": 1, "turn": "clockwise", "moves": []}
    pack["old_one_cards"] = {
        f"c{n}": blank | ({} if n % 3 else {"wall": {"ground": 1}}) for n in range(198)
    }
    pack["personalities"] = {
        f"muster{n}": {"effect": "free_units", "unit": name, "amount": 9}
        for n, name in enumerate(units)
    }
    pack["rules"] |= {"display": 12, "cubes": 99}
    pack["start"]["gold"] = 99
    pack["boxes"] = {"recruit": 99, "attack": 99}
    return pack


def _barren():
    """Objectives that send each board back for deal after deal."""
    pack = _vast("gold")
    pack["survey_tiles"][0] = {"centre": "phosphate"}
    board = pack["boards"]["vast"]
    pack["boards"] |= {f"b{n}": board | {"port_distance": n} for n in range(7)}
    pack["objectives"] = {
        f"o{n}": {"per": "phosphate", "at_least": n + 2, "vp": 1} for n in range(40)
    }
    return pack


def _library():
    """As much to check as a file holds, with each variant making it all be checked again."""
    pack = _barren()
    pack["objectives"] = {}
    kinds = [f"k{n}" for n in range(24)]
    pack["old_ones"] = {kind: {"vp": 1, "shield": 1} for kind in kinds}
    pack["piles"] = {"1": dict.fromkeys(kinds, 1)}
    card = {"compass": 1, "turn": "clockwise", "moves": []} | {k: {"sanity": 1} for k in kinds}
    pack["old_one_cards"] = {f"c{n}": card for n in range(150)}
    pack["survey_tiles"] = pack["survey_tiles"][:20]
    pack["variants"] = {f"v{n}": {"remove": [f"old_ones.k{n % 24}"]} for n in range(40)}
    return pack


HEAVY = {
    "horde": lambda: _horde(300, 34, 2),
    "long march": lambda: _horde(8, 200, 10),
    "siege": _siege,
    "barren": _barren,
    "library": _library,
}
