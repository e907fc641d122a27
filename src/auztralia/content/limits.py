"""Limits on the work that a whole pack can make. Each number's own is in the schema."""

from collections import Counter
from math import inf

from auztralia.content.faults import Faults, fault
from auztralia.content.scenario_schema import StartSpec
from auztralia.content.schema import PackSpec

MAX_TILES = 300
MAX_STEPS = 20_000
MAX_ARMY_DAMAGE = 1000
MAX_TRADES = 30
MAX_COMBAT_CARDS = 3000


def faults(pack: PackSpec) -> Faults:
    start = pack.scenario.start if pack.scenario else None
    army = sum(_endurance(pack, unit) for unit in pack.units)
    trades = pack.rules.trades + _bonus(pack, "more_trades")
    for key, code, count, limit in (
        (["piles"], "many_tiles", _tiles(pack, None).total(), MAX_TILES),
        (["rules"], "long_march", _most_steps(pack, None), MAX_STEPS),
        *(_of_start(pack, start) if start else ()),
        (["units"], "big_army", army, MAX_ARMY_DAMAGE),
        (["rules", "trades"], "many_trades", trades, MAX_TRADES),
    ):
        if count > limit:
            yield fault(key, code, count=count, limit=limit)
    yield from _combats(pack)


def _bonus(pack: PackSpec, effect: str, unit: str | None = None) -> int:
    """What a player who held every such personality would have."""
    cards = pack.personalities.values()
    return sum(card.amount or 0 for card in cards if (card.effect, card.unit) == (effect, unit))


def _endurance(pack: PackSpec, unit: str) -> int:
    return pack.units[unit].supply * (pack.units[unit].capacity + _bonus(pack, "tougher", unit))


def _of_start(pack: PackSpec, start: StartSpec) -> list[tuple[list[str], str, int, int]]:
    """A scenario's start may bring more tiles than the piles have, and give them longer."""
    key = ["scenario", "start"]
    return [
        (key, "many_tiles", _tiles(pack, start).total(), MAX_TILES),
        (key, "long_march", _most_steps(pack, start), MAX_STEPS),
    ]


def _tiles(pack: PackSpec, start: StartSpec | None) -> Counter[str]:
    tiles = Counter[str]()
    for level in ("1", "2", "3"):
        pile = Counter(pack.piles.get(level, {}))
        if start is not None:
            placed = [tile for tile in start.old_ones or [] if str(tile.level) == level]
            face_up = Counter(tile.kind for tile in placed if tile.kind)
            pile = Counter(start.unseen.get(level, pile - face_up)) + face_up
        tiles += pile
    return tiles


def _most_steps(pack: PackSpec, start: StartSpec | None) -> int:
    """If every tile that can march took a step with every card."""
    rules = pack.rules
    marching = {name for name, kind in pack.old_ones.items() if not (kind.rooted or kind.harmless)}
    tiles = sum(count for kind, count in _tiles(pack, start).items() if kind in marching)
    rush = max((card.rush for card in pack.revelations.values()), default=0)
    surges = sorted(card.surge for card in pack.revelations.values())[::-1][: len(rules.lit)]
    spaces = dict(start.time or ()) if start else {}
    turns = max(0, rules.end - spaces.get("old_ones", rules.old_ones_start))
    # A tile rushes only when it wakes, so once.
    return tiles * (turns * rules.movement_cards + rush + sum(surges))


def _combats(pack: PackSpec) -> Faults:
    """A combat ends when the Old One, the force or its sanity gives out (5.5)."""
    deck = pack.old_one_cards.values()
    sanity = pack.rules.sanity + _bonus(pack, "more_sanity") + 1
    # Units that fly, and those that don't, share their damage (5.4).
    endurance = {
        flies: sum(_endurance(pack, name) for name, it in pack.units.items() if it.flies == flies)
        for flies in (False, True)
    }
    for kind, old_one in pack.old_ones.items():
        rows = [row for card in deck if (row := card.rows.get(kind))]
        hits = Counter(unit for row in rows for unit in row.hit_by)
        ground, air = sum(row.ground for row in rows), sum(row.air for row in rows)
        dread = sum(row.sanity for row in rows)
        for name, unit in () if old_one.harmless else pack.units.items():
            races = (
                (old_one.shield + 1, hits[name]),
                (endurance[unit.flies], air if unit.flies else ground),
                (sanity, dread),
            )
            cards = len(deck) * min(lasts / worn if worn else inf for lasts, worn in races)
            pair = {"unit": name, "old_one": kind}
            if cards == inf:
                yield fault(["old_one_cards"], "endless", **pair)
            elif cards > MAX_COMBAT_CARDS:
                count, limit = round(cards), MAX_COMBAT_CARDS
                yield fault(["old_one_cards"], "long_combat", **pair, count=count, limit=limit)
