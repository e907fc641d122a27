"""Tasmania and uncharted country, at a table."""

import pytest

from auztralia.server.runtime import tuning
from server.hosted import ADA, BOT, Hosted, ok


def hexes_of(client, game_id):
    return ok(client.get(f"/api/ui/games/{game_id}/components"))["hexes"]


def test_a_board_with_too_little_room_is_refused(client):
    body = {"players": [ADA, BOT, BOT], "board": "tasmania", "edition": 3}
    refused = client.post("/api/games", json=body)
    assert (refused.status_code, "board_is_full" in refused.text) == (422, True)


def test_a_game_keeps_its_own_map_after_a_restart_and_in_a_retry(client, start):
    game = Hosted.new(client, ADA, board="uncharted", edition=3, seed=5)
    hexes = hexes_of(client, game.id)
    preview = ok(client.get("/api/ui/components?board=uncharted"))
    assert (preview["generated"], preview["hexes"] == hexes) == (True, False)
    assert hexes_of(start(), game.id) == hexes
    for same_deal in (True, False):
        again = ok(game.post("rematch", same_deal=same_deal), 201)
        assert (hexes_of(client, again["id"]) == hexes) == same_deal


@pytest.mark.server_only
def test_only_so_many_games_with_their_own_map_stay_in_memory(client, monkeypatch):
    monkeypatch.setattr(tuning, "CACHED_WITH_OWN_MAP", 1)
    usual = Hosted.new(client).id
    _, second = (Hosted.new(client, ADA, board="uncharted", edition=3).id for _ in "ab")
    assert set(client.app.state.services.repository._cache) == {usual, second}
