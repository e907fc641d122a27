"""Private route: the par of a solo deal."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from auztralia.routes.backend import Backend
from auztralia.routes.declaring import Router
from auztralia.routes.request_bodies import Body, Word
from auztralia.session.par import TRIES, SoloDeal, bots_margin

router = Router("/api/ui", cost="costly")

KEPT_DEALS = 400
# By deal, the oldest first, and then by try. All who ask for a deal at once share the work.
_margins: dict[SoloDeal, dict[int, int]] = {}


class ParWanted(Body):
    edition: int
    board: Word
    variants: Annotated[list[Word], Field(max_length=50)]
    objective: Word | None
    seed: Word


class Par(TypedDict):
    margin: int


@router.post("/par")
async def get_par(body: ParWanted, backend: Backend) -> Par:
    """The middle margin of the `normal` bot's tries at a deal, and nothing else about it."""
    deal = SoloDeal(body.edition, body.board, tuple(body.variants), body.objective, body.seed)
    margins = _margins.setdefault(deal, {})
    if len(_margins) > KEPT_DEALS:
        del _margins[next(iter(_margins))]
    # A job can't be interrupted, so each try is one, and other thinking comes between them.
    for number in range(TRIES):
        if number not in margins:
            margins[number] = await backend.think_at_length(bots_margin, deal, number)
    return {"margin": sorted(margins.values())[TRIES // 2]}
