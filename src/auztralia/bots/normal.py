"""The normal bot: it weighs each plan for this turn, a little roughly, and takes the best."""

from hashlib import shake_128
from typing import Final

from auztralia.bots import tactics
from auztralia.bots.judge import Judge
from auztralia.bots.net import Weights
from auztralia.bots.plan import alone
from auztralia.bots.plans import plans_for
from auztralia.rules import flow
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State

BREADTH: Final = 4
ROUGHNESS: Final = 2.0  # in points: actions closer than this may be taken in the wrong order


def choose(state: State, weights: Weights, roughness: float) -> str:
    prompt = state.prompt
    if isinstance(prompt, Combat):
        return tactics.choose(state, prompt, flow.legal_moves(state))
    values: dict[str, float] = {}
    for plan in plans_for(Judge(state, state.seat, weights), alone(state), BREADTH):
        values[plan.moves[0]] = max(plan.value, values.get(plan.moves[0], plan.value))
    roughness = roughness if prompt.step == "turn" else 0.0
    errors = shake_128(state.key).digest(len(values))
    moves = list(values)
    felt = [values[moves[index]] + roughness * errors[index] / 255 for index in range(len(moves))]
    return moves[felt.index(max(felt))]
