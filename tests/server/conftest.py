from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from auztralia.server.app import create_app
from auztralia.server.settings import Settings
from server.hosted import Hosted


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
def start(database):
    """Starts a server in this process and gives its client. All share the test's database."""
    with ExitStack() as running:

        def start(**settings):
            app = create_app(Settings(database, **{"hosts": ("testserver",), **settings}))
            return running.enter_context(TestClient(app))

        yield start


@pytest.fixture
def client(start):
    return start()


@pytest.fixture
def solo(client):
    """A solo game at its first turn."""
    return Hosted.new(client, seed=7).place_port()
