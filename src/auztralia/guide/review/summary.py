"""Why a game was won or lost, in two or three sentences."""

from itertools import pairwise
from typing import cast

from auztralia.bots.coach.facts import percent, why
from auztralia.rules import ending, scoring
from auztralia.rules.state import State
from auztralia.rules.terms import NONE
from auztralia.schemas.coach import Reason
from auztralia.schemas.review import ChancePoint
from auztralia.schemas.view import ResultView

TURNING_POINT = 0.15  # the least change in the chance to win that is worth a sentence


def summary(state: State, seat: int, chances: list[ChancePoint]) -> list[Reason]:
    result = ending.result(state)
    won = seat in result["winners"]
    outcome, cause = _win(state, result, seat) if won else _loss(state, result, seat)
    fall = _fall(state, seat, won=won)
    decider = None if fall else _objective(state, result) or _turn(chances, won=won)
    return [reason for reason in (outcome, fall, cause, decider) if reason]


def _win(state: State, result: ResultView, seat: int) -> tuple[Reason, Reason | None]:
    scores, theirs = result["scores"], result["old_ones"]
    if state.is_cooperative():
        outcome = why("won_together", vp=min(scores), theirs=theirs)
    else:
        outcome = why("won", vp=scores[seat], theirs=theirs, count=len(result["winners"]))
    source, points = max(_parts(result, seat).items(), key=lambda part: part[1])
    return outcome, why("best_source", source=source, amount=points, vp=scores[seat])


def _loss(state: State, result: ResultView, seat: int) -> tuple[Reason, Reason | None]:
    scores, theirs = result["scores"], result["old_ones"]
    if seat in scoring.winners(_unfallen(state), scores, theirs):
        return why("lost_by_fall", vp=scores[seat], theirs=theirs), _their_source(state, result)
    if state.is_cooperative():
        lowest = scores.index(min(scores))
        outcome = why("lost_together", seat=lowest, vp=scores[lowest], theirs=theirs)
        return outcome, _their_source(state, result)
    if not result["winners"]:
        return why("lost_to_old_ones", vp=scores[seat], theirs=theirs), _their_source(state, result)
    rival = result["winners"][0]
    own, rivals = _parts(result, seat), _parts(result, rival)
    source = max(own, key=lambda each: rivals[each] - own[each])
    return (
        why("lost_to_rival", seat=rival, vp=scores[seat], theirs=scores[rival]),
        why("rival_source", seat=rival, source=source, vp=own[source], theirs=rivals[source]),
    )


def _unfallen(state: State) -> State:
    twin = state.copy()
    twin.fallen = NONE
    return twin


def _parts(result: ResultView, seat: int) -> dict[str, int]:
    return cast("dict[str, int]", result["breakdown"]["players"][seat])


def _their_source(state: State, result: ResultView) -> Reason | None:
    parts, theirs = result["breakdown"]["old_ones"], result["old_ones"]
    most = max(parts["face_down"], parts["face_up"], parts["blighted_farms"])
    standing = [tile.kind for tile in state.tiles if tile.face_up]
    if most == 0:
        return None
    if most == parts["face_down"]:
        return why(
            "left_face_down", amount=most, theirs=theirs, count=len(state.tiles) - len(standing)
        )
    if most == parts["face_up"]:
        chief = max(standing, key=lambda kind: kind.vp)
        return why(
            "left_standing", amount=most, theirs=theirs, count=len(standing), old_one=chief.name
        )
    return why("left_blighted", amount=most, theirs=theirs)


def _fall(state: State, seat: int, *, won: bool) -> Reason | None:
    if state.fallen == NONE or won:
        return None
    port = state.players[state.fallen].railway.port
    foes = [tile.kind for tile in state.tiles_at(port)]
    if not foes:  # a position can say that a port fell without saying to what
        return None
    foe = max(foes, key=lambda kind: kind.lethal)
    left = max(0, state.kit.end - state.players[seat].space)
    return why("port_fell", hex=state.kit.board.names[port], old_one=foe.name, amount=left)


def _objective(state: State, result: ResultView) -> Reason | None:
    """If meeting it, or missing it, made the difference."""
    objective = state.objective
    if objective is None:
        return None
    met = scoring.objective_met(state, state.players[0])
    otherwise = [result["scores"][0] + (-objective.vp if met else objective.vp)]
    if scoring.winners(state, otherwise, result["old_ones"]) == result["winners"]:
        return None
    if met:
        return why("objective_decided", objective=objective.name, vp=objective.vp)
    return why("objective_would_have_won", objective=objective.name, vp=objective.vp)


def _turn(chances: list[ChancePoint], *, won: bool) -> Reason | None:
    """The turn in which the chance to win moved furthest towards the result."""
    sign = 1 if won else -1
    turns = [(sign * (b["chance"] - a["chance"]), a, b) for a, b in pairwise(chances)]
    if not turns:
        return None
    change, before, after = max(turns, key=lambda turn: turn[0])
    if change < TURNING_POINT:
        return None
    return why(
        "chance_rose" if won else "chance_fell",
        space=before["space"],
        other=percent(before["chance"]),
        chance=percent(after["chance"]),
    )
