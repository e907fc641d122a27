"""The public Game, which checks a caller's arguments and leaves the rest to the engine."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from auztralia.content.pack import Pack
from auztralia.engine import saving
from auztralia.engine.dealing import deal
from auztralia.engine.match import Match, match_at
from auztralia.engine.position import write_position
from auztralia.engine.record import read_record, write_record
from auztralia.options import pack_of, seed_text, whole_number
from auztralia.rules import chance, ending
from auztralia.schemas.events import Event
from auztralia.schemas.view import Breakdown, Medal, View


@dataclass(frozen=True)
class Result:
    """How a game ended.

    Attributes:
        scores: Each seat's points.
        old_ones: The Old Ones' points.
        winners: The seats that won. It is empty if the Old Ones did.
        breakdown: Where each score came from, under "players" and "old_ones".
        medal: In a scenario, "bronze", "silver" or "gold" if one was earned. Otherwise None.
    """

    scores: list[int]
    old_ones: int
    winners: list[int]
    breakdown: Breakdown
    medal: Medal | None = None


class Game:
    """A game of AuZtralia. The Old Ones take their turns inside `play`.

    Args:
        players: 1 to 4, and 2 if left out. Seats are numbered from 0.
        seed: An int, or up to 200 characters, which fixes the deal. Left out, it is random.
        board: "eastern" if left out, or "western", or another of the pack's boards. The third
            edition adds "tasmania", for one or two, and "uncharted", with a new map for each seed.
        variants: Names from the pack, applied in order.
        objective: For a solo game only: a name from the pack.
        pack: Your own pack, from `load_pack`. If it is a scenario, it decides the four options
            that set the table: players, board, variants and objective.
        edition: Which built-in pack to use, as its number or "latest". Left out, it is 2 in
            every release. It can't be given with `pack`.

    Raises:
        InputError: An option is bad. The message names it.

    >>> game = Game(players=1, seed=7, edition=3)
    >>> while not game.over:
    ...     game.play(game.legal_moves()[0])
    >>> game.result().winners
    []
    """

    __slots__ = ("__weakref__", "_match")

    def __init__(
        self,
        players: int | None = None,
        seed: int | str | None = None,
        board: str | None = None,
        variants: Iterable[str] = (),
        objective: str | None = None,
        pack: Pack | None = None,
        edition: int | str | None = None,
    ) -> None:
        self._match = deal(players, seed, board, variants, objective, pack, edition)

    @classmethod
    def _of(cls, match: Match) -> Self:
        game: Self = object.__new__(cls)
        game._match = match
        return game

    # Playing

    @property
    def to_move(self) -> int | None:
        """The seat that decides now, or None when the game is over.

        An action is a few small moves, so the same seat often decides many times in a row.

        >>> Game(players=1, seed=7, edition=3).to_move
        0
        """
        return self._match.to_move

    @property
    def over(self) -> bool:
        """Whether the game has ended, and so has a `result`.

        >>> Game(seed=7, edition=3).over
        False
        """
        return self._match.over

    def legal_moves(self) -> list[str]:
        """A new list of the moves open to `to_move`, each once, always in the same order.

        It is empty only when the game is over.

        >>> "port E8" in Game(players=1, seed=7, edition=3).legal_moves()
        True
        """
        return self._match.legal_moves()

    def play(self, move: str) -> None:
        """Play a move for `to_move`, and then any turns of the Old Ones that follow.

        Args:
            move: One of `legal_moves`, in any letter case and spacing.

        Raises:
            IllegalMove: The rules don't allow it now. It says why, and nothing has changed.

        >>> game = Game(players=1, seed=7, edition=3)
        >>> game.play("Port  e8")
        >>> game.play("go")
        Traceback (most recent call last):
        auztralia.errors.IllegalMove: ...
        """
        self._match.play(move)

    def undo(self) -> None:
        """Take back the last move, whichever seat made it.

        Raises:
            IllegalMove: There is none, or it showed something hidden, or it ended the game.

        >>> game = Game(players=1, seed=7, edition=3)
        >>> game.play("port E8")
        >>> game.undo()
        >>> game.view(0)["prompt"]
        {'step': 'port'}
        """
        self._match = self._match.undone()

    def result(self) -> Result | None:
        """The scores and the winners, or None before the end.

        Returns:
            An object with `scores` by seat, the `old_ones` score, the seats that are `winners`,
            and a `breakdown` of where each score came from.

        >>> Game(seed=7, edition=3).result() is None
        True
        """
        return Result(**ending.result(self._match.state)) if self.over else None

    def copy(self) -> "Game":
        """A separate game with the same past and the same cards to come.

        >>> game = Game(players=1, seed=7, edition=3)
        >>> game.copy().play("port E8")
        >>> game.view(0)["prompt"]
        {'step': 'port'}
        """
        return self._of(self._match.copy())

    # Seeing

    def view(self, seat: int | None) -> View:
        """All that a seat may see and nothing else, as new JSON data. docs/api.md lists the keys.

        Args:
            seat: A seat, or None for a spectator.

        Raises:
            InputError: The game has no such seat.

        >>> Game(players=1, seed=7, edition=3).view(0)["board"]
        'eastern'
        """
        return self._match.view(self._seat(seat))

    def events(self, seat: int | None) -> list[Event]:
        """All that has happened, oldest first, as a seat saw it.

        Each event is JSON data with a `type`, and docs/api.md lists them. This replays the game, so
        keep it out of inner loops.

        Args:
            seat: A seat, or None for a spectator.

        Raises:
            InputError: The game has no such seat.

        >>> game = Game(players=1, seed=7, edition=3)
        >>> game.play("port E8")
        >>> game.events(0)[0]
        {'type': 'port', 'seat': 0, 'hex': 'E8'}
        """
        return self._match.events(self._seat(seat))

    def sample(self, seat: int | None, seed: int | str | None) -> "Game":
        """A game that a seat can't tell from this one, with the secrets shuffled again.

        It has no history. A program that searches on samples can't cheat.

        Args:
            seat: Whose knowledge to keep, or None for a spectator's.
            seed: Fixes the new deal. None is random.

        Raises:
            InputError: The seat or the seed is bad.

        >>> game = Game(players=1, seed=7, edition=3)
        >>> game.sample(0, seed=1).view(0) == game.view(0)
        True
        """
        sample = self._match.sample(self._seat(seat), chance.key_for(seed_text(seed)))
        return self._of(match_at(sample))

    def _seat(self, seat: object) -> int | None:
        last = len(self._match.state.players) - 1
        return None if seat is None else whole_number("seat", seat, 0, last)

    # Saving

    def position(self) -> dict[str, Any]:
        """The present state as JSON data, with all that is hidden and no history.

        >>> len(Game(seed=7, edition=3).position()["old_one_deck"])
        40
        """
        return write_position(self._match.state)

    @classmethod
    def from_position(
        cls, position: dict[str, Any], pack: Pack | None = None, seed: int | str | None = None
    ) -> "Game":
        """The game at a position. If the Old Ones are next, they take their turns.

        Args:
            position: What `position` returned, perhaps edited.
            pack: The position's pack, unless it is built in.
            seed: Replaces the position's generator, for shuffles to come.

        Raises:
            InputError: The position is malformed or impossible. The message names the key.

        >>> position = Game(seed=7, edition=3).position()
        >>> position["players"][0]["gold"] = 99
        >>> Game.from_position(position).view(0)["players"][0]["gold"]
        99
        """
        text = None if seed is None else seed_text(seed)
        return cls._of(saving.from_position(position, pack_of(pack), text))

    def record(self) -> str:
        """The whole game as text, which `from_record` opens. It gives away all that is hidden.

        >>> Game(seed=7, edition=3).record().splitlines()[0]
        'AuZtralia record'
        """
        return write_record(saving.to_record(self._match))

    @classmethod
    def from_record(cls, text: str | bytes, *, moves: int | None = None) -> "Game":
        """The game in a record.

        Args:
            text: What `record` returned, or the bytes of a file that holds it.
            moves: Stop after this many moves.

        Raises:
            InputError: The record is malformed, or has an illegal move. The message names the line.

        Warns:
            UserWarning: The record's older rules no longer replay, so it opens at its last
                position.

        >>> game = Game(seed=7, edition=3)
        >>> Game.from_record(game.record()).view(0) == game.view(0)
        True
        """
        record = read_record(text)
        match = saving.from_record(record, moves)
        if match.outdated and record.earlier is None:
            note = "This record's older rules no longer replay, so it opens at its last position."
            warnings.warn(note, stacklevel=2)
        return cls._of(match)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return (self._of, (self._match,))

    def __repr__(self) -> str:
        state = self._match.state
        where = "over" if self.over else f"seat {state.seat} to decide: {state.prompt.step}"
        return f"<Game of {len(state.players)} on the {state.kit.board.name} board, {where}>"

    def _repr_svg_(self) -> str:
        """How a notebook draws the game: as a spectator sees it."""
        from auztralia.drawing.picture import picture

        return picture(self._match.state.kit, self.view(None))


def match_of(game: Game) -> Match:
    """Private: the engine's side of a game that a caller passed in."""
    return game._match  # noqa: SLF001 (Game has no public way in to what is hidden)


def game_of(match: Match) -> Game:
    """Private: a match, as callers' programs know it."""
    return Game._of(match)  # noqa: SLF001 (its public constructors take no engine types)
