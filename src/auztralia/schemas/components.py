"""What is printed on a game's board, pieces and cards, with its variants merged in."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from auztralia.schemas.scenario import ScenarioFace
from auztralia.schemas.story import Story
from auztralia.schemas.view import HexView


class RuleNumbers(TypedDict):
    old_ones_start: int
    end: int
    lit: list[int]
    revelations_per_level: int
    movement_cards: int
    cubes: int
    tracks: int
    farms: int
    display: int
    trades: int
    sanity: int
    cooperative: bool
    fallen_can_win: bool
    tracks_an_action: int
    search_fee: int
    farm_gold: int
    phosphate_gold: int
    farm_vp: int
    phosphate_vp: int
    blight_vp: int
    face_down_factor: int
    port_terrain: str
    port_distance: int
    max_players: int


class UnitFace(TypedDict):
    supply: int
    range: int
    time: int
    cost: int
    capacity: int
    batch: int
    flies: bool


class Toll(TypedDict):
    ground: float
    air: float
    sanity: float


class OldOneFace(TypedDict):
    vp: int
    shield: int
    lethal: int  # the damage that kills it
    harmless: bool
    rooted: bool
    heals: bool
    summons: bool
    # These three are means over the whole deck.
    speed: float  # steps in one turn of the Old Ones
    hit_by: dict[str, float]  # by unit: the share of cards on which it hits
    toll: Toll  # of one card


class CardRowFace(TypedDict):
    hit_by: list[str]
    ground: int
    air: int
    sanity: int


class OldOneCardFace(TypedDict):
    compass: int
    turn: Literal["clockwise", "anticlockwise"]
    moves: list[str]
    rows: dict[str, CardRowFace]


class PersonalityFace(TypedDict):
    effect: str
    timing: Literal["always", "combat", "once", "end"]
    amount: int
    action: str | None
    resource: str | None
    unit: str | None
    gain: dict[str, int]
    vp: int
    per: str | None
    every: int
    when: str | None


class RevelationFace(TypedDict):
    level: int
    reveal: int
    deepest: bool
    rush: int
    summon: int
    surge: int
    gain: dict[str, int]
    dismiss: int


class ObjectiveFace(TypedDict):
    vp: int
    per: str | None
    at_least: int
    keep_out: int


class Components(TypedDict):
    board: str
    hexes: list[HexView]
    generated: bool  # each seed has a map of its own, and `hexes` is one of them
    rules: RuleNumbers
    start: dict[str, int]
    extra: dict[str, int]  # the part of `start` that the board adds
    deposits: dict[str, int]
    time: dict[str, int]  # by action, but for attack
    boxes: dict[str, int]
    terrains: dict[str, list[str]]  # the farms that each suits
    units: dict[str, UnitFace]
    old_ones: dict[str, OldOneFace]
    piles: dict[str, dict[str, int]]
    old_one_cards: dict[str, OldOneCardFace]
    personalities: dict[str, PersonalityFace]
    revelations: dict[str, RevelationFace]
    objectives: dict[str, ObjectiveFace]
    variants: dict[str, dict[str, Any]]  # the changes that each makes to the pack
    names: dict[str, dict[str, dict[str, str]]]  # the pack's own, by table, id and language
    story: dict[str, dict[str, Story]]  # by table and id
    scenario: NotRequired[ScenarioFace]
