"""All that a browser is told about a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from auztralia.bots.weights import built_in_weights, is_fitted
from auztralia.content.pack import edition_of
from auztralia.engine.sample import Sample
from auztralia.guide.overview import for_deciding_seat, for_watchers
from auztralia.guide.true_game import as_seen
from auztralia.rules.views import events_for
from auztralia.schemas.guide import Guide
from auztralia.session import rematches, takebacks
from auztralia.session.assistance import is_assisted
from auztralia.session.playing import is_deciding, why_secrets_stay
from auztralia.session.schemas import Log, LogEntry, OnlineSeat, SeatInfo, Table
from auztralia.session.seats import Held, Seat, seat_infos
from auztralia.session.snapshot import GameSnapshot

# A version is shown to each socket within moments, so the latest few share the work. Keeping
# more would only give the garbage collector more to scan.
RECENT = 8


@lru_cache(RECENT)
def build_table(snapshot: GameSnapshot, held: Held, since: int | None) -> Table:
    """The table for whoever holds these seats, and already has the log of version `since`.

    It is shared with other requests and sockets, so it must not be changed.
    """
    header, common = snapshot.header, _common(snapshot)
    seat, deciding = seat_looked_through(snapshot, held), is_deciding(snapshot, held)
    table: Table = {
        "id": header.id,
        "version": snapshot.version,
        "steps": len(snapshot.steps),
        "seats": common.seats,
        "mine": sorted(held),
        "seat": seat,
        "to_move": snapshot.to_move,
        "over": snapshot.over,
        "view": snapshot.view_for(seat),
        "legal_moves": snapshot.match.legal_moves() if deciding else [],
        "guide": _deciders_guide(snapshot) if deciding else _watchers_guide(snapshot),
        "log": _log(snapshot, log_reader(held), since),
        "undo": takebacks.undo(snapshot, held),
        "reset": takebacks.reset(snapshot, held),
        "rewind": takebacks.rewind(snapshot, held),
        "refusals": {
            "deal": common.why_no_deal,
            "record": why_secrets_stay(snapshot, held),
            "retry": rematches.why_no_rematch(snapshot, held),
        },
        "pack": common.pack,
        "edition": common.edition,
        "bots_fitted": common.bots_fitted,
        "source": header.source,
        "assisted": is_assisted(header, held),
        "seed_chosen": header.seed_chosen,
        "outdated": snapshot.outdated,
        "first_step": snapshot.first_step,
    }
    if scenario := snapshot.scenario:
        table["scenario"] = scenario
    if header.online:
        table["online"] = {
            "seats": common.online_seats,
            "ask": takebacks.last_turn(snapshot, held),
            "asking": header.asking,
            "reinvitation": header.reinvitation,
            "declined": header.declined,
            "sequel": header.sequel if snapshot.over else None,
        }
    return table


def online_seats(seats: Sequence[Seat]) -> list[OnlineSeat]:
    return [
        {
            "colour": seat.colour,
            "open": seat.open,
            "lent": seat.lent_at is not None,
            "resigned": seat.resigned,
            "defends": seat.defends,
            "hinted": seat.hinted,
        }
        for seat in seats
    ]


class _Common(NamedTuple):
    """The parts of a table that are the same for every seat."""

    seats: list[SeatInfo]
    online_seats: list[OnlineSeat]
    pack: str | None
    edition: int | None
    bots_fitted: bool
    why_no_deal: str | None


@lru_cache(RECENT)
def _common(snapshot: GameSnapshot) -> _Common:
    seats, pack = snapshot.header.seats, snapshot.origin.pack
    return _Common(
        seats=seat_infos(seats),
        online_seats=online_seats(seats),
        pack=snapshot.pack_name,
        edition=edition_of(pack),
        bots_fitted=is_fitted(built_in_weights(pack, snapshot.origin.board), pack),
        why_no_deal=rematches.why_no_deal(snapshot),
    )


@lru_cache(RECENT)
def _sample(snapshot: GameSnapshot) -> Sample:
    return as_seen(snapshot.match)


@lru_cache(RECENT)
def _watchers_guide(snapshot: GameSnapshot) -> Guide:
    guide = for_watchers(_sample(snapshot))
    if snapshot.ending and (as_it_ended := snapshot.ending.scene["outlook"]):
        guide["outlook"] = as_it_ended
    return guide


@lru_cache(RECENT)
def _deciders_guide(snapshot: GameSnapshot) -> Guide:
    return for_deciding_seat(_sample(snapshot), _watchers_guide(snapshot))


def seat_looked_through(snapshot: GameSnapshot, held: Held) -> int | None:
    """The held seat that is to move, or else the one that moved last."""
    if snapshot.to_move in held:
        return snapshot.to_move
    if len(held) < 2:
        return min(held, default=None)
    return next((step.seat for step in reversed(snapshot.steps) if step.seat in held), min(held))


def log_reader(held: Held) -> int | None:
    """Several people at one screen share a log, so theirs has only what is public."""
    return min(held) if len(held) == 1 else None


def _log(snapshot: GameSnapshot, seat: int | None, since: int | None) -> Log:
    if since is None or not 0 <= since <= snapshot.version:
        entries = _entries(snapshot, seat, 0)
        return {"since": None, "start": 0, "fresh": len(entries), "entries": entries}

    first, fresh = _news_since(snapshot, since)
    entries = _entries(snapshot, seat, first)
    return {"since": since, "start": fresh if first else 0, "fresh": fresh, "entries": entries}


@lru_cache(RECENT)
def _news_since(snapshot: GameSnapshot, since: int) -> tuple[int, int]:
    """The first step whose events must be sent, and how many entries of the log are not news."""
    # No version after `since` touched the first `kept` steps, so the browser has those right.
    kept = min(snapshot.versions.keeps[since + 1 :], default=len(snapshot.steps))
    fresh = snapshot.event_count - sum(len(step.events) for step in snapshot.steps[kept:])
    # But the end uncovers what was private in them, and a rewind from the end covers it again.
    ended = snapshot.over and since < snapshot.version
    if ended or any(step.seat is None for step in snapshot.steps[kept:]):
        return 0, fresh
    return kept + 1, fresh


def _entries(snapshot: GameSnapshot, seat: int | None, first: int) -> list[LogEntry]:
    over = snapshot.over
    return [
        {"step": number, "event": event}
        for number in range(first, len(snapshot.steps) + 1)
        for event in events_for(
            snapshot.steps[number - 1].events if number else snapshot.opening, seat, over
        )
    ]
