"""A game's components, as data for the table and its reference."""

from collections import Counter
from functools import lru_cache
from statistics import fmean

from auztralia.engine.maps import map_of
from auztralia.guide.briefings import face_of
from auztralia.rules import scoring
from auztralia.rules.actions import farm, mine, rail, recruit
from auztralia.rules.components import OldOne, Personality
from auztralia.rules.events import counts
from auztralia.rules.kit import Kit
from auztralia.rules.terms import ACTIONS, CUBE_ACTIONS, GOODS, NONE
from auztralia.schemas.components import Components, OldOneFace, PersonalityFace, RuleNumbers


@lru_cache(maxsize=16)
def components(kit: Kit) -> Components:
    spec = kit.spec
    printed: Components = {
        "board": kit.board.name,
        "hexes": [
            {
                "name": cell.name,
                "column": cell.column,
                "row": cell.row,
                "terrain": cell.terrain,
                "level": cell.level,
                "number": cell.number,
            }
            for cell in kit.board.cells
        ],
        "generated": map_of(kit) is not None,
        "rules": _rule_numbers(kit),
        "start": counts(GOODS, kit.start),
        "extra": {str(good): n for good, n in spec.boards[kit.board.name].extra.items()},
        "deposits": counts(GOODS, kit.deposits),
        "time": counts(ACTIONS, kit.time),
        "boxes": counts(CUBE_ACTIONS, kit.boxes),
        "terrains": {name: list(terrain.farms) for name, terrain in spec.terrains.items()},
        "units": {name: unit.model_dump() for name, unit in spec.units.items()},  # type: ignore[misc]
        "old_ones": {kind.name: _old_one(kit, kind) for kind in kit.old_ones},
        "piles": {
            str(level): dict(Counter(kind.name for kind in pile))
            for level, pile in enumerate(kit.piles, 1)
        },
        "old_one_cards": {
            name: {
                "compass": card.compass,
                "turn": card.turn,
                "moves": card.moves,
                "rows": {kind: row.model_dump() for kind, row in card.rows.items()},  # type: ignore[misc]
            }
            for name, card in spec.old_one_cards.items()
        },
        "personalities": {card.name: _personality(kit, card) for card in kit.personalities},
        "revelations": {name: card.model_dump() for name, card in spec.revelations.items()},  # type: ignore[misc]
        "objectives": {
            name: {
                "vp": aim.vp,
                "per": aim.per or None,
                "at_least": aim.at_least,
                "keep_out": aim.keep_out,
            }
            for name, aim in kit.objectives.items()
        },
        "variants": spec.variants,
        "names": spec.names.model_dump(exclude_defaults=True),
        "story": spec.story.model_dump(exclude_defaults=True, exclude={"scenario"}),
    }
    if kit.scenario is not None and (face := face_of(kit.pack)):
        printed["scenario"] = face
    return printed


def _rule_numbers(kit: Kit) -> RuleNumbers:
    return {
        "old_ones_start": kit.old_ones_start,
        "end": kit.end,
        "lit": sorted(kit.lit),
        "revelations_per_level": kit.revelations_per_level,
        "movement_cards": kit.movement_cards,
        "cubes": kit.cubes,
        "tracks": kit.tracks,
        "farms": kit.farms,
        "display": kit.display,
        "trades": kit.trades,
        "sanity": kit.sanity,
        "cooperative": kit.cooperative,
        "fallen_can_win": kit.fallen_can_win,
        "tracks_an_action": rail.TRACKS_AN_ACTION,
        "search_fee": recruit.SEARCH_FEE,
        "farm_gold": farm.FARM_GOLD,
        "phosphate_gold": mine.PHOSPHATE_GOLD,
        "farm_vp": scoring.FARM_VP,
        "phosphate_vp": scoring.PHOSPHATE_VP,
        "blight_vp": scoring.BLIGHT_VP,
        "face_down_factor": scoring.FACE_DOWN_FACTOR,
        "port_terrain": kit.board.port_terrain,
        "port_distance": kit.board.port_distance,
        "max_players": kit.board.max_players,
    }


def _old_one(kit: Kit, kind: OldOne) -> OldOneFace:
    rows = [card.rows[kind.index] for card in kit.old_one_cards]
    moving = fmean(card.moves[kind.index] for card in kit.old_one_cards)
    return {
        "vp": kind.vp,
        "shield": kind.shield,
        "lethal": kind.lethal,
        "harmless": kind.harmless,
        "rooted": kind.rooted,
        "heals": kind.heals,
        "summons": kind.summons,
        "speed": 0 if kind.rooted else moving * kit.movement_cards,
        "hit_by": {
            unit.name: fmean(unit.index in row.hit_by for row in rows) for unit in kit.units
        },
        "toll": {
            "ground": fmean(row.ground for row in rows),
            "air": fmean(row.air for row in rows),
            "sanity": fmean(row.sanity for row in rows),
        },
    }


def _personality(kit: Kit, card: Personality) -> PersonalityFace:
    return {
        "effect": card.effect,
        "timing": card.timing,
        "amount": card.amount,
        "action": card.action or None,
        "resource": None if card.resource == NONE else GOODS[card.resource],
        "unit": None if card.unit == NONE else kit.units[card.unit].name,
        "gain": counts(GOODS, card.gain),
        "vp": card.vp,
        "per": card.per or None,
        "every": card.every,
        "when": card.when or None,
    }
