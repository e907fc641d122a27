"""A game as it travels in a player's archive, between devices, servers and the site."""

from typing_extensions import TypedDict

from auztralia.engine.match import Match
from auztralia.engine.record import write_record
from auztralia.engine.saving import to_record
from auztralia.session.assistance import is_assisted
from auztralia.session.errors import Refusal
from auztralia.session.openings import Opening, read_game, seat_players
from auztralia.session.playing import why_secrets_stay
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import Source
from auztralia.session.seats import Held
from auztralia.session.snapshot import GameSnapshot
from auztralia.session.typed_text import clean_name


class ArchivedPlay(TypedDict):
    record: str
    source: Source
    seed_chosen: bool
    assisted: bool
    mine: list[int]


def can_be_copied(snapshot: GameSnapshot, held: Held) -> bool:
    """A running online game stays on its server, whoever holds its seats."""
    shared = snapshot.header.online and not snapshot.over
    return not shared and why_secrets_stay(snapshot, held) is None


def archived(snapshot: GameSnapshot, held: Held) -> ArchivedPlay:
    header = snapshot.header
    return {
        "record": snapshot.record(),
        "source": header.source,
        "seed_chosen": header.seed_chosen,
        "assisted": is_assisted(header, held),
        "mine": sorted(held),
    }


class Arrival:
    """An archived game that has been replayed, and so is known to open."""

    def __init__(self, play: ArchivedPlay) -> None:
        self._play = play
        self._match, self._players, _ = read_game(play["record"].encode(errors="replace"), None)
        people = {seat for seat, player in enumerate(self._players) if player.bot is None}
        if not people.issuperset(play["mine"]):
            raise Refusal("no_such_seat")
        for player in self._players:
            clean_name(player.name)
        # Nobody else could ever move in the copy of a running game.
        self._mine = set(play["mine"]) if self._match.over else people

    @property
    def over(self) -> bool:
        return self._match.over

    def is_same_as(self, snapshot: GameSnapshot, held: Held) -> bool:
        """Whether the holder of these seats has this very game already."""
        if not (can_be_copied(snapshot, held) and held >= self._mine):
            return False
        return _as_text(snapshot.match) == _as_text(self._match)

    def opening(self, key: RequestKey) -> Opening:
        version, created = seat_players(
            key,
            self._match,
            self._players,
            self._play["source"],
            seed_chosen=self._play["seed_chosen"],
            # Whoever has the record of an unfinished game can read all that is hidden in it.
            assisted=self._play["assisted"] or not self._match.over,
        )
        own = [token if n in self._mine else None for n, token in enumerate(created["tokens"])]
        return Opening(version, {"id": created["id"], "tokens": own})


def _as_text(match: Match) -> str:
    return write_record(to_record(match))
