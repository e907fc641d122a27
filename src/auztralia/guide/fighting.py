"""Running a combat on, by a player's standing orders."""

from collections.abc import Iterator, Sequence
from typing import Literal

from auztralia.bots import odds_tactics
from auztralia.rules import flow
from auztralia.rules.components import OldOneCard
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State

# How far to run: only the damage that waits; one card; until the next card could destroy a unit
# or break sanity; to the end.
Until = Literal["assigned", "card", "risk", "end"]


def fight_on(state: State, until: Until, order: Sequence[str] | None) -> Iterator[str]:
    """The moves of the combat now on. The caller plays each on `state` before asking for more.

    `order` lists the units that take damage first, and with None each choice is the player's.
    What it leaves open, and personalities past a single card, go as the stated odds assume.
    """
    combat, drawn = state.prompt, 0
    while state.prompt is combat and isinstance(combat, Combat):
        if combat.step == "hit":
            if order is None:
                return
            yield _hit(state, combat, order)
            continue
        if until == "assigned" or (until == "card" and drawn):
            return
        move = "fight" if until == "card" else _usual(state, combat)
        if move == "fight" and until == "risk" and drawn and at_risk(state, order or ()):
            return
        drawn += move == "fight"
        yield move


def at_risk(state: State, order: Sequence[str] = ()) -> bool:
    """Whether any card that could come next would destroy a unit or break sanity."""
    return state.prompt.step == "fight" and any(
        _harms(state, card, order) for card in state.old_one_deck or state.old_one_discards
    )


def _harms(state: State, card: OldOneCard, order: Sequence[str]) -> bool:
    trial = state.copy()
    trial.old_one_deck = (card,)
    combat = trial.prompt
    assert isinstance(combat, Combat)
    flow.apply(trial, "fight")
    while trial.prompt.step == "hit":
        flow.apply(trial, _hit(trial, combat, order))
    return combat.sanity < 0 or trial.players[state.seat].army != state.players[state.seat].army


def _usual(state: State, combat: Combat) -> str:
    return odds_tactics.choose(state, state.players[state.seat], combat)


def _hit(state: State, combat: Combat, order: Sequence[str]) -> str:
    """The first kind in the order that survives the point, or else the first of all."""
    if not order:
        return _usual(state, combat)
    kit, capacity = state.kit, state.players[state.seat].perks.capacity

    def rank(move: str) -> tuple[bool, int]:
        unit = kit.units[kit.notation.moves[move].item]
        place = order.index(unit.name) if unit.name in order else len(order)
        return combat.wounds[unit.index] + 1 >= capacity[unit.index], place

    return min(flow.legal_moves(state), key=rank)
