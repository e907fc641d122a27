"""The page's storage and second worker, as the routes use them. It plays the bots' turns too."""

import asyncio
import logging
from collections.abc import Callable, Iterable

from auztralia.browser import thinking
from auztralia.browser.errors import SiteRefusal
from auztralia.browser.page import Page
from auztralia.browser.repository import PageRepository
from auztralia.engine.sample import Sample
from auztralia.routes.backend import Answer, Arguments, Drafting
from auztralia.session.bot_turns import QUICK_BOTS, draft_turn, plan
from auztralia.session.errors import Refusal
from auztralia.session.openings import Opening
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import Created
from auztralia.session.snapshot import GameSnapshot
from auztralia.session.summaries import Listing

log = logging.getLogger(__name__)

RETRY_SECONDS = 2  # for a bot's move that could not be stored


class PageBackend:
    """A `routes.backend.Backend`. Two tabs may both think about a turn; only one can store it."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._repository = PageRepository(page)
        self._bots: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()

    async def load(self, game_id: str) -> GameSnapshot:
        """A bot's turn that a closed tab left is taken up when the game is next read or listed."""
        return self._attended(await self._repository.load(game_id))

    async def listings(self, ids: Iterable[str]) -> list[Listing]:
        found = await self._repository.listings(ids)
        for each in found:
            seat = each.standing["to_move"]
            if seat is not None and each.header.seats[seat].bot is not None:
                self._wake(each.header.id)
        return found

    async def create(self, opening: Opening) -> Created:
        if opening.version.after.header.online:
            raise SiteRefusal("needs_server")
        await self._repository.store(opening.version)
        self._attended(opening.version.after)
        return opening.created

    async def change(self, game_id: str, key: RequestKey, draft_on: Drafting) -> GameSnapshot:
        while True:
            snapshot = await self.load(game_id)
            if snapshot.versions.include(key.mark) or (draft := draft_on(snapshot)).changes_nothing:
                return snapshot
            version = draft.finish(key.mark)
            if await self._repository.store(version):
                return self._attended(version.after)

    play = change

    def count_new_games(self, weight: int) -> None:
        """Players may start as many as they like on their own devices."""

    async def compute(self, work: Callable[[], Answer]) -> Answer:
        return work()

    check_pack = compute

    async def think(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        reply = await thinking.ask(self._page, "awaited", job, *arguments)
        assert reply is not None
        return reply[0]

    async def think_at_length(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        reply = await thinking.ask(self._page, "background", job, *arguments)
        assert reply is not None
        return reply[0]

    async def think_unless_replaced(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer | None:
        reply = await thinking.ask(self._page, "estimate", job, *arguments)
        return reply[0] if reply else None

    def _attended(self, snapshot: GameSnapshot) -> GameSnapshot:
        if snapshot.server_to_move:
            self._wake(snapshot.header.id)
        return snapshot

    def _wake(self, game_id: str) -> None:
        self._woken.add(game_id)
        if game_id not in self._bots:
            self._bots[game_id] = asyncio.create_task(self._attend(game_id))

    async def _attend(self, game_id: str) -> None:
        try:
            while game_id in self._woken:
                self._woken.remove(game_id)
                try:
                    await self._play_bots(game_id)
                except Refusal as refusal:
                    if refusal.code == "storage_failed":
                        self._woken.add(game_id)
                        await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            log.exception("No bot could move in game %.6s.", game_id)
        finally:
            del self._bots[game_id]

    async def _play_bots(self, game_id: str) -> None:
        while True:
            snapshot = await self._repository.load(game_id)
            if snapshot.bot_to_move is None or not snapshot.server_to_move:
                return
            draft = await draft_turn(snapshot, snapshot.bot_to_move, self._plan)
            await self._repository.store(draft.finish())

    async def _plan(self, bot: str, sample: Sample, seed: int) -> list[str]:
        if bot in QUICK_BOTS:
            return plan(bot, sample, seed)
        return await self.think(plan, bot, sample, seed)
