"""What a gesture does for a scenario's conditions, which matters there more than its points."""

from auztralia.bots.coach.facts import hex_name, why
from auztralia.rules import scenario
from auztralia.rules.components import Condition
from auztralia.rules.state import State
from auztralia.schemas.coach import Reason


def scenario_reasons(state: State, then: State) -> list[Reason]:
    """For the first unmet condition that it helps with, if any. `then` is the state after it."""
    demands = [] if state.kit.scenario is None else state.kit.scenario.demands
    for condition in [each for conditions in demands for each in conditions]:
        # A margin depends on hidden tiles, and time passes whatever is done.
        if condition.is_limit or condition.count in ("margin", "space"):
            continue
        before, now = scenario.measure(state, condition), scenario.measure(then, condition)
        if before >= condition.target:
            continue
        if now > before:
            return [why("goal_count", before=before, amount=now, needed=condition.target)]
        if condition.count == "reached" and (nearer := _nearer(state, then, condition)):
            return nearer
    return []


def _nearer(state: State, then: State, condition: Condition) -> list[Reason]:
    was = state.players[state.seat].railway
    now = then.players[state.seat].railway
    if len(now.tracks) == len(was.tracks):
        return []
    before, after = was.flight(state.kit.board), now.flight(state.kit.board)
    for steps, at in sorted([(after[at], at) for at in condition.hexes]):
        if 0 < steps < before[at]:
            return [why("goal_nearer", hex=hex_name(state, at), steps=steps)]
    return []
