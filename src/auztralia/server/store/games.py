"""Reading and writing games. It knows rows, and nothing of the rules."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict, fields
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from auztralia.server.runtime import tuning
from auztralia.server.store.access import Access
from auztralia.server.store.deleting import delete_game, deleted_among
from auztralia.server.store.rows import GameWrite, StoredGame, join_frames, now, split_frames
from auztralia.server.store.schema import changes, games, origins, seats
from auztralia.session.header import Header
from auztralia.session.loading import StoredPlay
from auztralia.session.seats import Seat
from auztralia.session.summaries import Listing
from auztralia.session.versions import Change

# How long a worker has to play a turn that it has claimed, before another may.
LEASE_MS = 5000

# Built once: these run for every request or move.
_THIS_GAME = games.c.id == sa.bindparam("game")
_VERSION = sa.select(games.c.version).where(_THIS_GAME)
_UPDATE = games.update().where(_THIS_GAME)
_APPEND = changes.insert()
_SINCE = (
    sa.select(changes)
    .where(changes.c.game_id == sa.bindparam("game"), changes.c.version >= sa.bindparam("known"))
    .order_by(changes.c.version)
)
_THESE = sa.select(changes).where(
    sa.tuple_(changes.c.game_id, changes.c.version).in_(sa.bindparam("wanted", expanding=True))
)


class _WasDeleted(Exception):
    """A request to create a game was repeated after the game's deletion."""


class GameStore:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.access = Access(engine)

    def version(self, game_id: str) -> int | None:
        with self.access.reading() as db:
            version: int | None = db.scalar(_VERSION, {"game": game_id})
        return version

    def progress(self, ids: Sequence[str]) -> dict[str, tuple[int, int]]:
        """Each game's version, and how many messages it has."""
        found: dict[str, tuple[int, int]] = {}
        with self.access.reading() as db:
            for at in range(0, len(ids), tuning.IDS_A_QUERY):
                some = games.c.id.in_(ids[at : at + tuning.IDS_A_QUERY])
                rows = db.execute(sa.select(games.c.id, games.c.version, games.c.said).where(some))
                found |= {game_id: (version, said) for game_id, version, said in rows}
        return found

    def moves_since(self, game_id: str, known: int) -> list[Change] | None:
        """The changes after a version, in one query. None if more than play has changed."""
        with self.access.reading() as db:
            rows = db.execute(_SINCE, {"game": game_id, "known": known}).all()
        # With no row at all, the database has been put back to before that version.
        if not rows or any(row.header_changed for row in rows[1:]):
            return None
        return [_read_change(row) for row in rows[1:]]

    def moves_at(self, wanted: Sequence[tuple[str, int]]) -> dict[tuple[str, int], Change]:
        """These versions of these games, except those in which more than play changed."""
        found: dict[tuple[str, int], Change] = {}
        with self.access.reading() as db:
            for at in range(0, len(wanted), tuning.IDS_A_QUERY):
                for row in db.execute(_THESE, {"wanted": wanted[at : at + tuning.IDS_A_QUERY]}):
                    if not row.header_changed:
                        found[row.game_id, row.version] = _read_change(row)
        return found

    def read(self, game_id: str, after: int) -> StoredGame | None:
        """A game, with its changes after that version."""
        with self.access.reading() as db:
            while True:
                game = db.execute(
                    sa.select(games, origins.c.record).join(origins).where(games.c.id == game_id)
                ).first()
                if game is None:
                    return None
                seated = read_seats(db, [game_id])[game_id]
                rows = db.execute(_SINCE, {"game": game_id, "known": after + 1}).all()
                # Each query sees its own moment, so the seats may be those of a later version.
                if not any(row.header_changed for row in rows if row.version > game.version):
                    break
        made = [_read_change(row) for row in rows if row.version <= game.version]
        play = StoredPlay(game.record, made, game.position, game.standing["result"])
        return StoredGame(_header(game, seated), play)

    def listings(self, ids: Collection[str]) -> list[Listing]:
        columns = [column for column in games.c if column is not games.c.position]
        with self.access.reading() as db:
            rows = db.execute(sa.select(*columns).where(games.c.id.in_(ids))).all()
            seated = read_seats(db, ids)
        return [
            Listing(_header(row, seated[row.id]), row.standing, row.created, row.updated)
            for row in rows
        ]

    def waiting_since(self, game_id: str) -> int:
        """When the game began to wait for the seat that is to move."""
        query = sa.select(sa.func.max(changes.c.made)).filter_by(game_id=game_id, starts_wait=True)
        with self.access.reading() as db:
            return db.scalar(query) or now()

    def linked_by_rematches(self, game_id: str) -> set[str]:
        """The games that led to this one, and those that followed it."""
        seen, last, stored = {game_id}, {game_id}, set()
        with self.access.reading() as db:
            while last:
                near = games.c.id.in_(last) | games.c.sequel.in_(last)
                rows = db.execute(sa.select(games.c.id, games.c.sequel).where(near)).all()
                stored |= {row.id for row in rows}
                last = {each for row in rows for each in row if each} - seen
                seen |= last
        return stored - {game_id}

    def take_up_turns(self, *, leased_too: bool) -> list[str]:
        """The games in which the server must move. Each goes to one worker for a lease's time."""
        due = games.c.due <= now() + (LEASE_MS if leased_too else 0)
        with self.access.reading() as db:
            # In order, so that two workers can't deadlock. With ORDER BY, SQLite reads every game.
            found = sorted(db.scalars(sa.select(games.c.id).where(due)))
        if not found:
            return []
        with self.access.writing() as db:
            lease = _UPDATE.where(due).values(due=now() + LEASE_MS)
            return [game_id for game_id in found if db.execute(lease, {"game": game_id}).rowcount]

    def write(self, writes: Sequence[GameWrite]) -> list[bool]:
        """Store versions durably. Each is False, and not stored, if another got there first."""
        # In order, so that two workers can't deadlock.
        ordered = sorted(writes, key=lambda write: write.header.id)
        try:
            with self.access.writing() as db:
                for write in ordered:
                    if write.origin is not None:
                        _add_game(db, write)
                db.execute(_APPEND, [_change(write) for write in ordered])
                db.execute(_UPDATE, [{"game": each.header.id, **_state(each)} for each in ordered])
                for write in ordered:
                    if write.header_changed:
                        _write_header(db, write.header)
        except (IntegrityError, _WasDeleted):
            # One that lost a race must not spoil the others.
            return [False] if len(writes) == 1 else [self.write([each])[0] for each in writes]
        return [True] * len(writes)

    def delete(self, game_id: str, version: int) -> None:
        """Unless that is no longer the game's version."""
        with self.access.writing() as db:
            delete_game(db, game_id, games.c.version == version)

    def deleted_at(self, game_id: str) -> int | None:
        """The last version of a game that has been deleted."""
        with self.access.reading() as db:
            return deleted_among(db, [game_id]).get(game_id)


_EDITABLE = ("assisted", "invitation_hash", "asking", "sequel", "reinvitation", "declined")


def _edits(header: Header) -> dict[str, Any]:
    return {name: getattr(header, name) for name in _EDITABLE}


def _add_game(db: sa.Connection, write: GameWrite) -> None:
    header = write.header
    fixed = {"id": header.id, "source": header.source, "seed_chosen": header.seed_chosen}
    row = {**fixed, "created": now(), "said": 0, **_edits(header), **_state(write)}
    db.execute(games.insert(), row)
    if deleted_among(db, [header.id]):
        raise _WasDeleted
    db.execute(origins.insert(), {"game_id": header.id, "record": write.origin})


def _state(write: GameWrite) -> dict[str, Any]:
    return {
        "version": write.change.version,
        "updated": now(),
        "standing": write.standing,
        "position": write.position,
        "due": now() + LEASE_MS if write.server_to_move else None,
    }


def _change(write: GameWrite) -> dict[str, Any]:
    change = write.change
    return {
        "game_id": write.header.id,
        "version": change.version,
        "keep": change.keep,
        "moves": "\n".join(change.moves),
        "header_changed": write.header_changed,
        "made": now(),
        "frames": join_frames(change.frames),
        "resumed": change.resumed,
        "request": change.request,
        "starts_wait": change.starts_wait,
    }


def _read_change(row: sa.Row[Any]) -> Change:
    moves, frames = tuple(row.moves.splitlines()), split_frames(row.frames or b"")
    return Change(row.version, row.keep, moves, frames, row.resumed, row.request, row.starts_wait)


def _header(row: sa.Row[Any], seated: list[Seat]) -> Header:
    edits = {name: getattr(row, name) for name in _EDITABLE}
    return Header(row.id, row.source, row.seed_chosen, seats=tuple(seated), **edits)


def read_seats(db: sa.Connection, ids: Collection[str]) -> dict[str, list[Seat]]:
    found = defaultdict(list)
    for row in db.execute(seats.select().where(seats.c.game_id.in_(ids)).order_by(seats.c.seat)):
        found[row.game_id].append(Seat(*(getattr(row, field.name) for field in fields(Seat))))
    return found


def _write_header(db: sa.Connection, header: Header) -> None:
    db.execute(_UPDATE, {"game": header.id, **_edits(header)})
    db.execute(seats.delete().where(seats.c.game_id == header.id))
    rows = [
        {"game_id": header.id, "seat": number, **asdict(seat)}
        for number, seat in enumerate(header.seats)
    ]
    db.execute(seats.insert(), rows)
