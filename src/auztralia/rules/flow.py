"""The flow of a game: which moves each prompt offers, which rule plays each, and who is next."""

from typing import Final

from auztralia.errors import IllegalMove
from auztralia.rules import (
    chance,
    combat,
    events,
    march,
    network,
    old_ones,
    personalities,
    prompts,
    scenario,
    setup,
    time_track,
)
from auztralia.rules.actions import (
    attack,
    buy,
    cost,
    farm,
    give,
    mine,
    rail,
    recruit,
    retrieve,
    trade,
)
from auztralia.rules.notation import Move
from auztralia.rules.prompts import Steps
from auztralia.rules.state import Player, State
from auztralia.rules.terms import NONE, NOWHERE, OLD_ONES
from auztralia.rules.verb import Offer, Verb


def legal_moves(state: State) -> list[str]:
    if state.prompt is prompts.OVER:
        return []
    return OFFERS[state.prompt.step](state, state.players[state.seat])


def play(state: State, text: str) -> None:
    """Play one of the legal moves, and run on until someone must decide."""
    apply(state, text)
    run_on(state)


def apply(state: State, text: str) -> None:
    """One of the legal moves alone: if it ends the turn, the state is left between turns."""
    move = state.kit.notation.moves[text]
    state.shown = ""
    VERBS[move.verb].play(state, state.players[state.seat], move)


def run_on(state: State) -> None:
    while state.prompt is prompts.BETWEEN_TURNS:
        if state.fallen != NONE:
            _end_game(state)
        elif _ask_for_port(state) or _defend_port(state):
            continue
        elif time_track.has_run_out(state) or scenario.ends_early(state):
            _end_game(state)
        elif state.order[0] == OLD_ONES:
            old_ones.take_turn(state)
        else:
            state.seat, state.prompt = state.order[0], prompts.TURN
            events.turn(state, state.seat)


def _ask_for_port(state: State) -> bool:
    """Ports are placed in reverse seat order (2.5)."""
    for player in reversed(state.players):
        if player.railway.port == NOWHERE:
            state.seat, state.prompt = player.seat, prompts.PORT
            return True
    return False


def _defend_port(state: State) -> bool:
    """Held ports are defended in the order of the time track, with the whole army (5.8)."""
    for disc in state.order:
        if disc != OLD_ONES and march.must_defend(state, state.players[disc]):
            player = state.players[disc]
            state.seat = disc
            combat.begin(state, player, player.railway.port, player.army.copy(), defence=True)
            return True
    return False


def _end_game(state: State) -> None:
    chance.look_under_tiles(state)
    state.seat, state.prompt, state.shown = NONE, prompts.OVER, "undo_game_over"
    events.marker(state, "game_over")


def _turn_moves(state: State, player: Player) -> list[str]:
    moves: list[str] = []
    if cost.has_cubes(state, player):
        line = network.widest(state, player)
        rail.offer(state, player, moves)
        mine.offer(state, player, line, moves)
        recruit.offer(state, player, moves)
        buy.offer(state, player, moves)
        trade.offer(state, player, moves)
        farm.offer(state, player, line, moves)
        attack.offer(state, player, line, moves)
    moves.append("retrieve")
    personalities.offer_on_turn(state, player, moves)
    return moves


def _fight_moves(state: State, player: Player) -> list[str]:
    fight = combat.current(state)
    moves = ["fight", *combat.withdrawals(state, fight)]
    personalities.offer_in_combat(state, player, fight, moves)
    return moves


def _done(state: State, player: Player, move: Move) -> None:
    prompt = state.prompt
    if prompt is prompts.SWAP:
        recruit.keep_drawn(state, player)
    elif prompt.step == "discard":
        recruit.stop_discarding(state)
    else:
        state.prompt = prompt.afterwards() if isinstance(prompt, Steps) else prompts.BETWEEN_TURNS


def _why_not_done(state: State, player: Player, move: Move) -> IllegalMove | None:
    return None if "done" in legal_moves(state) else IllegalMove("step_first")


_DONE_AT: Final = ("track", "swap", "trade", "farm", "discard", "scout", "restore")

# For each prompt's step, its legal moves.
OFFERS: Final[dict[str, Offer]] = {
    "turn": _turn_moves,
    "fight": _fight_moves,
    **setup.OFFERS,
    **rail.OFFERS,
    **recruit.OFFERS,
    **trade.OFFERS,
    **give.OFFERS,
    **farm.OFFERS,
    **attack.OFFERS,
    **combat.OFFERS,
    **personalities.OFFERS,
}

VERBS: Final[dict[str, Verb]] = {
    "done": Verb(_DONE_AT, _done, _why_not_done),
    **setup.VERBS,
    **rail.VERBS,
    **mine.VERBS,
    **recruit.VERBS,
    **buy.VERBS,
    **trade.VERBS,
    **give.VERBS,
    **farm.VERBS,
    **attack.VERBS,
    **retrieve.VERBS,
    **combat.VERBS,
    **personalities.VERBS,
}
