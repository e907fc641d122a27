"""The par of a solo deal, and the seed by which a page knows a game's deal."""

import pytest

from auztralia import Game, make_bot
from auztralia.routes import par
from server.hosted import ADA, BEN, Hosted, ok, refusal

DEAL = {"edition": 3, "board": "eastern", "variants": ["hard"], "objective": "cordon", "seed": "7"}


@pytest.fixture(scope="module")
def margins():
    found = []
    for number in range(5):
        game, bot = Game(1, **DEAL), make_bot("normal", f"par {number}")
        while not game.over:
            game.play(bot.choose(game))
        found.append(game.result().scores[0] - game.result().old_ones)
    return found


@pytest.mark.slow
def test_par_is_the_middle_of_five_margins_by_normal_and_says_no_more(client, margins):
    assert len(set(margins)) > 1
    assert ok(client.post("/api/ui/par", json=DEAL)) == {"margin": sorted(margins)[2]}


def test_a_par_is_worked_out_once_and_only_the_latest_are_kept(site, monkeypatch):
    played = []
    monkeypatch.setattr(par, "_margins", {})
    monkeypatch.setattr(par, "KEPT_DEALS", 2)

    async def think(_backend, _job, deal, number):
        played.append(deal.seed)
        return number

    monkeypatch.setattr("auztralia.browser.backend.PageBackend.think_at_length", think)
    for seed in "abacba":
        assert ok(site.post("/api/ui/par", json=DEAL | {"seed": seed})) == {"margin": 2}
    assert played[:: par.TRIES] == list("abca")


@pytest.mark.parametrize("fault", [{"board": "atlantis"}, {"edition": 99}, {"variants": ["x"]}])
def test_a_deal_that_cannot_be_dealt_has_no_par(client, fault):
    status, _ = refusal(client.post("/api/ui/par", json=DEAL | fault))
    assert status == 422


def test_a_summary_has_only_a_solo_seed_that_is_no_secret(client):
    def seed_of(game):
        body = {"games": [{"id": game.id, "tokens": game.held()}]}
        return ok(client.post("/api/ui/summaries", json=body))[0].get("seed")

    assert seed_of(Hosted.new(client, seed="袋鼠 7")) == "袋鼠 7"
    assert seed_of(Hosted.new(client)) is None
    assert seed_of(Hosted.new(client, ADA, BEN, seed=7)) is None
    assert seed_of(Hosted.new(client, seed="a\0b")) is None
