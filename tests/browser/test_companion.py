"""The companion, on a phone, by touch. Every step and score here is worked out from the rules."""

import json
import re

import pytest
from playwright.sync_api import expect

from scripts.project import WEB
from support.clicking import QUICK_TAPS
from support.pages import PHONE, assert_accessible, assert_no_sideways_scroll
from support.storage import write_stored

_NOT_TRANSLATED = {"AuZtralia", "English", "Ada", "III"}
_COUNT_TAPS = "window.taps = 0; addEventListener('click', () => window.taps++, true)"


class Phone:
    def __init__(self, new_context, language="en"):
        context = new_context(viewport=PHONE, touch=True, locale=language, reduced_motion="reduce")
        context.add_init_script(_COUNT_TAPS)
        context.add_init_script(QUICK_TAPS)
        self.language = language
        self.words = {}
        for file in (WEB / "src" / "i18n" / language).rglob("*.json"):
            self.words |= json.loads(file.read_text(encoding="utf-8"))
        self.page = context.new_page()
        self.page.goto("/")
        self.page.get_by_role("link", name=self.say("open")).tap()

    def say(self, key, **params):
        return self.words.get(f"companion.{key}", self.words.get(key)).format(**params)

    def button(self, key, within=None, **params):
        name = self.say(key, **params)
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def tap(self, key, within=None, **params):
        self.button(key, within, **params).tap()

    def group(self, key, **params):
        return self.page.get_by_role("group", name=self.say(key, **params), exact=True)

    def hex(self, name):
        return self.page.locator(f'[data-hex="{name}"]')

    def tap_kind(self, kind, within=None):
        (within or self.page).locator(f'[data-kind="{kind}"]').tap()

    def mark(self, name, kind):
        self.hex(name).tap()
        self.tap_kind(kind)

    def build(self, name, key, **params):
        self.hex(name).tap()
        self.tap(key, **params)

    def expect_kind(self, name, kind):
        expect(self.hex(name)).to_have_attribute("aria-label", re.compile(self.say(kind)))

    def enter(self, kinds, compass, turn):
        for kind in kinds:
            self.tap_kind(kind)
        self.tap("way", number=compass, direction=self.say(f"name.direction.{compass}"))
        self.tap(f"card.{turn}")
        self.tap("card.go")

    def steps(self):
        expect(self.page.locator("footer .primary svg")).to_be_visible()
        places = self.page.locator("[data-step] [data-place]")
        names = places.evaluate_all("(all) => all.map((it) => it.dataset.place)")
        return " ".join(sorted(map("-".join, zip(names[::2], names[1::2], strict=True))))

    def card(self, kinds, compass, turn, steps, onward, says=()):
        """From one blank card to the next, in at most five taps and one for each kind."""
        before = self.page.evaluate("taps")
        self.enter(kinds, compass, turn)
        assert self.steps() == steps
        for text in says:
            expect(self.page.locator("main")).to_contain_text(text)
        if says:
            self.check("report")
        self.tap(f"report.{onward}")
        assert len(kinds) < self.page.evaluate("taps") - before <= 5 + len(kinds)

    def price(self, points):
        self.page.get_by_role("dialog").get_by_role("button", name=str(points), exact=True).tap()

    def sheet(self, index):
        self.group("score.totals").get_by_role("button").nth(index).tap()

    def expect_totals(self, *totals):
        expect(self.page.locator("[data-total]")).to_have_text([str(total) for total in totals])

    def check(self, screen):
        assert_no_sideways_scroll(self.page)
        text = self.page.locator("body").inner_text()
        assert "companion." not in text, screen
        if self.language == "zh":
            assert set(re.findall("[A-Za-z]{3,}", text)) <= _NOT_TRANSLATED, screen
        else:
            assert_accessible(self.page)  # slow, and the markup is the same in each language


def set_up(phone):
    page = phone.page
    page.get_by_placeholder(phone.say("colour.0")).fill("Ada")
    phone.check("form")
    with page.expect_response("**/companion/setup") as dealt:
        phone.tap("setup.deal")
    for index, handful in enumerate(dealt.value.json()["handfuls"]):
        places = page.locator("li [data-place] b")
        expect(places).to_have_text(list(handful["hexes"]))
        expect(page.locator("[data-piece]")).to_have_count(len(handful["hexes"]))
        if index in (0, 3):
            places.first.tap()
            expect(page.locator("[data-piece]")).to_have_count(len(handful["hexes"]) - 1)
            phone.check("handful")
        phone.tap("place.next")
    phone.check("laid")
    phone.tap("place.to_march")


def march(phone):
    page, blue = phone.page, phone.say("colour.1")
    phone.check("unmarked")
    phone.build("C7", "map.port", player="Ada")
    phone.build("I7", "map.port", player=blue)
    phone.build("B7", "map.farm", player="Ada", kind=phone.say("name.farm.corn"))
    phone.build("J5", "map.farm", player=blue, kind=phone.say("name.farm.corn"))
    phone.mark("F5", "zombies")
    phone.hex("J3").tap()
    phone.check("hex")
    phone.mark("I3", "mi-go")
    phone.check("card")

    # The Zombies are three hexes from both ports, and the Mi-Go has two ways to the farm.
    tie = {"en": "clockwise from 4, 5 comes first", "zh": "从 4 起顺时针数，先数到 5"}
    phone.card(["zombies", "mi-go"], 4, "clockwise", "F5-E6 I3-I4", "next", [tie[phone.language]])
    phone.card(["mi-go"], 1, "clockwise", "I4-J4", "end")

    page.reload()
    blighted = phone.say("report.blighted", player=blue, hex="J5")
    phone.card(["zombies", "mi-go"], 1, "clockwise", "E6-D6 J4-J5", "next", [blighted])
    # The blighted farm draws it no more, and there are two ways to the port.
    phone.card(["mi-go"], 6, "anticlockwise", "J5-I6", "end")

    phone.mark("F5", "shoggoth")
    phone.card(["zombies", "shoggoth"], 4, "anticlockwise", "D6-C7 F5-G6", "next")
    ports = {"C7": "Ada", "I7": blue}
    says = [phone.say("report.defend", player=name, hex=at) for at, name in ports.items()]
    says.append(phone.say("report.stayed", kind=phone.say("name.old_one.zombies"), hex="C7"))
    phone.card(["zombies", "mi-go"], 3, "clockwise", "I6-I7", "defend_now", says)
    phone.check("defence")
    phone.tap("defence.held", phone.group("defence.port", player="Ada", hex="C7"))
    phone.tap("defence.fell")


def score(phone):
    page = phone.page
    for kind, points in [("mi-go", 5), ("shoggoth", 7)]:  # still on the map
        phone.tap("worth.missing", kind=phone.say(f"name.old_one.{kind}"))
        phone.price(points)
    phone.expect_totals(2, 0, 5 + 7 + 1)

    phone.tap("more", what=phone.say("ending.part.phosphate"))
    phone.tap_kind("zombies")
    phone.check("worth")
    phone.price(4)
    phone.tap_kind("zombies")
    field = page.get_by_role("textbox", name=phone.say("ending.part.personalities"))
    field.fill("６")
    phone.expect_totals(2 + 3 + 8 + 6, 0, 13)

    phone.tap("kills.add")
    phone.tap_kind("shoggoth", page.get_by_role("dialog"))
    for name in ["Ada", phone.say("colour.1"), phone.say("colour.1")]:
        phone.tap("more", what=name)
    phone.check("kill")
    phone.tap("kills.share_out")
    phone.expect_totals(19 + 3, 4, 13)
    phone.check("player")

    # The deal's face-down tiles are still on the map, so there is no winner yet.
    page.get_by_role("status").get_by_role("button").tap()
    phone.tap_kind("kangaroo")
    page.get_by_role("switch", name=phone.say("score.no_more_face_down")).tap()
    expect(page.get_by_role("status")).to_have_text(phone.say("ending.wins", names="Ada"))
    phone.tap_kind("zombies", phone.group("ending.part.face_down"))
    phone.tap("more", what=phone.say("ending.part.blighted_farms"))
    phone.expect_totals(22, 4, 13 + 8 + 1)
    expect(page.get_by_role("status")).to_have_text(phone.say("ending.old_ones_win"))
    phone.check("old-ones")
    page.reload()
    phone.tap("undo")
    phone.expect_totals(22, 4, 21)


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "zh"])
@pytest.mark.slow
def test_a_set_up_three_marches_with_ties_and_the_scores(new_context, language):
    phone = Phone(new_context, language)
    set_up(phone)
    march(phone)
    score(phone)


@pytest.fixture
def marked(new_context):
    """A board that was laid out by hand, with a port at E8 and Zombies at E4."""
    phone = Phone(new_context)
    phone.tap("setup.skip")
    phone.build("E8", "map.port", player="Red")
    phone.mark("E4", "zombies")
    return phone


@pytest.mark.slow
def test_undo_takes_back_a_card_a_correction_and_a_new_game(marked):
    phone, zombies = marked, "name.old_one.zombies"
    phone.card(["zombies"], 1, "clockwise", "E4-E5", "next")
    phone.hex("E5").tap()
    phone.tap("hex.move")
    phone.hex("A1").tap()
    phone.expect_kind("A1", zombies)
    phone.tap("tab.setup")
    phone.tap("setup.skip")
    expect(phone.page.locator("[data-piece]")).to_have_count(0)

    phone.page.reload()
    for _ in range(2):
        phone.tap("undo")
    phone.expect_kind("E5", zombies)
    phone.tap("undo")
    assert phone.steps() == "E4-E5"
    phone.tap("undo")
    phone.expect_kind("E4", zombies)
    expect(phone.button("card.nth", n=1)).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_a_second_tab_erases_no_marks_and_follows_a_game_of_fewer_players(marked):
    other = marked.page.context.new_page()
    other.goto("/companion")
    other.get_by_role("button", name="Score", exact=True).tap()
    marked.mark("E5", "mi-go")
    other.get_by_role("button", name="March", exact=True).tap()
    marked.page.reload()
    marked.tap("tab.march")
    marked.expect_kind("E5", "name.old_one.mi-go")

    other.get_by_role("button", name="Score", exact=True).tap()
    other.locator("[data-total]").nth(1).tap()
    expect(other.get_by_role("heading", name="Blue")).to_be_visible()
    marked.tap("tab.setup")
    marked.page.get_by_role("radio", name="1", exact=True).check()
    marked.tap("setup.skip")
    expect(other.get_by_role("heading", name="Red")).to_be_visible()


@pytest.mark.slow
def test_a_card_is_kept_while_the_server_is_away(marked, server, page_errors):
    page_errors.allow("ERR_CONNECTION_REFUSED")
    server.kill()
    marked.enter(["zombies"], 1, "clockwise")
    expect(marked.page.get_by_role("alert")).to_be_visible()
    server.start()
    marked.tap("card.go")
    assert marked.steps() == "E4-E5"


def test_a_kept_game_that_cannot_be_read_gives_way_to_a_fresh_one(marked):
    damaged = {"tab": "march", "game": {"pieces": {"players": [None]}}}
    marked.page.goto("/")
    expect(marked.page.get_by_role("link", name=marked.say("open"))).to_be_visible()
    write_stored(marked.page, "auztralia.companion", damaged)
    marked.page.goto("/companion")
    marked.tap("unreadable.erase")
    expect(marked.button("setup.deal")).to_be_visible()
    marked.tap("undo")
    expect(marked.button("unreadable.erase")).to_be_visible()


@pytest.mark.slow
def test_what_is_typed_counts_at_once_and_survives_a_reload(new_context):
    phone = Phone(new_context)
    page, name = phone.page, phone.page.get_by_placeholder("Red")
    name.press_sequentially("Ada")
    page.reload()
    expect(name).to_have_value("Ada")
    phone.tap("setup.deal")
    phone.tap("shell.new_game")
    name.fill("Zed")
    phone.tap("shell.cancel")
    phone.tap("tab.score")
    expect(page.get_by_role("heading", name="Ada")).to_be_visible()

    page.get_by_role("textbox", name=phone.say("ending.part.personalities")).select_text()
    page.keyboard.type("12")
    phone.expect_totals(12, 0, 0)
    page.reload()
    phone.expect_totals(12, 0, 0)
    phone.tap("undo")
    phone.expect_totals(0, 0, 0)


@pytest.mark.slow
def test_old_totals_and_the_old_winner_go_while_the_server_hangs(new_context):
    phone, held = Phone(new_context), []
    phone.tap("setup.skip")
    phone.tap("tab.score")
    phone.tap("more", what=phone.say("ending.part.phosphate"))
    expect(phone.page.get_by_role("main")).to_contain_text("Victory for Red")
    phone.page.route("**/companion/score", lambda route: held.append(route))  # noqa: PLW0108
    phone.tap("fewer", what=phone.say("ending.part.phosphate"))
    phone.expect_totals("–", "–", "–")
    expect(phone.page.get_by_role("main")).to_contain_text("Adding up")
    expect(phone.page.locator("[data-busy]")).to_be_visible()
    held[0].continue_()
    phone.expect_totals(0, 0, 0)


def test_a_double_tap_settles_one_port_and_no_more(marked):
    phone, page = marked, marked.page
    page.clock.install()
    page.reload()
    phone.build("I7", "map.port", player="Blue")
    phone.mark("E8", "zombies")
    phone.mark("I7", "zombies")
    phone.tap("card.nth", n=2)
    phone.tap("card.no_one")
    expect(phone.button("report.defend_now")).to_be_visible()
    # Taps are guarded again, and time stands still so that each pair is quick on any machine.
    page.evaluate("document.adoptedStyleSheets = []")
    for button, left in [("report.defend_now", 2), ("defence.held", 1)]:
        page.clock.run_for(1000)
        expect(page.locator("[data-just-appeared]")).to_have_count(0)
        box = phone.button(button).first.bounding_box()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 15)
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] * 0.75, box["y"] + box["height"] / 2)
        expect(phone.button("defence.held")).to_have_count(left)
    expect(page.locator("[data-just-appeared]").first).to_be_visible()
