"""The hooks through which a personality takes part in the rules (8).

Each effect in `effects/` overrides those that its timing needs, and registers itself.
"""

from typing import Final

from auztralia.errors import IllegalMove
from auztralia.rules import events
from auztralia.rules.components import Personality
from auztralia.rules.perks import Perks
from auztralia.rules.state import Player, State
from auztralia.rules.terms import NONE, VP

# Triggers, and the `item` that comes with each.
MINED: Final = "mine"  # the good
FARMED: Final = "farm"  # the kind of farm
LAID_TRACK: Final = "track"  # the border
KILLED: Final = "kill"  # the kind of Old One, for whoever dealt the last blow
BLIGHTED: Final = "blight"  # the kind of farm


class Effect:
    # Timing "always"

    def add_perks(self, perks: Perks, card: Personality) -> None:
        """Change the numbers that the rules read."""

    def triggered(
        self, state: State, player: Player, card: Personality, trigger: str, item: int
    ) -> None:
        """Something has just happened to the card's holder. It may not ask for a decision."""

    # Timings "combat" and "once"

    def targets(self, state: State, player: Player, card: Personality) -> list[int]:
        """What the card can be used on now. `[NONE]` is a plain `use CARD`, and `[]` is no use."""
        return [NONE]

    def why_not(self, state: State, player: Player, card: Personality) -> IllegalMove | None:
        """A better reason than "it would do nothing", when there are no targets."""
        return None

    def use(self, state: State, player: Player, card: Personality, target: int) -> None:
        raise NotImplementedError(card.effect)

    def previews(self) -> bool:
        """Whether `use` may show a combat's next card, and so set `Combat.previewed`."""
        return False

    # For an effect whose `use` leaves a `Steps` prompt, at which hexes are picked

    def pickable(self, state: State, player: Player) -> list[int]:
        return []

    def why_not_pick(self, state: State, player: Player, at: int) -> IllegalMove:
        raise NotImplementedError

    def pick(self, state: State, player: Player, at: int) -> None:
        raise NotImplementedError

    # Timing "end"

    def points(self, player: Player, card: Personality) -> int:
        return 0


HANDLERS: Final[dict[str, Effect]] = {}
PICKERS: Final[dict[str, Effect]] = {}  # by the step of their prompt


def register(name: str, handler: Effect, pick_step: str = "") -> None:
    HANDLERS[name] = handler
    if pick_step:
        PICKERS[pick_step] = handler


def handler_of(card: Personality) -> Effect:
    return HANDLERS[card.effect]


def perks_of(state: State, player: Player) -> Perks:
    perks = Perks(state.kit.units)
    for card in player.cards:
        handler_of(card).add_perks(perks, card)
    return perks


def fire(state: State, player: Player, trigger: str, item: int) -> None:
    for card in player.cards:
        if card.always_on:
            handler_of(card).triggered(state, player, card, trigger, item)


def pay_out(state: State, player: Player, card: Personality) -> None:
    """Give the player a card's `gain`, and its `vp` as tokens."""
    goods = card.gain.copy()
    goods[VP] = card.vp
    for good, amount in enumerate(goods):
        player.goods[good] += amount
    events.gained(state, player.seat, goods, "personality", card.name if card.when else "")
