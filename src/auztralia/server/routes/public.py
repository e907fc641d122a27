"""The routes that outside programs are written against. They stay as they are."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from auztralia.content.pack import Pack
from auztralia.server import openings, playing
from auztralia.server.answers import Json
from auztralia.server.bodies import Move, NewGame
from auztralia.server.bots.runner import QUICK_BOTS
from auztralia.server.errors import Refusal
from auztralia.server.limits import asker_of
from auztralia.server.replies import Created, GameState, Health
from auztralia.server.routes.needs import (
    Bearer,
    GameId,
    TheHost,
    TheServices,
    ThisGame,
    services_of,
)
from auztralia.server.seats import Held, held_by
from auztralia.server.sitting import Draft, Sitting

router = APIRouter(prefix="/api", tags=["public"])

UNATTENDED = 5  # a game with no person in it is played out at once, so it counts this many times


@router.get("/health")
def health(host: TheHost) -> Health:
    """200 when the server and its database are ready."""
    host.store.version("")
    return {"name": "auztralia"}


@router.post("/games", status_code=201)
async def create_game(body: NewGame, request: Request, services: TheServices) -> Created:
    """Start a game. The tokens, and the invitation for any guests, are given this once."""
    return await start_game(body, request, services, None)


async def start_game(
    body: NewGame, request: Request, services: TheServices, pack: Pack | None
) -> Created:
    bots = [player.bot for player in body.players if player.bot is not None]
    weight = 1 + sum(bot not in QUICK_BOTS for bot in bots)
    if len(bots) == len(body.players):
        weight *= UNATTENDED
    services.limiter.new_games.spend(asker_of(request.scope), weight)
    return await asyncio.to_thread(openings.new_game, services.host, body, pack)


@router.get("/games/{id}", response_model=GameState)
def get_game(sitting: ThisGame, bearer: Bearer) -> Response:
    """The game as the token's seat sees it, or as a spectator does."""
    return Json(_state(sitting, _seat(sitting, bearer)))


@router.post("/games/{id}/moves", response_model=GameState)
async def play_move(body: Move, request: Request, game_id: GameId, bearer: Bearer) -> Response:
    """Play a move. It is stored durably before this answers."""

    def draft(sitting: Sitting) -> Draft:
        playing.check_version(sitting, body.version)
        return playing.drafted(sitting, _seat(sitting, bearer), body.version, [body.move])

    played = await services_of(request).scribe.play(game_id, body.version, draft)
    return Json(_state(played, _seat(played, bearer)))


@router.get(
    "/games/{id}/record",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
def get_record(sitting: ThisGame) -> Response:
    """The record of a finished game."""
    if not sitting.over:
        raise Refusal("game_unfinished")
    return PlainTextResponse(sitting.record())


def _seat(sitting: Sitting, bearer: Bearer) -> Held:
    if bearer is None:
        return frozenset()
    held = held_by([bearer.credentials], sitting.header.seats)
    if not held:
        raise Refusal("bad_token")
    return held


def _state(sitting: Sitting, held: Held) -> GameState:
    game = sitting.game
    return {
        "version": sitting.version,
        "to_move": game.to_move,
        "over": game.over,
        "legal_moves": list(game.legal_moves()) if playing.is_deciding(sitting, held) else [],
        "view": game.view(min(held, default=None)),
        "seed_chosen": sitting.header.seed_chosen,
    }
