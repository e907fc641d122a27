"""Games for the load run: stored part-way through, and then played on with every seat's socket."""

import asyncio
import json
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa
from installations import start_worker
from load_rig import LOOPBACK, PATIENCE_SECONDS, Client, Server
from websockets.asyncio.client import ClientConnection, connect

from auztralia import Game, make_bot
from auztralia.game import match_of
from auztralia.server.store.database import open_database
from auztralia.server.store.games import GameStore
from auztralia.server.store.repository import GameRepository
from auztralia.server.store.schema import changes, games, origins, seats
from auztralia.session.draft import first_version
from auztralia.session.header import Header
from auztralia.session.openings import Opening
from auztralia.session.request_keys import RequestKey
from auztralia.session.seats import Seat, hash_token

SEATS = 4
VERSIONS_A_FILLER = 10
FILLER_FRAME_BYTES = 200  # of one move. The copied row has the frames of a whole game.

_VERSION = re.compile(rb'"version":(\d+)')


class BotGame(NamedTuple):
    """A whole game by `easy`."""

    seed: int
    moves: list[tuple[int, str]]  # with the seat that makes each

    @classmethod
    def played(cls, seed: int) -> "BotGame":
        game, bot, moves = Game(SEATS, seed), make_bot("easy", seed), []
        while game.to_move is not None:
            moves.append((game.to_move, bot.choose(game)))
            game.play(moves[-1][1])
        return cls(seed, moves)


@dataclass
class LiveGame:
    id: str
    tokens: list[str]
    bot_game: BotGame
    start: int  # the moves made before version 0
    version: int = 0

    def __post_init__(self) -> None:
        self._shown = [-1] * SEATS
        self._news = asyncio.Event()
        self._sockets: list[tuple[ClientConnection, asyncio.Task[None]]] = []
        self._turn = asyncio.Lock()

    async def open(self, port: int) -> None:
        url = f"ws://{LOOPBACK}:{port}/api/ui/games/{self.id}/live"
        for seat, token in enumerate(self.tokens):
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=None)
            await socket.send(json.dumps({"tokens": [token]}))
            self._sockets.append((socket, asyncio.create_task(self._watch(seat, socket))))
        await self._all_shown()

    def close(self) -> None:
        for socket, watching in self._sockets:
            watching.cancel()
            socket.transport.abort()

    async def move(self, client: Client) -> float:
        """Play the next move as a browser does. Gives when the last other seat had it."""
        async with self._turn:
            seat, move = self.bot_game.moves[self.start + self.version]
            body = {"version": self.version, "moves": [move]}
            self.version += 1
            self._mover = seat
            path = f"/api/ui/games/{self.id}/moves"
            status, _ = await client.call("POST", path, self.tokens[seat], body, as_page=True)
            if status != 200:
                raise SystemExit(f"The move {move} was refused with {status}.")
            await self._all_shown()
            return self._last_other

    _mover = -1
    _last_other = 0.0

    async def _all_shown(self) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while min(self._shown) < self.version:
                self._news.clear()
                await self._news.wait()

    async def _watch(self, seat: int, socket: ClientConnection) -> None:
        while True:
            message = await socket.recv(decode=False)
            if found := _VERSION.search(message, 0, 100):
                self._shown[seat] = int(found[1])
                if seat != self._mover:
                    self._last_other = time.perf_counter()
                self._news.set()


def store(database: str, wanted: Sequence[tuple[BotGame, int]]) -> list[LiveGame]:
    """An online game of four people for each of these, after that many of its moves."""
    engine = open_database(database)
    repository, stored = GameRepository(GameStore(engine), cached_games=0), []
    for bot_game, start in wanted:
        game, key = Game(SEATS, bot_game.seed), RequestKey()
        tokens = [key.secret(f"token {seat}") for seat in range(SEATS)]
        for _, move in bot_game.moves[:start]:
            game.play(move)
        seated = tuple(
            Seat(f"P{number + 1}", number, None, True, hash_token(token))
            for number, token in enumerate(tokens)
        )
        header = Header(key.game_id, "new", False, False, seated, hash_token(key.secret("guests")))
        version = first_version(header, match_of(game))
        repository.create(Opening(version, {"id": header.id, "tokens": []}))
        stored.append(LiveGame(header.id, tokens, bot_game, start))
    repository.close()
    engine.dispose()
    return stored


def store_for(server: Server, wanted: Sequence[tuple[BotGame, int]]) -> list[LiveGame]:
    """`store`, by the installation that is to serve them."""
    if server.python is None:
        return store(server.database, wanted)
    script = Path(__file__).with_name("load_storing.py")
    printed, _ = start_worker(server.python, script, server.database).communicate(
        json.dumps(wanted)
    )
    stored = json.loads(printed.splitlines()[-1])
    return [
        LiveGame(id_, tokens, *game) for (id_, tokens), game in zip(stored, wanted, strict=True)
    ]


def fill(database: str, like: str, count: int) -> None:
    """Store copies of a game under random ids, each with a few versions."""
    engine = open_database(database)
    ids = sa.Table("filler", sa.MetaData(), sa.Column("id", sa.Text), prefixes=["TEMPORARY"])
    with engine.begin() as db:
        ids.create(db)
        db.execute(
            ids.insert(),
            [{"id": id_} for id_ in sorted(RequestKey().game_id for _ in range(count))],
        )
        versions = [(changes, version) for version in range(VERSIONS_A_FILLER)]
        for table, version in [(games, None), (origins, None), (seats, None), *versions]:
            key = table.c.id if table is games else table.c.game_id
            columns: dict[str, sa.ColumnElement[object]] = {
                **dict(table.c.items()),
                key.name: ids.c.id,
            }
            if version is not None:
                columns |= {"version": sa.literal(version), "moves": sa.literal("retrieve")}
                columns["frames"] = sa.literal(bytes(FILLER_FRAME_BYTES))
            copies = sa.select(*columns.values()).select_from(table.join(ids, sa.true()))
            db.execute(table.insert().from_select(list(columns), copies.where(key == like)))
    engine.dispose()
