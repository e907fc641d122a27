"""A first, quick look at a decision that was made: what the coach prefers, and by how much."""

from typing import Final

from auztralia.bots.coach.hints import as_gesture
from auztralia.bots.coach.playouts import usual_lead
from auztralia.bots.evaluation.evaluator import Evaluator
from auztralia.bots.planning import candidates, tactics
from auztralia.bots.planning.plan import Plan, alone, best_of
from auztralia.bots.players import normal
from auztralia.bots.weights import weights_for
from auztralia.engine.sample import Sample
from auztralia.rules import chance, flow, prompts
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State

COMBAT_WORLDS: Final = 12
AS_GOOD: Final = 0.1  # points
#: These, and gifts in co-op, are valued too roughly to be blamed or held up as better.
_SEARCHES: Final = ("recruit draw", "recruit refresh")


class Decision:
    """A gesture that a seat made, with a sample of what it could see just before."""

    def __init__(self, step: int, sample: Sample, played: list[str]) -> None:
        self.step = step
        self.world = sample.state
        self.played = played

    def is_judged(self) -> bool:
        """Ports, actions and choices in combat are. Free cards and what follows a draw are not."""
        prompt = self.world.prompt
        if prompt is prompts.TURN:
            return self.world.kit.notation.moves[self.played[0]].verb != "use"
        return prompt is prompts.PORT or isinstance(prompt, Combat)


def preferred(state: State) -> list[str]:
    """The gesture that looks best, at a decision that is judged."""
    prompt = state.prompt
    if isinstance(prompt, Combat):
        return [tactics.choose(state, prompt, flow.legal_moves(state))]
    return as_gesture(state, best_of(_plans(_evaluator(state), state)).moves)


class Gain:
    """What a gesture gains, in points, over two others. Below 0, it loses."""

    def __init__(self, over_best: float, over_normal: float) -> None:
        # Over the best plan or, if it was itself the best, over the best action of another kind.
        self.over_best = over_best
        self.over_normal = over_normal  # what the normal bot would have done


def gain_of(decision: Decision) -> Gain:
    if not isinstance(decision.world.prompt, Combat):
        return _action_gain(decision)
    state, usual = decision.world, preferred(decision.world)
    if usual == decision.played:
        return Gain(0.0, 0.0)
    worlds = range(COMBAT_WORLDS * decision.step, COMBAT_WORLDS * (decision.step + 1))
    played = usual_lead(state, decision.played, state.seat, worlds)
    gain = played - usual_lead(state, usual, state.seat, worlds)
    return Gain(gain, gain)


def _action_gain(decision: Decision) -> Gain:
    """By the evaluation alone."""
    state, notation = decision.world, decision.world.kit.notation
    moves = [move for move in decision.played if move != notation.to[state.seat]]
    if moves[0] in _SEARCHES or "to" in [notation.moves[move].verb for move in moves]:
        return Gain(0.0, 0.0)
    evaluator = _evaluator(state)
    plans = _plans(evaluator, state)
    value = candidates.appraise(evaluator, alone(state), moves).value
    sample = Sample(state, state.seat, chance.key_for(f"review {decision.step}"))
    usual = normal.choose(sample, evaluator.weights, "")
    alike = [plan for plan in plans if plan.moves[0] == usual]
    over_normal = value - best_of(alike).value if alike else 0.0
    if value >= best_of(plans).value - AS_GOOD:
        verb = notation.moves[moves[0]].verb
        plans = [plan for plan in plans if notation.moves[plan.moves[0]].verb != verb]
    return Gain(value - best_of(plans).value if plans else 0.0, over_normal)


def _evaluator(state: State) -> Evaluator:
    return Evaluator(state, state.seat, weights_for(state.kit), rewards_progress=False)


def _plans(evaluator: Evaluator, state: State) -> list[Plan]:
    if state.prompt is prompts.PORT:
        return candidates.plans_for(evaluator, alone(state), candidates.WIDE)
    legal = [move for move in flow.legal_moves(state) if move not in _SEARCHES]
    return candidates.actions(evaluator, alone(state), legal, candidates.WIDE)
