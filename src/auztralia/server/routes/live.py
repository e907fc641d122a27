"""Private: the socket that pushes the table whenever it changes.

The browser sends `{"tokens", "since", "looking"}` first, and `{"looking"}` when that changes. The
server sends `{"type": "table", "table"}` at once and after each change, `{"type": "beat"}` when
idle, and `{"type": "error", "error"}` last. In an online game it also sends `{"type": "company",
"seats", "spectators"}`, and to players `{"type": "chat", "messages"}`.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from auztralia.server.answers import to_json
from auztralia.server.bodies import Hello, Looking
from auztralia.server.errors import Refusal
from auztralia.server.hub import Hub, Room, Watcher
from auztralia.server.limits import Allowance, asker_of
from auztralia.server.online.presence import Company
from auztralia.server.routes.needs import GameId, services_of
from auztralia.server.seats import hash_token, held_by_hashes
from auztralia.server.settings import Rate
from auztralia.server.table import build_table

router = APIRouter(prefix="/api/ui/games/{id}")

# A socket that takes longer to say hello, or to take a message, is dropped.
PATIENCE_SECONDS = 10
MESSAGES = Rate(100, 5)

Said = TypeVar("Said", bound=BaseModel)
Outgoing = dict[str, object]


@router.websocket("/live")
async def live(socket: WebSocket, game_id: GameId) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            with services_of(socket).limiter.socket(asker_of(socket.scope)):
                await _serve(socket, game_id, await _hello(socket))
        except Refusal as refusal:
            await _send(socket, {"type": "error", "error": refusal.problem})
            await socket.close()


class _Page:
    """What one browser has been told."""

    def __init__(self, hub: Hub, room: Room, watcher: Watcher, hello: Hello) -> None:
        self._hub, self._room, self._watcher = hub, room, watcher
        self._hashes = {hash_token(token) for token in hello.tokens}
        self._version = hello.since
        self._company: Company | None = None
        self._said = 0

    def news(self) -> Iterator[Outgoing]:
        room, watcher = self._room, self._watcher
        sitting = room.sitting
        held = held_by_hashes(self._hashes, sitting.header.seats)
        reseated = held != watcher.held
        if reseated:
            if watcher.held is not None:
                self._version = None  # other seats have another log
            watcher.held = held
            self._hub.count(room)
        if reseated or self._version != sitting.version:
            since, self._version = self._version, sitting.version
            yield {"type": "table", "table": build_table(sitting, held, since)}
        if not sitting.header.online:
            return
        company = self._hub.presence.at(sitting.header.id)
        if company != self._company:
            self._company = company
            seats = sorted(company.seats)
            yield {"type": "company", "seats": seats, "spectators": company.spectators}
        if held and room.said > self._said:
            messages = [message for message in room.chat if message["number"] > self._said]
            self._said = room.said
            yield {"type": "chat", "messages": messages}


async def _serve(socket: WebSocket, game_id: str, hello: Hello) -> None:
    services = services_of(socket)
    loop, watcher = asyncio.get_running_loop(), Watcher(hello.looking)
    async with services.hub.watch(game_id, watcher) as room:
        page = _Page(services.hub, room, watcher, hello)
        listening = asyncio.create_task(_listen(socket, services.hub, room, watcher))
        listening.add_done_callback(lambda _: watcher.changed.set())
        try:
            while not listening.done():
                watcher.changed.clear()
                await _tell(socket, page, listening)
                try:
                    async with asyncio.timeout_at(
                        loop.time() + services.settings.heartbeat_seconds
                    ):
                        await watcher.changed.wait()
                except TimeoutError:
                    await _send(socket, {"type": "beat"})
            listening.result()
        finally:
            listening.cancel()
            if listening.done() and not listening.cancelled():
                listening.exception()  # or asyncio logs it, if a failed send came first


async def _tell(socket: WebSocket, page: _Page, listening: asyncio.Task[None]) -> None:
    """Apart from `_serve`, or each waiting socket would keep its last table alive."""
    for message in page.news():
        if not listening.done():
            await _send(socket, message)


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await _receive(socket, Hello)
    except TimeoutError:
        await socket.close()
        raise


async def _listen(socket: WebSocket, hub: Hub, room: Room, watcher: Watcher) -> None:
    allowance = Allowance(MESSAGES)
    while True:
        watcher.looking = (await _receive(socket, Looking)).looking
        allowance.spend("this socket")
        hub.count(room)


async def _receive(socket: WebSocket, kind: type[Said]) -> Said:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return kind.model_validate_json(message.get("text") or "")
    except ValidationError as error:
        raise Refusal("bad_request", place="message", cause=error.errors()[0]["msg"]) from None


async def _send(socket: WebSocket, message: Outgoing) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        await socket.send_text(to_json(message).decode())
