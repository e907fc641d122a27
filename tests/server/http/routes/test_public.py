"""The routes that outside programs rely on."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from auztralia import Game, IllegalMove
from server.hosted import ADA, BEN, BOT, Hosted, easy_moves, eventually, ok, refusal


@pytest.mark.server_only
def test_health(client):
    assert ok(client.get("/api/health")) == {"name": "auztralia"}


def test_people_get_tokens_and_bots_do_not(client):
    game = Hosted.new(client, ADA, BOT, BEN)
    assert [token is not None for token in game.tokens] == [True, False, True]
    assert game.tokens[0] != game.tokens[2]


@pytest.mark.parametrize("seed", [7, "7 roos", 2**130])
def test_the_options_and_seed_give_the_engines_game(client, seed):
    options = {"board": "western", "variants": ["hard"], "seed": seed}
    game, twin = Hosted.new(client, ADA, BEN, **options), Game(players=2, **options)
    assert game.state(1) == {
        "version": 0,
        "to_move": 1,
        "over": False,
        "legal_moves": list(twin.legal_moves()),
        "view": twin.view(1),
        "seed_chosen": True,
    }
    assert game.state(0)["legal_moves"] == game.state()["legal_moves"] == []


def test_without_a_seed_each_deal_is_new(client):
    first, second = (Hosted.new(client).state() for _ in range(2))
    assert not first["seed_chosen"]
    assert first["view"] != second["view"]


def test_a_whole_game_and_then_its_record(client):
    game, twin = Hosted.new(client, ADA, BEN, seed=3), Game(players=2, seed=3)
    record = f"/api/games/{game.id}/record"
    assert refusal(client.get(record, headers=game.headers([0]))) == (403, "game_unfinished")
    for version, move in enumerate(easy_moves(twin)):
        seat = twin.to_move
        state = ok(game.move([seat], version, f"  {move.upper()} "))
    assert state == game.state(seat)
    assert (state["over"], state["to_move"], state["view"]) == (True, None, twin.view(seat))
    assert refusal(game.move([0], state["version"], "retrieve")) == (403, "game_finished")
    response = client.get(record)
    assert response.headers["content-type"] == "text/plain; charset=utf-8"
    assert Game.from_record(response.text).position() == twin.position()


def test_refusals_come_in_order_and_change_nothing(client):
    game = Hosted.new(client, ADA, BEN)
    stranger = Hosted(client, {"id": game.id, "tokens": Hosted.new(client).tokens})
    before = game.state(1)
    assert refusal(game.move([], 5, "dance")) == (409, "stale_version")
    assert refusal(stranger.move([0], 5, "dance")) == (409, "stale_version")
    assert refusal(game.move([], 0, "dance")) == (401, "no_token")
    assert refusal(stranger.move([0], 0, "dance")) == (401, "bad_token")
    assert refusal(game.move([0], 0, "dance")) == (403, "not_your_decision")
    assert refusal(game.move([1], 0, "dance"))[0] == 422
    assert game.state(1) == before


def test_an_illegal_move_is_refused_in_the_engines_words(client):
    with pytest.raises(IllegalMove) as raised:
        Game(players=1, seed=7).play("port Z99")
    error = raised.value
    problem = ok(Hosted.new(client, seed=7).move([0], 0, "port Z99"), 422)
    assert problem == {"code": error.code, "params": error.params, "message": str(error)}


def test_of_many_moves_at_one_version_one_is_played(start):
    servers = [start(), start()]
    game = Hosted.new(servers[0])
    ports = game.state(0)["legal_moves"][:8]

    def place(index):
        there = Hosted(servers[index % 2], {"id": game.id, "tokens": game.tokens})
        return there.move([0], 0, ports[index]).status_code

    with ThreadPoolExecutor(len(ports)) as pool:
        statuses = list(pool.map(place, range(len(ports))))
    assert sorted(statuses) == [200] + [409] * (len(ports) - 1)
    state = game.state()
    assert state["version"] == 1
    assert f"port {state['view']['players'][0]['port']}" == ports[statuses.index(200)]


def test_a_game_of_bots_plays_itself(client):
    game = Hosted.new(client, BOT, {"name": "Dice", "bot": "random"})
    eventually(lambda: game.state()["over"])
    assert Game.from_record(client.get(f"/api/games/{game.id}/record").text).over


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "players"),
        ({"players": []}, "players"),
        ({"players": [ADA] * 5}, "players"),
        ({"players": [{}]}, "players.0.name"),
        ({"players": [{"name": " "}]}, "name"),
        ({"players": [{"name": "x" * 41}]}, "40"),
        ({"players": [{"name": "a\x1b[2J"}]}, "name"),
        ({"players": [{"name": "a", "bot": "deep blue"}]}, "deep blue"),
        ({"players": [ADA], "board": "atlantis"}, "atlantis"),
        ({"players": [ADA], "variants": ["gentle"]}, "gentle"),
        ({"players": [ADA], "objective": "fame"}, "fame"),
        ({"players": [ADA], "seed": 1.5}, "seed"),
        ({"players": [ADA], "seed": True}, "seed"),
        ({"players": [ADA], "seed": "x" * 201}, "seed: it may have at most 200 characters"),
        ({"players": [ADA], "seed": 10**201}, "seed: it may have at most 200 characters"),
        ({"players": [ADA], "edition": "x" * 201}, "edition: it may have at most 200 characters"),
        ({"players": [ADA], "bord": "western"}, "bord"),
    ],
)
def test_a_bad_new_game_names_the_cause(client, body, cause):
    response = client.post("/api/games", json=body)
    assert refusal(response)[0] == 422
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe\xfd",
        b"[" * 50_000,
        b'{"players": [{"name": "\\ud800"}]}',
        b'{"players": [{"name": "a"}], "board": "\\ud800"}',
        b'{"players": [{"name": "a"}], "seed": ' + b"9" * 5000 + b"}",
        b'{"players": [{"name": "a"}], "seed": NaN}',
    ],
    ids=lambda body: repr(body[-20:]),
)
def test_a_broken_body_is_refused(client, body):
    response = client.post("/api/games", content=body, headers={"Content-Type": "application/json"})
    assert refusal(response)[0] == 422


@pytest.mark.parametrize("seed", ["", " padded ", "two\nlines", "007", "# no", "袋鼠", "a\0b", -1])
def test_any_seed_is_refused_or_survives_a_reload(start, seed):
    client = start(cached_games=0)
    response = client.post("/api/games", json={"players": [ADA], "seed": seed})
    if response.status_code == 201:
        assert Hosted(client, response.json()).state(0)["view"] == Game(1, seed=seed).view(0)
    else:
        assert refusal(response)[0] == 422


@pytest.mark.server_only
def test_unknown_addresses_and_methods_have_the_error_shape(client):
    assert refusal(client.get("/api/games/" + "0" * 24)) == (404, "no_such_game")
    assert refusal(client.get("/api/games/%00'")) == (404, "no_such_game")
    assert refusal(client.post("/api/nothing")) == (404, "not_found")
    assert refusal(client.get("/api/games")) == (405, "wrong_method")


@pytest.mark.server_only
def test_the_schema_describes_every_error_alike(client):
    paths = ok(client.get("/openapi.json"))["paths"]
    assert {path for path in paths if not path.startswith("/api/ui/")} == {
        "/api/health",
        "/api/games",
        "/api/games/{id}",
        "/api/games/{id}/moves",
        "/api/games/{id}/record",
    }
    errors = {
        response["content"]["application/json"]["schema"]["$ref"]
        for path in paths.values()
        for operation in path.values()
        for status, response in operation["responses"].items()
        if not status.startswith("2")
    }
    assert errors == {"#/components/schemas/Problem"}


def test_a_bots_name_is_read_as_make_bot_reads_it(client):
    game = Hosted.new(client, ADA, {"name": "Bot", "bot": " Easy"})
    assert game.table()["seats"][1]["bot"] == "easy"
