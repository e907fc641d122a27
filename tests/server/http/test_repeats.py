"""Each request that changes something is sent again, as if its reply had been lost."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import pytest

from auztralia import Game
from auztralia.content.built_in_scenarios import CAMPAIGN
from auztralia.server.store.copying import back_up, restore
from server.changing import changing_routes, everything_stored, routes_without_a_key
from server.hosted import ADA, GUEST, Hosted, Party, eventually, finished_game, ok, refusal
from server.online.pushing import push_service
from server.scenarios import own_scenario

# These are POSTs only because they take a body. A route that stores anything must take a key.
ONLY_ASK = {
    *("list_games", "check_invitation", "try_moves", "get_odds", "get_review"),
    *("judge_attempt", "check_archived_game", "get_par"),
    *("write_pack", "read_pack", "get_pack_offer"),
    *("deal_real_board", "march_on_real_board", "score_real_board"),
}
WORDS = dict.fromkeys(("turn", "attack", "asked", "over"), "Hello")


class Case(NamedTuple):
    body: dict | str
    game: Hosted | None = None
    seat: int = 0  # in the path
    sender: tuple[int, ...] = (0,)

    def send(self, client, name, key):
        path = changing_routes()[name].format(id=self.game and self.game.id, seat=self.seat)
        headers = {"Idempotency-Key": key, **(self.game.headers(self.sender) if self.game else {})}
        body = {"content" if isinstance(self.body, str) else "json": self.body}
        return client.post(path, headers=headers, **body)


def now(game, sender=(0,), **body):
    return Case({"version": game.state()["version"], **body}, game, sender=sender)


def solo(client, *moves):
    return Hosted.new(client, seed=7).place_port().play(*moves)


def lobby(client):
    return Party.new(client, ADA, GUEST, GUEST)


def under_way(client):
    """Ada has had a turn, and the guest has begun one."""
    return Party.seated(client, seed=7).place_port().place_port().play("retrieve", "trade")


def after(game, route, seats, **body):
    ok(game.act(route, seats, **body) if "takeback" in route else game.post(route, seats, **body))
    return game


def claim(client, _):
    game = lobby(client)
    return Case({"name": "Ben", "colour": 1, "invitation": game.invitation}, game, 1, ())


def leave(client, _):
    game = lobby(client)
    game.join(1)
    return Case({}, game, 1, (1,))  # which ends the token that the repeat still carries


def fight(client, _):
    game, last, seat = Party.under_attack(client)
    return now(game.play(last), (seat,), until="end")


def unsubscribe(client, service):
    game = after(Party.seated(client), "alerts", [0], **service.subscription, words=WORDS)
    return Case({"endpoint": service.subscription["endpoint"]}, game)


CASES = {
    "create_game": lambda *_: Case({"players": [ADA, GUEST]}),
    "create_game_with_pack": lambda *_: Case(
        {"pack": "extends = 'base'\nname = 'Mine'", "game": {"players": [ADA]}}
    ),
    "open_record": lambda *_: Case(Game(2, 7).record()),
    "start_tutorial": lambda *_: Case({}),
    "start_scenario": lambda *_: Case({"scenario": CAMPAIGN[0], "names": ["Ada"]}),
    "show_answer": lambda c, _: Case({}, own_scenario(c)),
    "fork_game": lambda c, _: Case({"step": 3}, Hosted.opened(c, finished_game()[0].record())),
    "rematch": lambda c, _: Case({"same_deal": False}, Party.finished(c)),
    "save_game": lambda c, _: Case({}, solo(c)),
    "export_game": lambda c, _: Case({}, solo(c)),
    "import_game": lambda c, _: Case(
        {"play": ok(solo(c).post("archive"))["play"], "relatives": []}
    ),
    "play_move": lambda c, _: now(solo(c), move="trade"),
    "play_moves": lambda c, _: now(solo(c), moves=["trade"]),
    "fight": fight,
    "get_hint": lambda c, _: now(solo(c)),
    "undo": lambda c, _: now(solo(c, "retrieve", "trade")),
    "reset_turn": lambda c, _: now(solo(c, "trade")),
    "rewind": lambda c, _: now(solo(c, "recruit draw")),
    "claim_seat": claim,
    "renew_token": lambda c, _: Case({}, lobby(c)),
    "renew_invitation": lambda c, _: Case({}, lobby(c)),
    "restyle_seat": lambda c, _: Case({"name": "Ada L", "colour": 2}, lobby(c)),
    "give_order": lambda c, _: Case({"defends": True}, lobby(c)),
    "leave_seat": leave,
    "resume_seat": lambda c, _: Case({}, after(under_way(c), "seats/0/leave", [0])),
    "fill_seat": lambda c, _: Case({"bot": "easy", "name": "Bot"}, lobby(c), 1),
    "lend_seat": lambda c, _: Case({}, Party.seated(c), 1),
    "reinvite": lambda c, _: Case({}, Party.seated(c), 1),
    "answer_reinvitation": lambda c, _: Case(
        {"agree": False}, after(Party.seated(c), "seats/0/reinvite", [1])
    ),
    "say": lambda c, _: Case({"seat": 0, "text": "Hello"}, lobby(c)),
    "ask_takeback": lambda c, _: now(under_way(c)),
    "answer_takeback": lambda c, _: now(after(under_way(c), "takeback/ask", [0]), (1,), agree=True),
    "subscribe": lambda c, service: Case(service.subscription | {"words": WORDS}, lobby(c)),
    "unsubscribe": unsubscribe,
    "delete_game": lambda c, _: Case({}, solo(c)),
    "erase_player": lambda c, _: Case({}, Party.seated(c)),
}


@pytest.fixture(scope="module")
def service():
    with push_service() as running:
        yield running


@pytest.fixture
def client(start, service):
    return start(push_services=(service.origin,), absent_seconds=0)


def new_key():
    return secrets.token_hex(16)


def test_every_route_that_changes_something_has_a_case():
    assert changing_routes().keys() == CASES.keys()
    assert routes_without_a_key() == ONLY_ASK


@pytest.mark.parametrize("name", changing_routes())
@pytest.mark.slow
def test_a_repeat_changes_nothing_more_and_is_answered_alike(client, database, service, name):
    case, key = CASES[name](client, service), new_key()
    before = everything_stored(database)
    first = case.send(client, name, key)
    assert first.is_success, first.text
    answer = first.json()
    if name == "lend_seat":  # the bot then moves, so the repeat is told of a later version
        eventually(lambda: case.game.state()["to_move"] == 0)
        answer["version"] = case.game.state()["version"]
    made = everything_stored(database)
    assert made != before

    again = case.send(client, name, key)
    assert (again.status_code, again.json()) == (first.status_code, answer)
    assert everything_stored(database) == made
    given = [key, *answer.get("tokens", ()), answer.get("invitation"), answer.get("secret")]
    assert [secret for secret in given if secret and secret in repr(made)] == []


@pytest.mark.parametrize("name", ["create_game", "play_moves", "renew_token", "say"])
def test_tries_that_arrive_together_at_two_servers_make_one_change(start, database, name):
    clients = [start(), start()]
    case, key = CASES[name](clients[0], None), new_key()
    before = everything_stored(database)
    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda client: case.send(client, name, key), clients * 4))
    assert all(reply.is_success and reply.json() == replies[0].json() for reply in replies)
    made = everything_stored(database)
    assert sum(len(made[table]) - len(before[table]) for table in ("changes", "messages")) == 1


def test_a_restored_backup_knows_the_requests(start, database, tmp_path):
    client, key = start(), new_key()
    cases = {name: CASES[name](client, None) for name in ("create_game", "claim_seat", "say")}
    answers = {name: case.send(client, name, key).json() for name, case in cases.items()}
    back_up(database, tmp_path / "backup.db")
    moved = f"sqlite:///{tmp_path / 'moved.db'}"
    restore(tmp_path / "backup.db", moved)
    restored = everything_stored(moved)
    other = start(database=moved)
    assert {name: case.send(other, name, key).json() for name, case in cases.items()} == answers
    assert everything_stored(moved) == restored


def test_a_late_repeat_does_not_undo_a_later_change(client):
    case, key = CASES["restyle_seat"](client, None), new_key()
    ok(case.send(client, "restyle_seat", key))
    ok(case.game.post("seats/0/style", name="Later", colour=0))
    ok(case.send(client, "restyle_seat", key))
    assert case.game.table()["seats"][0]["name"] == "Later"


def test_another_key_or_another_body_is_another_request(client):
    case, key = claim(client, None), new_key()
    ok(case.send(client, "claim_seat", key))
    other = case._replace(body=case.body | {"name": "Cy"})
    assert refusal(case.send(client, "claim_seat", new_key())) == (409, "seat_taken")
    assert refusal(other.send(client, "claim_seat", key)) == (409, "seat_taken")


def test_without_a_key_every_request_is_a_new_one(client):
    first, second = (Hosted.new(client) for _ in range(2))
    assert first.id != second.id
    assert first.tokens != second.tokens


def test_a_key_that_could_be_guessed_is_refused(client):
    response = CASES["create_game"]().send(client, "create_game", "1")
    assert refusal(response) == (422, "bad_request")
    cause = "it needs at least 32 characters"
    assert response.json()["params"] == {"place": "Idempotency-Key", "cause": cause}
