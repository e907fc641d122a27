"""What a seat sees of a game. A seat is a number from 0; a hex is its name, such as "E8"."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Medal = Literal["bronze", "silver", "gold"]


class DiscView(TypedDict):
    seat: int | None  # None is the Old Ones
    space: int


class FarmView(TypedDict):
    kind: str
    blighted: bool


class PlayerView(TypedDict):
    port: str | None
    gold: int
    coal: int
    iron: int
    phosphate: int
    cubes: dict[str, int]  # by action; no zeros, here or in any other count
    tracks: list[str]  # "E7-E8"
    farms: dict[str, FarmView]  # by hex
    army: dict[str, int]
    personalities: list[str]
    trophies: list[str]
    vp_tokens: int


class TileView(TypedDict):
    id: int  # stays with the tile as it moves, and says nothing of its kind
    hex: str
    kind: str | None  # None while face down, until the game is over
    level: int
    face_up: bool
    damage: dict[str, int]  # by seat


class PlainPrompt(TypedDict):
    step: Literal["port", "turn", "take"]


class CountedPrompt(TypedDict):
    """One of several like steps, of which at most `left` remain."""

    step: Literal["track", "trade", "discard", "scout", "restore"]
    left: int


class DrawnPrompt(TypedDict):
    step: Literal["keep", "swap"]
    cards: list[str] | None  # for the drawer alone; at "swap" the first is the one kept


class GivePrompt(TypedDict):
    step: Literal["give"]
    resource: str | None
    card: str | None


class FarmPrompt(TypedDict):
    step: Literal["farm"]
    placed: list[str]  # kinds
    borrowed: list[int]


class MusterPrompt(TypedDict):
    step: Literal["muster"]
    hex: str
    force: dict[str, int]


class CombatPrompt(TypedDict):
    step: Literal["fight", "hit"]
    hex: str
    defence: bool
    force: dict[str, int]
    wounds: dict[str, int]  # damage on the top unit of each stack
    capacity: dict[str, int]
    sanity: int
    to_assign: int
    used: list[str]  # personalities spent in this combat
    covered: bool
    previewed: str | None  # the next card, if it has been shown


PromptView = (
    PlainPrompt
    | CountedPrompt
    | DrawnPrompt
    | GivePrompt
    | FarmPrompt
    | MusterPrompt
    | CombatPrompt
)


class PlayerScore(TypedDict):
    farms: int
    phosphate: int
    trophies: int
    vp_tokens: int
    personalities: int
    objective: int


class OldOnesScore(TypedDict):
    face_up: int
    face_down: int
    blighted_farms: int


class Breakdown(TypedDict):
    players: list[PlayerScore]
    old_ones: OldOnesScore


class ResultView(TypedDict):
    scores: list[int]
    old_ones: int
    winners: list[int]
    breakdown: Breakdown
    medal: NotRequired[Medal | None]  # only in a scenario


class Demand(TypedDict):
    """A condition, as the pack gives it."""

    count: str
    of: str | None
    hexes: list[str]
    team: bool
    at_least: int | None
    at_most: int | None


class ConditionView(Demand):
    """One thing that a scenario asks for a medal, and how it stands."""

    medal: Medal
    value: int | None  # this and `met` are None while they depend on face-down tiles
    met: bool | None


class View(TypedDict):
    board: str
    variants: list[str]
    objective: str | None
    breached: bool
    fallen: int | None
    to_move: int | None
    prompt: PromptView | None  # None when the game is over
    time: list[DiscView]  # the next to act first
    players: list[PlayerView]
    resources: dict[str, dict[str, int]]  # by hex
    vp_tokens: dict[str, int]  # by hex
    old_ones: list[TileView]
    supply: dict[str, int]
    piles: dict[str, int]  # tiles left, by level
    old_one_deck: int
    old_one_discards: list[str]
    revelations: int
    past_revelations: list[str]
    display: list[str]
    personality_deck: int
    remembered: str | None  # the card that this seat left on top of the personality deck
    result: ResultView | None
    scenario: NotRequired[list[ConditionView]]  # only in a scenario


class HexView(TypedDict):
    """A hex as printed on the board. Odd columns sit half a hex lower."""

    name: str
    column: int  # from 0
    row: int  # from 0
    terrain: Literal["coast", "hills", "outback", "farmland", "desert"]
    level: int | None
    number: int | None
