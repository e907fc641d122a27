"""Keeps each watched game up to date for its sockets. Use it from the event loop only."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from auztralia.server.live.bus import Bus, Item
from auztralia.server.live.presence import HERE, Attendance, Presence, together
from auztralia.server.store.chat import KEPT, ChatStore, erases
from auztralia.server.store.repository import GameRepository
from auztralia.session.errors import Refusal
from auztralia.session.schemas import Message
from auztralia.session.seats import Held
from auztralia.session.snapshot import GameSnapshot

log = logging.getLogger(__name__)

SILENT_BEATS = 2.5  # after which a worker's players count as gone


@dataclass(eq=False)
class Watcher:
    """A socket. It is woken and then reads the latest state, so a slow one builds up no queue."""

    looking: bool
    held: Held | None = None  # until its tokens have been checked
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def attendance(self) -> Attendance:
        if self.held is None or not self.looking:
            return Attendance()
        return Attendance(self.held, spectators=0 if self.held else 1)


@dataclass
class Room:
    snapshot: GameSnapshot
    chat: list[Message] = field(default_factory=list)
    watchers: set[Watcher] = field(default_factory=set)
    behind: set[str] = field(default_factory=set)  # in "play", "chat" or both
    reading: asyncio.Task[None] | None = None
    deleted: bool = False

    @property
    def said(self) -> int:
        return self.chat[-1]["number"] if self.chat else 0

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.changed.set()


class Hub:
    def __init__(self, repository: GameRepository, chat: ChatStore, bus: Bus) -> None:
        self.presence = Presence()
        self._repository = repository
        self._chat = chat
        self._bus = bus
        self._rooms: dict[str, Room] = {}
        self._announced: dict[str, int] = {}  # the versions that other workers have stored, by game
        self._heard = asyncio.Event()

    @asynccontextmanager
    async def watch(self, game_id: str, watcher: Watcher) -> AsyncIterator[Room]:
        snapshot = await asyncio.to_thread(self._repository.load, game_id)
        new = game_id not in self._rooms
        room = self._rooms.setdefault(game_id, Room(snapshot))
        room.watchers.add(watcher)
        self._show(room, snapshot)
        if new:
            # Changes that came before this room existed were dropped.
            self._catch_up(game_id, "play", *(["chat"] if snapshot.header.online else []))
        try:
            yield room
        finally:
            room.watchers.remove(watcher)
            self.count(room)
            if not room.watchers:
                del self._rooms[game_id]

    def moved(self, snapshot: GameSnapshot) -> None:
        """This worker has stored a version."""
        self._bus.publish("moved", snapshot.header.id, snapshot.version)
        if room := self._rooms.get(snapshot.header.id):
            self._show(room, snapshot)

    def said(self, game_id: str) -> None:
        """This worker has stored a message."""
        self._bus.publish("said", game_id)
        self._catch_up(game_id, "chat")

    def count(self, room: Room) -> None:
        """Call this when a watcher has changed."""
        header = room.snapshot.header
        if header.online:
            attendance = together(watcher.attendance for watcher in room.watchers)
            if self.presence.report(header.id, HERE, attendance):
                self._publish_attendance(header.id, attendance)
                room.wake()

    async def run(self, sweep_seconds: float, heartbeat_seconds: float) -> None:
        """Until cancelled."""
        await asyncio.gather(
            self._bus.run(self._hear, lambda: self._bus.publish("who")),
            self._follow(),
            self._sweep(sweep_seconds),
            self._beat(heartbeat_seconds),
        )

    def _hear(self, worker: str, item: Item) -> None:
        match item:
            case ["moved", game_id, version]:
                if game_id in self._rooms and self._rooms[game_id].snapshot.version < version:
                    self._announced[game_id] = max(version, self._announced.get(game_id, 0))
                    self._heard.set()
            case ["said", game_id]:
                self._catch_up(game_id, "chat")
            case ["presence", game_id, seats, spectators]:
                if self.presence.report(game_id, worker, Attendance(frozenset(seats), spectators)):
                    self._wake(game_id)
            case ["who"]:
                self._publish_all_attendance()

    async def _follow(self) -> None:
        """Moves are announced as they were stored, several at a time, and so they are read."""
        while True:
            await self._heard.wait()
            self._heard.clear()
            versions, self._announced = self._announced, {}
            try:
                for snapshot in await asyncio.to_thread(self._repository.follow, versions):
                    del versions[snapshot.header.id]
                    if room := self._rooms.get(snapshot.header.id):
                        self._show(room, snapshot)
            except Refusal:
                continue  # the sweep tries again
            except Exception:
                log.exception("Other workers' moves could not be read together.")
            for game_id in versions:
                self._catch_up(game_id, "play")

    async def _sweep(self, seconds: float) -> None:
        """Find what was not announced: a deletion, or a change whose news or worker was lost."""
        while True:
            await asyncio.sleep(seconds)
            if not self._rooms:
                continue
            with suppress(Refusal):
                store, watched = self._repository.store, dict(self._rooms)
                progress = await asyncio.to_thread(store.progress, list(watched))
                for game_id in watched.keys() - progress.keys():
                    if await asyncio.to_thread(store.deleted_at, game_id) is not None:
                        watched[game_id].deleted = True
                        watched[game_id].wake()
                for game_id, (version, said) in progress.items():
                    room = self._rooms.get(game_id)
                    if room and room.snapshot.version != version:
                        self._catch_up(game_id, "play")
                    if room and room.said < said:
                        self._catch_up(game_id, "chat")

    async def _beat(self, seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            self._publish_all_attendance()
            for game_id in self.presence.expire(SILENT_BEATS * seconds):
                self._wake(game_id)

    def _publish_all_attendance(self) -> None:
        for game_id, attendance in self.presence.here().items():
            self._publish_attendance(game_id, attendance)

    def _publish_attendance(self, game_id: str, attendance: Attendance) -> None:
        self._bus.publish("presence", game_id, sorted(attendance.seats), attendance.spectators)

    def _wake(self, game_id: str) -> None:
        if room := self._rooms.get(game_id):
            room.wake()

    def _show(self, room: Room, snapshot: GameSnapshot) -> None:
        if snapshot.version > room.snapshot.version:
            room.snapshot = snapshot
            room.wake()

    def _catch_up(self, game_id: str, *parts: str) -> None:
        """One read serves all of a room's sockets."""
        if room := self._rooms.get(game_id):
            room.behind.update(parts)
            room.reading = room.reading or asyncio.create_task(self._read(game_id, room))

    async def _read(self, game_id: str, room: Room) -> None:
        try:
            while room.behind:
                if room.behind.pop() == "play":
                    before = room.snapshot
                    loaded = await asyncio.to_thread(self._repository.load, game_id)
                    if room.snapshot is before and loaded.version < before.version:
                        room.snapshot = loaded  # the database has been put back to a backup
                        room.wake()
                    self._show(room, loaded)
                elif said := await asyncio.to_thread(self._chat.after, game_id, room.said):
                    if erases(said):
                        room.chat = await asyncio.to_thread(self._chat.after, game_id, 0)
                    else:
                        room.chat = (room.chat + said)[-KEPT:]
                    room.wake()
        except Refusal:
            pass  # the sweep tries again
        except Exception:
            log.exception("Game %.6s could not be read.", game_id)
        finally:
            room.reading = None
