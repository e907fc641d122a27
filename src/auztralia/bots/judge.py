"""What a position is worth to a player, in points: those in hand, and those the net foresees."""

from math import sqrt
from typing import Final

from auztralia.bots import aims, features
from auztralia.bots.curves import unit
from auztralia.bots.features import Might
from auztralia.bots.lore import chances_by_level, lore_of
from auztralia.bots.net import Net, Weights
from auztralia.bots.threats import Bestiary, Threats, waking_times
from auztralia.rules import network, scoring
from auztralia.rules.state import Player, State
from auztralia.rules.terms import NONE, NOWHERE, PHOSPHATE, VP

POINTS_SCALE: Final = 10.0  # of the net's first output
FALL_PENALTY: Final = 55.0  # in points, beyond what a fallen port costs by ending the game
ZEAL: Final = 3.0  # what progress towards a doubtful objective is worth, in shares of its points


def probability(logit: float) -> float:
    return 0.5 + 0.5 * logit / sqrt(1.0 + logit * logit)


def old_ones_weight(state: State) -> float:
    """Among rivals, a point taken from the Old Ones helps the others as well."""
    return 1.0 if len(state.players) == 1 or state.kit.cooperative else 0.4


def has_fallen(state: State, seat: int) -> bool:
    return state.fallen == seat or (state.fallen != NONE and state.is_cooperative())


class Judge:
    """Judges one seat's positions between its turns. It never reads a face-down tile.

    Each group of features is kept until the pieces that it describes are replaced.
    """

    def __init__(self, state: State, seat: int, weights: Weights, zealous: bool = True) -> None:
        self.seat = seat
        self.weights = weights
        self.lore = lore_of(state.kit)
        self.net = Net(weights)
        self.work = 0  # positions judged
        self.bestiary = Bestiary(self.lore, state.kit.old_ones, chances_by_level(state))
        self.threats: Threats | None = None
        self._root = state
        self._zeal = aims.UNSETTLED if zealous else 0.0
        self._progress = 0.0
        self._state = state
        self._player = state.players[seat]
        self._fresh = True
        self._wakes: dict[int, float] = {}
        self._near: dict[int, float] = {}
        self._might = Might(state, self._player, self.lore)
        self._horde: list[float] = []
        self._danger: list[float] = []
        self._mines: list[float] = []
        self._fields: list[float] = []
        self._staff: list[float] = []
        self._prey: list[float] = []

    def value(self, state: State) -> float:
        """The state must not change afterwards."""
        self.work += 1
        zeal, net = self._zest(), self.net
        net.run(self.describe(state))
        worth = self.in_hand(state) + POINTS_SCALE * net.points
        objective = state.objective
        if objective is not None:
            player = state.players[self.seat]
            met = aims.settled_aim(state, player)
            worth += objective.vp * (probability(net.aim) if met == aims.UNSETTLED else met)
            if zeal > 0.0 and self.threats is not None:
                worth += zeal * (aims.progress(state, player, self.threats) - self._progress)
        return worth - FALL_PENALTY * probability(net.fall)

    def _zest(self) -> float:
        """The net alone would give up on an objective that takes a whole game's work. So while it
        is in doubt and within reach, progress counts as well, at one rate for a whole decision."""
        if self._zeal == aims.UNSETTLED:
            root, objective, player = (
                self._root,
                self._root.objective,
                self._root.players[self.seat],
            )
            self._zeal = 0.0
            if objective and player.railway.port != NOWHERE and aims.within_reach(root, player):
                self.net.run(self.describe(root))
                if aims.settled_aim(root, player) == aims.UNSETTLED and self.threats is not None:
                    self._zeal = ZEAL * objective.vp * (1.0 - probability(self.net.aim))
                    self._progress = aims.progress(root, player, self.threats)
        return self._zeal

    def alarm(self, state: State) -> float:
        """From 0, when nothing that the army would struggle with is near the port, to 1."""
        self.describe(state)
        _, _, _, harm, dread, later_harm, later_dread, _, _ = self._danger
        return unit(2.0 * max(harm, dread, 1.3 * later_harm, 1.3 * later_dread) - 0.5)

    def final_value(self, state: State) -> float:
        """Of a game that has ended."""
        worth, objective = self.in_hand(state), state.objective
        if objective is not None and scoring.objective_met(state, state.players[self.seat]):
            worth += objective.vp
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
            if card.vp:
                own += scoring.card_score(player, card)
        theirs = float(scoring.BLIGHT_VP * blighted)
        for tile in state.tiles:
            if tile.face_up:
                theirs += tile.kind.vp
            else:
                theirs += scoring.FACE_DOWN_FACTOR * self.bestiary.levels[tile.level - 1].vp
        return own - old_ones_weight(state) * theirs

    def describe(self, state: State) -> list[float]:
        player = state.players[self.seat]
        threats = self._refresh(state, player)
        left = max(0, state.kit.end - player.space)
        live, ahead = unit(left / 6), left / 30
        armed = unit((state.kit.end - state.old_ones_space) / 6)
        numbers = features.clock(state, player)
        numbers += features.purse(state, player)
        numbers += features.aim(state, player)
        numbers += self._horde
        numbers += self._danger
        numbers += _faded(self._might.numbers, armed)
        numbers += _faded(self._mines, live)
        numbers += _faded(self._fields, live)
        numbers += _faded(self._prey, live)
        numbers += _faded(self._staff[: features.LASTING], unit(ahead))
        numbers += self._staff[features.LASTING :]
        numbers += features.pursuit(state, player, threats, self._fields)
        return numbers

    def _refresh(self, state: State, player: Player) -> Threats:
        last, was, fresh = self._state, self._player, self._fresh
        self._state, self._player, self._fresh = state, player, False
        tiles = fresh or state.tiles is not last.tiles
        tiles = tiles or state.old_ones_space != last.old_ones_space
        built = fresh or state.built is not last.built
        cards = fresh or player.cards is not was.cards
        army = cards or player.army != was.army or state.supply != last.supply
        rails = fresh or state.laid is not last.laid or player.railway is not was.railway
        line = rails or state.held is not last.held
        if tiles:
            self._wakes = waking_times(state, self.lore)
        if line:
            self._near = features.nearness(state, network.own(state, player))
        if army:
            self._might = Might(state, player, self.lore)
        if cards:
            self._staff = features.staff(state, player)
        threats = self.threats
        moved = tiles or built or player.farms is not was.farms
        if moved or threats is None:
            threats = self.threats = Threats(state, player, self.bestiary, self._wakes)
            self._horde = features.horde(player, threats)
        if moved or army:
            self._danger = features.danger(threats, self._might)
        if line or state.deposits is not last.deposits:
            self._mines = features.mines(state, player, self._near)
        if line or built or cards or state.deposits is not last.deposits:
            self._fields = features.fields(state, player, self._near)
        if tiles or rails or army:
            self._prey = features.prey(state, player, self.bestiary, self._might)
        return threats


def _faded(numbers: list[float], share: float) -> list[float]:
    return numbers if share == 1.0 else [number * share for number in numbers]
