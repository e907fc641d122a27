"""Private routes: the table, moves and takebacks. Each change answers with the new table."""

from fastapi import APIRouter, Request, Response

from auztralia import IllegalMove
from auztralia.server import playing, takebacks
from auztralia.server.answers import Json
from auztralia.server.bodies import AtVersion, Gesture, Rewind
from auztralia.server.errors import ERRORS, Refusal
from auztralia.server.replies import Moment, Table, Takeback
from auztralia.server.routes.needs import (
    COSTLY,
    Bearer,
    GameId,
    HeldSeats,
    TheHost,
    ThisGame,
    services_of,
    tokens_in,
)
from auztralia.server.seats import held_by, holds_every_human_seat
from auztralia.server.sitting import Draft, Sitting
from auztralia.server.table import build_table, log_reader

router = APIRouter(prefix="/api/ui/games/{id}", tags=["private"])


@router.get("/table", response_model=Table)
def get_table(sitting: ThisGame, held: HeldSeats, since: int | None = None) -> Response:
    """`since` is a version whose log you have, for the same tokens."""
    return Json(build_table(sitting, held, since))


@router.get("/steps/{step}", response_model=Moment, dependencies=[COSTLY])
def get_moment(sitting: ThisGame, held: HeldSeats, step: int) -> Response:
    """The game after that many steps, with no more shown than was shown then."""
    moment: Moment = {"step": step, "view": sitting.game_at(step).view(log_reader(held))}
    return Json(moment)


@router.post("/moves", response_model=Table)
async def play_moves(body: Gesture, request: Request, game_id: GameId, bearer: Bearer) -> Response:
    """Play all of these or none. Only the last may show something hidden or end your decision."""
    tokens = tokens_in(bearer)

    def draft(sitting: Sitting) -> Draft:
        held = held_by(tokens, sitting.header.seats)
        return playing.drafted(sitting, held, body.version, body.moves)

    played = await services_of(request).scribe.play(game_id, body.version, draft)
    return Json(build_table(played, held_by(tokens, played.header.seats), body.version))


@router.post("/undo", response_model=Table, dependencies=[COSTLY])
def undo(body: AtVersion, host: TheHost, sitting: ThisGame, held: HeldSeats) -> Response:
    playing.check_version(sitting, body.version)
    draft = _taken_back(sitting, takebacks.undo(sitting, held))
    return Json(build_table(host.commit(draft), held, body.version))


@router.post("/reset", response_model=Table, dependencies=[COSTLY])
def reset_turn(body: AtVersion, host: TheHost, sitting: ThisGame, held: HeldSeats) -> Response:
    playing.check_version(sitting, body.version)
    draft = _taken_back(sitting, takebacks.reset(sitting, held))
    return Json(build_table(host.commit(draft), held, body.version))


@router.post("/rewind", response_model=Table, dependencies=[COSTLY])
def rewind(body: Rewind, host: TheHost, sitting: ThisGame, held: HeldSeats) -> Response:
    """Go back past a reveal. What is hidden is dealt afresh, and the game counts as assisted."""
    playing.check_version(sitting, body.version)
    if not holds_every_human_seat(held, sitting.header.seats):
        raise Refusal("needs_every_seat")
    if body.step is None:
        draft = _taken_back(sitting, takebacks.rewind(sitting, held))
    elif body.step == len(sitting.steps):
        raise Refusal("nothing_to_take_back")
    else:
        draft = Draft(sitting, keep=body.step)
    draft.redeal()
    return Json(build_table(host.commit(draft), held, body.version))


def _taken_back(sitting: Sitting, takeback: Takeback) -> Draft:
    code = takeback["refusal"]
    if code is not None:
        raise Refusal(code) if code in ERRORS else IllegalMove(code)
    return Draft(sitting, keep=takeback["step"])
