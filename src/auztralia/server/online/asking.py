"""Going back further than undo does, which takes everyone's consent."""

from dataclasses import replace

from auztralia.server import takebacks
from auztralia.server.errors import Refusal
from auztralia.server.replies import Asking
from auztralia.server.seats import Held
from auztralia.server.sitting import Draft, Sitting


def ask(sitting: Sitting, held: Held) -> Draft:
    """Ask to go back to the start of your last turn."""
    if sitting.header.asking is not None:
        raise Refusal("already_asking")
    step = takebacks.last_turn(sitting, held)["step"]
    if step is None:
        raise Refusal("nothing_to_take_back")
    seat = sitting.steps[step].seat
    assert seat is not None
    waiting = [number for number, each in enumerate(sitting.header.seats) if each.human]
    redeals = any(each.bar is not None for each in sitting.steps[step:])
    return _agreed(
        sitting, {"seat": seat, "step": step, "waiting": waiting, "redeals": redeals}, held
    )


def answer(sitting: Sitting, held: Held, *, agree: bool) -> Draft:
    """One refusal ends the request, as does the asker's."""
    asking = sitting.header.asking
    if asking is None:
        raise Refusal("not_asking")
    return _agreed(sitting, asking, held) if agree else _with(Draft(sitting), None)


def _agreed(sitting: Sitting, asking: Asking, held: Held) -> Draft:
    # A player who has left has no say, but one whose seat the others lent out still has.
    seats = sitting.header.seats
    waiting = [seat for seat in asking["waiting"] if seat not in held and not seats[seat].resigned]
    if waiting:
        return _with(Draft(sitting), {**asking, "waiting": waiting})
    draft = Draft(sitting, keep=asking["step"])
    if any(step.bar is not None for step in sitting.steps[asking["step"] :]):
        draft.redeal()
    return _with(draft, None)


def _with(draft: Draft, asking: Asking | None) -> Draft:
    draft.header = replace(draft.header, asking=asking)
    return draft
