"""What each step of a game showed, kept as data so that no later rules are needed to show it again.

A frame is two lines of JSON: what happened in the step, and the `Scene` after it. Frame 0 is the
set-up. Each is compressed with the frame before as its dictionary, so only what changed takes room.

Frames are stored for good. A change to the types of views or events must still read the old ones.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NotRequired

from typing_extensions import TypedDict

from auztralia.engine.match import Match, Step
from auztralia.guide.outlook import old_ones_estimate, outlook
from auztralia.rules import VERSION, prompts, scoring
from auztralia.rules.state import State
from auztralia.rules.views import public_view, with_own_cards
from auztralia.schemas.events import Event
from auztralia.schemas.guide import Outlook
from auztralia.schemas.view import View
from auztralia.session import quick_json
from auztralia.session.schemas import Tally

# A frame is short, so it packs as well with small tables, which take less time to clear.
_MEMORY_LEVEL = 5


class Scene(TypedDict):
    rules: int  # the version that it was played under
    view: View  # a spectator's
    own: list[dict[str, Any]]  # by seat: the parts of the view that differ for it
    tally: Tally
    outlook: Outlook | None  # only at the end of the game
    stand_in: NotRequired[bool]  # a bot made this step for a player who was away


def scene_of(match: Match, earlier: tuple[State, View] | None = None) -> Scene:
    state, public = match.state, public_view(match.state, earlier)
    return {
        "rules": VERSION,
        "view": public,
        "own": [
            _differences(with_own_cards(public, state, seat), public)
            for seat in range(len(state.players))
        ],
        "tally": {
            "space": min(state.kit.end, *(player.space for player in state.players)),
            "scores": [scoring.total(scoring.player_score(state, each)) for each in state.players],
            "old_ones": old_ones_estimate(state)[0],
            "between_turns": state.prompt in (prompts.PORT, prompts.TURN, prompts.OVER),
        },
        "outlook": outlook(state) if match.over else None,
    }


def _differences(own: Mapping[str, object], public: Mapping[str, object]) -> dict[str, Any]:
    return {} if own == public else {key: own[key] for key in own if own[key] != public[key]}


def view_in(scene: Scene, seat: int | None) -> View:
    own: Any = {} if seat is None else scene["own"][seat]
    return {**scene["view"], **own}


def opening_step(events: list[Event]) -> Step:
    """The set-up as a step, for frame 0."""
    return Step("", None, events, None, False)


def write_frame(step: Step, scene: Scene | None) -> bytes:
    """`scene` is None for a step that had no frame when the rules changed, and so is lost."""
    happened = [step.seat, step.events, step.bar, step.opens_turn]
    return quick_json.dumps(happened) + b"\n" + quick_json.dumps(scene)


def read_step(frame: bytes, move: str) -> Step:
    return Step(move, *quick_json.loads(frame.partition(b"\n")[0]))


def read_scene(frame: bytes) -> Scene | None:
    scene: Scene | None = quick_json.loads(frame.partition(b"\n")[2])
    return scene


@dataclass(frozen=True)
class Frames:
    """A game's frames in order. Iterating unpacks them."""

    packed: tuple[bytes, ...] = ()
    last: bytes = b""  # unpacked, since the next is compressed against it

    def __iter__(self) -> Iterator[bytes]:
        return _unpacked(self.packed, b"")

    def at(self, step: int) -> bytes:
        return self.last if step == len(self.packed) - 1 else next(islice(self, step, None))

    def up_to(self, step: int) -> "Frames":
        return Frames(self.packed[: step + 1], self.at(step))

    def extended(self, frames: Iterable[bytes]) -> "Frames":
        packed, last = [], self.last
        for frame in frames:
            packer = zlib.compressobj(memLevel=_MEMORY_LEVEL, zdict=last)
            packed.append(packer.compress(frame) + packer.flush())
            last = frame
        return Frames(self.packed + tuple(packed), last)

    def replaced_by(self, packed: Sequence[bytes]) -> "Frames":
        """Frames as they were stored. If they begin with these, only the rest are unpacked."""
        known = self if tuple(packed[: len(self.packed)]) == self.packed else Frames()
        last = known.last
        for frame in _unpacked(packed[len(known.packed) :], last):
            last = frame
        return Frames(tuple(packed), last)


def _unpacked(packed: Iterable[bytes], frame: bytes) -> Iterator[bytes]:
    for each in packed:
        frame = zlib.decompressobj(zdict=frame).decompress(each)
        yield frame


def frames_of(match: Match) -> Iterator[bytes]:
    """Every frame of a match, found by replaying it."""
    past = match.rewound(0)
    yield write_frame(opening_step(match.opening_events()), scene_of(past))
    for move in match.moves():
        yield write_frame(past.replay_step(move), scene_of(past))
