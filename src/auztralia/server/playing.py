"""Who may move, and how many moves may go together."""

from collections.abc import Callable, Sequence

from auztralia.errors import IllegalMove
from auztralia.server.errors import Refusal
from auztralia.server.host import Host
from auztralia.server.seats import Held, holds_every_human_seat
from auztralia.server.sitting import Draft, Sitting


def check_version(sitting: Sitting, version: int) -> None:
    if version != sitting.version:
        raise Refusal("stale_version", version=sitting.version)


def is_deciding(sitting: Sitting, held: Held) -> bool:
    return sitting.to_move in held and sitting.bot_to_move is None


def begin(sitting: Sitting, held: Held, version: int) -> Draft:
    """A draft for the holder of the seat that must decide, who has seen the latest version."""
    check_version(sitting, version)
    if not held:
        raise Refusal("no_token")
    if sitting.over:
        raise Refusal("game_finished")
    if not is_deciding(sitting, held):
        raise Refusal("not_your_decision")
    return Draft(sitting)


def drafted(sitting: Sitting, held: Held, version: int, moves: Sequence[str]) -> Draft:
    """All of these moves or none."""
    draft = begin(sitting, held, version)
    for move in moves:
        # Or else a list that fails on purpose would show what lies past the reveal, at no cost.
        if draft.added and draft.added[-1].bar is not None:
            raise Refusal("moves_past_reveal")
        if draft.game.to_move != sitting.to_move:
            raise Refusal("moves_past_turn")
        draft.play(move)
    return draft


def on_latest(
    host: Host, game_id: str, version: int, change: Callable[[Sitting], Sitting]
) -> Sitting:
    """Make a change, without first asking the database whether the version is its latest."""
    if known := host.at_version(game_id, version):
        try:
            return change(known)
        except (Refusal, IllegalMove) as refusal:
            # Being stale comes before any other reason.
            if refusal.code not in ("stale_version", "storage_failed"):
                check_version(host.load(game_id), version)
            raise
    return change(host.load(game_id))


def unseal(host: Host, sitting: Sitting, held: Held) -> Sitting:
    """Let a game's secrets out. While it runs that takes every human seat, and leaves a mark."""
    if sitting.over:
        return sitting
    if not holds_every_human_seat(held, sitting.header.seats):
        raise Refusal("needs_every_seat")
    return host.amend(sitting, Draft.mark_assisted)
