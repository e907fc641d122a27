"""Playing a game's options or its deal again, under today's rules."""

from dataclasses import replace

from auztralia.content.pack import edition_of
from auztralia.engine.dealing import deal
from auztralia.engine.match import Match
from auztralia.engine.record import Record, plain_seed
from auztralia.engine.saving import from_record
from auztralia.rules import VERSION
from auztralia.session import consent, seating
from auztralia.session.draft import VersionDraft, first_version
from auztralia.session.errors import Refusal
from auztralia.session.header import Header
from auztralia.session.openings import Opening, players_of, seat_players
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import Created, Deal, Source
from auztralia.session.seats import Held, Seat, holds_every_human_seat
from auztralia.session.snapshot import GameSnapshot


def why_no_rematch(snapshot: GameSnapshot, held: Held) -> str | None:
    """A rematch is played under the players' names, so it is for them to start."""
    seats = snapshot.header.seats
    if not any(seat.human for seat in seats):
        return None if snapshot.over or snapshot.header.seed_chosen else "needs_every_seat"
    if not held:
        return "no_token"
    return None if snapshot.over or holds_every_human_seat(held, seats) else "needs_every_seat"


def rematch(key: RequestKey, snapshot: GameSnapshot, *, same_deal: bool) -> Opening:
    """Whoever retries a deal has seen what it hides, so that game is assisted.

    A puzzle is the same in every deal, so help with one attempt is help with the next.
    """
    assisted = same_deal or (snapshot.is_puzzle and snapshot.header.assisted)
    match, players = _again(snapshot, same_deal=same_deal), players_of(snapshot)
    source: Source = "tutorial" if same_deal and snapshot.header.source == "tutorial" else "new"
    return seat_players(key, match, players, source, seed_chosen=same_deal, assisted=assisted)


def has_sequel(snapshot: GameSnapshot) -> bool:
    """Whether a rematch is for the same people at their own screens, rather than a private copy."""
    return snapshot.header.online and snapshot.over


def sequel(key: RequestKey, snapshot: GameSnapshot, held: Held, *, same_deal: bool) -> Opening:
    """The rematch of an online game. Everyone's token holds the same seat in it."""
    old = snapshot.header
    seats = tuple(_reseated(seat, asks=number in held) for number, seat in enumerate(old.seats))
    header = Header(key.game_id, "new", same_deal, same_deal, seats, old.invitation_hash)
    created: Created = {"id": header.id, "tokens": [None] * len(seats)}
    return Opening(first_version(header, _again(snapshot, same_deal=same_deal)), created)


def _reseated(seat: Seat, *, asks: bool) -> Seat:
    """Nobody waits for a player who left. A bot plays their seat until they take it back."""
    if not seat.human:
        return seat
    if seat.resigned and not asks:
        return replace(seat, bot=seating.STAND_IN, lent_at=0, hinted=False)
    return replace(seat, bot=None, lent_at=None, resigned=False, hinted=False)


def link_sequel(draft: VersionDraft, held: Held, game_id: str, deleted: str | None) -> None:
    """A game has only one rematch: that of whoever asked first, or first since one was deleted."""
    seating.check_player(held)
    if not draft.base.over:
        raise Refusal("game_unfinished")
    header = consent.end_takeback_request(draft.header, draft.base, held, "rematch")
    draft.header = replace(header, sequel=game_id if header.sequel == deleted else header.sequel)


def why_no_deal(snapshot: GameSnapshot) -> str | None:
    record = _earliest(snapshot.origin)
    if record.seed is None or edition_of(record.pack) is None:
        return "no_deal"
    return None if snapshot.over or snapshot.header.seed_chosen else "game_unfinished"


def deal_of(snapshot: GameSnapshot) -> Deal:
    if code := why_no_deal(snapshot):
        raise Refusal(code)
    record = _first_deal(snapshot)
    edition = edition_of(record.pack)
    assert record.seed is not None
    assert edition is not None
    return {
        "edition": edition,
        "players": record.players,
        "board": record.board,
        "variants": list(record.variants),
        "objective": record.objective,
        "seed": record.seed,
    }


def _again(snapshot: GameSnapshot, *, same_deal: bool) -> Match:
    record = _first_deal(snapshot)
    if same_deal:
        return from_record(record)
    if snapshot.header.source == "tutorial":
        # Its own pack is too short for a whole map.
        return deal(1, variants=["easy"], edition="latest")
    return deal(record.players, None, record.board, record.variants, record.objective, record.pack)


def _first_deal(snapshot: GameSnapshot) -> Record:
    return replace(_earliest(snapshot.origin), rules=VERSION, earlier=None, result=None)


def _earliest(origin: Record) -> Record:
    """Where the game truly began, even if it was opened from an older record's last position."""
    record, earlier = origin, origin.earlier
    # A record's `earlier` is whatever its file says, so it may be of any shape.
    while isinstance(earlier, dict):
        if isinstance(seed := earlier.get("seed"), str):
            record = replace(record, seed=plain_seed(seed), start=None)
        elif isinstance(start := earlier.get("start"), dict):
            record = replace(record, seed=None, start=start)
        earlier = earlier.get("earlier")
    return record
