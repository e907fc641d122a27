"""Addresses here are only labels on requests: each goes to the test's own server."""

import asyncio
import json
import socket
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Thread

import pytest
import uvicorn
from fastapi.testclient import TestClient

from auztralia.server.app import create_app
from auztralia.server.http.routes import live
from auztralia.server.runtime import connections, limits
from auztralia.server.runtime.settings import Limits, Rate, Settings
from server.hosted import ADA, Hosted, Party, eventually, hear, ok, refusal, watching

TWO = Rate(2, 0.001)
pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def from_address(client, address):
    return TestClient(client.app, client=(address, 1))


def create(client, *players):
    return client.post("/api/games", json={"players": list(players or [ADA])})


def test_an_allowance_comes_back_with_time(database, monkeypatch):
    allowance, now = limits.Allowance(Rate(2, 0.5)), 100.0
    monkeypatch.setattr(limits.time, "monotonic", lambda: now)
    allowance.spend("a", 2)
    with pytest.raises(limits.ServerRefusal, match="2 seconds"):
        allowance.spend("a")
    now += 2
    allowance.spend("a")


def test_new_games_are_limited_by_address_but_not_for_this_machine(start):
    client = start(limits=Limits(new_games=TWO))
    household = [from_address(client, f"2001:db8::{number}") for number in range(3)]
    responses = [create(each) for each in household]
    assert [response.status_code for response in responses] == [201, 201, 429]
    assert refusal(responses[-1]) == (429, "too_fast")
    assert int(responses[-1].headers["Retry-After"]) > 0
    ok(create(from_address(client, "192.0.2.1")), 201)
    for address in ["127.0.0.1", "::1", "::ffff:127.0.0.1"] * 2:
        ok(create(from_address(client, address)), 201)


def test_a_game_of_bots_alone_counts_for_more(start):
    bot = {"name": "Bot", "bot": "random"}
    assert refusal(create(start(limits=Limits(new_games=TWO)), bot)) == (429, "too_fast")


@pytest.mark.parametrize("route", ["odds", "hint", "review", "undo", "save"])
def test_costly_requests_are_limited_and_moves_are_not(start, route):
    game = Hosted.new(start(limits=Limits(costly=TWO)))
    ok(game.get("history")), ok(game.get("steps/0"))
    assert refusal(game.act(route)) == (429, "too_fast")
    game.place_port()


def test_all_requests_are_limited(start):
    client = start(limits=Limits(requests=TWO))
    assert [client.get("/api/health").status_code for _ in range(3)] == [200, 200, 429]


def test_advice_is_refused_at_once_when_too_much_is_waiting(start):
    game = Hosted.new(start(limits=Limits(advice_waiting=0)))
    assert refusal(game.act("hint")) == (429, "server_busy")
    assert not game.table()["assisted"]


def test_chat_is_limited_by_seat(start):
    party = Party.seated(start(limits=Limits(chat_a_seat=TWO)))
    statuses = [party.post("chat", seat=seat, text="Hi").status_code for seat in (0, 0, 0, 1)]
    assert statuses == [201, 201, 429, 201]


@pytest.mark.parametrize("limit", ["sockets", "sockets_an_address"])
def test_sockets_are_limited(start, limit):
    game = Hosted.new(start(limits=Limits(**{limit: 1})))
    with watching(game) as first:
        hear(first, "table")
        with watching(game) as second:
            assert second.receive_json()["error"]["code"] == "too_many_connections"
    with watching(game) as third:
        hear(third, "table")


def test_a_socket_that_chatters_is_dropped(solo, monkeypatch):
    monkeypatch.setattr(live, "MESSAGES", TWO)
    with watching(solo) as chatterer:
        for _ in range(3):
            chatterer.send_json({"looking": True})
        assert hear(chatterer, "error")["error"]["code"] == "too_fast"


def test_a_socket_that_takes_nothing_is_dropped_and_holds_no_one_up(solo, monkeypatch):
    monkeypatch.setattr(live, "PATIENCE_SECONDS", 0.5)
    path = f"/api/ui/games/{solo.id}/live"
    scope = {"type": "websocket", "path": path, "headers": [(b"host", b"localhost")]}
    inbox = [{"type": "websocket.receive", "text": '{"tokens": []}'}, {"type": "websocket.connect"}]

    async def receive():
        return inbox.pop() if inbox else await asyncio.Future()

    async def send(message):
        if message["type"] == "websocket.send":
            await asyncio.Future()

    scope |= {"query_string": b""}
    stalled = solo.client.portal.start_task_soon(solo.client.app, scope, receive, send)
    with watching(solo, since=1) as other:
        solo.play("trade")
        hear(other, "table", lambda said: said["table"]["version"] == 2)
    assert stalled.result(30) is None


def test_a_request_that_is_cut_off_is_no_fault(client):
    headers = [(b"host", b"localhost"), (b"content-type", b"application/json")]
    scope = {"type": "http", "method": "POST", "path": "/api/games", "headers": headers}
    inbox = [{"type": "http.disconnect"}, {"type": "http.request", "body": b"{", "more_body": True}]
    sent = []

    async def receive():
        return inbox.pop()

    async def send(message):
        sent.append(message)

    client.portal.call(client.app, scope | {"query_string": b""}, receive, send)
    assert (inbox, sent) == ([], [])


@contextmanager
def listening(database, **changes):
    """A server on a real port, and a function that connects to it."""
    chosen = Limits(**changes)
    http = partial(connections.Connection, limits=chosen)
    app = create_app(Settings(database, push_services=(), limits=chosen))
    server = uvicorn.Server(uvicorn.Config(app, http=http, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as opened:
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            eventually(lambda: server.started)
            yield lambda: opened.enter_context(socket.create_connection(listener.getsockname(), 30))
        finally:
            opened.close()
            server.should_exit = True
            thread.join()


def last_words(connection):
    said = b""
    while not said.endswith(b"}"):
        said += connection.recv(4096) or pytest.fail(f"It ended with {said}")
    return int(said.split()[1]), json.loads(said.partition(b"\r\n\r\n")[2]).get("code")


def test_slow_headers_and_bodies_are_dropped(database):
    with listening(database, headers_seconds=0.5, body_seconds=0.2) as connect:
        body = connect()
        body.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert last_words(body) == (408, "too_slow")
        silent, headers = connect(), connect()
        headers.sendall(b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert last_words(headers) == (200, None)
        headers.sendall(b"GET /api/health HTTP/1.1\r\nHo")
        assert (silent.recv(1), headers.recv(1)) == (b"", b"")


def test_endless_headers_are_refused(database):
    with listening(database) as connect:
        connection = connect()
        connection.sendall(
            b"GET / HTTP/1.1\r\nPadding: ".ljust(connections.MAX_HEADER_BYTES + 1, b"a")
        )
        assert last_words(connection) == (413, "too_large")


def test_connections_are_limited_by_address(database, monkeypatch):
    monkeypatch.setattr(connections, "asker_at", str)
    with listening(database, connections_an_address=2) as connect:
        first, _ = connect(), connect()
        assert last_words(connect()) == (429, "too_many_connections")
        first.close()
        time.sleep(0.5)
        again = connect()
        again.sendall(b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert last_words(again) == (200, None)
