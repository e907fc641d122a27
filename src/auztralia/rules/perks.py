"""What a player's always-on personalities add up to (8)."""

from auztralia.rules.components import Personality, Unit
from auztralia.rules.terms import ACTIONS, COAL, IRON, RAIL, RAIL_HILLS


class Perks:
    def __init__(self, units: list[Unit], cards: tuple[Personality, ...]) -> None:
        self.less_time = [0] * len(ACTIONS)
        self.rail_needs = [COAL, IRON]
        self.capacity = [unit.capacity for unit in units]
        self.richer_mines = 0
        self.more_trades = 0
        self.more_sanity = 0
        self.cheaper_units = 0
        self.less_surcharge = 0
        self.longer_range = 0
        self.guard_farms = 0
        for card in cards:
            if card.always_on:
                self._add(card)

    def _add(self, card: Personality) -> None:
        effect, amount = card.effect, card.amount
        if effect == "less_time":
            action = ACTIONS.index(card.action)
            self.less_time[action] += amount
            if action == RAIL:
                self.less_time[RAIL_HILLS] += amount
        elif effect == "rail_without":
            self.rail_needs = [needed for needed in self.rail_needs if needed != card.resource]
        elif effect == "tougher":
            self.capacity[card.unit] += amount
        elif effect == "richer_mines":
            self.richer_mines += amount
        elif effect == "more_trades":
            self.more_trades += amount
        elif effect == "more_sanity":
            self.more_sanity += amount
        elif effect == "cheaper_units":
            self.cheaper_units += amount
        elif effect == "less_surcharge":
            self.less_surcharge += amount
        elif effect == "longer_range":
            self.longer_range += amount
        elif effect == "guard_farms":
            self.guard_farms += amount
