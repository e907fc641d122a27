"""What the routes take, and the limits on it."""

from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
)

from auztralia.rules.terms import MAX_SEATS
from auztralia.text import cause_of

MAX_PLAYERS = MAX_SEATS
MAX_GESTURE = 100
MAX_SUMMARIES = 200
MAX_WORD = 200

Word = Annotated[str, Field(max_length=MAX_WORD)]
Name = Annotated[str, Field(max_length=40)]
Count = Annotated[int, Field(ge=0)]
Tokens = Annotated[list[Word], Field(max_length=MAX_PLAYERS)]


def _not_too_long(value: object) -> object:
    """Otherwise the fault that is told is the first choice's: that it is not a number."""
    if isinstance(value, str) and len(value) > MAX_WORD:
        raise ValueError(cause_of("too_many_characters", limit=MAX_WORD))
    return value


NumberOrWord = Annotated[int | Word, BeforeValidator(_not_too_long)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewPlayer(Body):
    bot: Annotated[Word, AfterValidator(lambda name: name.strip().lower())] | None = None
    invite: bool | None = None
    name: Annotated[str | None, Field(validate_default=True)] = None

    @field_validator("invite")
    @classmethod
    def _not_a_bot(cls, invite: bool | None, so_far: ValidationInfo) -> bool | None:
        if invite and so_far.data.get("bot") is not None:
            raise ValueError("a seat is a guest's or a bot's, not both")
        return invite

    @field_validator("name")
    @classmethod
    def _named(cls, name: str | None, so_far: ValidationInfo) -> str | None:
        if name is None and not so_far.data.get("invite"):
            raise ValueError("only a guest's seat can do without a name")
        return name


class NewGame(Body):
    players: Annotated[list[NewPlayer], Field(min_length=1, max_length=MAX_PLAYERS)]
    board: Word | None = None
    variants: Annotated[list[Word], Field(max_length=50)] | None = None
    objective: Word | None = None
    seed: NumberOrWord | None = None
    edition: NumberOrWord | None = None  # a number or "latest"; None is 2, in every release


class AtVersion(Body):
    version: int


class Move(AtVersion):
    move: Word


class Gesture(AtVersion):
    moves: Annotated[list[Word], Field(min_length=1, max_length=MAX_GESTURE)]


class Rewind(AtVersion):
    step: Count | None = None  # by default, the start of your last turn


class Fork(Body):
    step: Count


class Rematch(Body):
    same_deal: bool


class Tutorial(Body):
    name: str | None = None
    moves: Count | None = None


class Remembered(Body):
    id: Word
    tokens: Tokens


class Shelf(Body):
    games: Annotated[list[Remembered], Field(max_length=MAX_SUMMARIES)]
