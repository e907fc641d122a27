"""What the coach may be asked about a game."""

from auztralia.engine.sample import Sample
from auztralia.guide import true_game
from auztralia.options import whole_number
from auztralia.rules import prompts
from auztralia.session.errors import Refusal
from auztralia.session.snapshot import GameSnapshot


def turn_start(snapshot: GameSnapshot, at_step: int | None = None) -> Sample:
    """What all could see when the present turn began, or the one under way after that step."""
    match = snapshot.match if at_step is None else snapshot.match_at(at_step)
    if match.state.prompt not in (prompts.PORT, prompts.TURN):
        steps = range(snapshot.first_step, len(snapshot.steps) if at_step is None else at_step)
        began = [step for step in steps if snapshot.steps[step].opens_turn]
        match = snapshot.match_at(max(began, default=snapshot.first_step))
    return true_game.as_watched(match)


def seat_to_review(snapshot: GameSnapshot, seat: int) -> int:
    if not snapshot.over:
        raise Refusal("game_unfinished")
    _check_can_be_judged(snapshot)
    return whole_number("seat", seat, 0, len(snapshot.header.seats) - 1)


def step_to_judge(snapshot: GameSnapshot, step: int) -> int:
    """A verdict on a move is help, so only a game played on from a finished one gets it."""
    if snapshot.header.source != "fork" and not snapshot.over:
        raise Refusal("game_unfinished")
    _check_can_be_judged(snapshot)
    return whole_number("step", step, 0, len(snapshot.steps))


def _check_can_be_judged(snapshot: GameSnapshot) -> None:
    if snapshot.scenario:
        raise Refusal("not_for_scenario")
    if snapshot.first_step:
        raise Refusal("rules_changed")  # the coach must replay the whole game
