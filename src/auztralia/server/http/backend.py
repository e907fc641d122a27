"""The server's storage and workers, as the shared routes use them."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from auztralia.routes.backend import Answer, Arguments, Drafting
from auztralia.routes.declaring import Cost
from auztralia.server.errors import ServerRefusal
from auztralia.server.jobs.workers import Workers
from auztralia.server.live.alerts import Alerts
from auztralia.server.live.chat import Chat
from auztralia.server.live.hub import Hub
from auztralia.server.runtime.limits import Limiter
from auztralia.server.runtime.settings import Settings
from auztralia.server.store.repository import GameRepository
from auztralia.session.openings import Opening
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import Created
from auztralia.session.snapshot import GameSnapshot
from auztralia.session.summaries import Listing

MOST_PACKS_WAITING = 20
BYTES_A_REQUEST = 4000  # a large pack counts as several costly requests

# One pack at a time, so that however many arrive, moves find a thread and a share of the processor.
_checker = ThreadPoolExecutor(1, "packs")
_places = threading.Semaphore(MOST_PACKS_WAITING)


@dataclass(frozen=True)
class Services:
    settings: Settings
    repository: GameRepository
    hub: Hub
    workers: Workers
    limiter: Limiter
    chat: Chat
    alerts: Alerts


@dataclass(frozen=True)
class ServerBackend:
    """A `routes.backend.Backend` for one request."""

    services: Services
    asker: str | None
    game_id: str  # whose share of the thinking it uses

    def count(self, cost: Cost, body_bytes: int = 0) -> None:
        """Refuse if the sender has made too many requests of this kind."""
        if cost == "new_game":
            self.count_new_games(1)
        else:
            weight = 1 + body_bytes // BYTES_A_REQUEST if cost == "pack" else 1
            self.services.limiter.costly.spend(self.asker, weight)

    async def load(self, game_id: str) -> GameSnapshot:
        return await asyncio.to_thread(self.services.repository.load, game_id)

    async def listings(self, ids: Iterable[str]) -> list[Listing]:
        return await asyncio.to_thread(self.services.repository.listings, ids)

    async def create(self, opening: Opening) -> Created:
        return await asyncio.to_thread(self.services.repository.create, opening)

    async def change(self, game_id: str, key: RequestKey, draft_on: Drafting) -> GameSnapshot:
        def stored() -> GameSnapshot:
            after, notes = self.services.repository.change(game_id, key, draft_on)
            for note in notes:
                self.services.chat.note(game_id, note)
            return after

        return await asyncio.to_thread(stored)

    async def play(self, game_id: str, key: RequestKey, draft_on: Drafting) -> GameSnapshot:
        return await self.services.repository.play(game_id, key, draft_on)

    def count_new_games(self, weight: int) -> None:
        self.services.limiter.new_games.spend(self.asker, weight)

    async def compute(self, work: Callable[[], Answer]) -> Answer:
        return await asyncio.to_thread(work)

    async def check_pack(self, work: Callable[[], Answer]) -> Answer:
        if not _places.acquire(blocking=False):
            raise ServerRefusal("server_busy")
        job = _checker.submit(work)
        job.add_done_callback(lambda _: _places.release())
        return await asyncio.wrap_future(job)

    async def think(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        return await self.services.workers.short.run(self.game_id, job, *arguments)

    async def think_at_length(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        return await self.services.workers.long.run(self.game_id, job, *arguments)

    async def think_unless_replaced(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer | None:
        """A server can't tell one page from another, so it replaces none."""
        return await self.think(job, *arguments)
