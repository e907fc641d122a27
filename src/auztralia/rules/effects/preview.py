"""Once an attack, the next card is shown, and the player may withdraw instead of facing it."""

from auztralia.errors import IllegalMove
from auztralia.rules import chance, combat, events
from auztralia.rules.components import Personality
from auztralia.rules.effect import Effect, register
from auztralia.rules.state import Player, State
from auztralia.rules.terms import NONE


class Preview(Effect):
    def targets(self, state: State, player: Player, card: Personality) -> list[int]:
        fight = combat.current(state)
        return [] if fight.defence or fight.previewed is not None else [NONE]

    def why_not(self, state: State, player: Player, card: Personality) -> IllegalMove | None:
        return IllegalMove("no_withdrawal_from_port") if combat.current(state).defence else None

    def previews(self) -> bool:
        return True

    def use(self, state: State, player: Player, card: Personality, target: int) -> None:
        fight = combat.current(state)
        fight.previewed = shown = chance.draw_old_one_card(state)
        fight.may_withdraw = True
        events.previewed(state, shown)


register("preview", Preview())
