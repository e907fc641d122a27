"""Nothing hidden reaches a player before the end."""

import json

from auztralia import Game
from auztralia.engine.saving import to_record
from auztralia.server.store.database import open_database
from auztralia.server.store.schema import metadata
from auztralia.session.seats import hash_token
from server.hosted import ADA, BEN, Hosted, Party, easy_moves, ok, refusal


def all_that_is_sent(game, seats):
    table = game.table(seats)
    shelf = {"games": [{"id": game.id, "tokens": game.held(seats)}]}
    (summary,) = ok(game.client.post("/api/ui/summaries", json=shelf))
    with game.client.websocket_connect(f"/api/ui/games/{game.id}/live") as socket:
        socket.send_json({"tokens": game.held(seats)})
        pushed = socket.receive_text()
    responses = [
        game.get("table", seats),
        game.get("deal", seats),
        *(game.get(f"steps/{step}", seats) for step in range(table["steps"] + 2)),
        game.client.get(f"/api/games/{game.id}", headers=game.headers(seats)),
        game.client.get(f"/api/games/{game.id}/record", headers=game.headers(seats)),
        game.get("history", seats),
        game.act("plan", seats, moves=[]),
        game.act("odds", seats, moves=[]),
        game.get("projection", seats),
        game.post("review", seats, seat=0),
        game.post("attempt", seats, step=0),
        game.post("save", seats),
        game.post("fork", seats, step=0),
        game.post("rematch", seats, same_deal=True),
        game.act("moves", seats, moves=["keep banker"]),
        game.act("moves", seats, moves=["recruit draw", "keep banker"]),
    ]
    # The rest of that answer is the pack, which names every card.
    scenario = ok(game.get(f"steps/{table['steps']}/scenario", seats))["pack"]["scenario"]
    sent = [
        pushed,
        json.dumps(scenario),
        json.dumps(summary | {"created": 0, "updated": 0}),
        *(each.text for each in responses),
    ]
    return [text.replace(game.id, "") for text in sent]


def test_games_that_differ_only_in_what_is_hidden_send_the_same_bytes(client):
    game = Game(players=2, seed=5)
    for count, _ in enumerate(easy_moves(game)):
        if count >= 60 and "recruit draw" in game.legal_moves():
            break
    twins = [game.sample(game.to_move, seed) for seed in (1, 2)]
    assert twins[0].position()["personality_deck"] != twins[1].position()["personality_deck"]
    first, second = (Hosted.opened(client, twin.record()).play("retrieve") for twin in twins)
    for seats in ([0], [1], []):
        assert all_that_is_sent(first, seats) == all_that_is_sent(second, seats)
    hints = [ok(each.act("hint"))["advice"] for each in (first, second)]
    assert hints[0] == hints[1]


def test_neither_the_seed_nor_a_redeals_is_sent(client):
    game = Hosted.new(client, ADA, BEN).place_port().place_port()
    ok(game.act("rewind"))
    record = Game.from_record(ok(game.post("save"))["record"])
    seeds = [str(to_record(record._match).seed), record._match.steps()[-1].move.split()[1]]
    sent = "".join(all_that_is_sent(game, [0]))
    assert [seed for seed in seeds if seed in sent] == []


def test_others_learn_that_two_cards_were_seen_but_not_which(client):
    game = Hosted.new(client, ADA, BEN, seed=7).place_port().place_port().play("recruit draw")
    cards = game.table([0])["view"]["prompt"]["cards"]
    assert all(f'"{card}"' in json.dumps(game.table([0])["log"]) for card in cards)
    for seats in ([1], []):
        sent = "".join(all_that_is_sent(game, seats))
        assert '"drew"' in sent
        assert [card for card in cards if f'"{card}"' in sent] == []
    assert not any(f'"{card}"' in json.dumps(game.table([0, 1])["log"]) for card in cards)


def test_tokens_and_invitations_are_not_stored(client, database):
    party, engine = Party.seated(client), open_database(database)
    with engine.connect() as db:
        stored = repr([db.execute(table.select()).all() for table in metadata.sorted_tables])
    engine.dispose()
    assert party.id in stored
    assert [secret for secret in (*party.tokens, party.invitation) if secret in stored] == []


def test_no_secret_of_another_player_is_sent(client):
    party = Party.seated(client).place_port().place_port()
    ok(party.act("takeback/ask", [1]))
    secrets = [*party.tokens, party.invitation]
    secrets += [hash_token(secret) for secret in secrets]
    for seats in ([0], [1], []):
        sent = "".join(all_that_is_sent(party, seats))
        assert [secret for secret in secrets if secret in sent] == []


def test_undo_after_a_reveal_is_refused_with_the_reason(client):
    party = Party.seated(client, seed=7).place_port().place_port().play("recruit draw")
    reason = party.table([0])["undo"]["refusal"]
    assert reason.startswith("undo_")
    assert refusal(party.act("undo", [0])) == (422, reason)
