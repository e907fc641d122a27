"""What the routes take, and the limits on it."""

import unicodedata
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from auztralia.rules.terms import MAX_SEATS
from auztralia.server.errors import Refusal

MAX_BODY_BYTES = 64 * 1024
MAX_PLAYERS = MAX_SEATS
MAX_NAME = 40
MAX_GESTURE = 100
MAX_SUMMARIES = 200

Word = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0)]
Tokens = Annotated[list[Word], Field(max_length=MAX_PLAYERS)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewPlayer(Body):
    name: str
    bot: Word | None = None


class NewGame(Body):
    players: Annotated[list[NewPlayer], Field(min_length=1, max_length=MAX_PLAYERS)]
    board: Word | None = None
    variants: Annotated[list[Word], Field(max_length=50)] | None = None
    objective: Word | None = None
    seed: int | Word | None = None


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


class Hello(Body):
    """The first message on a socket."""

    tokens: Tokens
    since: int | None = None


def clean_name(typed: str) -> str:
    """A name with its spacing tidied. It goes into records and terminals, so no control codes."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    if unprintable or not 0 < len(name) <= MAX_NAME:
        raise Refusal("bad_name", limit=MAX_NAME)
    return name
