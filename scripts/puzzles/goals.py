"""What a puzzle may ask for."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from auztralia.content.scenario_checks import WITH_HEXES
from auztralia.content.scenario_schema import ConditionSpec
from auztralia.rules import scenario
from auztralia.rules.components import Condition
from auztralia.rules.state import State

#: How much of each thing a position has. More is better, so what is unwanted counts below zero.
Counts = tuple[int, ...]


class Thing(NamedTuple):
    """A scenario's `count`, with its kind of unit or its hex."""

    counted: str
    which: str = ""

    def __str__(self) -> str:
        return f"{self.counted}:{self.which}" if self.which else self.counted

    def condition(self, number: int) -> ConditionSpec:
        keys: dict[str, object] = {"count": self.counted}
        if self.which:
            keys |= {"hexes": [self.which]} if self.counted in WITH_HEXES else {"of": self.which}
        bound = "at_most" if self.counted in ("blighted", "old_one") else "at_least"
        return ConditionSpec.model_validate(keys | {bound: number})


Goal = dict[Thing, int]

FARMING = [Thing(each) for each in ("score", "farm", "corn", "cattle", "sheep", "blighted")]
BUILDING = [Thing(each) for each in ("phosphate", "gold", "track", "trophy")]
ARMING = [Thing("unit", kind) for kind in ("", "car", "train", "artillery", "airship")]
#: Asked for together, these pull in different directions.
PAIRS = [(Thing("farm"), Thing(other)) for other in ("blighted", "phosphate", "gold", "trophy")]


def read_goal(text: str) -> Goal:
    """From text such as `score=12`, `unit:car=2`, `reached:H4=1` or `farm=5,blighted=0`."""
    parts = [part.partition("=") for part in text.split(",")]
    return {Thing(*thing.split(":")): int(number) for thing, _, number in parts}


def goal_text(goal: Goal) -> str:
    return ",".join(f"{thing}={number}" for thing, number in goal.items())


def goal_of(conditions: Sequence[ConditionSpec]) -> Goal:
    things = [Thing(each.count, each.of or "".join(each.hexes).upper()) for each in conditions]
    numbers = [each.at_least or each.at_most or 0 for each in conditions]
    return dict(zip(things, numbers, strict=True))


class Tally:
    """Counts some things as the engine's judge of scenarios does."""

    def __init__(self, start: State, things: Collection[Thing]) -> None:
        self.things = list(things)
        hexes = start.kit.board.hex_named
        self._conditions = [Condition(thing.condition(0), hexes) for thing in things]
        self._signs = [-1 if each.is_limit else 1 for each in self._conditions]

    def of(self, state: State) -> Counts:
        counted = zip(self._conditions, self._signs, strict=True)
        return tuple([sign * scenario.measure(state, each) for each, sign in counted])

    def shortfall(self, counts: Counts, goal: Goal) -> int:
        """0 if the goal is met."""
        places = [(self.things.index(thing), number) for thing, number in goal.items()]
        return sum(max(0, self._signs[at] * number - counts[at]) for at, number in places)

    def hardest_goals(self, endings: Collection[Counts]) -> Iterator[Goal]:
        """The most of each thing that any ending has, and likewise of each pair."""
        groups = [(thing,) for thing in self.things]
        for group in [*groups, *(pair for pair in PAIRS if set(pair) <= set(self.things))]:
            places = [self.things.index(thing) for thing in group]
            best = -1_000
            for values in sorted({tuple(end[at] for at in places) for end in endings})[::-1]:
                if values[-1] > best:
                    best = values[-1]
                    yield dict(zip(group, map(abs, values), strict=True))
