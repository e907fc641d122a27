"""A review in the making. It holds no game, so it can pass between processes after each slice.

The first slice gives the summary and the chances. The next ones go through the turns, for luck and
for decisions that look good or bad. The rest check the doubtful decisions, the worst first.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from auztralia.bots.coach.decisions import Decision, gain_of, preferred
from auztralia.bots.coach.facts import odds_of
from auztralia.bots.coach.faults import POOR_ODDS
from auztralia.bots.coach.projection import projection_of
from auztralia.bots.coach.reasons import reasons_for
from auztralia.engine.sample import Sample
from auztralia.guide.advice import taken_apart
from auztralia.guide.review.luck import Turn, chance_events, luck_in
from auztralia.guide.review.mistakes import Comparison, as_mistake
from auztralia.guide.review.summary import summary
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State
from auztralia.schemas.review import ChancePoint, GoodMove, Review, Swing

TURNS_A_SLICE = 6
WORLDS_A_SLICE = 8
MOST_DOUBTS = 8
MOST_MISTAKES = 4
MOST_GOOD_MOVES = 2
# These three are in points.
LEAST_DOUBT = 0.8
LEAST_MERIT = 0.5
LEAST_SWING = 4
#: A first look overstates large gains and losses, and counts a chance that stays open on each turn.
#: With this limit, in points, their sum comes near the true gap between a weak bot and `normal`.
MOST_AT_FIRST_LOOK = 2.5
_SHARE_FOR_TURNS = 0.3  # of the progress that is shown


class Doubt(NamedTuple):
    """A decision that looks bad. Of those that share a topic, only one is listed."""

    loss: float
    counted: float  # its part of the sum of all decisions
    step: int
    better: list[str]
    topics: frozenset[str]


class Reviewer:
    def __init__(self, seat: int, turns: list[Turn], end: Sample, unjudged: frozenset[int]) -> None:
        firsts = [turn.decisions[0] for turn in turns]
        chances = [
            _point(each.world, seat, each.step) for each in firsts if each.world.seat == seat
        ]
        if turns:
            last = turns[-1].decisions[-1]
            chances.append(_point(end.state, seat, last.step + len(last.played)))
        self.review: Review = {
            "seat": seat,
            "progress": 0.0 if turns else 1.0,
            "summary": summary(end.state, seat, chances),
            "chances": chances,
            "balance": None,
            "good_moves": [],
            "mistakes": [],
        }
        self._seat = seat
        self._unjudged = unjudged
        self._turn_steps = [each.step for each in firsts]
        self._turns_done = 0
        self._luck = self._decisions = 0.0
        self._swings: list[Swing] = []
        self._merits: dict[str, tuple[float, GoodMove]] = {}  # the best of each verb
        self._doubts: list[Doubt] = []
        self._doubts_done = 0
        self._comparison: Comparison | None = None

    @property
    def finished(self) -> bool:
        return self.review["progress"] == 1.0

    @property
    def next_step(self) -> int:
        """Where the turns that `advance` is given must begin."""
        if self._turns_done < len(self._turn_steps):
            return self._turn_steps[self._turns_done]
        return self._doubts[0].step

    def advance(self, turns: Iterator[Turn]) -> None:
        if self._turns_done < len(self._turn_steps):
            for turn in islice(turns, TURNS_A_SLICE):
                self._go_through(turn)
            if self._turns_done == len(self._turn_steps):
                self._sum_up()
        else:
            self._check(next(turns).decisions[0])
        progress = _SHARE_FOR_TURNS * self._turns_done / len(self._turn_steps)
        if self.review["balance"] is not None:
            checked = max(
                self._doubts_done / min(MOST_DOUBTS, self._doubts_done + len(self._doubts) or 1),
                len(self.review["mistakes"]) / MOST_MISTAKES,
            )
            progress = progress + (1 - _SHARE_FOR_TURNS) * checked if self._doubts else 1.0
        self.review["progress"] = round(progress, 3)

    def _go_through(self, turn: Turn) -> None:
        first = turn.decisions[0]
        own = [
            each
            for each in turn.decisions
            if each.world.seat == self._seat and each.is_judged()
            if each.step not in self._unjudged
        ]
        in_combat = sum(self._weigh(decision, first.step) for decision in own)
        luck = luck_in(turn, self._seat, in_combat)
        self._luck += luck
        self._turns_done += 1
        if abs(luck) >= LEAST_SWING and (events := chance_events(turn, self._seat)):
            space = first.world.players[first.world.seat].space
            self._swings.append(
                {"step": first.step, "space": space, "points": round(luck), "events": events}
            )

    def _weigh(self, decision: Decision, turn_step: int) -> float:
        """Note a decision that looks good or bad. Returns its gain, if it was made in combat."""
        then = decision.world
        in_combat = isinstance(then.prompt, Combat)
        found = gain_of(decision)
        gain = found.over_best
        counted = max(-MOST_AT_FIRST_LOOK, min(MOST_AT_FIRST_LOOK, found.over_normal))
        self._decisions += counted
        verb = then.kit.notation.moves[decision.played[0]].verb
        if gain <= -LEAST_DOUBT and (better := preferred(then)) != decision.played:
            topics = _topics(decision, better) | {f"turn {turn_step}"}
            self._doubts.append(Doubt(-gain, counted, decision.step, better, topics))
        elif not in_combat and verb != "retrieve" and gain >= self._merit_to_beat(verb):
            self._praise(decision, verb, gain)
        return gain if in_combat else 0.0

    def _praise(self, decision: Decision, verb: str, gain: float) -> None:
        then = decision.world
        odds = odds_of(then, decision.played) if verb == "attack" else None
        if odds is not None and odds["clear"] < POOR_ODDS:
            return  # a long shot may be right, but is no example to follow
        move: GoodMove = {
            "step": decision.step,
            "space": then.players[then.seat].space,
            "played": taken_apart(then, decision.played),
            "reasons": reasons_for(then, decision.played),
        }
        self._merits[verb] = (gain, move)

    def _merit_to_beat(self, verb: str) -> float:
        return self._merits[verb][0] if verb in self._merits else LEAST_MERIT

    def _sum_up(self) -> None:
        swings = sorted(self._swings, key=lambda swing: swing["points"])
        worst = [swing for swing in swings[:1] if swing["points"] < 0]
        best = [swing for swing in swings[-1:] if swing["points"] > 0]
        self.review["balance"] = {
            "luck": round(self._luck),
            "decisions": round(self._decisions),
            "swings": sorted(worst + best, key=lambda swing: swing["step"]),
        }
        merits = sorted(self._merits.values(), key=lambda merit: -merit[0])[:MOST_GOOD_MOVES]
        self.review["good_moves"] = sorted((move for _, move in merits), key=lambda m: m["step"])
        self._doubts.sort(key=lambda doubt: -doubt.loss)

    def _check(self, decision: Decision) -> None:
        doubt, mistakes = self._doubts[0], self.review["mistakes"]
        comparison = self._comparison = self._comparison or Comparison(doubt.better)
        comparison.play(decision, WORLDS_A_SLICE)
        verdict = comparison.is_mistake(decision)
        if verdict is None:
            return
        self._comparison, self._doubts_done = None, self._doubts_done + 1
        del self._doubts[0]
        if verdict:
            mistakes.append(as_mistake(decision, comparison))
            self._decisions -= comparison.loss + doubt.counted
            if balance := self.review["balance"]:
                balance["decisions"] = round(self._decisions)
            mistakes.sort(key=lambda mistake: mistake["step"])
            self._doubts = [each for each in self._doubts if each.topics.isdisjoint(doubt.topics)]
        if self._doubts_done == MOST_DOUBTS or len(mistakes) == MOST_MISTAKES:
            self._doubts = []


def _point(state: State, seat: int, step: int) -> ChancePoint:
    space = min(state.players[seat].space, state.kit.end)
    return {"step": step, "space": space, "chance": projection_of(state)["chances"][seat]}


def _topics(decision: Decision, better: list[str]) -> frozenset[str]:
    """The Old Ones that either gesture fights, and the better action."""
    then = decision.world
    moves = [then.kit.notation.moves[gesture[0]] for gesture in (decision.played, better)]
    hexes = [move.at for move in moves if move.verb == "attack"]
    if isinstance(then.prompt, Combat):
        hexes = [then.prompt.at]
    foes = {f"tile {tile.number}" for at in hexes for tile in then.tiles_at(at)}
    return frozenset(foes if isinstance(then.prompt, Combat) else {*foes, better[0]})
