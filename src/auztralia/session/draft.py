"""Making a game's next version."""

from dataclasses import replace
from typing import Any, NamedTuple

from auztralia.engine.match import Match, Step
from auztralia.engine.record import write_record
from auztralia.engine.saving import to_record
from auztralia.options import seed_text
from auztralia.schemas.view import View
from auztralia.session import consent, snapshot
from auztralia.session.errors import Refusal
from auztralia.session.frames import Frames, frames_of, scene_of, write_frame
from auztralia.session.header import Header
from auztralia.session.schemas import MessageKind
from auztralia.session.seats import Seat, shown_names
from auztralia.session.snapshot import GameSnapshot
from auztralia.session.versions import Change, Versions


class NewVersion(NamedTuple):
    """A version that is ready to be stored."""

    before: GameSnapshot | None  # None for a new game
    change: Change
    after: GameSnapshot


class Note(NamedTuple):
    """A line for the chat, about what has happened to a seat."""

    seat: int
    name: str
    kind: MessageKind
    text: str


def first_version(header: Header, match: Match) -> NewVersion:
    """A new game, with any moves that the match already has."""
    opening, steps = match.opening_events(), tuple(match.steps())
    frames = Frames().extended(frames_of(match))
    change = Change(0, 0, tuple(step.move for step in steps), frames.packed)
    after = GameSnapshot(
        header,
        Versions().after([change]),
        to_record(match.rewound(0)),
        opening,
        steps,
        len(opening) + sum(len(step.events) for step in steps),
        frames,
        match.view(None),
        match,
        outdated=match.outdated,
    )
    return NewVersion(None, change, after)


class VersionDraft:
    """The next version while it is being made. Nothing counts until it is finished and stored."""

    def __init__(self, base: GameSnapshot, keep: int | None = None) -> None:
        self.base = base
        self.header = base.header
        self.keep = len(base.steps) if keep is None else keep
        if self.keep < len(base.steps) and base.rematch_begun:
            raise Refusal("rematch_begun")
        self.match = base.match_at(self.keep)
        self.added: list[Step] = []
        self.notes: list[Note] = []
        self._frames: list[bytes] = []
        self._view: View | None = None

    def play(self, move: str) -> Step:
        if self.keep >= snapshot.LONGEST_GAME:
            raise Refusal("game_too_long", limit=snapshot.LONGEST_GAME)
        return self._add(self.match.step(move))

    def redeal(self) -> None:
        self._add(self.match.redeal(seed_text(None)))
        self.mark_assisted()

    def _add(self, step: Step) -> Step:
        scene = scene_of(self.match, self.base.shown)
        if step.seat is not None and self.header.seats[step.seat].lent_at is not None:
            scene["stand_in"] = True
        self.added.append(step)
        self._frames.append(write_frame(step, scene))
        self._view = scene["view"]
        return step

    def mark_assisted(self) -> None:
        self.header = replace(self.header, assisted=True)

    def seat(self, number: int) -> Seat:
        if number >= len(self.header.seats):
            raise Refusal("no_such_seat")
        return self.header.seats[number]

    def reseat(self, number: int, **changes: Any) -> None:
        seats = list(self.header.seats)
        seats[number] = replace(self.seat(number), **changes)
        self.header = replace(self.header, seats=tuple(seats))

    def note(self, seat: int, kind: MessageKind, by: int | None = None) -> None:
        names = shown_names(self.header.seats)
        self.notes.append(Note(seat, names[seat], kind, "" if by is None else names[by]))

    @property
    def changes_play(self) -> bool:
        return bool(self.added) or self.keep < len(self.base.steps)

    @property
    def changes_nothing(self) -> bool:
        return not self.changes_play and self.header == self.base.header

    def finish(self, request: str | None = None) -> NewVersion:
        base = self.base
        for number, seat in enumerate(self.header.seats):
            if seat.lent_at is not None and seat.lent_at > self.keep:
                self.reseat(number, lent_at=self.keep)
        if self.keep < len(base.steps):
            self.header = replace(self.header, asking=None)
        elif self.added:
            self.header = consent.after_a_move(self.header, base)
        frames = base.frames.up_to(self.keep).extended(self._frames)
        change = Change(
            base.version + 1,
            self.keep,
            tuple(step.move for step in self.added),
            frames.packed[self.keep + 1 :] if base.frames_stored else frames.packed,
            self._resumed(),
            request,
            self._starts_wait(),
        )
        match = self.match.copy()
        after = base.followed_by(self.header, [change], self.added, frames, match, self._view)
        return NewVersion(base, change, after)

    def _starts_wait(self) -> bool:
        """Whether the wait for the seat to move starts again.

        Changes to other seats don't restart it.
        """
        seat, old, new = self.base.to_move, self.base.header, self.header
        if self.changes_play or seat is None or old.gathering != new.gathering:
            return True
        return old.seats[seat] != new.seats[seat]

    def _resumed(self) -> str | None:
        """The first move after a change of rules stores the position that it was played from."""
        if self.added and self.match.outdated and self.keep == self.base.first_step:
            return write_record(to_record(self.match.rewound(0)))
        return None
