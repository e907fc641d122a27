"""What an owner enters, and the limits on it. Each limit is well above what a box holds."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from auztralia.rules.terms import MAX_SEATS

MAX_TILES = 60  # in any one list
MAX_FARMS = 60  # for each player
MAX_NUMBER = 999

Name = Annotated[str, Field(max_length=40)]
Amount = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Worths = Annotated[list[Amount], Field(max_length=MAX_TILES)]  # the points on each tile


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class SetupEntry(Entry):
    board: Name
    players: Annotated[int, Field(ge=1, le=MAX_SEATS)]
    mild_surveys: bool = True


class HoldingsEntry(Entry):
    port: Name | None = None
    farms: Annotated[list[Name], Field(max_length=MAX_FARMS)] = []  # those that stand


class TileEntry(Entry):
    hex: Name
    kind: Name


class CardEntry(Entry):
    moves: Annotated[list[Name], Field(max_length=24)]
    compass: Annotated[int, Field(ge=1, le=6)]
    turn: Literal["clockwise", "anticlockwise"]


class MarchEntry(Entry):
    board: Name
    players: Annotated[list[HoldingsEntry], Field(min_length=1, max_length=MAX_SEATS)]
    old_ones: Annotated[list[TileEntry], Field(max_length=MAX_TILES)]  # those face up
    card: CardEntry


class PlayerEntry(Entry):
    farms: Amount = 0
    phosphate: Amount = 0
    trophies: Worths = []
    vp_tokens: Amount = 0  # but for those of the shared kills
    personalities: Amount = 0  # these two are points
    objective: Amount = 0


class KillEntry(Entry):
    vp: Amount
    damage: Annotated[list[Amount], Field(max_length=MAX_SEATS)]  # by seat


class PadEntry(Entry):
    players: Annotated[list[PlayerEntry], Field(min_length=1, max_length=MAX_SEATS)]
    shared_kills: Annotated[list[KillEntry], Field(max_length=MAX_TILES)] = []
    face_up: Worths = []
    face_down: Worths = []
    blighted_farms: Amount = 0
    cooperative: bool = False
    port_fell: bool = False
