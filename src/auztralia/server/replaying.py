"""From stored rows back to a game."""

from dataclasses import replace

from auztralia.game import Game
from auztralia.record import read_record
from auztralia.rules import VERSION
from auztralia.server.sitting import Sitting, Versions
from auztralia.server.store.games import Change, Stored


def replay(stored: Stored, known: Sitting | None) -> Sitting:
    """The game after the stored changes, which follow on from `known` if there is one."""
    if known is None:
        game = Game._from_record(read_record(stored.origin))
        known = Sitting(stored.header, Versions(), game._opening_events(), (), game)
    moves = _standing_moves([step.move for step in known.steps], stored.changes)
    kept = min([len(known.steps), *(change.keep for change in stored.changes)])
    game = known.game if kept == len(known.steps) else known.game_at(kept)
    steps = (*known.steps[:kept], *(game._restep(move) for move in moves[kept:]))
    return Sitting(stored.header, known.versions.after(stored.changes), known.opening, steps, game)


def rescue(stored: Stored) -> Game | None:
    """The game begun again at its last position, if its older rules' moves no longer lead there."""
    origin = read_record(stored.origin)
    moves = _standing_moves([], stored.changes)
    if origin.rules == VERSION or not moves:
        return None
    game = Game._from_record(replace(origin, moves=tuple(moves), latest=stored.position))
    return None if game._moves() else game


def _standing_moves(moves: list[str], changes: list[Change]) -> list[str]:
    """Settle the takebacks first, so that each move that stands is played only once."""
    for change in changes:
        moves[change.keep :] = change.moves
    return moves
