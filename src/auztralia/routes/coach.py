"""Private routes: odds, hints, the projection and reviews, which are computed from a sample."""

from typing_extensions import TypedDict

from auztralia.bots.coach.projection import is_played_out, project
from auztralia.guide.advice import advice
from auztralia.guide.forecast import forecast
from auztralia.guide.review.reviewer import Reviewer
from auztralia.guide.true_game import as_seen, attempt, review_further
from auztralia.routes.backend import Backend
from auztralia.routes.changing import GameChange
from auztralia.routes.declaring import Router
from auztralia.routes.guide import Trial
from auztralia.routes.request_bodies import AtVersion, Body
from auztralia.schemas.coach import Projection
from auztralia.schemas.guide import Advice, Forecast
from auztralia.schemas.review import Attempt, Review
from auztralia.session import assistance, coaching, playing
from auztralia.session.schemas import Table
from auztralia.session.seats import Held
from auztralia.session.snapshot import GameSnapshot
from auztralia.session.table import build_table

router = Router("/api/ui/games/{id}", cost="costly")

KEPT_REVIEWS = 200
# By game, version and seat, the oldest first. A page asks again each time that it is opened.
_reviewers: dict[tuple[str, int, int], Reviewer] = {}


class Hinted(TypedDict):
    advice: Advice
    table: Table


class Reviewing(Body):
    seat: int


class Attempting(Body):
    step: int


@router.post("/odds")
async def get_odds(
    body: Trial, backend: Backend, snapshot: GameSnapshot, held: Held
) -> Forecast | None:
    """The odds that go with these moves. Null if the game has moved on."""
    if body.version != snapshot.version:
        return None
    game = playing.begin(snapshot, held, body.version).match
    return await backend.think_unless_replaced(forecast, as_seen(game), body.moves)


@router.post("/hint")
async def get_hint(
    body: AtVersion, change: GameChange, snapshot: GameSnapshot, held: Held
) -> Hinted:
    """What the coach would do, and why. It marks your game as assisted."""
    # That mark is a version of its own, which a repeat has not seen.
    repeat = change.key.repeatable and snapshot.versions.requests[-1] == change.key.mark
    game = playing.begin(snapshot, held, snapshot.version if repeat else body.version).match
    seat = game.state.seat
    given = await change.backend.think(advice, as_seen(game))
    marked = await change.edit(lambda draft, _: assistance.mark_hint(draft, seat))
    return {"advice": given, "table": build_table(marked, held, body.version)}


@router.get("/projection")
async def get_projection(backend: Backend, snapshot: GameSnapshot) -> Projection | None:
    """The likely result, from what all could see when this turn began.

    Null after the end, and in a scenario, which is not won on points.
    """
    if snapshot.over or snapshot.scenario:
        return None
    sample = await backend.compute(lambda: coaching.turn_start(snapshot))
    if is_played_out(sample.state):
        return await backend.think_at_length(project, sample)
    return await backend.compute(lambda: project(sample))


@router.post("/review")
async def get_review(body: Reviewing, backend: Backend, snapshot: GameSnapshot) -> Review:
    """A seat's review of a finished game, a little further on. Ask until its progress is 1."""
    seat = coaching.seat_to_review(snapshot, body.seat)
    name = (snapshot.header.id, snapshot.version, seat)
    reviewer = _reviewers.get(name)
    if reviewer is None or not reviewer.finished:
        by_bots = frozenset[int]() if reviewer else await backend.compute(snapshot.stand_in_steps)
        reviewer = await backend.think_at_length(
            review_further, snapshot.match, seat, reviewer, by_bots
        )
        _reviewers[name] = reviewer
        if len(_reviewers) > KEPT_REVIEWS:
            del _reviewers[next(iter(_reviewers))]
    return reviewer.review


@router.post("/attempt")
async def judge_attempt(
    body: Attempting, backend: Backend, snapshot: GameSnapshot
) -> Attempt | None:
    """The first decision from that step on, compared with the coach's. Null until there is one."""
    step = coaching.step_to_judge(snapshot, body.step)
    return await backend.think(attempt, snapshot.match, step)
