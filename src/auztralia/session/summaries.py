"""A game as a row of a list, made without replaying it."""

from collections.abc import Iterable
from dataclasses import dataclass

from auztralia.session.assistance import is_assisted
from auztralia.session.header import Header
from auztralia.session.schemas import Standing, Summary
from auztralia.session.seats import held_by, is_alone, seat_infos
from auztralia.session.table import online_seats


@dataclass(frozen=True)
class Listing:
    header: Header
    standing: Standing
    created: int  # milliseconds since 1970
    updated: int


def summary(listing: Listing, tokens: Iterable[str]) -> Summary:
    header, to_move = listing.header, listing.standing["to_move"]
    held = held_by(tokens, header.seats)
    waits = any(seat == to_move and not header.seats[seat].bot for seat in held)
    return {
        **listing.standing,
        "scenario": listing.standing.get("scenario"),
        "id": header.id,
        "seats": seat_infos(header.seats),
        "mine": sorted(held),
        "yours_alone": is_alone(held, header.seats),
        "waits_for_you": (waits and not header.gathering) or not held.isdisjoint(header.asked),
        "source": header.source,
        "assisted": is_assisted(header, held),
        "seed_chosen": header.seed_chosen,
        "created": listing.created,
        "updated": listing.updated,
        "online": online_seats(header.seats) if header.online else None,
        "sequel": header.sequel,
    }
