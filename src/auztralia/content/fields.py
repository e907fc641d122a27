"""The kinds of value that a pack holds, with their limits."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

MAX_PLAYERS = 4
MAX_TITLE = 60
MAX_LABEL = 40
MAX_STORY = 240
MAX_BRIEFING = 600
ANY_LANGUAGE = "und"

# No control codes, and no marks that change the direction of text.
SHOWN = r"^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$"

# With the length in the pattern, compiling it for every field would take 20 MB.
Name = Annotated[str, Field(max_length=40, pattern=r"^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$")]
Language = Annotated[str, Field(pattern=r"^[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}$")]
_Words = TypeVar("_Words")
_ByLanguage = Annotated[
    dict[Language, _Words],
    Field(min_length=1, max_length=20),
    BeforeValidator(lambda given: {ANY_LANGUAGE: given} if isinstance(given, str) else given),
    WithJsonSchema({"type": ["string", "object"], "additionalProperties": {"type": "string"}}),
]
Label = _ByLanguage[Annotated[str, Field(min_length=1, max_length=MAX_LABEL, pattern=SHOWN)]]
Passage = _ByLanguage[Annotated[str, Field(min_length=1, max_length=MAX_STORY, pattern=SHOWN)]]
Briefing = _ByLanguage[Annotated[str, Field(min_length=1, max_length=MAX_BRIEFING, pattern=SHOWN)]]
Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Space = Annotated[int, Field(ge=0, le=200)]
Level = Annotated[int, Field(ge=1, le=3)]

Resource = Literal["gold", "coal", "iron", "phosphate"]
FarmKind = Literal["corn", "cattle", "sheep"]
Terrain = Literal["coast", "hills", "outback", "farmland", "desert"]
CubeAction = Literal["rail", "rail_hills", "mine", "recruit", "buy", "trade", "farm", "attack"]
Counted = Literal[
    "corn",
    "cattle",
    "sheep",
    "farm",
    "phosphate",
    "track",
    "trophy",
    "personality",
    "summoner",
    "gold",
]
Trigger = Literal["mine", "farm", "track", "kill", "blight"]
Symbol = Literal[Resource, "old_one"]
Goods = dict[Resource, Count]
Rows = Annotated[list[str], Field(min_length=1, max_length=40)]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)
