import pytest

from auztralia.guide.review.reviewer import Reviewer
from auztralia.server.http.backend import ServerBackend
from auztralia.server.store.schema import changes
from server.hosted import (
    ADA,
    BEN,
    BOT,
    GUEST,
    Hosted,
    Party,
    eventually,
    hear,
    is_defence,
    ok,
    refusal,
    watching,
)


@pytest.fixture
def lobby(client):
    return Party.new(client, ADA, GUEST, GUEST, BOT)


def seats(party, field):
    return [seat[field] for seat in party.table([])["online"]["seats"]]


def test_a_guests_token_goes_only_to_the_guest(lobby):
    assert [token is None for token in lobby.tokens] == [False, True, True, True]
    assert refusal(lobby.post("save")) == (403, "needs_every_seat")
    lobby.join(2, name=" 袋鼠  猎人 ")
    table = lobby.table([2])
    assert (table["mine"], table["seats"][2]["name"]) == ([2], "袋鼠 猎人")
    assert seats(lobby, "open") == [False, True, False, False]


def test_a_game_without_guests_has_nothing_of_online_play(client):
    created = ok(client.post("/api/games", json={"players": [ADA, BEN]}), 201)
    game = Hosted(client, created)
    assert created.keys() == {"id", "tokens"}
    assert "online" not in game.table()
    assert refusal(game.post("chat", seat=0, text="Hello")) == (409, "not_online")


def test_a_seat_is_not_both_a_guests_and_a_bots(client):
    response = client.post("/api/games", json={"players": [ADA, BOT | GUEST]})
    assert refusal(response) == (422, "bad_request")


@pytest.mark.parametrize(
    ("seat", "body", "expected"),
    [
        (1, {"invitation": "a guess"}, (403, "bad_invitation")),
        (0, {}, (409, "seat_taken")),
        (3, {}, (409, "seat_taken")),
        (1, {"colour": 0}, (409, "colour_taken")),
        (1, {"name": "\x1b[2J"}, (422, "bad_name")),
    ],
)
def test_a_bad_claim_changes_nothing(lobby, seat, body, expected):
    assert refusal(lobby.claim(seat, **body)) == expected
    assert (seats(lobby, "open"), seats(lobby, "colour")) == (
        [False, True, True, False],
        [0, 1, 2, 3],
    )


def test_a_colour_is_swapped_with_a_bots(lobby):
    lobby.join(1, colour=3)
    ok(lobby.post("seats/0/style", name="Ada L", colour=2))
    assert seats(lobby, "colour") == [2, 3, 0, 1]
    assert refusal(lobby.post("seats/1/style", [0], name="Mine", colour=0)) == (
        403,
        "not_your_seat",
    )


def test_a_new_invitation_ends_the_old_one(lobby):
    assert refusal(lobby.post("invitation", [])) == (401, "no_token")
    renewed = ok(lobby.post("invitation"))["secret"]
    assert refusal(lobby.claim(1)) == (403, "bad_invitation")
    valid = [
        ok(lobby.post("invitation/check", [], invitation=it)) for it in (lobby.invitation, renewed)
    ]
    assert valid == [{"valid": False}, {"valid": True}]
    lobby.join(1, invitation=renewed)


def test_a_seat_that_no_one_came_for_goes_to_a_bot(client):
    party = Party.new(client, ADA, GUEST)
    assert refusal(party.post("seats/1/fill", bot="clever", name="X")) == (422, "no_such_bot")
    assert refusal(party.post("seats/3/fill", bot="easy", name="X")) == (404, "no_such_seat")
    ok(party.post("seats/1/fill", bot="easy", name="Bot"))
    assert party.my_turn()["view"]["players"][1]["port"] is not None
    assert party.summary([0])["waits_for_you"]


def test_a_guest_who_leaves_the_lobby_frees_the_seat(lobby):
    lobby.join(1)
    ok(lobby.post("seats/1/leave"))
    assert (lobby.table([1])["mine"], seats(lobby, "open")[1]) == ([], True)


def test_a_new_token_shuts_out_the_other_devices(client):
    party = Party.seated(client)
    with watching(party, [1]) as old:
        assert hear(old, "table")["table"]["mine"] == [1]
        renewed = ok(party.post("seats/1/token"))["secret"]
        assert hear(old, "table")["table"]["mine"] == []
    move = party.table([])["version"], "port E8"
    assert refusal(party.move([1], *move)) == (401, "bad_token")
    party.tokens[1] = renewed
    assert party.state(1)["legal_moves"]


@pytest.mark.slow
def test_a_player_leaves_in_a_defence_and_takes_the_seat_back(client):
    party, last, seat = Party.under_attack(client)
    steps = party.play(last).table()["steps"]
    assert is_defence(party.table()["view"])
    ok(party.post(f"seats/{seat}/leave"))
    eventually(lambda: party.table()["steps"] > steps)
    assert seats(party, "resigned")[seat]
    ok(party.post(f"seats/{seat}/resume"))
    assert party.table()["seats"][seat]["bot"] is None


def test_an_absent_players_seat_is_lent_and_taken_back(start):
    party = Party.seated(start(absent_seconds=0))
    with watching(party, [1]) as socket:
        hear(socket, "presence", lambda presence: presence["seats"] == [1])
        assert refusal(party.post("seats/1/lend", [0])) == (409, "player_not_absent")
    assert refusal(party.post("seats/1/lend", [])) == (401, "no_token")
    assert refusal(party.post("seats/0/lend", [1])) == (409, "not_waiting_for_seat")
    eventually(lambda: party.post("seats/1/lend", [0]).status_code == 200)
    eventually(lambda: party.state()["to_move"] == 0)
    assert seats(party, "lent") == [False, True]
    # Its secrets and its say are still its player's.
    assert refusal(party.post("save", [0])) == (403, "needs_every_seat")
    assert refusal(party.post("seats/1/resume", [0])) == (403, "not_your_seat")
    ok(party.post("seats/1/resume", [1]))
    party.place_port().play("retrieve")
    assert party.state(1)["legal_moves"]


def test_a_seat_is_not_lent_for_a_moments_absence(client):
    response = Party.seated(client).post("seats/1/lend", [0])
    assert refusal(response) == (409, "player_not_absent")
    assert 0 < response.json()["params"]["seconds"] <= 30


def test_an_idle_players_seat_can_be_lent(start):
    party = Party.seated(start(idle_seconds=0))
    with watching(party, [1]) as socket:
        hear(socket, "presence", lambda presence: presence["seats"] == [1])
        ok(party.post("seats/1/lend", [0]))


def backdate(party, minutes):
    """As if all that is stored of the game had happened that much earlier."""
    with party.client.app.state.services.repository.store.access.writing() as db:
        db.execute(changes.update().values(made=changes.c.made - minutes * 60_000))


def test_the_wait_for_a_player_counts_from_their_turn_however_long_the_server_has_run(client):
    client.app.state.services.hub.presence._started -= 3600
    party = Party.seated(client)
    backdate(party, 60)
    assert ok(party.get("seats/1/wait"))["seconds"] == 0
    party.place_port()
    assert ok(party.get("seats/0/wait"))["seconds"] > 0
    assert refusal(party.post("seats/0/lend", [1])) == (409, "player_not_absent")


def test_only_the_idle_player_can_restart_their_ten_minutes(client):
    party = Party.seated(client)
    with watching(party, [1]) as socket:
        hear(socket, "presence", lambda present: present["seats"] == [1])
        backdate(party, 11)
        ok(party.post("seats/0/order", [0], defends=True))
        ok(party.post("invitation", [0]))
        assert ok(party.get("seats/1/wait"))["seconds"] == 0
        ok(party.post("seats/1/order", [1], defends=True))
        assert ok(party.get("seats/1/wait"))["seconds"] > 0


def test_leaving_does_not_let_others_undo_your_moves(client):
    party = Party.seated(client, seed=7).place_port().place_port().play("retrieve", "trade")
    ok(party.post("seats/1/leave"))
    assert party.table([0])["undo"]["refusal"] == "other_player_moved"


@pytest.mark.slow
def test_a_standing_order_waits_until_its_player_is_away(start):
    party, last, seat = Party.under_attack(start(away_seconds=0, sweep_seconds=0.05))
    ok(party.post(f"seats/{seat}/order", defends=True))
    with watching(party, [seat]) as socket:
        hear(socket, "presence", lambda presence: presence["seats"] == [seat])
        version = party.play(last).state()["version"]
        assert party.state(seat)["legal_moves"]
        socket.send_json({"looking": False})
        table = hear(socket, "table", lambda said: said["table"]["version"] > version)["table"]
    assert "combat_card" in {entry["event"]["type"] for entry in table["log"]["entries"]}
    assert table["seats"][seat]["bot"] is None


def test_a_review_judges_no_move_that_a_bot_made_for_the_seat(client, monkeypatch):
    judged = []

    def weigh(self, decision, turn_step):
        judged.append(decision.step)
        return 0.0

    async def here(self, job, *arguments):
        return job(*arguments)

    monkeypatch.setattr(Reviewer, "_weigh", weigh)
    monkeypatch.setattr(ServerBackend, "think_at_length", here)
    pack = 'extends = "base-3"\nrules = {end = 8, old_ones_start = 7, lit = []}'
    body = {"pack": pack, "game": {"players": [ADA, GUEST], "seed": 1}}
    party = Party(client, ok(client.post("/api/ui/packs/games", json=body), 201))
    party.join(1)
    own = []

    def play_until(done):
        while not done(table := party.my_turn()):
            own.extend([table["steps"]] * (table["to_move"] == 1))
            legal = table["legal_moves"]
            party.play("retrieve" if "retrieve" in legal else legal[0])

    play_until(lambda table: len(own) == 2 and table["to_move"] == 1)
    ok(party.post("seats/1/leave"))
    eventually(lambda: party.table()["to_move"] == 0)
    ok(party.post("seats/1/resume"))
    play_until(lambda table: table["over"])
    while ok(party.post("review", seat=1))["progress"] < 1:
        pass
    assert len(own) > 2
    assert judged == own
