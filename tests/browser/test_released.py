"""A browser that played the last release keeps all it had, and the links it shared still work."""

import os
import re

import pytest
from playwright.sync_api import expect

from auztralia import load_pack
from released import hosted, samples
from released.samples import differences, read_json
from support.clicking import game_id
from support.serving import Server
from support.solo import signed

GAMES = read_json("database/games.json")
ANSWERS = read_json("database/answers.json.xz")
LINKS = read_json("browser/links.json")


@pytest.fixture
def server(built_client, tmp_path):
    url, no_alerts = samples.sqlite_database(tmp_path), {"AUZTRALIA_PUSH_SERVICES": ""}
    with Server(tmp_path, url=url, env=os.environ | no_alerts) as running:
        yield running


@pytest.fixture
def returning(new_context, server):
    """A tab of the browser whose storage the release filled."""
    items = [{"name": k, "value": v} for k, v in read_json("browser/storage.json").items()]
    storage = {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}
    return new_context(storage_state=storage).new_page()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def address(name):
    return f"/game/{GAMES[name]['id']}"


@pytest.mark.slow
def test_games_seats_results_and_settings_are_kept(returning):
    page = returning
    page.clock.set_fixed_time(f"{LINKS['daily']['day']}T12:00:00")
    page.goto("/")
    expect(page.get_by_role("region", name="你的对局")).to_be_visible()
    press(page, "English")
    for name in ("tutorial", "daily", "online", "online-open", "browser-finished"):
        expect(page.locator(f"li a[href='{address(name)}']")).to_be_visible()
    result = ANSWERS["browser-finished"]["summary"]["result"]
    score = result["scores"][0]
    expect(page.get_by_role("list", name="Finished")).to_contain_text(f"Matilda {score}")
    daily = page.get_by_role("link", name="Go on with today")
    expect(daily).to_have_attribute("href", address("daily"))

    page.goto("/record")
    for facet in ("Hard", "Cordon"):
        cells = page.get_by_role("row", name=facet).get_by_role("cell")
        expect(cells.last).to_have_text(signed(score - result["old_ones"]))

    page.goto("/new")
    expect(page.get_by_label("Name of player 1")).to_have_value("Matilda")
    expect(page.get_by_role("radio", name="Western Australia")).to_be_checked()

    page.goto(address("tutorial"))
    expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", "combat")
    page.get_by_text("Order of taking damage").click()
    expect(page.get_by_role("switch", name="Let me assign each hit")).to_be_checked()
    expect(page.locator("details ol button").first).to_contain_text("Armoured car")
    press(page, "Menu")
    expect(page.get_by_role("radio", name="Instant")).to_be_checked()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()

    page.goto(address("online-open"))
    invitation = re.escape(LINKS["invitation"]["path"])
    expect(page.get_by_label("Invitation link")).to_have_value(re.compile(f"{invitation}$"))


def test_the_workshops_draft_and_the_companions_game_are_kept(returning, tmp_path):
    page = returning
    page.goto("/workshop")
    press(page, "English")
    page.locator("[data-section=units]").click()
    cost = page.locator('[data-key="units.car.cost"]').get_by_role("spinbutton")
    expect(cost).to_have_value("1")
    expect(page.locator("main")).to_contain_text("checked")
    page.locator("[data-section=file]").click()
    expect(page.get_by_label("Title of the pack")).to_have_value("Matilda's box")
    text = page.get_by_label("The text of the pack")
    expect(text).to_have_value(re.compile("Matilda's box"))
    (tmp_path / "now.toml").write_text(text.input_value(), encoding="utf-8")
    before = samples.unpacked("browser/workshop-draft.toml.xz", tmp_path)
    assert load_pack(tmp_path / "now.toml") == load_pack(before)
    # Text that was typed but never used is now a pack of its own.
    page.get_by_role("button", name="Your packs").click()
    page.get_by_role("link", name="Its text has to be mended").click()
    expect(text).to_have_value('extends = "base"\nname = "Half typed')

    page.goto("/companion")
    for place, what in [("E6", "Zombies"), ("I3", "Mi-Go"), ("C7", "Ada"), ("B7", "Ada")]:
        expect(page.locator(f"[data-hex={place}]")).to_have_attribute(
            "aria-label", re.compile(what)
        )


@pytest.mark.slow
def test_each_shared_link_leads_where_it_did(server, page):
    with server.client() as client:
        for name in ("deal", "daily"):
            page.goto(LINKS[name]["path"])
            page.locator("form .primary").click()
            view = hosted.state(client, {"id": game_id(page)})["view"]
            assert differences(LINKS[name]["view"], view, name) == []

    page.goto(LINKS["replay"]["path"])
    steps = ANSWERS["browser-finished"]["table"]["steps"]
    expect(page.get_by_role("slider")).to_have_attribute("max", str(steps))

    page.goto(LINKS["seat"]["path"])
    page.locator("[data-chat-tab]").click()
    for said in ("Mind the shoggoth <b>", "你好，祝你好运"):
        expect(page.locator("[data-chat]")).to_contain_text(said)

    page.goto(LINKS["invitation"]["path"])
    page.get_by_label("Name").fill("Clancy")
    press(page, "Take the seat")
    expect(page.get_by_role("region", name="Clancy", exact=True)).to_be_visible()
