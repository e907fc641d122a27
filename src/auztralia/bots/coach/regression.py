"""The final scores and the chance to win, as regressions on what the bots' evaluation foresees.

`scripts/fit_projection.py` fits them to games of the normal bot.
"""

from math import exp, sqrt
from typing import Final

from auztralia.bots.evaluation import objectives
from auztralia.bots.evaluation.curves import clamp
from auztralia.bots.evaluation.evaluator import POINTS_SCALE, Evaluator, probability
from auztralia.bots.evaluation.features import ArmyStrength
from auztralia.bots.planning.candidates import NARROW, plans_for
from auztralia.bots.planning.plan import alone, best_of
from auztralia.bots.weights import projection_weights, weights_for
from auztralia.rules import ending, flow, prompts, scoring
from auztralia.rules.state import State
from auztralia.rules.terms import GOLD

USUAL_TIME: Final = 50.0  # spaces
LEAST_ERROR: Final = 1.5  # points


class Inputs:
    """What the regressions read: the scores so far, and a row of numbers for each seat."""

    def __init__(self, state: State) -> None:
        state = _with_ports(state)
        self.table = "solo" if len(state.players) == 1 else "rivals"
        if state.is_cooperative():
            self.table = "co-op"
        self.time = _share_left(state, min([player.space for player in state.players]))
        self.scores: list[float] = []
        self.rows: list[list[float]] = []
        self.old_ones = 0.0
        self.ports_hold = 1.0
        for seat in range(len(state.players)):
            self._add_seat(state, seat)
        self.mean_row = [
            sum([row[index] for row in self.rows]) / len(self.rows)
            for index in range(len(self.rows[0]))
        ]

    def _add_seat(self, state: State, seat: int) -> None:
        player, weights = state.players[seat], weights_for(state.kit)
        evaluator = Evaluator(state, seat, weights, rewards_progress=False)
        net = evaluator.net
        net.run(evaluator.describe(state))
        threats = evaluator.threats
        assert threats is not None
        parts = scoring.player_score(state, player)
        score = float(scoring.total(parts) - parts["objective"])
        prize = 0.0 if state.objective is None else float(state.objective.vp)
        settled = objectives.settled_outcome(state, player)
        if settled != objectives.UNSETTLED:
            score, prize = score + settled * prize, 0.0
        asleep = scoring.FACE_DOWN_FACTOR * threats.asleep
        seen = scoring.old_ones_score(state)
        self.old_ones = seen["face_up"] + seen["blighted_farms"] + asleep
        self.scores.append(score)

        to_come, meets = POINTS_SCALE * net.points, probability(net.objective)
        falls = probability(net.fall)
        self.ports_hold *= 1.0 - falls
        left = state.kit.end - player.space
        time, theirs = _share_left(state, player.space), _share_left(state, state.old_ones_space)
        late, others = clamp(left / 8), len(state.players) - 1
        army = ArmyStrength(state, player, evaluator.statistics)
        armed = late * clamp(army.firepower / 3)
        self.rows.append(
            [
                *[1.0, time, time * time, late, clamp(left / 3), theirs],
                *[to_come, to_come * time, to_come * late, falls, falls * asleep, falls * time],
                *[prize * meets, prize * late, prize * sqrt(meets * (1.0 - meets))],
                *[threats.awake * late, threats.awake * theirs, threats.vp, threats.awake * armed],
                *[asleep * late, asleep * theirs, sqrt(asleep), threats.never_wake],
                *[len(threats.farms) * theirs, army.firepower * late, score * time],
                *[min(player.goods[GOLD], 12) * late, others * time, others * asleep * time],
            ]
        )


class Expected:
    """The mean final scores, and each seat's chance to win."""

    def __init__(
        self, state: State, scores: list[float], old_ones: float, chances: list[float]
    ) -> None:
        self.scores = scores
        self.old_ones = old_ones
        self.chances = chances
        self._cooperative = state.is_cooperative()

    def lead(self, seat: int) -> float:
        """Over the best other side. In co-op, it is the lowest score's lead over the Old Ones."""
        if self._cooperative:
            return min(self.scores) - self.old_ones
        rivals = [self.scores[other] for other in range(len(self.scores)) if other != seat]
        return self.scores[seat] - max([self.old_ones, *rivals])


def expected(state: State) -> Expected:
    """At the start of a turn, or at the end of the game."""
    seats = range(len(state.players))
    if state.prompt is prompts.OVER:
        result = ending.result(state)
        won = [1.0 if seat in result["winners"] else 0.0 for seat in seats]
        return Expected(state, [float(n) for n in result["scores"]], float(result["old_ones"]), won)
    inputs = Inputs(state)
    fitted = projection_weights(state.kit.pack, state.kit.board.name)[inputs.table]
    scores, old_ones = final_scores(inputs, fitted)
    error = usual_error(inputs, fitted)
    logit = _dot(fitted["chance"], chance_row(inputs, scores, old_ones, error))
    chance = 1.0 / (1.0 + exp(-max(-20.0, min(20.0, logit))))
    if inputs.table != "rivals":
        return Expected(state, scores, old_ones, [chance for _ in seats])
    shares = shares_of_wins(scores, error, fitted["sharpness"][0])
    return Expected(state, scores, old_ones, [chance * share for share in shares])


def final_scores(inputs: Inputs, fitted: dict[str, list[float]]) -> tuple[list[float], float]:
    scores = [
        max(0.0, inputs.scores[seat] + _dot(fitted["score"], inputs.rows[seat]))
        for seat in range(len(inputs.rows))
    ]
    return scores, max(0.0, inputs.old_ones + _dot(fitted["old_ones"], inputs.mean_row))


def usual_error(inputs: Inputs, fitted: dict[str, list[float]]) -> float:
    """How far a seat's lead over the Old Ones should end from its projection."""
    return max(LEAST_ERROR, _dot(fitted["error"], inputs.mean_row))


def chance_row(inputs: Inputs, scores: list[float], old_ones: float, error: float) -> list[float]:
    """What the chance of beating the Old Ones depends on."""
    deciding = min(scores) if inputs.table == "co-op" else max(scores)
    lead = (deciding - old_ones) / error
    close = sum([exp(-abs(score - deciding) / error) for score in scores]) - 1.0
    return [1.0, lead, lead * inputs.time, inputs.time, 1.0 - inputs.ports_hold, close]


def shares_of_wins(scores: list[float], error: float, sharpness: float) -> list[float]:
    """Among rivals, of the games that the Old Ones lose."""
    best = max(scores)
    odds = [exp(sharpness * (score - best) / error) for score in scores]
    return [each / sum(odds) for each in odds]


def _with_ports(state: State) -> State:
    while state.prompt is prompts.PORT:
        evaluator = Evaluator(state, state.seat, weights_for(state.kit))
        site = best_of(plans_for(evaluator, alone(state), NARROW)).moves[0]
        state = state.copy()
        flow.play(state, site)
    return state


def _share_left(state: State, space: int) -> float:
    """A longer game than any that was fitted counts as a usual one."""
    return min(1.1, max(0, state.kit.end - space) / USUAL_TIME)


def _dot(coefficients: list[float], row: list[float]) -> float:
    total = 0.0
    for index in range(len(row)):
        total += coefficients[index] * row[index]
    return total
