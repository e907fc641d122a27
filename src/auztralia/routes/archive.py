"""Private routes: the games in a player's archive, one at a time. The page keeps the file."""

from typing_extensions import TypedDict

from auztralia.engine.record import MAX_RECORD_BYTES
from auztralia.routes.backend import Backend
from auztralia.routes.changing import GameChange
from auztralia.routes.declaring import Router
from auztralia.routes.request_bodies import Body, Remembered
from auztralia.session import archive, playing
from auztralia.session.archive import ArchivedPlay, Arrival
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import Created
from auztralia.session.seats import Held, held_by
from auztralia.session.snapshot import GameSnapshot

# As JSON, a record grows by its escapes.
AS_JSON_BYTES = 2 * MAX_RECORD_BYTES
MAX_RELATIVES = 20  # that are compared, since each must be loaded

router = Router("/api/ui", cost="costly")


class Exported(TypedDict):
    play: ArchivedPlay | None  # None if only the keys to its seats may leave


class Imported(TypedDict):
    created: Created | None  # None if the sender had it already
    over: bool


class PlayToCheck(Body):
    play: ArchivedPlay


class PlayToImport(PlayToCheck):
    relatives: list[Remembered]  # the sender's games that may be this one, the likeliest first


@router.post("/games/{id}/archive")
async def export_game(change: GameChange, snapshot: GameSnapshot, held: Held) -> Exported:
    """Before the end this marks the game as assisted."""
    if not archive.can_be_copied(snapshot, held):
        return {"play": None}
    revealed = await change.edit(playing.reveal_secrets)
    return {"play": await change.backend.compute(lambda: archive.archived(revealed, held))}


@router.post("/archive/check", max_bytes=AS_JSON_BYTES)
def check_archived_game(body: PlayToCheck) -> bool:
    """Refuses what could not be imported. Nothing is stored."""
    Arrival(body.play)
    return True


@router.post("/archive/games", max_bytes=AS_JSON_BYTES)
async def import_game(body: PlayToImport, backend: Backend, key: RequestKey) -> Imported:
    """A new game, unless one of its relatives is the same."""
    arrival = await backend.compute(lambda: Arrival(body.play))
    for relative in body.relatives[:MAX_RELATIVES]:
        if await _is_same(arrival, relative, backend):
            return {"created": None, "over": arrival.over}
    backend.count_new_games(1)
    created = await backend.create(await backend.compute(lambda: arrival.opening(key)))
    return {"created": created, "over": arrival.over}


async def _is_same(arrival: Arrival, relative: Remembered, backend: Backend) -> bool:
    if not await backend.listings([relative.id]):
        return False
    snapshot = await backend.load(relative.id)
    held = held_by(relative.tokens, snapshot.header.seats)
    return await backend.compute(lambda: arrival.is_same_as(snapshot, held))
