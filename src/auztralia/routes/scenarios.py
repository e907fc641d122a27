"""Private routes: the campaign and the puzzles."""

from typing import Annotated

from pydantic import Field

from auztralia.guide import briefings
from auztralia.routes.backend import Backend
from auztralia.routes.changing import GameChange
from auztralia.routes.declaring import Router
from auztralia.routes.games import create
from auztralia.routes.request_bodies import MAX_PLAYERS, Body, Word
from auztralia.schemas.scenario import Scenarios
from auztralia.session import scenarios
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import Created, PuzzleAnswer

router = Router("/api/ui")


class NewScenario(Body):
    scenario: Word
    names: Annotated[list[Word], Field(max_length=MAX_PLAYERS)]  # yours, and then any allies'
    seed: Word | None = None


@router.get("/scenarios")
def list_scenarios() -> Scenarios:
    return briefings.built_in()


@router.post("/scenarios/games", status=201, cost="new_game")
async def start_scenario(body: NewScenario, backend: Backend, key: RequestKey) -> Created:
    """A built-in scenario or puzzle, with bots for its allies."""
    return await create(backend, lambda: scenarios.start(key, body.scenario, body.names, body.seed))


@router.post("/games/{id}/answer", cost="costly")
async def show_answer(change: GameChange) -> PuzzleAnswer:
    """Unless the puzzle is solved, this marks the game as assisted."""
    shown = await change.edit(scenarios.reveal_answer)
    return await change.backend.compute(lambda: scenarios.answer_of(shown.origin.pack))
