"""Reading and writing games. It knows rows, and nothing of the rules."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict, fields
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from auztralia.server.seats import Seat
from auztralia.server.store.access import Access
from auztralia.server.store.rows import Change, Header, Latest, Listing, Stored, now
from auztralia.server.store.schema import changes, games, origins, seats

# A turn that the server must play is left this long to the worker that took it up.
LEASE_MS = 5000
IDS_A_QUERY = 500

# Built once: these run for every request or move.
_THIS_GAME = games.c.id == sa.bindparam("game")
_VERSION = sa.select(games.c.version).where(_THIS_GAME)
_UPDATE = games.update().where(_THIS_GAME)
_APPEND = changes.insert()
_SINCE = (
    sa.select(changes.c.version, changes.c.keep, changes.c.moves, changes.c.header_changed)
    .where(changes.c.game_id == sa.bindparam("game"), changes.c.version >= sa.bindparam("known"))
    .order_by(changes.c.version)
)


class Store:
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
            for at in range(0, len(ids), IDS_A_QUERY):
                some = games.c.id.in_(ids[at : at + IDS_A_QUERY])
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

    def read(self, game_id: str, after: int) -> Stored | None:
        """A game, with its changes after that version."""
        with self.access.reading() as db:
            while True:
                game = db.execute(
                    sa.select(games, origins.c.record).join(origins).where(games.c.id == game_id)
                ).first()
                if game is None:
                    return None
                seated = _seats(db, [game_id])[game_id]
                rows = db.execute(_SINCE, {"game": game_id, "known": after + 1}).all()
                # Each query sees its own moment, so the seats may be those of a later version.
                if not any(row.header_changed for row in rows if row.version > game.version):
                    break
        made = [_read_change(row) for row in rows if row.version <= game.version]
        return Stored(_header(game, seated), game.record, made, game.position)

    def listings(self, ids: Collection[str]) -> list[Listing]:
        columns = [column for column in games.c if column is not games.c.position]
        with self.access.reading() as db:
            rows = db.execute(sa.select(*columns).where(games.c.id.in_(ids))).all()
            seated = _seats(db, ids)
        return [Listing(_header(row, seated[row.id]), row.standing, row.updated) for row in rows]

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

    def create(self, header: Header, origin: str, change: Change, latest: Latest) -> None:
        fixed = {"id": header.id, "source": header.source, "seed_chosen": header.seed_chosen}
        row = {**fixed, "created": now(), "said": 0, **_edits(header), **_state(change, latest)}
        with self.access.writing() as db:
            db.execute(games.insert(), row)
            db.execute(origins.insert(), {"game_id": header.id, "record": origin})
            db.execute(_APPEND, _change(header, change, header_changed=True))
            _write_seats(db, header)

    def append(
        self,
        header: Header,
        change: Change,
        latest: Latest,
        *,
        header_changed: bool = False,
        origin: str | None = None,
    ) -> bool:
        """Store a version durably. False, with nothing stored, if another got there first."""
        row = {"game": header.id, **_state(change, latest)}
        try:
            with self.access.writing() as db:
                db.execute(_APPEND, _change(header, change, header_changed=header_changed))
                db.execute(_UPDATE, row | _edits(header) if header_changed else row)
                if origin is not None:
                    db.execute(origins.update().filter_by(game_id=header.id), {"record": origin})
                if header_changed:
                    db.execute(seats.delete().where(seats.c.game_id == header.id))
                    _write_seats(db, header)
        except IntegrityError:
            return False
        return True

    def append_all(self, versions: Sequence[tuple[Header, Change, Latest]]) -> list[bool]:
        """As `append` for each, in one transaction if none loses a race. No header may change."""
        # In order, so that two workers can't deadlock.
        ordered = sorted(versions, key=lambda version: version[0].id)
        added = [_change(header, change, header_changed=False) for header, change, _ in ordered]
        rows = [{"game": header.id, **_state(change, latest)} for header, change, latest in ordered]
        try:
            with self.access.writing() as db:
                db.execute(_APPEND, added)
                db.execute(_UPDATE, rows)
        except IntegrityError:
            return [self.append(*version) for version in versions]
        return [True] * len(versions)


_EDITABLE = ("assisted", "invitation_hash", "asking", "sequel")


def _edits(header: Header) -> dict[str, Any]:
    return {name: getattr(header, name) for name in _EDITABLE}


def _state(change: Change, latest: Latest) -> dict[str, Any]:
    return {
        "version": change.version,
        "updated": now(),
        "standing": latest.standing,
        "position": latest.position,
        "due": now() + LEASE_MS if latest.server_to_move else None,
    }


def _change(header: Header, change: Change, *, header_changed: bool) -> dict[str, Any]:
    row = {"game_id": header.id, "header_changed": header_changed, "made": now()}
    return {**vars(change), **row, "moves": "\n".join(change.moves)}


def _read_change(row: sa.Row[Any, Any, Any, Any]) -> Change:
    return Change(row.version, row.keep, tuple(row.moves.splitlines()))


def _header(row: sa.Row[Any], seated: list[Seat]) -> Header:
    edits = {name: getattr(row, name) for name in _EDITABLE}
    return Header(row.id, row.source, row.seed_chosen, seats=tuple(seated), **edits)


def _seats(db: sa.Connection, ids: Collection[str]) -> dict[str, list[Seat]]:
    found = defaultdict(list)
    for row in db.execute(seats.select().where(seats.c.game_id.in_(ids)).order_by(seats.c.seat)):
        found[row.game_id].append(Seat(*(getattr(row, field.name) for field in fields(Seat))))
    return found


def _write_seats(db: sa.Connection, header: Header) -> None:
    rows = [
        {"game_id": header.id, "seat": number, **asdict(seat)}
        for number, seat in enumerate(header.seats)
    ]
    db.execute(seats.insert(), rows)
