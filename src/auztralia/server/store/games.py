"""Reading and writing games. It knows rows, and nothing of the rules."""

import logging
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from auztralia.server.errors import Refusal
from auztralia.server.replies import Source, Standing
from auztralia.server.seats import Seat
from auztralia.server.store.database import cause_of
from auztralia.server.store.schema import changes, games, origins, seats

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Header:
    """All that is stored about a game besides its play."""

    id: str
    source: Source
    seed_chosen: bool
    assisted: bool
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Change:
    """A version of a game: the first `keep` steps of the version before, then `moves`."""

    version: int
    keep: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Latest:
    """What follows from the moves, stored beside them so that it is known without a replay."""

    standing: Standing
    position: Mapping[str, Any]
    bot_to_move: bool


@dataclass(frozen=True)
class Listing:
    header: Header
    standing: Standing
    updated: int


@dataclass(frozen=True)
class Stored:
    header: Header
    origin: str
    changes: list[Change]
    position: dict[str, Any]


# Built once: these run for every request or move.
_VERSION = sa.select(games.c.version).where(games.c.id == sa.bindparam("game"))
_UPDATE = games.update().where(games.c.id == sa.bindparam("game"))
_APPEND = changes.insert()


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise
        except SQLAlchemyError as error:
            log.warning("The database failed: %s", cause_of(error))
            raise Refusal("storage_failed") from None

    def version(self, game_id: str) -> int | None:
        with self.transaction() as db:
            version: int | None = db.scalar(_VERSION, {"game": game_id})
        return version

    def read(self, game_id: str, after: int) -> Stored:
        """A game that exists, with its changes after that version."""
        with self.transaction() as db:
            game = db.execute(
                sa.select(games, origins.c.record).join(origins).where(games.c.id == game_id)
            ).one()
            rows = db.execute(
                changes.select()
                .where(changes.c.game_id == game_id)
                .where(changes.c.version.between(after + 1, game.version))
                .order_by(changes.c.version)
            )
            made = [Change(row.version, row.keep, tuple(row.moves.splitlines())) for row in rows]
            header = _header(game, _seats(db, [game_id])[game_id])
        return Stored(header, game.record, made, game.position)

    def listings(self, ids: Collection[str]) -> list[Listing]:
        columns = [column for column in games.c if column is not games.c.position]
        with self.transaction() as db:
            rows = db.execute(sa.select(*columns).where(games.c.id.in_(ids))).all()
            seated = _seats(db, ids)
        return [Listing(_header(row, seated[row.id]), row.standing, row.updated) for row in rows]

    def waiting_for_bots(self) -> list[str]:
        with self.transaction() as db:
            return list(db.scalars(sa.select(games.c.id).where(games.c.bot_to_move == sa.true())))

    def create(self, header: Header, origin: str, change: Change, latest: Latest) -> None:
        now = _now()
        fixed = {"id": header.id, "source": header.source, "seed_chosen": header.seed_chosen}
        with self.transaction() as db:
            db.execute(
                games.insert(), {**fixed, "created": now, **_state(header, change, latest, now)}
            )
            db.execute(origins.insert(), {"game_id": header.id, "record": origin})
            db.execute(_APPEND, _change(header, change, now))
            _write_seats(db, header)

    def append(
        self,
        header: Header,
        change: Change,
        latest: Latest,
        *,
        reseat: bool = False,
        origin: str | None = None,
    ) -> bool:
        """Store a version durably. False, with nothing stored, if another got there first."""
        now = _now()
        try:
            with self.transaction() as db:
                db.execute(_APPEND, _change(header, change, now))
                db.execute(_UPDATE, {"game": header.id, **_state(header, change, latest, now)})
                if origin is not None:
                    db.execute(origins.update().filter_by(game_id=header.id), {"record": origin})
                if reseat:
                    db.execute(seats.delete().where(seats.c.game_id == header.id))
                    _write_seats(db, header)
        except IntegrityError:
            return False
        return True


def _now() -> int:
    return time.time_ns() // 1_000_000


def _state(header: Header, change: Change, latest: Latest, now: int) -> dict[str, Any]:
    return {"version": change.version, "updated": now, "assisted": header.assisted, **vars(latest)}


def _change(header: Header, change: Change, now: int) -> dict[str, Any]:
    return {**vars(change), "game_id": header.id, "moves": "\n".join(change.moves), "made": now}


def _header(row: sa.Row[Any], seated: list[Seat]) -> Header:
    return Header(row.id, row.source, row.seed_chosen, row.assisted, tuple(seated))


def _seats(db: sa.Connection, ids: Collection[str]) -> dict[str, list[Seat]]:
    found = defaultdict(list)
    for row in db.execute(seats.select().where(seats.c.game_id.in_(ids)).order_by(seats.c.seat)):
        found[row.game_id].append(Seat(row.name, row.bot, row.human, row.token_hash))
    return found


def _write_seats(db: sa.Connection, header: Header) -> None:
    rows = [
        {"game_id": header.id, "seat": number, **asdict(seat)}
        for number, seat in enumerate(header.seats)
    ]
    db.execute(seats.insert(), rows)
