"""A hint: what the strong bot would do, and why."""

from auztralia.bots.coach.reasons import reasons_for
from auztralia.bots.players import strong
from auztralia.bots.weights import weights_for
from auztralia.engine.sample import Sample
from auztralia.errors import IllegalMove
from auztralia.rules import flow, prompts
from auztralia.rules.state import State
from auztralia.schemas.coach import Hint


def hint(sample: Sample) -> Hint:
    world = sample.state
    if world.prompt is prompts.OVER:
        raise IllegalMove("game_over")
    weights = weights_for(world.kit)
    moves = as_gesture(world, strong.decide(sample, weights, strong.EFFORT))
    return {"moves": moves, "reasons": reasons_for(world, moves)}


def as_gesture(world: State, plan: list[str]) -> list[str]:
    """A plan's moves, and the choices that follow on, up to where a player would confirm them."""
    state, moves, rest = world.copy(), list[str](), plan.copy()
    weights = weights_for(world.kit)
    while True:
        # A plan leaves out who gets what in co-op, and stops at each choice of cards.
        if rest and rest[0] in flow.legal_moves(state):
            moves.append(rest.pop(0))
        else:
            choice = strong.best_moves(state, weights, strong.EFFORT)
            moves.append(choice[0])
            rest = rest if state.prompt.step == "give" else choice[1:]
        flow.apply(state, moves[-1])
        if state.shown or state.prompt.step in ("between_turns", "turn", "fight", "hit"):
            return moves
