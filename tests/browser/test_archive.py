"""One file takes a player's games, seats, results and packs to another device."""

import json

import pytest
from playwright.sync_api import expect

from support.archives import bring_in, choose, take_out
from support.clicking import INSTANT, Hand, game_id
from support.pages import assert_accessible
from support.scene import FIXTURES
from support.site import FileServer
from support.storage import stored_values

# Never make it again: every release must go on reading it.
FIRST_VERSION = FIXTURES / "archive-1.json"
PATIENCE_MS = 120_000  # for the site's Python to start and replay, on a busy machine


def home(context, address="/"):
    context.add_init_script(INSTANT)
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    page.goto(address)
    return page


def listed(page, group):
    return page.locator(f"ul[aria-labelledby=games-{group}] > li")


def contents(archive):
    """All but the ids and keys of the games that were copied, which each place makes afresh."""
    data = json.loads(archive)
    games = [(game["created"], game["play"]) for game in data["games"] if "play" in game]
    keys = [game for game in data["games"] if "play" not in game]
    return sorted(games, key=lambda game: game[0]), keys, data["packs"]


def start_solo(page):
    page.goto("/new?edition=2&players=1&board=eastern&seed=7")
    page.get_by_role("button", name="Start the game").click()
    started = game_id(page)
    page.goto("/")
    return started


def test_the_first_version_opens_whole_and_only_once(new_context):
    page, archive = home(new_context()), FIRST_VERSION.read_bytes()
    assert bring_in(page, archive).startswith("Added 2 games and 1 pack. 1 game is stored some")
    expect(listed(page, "playing")).to_contain_text("袋鼠猎人")
    expect(listed(page, "finished")).to_contain_text("Zoë")
    assert bring_in(page, archive).startswith("Added no games and no packs. 3 were here already.")
    assert contents(take_out(page)) == contents(archive)
    # The running game will end on another day than the file's.
    dates = [value for key, value in stored_values(page).items() if ".dates." in key]
    assert sorted("updated" in each for each in dates) == [False, True]
    page.goto("/record")
    expect(page.locator("[data-chosen-game]")).to_contain_text("Lost, 9 to 148")
    page.goto("/workshop")
    page.locator("[data-section=file]").click()
    expect(page.get_by_label("Title of the pack")).to_have_value("Großer Alter")


def test_a_file_with_one_bad_game_changes_nothing(new_context, page_errors):
    page_errors.allow("422")
    page, data = home(new_context()), json.loads(FIRST_VERSION.read_text(encoding="utf-8"))
    data["games"][1]["play"]["record"] += "mine A1 gold\n"
    choose(page, json.dumps(data).encode())
    expect(page.get_by_role("dialog")).to_contain_text("Nothing was imported, because game 2")
    expect(page.get_by_role("alert")).to_contain_text("mine A1 gold")
    assert_accessible(page)
    assert [key for key in stored_values(page) if ".game." in key or ".pack." in key] == []


@pytest.mark.slow
def test_a_second_device_gets_the_seat_and_keeps_both_of_two_copies(new_context):
    first, second = home(new_context()), home(new_context())
    started = start_solo(first)
    keys = take_out(first, marking=False)
    assert b"AuZtralia record" not in keys
    assert not first.request.get(f"/api/ui/games/{started}/table").json()["assisted"]
    before_the_port = take_out(first)
    assert first.request.get(f"/api/ui/games/{started}/table").json()["assisted"]

    assert bring_in(second, keys) == "Added 1 game and no packs."
    second.goto(f"/game/{started}")
    Hand(second).play(["port E8"])
    second.goto("/")
    assert "1 game differs" in bring_in(second, before_the_port)
    expect(listed(second, "playing")).to_have_count(2)
    assert "1 was here already" in bring_in(second, before_the_port)


@pytest.mark.slow
def test_it_all_goes_from_a_server_to_the_site_and_back(new_context, tmp_path):
    served = home(new_context())
    bring_in(served, FIRST_VERSION.read_bytes())
    archive = take_out(served)
    with FileServer(tmp_path) as files:
        static = home(new_context(), files.url)
        assert bring_in(static, archive).startswith("Added 2 games and 1 pack.")
        static.reload()
        listed(static, "finished").wait_for()
        again = take_out(static)
    assert contents(again) == contents(archive)
    assert bring_in(served, again).startswith("Added no games and no packs. 3 were here already.")


@pytest.mark.parametrize("granted", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_browser_is_asked_to_keep_it_all_and_a_backup_is_suggested_if_it_wont(
    new_context, granted
):
    context = new_context()
    context.add_init_script(
        f"""Object.assign(navigator.storage ?? {{}}, {{
            persisted: async () => false,
            persist: async () => (window.asked = true) && {json.dumps(granted)},
        }})"""
    )
    page = home(context)
    page.locator("[data-import]").wait_for()
    assert not page.evaluate("window.asked")
    bring_in(page, FIRST_VERSION.read_bytes())
    page.wait_for_function("window.asked")
    expect(page.locator("[data-backup-due]")).to_have_count(0 if granted else 1)
    take_out(page)
    expect(page.locator("[data-backup-due]")).to_have_count(0)
