"""A game at one version."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from auztralia.content.pack import edition_of
from auztralia.engine.match import Match, Step
from auztralia.engine.position import write_position
from auztralia.engine.record import Record, write_record
from auztralia.engine.saving import to_record
from auztralia.guide.briefings import title_of
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State
from auztralia.rules.views import public_view, with_own_cards
from auztralia.schemas.events import Event
from auztralia.schemas.scenario import ScenarioTitle
from auztralia.schemas.view import View
from auztralia.session.errors import Refusal
from auztralia.session.feats import feats_of
from auztralia.session.frames import Frames, Scene, read_scene, view_in
from auztralia.session.header import Header
from auztralia.session.provenance import pack_name, provenance
from auztralia.session.schemas import Feat, Standing, Tally
from auztralia.session.versions import Change, Versions

# A pack can make a game far longer than usual. This leaves its record room for one more combat.
LONGEST_GAME = 15_000


class Ending(NamedTuple):
    """How a stored game ended. Today's rules are never asked about it."""

    scene: Scene
    position: dict[str, Any]
    record: Record


@dataclass(frozen=True, eq=False)
class GameSnapshot:
    """It never changes, so threads share it freely. To make the next, use a `VersionDraft`."""

    header: Header
    versions: Versions
    origin: Record  # how the game began, with no moves
    opening: list[Event]
    steps: tuple[Step, ...]
    event_count: int
    frames: Frames
    view: View  # a spectator's
    match: Match  # the true game, with all that is hidden; play only on a copy
    # The step that `match` begins at. It is 0 unless the rules changed and earlier moves no longer
    # replay. Those steps can still be shown, but play can't go back to them.
    first_step: int = 0
    outdated: bool = False  # the rules have changed since the game began
    ending: Ending | None = None
    frames_stored: bool = True
    # These follow from the rest, and are read dozens of times for each table.
    version: int = field(init=False)
    to_move: int | None = field(init=False)
    over: bool = field(init=False)

    def __post_init__(self) -> None:
        to_move = self.view["to_move"]
        vars(self).update(
            version=len(self.versions.keeps) - 1, to_move=to_move, over=to_move is None
        )

    @property
    def bot_to_move(self) -> str | None:
        return None if self.to_move is None else self.header.seats[self.to_move].bot

    @property
    def defending(self) -> bool:
        """Whether the seat to move is defending its port."""
        prompt = self.match.state.prompt
        return isinstance(prompt, Combat) and prompt.defence

    @property
    def under_orders(self) -> bool:
        """Whether the server will fight this port defence for an absent player."""
        seat = self.to_move
        return seat is not None and self.defending and self.header.seats[seat].defends

    @property
    def server_to_move(self) -> bool:
        waited_for = self.bot_to_move is not None or self.under_orders
        return waited_for and len(self.steps) < LONGEST_GAME

    @property
    def has_own_pack(self) -> bool:
        return edition_of(self.origin.pack) is None

    @property
    def pack_name(self) -> str | None:
        return pack_name(self.origin, self.header.source)

    @property
    def scenario(self) -> ScenarioTitle | None:
        return title_of(self.origin.pack)

    @property
    def is_puzzle(self) -> bool:
        return self.scenario is not None and self.scenario["puzzle"]

    @property
    def rematch_begun(self) -> bool:
        return self.over and self.header.sequel is not None

    @property
    def standing(self) -> Standing:
        view, header = self.view, self.header
        return {
            "board": view["board"],
            "variants": view["variants"],
            "objective": view["objective"],
            "to_move": view["to_move"],
            "over": self.over,
            "fallen": view["fallen"],
            "space": view["time"][0]["space"],
            "scenario": self.scenario,
            "result": view["result"],
            "feats": self._feats(),
            **provenance(
                self.origin, header.source, seed_chosen=header.seed_chosen, over=self.over
            ),
        }

    def _feats(self) -> list[list[Feat]]:
        result = self.view["result"]
        if result is None:
            return []
        return feats_of(self.view, result, [event for step in self.steps for event in step.events])

    @property
    def shown(self) -> tuple[State, View] | None:
        """The state and its view, for the next view to share parts with, unless it is stored."""
        return None if self.ending else (self.match.state, self.view)

    def position(self) -> dict[str, Any]:
        return self.ending.position if self.ending else write_position(self.match.state, self.view)

    def view_for(self, seat: int | None) -> View:
        if self.ending:
            return view_in(self.ending.scene, seat)
        return with_own_cards(self.view, self.match.state, seat)

    def view_at(self, step: int, seat: int | None) -> View:
        """The view after that many steps, as it was shown then."""
        self._check_step(step)
        return view_in(_kept_scene(self.frames.at(step)), seat)

    def tallies(self) -> list[Tally]:
        """The scores at the set-up and after each step."""
        return [_kept_scene(frame)["tally"] for frame in self.frames]

    def stand_in_steps(self) -> frozenset[int]:
        """The steps, numbered from 0, that a bot made for a player who was away."""
        if not self.header.online:
            return frozenset()
        scenes = enumerate(map(read_scene, self.frames), -1)
        return frozenset(step for step, scene in scenes if scene and scene.get("stand_in"))

    def can_go_back_to(self, step: int) -> bool:
        return step >= self.first_step

    def match_at(self, step: int) -> Match:
        """The true game after that many steps, as a copy to play on."""
        self._check_step(step)
        if not self.can_go_back_to(step):
            raise Refusal("rules_changed")
        if step == len(self.steps):
            return self.match.copy()
        return self.match.rewound(step - self.first_step)

    def _check_step(self, step: int) -> None:
        if not 0 <= step <= len(self.steps):
            raise Refusal("no_such_step", step=step)

    def record(self) -> str:
        """The whole game as text, with its secrets."""
        return write_record(
            replace(
                self.ending.record if self.ending else to_record(self.match),
                names=tuple(seat.name for seat in self.header.seats),
                bots=tuple(None if seat.human else seat.bot for seat in self.header.seats),
                assisted=self.header.assisted or any(seat.hinted for seat in self.header.seats),
            )
        )

    def followed_by(
        self,
        header: Header,
        changes: Sequence[Change],
        added: Sequence[Step],
        frames: Frames,
        match: Match,
        view: View | None = None,
    ) -> "GameSnapshot":
        """The game after these changes. `added` are the steps of theirs that still stand."""
        kept = min(len(self.steps), *(change.keep for change in changes))
        versions = self.versions.after(changes)
        if kept == len(self.steps) and not added:
            return replace(
                self, header=header, versions=versions, frames=frames, frames_stored=True
            )
        gained = sum(len(step.events) for step in added)
        lost = sum(len(step.events) for step in self.steps[kept:])
        return GameSnapshot(
            header,
            versions,
            self.origin,
            self.opening,
            self.steps[:kept] + tuple(added),
            self.event_count + gained - lost,
            frames,
            _sharing(view or public_view(match.state, self.shown), self.view),
            match,
            self.first_step,
            self.outdated,
        )


def _sharing(view: View, last: View) -> View:
    """The view, made of the last one's parts wherever they are equal.

    That keeps fewer objects, and tells a socket at a glance what has changed.
    """
    old: Mapping[str, object] = last
    same: Any = {
        key: old[key]
        for key, part in view.items()
        if key in old and old[key] is not part and key != "players" and old[key] == part
    }
    players = zip(view["players"], last["players"], strict=True)
    same["players"] = [before if before == player else player for player, before in players]
    return {**view, **same}


def _kept_scene(frame: bytes) -> Scene:
    scene = read_scene(frame)
    if scene is None:
        raise Refusal("rules_changed")
    return scene
