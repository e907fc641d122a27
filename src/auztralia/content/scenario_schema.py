"""The keys of a scenario (9.4), with their types and limits."""

from typing import Annotated, Literal

from pydantic import Field, Strict

from auztralia.content.fields import (
    Briefing,
    Count,
    Counted,
    CubeAction,
    FarmKind,
    Goods,
    Label,
    Level,
    Name,
    Positive,
    Space,
    Spec,
)

MAX_CONDITIONS = 6  # for each medal
MAX_ANSWER = 200

Measure = Literal[Counted, "blighted", "unit", "old_one", "reached", "score", "margin", "space"]
Target = Annotated[int, Field(ge=-999, le=999)]
Amount = Annotated[int, Field(ge=0, le=999)]
Names = Annotated[list[Name], Field(max_length=300)]
Disc = Annotated[tuple[Literal[0, 1, 2, 3, "old_ones"], Space], Strict(False)]
Place = Annotated[
    tuple[Annotated[int, Field(ge=-180, le=180)], Annotated[int, Field(ge=-90, le=90)]],
    Strict(False),
]


class ConditionSpec(Spec):
    count: Measure
    of: Name | None = None
    hexes: Annotated[list[Name], Field(max_length=40)] = []
    team: bool = False
    at_least: Target | None = None
    at_most: Target | None = None


Conditions = Annotated[list[ConditionSpec], Field(max_length=MAX_CONDITIONS)]


class StartFarmSpec(Spec):
    kind: FarmKind
    blighted: bool = False


class StartPlayerSpec(Spec):
    """A key that is left out is as the deal gives it."""

    port: Name | None = None
    gold: Amount | None = None
    coal: Amount | None = None
    iron: Amount | None = None
    phosphate: Amount | None = None
    vp_tokens: Amount = 0
    cubes: dict[CubeAction, Count] = {}
    tracks: Names = []
    farms: Annotated[dict[Name, StartFarmSpec], Field(max_length=300)] = {}
    army: Annotated[dict[Name, Count], Field(max_length=12)] = {}
    personalities: Names = []
    trophies: Names = []


class StartTileSpec(Spec):
    hex: Name
    level: Level = 1
    kind: Name | None = None  # without one, the tile is face down
    damage: dict[Literal["0", "1", "2", "3"], Count] = {}


class StartSpec(Spec):
    """What is public in a position. A key that is left out is as the deal gives it."""

    time: Annotated[list[Disc], Field(max_length=5)] | None = None
    players: Annotated[list[StartPlayerSpec], Field(max_length=4)] = []
    resources: Annotated[dict[Name, Goods], Field(max_length=1040)] | None = None
    vp_tokens: Annotated[dict[Name, Positive], Field(max_length=200)] | None = None
    old_ones: Annotated[list[StartTileSpec], Field(max_length=300)] | None = None
    unseen: dict[Literal["1", "2", "3"], Annotated[dict[Name, Count], Field(max_length=24)]] = {}
    old_one_discards: Names = []
    revelations: Annotated[list[Level], Field(max_length=200)] | None = None
    past_revelations: Names = []
    display: Names | None = None
    dismissed: Names = []


class ScenarioSpec(Spec):
    board: Name
    variants: Annotated[list[Name], Field(max_length=40)] = []
    allies: Annotated[int, Field(ge=0, le=3)] = 0
    goal: Annotated[list[ConditionSpec], Field(min_length=1, max_length=MAX_CONDITIONS)]
    silver: Conditions = []
    gold: Conditions = []
    until: Conditions = []
    answer: Annotated[list[str], Field(max_length=MAX_ANSWER)] = []
    start: StartSpec | None = None


class ScenarioStorySpec(Spec):
    name: Label = {}
    text: Briefing = {}
    won: Briefing = {}
    lost: Briefing = {}
    hint: Briefing = {}
    explanation: Briefing = {}
    at: Place | None = None  # longitude and latitude
