"""Private: the socket that pushes the table whenever it changes.

The browser sends one message, `{"tokens", "since"}`. The server sends `{"type": "table", "table"}`
at once and after each change, `{"type": "beat"}` when idle, and `{"type": "error", "error"}` last.
"""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from auztralia.server.answers import to_json
from auztralia.server.bodies import Hello
from auztralia.server.errors import Refusal
from auztralia.server.routes.needs import GameId, services_of
from auztralia.server.seats import Held, held_by
from auztralia.server.table import build_table

router = APIRouter(prefix="/api/ui/games/{id}")

# A socket that takes longer to say hello, or to take a message, is dropped.
PATIENCE_SECONDS = 10


@router.websocket("/live")
async def live(socket: WebSocket, game_id: GameId) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            await _serve(socket, game_id, await _hello(socket))
        except Refusal as refusal:
            await _send(socket, {"type": "error", "error": refusal.problem})
            await socket.close()


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            message = await socket.receive()
    except TimeoutError:
        await socket.close()
        raise
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return Hello.model_validate_json(message.get("text") or "")
    except ValidationError as error:
        raise Refusal("bad_request", place="message", cause=error.errors()[0]["msg"]) from None


async def _serve(socket: WebSocket, game_id: str, hello: Hello) -> None:
    services = services_of(socket)
    since = hello.since
    shown_to: Held | None = None
    with services.hub.watch(game_id) as changed:
        leaving = asyncio.create_task(_until_closed(socket))
        leaving.add_done_callback(lambda _: changed.set())
        try:
            while not leaving.done():
                changed.clear()
                # Read at each beat too, in case the news of another process's move was lost.
                sitting = await asyncio.to_thread(services.host.load, game_id)
                if leaving.done():
                    break
                held = held_by(hello.tokens, sitting.header.seats)
                if shown_to is not None and held != shown_to:
                    since = None
                if shown_to is None or since != sitting.version:
                    table = build_table(sitting, held, since)
                    await _send(socket, {"type": "table", "table": table})
                    since, shown_to = sitting.version, held
                else:
                    await _send(socket, {"type": "beat"})
                with suppress(TimeoutError):
                    async with asyncio.timeout(services.settings.heartbeat_seconds):
                        await changed.wait()
        finally:
            leaving.cancel()


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _send(socket: WebSocket, message: dict[str, object]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        await socket.send_text(to_json(message))
