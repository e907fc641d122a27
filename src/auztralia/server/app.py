"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from auztralia.record import MAX_RECORD_BYTES
from auztralia.server.answers import ERROR_RESPONSES, answer_errors
from auztralia.server.bots.runner import BotRunner
from auztralia.server.bots.workers import Workers
from auztralia.server.guards import Guards
from auztralia.server.host import Host
from auztralia.server.hub import Hub
from auztralia.server.pages import Pages
from auztralia.server.routes import coach, games, guide, history, live, public, table
from auztralia.server.routes.needs import Services
from auztralia.server.settings import Settings
from auztralia.server.sitting import Sitting
from auztralia.server.store.database import open_database
from auztralia.server.store.games import Store

ROUTERS = (
    public.router,
    games.router,
    table.router,
    guide.router,
    coach.router,
    history.router,
    live.router,
)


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
    )
    app.state.settings = settings
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = Pages(settings.static)
    answer_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=1024, compresslevel=5)
    app.add_middleware(Guards, hosts=settings.hosts, limits={"/api/ui/records": MAX_RECORD_BYTES})
    return app


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    engine = open_database(settings.database)
    host = Host(Store(engine), settings.cached_games)
    hub, workers = Hub(), Workers(settings.thinking_seconds)
    bots = BotRunner(host, workers)
    loop = asyncio.get_running_loop()

    def spread(sitting: Sitting) -> None:
        loop.call_soon_threadsafe(hub.wake, sitting.header.id)
        if sitting.bot_to_move is not None:
            loop.call_soon_threadsafe(bots.wake, sitting.header.id)

    host.listeners.append(spread)
    app.state.services = Services(settings, host, hub, workers)
    sweeping = asyncio.create_task(bots.sweep(settings.sweep_seconds))
    try:
        yield
    finally:
        host.listeners.remove(spread)
        sweeping.cancel()
        with suppress(asyncio.CancelledError):
            await sweeping
        workers.close()
        engine.dispose()
