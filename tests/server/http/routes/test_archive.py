"""Games leave for a player's archive, and arrive from one."""

import pytest

from auztralia import Game
from auztralia.routes.archive import MAX_RELATIVES
from server.hosted import ADA, BEN, BOT, Hosted, Party, finished_game, ok, refusal
from support.feats import game_with


@pytest.fixture(scope="module")
def finished():
    return finished_game(players=2)[0]


def as_play(game, **changes):
    play = {"source": "new", "seed_chosen": False, "assisted": False, "mine": [0]}
    return {"record": game.record(), **play, **changes}


def exported(game, seats=None):
    return ok(game.post("archive", seats))["play"]


def imported(client, play, *relatives):
    """The new game, or None."""
    known = [{"id": game.id, "tokens": game.held()} for game in relatives]
    reply = client.post("/api/ui/archive/games", json={"play": play, "relatives": known})
    created = ok(reply)["created"]
    return created and Hosted(client, created)


def test_a_finished_game_keeps_its_result_its_seats_and_how_it_counts(client, finished):
    game = imported(client, as_play(finished, mine=[1]))
    table = game.table()
    assert table["view"]["result"] == finished.view(None)["result"]
    assert (table["mine"], table["source"], table["assisted"]) == ([1], "new", False)
    assert exported(game) | {"record": ""} == as_play(finished, mine=[1], record="")


def test_a_game_is_listed_with_its_feats_once_it_is_over(client):
    games = [imported(client, as_play(game)) for game in (Game(1, 7), game_with("cthulhu"))]
    shelf = {"games": [{"id": game.id, "tokens": game.held()} for game in games]}
    running, over = ok(client.post("/api/ui/summaries", json=shelf))
    assert running["feats"] == []
    assert over["feats"] == [["temples", "cthulhu", "short_line"]]


def test_a_running_game_and_its_copy_are_both_assisted(client):
    game = Hosted.new(client, ADA, BEN)
    copy = imported(client, exported(game) | {"assisted": False})
    assert game.table()["assisted"]
    assert copy.table()["assisted"]
    assert copy.table()["view"] == game.table()["view"]


def test_nothing_hidden_leaves_without_every_seat(client):
    game = Hosted.new(client, ADA, BEN, BOT)
    assert exported(game, [0]) is None
    assert exported(game, []) is None
    assert not game.table()["assisted"]


@pytest.mark.server_only
def test_a_running_online_game_never_leaves_even_for_one_who_holds_every_seat(client):
    game = Party.seated(client)
    assert game.table()["mine"] == [0, 1]
    assert exported(game) is None
    assert not game.table()["assisted"]


def test_the_same_game_is_not_added_twice_and_one_that_differs_is(client):
    game = Hosted.new(client)
    play = exported(game)
    gone = Hosted(client, {"id": "f" * 24, "tokens": []})
    assert imported(client, play, gone, game) is None
    assert imported(client, play, Hosted(client, {"id": game.id, "tokens": []})) is not None
    game.place_port()
    assert imported(client, play, game).table()["steps"] == 0
    assert game.table()["steps"] == 1


def test_any_number_of_relatives_may_be_named_and_the_first_are_compared(client):
    game = Hosted.new(client)
    play = exported(game)
    gone = [Hosted(client, {"id": "f" * 24, "tokens": []})] * MAX_RELATIVES
    assert imported(client, play, game, *gone) is None
    assert imported(client, play, *gone, game) is not None


def test_the_reply_says_whether_the_game_is_over(client, finished):
    for game, over in ((finished, True), (Game(1, 7), False)):
        body = {"play": as_play(game), "relatives": []}
        assert ok(client.post("/api/ui/archive/games", json=body))["over"] is over


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"record": "A shopping list"}, "bad_record"),
        ({"record": Game(1, 7).record() + "mine A1 gold\n"}, "record_move"),
        ({"mine": [3]}, "no_such_seat"),
        ({"source": "elsewhere"}, "bad_request"),
        ({"assisted": "no"}, "bad_request"),
    ],
)
def test_what_could_not_be_imported_is_refused_by_the_check(client, changes, code):
    play = as_play(Game(1, 7), **changes)
    assert refusal(client.post("/api/ui/archive/check", json={"play": play}))[1] == code
