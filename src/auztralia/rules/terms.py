"""The things that no pack can change. The engine knows each by its place in a list."""

from typing import Final

NOWHERE: Final = -1  # no hex
NONE: Final = -1  # no seat, unit, card or resource
OLD_ONES: Final = -2  # their disc, among the seats' discs

GOLD: Final = 0
COAL: Final = 1
IRON: Final = 2
PHOSPHATE: Final = 3
VP: Final = 4  # tokens: mined and held like a resource
RESOURCES: Final[list[str]] = ["gold", "coal", "iron", "phosphate"]
GOODS: Final[list[str]] = [*RESOURCES, "vp"]

RAIL: Final = 0
RAIL_HILLS: Final = 1
MINE: Final = 2
RECRUIT: Final = 3
BUY: Final = 4
TRADE: Final = 5
FARM: Final = 6
ATTACK: Final = 7
RETRIEVE: Final = 8
CUBE_ACTIONS: Final[list[str]] = [
    "rail",
    "rail_hills",
    "mine",
    "recruit",
    "buy",
    "trade",
    "farm",
    "attack",
]
ACTIONS: Final[list[str]] = [*CUBE_ACTIONS, "retrieve"]

FARM_KINDS: Final[list[str]] = ["corn", "cattle", "sheep"]

TOP_LEVEL: Final = 3
MAX_SEATS: Final = 4
