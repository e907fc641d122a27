import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from auztralia.cli import play
from auztralia.server import listening
from server.hosted import eventually
from support.serving import Server


@pytest.fixture
def opened(env, tmp_path):
    """Stands in for the browser, and gives the address that it was asked to open."""
    note, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{note}"\n')
    browser.chmod(0o700)
    env["BROWSER"] = str(browser)
    return lambda: eventually(lambda: note.exists() and note.read_text())


def test_version(run):
    assert re.fullmatch(r"auztralia \d\S+ \((pure|compiled) engine\)\n", run("--version").stdout)


def test_it_serves_opens_the_browser_and_stops_quietly(env, opened, tmp_path):
    command = [sys.executable, "-m", "auztralia", "--port", "0"]
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            address = opened()
            assert address.startswith("http://127.0.0.1:")
            assert httpx.get(f"{address}api/health", trust_env=False, timeout=60).is_success
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert address in out
    assert (process.returncode, err) == (0, "")
    assert list(tmp_path.rglob("auztralia/games.db"))


def test_it_opens_a_server_that_is_already_running(run, opened, tmp_path):
    with Server(tmp_path) as server:
        assert run("--port", server.port).returncode == 0
        assert opened() == f"{server.url}/"


def test_it_moves_on_from_a_port_that_another_program_has(monkeypatch, capsys):
    served = []
    monkeypatch.setattr(listening, "serve", lambda on, *_: served.append(on.getsockname()[1]))
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        play._serve_or_join([taken, 0], None)
    assert len(served) == 1
    assert served != [taken]
    assert f"Port {taken} is in use" in capsys.readouterr().out


def test_an_option_before_the_command_is_not_ignored(refused):
    assert "after the command" in refused("--port", 0, "serve")
