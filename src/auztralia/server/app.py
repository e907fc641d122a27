"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from auztralia.server.http.backend import Services
from auztralia.server.http.failures import ERROR_RESPONSES, answer_errors
from auztralia.server.http.guards import Guards
from auztralia.server.http.pages import Pages
from auztralia.server.http.routes import deleting, hosting, live, online, seats, shared
from auztralia.server.jobs.bot_runner import BotRunner
from auztralia.server.jobs.workers import Workers
from auztralia.server.live.alerts import Alerts
from auztralia.server.live.bus import Bus
from auztralia.server.live.chat import Chat
from auztralia.server.live.hub import Hub
from auztralia.server.runtime import tuning
from auztralia.server.runtime.limits import Limiter
from auztralia.server.runtime.settings import Settings
from auztralia.server.store.chat import ChatStore
from auztralia.server.store.database import engine_for, open_database
from auztralia.server.store.games import GameStore
from auztralia.server.store.repository import GameRepository
from auztralia.server.store.subscriptions import SubscriptionStore
from auztralia.session.snapshot import GameSnapshot

ROUTERS = (hosting.router, seats.router, online.router, deleting.router, live.router)


class _Compression(GZipMiddleware):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path", "").endswith(tuning.UNCOMPRESSED_SUFFIX):
            await self.app(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)


def create_app(settings: Settings) -> FastAPI:
    """The database is opened when the app starts, not here."""
    app = FastAPI(
        title="AuZtralia",
        version=version("auztralia"),
        description="Routes under /api/ui/ are private to the bundled client, and may change.",
        lifespan=_running,
        responses=ERROR_RESPONSES,
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        docs_url=None,  # these two pages load scripts from other sites
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # no request is logged
    )
    app.state.settings = settings
    app.state.limiter = limiter = Limiter(settings.limits)
    app.router.routes += shared.routes
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = Pages(settings.static)
    answer_errors(app)
    app.add_middleware(
        _Compression, minimum_size=tuning.GZIP_FROM_BYTES, compresslevel=tuning.GZIP_LEVEL
    )
    app.add_middleware(Guards, hosts=settings.hosts, limits=shared.BODY_LIMITS, limiter=limiter)
    return app


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    if not settings.migrated:
        open_database(settings.database).dispose()
    engine = engine_for(settings.database)
    store, loop = GameStore(engine), asyncio.get_running_loop()
    loop.set_default_executor(ThreadPoolExecutor(tuning.DATABASE_THREADS))
    repository, said = GameRepository(store, settings.cached_games), ChatStore(store.access)
    hub = Hub(repository, said, Bus(engine))
    workers = Workers(settings.thinking_seconds, settings.limits.advice_waiting, settings.workers)
    bots = BotRunner(repository, workers, hub.presence, settings.away_seconds)
    chat = Chat(said, lambda game_id: loop.call_soon_threadsafe(hub.said, game_id))
    alerts = Alerts(SubscriptionStore(store.access), settings, hub.presence)

    def spread(before: GameSnapshot, snapshot: GameSnapshot) -> None:
        hub.moved(snapshot)
        if snapshot.server_to_move:
            bots.wake(snapshot.header.id)
        alerts.moved(before, snapshot)

    repository.listeners.append(
        lambda before, after: loop.call_soon_threadsafe(spread, before, after)
    )
    app.state.services = Services(
        settings, repository, hub, workers, app.state.limiter, chat, alerts
    )
    chores = [
        asyncio.create_task(bots.sweep(settings.sweep_seconds)),
        asyncio.create_task(hub.run(settings.sweep_seconds, settings.heartbeat_seconds)),
    ]
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)
        repository.close()
        workers.close()
        alerts.close()
        engine.dispose()
