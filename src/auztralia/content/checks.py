"""Whether a pack whose keys and values are sound can be played (11)."""

from auztralia.content import boards, limits, scenario_checks
from auztralia.content.effects import EFFECTS
from auztralia.content.faults import Faults, fault, known_once, unknown
from auztralia.content.schema import NAMED_TABLES, OldOneCardSpec, PackSpec

# Words that a move, a card or the new-game page already uses in that place.
RESERVED = {
    "personalities": ["draw", "refresh"],
    "old_ones": list(OldOneCardSpec.model_fields),
    "objectives": ["none", "random"],
    "variants": ["normal"],
}
# Every JavaScript object has this key, so the client would find it even in a pack that lacks it.
ALWAYS_RESERVED = "constructor"


def faults(pack: PackSpec) -> Faults:
    yield from _references(pack)
    yield from _names(pack)
    yield from _personalities(pack)
    yield from _objectives(pack)
    for name in pack.boards:
        yield from boards.faults(pack, name)
    yield from limits.faults(pack)
    if pack.scenario is not None:
        yield from scenario_checks.faults(pack, pack.scenario)


def _references(pack: PackSpec) -> Faults:
    for level, pile in pack.piles.items():
        yield from known_once(("piles", level), "old_one", pile, pack.old_ones)
    for name, card in pack.old_one_cards.items():
        key = ("old_one_cards", name)
        yield from known_once((*key, "moves"), "old_one", card.moves, pack.old_ones)
        for kind, row in card.rows.items():
            if kind not in pack.old_ones:
                yield unknown((*key, kind), "old_one", kind, pack.old_ones)
            yield from known_once((*key, kind, "hit_by"), "unit", row.hit_by, pack.units)


def _names(pack: PackSpec) -> Faults:
    for table, what in NAMED_TABLES.items():
        entries = getattr(pack, table)
        for name in (*RESERVED.get(table, ()), ALWAYS_RESERVED):
            if name in entries:
                yield fault([table, name], "reserved", name=repr(name))
        for part, words in (("names", pack.names), ("story", pack.story)):
            for name in getattr(words, table, ()):
                if name not in entries:
                    yield unknown((part, table, name), what, name, entries)


def _personalities(pack: PackSpec) -> Faults:
    for name, card in pack.personalities.items():
        key, keys = ("personalities", name), EFFECTS[card.effect]
        given = card.model_fields_set - {"effect"}
        for missing in keys.needs:
            if getattr(card, missing) is None:
                yield fault((*key, missing), "effect_needs", effect=card.effect)
        for stray in sorted(given - {*keys.needs, *keys.may}):
            yield fault((*key, stray), "effect_stray", effect=card.effect)
        if card.unit is not None:
            yield from known_once((*key, "unit"), "unit", [card.unit], pack.units)


def _objectives(pack: PackSpec) -> Faults:
    for name, objective in pack.objectives.items():
        given = set(objective.model_dump(exclude_none=True)) - {"vp", "targets"}
        yield from known_once(
            ("objectives", name, "targets"), "board", objective.targets, pack.boards
        )
        if given not in ({"per", "at_least"}, {"keep_out"}):
            yield fault(["objectives", name], "objective_shape")
