"""What the site's session must do, besides passing the tests in http/routes/."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from auztralia.browser import backend
from auztralia.routes.catalogue import ROUTES
from auztralia.server.app import create_app
from auztralia.server.runtime.settings import Settings
from server.hosted import ADA, BEN, BOT, GUEST, Hosted, eventually, ok, refusal
from support.scene import scene
from support.site import PageInMemory, site_in_process

# What makes sense only with a server. Any other route belongs in auztralia/routes/.
SERVER_ONLY = (
    "/api/health",
    "/api/ui/hosting",
    *(
        f"/api/ui/games/{{id}}/{part}"
        for part in ("alerts", "chat", "delete", "erase", "invitation", "seats/", "takeback/")
    ),
)


class FailingPage(PageInMemory):
    """Its storage is full for versions from `full_from` on."""

    full_from = None
    refused = 0

    async def write(self, game_id, version, change, latest):
        if self.full_from is not None and version >= self.full_from:
            self.refused += 1
            raise OSError("QuotaExceededError")
        return await super().write(game_id, version, change, latest)


@pytest.fixture
def page():
    return FailingPage()


def open_tab(page):
    with site_in_process(page) as client:
        yield client


tab = pytest.fixture(open_tab, name="tab")
other_tab = pytest.fixture(open_tab, name="other_tab")


def through(client, game):
    return Hosted(client, {"id": game.id, "tokens": game.tokens})


def test_the_site_has_every_route_that_needs_no_other_device():
    served = create_app(Settings(database="")).openapi()["paths"]
    wanted = {
        (method.upper(), path)
        for path, methods in served.items()
        for method in methods
        if not path.startswith(SERVER_ONLY)
    }
    assert {(route.method, route.path) for route in ROUTES} == wanted


def test_online_play_is_refused(tab, page):
    assert refusal(tab.post("/api/games", json={"players": [ADA, GUEST]})) == (422, "needs_server")
    assert page.games == {}
    assert refusal(Hosted.new(tab).post("chat", seat=0, text="Hello")) == (404, "not_found")


def test_a_tab_follows_the_moves_and_takebacks_of_another(tab, other_tab):
    game = Hosted.new(tab, ADA, BEN, seed=7)
    there = through(other_tab, game)
    assert there.table() == game.table()
    game.place_port()
    there.place_port().play("recruit draw")
    assert game.table() == there.table()
    ok(game.act("rewind"))
    assert there.table() == game.table()
    assert there.table()["assisted"]


def test_of_two_tabs_moves_at_one_version_one_is_played(tab, other_tab, page):
    game = Hosted.new(tab, seed=7)
    ports = game.table()["legal_moves"]
    write, rival = page.write, []

    async def lose_the_race(*version):
        page.write = write
        with ThreadPoolExecutor() as pool:
            rival.append(pool.submit(through(other_tab, game).play, ports[0]).result())
        return await write(*version)

    page.write = lose_the_race
    assert refusal(game.post("moves", version=0, moves=[ports[1]])) == (409, "stale_version")
    assert game.table() == rival[0].table()
    assert f"port {game.table()['view']['players'][0]['port']}" == ports[0]


def test_a_move_that_is_not_stored_is_not_made_and_its_repeat_is_made_once(tab, page):
    game = Hosted.new(tab, seed=7)
    before = game.table()
    request = {
        "url": f"/api/ui/games/{game.id}/moves",
        "json": {"version": 0, "moves": before["legal_moves"][:1]},
        "headers": game.headers() | {"Idempotency-Key": "k" * 32},
    }
    page.full_from = 1
    assert refusal(tab.post(**request)) == (503, "storage_failed")
    assert game.table() == before
    page.full_from = None
    assert ok(tab.post(**request)) == ok(tab.post(**request))
    assert game.table()["version"] == 1


def test_a_bot_moves_once_its_move_can_be_stored(tab, page, monkeypatch):
    monkeypatch.setattr(backend, "RETRY_SECONDS", 0.01)
    page.full_from = 1
    game = Hosted.new(tab, ADA, BOT, seed=7)
    eventually(lambda: page.refused)
    page.full_from = None
    eventually(lambda: len(page.changes[game.id]) == 2)


@pytest.mark.parametrize("read", ["table", "list"])
def test_a_bots_turn_that_a_closed_tab_left_is_taken_up(page, other_tab, read):
    page.full_from = 1
    with site_in_process(page) as tab:
        game = through(other_tab, Hosted.new(tab, ADA, BOT, seed=7))
    page.full_from = None
    if read == "table":
        game.table()
    else:
        ok(other_tab.post("/api/ui/summaries", json={"games": [{"id": game.id, "tokens": []}]}))
    eventually(lambda: len(page.changes[game.id]) == 2)


def test_the_last_turns_forecast_gives_way_to_the_odds():
    asked = []

    class Listening(PageInMemory):
        async def think(self, urgency, name, job):
            asked.append((name, urgency))
            return await super().think(urgency, name, job)

    with site_in_process(Listening()) as tab:
        game = Hosted.opened(tab, scene(space=52, old_ones_space=52).record())
        ok(game.get("projection"))
        ok(game.act("odds", moves=[]))
    assert asked == [("project", "background"), ("forecast", "estimate")]
