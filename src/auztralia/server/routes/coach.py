"""Private routes: advice that takes thought, which worker processes give on a sample."""

from fastapi import APIRouter, Request

from auztralia.guide.forecast import forecast
from auztralia.guide.glance import as_seen
from auztralia.server import playing
from auztralia.server.routes.guide import Trial
from auztralia.server.routes.needs import HeldSeats, ThisGame, services_of
from auztralia.shapes.guide import Forecast

router = APIRouter(prefix="/api/ui/games/{id}", tags=["private"])


@router.post("/odds")
async def get_odds(
    body: Trial, request: Request, sitting: ThisGame, held: HeldSeats
) -> Forecast | None:
    """The odds that go with these moves. Null if the game has moved on."""
    if body.version != sitting.version:
        return None
    game = playing.begin(sitting, held, body.version).game
    return await services_of(request).workers.run(forecast, as_seen(game), body.moves)
