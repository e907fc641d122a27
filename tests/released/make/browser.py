"""Uses the client in Chromium as a player would, and saves its storage and the links it gave."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from auztralia import Game
from released.samples import write, write_json
from scripts.chromium import FLAGS, find_chromium
from scripts.project import WEB
from support.clicking import Hand, game_id
from support.pages import PHONE

DAY = "2026-12-29"
WORDS = {
    key: text
    for file in (WEB / "src" / "i18n" / "en").rglob("*.json")
    for key, text in json.loads(file.read_text(encoding="utf-8")).items()
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def game_on(page):
    """The game that the page has opened, with the tokens that the browser holds."""
    found = game_id(page)
    tokens = page.evaluate("(id) => localStorage.getItem(`auztralia.game.${id}`)", found)
    return {"id": found, "tokens": json.loads(tokens)}


def link_in(field):
    expect(field).to_have_value(re.compile("^http"))
    return urlsplit(field.input_value())._replace(scheme="", netloc="").geturl()


def shared_deal(page):
    expect(page.locator(".room")).to_be_visible()
    view = page.request.get(f"/api/games/{game_id(page)}").json()["view"]
    press(page, "Menu")
    press(page, "Share this deal")
    return {"path": link_in(page.get_by_label("Link to this deal")), "view": view}


def play_solo(page, links, play_on):
    page.goto("/new")
    page.get_by_role("radio", name="Western Australia").check()
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("radio", name="Cordon").check()
    page.get_by_label("Name of player 1").fill("Matilda")
    page.get_by_label("Seed").fill("Outback 内陆")
    press(page, "Start the game")
    game = game_on(page)
    links["deal"] = shared_deal(page)
    page.goto("/")
    play_on(game, None, Game(1, "Outback 内陆", "western", ["hard"], "cordon"))
    page.goto(f"/game/{game['id']}")
    links["replay"] = {"path": page.locator("a[href$='/replay']").first.get_attribute("href")}
    return game


def play_daily(page, links):
    page.clock.set_fixed_time(f"{DAY}T12:00:00")
    page.goto("/")
    page.get_by_role("button", name="Play today").click()
    game = game_on(page)
    links["daily"] = shared_deal(page) | {"day": DAY}
    return game


def learn(page):
    """The tutorial up to its first combat, with each setting changed on the way."""
    page.goto("/")
    page.get_by_role("button", name="Learn to play").click()
    press(page, "Menu")
    page.get_by_role("radio", name="Instant").check()
    page.get_by_role("switch", name="Sound").uncheck()
    page.keyboard.press("Escape")
    page.locator("[data-lesson] .primary").click()
    hand = Hand(page)
    for action, target in [
        ("rail", "[data-hex=E6]"),
        ("mine", "[data-hex=E6]"),
        ("farm", "[data-hex=E7]"),
        ("buy", "[data-option='buy infantry 2']"),
        ("buy", "[data-option='buy car']"),
        ("attack", "[data-hex=E5]"),
    ]:
        hand.press(f"[data-action={action}]")
        hand.press(target)
        expect(page.locator("[data-confirm]")).to_have_attribute("aria-busy", "false")
        hand.commit("[data-confirm]")
    page.get_by_text("Order of taking damage").click()
    page.locator("details ol button").last.click()
    page.get_by_role("switch", name="Let me assign each hit").check()
    return game_on(page)


def invite(page, links):
    page.goto("/new")
    page.get_by_role("radio", name="2 players").check()
    page.locator(".seat select").nth(1).select_option(label="Invite a friend")
    page.locator("form .primary").click()
    links["invitation"] = {"path": link_in(page.get_by_label("Invitation link"))}
    game = game_on(page)
    invitation = links["invitation"]["path"].partition("#invitation=")[2]
    return game | {"tokens": [*game["tokens"], None], "invitation": invitation}


def take_seat(page, links, online):
    page.goto(f"/game/{online['id']}#seat={online['tokens'][0]}")
    page.locator("[data-chat-tab]").click()
    expect(page.locator("[data-chat]")).to_contain_text("Mind the shoggoth")
    press(page, "Players")
    press(page, "Other device")
    links["seat"] = {"path": link_in(page.get_by_label("Your seat’s private link"))}


def draft_a_pack(page):
    page.goto("/workshop")
    press(page, "New map")
    page.get_by_role("dialog").get_by_role("textbox").fill("Kangaroo Isle")
    page.keyboard.press("Enter")
    page.get_by_role("group", name="Brush").get_by_role("button", name="Hills", exact=True).click()
    page.locator("[data-cell=C3]").click(force=True)
    page.locator("[data-section=units]").click()
    page.locator('[data-key="units.car.cost"]').get_by_role("spinbutton").fill("1")
    page.get_by_label("Name of Armoured car").fill("McFly's Ute")
    page.get_by_role("button", name=re.compile("^ours: ")).last.click()
    page.locator("[data-section=file]").click()
    page.get_by_label("Title of the pack").fill("Matilda's box")
    expect(page.locator("footer [role=status]")).to_have_attribute("aria-busy", "false")
    expect(page.get_by_label("The text of the pack")).to_have_value(re.compile("Matilda's box"))
    text = page.get_by_label("The text of the pack").input_value()
    page.get_by_label("The text of the pack").fill('extends = "base"\nname = "Half typed')
    page.locator("[data-section=rules]").click()
    page.get_by_label("The game ends on", exact=True).wait_for()
    return text


def keep_a_real_board(page):
    """Two ports, a farm and two Old Ones, which have marched once."""
    page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    page.goto("/companion")
    page.get_by_placeholder("Red").fill("Ada")
    with page.expect_response("**/companion/setup") as dealt:
        press(page, WORDS["companion.setup.deal"])
    for handful in dealt.value.json()["handfuls"]:
        expect(page.locator("li [data-place] b")).to_have_text(list(handful["hexes"]))
        press(page, WORDS["companion.place.next"])
    press(page, WORDS["companion.place.to_march"])
    for place, key, player in [
        ("C7", "port", "Ada"),
        ("I7", "port", "Blue"),
        ("B7", "farm", "Ada"),
    ]:
        page.locator(f"[data-hex={place}]").click()
        kind = WORDS["name.farm.corn"]
        press(page, WORDS[f"map.{key}"].format(player=player, kind=kind))
    for place, kind in [("F5", "zombies"), ("I3", "mi-go")]:
        page.locator(f"[data-hex={place}]").click()
        page.locator(f"[data-kind={kind}]").click()
    page.locator("[data-kind=zombies]").click()
    press(page, WORDS["companion.way"].format(number=4, direction=WORDS["name.direction.4"]))
    press(page, WORDS["companion.card.clockwise"])
    press(page, WORDS["companion.card.go"])
    press(page, WORDS["companion.report.next"])


def make(server, games, play_on):
    """Returns the games that the browser started."""
    links, started = {}, {}
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        context = chromium.new_context(
            base_url=server.url, locale="en-AU", viewport={"width": 1440, "height": 900}
        )
        context.set_default_timeout(60_000)
        page = context.new_page()
        started["tutorial"] = learn(page)
        started["browser-finished"] = play_solo(page, links, play_on)
        started["online-open"] = invite(page, links)
        take_seat(page, links, games["online"])
        page.goto(f"/game/{games['finished-coop']['id']}")  # only watched
        page.locator("a[href$='/replay']").first.wait_for()
        pack_text = draft_a_pack(page)
        keep_a_real_board(page)
        page.set_viewport_size({"width": 1440, "height": 900})
        started["daily"] = play_daily(page, links)
        page.goto("/")
        press(page, "中文")
        page.get_by_role("region", name="你的对局").wait_for()
        storage = page.evaluate("({ ...localStorage })")
        chromium.close()
    write_json("browser/storage.json", dict(sorted(storage.items())))
    write_json("browser/links.json", links)
    write("browser/workshop-draft.toml.xz", pack_text.encode())
    return started
