"""The keys of a position, with their types and limits. All words are in lower case by now."""

from typing import Annotated, Literal

from pydantic import Field, Strict

from auztralia.content.fields import CubeAction, FarmKind, Level, Resource, Rows, Spec

FORMAT = 1
MAX_ITEMS = 2000

Amount = Annotated[int, Field(ge=0, le=1_000_000)]
Seat = Annotated[int, Field(ge=0, le=3)]
Names = Annotated[list[str], Field(max_length=MAX_ITEMS)]
Disc = Annotated[tuple[Seat | Literal["old_ones"], Amount], Strict(False)]


class FarmSpec(Spec):
    kind: FarmKind
    blighted: bool


class PlayerSpec(Spec):
    port: str | None
    gold: Amount
    coal: Amount
    iron: Amount
    phosphate: Amount
    cubes: dict[CubeAction, Amount]
    tracks: Names
    farms: dict[str, FarmSpec]
    army: dict[str, Amount]
    personalities: Names
    trophies: Names
    vp_tokens: Amount


class TileSpec(Spec):
    hex: str
    kind: str
    level: Level
    face_up: bool
    damage: dict[str, Amount]


class PendingSpec(Spec):
    """A half-done action. Each step reads the keys that it needs."""

    step: Literal[
        "track",
        "keep",
        "swap",
        "discard",
        "take",
        "trade",
        "give",
        "farm",
        "muster",
        "fight",
        "hit",
        "scout",
        "restore",
    ]
    seat: Seat
    left: Annotated[int, Field(ge=0, le=20_000)] = 0
    begun: bool = False
    hills: bool = False
    free: bool = False
    resource: Resource | None = None
    card: str | None = None
    placed: Annotated[list[FarmKind], Field(max_length=2)] = []
    borrowed: Annotated[list[Seat], Field(max_length=3)] = []
    hex: str = ""
    force: dict[str, Amount] = {}
    wounds: dict[str, Amount] = {}
    sanity: Annotated[int, Field(ge=-1_000_000, le=1_000_000)] = 0
    defence: bool = False
    may_withdraw: bool = False
    to_assign: Annotated[int, Field(ge=0, le=99 * MAX_ITEMS)] = 0
    used: Names = []
    covered: bool = False
    previewed: str | None = None


class PositionSpec(Spec):
    format: Literal[1]
    board: str
    map: Rows | None = None
    variants: Names
    objective: str | None
    breached: bool
    fallen: Seat | None
    time: Annotated[list[Disc], Field(max_length=5)]
    players: Annotated[list[PlayerSpec], Field(min_length=1, max_length=4)]
    resources: dict[str, dict[Resource, Amount]]
    vp_tokens: dict[str, Amount]
    old_ones: Annotated[list[TileSpec], Field(max_length=MAX_ITEMS)]
    piles: dict[Literal["1", "2", "3"], Names]
    old_one_deck: Names
    old_one_discards: Names
    revelations: Names
    past_revelations: Names
    display: Names
    personality_deck: Names
    pending: PendingSpec | None
    pack: str | None = None
    generator: str | None = None
    tile_ids: Annotated[list[Amount], Field(max_length=MAX_ITEMS)] = []
    remembered: dict[str, str] = {}
