"""From stored rows back to a game."""

from auztralia.game import Game
from auztralia.server.sitting import Sitting, Versions
from auztralia.server.store.games import Stored


def replay(stored: Stored, known: Sitting | None) -> Sitting:
    """The game after the stored changes, which follow on from `known` if there is one."""
    if known is None:
        game = Game.from_record(stored.origin)
        known = Sitting(stored.header, Versions(), game._opening_events(), (), game)

    # Settle the takebacks first, so that each move that stands is played once.
    moves = [step.move for step in known.steps]
    kept = len(moves)
    for change in stored.changes:
        moves[change.keep :] = change.moves
        kept = min(kept, change.keep)

    game = known.game if kept == len(known.steps) else known.game_at(kept)
    steps = (*known.steps[:kept], *(game._restep(move) for move in moves[kept:]))
    return Sitting(stored.header, known.versions.after(stored.changes), known.opening, steps, game)
