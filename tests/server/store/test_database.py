import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from auztralia.rules import VERSION
from auztralia.server.store import database as databases
from auztralia.server.store.database import open_database
from auztralia.server.store.schema import REVISION, metadata
from server.hosted import ADA, BOT, Hosted, refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def file(database):
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection:
        yield connection


def test_the_migrations_make_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    engine.dispose()


@pytest.mark.parametrize("revision", [f"{number + 1:04}" for number in range(int(REVISION))])
def test_a_database_of_every_version_opens_and_plays_on(start, file, revision):
    file.executescript((FIXTURES / f"database-{revision}.sql").read_text(encoding="utf-8"))
    game = Hosted(start(), {"id": "a" * 24, "tokens": ["the token of the first seat", None]})
    table = game.my_turn()
    assert table["seats"] == [{"name": "袋鼠猎人", "bot": None}, BOT]
    assert (table["mine"], table["assisted"], table["outdated"]) == ([0], True, False)
    assert table["steps"] > 50
    assert game.play(table["legal_moves"][0]).table()["version"] > table["version"]


def test_a_locked_database_refuses_moves_until_it_is_free(start, file, monkeypatch):
    monkeypatch.setattr(databases, "LOCK_WAIT_SECONDS", 0.05)
    game = Hosted.new(start(), ADA)
    before = game.table()
    file.execute("BEGIN IMMEDIATE")
    assert refusal(game.move([0], 0, before["legal_moves"][0])) == (503, "storage_failed")
    assert game.table() == before
    file.rollback()
    assert game.place_port().table()["version"] == 1


def test_a_game_whose_moves_no_longer_replay_goes_on_from_its_position(start, file):
    game = Hosted.new(start(cached_games=0), seed=7).place_port().play("trade", "import coal")
    before = game.table()
    with file:
        file.execute("UPDATE changes SET moves = 'barter' WHERE moves = 'trade'")
        file.execute(f"UPDATE origins SET record = replace(record, 'rules: {VERSION}', 'rules: 0')")
    table = game.table()
    assert (table["view"], table["outdated"]) == (before["view"], True)
    assert table["version"] > before["version"]
    after = game.play("import iron").table()
    assert after["view"]["players"][0]["iron"] == before["view"]["players"][0]["iron"] + 1
    assert after["outdated"]
    assert "barter" in game.post("save").json()["record"]
