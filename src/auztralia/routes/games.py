"""Private routes: starting games, listing them, and saving their records."""

from collections.abc import Callable
from functools import cache

from auztralia.bots import BOT_NAMES
from auztralia.content.editions import EDITIONS
from auztralia.content.pack import edition_pack
from auztralia.engine.dealing import choices
from auztralia.engine.record import MAX_RECORD_BYTES
from auztralia.options import MAX_SEED_LENGTH, edition_number
from auztralia.routes.backend import Backend
from auztralia.routes.changing import GameChange
from auztralia.routes.declaring import Router
from auztralia.routes.request_bodies import MAX_PLAYERS, Count, Fork, Name, Rematch, Shelf, Tutorial
from auztralia.routes.response_bodies import Options, Save
from auztralia.session import openings, playing, rematches
from auztralia.session.errors import Refusal
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import Created, Deal, Summary
from auztralia.session.seats import Held
from auztralia.session.snapshot import GameSnapshot
from auztralia.session.summaries import summary
from auztralia.session.typed_text import MAX_NAME

router = Router("/api/ui")


@router.get("/options")
def get_options(edition: Name = "latest") -> Options:
    return _options(edition_number(edition))


@router.post("/summaries")
async def list_games(body: Shelf, backend: Backend) -> list[Summary]:
    """Those of these games that exist: first those that wait for you, then the latest."""
    tokens = {game.id: game.tokens for game in body.games}
    found = [summary(each, tokens[each.header.id]) for each in await backend.listings(tokens)]
    return sorted(found, key=lambda game: (not game["waits_for_you"], -game["updated"]))


@router.post("/records", status=201, cost="new_game", max_bytes=MAX_RECORD_BYTES)
async def open_record(
    backend: Backend, key: RequestKey, file: bytes, moves: Count | None = None
) -> Created:
    """A new game from a record's bytes, or from just its first `moves`."""
    return await create(backend, lambda: openings.open_record(key, file, moves))


@router.post("/tutorial", status=201, cost="new_game")
async def start_tutorial(body: Tutorial, backend: Backend, key: RequestKey) -> Created:
    return await create(backend, lambda: openings.tutorial(key, body.name, body.moves))


@router.post("/games/{id}/fork", status=201, cost="new_game")
async def fork_game(
    body: Fork, backend: Backend, snapshot: GameSnapshot, key: RequestKey
) -> Created:
    """Play on from a step of a finished game, as a new one."""
    return await create(backend, lambda: openings.fork(key, snapshot, body.step))


@router.post("/games/{id}/rematch", status=201, cost="new_game")
async def rematch(body: Rematch, change: GameChange, snapshot: GameSnapshot, held: Held) -> Created:
    """The same players and options again. After an online game, the old tokens hold the seats."""
    if code := rematches.why_no_rematch(snapshot, held):
        raise Refusal(code)
    if rematches.has_sequel(snapshot):
        return await _sequel(change, snapshot, same_deal=body.same_deal)
    if body.same_deal and not snapshot.header.seed_chosen:
        # Playing the copy would show what is hidden in this one.
        snapshot = await change.edit(playing.reveal_secrets)
    return await create(
        change.backend, lambda: rematches.rematch(change.key, snapshot, same_deal=body.same_deal)
    )


@router.get("/games/{id}/deal")
def get_deal(snapshot: GameSnapshot) -> Deal:
    """The options and seed of a game that is over, or whose seed was chosen."""
    return rematches.deal_of(snapshot)


@router.post("/games/{id}/save", cost="costly")
async def save_game(change: GameChange) -> Save:
    """The record. Before the end this needs every human seat, and marks the game as assisted."""
    revealed = await change.edit(playing.reveal_secrets)
    return {"record": await change.backend.compute(revealed.record)}


async def create(backend: Backend, opening: Callable[[], openings.Opening]) -> Created:
    return await backend.create(await backend.compute(opening))


@cache
def _options(edition: int) -> Options:
    offered = choices(edition_pack(edition))
    return {
        "edition": edition,
        "editions": sorted(EDITIONS, reverse=True),
        "boards": offered["boards"],
        "variants": offered["variants"],
        "bots": list(BOT_NAMES),
        "max_players": MAX_PLAYERS,
        "max_name": MAX_NAME,
        "max_seed": MAX_SEED_LENGTH,
        "max_record_bytes": MAX_RECORD_BYTES,
    }


async def _sequel(change: GameChange, snapshot: GameSnapshot, *, same_deal: bool) -> Created:
    """The rematch of an online game. All who ask for the same kind of deal get the same game."""
    earlier = snapshot.header.sequel
    if earlier is None or not await change.backend.listings([earlier]):
        held = change.held(snapshot)
        made = await create(
            change.backend,
            lambda: rematches.sequel(change.key, snapshot, held, same_deal=same_deal),
        )
        snapshot = await change.edit(
            lambda draft, held: rematches.link_sequel(draft, held, made["id"], earlier)
        )
    assert snapshot.header.sequel is not None
    if (await change.backend.load(snapshot.header.sequel)).header.seed_chosen != same_deal:
        raise Refusal("other_rematch")
    return {"id": snapshot.header.sequel, "tokens": [None] * len(snapshot.header.seats)}
