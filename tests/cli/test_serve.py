import socket
import sqlite3
from contextlib import closing

import pytest

from auztralia.server.store.database import open_database


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def refusal(refused, file):
    return lambda *more: refused("serve", "--port", 0, "--database", f"sqlite:///{file}", *more)


def test_a_port_in_use(refused):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refused("serve", "--port", port)


def test_a_port_that_cannot_be(refused):
    assert "65535" in refused("serve", "--port", 70000)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "can't be read"),
        ("mysql:///games", "mysql"),
        ("sqlite://", "names no file"),
        ("sqlite:///no/such/folder/games.db", "no folder"),
    ],
)
def test_a_bad_database_url(refused, url, cause):
    assert cause in refused("serve", "--port", 0, "--database", url)


def test_a_file_that_is_no_database_is_left_alone(refusal, file):
    file.write_text("My shopping list. " * 100)
    assert "not a database" in refusal()
    assert file.read_text() == "My shopping list. " * 100


def test_another_programs_database_is_left_alone(refusal, file):
    with closing(sqlite3.connect(file)) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = file.read_bytes()
    assert "another program" in refusal()
    assert file.read_bytes() == before


def test_a_newer_database(refusal, file):
    open_database(f"sqlite:///{file}").dispose()
    with closing(sqlite3.connect(file)) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in refusal()


def test_a_database_that_is_cut_short(refusal, file):
    open_database(f"sqlite:///{file}").dispose()
    file.write_bytes(file.read_bytes()[:10_000])
    assert "malformed" in refusal()


def test_a_locked_database(refusal, file):
    open_database(f"sqlite:///{file}").dispose()
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in refusal()


def test_several_workers_need_postgresql(refusal):
    assert "postgresql://" in refusal("--workers", 2)
