"""What a route can ask for by annotating a parameter."""

import asyncio
from typing import Annotated

from fastapi import Depends, Path
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from auztralia.routes.declaring import Credentials
from auztralia.server.http.backend import ServerBackend, Services
from auztralia.server.runtime.limits import asker_of
from auztralia.session.seats import Held, held_by
from auztralia.session.snapshot import GameSnapshot


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def backend_for(connection: HTTPConnection) -> ServerBackend:
    game_id = connection.path_params.get("id", "")
    return ServerBackend(services_of(connection), asker_of(connection.scope), game_id)


# Those that don't block are async, so FastAPI does not run them on a thread.
async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


TheServices = Annotated[Services, Depends(_services)]
GameId = Annotated[str, Path(alias="id")]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _snapshot(connection: HTTPConnection, game_id: GameId) -> GameSnapshot:
    return await asyncio.to_thread(services_of(connection).repository.load, game_id)


# The latest version of the game whose `{id}` is in the path.
ThisGame = Annotated[GameSnapshot, Depends(_snapshot)]


def credentials_in(bearer: HTTPAuthorizationCredentials | None) -> Credentials:
    return Credentials(bearer.credentials if bearer else None)


async def _credentials(bearer: Bearer) -> Credentials:
    return credentials_in(bearer)


TheCredentials = Annotated[Credentials, Depends(_credentials)]


async def _held(snapshot: ThisGame, bearer: Bearer) -> Held:
    return held_by(credentials_in(bearer).tokens, snapshot.header.seats)


# The seats of this game that `Authorization: Bearer TOKEN,TOKEN` holds. Other tokens are ignored.
HeldSeats = Annotated[Held, Depends(_held)]


async def _costly(connection: HTTPConnection) -> None:
    backend_for(connection).count("costly")


# For the `dependencies` of a route that replays a game or thinks.
COSTLY = Depends(_costly)
