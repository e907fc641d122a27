"""Playing on from a gesture in one sampled world, with every seat much as the normal bot would."""

from random import Random
from typing import Final

from auztralia.bots.coach.regression import expected
from auztralia.bots.evaluation.evaluator import Evaluator, has_fallen
from auztralia.bots.planning import tactics
from auztralia.bots.planning.candidates import NARROW, plans_for
from auztralia.bots.planning.plan import alone
from auztralia.bots.players import strong
from auztralia.bots.weights import weights_for
from auztralia.rules import flow, prompts, scoring
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State
from auztralia.rules.terms import GOLD

SOLO_SPACES: Final = 7  # that are played, before the projection takes over
SHARED_SPACES: Final = 4  # each costs a turn of every seat
NEAR_THE_END: Final = 3  # spaces; a playout that would stop so near goes on to the end
#: In points. Worlds then differ even while the Old Ones sleep, so no one line of play decides.
VARIETY: Final = 1.0


def horizon(state: State) -> int:
    """The space that the deciding seat's playouts reach."""
    spaces = SOLO_SPACES if len(state.players) == 1 else SHARED_SPACES
    space = state.players[state.seat].space + spaces
    return state.kit.end if space + NEAR_THE_END >= state.kit.end else space


def outcome(state: State, gesture: list[str], world: int) -> dict[str, float]:
    """How the deciding seat stands at the horizon, in the world of that number."""
    seat = state.seat
    end = played_on(state, gesture, world, horizon(state))
    player, found = end.players[seat], expected(end)
    parts, theirs = scoring.player_score(end, player), scoring.old_ones_score(end)
    return {
        "lead": found.lead(seat),
        "chance": found.chances[seat],
        "score": found.scores[seat],
        "old_ones": found.old_ones,
        "fell": 1.0 if has_fallen(end, seat) else 0.0,
        "farms": float(parts["farms"]),
        "kills": float(parts["trophies"]),
        "mines": float(parts["phosphate"] + parts["vp_tokens"]),
        "cards": float(parts["personalities"]),
        "objective": float(parts["objective"]),
        "face_down": float(-theirs["face_down"]),
        "army": float(sum([unit.cost * player.army[unit.index] for unit in end.kit.units])),
        "gold": float(player.goods[GOLD]),
    }


def usual_lead(state: State, gesture: list[str], seat: int, worlds: range) -> float:
    """A seat's projected lead when the next turn begins, as a mean over those worlds."""
    return strong.mean([expected(played_on(state, gesture, n, 0)).lead(seat) for n in worlds])


def played_on(start: State, gesture: list[str], world: int, space: int) -> State:
    """The first turn at which the deciding seat has reached that space, or else the end."""
    state, variety = strong.sampled(start, world), Random(world)
    player, to_the_end = state.players[state.seat], space >= state.kit.end
    for move in gesture:
        flow.play(state, move)
    while state.prompt is not prompts.OVER:
        opens_turn = state.prompt is prompts.TURN or state.prompt is prompts.PORT
        if opens_turn and player.space >= space and not to_the_end:
            break
        for move in _next_moves(state, variety):
            flow.apply(state, move)
            if state.shown or state.prompt.step == "give":
                break
        flow.run_on(state)
    return state


def _next_moves(state: State, variety: Random) -> list[str]:
    prompt = state.prompt
    if isinstance(prompt, Combat):
        return [tactics.choose(state, prompt, flow.legal_moves(state))]
    evaluator = Evaluator(state, state.seat, weights_for(state.kit))
    plans = plans_for(evaluator, alone(state), NARROW)
    spread = VARIETY if state.players[state.seat].space + NEAR_THE_END < state.kit.end else 0.0
    ratings = [plan.value + spread * variety.random() for plan in plans]
    return plans[ratings.index(max(ratings))].moves
