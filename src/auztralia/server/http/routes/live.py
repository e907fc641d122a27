"""Private: the socket that pushes the table whenever it changes.

The browser sends `{"tokens", "since", "looking"}` first, and `{"looking"}` when that changes. The
server sends `{"type": "table", "table"}` at once, and `{"type": "changes", "table"}` after each
change. That table's view leaves out what is as in the last. It sends `{"type": "beat"}` when idle,
and `{"type": "error", "error"}` last. In an online game it also sends `{"type": "presence",
"seats", "spectators"}`, and to players `{"type": "chat", "messages"}`. Those are the new ones, or
the whole chat if one of them is of the kind "erased".
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from auztralia.routes.encoding import bad_request, to_json
from auztralia.schemas.view import View
from auztralia.server.http.dependencies import GameId, services_of
from auztralia.server.http.request_bodies import Hello, Looking
from auztralia.server.live.changes import changed_parts
from auztralia.server.live.hub import Hub, Room, Watcher
from auztralia.server.live.presence import Attendance
from auztralia.server.runtime.limits import Allowance, asker_of
from auztralia.server.runtime.settings import Rate
from auztralia.server.store.chat import erases
from auztralia.session.errors import Refusal
from auztralia.session.schemas import Table
from auztralia.session.seats import Seat, hash_token, held_by_hashes
from auztralia.session.table import build_table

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
            async with asyncio.timeout(PATIENCE_SECONDS):
                await _send(socket, {"type": "error", "error": refusal.problem})
            await socket.close()


class _Page:
    """What one browser has been told."""

    def __init__(self, hub: Hub, room: Room, watcher: Watcher, hello: Hello) -> None:
        self._hub, self._room, self._watcher = hub, room, watcher
        self._hashes = {hash_token(token) for token in hello.tokens}
        self._version = hello.since
        self._seats: tuple[Seat, ...] | None = None
        self._view: View | None = None
        self._attendance: Attendance | None = None
        self._said = 0

    def news(self) -> Iterator[Outgoing]:
        room, watcher = self._room, self._watcher
        if room.deleted:
            raise Refusal("no_such_game")
        snapshot = room.snapshot
        held = watcher.held
        if held is None or snapshot.header.seats is not self._seats:
            self._seats = snapshot.header.seats
            held = held_by_hashes(self._hashes, self._seats)
        reseated = held != watcher.held
        if reseated:
            if watcher.held is not None:
                self._version = None  # other seats have another log
            watcher.held = held
            self._hub.count(room)
        if reseated or self._version != snapshot.version:
            since, self._version = self._version, snapshot.version
            yield self._telling(build_table(snapshot, held, since))
        if not snapshot.header.online:
            return
        attendance = self._hub.presence.at(snapshot.header.id)
        if attendance != self._attendance:
            self._attendance = attendance
            seats = sorted(attendance.seats)
            yield {"type": "presence", "seats": seats, "spectators": attendance.spectators}
        if held and room.said > self._said:
            messages = [message for message in room.chat if message["number"] > self._said]
            self._said = room.said
            yield {"type": "chat", "messages": room.chat if erases(messages) else messages}

    def _telling(self, table: Table) -> Outgoing:
        last, self._view = self._view, table["view"]
        # A finished game's view is a stored one, which may be from another release.
        if last is None or last.keys() != self._view.keys():
            return {"type": "table", "table": table}
        return {"type": "changes", "table": {**table, "view": changed_parts(last, self._view)}}


class _Sender:
    """Sends a socket's messages. One timer finds both when a beat is due and when a send is stuck.

    That is far fewer timers than one for each message.
    """

    def __init__(
        self,
        socket: WebSocket,
        beat_seconds: float,
        wake: Callable[[], None],
        deadline: asyncio.Timeout,
    ) -> None:
        self._socket, self._beat_seconds = socket, beat_seconds
        self._wake, self._deadline = wake, deadline
        self._loop = asyncio.get_running_loop()
        self._since, self._sending, self.beat_due = self._loop.time(), False, False
        self._check_in(beat_seconds)

    async def send(self, message: Outgoing) -> None:
        self._since, self._sending = self._loop.time(), True
        await _send(self._socket, message)
        self._sending = self.beat_due = False

    def close(self) -> None:
        self._timer.cancel()

    def _check_in(self, seconds: float) -> None:
        self._timer = self._loop.call_later(min(seconds, PATIENCE_SECONDS), self._check)

    def _check(self) -> None:
        now = self._loop.time()
        left = self._since + (PATIENCE_SECONDS if self._sending else self._beat_seconds) - now
        if left > 0:
            self._check_in(min(left, self._beat_seconds))
        elif self._sending:
            self._deadline.reschedule(now)
        else:
            self.beat_due = True
            self._wake()
            self._check_in(self._beat_seconds)


async def _serve(socket: WebSocket, game_id: str, hello: Hello) -> None:
    hub, watcher = services_of(socket).hub, Watcher(hello.looking)
    async with hub.watch(game_id, watcher) as room:
        listening = asyncio.create_task(_listen(socket, hub, room, watcher))
        # In a task of its own, waking it does not pass through all of the middleware.
        page = _Page(hub, room, watcher, hello)
        telling = asyncio.create_task(_tell(socket, page, watcher, listening))
        try:
            done, _ = await asyncio.wait([listening, telling], return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in (listening, telling):
                if not task.cancel() and not task.cancelled():
                    task.exception()  # or asyncio logs it, if both failed


async def _tell(
    socket: WebSocket, page: _Page, watcher: Watcher, listening: asyncio.Task[None]
) -> None:
    beat_seconds = services_of(socket).settings.heartbeat_seconds
    async with asyncio.timeout(None) as deadline:
        with closing(_Sender(socket, beat_seconds, watcher.changed.set, deadline)) as sender:
            while True:
                watcher.changed.clear()
                for message in page.news():
                    if not listening.done():
                        await sender.send(message)
                if sender.beat_due and not listening.done():
                    await sender.send({"type": "beat"})
                await watcher.changed.wait()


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
        raise bad_request(error.errors()[0]) from None


async def _send(socket: WebSocket, message: Outgoing) -> None:
    await socket.send({"type": "websocket.send", "text": to_json(message).decode()})
