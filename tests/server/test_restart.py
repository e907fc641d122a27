"""The real server, killed without warning."""

import json
import os

import pytest
from websockets.frames import Opcode
from websockets.sync.client import connect

from auztralia import Game
from auztralia.engine.record import read_record
from server.hosted import BEN, Hosted, easy_moves, finished_game, ok
from support.serving import Server


@pytest.mark.slow
def test_a_killed_server_comes_back_at_every_kind_of_prompt(tmp_path):
    twin = Game(players=2, seed=3)
    env = os.environ | {"LANG": "C", "LC_ALL": "C"}
    with Server(tmp_path, env=env) as server, server.client() as client:
        game = Hosted.new(client, {"name": "袋鼠猎人"}, BEN, seed=3)
        killed_at = set()

        def survive():
            before = game.table()
            server.restart()
            assert game.table() == before
            assert before["view"] == twin.view(before["seat"])

        for move in easy_moves(twin):
            step = twin.view(None)["prompt"]["step"]
            if step not in killed_at:
                killed_at.add(step)
                survive()
            game.play(move)
        survive()
        assert killed_at >= {"port", "turn", "track", "muster", "fight"}
        record = client.get(f"/api/games/{game.id}/record").content
        assert read_record(record).names[0] == "袋鼠猎人"
        assert Game.from_record(record.decode()).position() == twin.position()
        assert server.log().count("Traceback") == 0


@pytest.mark.parametrize("end", [Server.kill, Server.stop])
def test_a_socket_picks_up_where_it_was_after_a_restart(tmp_path, end):
    with Server(tmp_path) as server, server.client() as client:
        game = Hosted.new(client)
        url = f"ws://127.0.0.1:{server.port}/api/ui/games/{game.id}/live"
        with connect(url, proxy=None) as socket:
            socket.send(json.dumps({"tokens": game.held()}))
            assert json.loads(socket.recv(60))["table"]["version"] == 0
            game.place_port()
            end(server)
        server.start()
        with connect(url, proxy=None) as socket:
            socket.send(json.dumps({"tokens": game.held(), "since": 0}))
            assert json.loads(socket.recv(60))["table"] == ok(game.get("table", since=0))
        assert "Traceback" not in server.log()


def test_a_real_socket_mixes_long_compressed_messages_with_short_plain_ones(tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        game = Hosted.opened(client, finished_game(2)[0].record(), moves=150)
        url = f"ws://127.0.0.1:{server.port}/api/ui/games/{game.id}/live"
        with connect(url, proxy=None) as socket:
            (deflate,) = socket.protocol.extensions
            decode, sizes = deflate.decode, []

            def measured(frame, **limit):
                if frame.opcode is Opcode.TEXT:
                    sizes.append(len(frame.data))
                return decode(frame, **limit)

            deflate.decode = measured
            socket.send(json.dumps({"tokens": []}))
            whole = socket.recv(60, decode=False)
            game.play(game.table()["legal_moves"][0])
            changes = socket.recv(60, decode=False)
        assert json.loads(whole)["table"]["steps"] == 150
        assert json.loads(changes)["table"]["steps"] == 151
        assert sizes[0] < len(whole) / 3
        assert sizes[1] == len(changes)
