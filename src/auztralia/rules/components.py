"""A pack's pieces and cards as plain objects, which are quick to read and never change."""

from collections.abc import Mapping
from typing import Any

from auztralia.content import schema
from auztralia.content.effects import EFFECTS, Timing
from auztralia.content.scenario_schema import ConditionSpec, ScenarioSpec
from auztralia.rules.terms import GOODS, NONE


def goods_of(table: Mapping[Any, int]) -> list[int]:
    return [table.get(name, 0) for name in GOODS]


class Unit:
    def __init__(self, index: int, name: str, spec: schema.UnitSpec) -> None:
        self.index = index
        self.name = name
        self.supply = spec.supply
        self.range = spec.range
        self.time = spec.time
        self.cost = spec.cost
        self.capacity = spec.capacity
        self.batch = spec.batch
        self.flies = spec.flies


class OldOne:
    """A kind of Old One. `lethal` is the damage that kills one (5.3)."""

    def __init__(self, index: int, name: str, spec: schema.OldOneSpec, lethal: str) -> None:
        self.index = index
        self.name = name
        self.vp = spec.vp
        self.shield = spec.shield
        self.lethal = max(1, spec.shield) if lethal == "at_shield" else spec.shield + 1
        self.harmless = spec.harmless
        self.rooted = spec.rooted
        self.heals = spec.heals
        self.summons = spec.summons


class CardRow:
    def __init__(self, spec: schema.CardRowSpec, units: list[str]) -> None:
        self.hit_by = [units.index(unit) for unit in spec.hit_by]
        self.ground = spec.ground
        self.air = spec.air
        self.sanity = spec.sanity


class OldOneCard:
    def __init__(
        self, index: int, name: str, spec: schema.OldOneCardSpec, pack: schema.PackSpec
    ) -> None:
        self.index = index
        self.name = name
        turn = 1 if spec.turn == "clockwise" else -1
        # From 0, in the order that a marcher tries them (6.3).
        self.directions = [(spec.compass - 1 + turn * tried) % 6 for tried in range(6)]
        # Both by kind of Old One.
        self.moves = [kind in spec.moves for kind in pack.old_ones]
        self.rows = [
            CardRow(spec.rows.get(kind) or schema.CardRowSpec(), list(pack.units))
            for kind in pack.old_ones
        ]


class Personality:
    def __init__(
        self, index: int, name: str, spec: schema.PersonalitySpec, units: list[str]
    ) -> None:
        self.index = index
        self.name = name
        self.effect = spec.effect
        entry = EFFECTS[spec.effect]
        self.timing: Timing = entry.timing
        self.always_on = entry.timing == "always"
        self.in_combat = entry.timing == "combat"
        self.once = entry.timing == "once"
        self.at_end = entry.timing == "end"
        self.used_on: str = "" if entry.used_on == "unit" and spec.unit else entry.used_on
        self.amount = spec.amount or 0
        self.action: str = spec.action or ""
        self.resource = GOODS.index(spec.resource) if spec.resource else NONE
        self.unit = units.index(spec.unit) if spec.unit else NONE
        self.gain = goods_of(spec.gain or {})
        self.vp = spec.vp or 0
        self.per: str = spec.per or ""
        self.every = spec.every or 1
        self.when: str = spec.when or ""


class Revelation:
    def __init__(self, index: int, name: str, spec: schema.RevelationSpec) -> None:
        self.index = index
        self.name = name
        self.level = spec.level
        self.reveal = spec.reveal
        self.deepest = spec.deepest
        self.rush = spec.rush
        self.surge = spec.surge
        self.summon = spec.summon
        self.gain = goods_of(spec.gain)
        self.dismiss = spec.dismiss


class Objective:
    def __init__(self, name: str, spec: schema.ObjectiveSpec, board: str) -> None:
        self.name = name
        self.vp = spec.vp
        self.per: str = spec.per or ""
        self.at_least = spec.targets.get(board, spec.at_least) if spec.at_least else 0
        self.keep_out = spec.targets.get(board, spec.keep_out) if spec.keep_out else 0


class Condition:
    """One demand of a scenario (9.4). `hexes` are those of its board."""

    def __init__(self, spec: ConditionSpec, hex_named: dict[str, int]) -> None:
        self.count: str = spec.count
        self.of = spec.of or ""
        self.hexes = [hex_named[name.upper()] for name in spec.hexes]
        self.team = spec.team
        self.is_limit = spec.at_most is not None  # rather than something to reach
        self.target = (spec.at_most if self.is_limit else spec.at_least) or 0


class Scenario:
    def __init__(self, spec: ScenarioSpec, hex_named: dict[str, int]) -> None:
        # What each medal asks beyond the one before, from bronze to gold.
        self.demands = [
            [Condition(each, hex_named) for each in part]
            for part in (spec.goal, spec.silver, spec.gold)
        ]
        self.until = [Condition(each, hex_named) for each in spec.until]
