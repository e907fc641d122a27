import pytest
from starlette.websockets import WebSocketDisconnect

from auztralia import Game
from auztralia.server.http.routes import live
from server.hosted import ADA, BEN, BOT, Hosted, easy_moves, ok, watching

pytestmark = pytest.mark.server_only  # the site has no socket


def next_table(socket):
    for _ in range(500):
        message = socket.receive_json()
        if message["type"] != "beat":
            return message["table"]
    raise AssertionError("No table came.")


def test_each_socket_gets_its_own_table_after_a_move(client):
    game = Hosted.new(client, ADA, BEN)
    with watching(game, [0]) as ada, watching(game, []) as spectator:
        assert next_table(ada) == game.table([0])
        assert next_table(spectator) == game.table([])
        game.place_port()
        assert ada.receive_json()["table"] == game.table([0], since=0)
        assert spectator.receive_json()["table"] == game.table([], since=0)


def test_the_changes_add_up_to_the_true_view_all_through_a_game_and_back(client):
    true, game = Game(players=1, seed=7), Hosted.new(client, seed=7)
    with watching(game) as socket:
        for version, move in enumerate(easy_moves(true)):
            assert next_table(socket)["view"] == true.view(0)
            ok(game.post("moves", version=version, moves=[move]))
        assert next_table(socket)["view"] == true.view(0)
        rewound = ok(game.act("rewind"))
        assert next_table(socket) == rewound
        assert not all(tile["kind"] for tile in rewound["view"]["old_ones"])


def test_what_a_move_left_as_it_was_is_not_sent_again(client):
    game = Hosted.new(client, ADA, BEN, seed=7).place_port().place_port()
    with watching(game, []) as socket:
        mover = next_table(socket)["to_move"]
        game.play("trade")
        view = socket.raw.receive_json()["table"]["view"]
    assert view.keys() == {"prompt", "time", "players"}
    assert [seat for seat, player in enumerate(view["players"]) if player] == [mover]


def test_a_bots_move_is_pushed(client):
    game = Hosted.new(client, ADA, BOT)
    with watching(game) as socket:
        table = next_table(socket)
        if table["version"] == 0:
            table = socket.receive_json()["table"]
        assert table["view"]["players"][1]["port"] is not None


def test_a_socket_that_returns_gets_what_it_missed(solo):
    solo.play("trade")
    with watching(solo, since=1) as socket:
        assert {entry["step"] for entry in next_table(socket)["log"]["entries"]} == {2}


def test_an_idle_socket_beats_and_learns_of_another_servers_move(start):
    game = Hosted.new(start(heartbeat_seconds=0.05, sweep_seconds=0.1))
    with watching(game) as socket:
        next_table(socket)
        assert [socket.receive_json() for _ in range(2)] == [{"type": "beat"}] * 2
        Hosted(start(), {"id": game.id, "tokens": game.tokens}).place_port()
        assert next_table(socket)["version"] == 1


def test_an_unknown_game_is_an_error(client):
    with watching(Hosted(client, {"id": "nothing", "tokens": []})) as socket:
        assert socket.receive_json()["error"]["code"] == "no_such_game"


@pytest.mark.parametrize(
    ("hello", "cause"),
    [
        ({"text": "hi"}, "it is not JSON"),
        ({"text": '{"tokens": 3}'}, "it should be a list, not 3"),
        ({"bytes": b"\xff"}, "it is not JSON"),
    ],
)
def test_a_bad_first_message_is_an_error(solo, hello, cause):
    with solo.client.websocket_connect(f"/api/ui/games/{solo.id}/live") as socket:
        socket.send({"type": "websocket.receive", **hello})
        error = socket.receive_json()["error"]
        assert (error["code"], error["params"]["cause"]) == ("bad_request", cause)


def test_a_silent_socket_is_dropped(solo, monkeypatch):
    monkeypatch.setattr(live, "PATIENCE_SECONDS", 0.05)
    with (
        solo.client.websocket_connect(f"/api/ui/games/{solo.id}/live") as socket,
        pytest.raises(WebSocketDisconnect),
    ):
        socket.receive_json()
