"""The one way to read a game or change it: the database, with a cache in front."""

import asyncio
import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from auztralia.errors import IllegalMove
from auztralia.server.runtime import tuning
from auztralia.server.store.games import GameStore
from auztralia.server.store.writer import BatchWriter
from auztralia.session import loading
from auztralia.session.draft import NewVersion, Note, VersionDraft
from auztralia.session.errors import Refusal
from auztralia.session.openings import Opening
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import Created
from auztralia.session.snapshot import GameSnapshot
from auztralia.session.summaries import Listing

_GAME_ID = re.compile("[0-9a-f]{24}")


class GameRepository:
    """Any thread may call it. All its methods but `play` block on the database."""

    def __init__(self, store: GameStore, cached_games: int) -> None:
        self.store = store
        # Each is called, on the writer's thread, with every version that this process stores and
        # the one before it. A new game is given twice.
        self.listeners: list[Callable[[GameSnapshot, GameSnapshot], object]] = []
        self._writer = BatchWriter(store, self._announce)
        self._capacity = cached_games
        self._cache: OrderedDict[str, GameSnapshot] = OrderedDict()
        self._own_packs: OrderedDict[str, None] = OrderedDict()
        self._own_maps: OrderedDict[str, None] = OrderedDict()
        self._lock = threading.Lock()

    def close(self) -> None:
        self.listeners.clear()
        self._writer.close()

    # Reading, which never writes

    def load(self, game_id: str) -> GameSnapshot:
        """The latest version. The database is always asked, as another process may have moved."""
        known = self._cache.get(game_id)
        snapshot = (known and self._catch_up(known)) or self._load_afresh(game_id)
        self._remember(snapshot)
        return snapshot

    def follow(self, versions: Mapping[str, int]) -> list[GameSnapshot]:
        """These games at those versions or later, with one query for all.

        It leaves out any that takes more than playing moves on the cached game. `load` those.
        """
        behind = [
            (known, [(game_id, each + 1) for each in range(known.version, version)])
            for game_id, version in versions.items()
            if (known := self._cache.get(game_id))
        ]
        found = self.store.moves_at([each for _, missed in behind for each in missed])
        followed = []
        for known, missed in behind:
            if all(each in found for each in missed):
                changes = [found[each] for each in missed]
                if snapshot := loading.advance(known, known.header, changes) if changes else known:
                    self._remember(snapshot)
                    followed.append(snapshot)
        return followed

    def listings(self, ids: Iterable[str]) -> list[Listing]:
        found = self.store.listings(set(filter(_GAME_ID.fullmatch, ids)))
        # Only loading a game tells whether its request to go back has outlived a change of rules.
        return [
            replace(each, header=self.load(each.header.id).header) if each.header.asking else each
            for each in found
        ]

    def _catch_up(self, known: GameSnapshot) -> GameSnapshot | None:
        game_id = known.header.id
        changes = self.store.moves_since(game_id, known.version)
        if changes is not None:
            return loading.advance(known, known.header, changes) if changes else known
        stored = self.store.read(game_id, after=known.version)
        if stored and stored.play.changes:
            return loading.advance(known, stored.header, stored.play.changes)
        with self._lock:  # it was deleted, or the database has been put back to a backup
            self._cache.pop(game_id, None)
        return None

    def _load_afresh(self, game_id: str) -> GameSnapshot:
        stored = self.store.read(game_id, after=-1) if _GAME_ID.fullmatch(game_id) else None
        if stored is None:
            raise Refusal("no_such_game")
        return loading.load(stored.header, stored.play)

    # Writing

    def create(self, opening: Opening) -> Created:
        """A game's id comes from its request's key. So if it is taken, this is a repeat."""
        self._writer.submit(opening.version).result()
        return opening.created

    def commit(self, draft: VersionDraft) -> GameSnapshot:
        """Store the draft durably, or refuse it as stale if the game has moved on."""
        version = draft.finish()
        if not self._writer.submit(version).result():
            raise Refusal("stale_version", version=self.load(draft.header.id).version)
        return version.after

    def change(
        self, game_id: str, key: RequestKey, draft_on: Callable[[GameSnapshot], VersionDraft]
    ) -> tuple[GameSnapshot, list[Note]]:
        """Store a draft of the latest version, unless this request has already stored one.

        A draft that loses a race is made again. Gives the game, and the notes of a stored draft.
        """
        while True:
            snapshot = self.load(game_id)
            if snapshot.versions.include(key.mark) or (draft := draft_on(snapshot)).changes_nothing:
                return snapshot, []
            version = draft.finish(key.mark)
            if self._writer.submit(version).result():
                return version.after, draft.notes

    async def play(
        self, game_id: str, key: RequestKey, draft_on: Callable[[GameSnapshot], VersionDraft]
    ) -> GameSnapshot:
        """`change` for moves, from the event loop.

        The cached version is tried first, which spares most moves a query. It may be stale, so
        a refusal counts only when it comes from the version that the database has.
        """
        known, version = self._cache.get(game_id), None
        # A move of someone's own pack may take long enough to hold up the loop.
        if known and not known.has_own_pack:
            with suppress(Refusal, IllegalMove):
                version = draft_on(known).finish(key.mark)
        if version is not None:
            stored = await asyncio.wrap_future(self._writer.submit(version))
            if stored:
                return version.after
        return (await asyncio.to_thread(self.change, game_id, key, draft_on))[0]

    def delete(self, game_id: str, check: Callable[[GameSnapshot], None]) -> int:
        """Delete a game at a version that passes the check, or find it deleted. Gives that one."""
        if not _GAME_ID.fullmatch(game_id):
            raise Refusal("no_such_game")
        while (version := self.store.deleted_at(game_id)) is None:
            snapshot = self.load(game_id)
            check(snapshot)
            self.store.delete(game_id, snapshot.version)
        with self._lock:
            self._cache.pop(game_id, None)
        return version

    def _announce(self, version: NewVersion) -> None:
        self._remember(version.after)
        for listener in self.listeners:
            listener(version.before or version.after, version.after)

    def _remember(self, snapshot: GameSnapshot) -> None:
        game_id = snapshot.header.id
        with self._lock:
            if self._cache.setdefault(game_id, snapshot).version < snapshot.version:
                self._cache[game_id] = snapshot
            self._cache.move_to_end(game_id)
            if len(self._cache) > self._capacity:
                self._cache.popitem(last=False)
            if snapshot.has_own_pack:
                self._count_among(self._own_packs, game_id, tuning.CACHED_WITH_OWN_PACK)
            elif snapshot.origin.map is not None:
                self._count_among(self._own_maps, game_id, tuning.CACHED_WITH_OWN_MAP)

    def _count_among(self, games: OrderedDict[str, None], game_id: str, limit: int) -> None:
        """Games that take more memory than most have a limit of their own."""
        games[game_id] = None
        games.move_to_end(game_id)
        if len(games) > limit:
            self._cache.pop(games.popitem(last=False)[0], None)
