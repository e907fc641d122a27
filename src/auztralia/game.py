"""The public Game: a state, and the chain of moves that led to it."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from auztralia.content.pack import Pack, load_pack
from auztralia.errors import IllegalMove, InputError
from auztralia.options import bad_option, name_of, pack_of, seed_text, variant_names, whole_number
from auztralia.position import read_position, write_position
from auztralia.record import Record, case_proof, plain_seed, read_record, write_record
from auztralia.rules import (
    VERSION,
    chance,
    flow,
    prompts,
    refusals,
    sampling,
    scoring,
    setup,
    sight,
    tell,
)
from auztralia.rules.kit import kit_for
from auztralia.rules.state import State
from auztralia.rules.terms import MAX_SEATS, PHOSPHATE
from auztralia.shapes.events import Event
from auztralia.shapes.view import Breakdown, View
from auztralia.text import quoted, unknown

_REDEAL = "redeal "

# The moves before, the last move, and why it can't be taken back. Copies share the chain.
_Past: TypeAlias = "tuple[_Past, str, str] | None"


@dataclass(frozen=True)
class Result:
    """How a game ended. `winners` is empty if the Old Ones won."""

    scores: list[int]
    old_ones: int
    winners: list[int]
    breakdown: Breakdown


class Step(NamedTuple):
    """Private: one move as it was played, with its events unfiltered."""

    move: str
    seat: int | None
    events: list[Event]
    bar: str | None
    opens_turn: bool


class _Origin(NamedTuple):
    state: State  # before running on to the first decision; never changed
    seed: str | None = None  # None for a game that began from a position
    earlier: dict[str, Any] | None = None


class Game:
    """A game of AuZtralia. The Old Ones take their turns inside `play`."""

    __slots__ = ("__weakref__", "_legal", "_origin", "_past", "_state")

    def __init__(
        self,
        players: int = 2,
        seed: int | str | None = None,
        board: str = "eastern",
        variants: Iterable[str] = (),
        objective: str | None = None,
        pack: Pack | None = None,
    ) -> None:
        seats = whole_number("players", players, 1, MAX_SEATS)
        kit = kit_for(
            pack_of(pack) or load_pack(), name_of("board", board), variant_names(variants)
        )
        aim = None
        if objective is not None:
            aim = kit.objectives.get(name_of("objective", objective))
            if aim is None:
                raise bad_option("objective", unknown("objective", objective, kit.objectives))
            if seats > 1:
                raise bad_option("objective", "only a solo game has one")
        text = seed_text(seed)
        self._begin(_Origin(setup.deal(kit, seats, aim, chance.key_for(text)), text))

    def _begin(self, origin: _Origin, log: list[Event] | None = None) -> None:
        self._origin = origin
        self._state = origin.state.copy()
        self._past: _Past = None
        self._legal: list[str] | None = None
        self._state.log = log
        flow.run_on(self._state)
        self._state.log = None

    @classmethod
    def _at(cls, origin: _Origin, log: list[Event] | None = None) -> "Game":
        game = cls.__new__(cls)
        game._begin(origin, log)
        return game

    # Playing

    @property
    def to_move(self) -> int | None:
        """The seat that decides now, from 0; None when the game is over."""
        return None if self._state.prompt is prompts.OVER else self._state.seat

    @property
    def over(self) -> bool:
        return self._state.prompt is prompts.OVER

    def legal_moves(self) -> list[str]:
        """The moves open to `to_move`, in a stable order; empty only when the game is over."""
        if self._legal is None:
            self._legal = flow.legal_moves(self._state)
        return self._legal.copy()

    def play(self, move: str) -> None:
        """Play a move, in any letter case and spacing, or raise IllegalMove and change nothing."""
        if self._legal is None or type(move) is not str or move not in self._legal:
            move = self._spelt(move)
        state = self._state
        flow.play(state, move)
        self._past = (self._past, move, state.shown)
        self._legal = None

    def _spelt(self, text: object) -> str:
        """The legal move that a text means."""
        if self.over:
            raise IllegalMove("game_over")
        move = self._state.kit.notation.read(text) if isinstance(text, str) else None
        if move is None:
            raise IllegalMove("unknown_move", text=quoted(text))
        if move.text not in self.legal_moves():
            raise refusals.why_not(self._state, move)
        return move.text

    def undo(self) -> None:
        """Take back the last move, unless it showed something hidden or ended the game."""
        if self._past is None:
            raise IllegalMove("undo_nothing")
        if self._past[2]:
            raise IllegalMove(self._past[2])
        before = self._rewound(len(self._moves()) - 1)
        self._state, self._past, self._legal = before._state, before._past, None

    def result(self) -> Result | None:
        return Result(**scoring.result(self._state)) if self.over else None

    def copy(self) -> "Game":
        """An independent game with the same future."""
        twin = object.__new__(type(self))
        twin._origin = self._origin
        twin._state = self._state.copy()
        twin._past = self._past
        twin._legal = self._legal
        return twin

    # Seeing

    def view(self, seat: int | None) -> View:
        """All that a seat may see, and nothing else. None is a spectator."""
        return sight.view(self._state, self._seat(seat))

    def events(self, seat: int | None) -> list[Event]:
        """All that has happened, as that seat saw it."""
        seat = self._seat(seat)
        events = self._opening_events() + [e for step in self._steps() for e in step.events]
        return sight.events_for(events, seat, self.over)

    def sample(self, seat: int | None, seed: int | str | None) -> "Game":
        """A game that the seat can't tell from this one, dealt afresh and with no past."""
        state = self._state.copy()
        sampling.redeal(state, self._seat(seat), chance.key_for(seed_text(seed)))
        return self._at(_Origin(state))

    def _seat(self, seat: object) -> int | None:
        last = len(self._state.players) - 1
        return None if seat is None else whole_number("seat", seat, 0, last)

    # Saving

    def position(self) -> dict[str, Any]:
        """The whole state, with all that is hidden."""
        return write_position(self._state)

    @classmethod
    def from_position(
        cls, position: dict[str, Any], pack: Pack | None = None, seed: int | str | None = None
    ) -> "Game":
        """The game at a position, run on to the next decision. `seed` drives later shuffles."""
        text = None if seed is None else seed_text(seed)
        return cls._at(_Origin(read_position(position, pack_of(pack), text)))

    def record(self) -> str:
        """The game as text that opens by itself. It gives away all that is hidden."""
        return write_record(self._to_record())

    @classmethod
    def from_record(cls, text: str | bytes, *, moves: int | None = None) -> "Game":
        """The game in a record, or as it stood after its first `moves` moves."""
        record = read_record(text)
        if moves is not None:
            count = whole_number("moves", moves, 0, len(record.moves))
            record = replace(record, moves=record.moves[:count], latest=None)
        game = cls._from_record(record)
        if game._outdated and record.earlier is None:
            note = "This record's older rules no longer replay, so it opens at its last position."
            warnings.warn(note, stacklevel=2)
        return game

    def _to_record(self) -> Record:
        origin, moves, result = self._origin, self._moves(), self.result()
        kit, objective = origin.state.kit, origin.state.objective
        return Record(
            pack=kit.pack,
            board=kit.board.name,
            players=len(origin.state.players),
            variants=kit.variants,
            objective=None if objective is None else objective.name,
            seed=origin.seed,
            start=write_position(origin.state) if origin.seed is None else None,
            moves=tuple(moves),
            latest=self.position() if moves else None,
            result=None if result is None else _scores_line(result),
            earlier=origin.earlier,
        )

    @classmethod
    def _from_record(cls, record: Record) -> "Game":
        if record.rules > VERSION:
            cause = f"rules version {record.rules} needs a newer release of AuZtralia"
            raise InputError("bad_record", line=record.lines.get("rules", 1), cause=cause)
        if record.rules == VERSION or record.latest is None:
            return cls._replayed(record)
        earlier = {
            "rules": record.rules,
            "seed": None if record.seed is None else case_proof(record.seed),
            "start": record.start,
            "moves": [move.lower() for move in record.moves],
            "earlier": record.earlier,
        }
        try:
            saved = cls._at(_Origin(read_position(record.latest, record.pack, None), None, earlier))
        except InputError as error:
            raise _in_record(record, "latest", error) from None
        try:
            game = cls._replayed(record)
        except InputError:
            return saved
        return game if game.position() == saved.position() else saved

    @classmethod
    def _replayed(cls, record: Record) -> "Game":
        try:
            game = cls._opened(record)
        except InputError as error:
            key = error.params.get("option", "variants" if record.start is None else "start")
            raise _in_record(record, key, error) from None
        for number, move in enumerate(record.moves, 1):
            try:
                game._replay(move)
            except IllegalMove as error:
                place = {"line": record.lines.get(number, 1), "number": number}
                raise InputError("record_move", **place, move=move[:60], cause=str(error)) from None
        return game

    @classmethod
    def _opened(cls, record: Record) -> "Game":
        if record.start is None:
            options = (record.board, record.variants, record.objective, record.pack)
            return cls(record.players, record.seed, *options)
        state = read_position(record.start, record.pack, None)
        for key, written, found in [
            ("players", record.players, len(state.players)),
            ("board", record.board, state.kit.board.name),
            ("variants", ", ".join(record.variants), ", ".join(state.kit.variants)),
            ("objective", record.objective, state.objective.name if state.objective else None),
        ]:
            if written != found:
                raise bad_option(key, f"the start position has {found or 'none'}")
        return cls._at(_Origin(state, None, record.earlier))

    @property
    def _outdated(self) -> bool:
        return self._origin.earlier is not None

    # The past

    def _moves(self) -> list[str]:
        moves, past = [], self._past
        while past is not None:
            past, move, _ = past
            moves.append(move)
        return moves[::-1]

    def _rewound(self, count: int) -> "Game":
        game = self._at(self._origin)
        for move in self._moves()[:count]:
            game._replay(move)
        return game

    def _replay(self, move: str) -> None:
        """Play a line of the past, which is a move or a redeal."""
        if not move.lower().startswith(_REDEAL):
            self.legal_moves()
            self.play(move)
            return
        if self.over:
            raise IllegalMove("game_over")
        seed = plain_seed(move[len(_REDEAL) :])
        sampling.redeal(self._state, self._state.seat, chance.key_for(seed))
        tell.marker(self._state, "redealt")
        self._past = (self._past, _REDEAL + case_proof(seed), "undo_redeal")

    def _opening_events(self) -> list[Event]:
        events: list[Event] = []
        self._at(self._origin, events)
        # That a position is someone's turn is not something that happened.
        return events if len(events) > 1 else []

    def _steps(self) -> list[Step]:
        game = self._at(self._origin)
        return [game._restep(move) for move in self._moves()]

    def _step(self, move: str) -> Step:
        return self._restep(self._spelt(move))

    def _redeal(self, seed: int | str) -> Step:
        return self._restep(_REDEAL + case_proof(seed_text(seed)))

    def _restep(self, move: str) -> Step:
        state = self._state
        seat, opens_turn = state.seat, state.prompt in (prompts.TURN, prompts.PORT)
        events = state.log = []
        try:
            self._replay(move)
        finally:
            state.log = None
        assert self._past is not None
        _, played, bar = self._past
        if played.startswith(_REDEAL):
            return Step(played, None, events, bar, False)
        return Step(played, seat, events, bar or None, opens_turn)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return (self._from_record, (replace(self._to_record(), latest=None),))

    def __repr__(self) -> str:
        state = self._state
        where = "over" if self.over else f"seat {state.seat} to decide: {state.prompt.step}"
        return f"<Game of {len(state.players)} on the {state.kit.board.name} board, {where}>"

    def _repr_svg_(self) -> str:
        """How a notebook draws the game: as a spectator sees it."""
        from auztralia.drawing.picture import picture

        return picture(self._state.kit, self.view(None))


def _in_record(record: Record, key: str, error: InputError) -> InputError:
    return InputError("bad_record", line=record.lines.get(key, 1), cause=str(error).rstrip("."))


def _scores_line(result: Result) -> str:
    return f"{' '.join(map(str, result.scores))}, old ones {result.old_ones}"


def choices(pack: Pack | None = None) -> dict[str, Any]:
    """Private: a pack's variants, and its boards with the objectives that each can offer."""
    spec = (pack or load_pack())._spec

    needs = {
        name: aim.at_least or 0 for name, aim in spec.objectives.items() if aim.per == "phosphate"
    }

    def offered(board: str) -> list[str]:
        """Only phosphate can be short. Finding out takes many deals, so each answer is reused."""
        found = 0
        with suppress(InputError):
            for name in sorted(needs, key=needs.__getitem__):
                if needs[name] > found:
                    deposits = Game(1, 0, board, objective=name, pack=pack)._state.deposits
                    found = sum(goods[PHOSPHATE] for goods in deposits.values())
        return [name for name in spec.objectives if needs.get(name, 0) <= found]

    boards = {board: offered(board) for board in spec.boards}
    return {"boards": boards, "variants": list(spec.variants)}
