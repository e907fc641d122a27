"""The keys of a pack, with their types and limits. By now its words are in lower case."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, GetPydanticSchema
from pydantic_core.core_schema import literal_schema

from auztralia.content.effects import EFFECTS
from auztralia.content.fields import (
    MAX_PLAYERS,
    MAX_TITLE,
    SHOWN,
    Count,
    Counted,
    CubeAction,
    FarmKind,
    Goods,
    Label,
    Level,
    Name,
    Passage,
    Positive,
    Resource,
    Rows,
    Space,
    Spec,
    Symbol,
    Terrain,
    Trigger,
)
from auztralia.content.scenario_schema import ScenarioSpec, ScenarioStorySpec
from auztralia.schemas.story import Face

# The tables whose entries have names, and what one entry is.
NAMED_TABLES = {
    "boards": "board",
    "units": "unit",
    "old_ones": "old_one",
    "old_one_cards": "old_one_card",
    "personalities": "personality",
    "revelations": "revelation",
    "objectives": "objective",
    "variants": "variant",
}

Effect = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(list(EFFECTS)))]


class SurveyTileSpec(Spec):
    centre: Symbol | None = None
    n: Symbol | None = None
    ne: Symbol | None = None
    se: Symbol | None = None
    s: Symbol | None = None
    sw: Symbol | None = None
    nw: Symbol | None = None
    mild: bool = False


class RulesSpec(Spec):
    start_space: Annotated[list[Space], Field(min_length=4, max_length=4)]
    old_ones_start: Space
    end: Space
    lit: Annotated[list[Space], Field(max_length=200)]
    revelations_per_level: Count
    movement_cards: Annotated[int, Field(ge=0, le=10)]
    cubes: Positive
    tracks: Count
    farms: Count
    display: Annotated[int, Field(ge=0, le=12)]
    trades: Positive
    sanity: Count
    lethal: Literal["over_shield", "at_shield"]
    mild_surveys: bool
    cooperative: bool
    fallen_can_win: bool


class TimeSpec(Spec):
    rail: Positive
    rail_hills: Positive
    mine: Positive
    recruit: Positive
    buy: Positive
    trade: Positive
    farm: Positive
    retrieve: Positive


class TerrainSpec(Spec):
    farms: Annotated[list[FarmKind], Field(max_length=3)]


class UnitSpec(Spec):
    supply: Count
    range: Count
    time: Count
    cost: Count
    capacity: Positive
    batch: Annotated[int, Field(ge=1, le=10)] = 1
    flies: bool = False


class OldOneSpec(Spec):
    vp: Count
    shield: Count
    harmless: bool = False
    rooted: bool = False
    heals: bool = False
    summons: bool = False


class GeneratorSpec(Spec):
    """The numbers from which each seed draws a map of its own. Most are counts of hexes."""

    columns: Annotated[int, Field(ge=4, le=16)]
    rows: Annotated[int, Field(ge=4, le=12)]
    land: Annotated[int, Field(ge=12, le=192)]
    coast: Positive
    hills: Count
    ranges: Annotated[int, Field(ge=1, le=12)]
    lake: Annotated[int, Field(ge=0, le=6)]
    levels: Annotated[list[Positive], Field(min_length=1, max_length=3)]
    surveys: Count


class BoardSpec(Spec):
    port_terrain: Terrain
    port_distance: Count
    rows: Rows
    max_players: Annotated[int, Field(ge=1, le=MAX_PLAYERS)] = MAX_PLAYERS
    generator: GeneratorSpec | None = None
    solo_skips: Annotated[list[str], Field(max_length=200)] = []
    without: Annotated[list[Resource], Field(max_length=4)] = []
    extra: Goods = {}
    vp_tokens: Annotated[dict[str, Positive], Field(max_length=200)] = {}


class ObjectiveSpec(Spec):
    vp: Count
    per: Counted | None = None
    at_least: Positive | None = None
    keep_out: Positive | None = None
    targets: Annotated[dict[Name, Count], Field(max_length=8)] = {}


class PersonalitySpec(Spec):
    effect: Effect
    amount: Positive | None = None
    action: Literal[CubeAction, "retrieve"] | None = None
    resource: Literal["coal", "iron"] | None = None
    unit: Name | None = None
    gain: Goods | None = None
    vp: Count | None = None
    per: Counted | None = None
    every: Positive | None = None
    when: Trigger | None = None


class RevelationSpec(Spec):
    level: Level
    reveal: Count = 0
    deepest: bool = False
    rush: Annotated[int, Field(ge=0, le=20)] = 0
    summon: Annotated[int, Field(ge=0, le=3)] = 0
    surge: Annotated[int, Field(ge=0, le=10)] = 0
    gain: Goods = {}
    dismiss: Count = 0


class CardRowSpec(Spec):
    hit_by: Annotated[list[Name], Field(max_length=12)] = []
    ground: Count = 0
    air: Count = 0
    sanity: Count = 0


class OldOneCardSpec(Spec):
    """Any other key is a kind of Old One, and holds its row."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, CardRowSpec]

    compass: Annotated[int, Field(ge=1, le=6)]
    turn: Literal["clockwise", "anticlockwise"]
    moves: Annotated[list[Name], Field(max_length=24)]

    @property
    def rows(self) -> dict[str, CardRowSpec]:
        return self.__pydantic_extra__


class NamesSpec(Spec):
    """What players read for each entry: one text, or one for each language."""

    boards: dict[Name, Label] = {}
    units: dict[Name, Label] = {}
    old_ones: dict[Name, Label] = {}
    old_one_cards: dict[Name, Label] = {}
    personalities: dict[Name, Label] = {}
    revelations: dict[Name, Label] = {}
    objectives: dict[Name, Label] = {}
    variants: dict[Name, Label] = {}


class LoreSpec(Spec):
    text: Passage = {}


class TitledSpec(LoreSpec):
    name: Label = {}


class PersonSpec(TitledSpec):
    face: Face = {}


class StorySpec(Spec):
    """Words and faces, which change nothing in play."""

    personalities: dict[Name, PersonSpec] = {}
    revelations: dict[Name, TitledSpec] = {}
    old_ones: dict[Name, LoreSpec] = {}
    objectives: dict[Name, LoreSpec] = {}
    scenario: ScenarioStorySpec = Field(default_factory=ScenarioStorySpec)


class PackSpec(Spec):
    format: Annotated[int, Field(ge=1, le=1)]
    name: Annotated[str, Field(min_length=1, max_length=MAX_TITLE, pattern=SHOWN)]
    names: NamesSpec = Field(default_factory=NamesSpec)
    story: StorySpec = Field(default_factory=StorySpec)
    scenario: ScenarioSpec | None = None
    survey_tiles: Annotated[list[SurveyTileSpec], Field(max_length=300)]
    rules: RulesSpec
    boxes: dict[CubeAction, Positive] = {}
    start: Goods
    deposits: Goods
    time: TimeSpec
    terrains: Annotated[dict[Terrain, TerrainSpec], Field(min_length=5)]
    units: Annotated[dict[Name, UnitSpec], Field(max_length=12)]
    old_ones: Annotated[dict[Name, OldOneSpec], Field(max_length=24)]
    piles: dict[Literal["1", "2", "3"], dict[Name, Count]]
    boards: Annotated[dict[Name, BoardSpec], Field(min_length=1, max_length=8)]
    variants: Annotated[dict[Name, dict[str, Any]], Field(max_length=40)] = {}
    objectives: Annotated[dict[Name, ObjectiveSpec], Field(max_length=40)] = {}
    personalities: Annotated[dict[Name, PersonalitySpec], Field(max_length=200)]
    revelations: Annotated[dict[Name, RevelationSpec], Field(max_length=200)]
    old_one_cards: Annotated[dict[Name, OldOneCardSpec], Field(min_length=1, max_length=200)]
