"""How far back undo, reset and rewind go. The engine says which steps can't be taken back."""

from collections.abc import Sequence

from auztralia.engine.match import Step
from auztralia.errors import IllegalMove
from auztralia.session.draft import VersionDraft
from auztralia.session.errors import SESSION_ERRORS, Refusal
from auztralia.session.playing import is_deciding
from auztralia.session.schemas import Takeback
from auztralia.session.seats import Held, holds_every_human_seat
from auztralia.session.snapshot import GameSnapshot


def undo(snapshot: GameSnapshot, held: Held) -> Takeback:
    """Your last gesture, and the bots' replies to it."""
    last = _last_step_by(snapshot, held)
    if last is None:
        return _refused("nothing_to_take_back")
    seats = snapshot.header.seats
    for index, step in enumerate(snapshot.steps[last + 1 :], last + 1):
        if step.seat is not None and not seats[step.seat].bot_made(index):
            return _refused("other_player_moved")
    return _up_to_last_reveal(snapshot, snapshot.versions.gestures[last], last)


def reset(snapshot: GameSnapshot, held: Held) -> Takeback:
    """The turn that you are in the middle of, and never the one before."""
    steps = snapshot.steps
    if not steps or not is_deciding(snapshot, held) or steps[-1].seat != snapshot.to_move:
        return _refused("nothing_to_take_back")
    if _ends_turn(steps[-1]):
        return _refused("nothing_to_take_back")
    last = len(steps) - 1
    return _up_to_last_reveal(snapshot, _start_of_turn(steps, last), last)


def rewind(snapshot: GameSnapshot, held: Held) -> Takeback:
    """To the start of the last turn in which you moved, whatever has been shown since."""
    if not holds_every_human_seat(held, snapshot.header.seats):
        return _refused("needs_every_seat")
    return last_turn(snapshot, held)


def last_turn(snapshot: GameSnapshot, held: Held) -> Takeback:
    if not held:
        return _refused("nothing_to_take_back")
    for index in reversed(range(len(snapshot.steps))):
        step = snapshot.steps[index]
        if step.opens_turn and step.seat in held:
            return _to(snapshot, _start_of_turn(snapshot.steps, index))
    return _refused("nothing_to_take_back")


def draft_for(snapshot: GameSnapshot, takeback: Takeback) -> VersionDraft:
    """The draft that makes a takeback, or else its refusal."""
    code = takeback["refusal"]
    if code is not None:
        raise Refusal(code) if code in SESSION_ERRORS else IllegalMove(code)
    return VersionDraft(snapshot, keep=takeback["step"])


def _to(snapshot: GameSnapshot, step: int) -> Takeback:
    if snapshot.rematch_begun:
        return _refused("rematch_begun")
    if not snapshot.can_go_back_to(step):
        return _refused("rules_changed")
    return {"step": step, "seat": snapshot.steps[step].seat, "refusal": None}


def _refused(code: str) -> Takeback:
    return {"step": None, "seat": None, "refusal": code}


def _last_step_by(snapshot: GameSnapshot, held: Held) -> int | None:
    """Of the held seats that are not lent to a bot."""
    steps, in_hand = snapshot.steps, [s for s in held if snapshot.header.seats[s].bot is None]
    for index in reversed(range(len(steps) if in_hand else 0)):
        if steps[index].seat in in_hand:
            return index
    return None


def _ends_turn(step: Step) -> bool:
    return any(event["type"] in ("turn", "port") for event in step.events)


def _start_of_turn(steps: Sequence[Step], index: int) -> int:
    """Free cards come before the action, so a turn may be opened more than once."""
    seat = steps[index].seat
    while index and steps[index - 1].seat == seat and not _ends_turn(steps[index - 1]):
        index -= 1
    return index


def _up_to_last_reveal(snapshot: GameSnapshot, start: int, last: int) -> Takeback:
    """Back towards `start`, provided that this takes back at least the step `last`."""
    for index in reversed(range(start, len(snapshot.steps))):
        bar = snapshot.steps[index].bar
        if bar is not None:
            return _refused(bar) if index >= last else _to(snapshot, index + 1)
    return _to(snapshot, start)
