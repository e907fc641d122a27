"""A quick guess at how a combat will go, from averages. The search corrects it by playing."""

from math import sqrt
from typing import Final

from auztralia.bots.curves import chance, excess, unit
from auztralia.bots.lore import SLOWEST, Lore
from auztralia.rules.components import OldOne
from auztralia.rules.state import Player, State

NERVE: Final = 0.75  # the share of a force's capacity that is spent before it withdraws
PATIENCE: Final = 12.0  # cards


class Guess:
    def __init__(self, win: float, loss: float, progress: float) -> None:
        self.win = win
        self.loss = loss  # in gold
        self.progress = progress  # the share of the damage needed that a failure still does


class Wing:
    """The ground units of a force, or the flying ones."""

    def __init__(self, state: State, player: Player, force: list[int], flying: bool) -> None:
        self.kinds: list[int] = []
        self.capacity = 0
        self.slack = 0  # damage that it takes without a loss
        self.price = 0.0  # of each point beyond that, in gold
        for kind in state.kit.units:
            count = force[kind.index]
            if count and kind.flies == flying:
                each = player.perks.capacity[kind.index]
                price = kind.cost / each * (1.0 if count > 1 else 1.6)
                self.price = min(self.price, price) if self.kinds else price
                self.kinds.append(kind.index)
                self.capacity += count * each
                self.slack += each - 1


class Force:
    def __init__(self, state: State, player: Player, force: list[int]) -> None:
        self.ground = Wing(state, player, force, False)
        self.air = Wing(state, player, force, True)
        self.sanity = state.kit.sanity + player.perks.more_sanity
        self.strikes = 0
        self.guards = 0
        for card in player.cards:
            if card.effect == "strike":
                self.strikes += card.amount if force[card.unit] else 0
            elif card.in_combat:
                self.guards += 1


def guess(lore: Lore, force: Force, foes: list[OldOne], needed: list[int]) -> Guess:
    """`needed` is the damage that would kill each foe."""
    front = force.ground if force.ground.kinds else force.air
    cards = harm = dread = aloft = doubt = 0.0
    strikes = force.strikes
    for index in range(len(foes)):
        habits = lore.habits[foes[index].index]
        struck = min(strikes, needed[index])
        strikes -= struck
        left = needed[index] - struck
        if left == 0:
            continue
        hits = flak = 0.0
        for kind in front.kinds:
            hits += habits.hit_by[kind]
        if front is force.ground:
            for kind in force.air.kinds:
                flak += habits.hit_by[kind]
            # Airships leave when one more hit would down them.
            stay = (force.air.slack + 0.3) / max(SLOWEST, habits.air)
            hits += flak * unit(stay * (hits + flak) / left)
        hits = max(SLOWEST, hits)
        length = left / hits + 0.3 * unit(hits - 0.5)
        if length > cards:
            cards, doubt = length, 0.55 * left / (hits * hits)
        harm += length * (habits.ground if front is force.ground else habits.air)
        aloft += length * habits.air
        dread += length * habits.sanity
    if cards == 0.0:
        return Guess(1.0, 0.0, 1.0)
    harm_rate, dread_rate = harm / cards, dread / cards
    harm_spread = 0.6 * harm + doubt * harm_rate * harm_rate + 0.01
    dread_spread = 0.7 * dread + doubt * dread_rate * dread_rate + 0.01
    slack = front.slack + force.guards
    bearable = slack + NERVE * (front.capacity - front.slack - 1) - 0.25
    sane = force.sanity + 0.3 + 0.3 * force.guards
    win = chance((bearable + harm_rate - harm) / sqrt(harm_spread))
    win *= chance((sane + dread_rate - dread) / sqrt(dread_spread))
    lasts = min(PATIENCE, bearable / max(SLOWEST, harm_rate), sane / max(SLOWEST, dread_rate))
    share = unit((lasts + 0.5) / cards)
    loss = 1.3 * front.price * excess(harm * share - slack, harm_spread * share * share + 0.01)
    if front is force.ground and force.air.kinds:
        loss += 0.1 * force.air.price * unit(aloft * share - 0.5 * force.air.slack)
    return Guess(win, loss + 0.3 * dread * share * (1.0 - win), 0.65 * share)
