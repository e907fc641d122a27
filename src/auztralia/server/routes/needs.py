"""What a route can ask for by annotating a parameter."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from auztralia.server.bodies import MAX_PLAYERS
from auztralia.server.bots.workers import Workers
from auztralia.server.host import Host
from auztralia.server.hub import Hub
from auztralia.server.seats import Held, held_by
from auztralia.server.settings import Settings
from auztralia.server.sitting import Sitting


@dataclass(frozen=True)
class Services:
    settings: Settings
    host: Host
    hub: Hub
    workers: Workers


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


# Those that don't block are async, which spares each a trip to a thread.
async def _host(connection: HTTPConnection) -> Host:
    return services_of(connection).host


TheHost = Annotated[Host, Depends(_host)]
GameId = Annotated[str, Path(alias="id")]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _sitting(host: TheHost, game_id: GameId) -> Sitting:
    return host.load(game_id)


# The latest version of the game whose `{id}` is in the path.
ThisGame = Annotated[Sitting, Depends(_sitting)]


async def _held(sitting: ThisGame, bearer: Bearer) -> Held:
    tokens = bearer.credentials.split(",")[:MAX_PLAYERS] if bearer else []
    return held_by(map(str.strip, tokens), sitting.header.seats)


# The seats of this game that `Authorization: Bearer TOKEN,TOKEN` holds. Other tokens are ignored.
HeldSeats = Annotated[Held, Depends(_held)]
