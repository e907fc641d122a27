"""What a route that changes something asks for: see `routes.changing`."""

from typing import Annotated

from fastapi import Depends, Header, Request
from pydantic import Field, TypeAdapter, ValidationError

from auztralia.routes.changing import GameChange, request_key
from auztralia.routes.encoding import bad_request
from auztralia.server.http.dependencies import Bearer, GameId, backend_for, credentials_in
from auztralia.session.request_keys import RequestKey

_KEY_NAME = "Idempotency-Key"
# Tokens are made from the key, so a short one would make them easy to guess.
MIN_KEY_LENGTH = 32
MAX_KEY_LENGTH = 200

_KEY = TypeAdapter[str](Annotated[str, Field(min_length=MIN_KEY_LENGTH, max_length=MAX_KEY_LENGTH)])
_KEY_HEADER = Header(
    alias=_KEY_NAME,
    min_length=MIN_KEY_LENGTH,
    max_length=MAX_KEY_LENGTH,
    description="A random secret. Sent again with it, the same request changes nothing more.",
)
_KeyText = Annotated[str | None, _KEY_HEADER]


def checked_key(key: str) -> str:
    try:
        return _KEY.validate_python(key)
    except ValidationError as error:
        raise bad_request({**error.errors()[0], "loc": (_KEY_NAME,)}) from None


async def _key(request: Request, key: _KeyText = None) -> RequestKey:
    return request_key(key, request.url.path, request.url.query, await request.body())


# Every route that changes something takes this. The client repeats exactly those that do.
TheKey = Annotated[RequestKey, Depends(_key)]
# For the `dependencies` of a route that has the same effect however often it is repeated.
HARMLESS_TO_REPEAT = Depends(_key)


async def _change(
    request: Request, game_id: GameId, bearer: Bearer, key: _KeyText = None
) -> GameChange:
    tokens = credentials_in(bearer).tokens
    return GameChange(backend_for(request), game_id, tokens, await _key(request, key))


TheChange = Annotated[GameChange, Depends(_change)]
