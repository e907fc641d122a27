"""One game of `normal` against itself, kept as what each seat saw after each of its turns."""

import random
from array import array
from contextlib import suppress
from dataclasses import dataclass, field

from auztralia.bots.evaluation.evaluator import Evaluator, has_fallen
from auztralia.bots.evaluation.neural_net import Weights
from auztralia.bots.evaluation.objectives import settled_outcome
from auztralia.bots.planning import tactics
from auztralia.bots.planning.candidates import NARROW, plans_for
from auztralia.bots.planning.plan import Plan, alone, best_of
from auztralia.bots.players import easy, styles
from auztralia.content.pack import Pack
from auztralia.engine.sample import Sample
from auztralia.errors import InputError
from auztralia.game import Game, match_of
from auztralia.rules import ending, flow, prompts, scoring
from auztralia.rules.components import Objective
from auztralia.rules.kit import kit_for
from auztralia.rules.state import State
from auztralia.rules.terms import NONE

SEATS = {1: 60, 2: 32, 3: 5, 4: 3}  # games in a hundred
RANDOM_TURNS = 0.03  # the share of turns that ignore the evaluation
#: The share of seats that keep to each style for a whole game. A strategy such as farming pays
#: only when many turns serve it, so odd single moves would never find it.
STYLES = {"": 0.6, "farming-early": 0.24, "never-farming": 0.08, "hardly-fighting": 0.08}
#: How far a seat's liking for a personality strays, in points. Without it, a card that looks bad
#: is never taken, and so never found to be good.
CARD_LIKING = 1.0
_DEALS_TRIED = 20


@dataclass(frozen=True)
class SelfPlay:
    """What decides a round's games. Each follows from this and its number alone."""

    pack: Pack
    weights: Weights
    seed: str
    exploration: float | None  # how far players stray from the best plan, in points; None is `easy`
    board: str | None = None  # None for all of them


@dataclass
class Trajectory:
    """One seat's game, with an entry in each sequence for each of its turns."""

    style: str
    features: "array[float]" = field(default_factory=lambda: array("f"))  # row after row
    in_hand: list[float] = field(default_factory=list)
    settled: list[float] = field(default_factory=list)
    regrets: list[float] = field(default_factory=list)  # points lost by exploring
    final: float = 0.0
    won: bool = False
    met: bool = False
    fell: bool = False
    farms: int = 0
    cut_short: bool = False  # by the fall of a rival's port, which is not this seat's doing


class _Explorer:
    """Chooses one seat's plans. Its style, and its liking for actions and cards, last the game."""

    def __init__(self, luck: random.Random, exploration: float) -> None:
        self._luck = luck
        self._exploration = exploration
        self._likings: dict[str, float] = {}
        self.regret = 0.0
        [self.style] = luck.choices(list(STYLES), list(STYLES.values()))

    def choose(self, state: State, weights: Weights) -> Plan:
        plans = plans_for(Evaluator(state, state.seat, weights), alone(state), NARROW)
        allowed = styles.allowed(self.style, state, plans)
        at_random = self._luck.random() < RANDOM_TURNS
        plan = self._luck.choice(allowed) if at_random else max(allowed, key=self._rating)
        self.regret += best_of(plans).value - plan.value
        return plan

    def _rating(self, plan: Plan) -> float:
        action, _, item = plan.moves[0].partition(" ")
        rating = plan.value + self._liking(action, self._exploration)
        if action == "recruit":
            rating += self._liking(f"recruit {item}", CARD_LIKING)
        return rating + self._exploration * self._luck.random()

    def _liking(self, choice: str, spread: float) -> float:
        if choice not in self._likings:
            self._likings[choice] = self._luck.gauss(0.0, spread)
        return self._likings[choice]


def play(games: SelfPlay, number: int) -> list[Trajectory]:
    luck = random.Random(f"fit {games.seed} {number}")
    state, weights = match_of(random_game(luck, games.pack, games.board)).state, games.weights
    _ease_objective(state, luck)
    explorers = [_Explorer(luck, games.exploration or 0.0) for _ in state.players]
    trajectories = [Trajectory(explorer.style) for explorer in explorers]
    while state.prompt is not prompts.OVER:
        seat, prompt = state.seat, state.prompt
        if games.exploration is None:
            moves = [easy.choose(Sample(state, seat, state.key), flow.legal_moves(state))]
        elif isinstance(prompt, prompts.Combat):
            moves = [tactics.choose(state, prompt, flow.legal_moves(state))]
        else:
            moves = explorers[seat].choose(state, weights).moves
        for move in moves:
            flow.apply(state, move)
            if state.shown or state.prompt.step == "give":
                break
        defending = isinstance(prompt, prompts.Combat) and prompt.defence
        if state.prompt is prompts.BETWEEN_TURNS and not defending:
            _note_turn(trajectories[seat], Evaluator(state, seat, weights), state, explorers[seat])
        flow.run_on(state)
    winners = ending.result(state)["winners"]
    for player, trajectory in zip(state.players, trajectories, strict=True):
        trajectory.final = Evaluator(state, player.seat, weights).in_hand(state)
        trajectory.won = player.seat in winners
        trajectory.met = scoring.objective_met(state, player)
        trajectory.fell = has_fallen(state, player.seat)
        trajectory.farms = len(player.farms)
        trajectory.cut_short = state.fallen != NONE and not trajectory.fell
    return trajectories


def random_game(luck: random.Random, pack: Pack, only_board: str | None = None) -> Game:
    """The first board has most games, and every variant and objective has some."""
    spec = pack.spec
    boards, seed = [only_board] if only_board else list(spec.boards), f"fit {luck.random()}"
    if spec.scenario is not None:
        return Game(seed=seed, pack=pack)
    for _ in range(_DEALS_TRIED):
        [seats] = luck.choices(list(SEATS), list(SEATS.values()))
        board = luck.choice(boards) if luck.random() < 0.5 else boards[0]
        variants = [name for name in spec.variants if luck.random() < 0.04]
        aimed = seats == 1 and spec.objectives and luck.random() < 0.75
        objective = luck.choice(list(spec.objectives)) if aimed else None
        # Some variants clash, and some boards lack the room or the objective.
        with suppress(InputError):
            if seats > 1 and luck.random() < 0.1:
                together = [n for n in spec.variants if kit_for(pack, board, (n,)).cooperative]
                variants = together[:1]
            return Game(seats, seed, board, variants, objective, pack)
    return Game(1, seed, boards[0], pack=pack)


def _ease_objective(state: State, luck: random.Random) -> None:
    """A goal that is sometimes met teaches more than one that never is."""
    objective = state.objective
    if objective is not None and luck.random() < 0.4:
        spec = state.kit.spec.objectives[objective.name]
        key = "keep_out" if objective.keep_out else "at_least"
        eased = max(1, round(getattr(objective, key) * luck.uniform(0.5, 0.95)))
        easier = spec.model_copy(update={key: eased, "targets": {}})
        state.objective = Objective(objective.name, easier, state.kit.board.name)


def _note_turn(
    trajectory: Trajectory, evaluator: Evaluator, state: State, explorer: _Explorer
) -> None:
    trajectory.features.extend(evaluator.describe(state))
    trajectory.in_hand.append(evaluator.in_hand(state))
    trajectory.settled.append(settled_outcome(state, state.players[evaluator.seat]))
    trajectory.regrets.append(explorer.regret)
    explorer.regret = 0.0
