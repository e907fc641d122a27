"""What a position is worth to a player: the points already scored, and those expected to come."""

from math import sqrt
from typing import Final

from auztralia.bots.evaluation import features, objectives, scenario_goals
from auztralia.bots.evaluation.curves import clamp
from auztralia.bots.evaluation.features import ArmyStrength, Nearness
from auztralia.bots.evaluation.neural_net import Net, Weights
from auztralia.bots.evaluation.objectives import UNSETTLED
from auztralia.bots.evaluation.pack_statistics import chances_by_level, statistics_of
from auztralia.bots.evaluation.threats import OldOneStrengths, Threats, waking_times
from auztralia.rules import network, scoring
from auztralia.rules.components import Personality
from auztralia.rules.state import Player, State
from auztralia.rules.terms import FARM_KINDS, NONE, NOWHERE, PHOSPHATE, VP

POINTS_SCALE: Final = 10.0  # of the net's first output
FALL_PENALTY: Final = 55.0  # in points, beyond what a fallen port costs by ending the game
OBJECTIVE_WEIGHT: Final = 3.0  # what progress is worth, in multiples of the objective's points
LASTING_CARD_VALUE: Final = 1.5  # points for a good always-on card, with a long time left
LONG_TIME: Final = 30.0  # spaces


def general_value(card: Personality) -> float:
    """The value of a card that no feature describes. A card that is used counts only by its use."""
    return LASTING_CARD_VALUE if card.always_on else 0.0


def probability(logit: float) -> float:
    return 0.5 + 0.5 * logit / sqrt(1.0 + logit * logit)


def old_ones_weight(state: State) -> float:
    """Among rivals, a point taken from the Old Ones helps the others as well."""
    return 1.0 if len(state.players) == 1 or state.kit.cooperative else 0.4


def has_fallen(state: State, seat: int) -> bool:
    shared = state.is_cooperative() or state.kit.scenario is not None
    return state.fallen == seat or (state.fallen != NONE and shared)


class Evaluator:
    """Evaluates one seat's positions between its turns. It never reads a face-down tile.

    Each group of features is kept until the pieces that it describes are replaced.
    """

    def __init__(
        self, state: State, seat: int, weights: Weights, rewards_progress: bool = True
    ) -> None:
        self.seat = seat
        self.weights = weights
        self.statistics = statistics_of(state.kit)
        self.net = Net(weights)
        self.work = 0  # positions evaluated
        self.strengths = OldOneStrengths(
            self.statistics, state.kit.old_ones, chances_by_level(state)
        )
        self.threats: Threats | None = None
        self._root = state
        self._objective_weight = UNSETTLED if rewards_progress else 0.0
        self._progress = 0.0
        self._last_state = state
        self._last_player = state.players[seat]
        self._fresh = True
        self._wakes: dict[int, float] = {}
        self._near = self._root_near = Nearness(state, network.own(state, self._last_player))
        self._root_line = (state.laid, self._last_player.railway, state.held)
        self._army = ArmyStrength(state, self._last_player, self.statistics)
        self._approach: list[float] = []
        self._danger: list[float] = []
        self._mines: list[float] = []
        self._farm_sites: list[float] = []
        self._personalities: list[float] = []
        self._targets: list[float] = []
        self._farm_cards: list[Personality] = []
        self._own_inputs: list[float] = []
        self._general_value = 0.0

    def value(self, state: State) -> float:
        """The state must not change afterwards, since its pieces identify the kept features."""
        self.work += 1
        self._weigh_objective()
        net = self.net
        net.run(self.describe(state))
        worth = self.in_hand(state) + POINTS_SCALE * net.points
        if self._general_value:
            left = state.kit.end - state.players[self.seat].space
            worth += self._general_value * clamp(left / LONG_TIME)
        objective = state.objective
        if objective is not None:
            player = state.players[self.seat]
            met = objectives.settled_outcome(state, player)
            worth += objective.vp * (probability(net.objective) if met == UNSETTLED else met)
            if self._objective_weight > 0.0 and self.threats is not None:
                gained = objectives.progress(state, player, self.threats) - self._progress
                worth += self._objective_weight * gained
        if state.kit.scenario is not None:
            worth += scenario_goals.value(state, state.players[self.seat], self.threats)
        return worth - FALL_PENALTY * probability(net.fall)

    def _weigh_objective(self) -> None:
        """Fix what progress towards the objective is worth, once for a whole decision.

        The network alone would give up on an objective that takes a whole game's work. So progress
        counts as well, while the objective is in doubt and within reach.
        """
        if self._objective_weight != UNSETTLED:
            return
        self._objective_weight = 0.0
        root = self._root
        objective, player = root.objective, root.players[self.seat]
        if objective is None or player.railway.port == NOWHERE:
            return
        if not objectives.within_reach(root, player):
            return
        self.net.run(self.describe(root))
        if objectives.settled_outcome(root, player) == UNSETTLED and self.threats is not None:
            doubt = 1.0 - probability(self.net.objective)
            self._objective_weight = OBJECTIVE_WEIGHT * objective.vp * doubt
            self._progress = objectives.progress(root, player, self.threats)

    def port_danger(self, state: State) -> float:
        """From 0, when nothing that the army would struggle with is near the port, to 1."""
        self.describe(state)
        _, _, _, harm, sanity_loss, later_harm, later_sanity_loss, _, _ = self._danger
        return clamp(2.0 * max(harm, sanity_loss, 1.3 * later_harm, 1.3 * later_sanity_loss) - 0.5)

    def final_value(self, state: State) -> float:
        """Of a game that has ended."""
        worth, objective = self.in_hand(state), state.objective
        if objective is not None and scoring.objective_met(state, state.players[self.seat]):
            worth += objective.vp
        worth += scenario_goals.value(state, state.players[self.seat], None)
        return worth - FALL_PENALTY if has_fallen(state, self.seat) else worth

    def in_hand(self, state: State) -> float:
        """The player's lead over the Old Ones if the game ended now, the objective aside."""
        player = state.players[self.seat]
        own = scoring.PHOSPHATE_VP * player.goods[PHOSPHATE] + player.goods[VP]
        blighted = 0
        for farm in player.farms:
            own += 0 if farm.blighted else scoring.FARM_VP
            blighted += 1 if farm.blighted else 0
        for kind in player.trophies:
            own += kind.vp
        for card in player.cards:
            if card.at_end:
                own += scoring.card_score(player, card)
        theirs = float(scoring.BLIGHT_VP * blighted)
        for tile in state.tiles:
            if tile.face_up:
                theirs += tile.kind.vp
            else:
                theirs += scoring.FACE_DOWN_FACTOR * self.strengths.levels[tile.level - 1].vp
        return own - old_ones_weight(state) * theirs

    def describe(self, state: State) -> list[float]:
        player = state.players[self.seat]
        threats = self._refresh(state, player)
        left = max(0, state.kit.end - player.space)
        live, ahead = clamp(left / 6), left / LONG_TIME
        armed = clamp((state.kit.end - state.old_ones_space) / 6)
        numbers = features.time_left(state, player)
        numbers += features.supplies(state, player)
        numbers += features.objective_status(state, player)
        numbers += self._approach
        numbers += self._danger
        numbers += _faded(self._army.numbers, armed)
        numbers += _faded(self._mines, live)
        numbers += _faded(self._farm_sites, live)
        numbers += _faded(self._targets, live)
        numbers += _faded(self._personalities[: features.LASTING], clamp(ahead))
        numbers += self._personalities[features.LASTING :]
        numbers += features.obstacles(state, player, threats, self._farm_sites)
        numbers += _faded(self._own_inputs, clamp(ahead))
        return numbers

    def _value_undescribed_cards(self, player: Player) -> None:
        """Each has an input of its own if the weights were fitted with it, or a general value."""
        names = self.weights.cards
        self._own_inputs, self._general_value = [0.0] * len(names), 0.0
        for card in player.cards:
            if self.statistics.cards[card.index].described:
                continue
            if card.name in names:
                self._own_inputs[names.index(card.name)] = 1.0
            else:
                self._general_value += general_value(card)

    def _refresh(self, state: State, player: Player) -> Threats:
        last, was, fresh = self._last_state, self._last_player, self._fresh
        self._last_state, self._last_player, self._fresh = state, player, False
        tiles = fresh or state.tiles is not last.tiles
        tiles = tiles or state.old_ones_space != last.old_ones_space
        built = fresh or state.built is not last.built
        cards = fresh or player.cards is not was.cards
        army = cards or player.army != was.army or state.supply != last.supply
        rails = fresh or state.laid is not last.laid or player.railway is not was.railway
        line = rails or _blocks_differently(self._near, state.held, last.held)
        deposits = state.deposits is not last.deposits
        reach, farm_cards = self._army.reach, self._farm_cards
        if tiles:
            self._wakes = waking_times(state, self.statistics)
        if line:
            self._near = self._nearness(state, player)
        if army:
            self._army = ArmyStrength(state, player, self.statistics)
        if cards:
            self._personalities = features.personalities(player, self.statistics)
            self._farm_cards = [card for card in player.cards if card.per in FARM_KINDS]
            self._value_undescribed_cards(player)
        threats = self.threats
        moved = tiles or built or player.farms is not was.farms
        if moved or threats is None:
            threats = self.threats = Threats(state, player, self.strengths, self._wakes)
            self._approach = features.approach(player, threats)
        if moved or army:
            self._danger = features.danger(threats, self._army)
        if line or deposits:
            self._mines = features.mines(state, player, self._near)
        if line or built or deposits or self._farm_cards != farm_cards:
            self._farm_sites = features.farm_sites(state, player, self._near)
        if tiles or rails or self._army.reach != reach:
            self._targets = features.targets(state, player, self.strengths, self._army)
        return threats

    def _nearness(self, state: State, player: Player) -> Nearness:
        """Most plans leave the line as it was at the start, so that answer is kept."""
        laid, railway, held = self._root_line
        same_line = state.laid is laid and player.railway is railway
        if same_line and not _blocks_differently(self._root_near, state.held, held):
            return self._root_near
        return Nearness(state, network.own(state, player))


def _blocks_differently(near: Nearness, held: frozenset[int], before: frozenset[int]) -> bool:
    """Whether an Old One has come or gone near enough to the line to matter to it."""
    return held is not before and not (held ^ before).isdisjoint(near.hexes)


def _faded(numbers: list[float], share: float) -> list[float]:
    return numbers if share == 1.0 else [number * share for number in numbers]
