"""The routes that outside programs are written against. They stay as they are."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from auztralia.server import openings, playing
from auztralia.server.answers import Json
from auztralia.server.bodies import Move, NewGame
from auztralia.server.errors import Refusal
from auztralia.server.replies import Created, GameState, Health
from auztralia.server.routes.needs import Bearer, TheHost, ThisGame
from auztralia.server.seats import Held, held_by
from auztralia.server.sitting import Sitting

router = APIRouter(prefix="/api", tags=["public"])


@router.get("/health")
def health(host: TheHost) -> Health:
    """200 when the server and its database are ready."""
    host.store.version("")
    return {"name": "auztralia"}


@router.post("/games", status_code=201)
def create_game(body: NewGame, host: TheHost) -> Created:
    """Start a game. The tokens are given this once."""
    return openings.new_game(host, body)


@router.get("/games/{id}", response_model=GameState)
def get_game(sitting: ThisGame, bearer: Bearer) -> Response:
    """The game as the token's seat sees it, or as a spectator does."""
    return Json(_state(sitting, _seat(sitting, bearer)))


@router.post("/games/{id}/moves", response_model=GameState)
def play_move(body: Move, host: TheHost, sitting: ThisGame, bearer: Bearer) -> Response:
    """Play a move. It is stored durably before this answers."""
    playing.check_version(sitting, body.version)
    held = _seat(sitting, bearer)
    return Json(_state(playing.play(host, sitting, held, body.version, [body.move]), held))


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
