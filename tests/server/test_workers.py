"""Several servers on one database."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa

from auztralia.server.store import games
from auztralia.session.table import build_table
from server.hosted import ADA, BOT, GUEST, Hosted, Party, eventually, hear, ok, refusal, watching

NEVER = 1000  # seconds between sweeps, so that only a NOTIFY can bring news
on_postgresql = pytest.mark.parametrize(
    "database", [pytest.param("postgresql", marks=pytest.mark.slow)], indirect=True
)


def listeners(client, column="count(*)"):
    query = sa.text(
        f"SELECT {column} FROM pg_stat_activity "
        "WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    )
    with client.app.state.services.repository.store.access.reading() as db:
        return db.scalar(query)


def test_any_request_is_served_by_any_worker(start):
    here = Party.new(start(), ADA, GUEST, seed=7)
    there = here.through(start())
    there.join(1, name="Ben")
    here.place_port()
    there.place_port().play("trade")
    ok(here.act("undo"))
    ok(there.post("seats/0/order", defends=True))
    assert here.table() == there.table()
    assert here.table()["seats"][1]["name"] == "Ben"


def test_a_worker_that_is_behind_says_stale_before_anything_else(start):
    here = Party.seated(start())
    version = here.state()["version"]
    here.through(start()).place_port()
    assert refusal(here.move([], version, "nonsense")) == (409, "stale_version")


def test_of_the_same_move_sent_to_every_worker_one_is_played(start):
    first = Hosted.new(start(), seed=7).place_port()
    copies = [first, *(Hosted(start(), vars(first)) for _ in range(2))] * 3
    with ThreadPoolExecutor(len(copies)) as pool:
        answers = pool.map(lambda game: game.move([0], 1, "retrieve").status_code, copies)
    assert sorted(answers) == [200] + [409] * 8
    assert first.table()["steps"] == 2


def test_of_guests_who_race_for_a_seat_one_gets_it(start):
    first = Party.new(start(), ADA, GUEST)
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(
            lambda party: party.claim(1).status_code, [first, first.through(start())] * 3
        )
    assert sorted(answers) == [200] + [409] * 5


def test_the_turn_of_a_worker_that_died_is_taken_up_by_one_other(start, monkeypatch):
    dead = start(sweep_seconds=NEVER)
    store = dead.app.state.services.repository.store
    monkeypatch.setattr(dead.app.state.services.repository, "listeners", [])
    monkeypatch.setattr(store, "take_up_turns", lambda **_: [])
    game, real = Hosted.new(dead, ADA, BOT), games.GameStore(store.engine)
    assert real.take_up_turns(leased_too=False) == []
    later = games.now() + games.LEASE_MS
    monkeypatch.setattr(games, "now", lambda: later)
    with ThreadPoolExecutor(4) as pool:
        taken = pool.map(lambda _: real.take_up_turns(leased_too=False), range(4))
    assert sorted(taken) == [[], [], [], [game.id]]


@on_postgresql
def test_moves_chat_and_presence_cross_by_notify(start):
    here = Party.seated(start(sweep_seconds=NEVER))
    with watching(here, [0]) as ada:
        hear(ada, "chat")
        there = here.through(start(sweep_seconds=NEVER))
        eventually(lambda: listeners(here.client) == 2)
        with watching(there, [1]) as guest:
            for socket in (ada, guest):
                hear(socket, "presence", lambda presence: presence["seats"] == [0, 1])
            there.place_port()
            assert hear(ada, "table")["table"]["steps"] == 1
            said = ok(there.post("chat", seat=1, text="Your go"), 201)
            assert hear(ada, "chat")["messages"] == [said]
        hear(ada, "presence", lambda presence: presence["seats"] == [0])


def test_another_workers_moves_in_several_games_are_read_together(start):
    here, there = start(sweep_seconds=NEVER), start(sweep_seconds=NEVER)
    still, moved, undone, renamed = parties = [Party.seated(here, seed=7) for _ in range(4)]
    for party in (moved, undone):
        party.through(there).place_port().place_port().play("trade")
    ok(undone.through(there).act("undo"))
    ok(renamed.through(there).place_port().post("seats/1/style", name="Ben", colour=3))
    versions = {party.id: party.through(there).state()["version"] for party in parties}
    repository, queries = here.app.state.services.repository, []
    sa.event.listen(repository.store.engine, "after_execute", lambda *_: queries.append(1))
    followed = repository.follow(versions)
    assert len(queries) == 1
    assert [game.header.id for game in followed] == [still.id, moved.id, undone.id]
    for game, party in zip(followed, parties, strict=False):
        assert build_table(game, frozenset({0}), None) == party.through(there).table([0])


@on_postgresql
def test_news_lost_with_the_listener_is_made_up(start):
    here = Party.seated(start(sweep_seconds=0.2))
    there = here.through(start())
    with watching(here, [0]) as ada:
        hear(ada, "chat")
        eventually(lambda: listeners(here.client) == 2)
        assert listeners(here.client, "count(pg_terminate_backend(pid))") == 2
        there.place_port()
        assert hear(ada, "table")["table"]["steps"] == 1
        eventually(lambda: listeners(here.client) == 2)


@on_postgresql
def test_the_players_of_a_worker_that_falls_silent_are_gone(start):
    here = Party.seated(start(heartbeat_seconds=0.2))
    there = here.through(start(heartbeat_seconds=NEVER))
    eventually(lambda: listeners(here.client) == 2)
    with watching(here, [0]) as ada:
        hear(ada, "presence")
        with watching(there, [1]):
            hear(ada, "presence", lambda presence: presence["seats"] == [0, 1])
            hear(ada, "presence", lambda presence: presence["seats"] == [0])


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_worker_that_is_replaced_during_an_outage_still_starts(start, database):
    game = Hosted.new(start())
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as rival:
        rival.execute("BEGIN IMMEDIATE")
        replacement = start(migrated=True)
    assert Hosted(replacement, vars(game)).place_port().table()["version"] == 1
