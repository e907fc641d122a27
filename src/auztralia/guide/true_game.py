"""The only part of the guide that sees the true game. It hands the rest a `Sample`."""

from collections.abc import Iterator, Sequence

from auztralia.bots.coach.decisions import Decision
from auztralia.engine.match import Match
from auztralia.engine.sample import Sample
from auztralia.guide.fighting import Until, next_move
from auztralia.guide.review.luck import Turn
from auztralia.guide.review.mistakes import judge_attempt
from auztralia.guide.review.reviewer import Reviewer
from auztralia.rules import chance
from auztralia.rules.prompts import Combat
from auztralia.schemas.events import Event
from auztralia.schemas.review import Attempt, Review

_KEY = chance.key_for("guide")


def as_seen(match: Match) -> Sample:
    """The game as the deciding seat knows it. The same view always gives the same sample."""
    return match.sample(match.to_move, _KEY)


def fight_on(match: Match, until: Until, order: Sequence[str] | None) -> Iterator[str]:
    """The moves of the present combat. The caller plays each on `match` before asking for more."""
    combat, drawn = match.state.prompt, 0
    while match.state.prompt is combat:
        move = next_move(as_seen(match), until, order, drawn)
        if move is None:
            return
        drawn += move == "fight"
        yield move


def as_watched(match: Match) -> Sample:
    """The game as a spectator knows it."""
    return match.sample(None, _KEY)


def turns(match: Match, first: int = 0) -> Iterator[Turn]:
    """The turns from that step on, each decision with what its seat could see then."""
    past, decisions, events = match.rewound(first), list[Decision](), list[Event]()
    new_gesture = True
    for index, line in enumerate(match.moves()[first:], first):
        before = past.copy()
        step = past.replay_step(line)
        if step.seat is None:  # a redeal
            continue
        if step.opens_turn and decisions:
            yield Turn(decisions, events, as_seen(before))
            decisions, events = [], []
        in_combat = isinstance(before.state.prompt, Combat)
        if new_gesture or step.opens_turn or in_combat or step.seat != decisions[-1].world.seat:
            decisions.append(Decision(index, as_seen(before), []))
        decisions[-1].played.append(step.move)
        events += step.events
        new_gesture = step.bar is not None or in_combat
    if decisions:
        yield Turn(decisions, events, as_seen(past))


def review_further(
    match: Match, seat: int, so_far: Reviewer | None, unjudged: frozenset[int] = frozenset()
) -> Reviewer:
    """Do one more short slice of a finished game's review. `so_far` is changed.

    The first slice is told which steps to leave `unjudged`.
    """
    if so_far is None:
        return Reviewer(seat, list(turns(match)), as_seen(match), unjudged)
    so_far.advance(turns(match, so_far.next_step))
    return so_far


def review(match: Match, seat: int) -> Review:
    """The whole review at once."""
    reviewer = review_further(match, seat, None)
    while not reviewer.finished:
        review_further(match, seat, reviewer)
    return reviewer.review


def attempt(match: Match, step: int) -> Attempt | None:
    """The first decision from that step on that the review would judge, if there is one yet."""
    made = (each for turn in turns(match, step) for each in turn.decisions if each.is_judged())
    decision = next(made, None)
    return None if decision is None else judge_attempt(decision)
