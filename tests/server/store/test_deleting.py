from concurrent.futures import ThreadPoolExecutor

import pytest

from auztralia.server.store import deleting
from auztralia.server.store.rows import now
from auztralia.server.store.schema import games, messages
from auztralia.server.store.subscriptions import Subscription, SubscriptionStore
from server.changing import everything_stored
from server.hosted import ADA, BEN, GUEST, Hosted, Party, hear, ok, refusal, watching


def age(game, days):
    then = now() - days * deleting.DAY_MS
    with game.client.app.state.services.repository.store.access.writing() as db:
        db.execute(games.update().filter_by(id=game.id).values(updated=then))
        db.execute(messages.update().filter_by(game_id=game.id).values(made=then))
    return game


def pruned(database, *, dry_run=False):
    return [game.id for game in deleting.prune(database, 30, dry_run=dry_run)]


def test_a_player_deletes_their_own_game_and_only_its_id_is_left(start, database):
    client = start()
    bystander = Hosted.new(client).place_port()
    before = everything_stored(database)
    lobby = Party.new(client, ADA, GUEST)
    ok(lobby.post("chat", seat=0, text="Anyone?"), 201)
    elsewhere = lobby.through(start(sweep_seconds=0.05))
    assert lobby.summary([0])["yours_alone"]
    with watching(elsewhere) as socket:
        hear(socket, "chat")
        ok(lobby.post("delete"))
        assert hear(socket, "error")["error"]["code"] == "no_such_game"
    for game in (lobby, elsewhere):
        assert refusal(game.get("table")) == (404, "no_such_game")
    assert everything_stored(database) == before | {"deleted_games": [repr((lobby.id, 0))]}
    assert bystander.table()["steps"] == 1


def test_nobody_deletes_a_game_in_which_another_holds_a_seat(client, database):
    party, one_screen = Party.seated(client), Hosted.new(client, ADA, BEN)
    ok(party.place_port().place_port().post("seats/0/order", defends=True))
    before = everything_stored(database)
    assert not party.summary([0])["yours_alone"]
    for game in (party, one_screen):
        assert refusal(game.post("delete", [0])) == (403, "game_shared")
        for route in ("delete", "erase"):
            assert refusal(game.post(route, [])) == (401, "no_token")
    assert everything_stored(database) == before


def test_a_guest_who_joins_at_the_last_moment_keeps_the_game(client, monkeypatch):
    lobby, store = Party.new(client, ADA, GUEST), client.app.state.services.repository.store
    delete = store.delete
    monkeypatch.setattr(store, "delete", lambda *game: (lobby.join(1), delete(*game)))
    assert refusal(lobby.post("delete", [0])) == (403, "game_shared")
    assert lobby.table([1])["mine"] == [1]


def test_a_repeated_request_does_not_create_a_deleted_game_again(client):
    request = {"json": {"players": [ADA]}, "headers": {"Idempotency-Key": "k" * 32}}
    game = Hosted(client, ok(client.post("/api/games", **request), 201))
    ok(game.post("delete"))
    ok(client.post("/api/games", **request), 201)
    assert refusal(game.get("table")) == (404, "no_such_game")


def test_a_deleted_rematch_gives_way_to_one_new_one(client, database):
    party = Party.finished(client)
    first = party.rematch([0], same_deal=True)
    deleting.delete(database, first.id, dry_run=False)
    second = party.rematch([1])
    assert second.id != first.id
    assert party.rematch([0]).id == party.table()["online"]["sequel"] == second.id
    assert second.table([0])["mine"] == [0]


def test_a_player_removes_their_name_and_messages_and_nobody_elses(start, database):
    party = Party.new(start(), ADA, GUEST, GUEST)
    party.join(1, name="Earlier")
    ok(party.post("chat", seat=1, text="Not my evening"), 201)
    ok(party.post("seats/1/leave"))
    party.join(1, name="Secret One")
    party.join(2)
    ok(party.post("chat", seat=1, text="Secret words"), 201)
    ok(party.post("seats/1/style", name="Secret Two", colour=1))
    ok(party.post("seats/2/reinvite", [1]))  # whose note names the asker
    ok(party.post("chat", seat=0, text="Hello"), 201)
    with watching(party.through(start(sweep_seconds=0.05)), [0]) as socket:
        assert "Secret Two" in repr(hear(socket, "chat"))
        ok(party.post("erase", [1]))
        chat = hear(socket, "chat")["messages"]
    said = [(each["name"], each["text"]) for each in chat if each["kind"] == "said"]
    assert said == [("Earlier", "Not my evening"), ("Ada", "Hello")]
    assert (chat[-1]["kind"], chat[-1]["name"]) == ("erased", "P2")
    table = party.table([1])
    assert [seat["name"] for seat in table["seats"]] == ["Ada", "P2", "Guest 2"]
    assert table["mine"] == [1]
    assert "Secret" not in repr([chat, everything_stored(database)])


def test_pruning_takes_only_idle_games_and_a_dry_run_takes_none(client, database):
    older, old = age(Party.seated(client), 400), age(Hosted.new(client), 31)
    recent, talking = age(Hosted.new(client), 29), age(Party.seated(client), 31)
    ok(talking.post("chat", seat=0, text="Still here"), 201)
    port, before = old.table()["legal_moves"][0], everything_stored(database)
    assert pruned(database, dry_run=True) == [older.id, old.id]
    assert everything_stored(database) == before
    assert pruned(database) == [older.id, old.id]
    assert refusal(old.move([0], 0, port)) == (404, "no_such_game")  # though it was cached
    assert [game.place_port().table()["steps"] for game in (recent, talking)] == [1, 1]


def test_pruning_spares_a_game_that_is_played_while_it_runs(client, database):
    first, second = age(Hosted.new(client), 50), age(Hosted.new(client), 40)
    pruning = deleting.prune(database, 30, dry_run=False)
    assert next(pruning).id == first.id
    second.place_port()
    assert list(pruning) == []
    assert second.table()["steps"] == 1


def test_a_move_that_races_a_prune_is_either_kept_or_refused(client, database):
    idle = [age(Hosted.new(client, seed=7), 40) for _ in range(8)]
    port = idle[0].table()["legal_moves"][0]
    with ThreadPoolExecutor() as pool:
        pruning = pool.submit(pruned, database)
        statuses = {game.id: game.move([0], 0, port).status_code for game in reversed(idle)}
    gone = pruning.result()
    assert statuses == {game.id: 404 if game.id in gone else 200 for game in idle}


@pytest.mark.slow
def test_alerts_go_on_in_the_rematch_of_a_pruned_game(client, database):
    party = Party.finished(client)
    store = SubscriptionStore(client.app.state.services.repository.store.access)
    browser = Subscription("https://push.example/1", "key", "auth", "https://club.example", {})
    sequel = party.rematch([0])
    store.add(party.id, "a hash", browser)
    age(party, 40)
    assert pruned(database) == [party.id]
    assert store.of("a hash") == [browser]
    assert sequel.table([1])["mine"] == [1]
