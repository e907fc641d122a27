"""The plans worth weighing at any prompt, each judged by where it leads."""

from typing import Final

from auztralia.bots import people, raids, works
from auztralia.bots.judge import Judge
from auztralia.bots.plan import Plan, best_of, judged, played
from auztralia.rules import flow, prompts
from auztralia.rules.state import State

HASTY: Final = 3  # how many first tracks are tried when playing ahead
CAREFUL: Final = 8  # and for the move that will be made


def plans_for(judge: Judge, state: State, breadth: int) -> list[Plan]:
    """For a state from `alone`, outside combat. There is always at least one."""
    legal, step, plans = flow.legal_moves(state), state.prompt.step, list[Plan]()
    if step == "turn":
        return people.uses(judge, state, legal) or actions(judge, state, legal, breadth)
    if step == "track":
        works.rails(judge, state, [], breadth, plans)
    elif step == "trade":
        works.trades(judge, state, [], plans)
    elif step == "farm":
        works.farms(judge, state, [], plans)
    elif step == "muster":
        raids.attacks(judge, state, [], plans)
    elif step in ("scout", "restore"):
        plans.append(people.picks(judge, state, []))
    elif step == "discard":
        return people.discards(judge, state, legal)
    elif step == "give":
        return [_gift(judge, state, move) for move in legal]
    elif step == "port":
        return [judged(judge, [move], played(state, move)) for move in legal]
    else:
        return [_recruit(judge, state, move) for move in legal]
    return plans


def actions(judge: Judge, state: State, legal: list[str], breadth: int) -> list[Plan]:
    plans: list[Plan] = []
    for text in legal:
        verb = state.kit.notation.moves[text].verb
        if verb in ("mine", "buy", "retrieve"):
            plans.append(judged(judge, [text], played(state, text)))
        elif verb == "recruit":
            plans.append(_recruit(judge, state, text))
        elif verb == "rail":
            works.rails(judge, played(state, text), [text], breadth, plans)
        elif verb == "trade":
            works.trades(judge, played(state, text), [text], plans)
        elif verb == "farm":
            works.farms(judge, played(state, text), [text], plans)
        elif verb == "attack":
            raids.attacks(judge, played(state, text), [text], plans)
    if breadth > HASTY and ("recruit draw" in legal or "recruit refresh" in legal):
        people.searches(judge, state, legal, plans)
    return plans


def appraise(judge: Judge, state: State, moves: list[str]) -> Plan:
    """Any legal moves as a plan. An action that they leave half done is finished as seems best."""
    for move in moves:
        if move == "go":
            return raids.attack_with(judge, state, moves)
        state = played(state, move)
    if state.seat == judge.seat and state.prompt is not prompts.TURN:
        rest = best_of(plans_for(judge, state, HASTY))
        return Plan(moves, rest.after, rest.value, rest.luck)
    return people.recruited(judge, moves, state)


def _recruit(judge: Judge, state: State, move: str) -> Plan:
    after = played(state, move)
    if after.prompt is prompts.SWAP:
        after = played(after, "done")
    return people.recruited(judge, [move], after)


def _gift(judge: Judge, state: State, move: str) -> Plan:
    """A gift is worth what it adds to its receiver, and more to one who lags."""
    after = state.copy()
    flow.play(after, move)
    seat = state.kit.notation.moves[move].item
    if seat == judge.seat:
        return judged(judge, [move], after)
    theirs = Judge(state, seat, judge.weights)
    own, before = judge.value(state), theirs.value(state)
    # The giver planned on keeping it, so a partner must need it clearly more.
    need = 0.9 if before < own - 5.0 else 0.6
    return Plan([move], after, own + need * (theirs.value(after) - before))
