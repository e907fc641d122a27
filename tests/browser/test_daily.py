"""The daily deal and its par, and challenge links."""

import re

import pytest
from playwright.sync_api import expect

from auztralia import Game
from server.hosted import Hosted, ok
from support.archives import bring_in, take_out
from support.clicking import INSTANT, QUICK_TAPS, Hand, game_id
from support.pages import PHONE, assert_accessible, assert_no_sideways_scroll
from support.site import FileServer
from support.solo import beating, finish, hosted_at, link_in, margin, played, query_of, signed
from support.storage import preset, wait_for_stored
from support.visits import host_game, played_out

PATIENCE_MS = 120_000  # for the bot's five games, or the site's Python, on a busy machine
MONDAY = "2027-01-04"
HARVEST = {
    "edition": 3,
    "board": "eastern",
    "variants": ["gentle"],
    "objective": "wool-clip",
    "seed": f"daily-{MONDAY}",
}
SENT = "/challenge?edition=3&board=eastern&variant=easy&objective=cordon&seed=7&margin=12&name=Ada"
CHECK = "&check=1617690e"


@pytest.fixture
def device(new_context):
    def make(now=f"{MONDAY}T12:00:00Z", zone="UTC", **options):
        context = new_context(timezone_id=zone, **options)
        context.set_default_timeout(PATIENCE_MS)
        for script in (INSTANT, QUICK_TAPS):
            context.add_init_script(script)
        context.clock.set_fixed_time(now)
        return context.new_page()

    return make


@pytest.fixture
def client(server):
    with server.client() as opened:
        yield opened


@pytest.fixture
def par(client):
    return ok(client.post("/api/ui/par", json=HARVEST, timeout=PATIENCE_MS / 1000))["margin"]


def press(within, name):
    within.get_by_role("button", name=name).click()


def day(page, date):
    return page.locator(f'[data-day="{date}"]')


def to_beat(page):
    return page.get_by_role("region", name="Margin to beat")


@pytest.mark.slow
def test_a_par_is_beaten_shared_and_taken_to_another_device(device, client, par):
    page, game = device(), beating(HARVEST, par)
    page.goto("/daily")
    sheet = page.get_by_role("region", name="Harvest Home")
    expect(sheet).to_contain_text(f"Par {signed(par)}")
    expect(day(page, "2027-01-05")).to_be_disabled()
    press(page, "Play today")
    expect(to_beat(page)).to_contain_text(f"Par {signed(par)}")
    Hand(page).play(game._match.moves()[:1])

    ending, lead = finish(page, client, game), margin(game) - par
    expect(ending).to_contain_text(f"You beat par by {lead}.")
    press(ending, "Share your result")
    result = page.get_by_role("textbox", name="Your result")
    assert result.input_value().splitlines() == [
        "AuZtralia, Jan 4, 2027: Harvest Home",
        f"Margin {signed(margin(game))}, par {signed(par)}. Beat it by {lead}!",
        str(client.base_url.join(f"/daily?day={MONDAY}")),
    ]
    page.goto("/")
    expect(page.get_by_role("region", name="Daily deal")).to_contain_text("1-day streak")

    phone = device("2027-01-05T12:00:00Z", viewport=PHONE)
    phone.goto("/")
    bring_in(phone, take_out(page))
    phone.goto(f"/daily?day={MONDAY}")
    expect(day(phone, MONDAY)).to_have_accessible_name(re.compile("Beat par"))
    expect(phone.locator("[data-figure]")).to_have_text(["1", "1", "1", "1"])
    assert_no_sideways_scroll(phone)
    assert_accessible(phone)


@pytest.mark.slow
def test_a_forgotten_attempt_still_counts_and_the_next_is_practice(device, client, par):
    page = device()
    page.goto("/")
    press(page, "Play today")
    game_id(page)
    page.go_back()
    press(page, "Forget this game")
    press(page, "Forget it")
    page.get_by_role("link", name="See the calendar").click()
    press(page, "Practise it")
    expect(to_beat(page)).to_contain_text("Practice")
    ending = finish(page, client, beating(HARVEST, par))
    expect(ending).to_contain_text("Only your first attempt counts")
    expect(ending.get_by_role("button", name="Share your result")).to_have_count(0)
    ending.get_by_role("link", name="Calendar").click()
    expect(day(page, MONDAY)).to_have_accessible_name(re.compile("Given up"))
    expect(page.locator("[data-figure]")).to_have_text(["0", "0", "0", "0"])


@pytest.mark.slow
def test_a_day_opens_at_the_players_own_midnight(device, par):
    moment = "2027-01-04T14:00:00Z"
    sydney, london = device(moment, "Australia/Sydney"), device(moment, "Europe/London")
    sydney.goto(f"/daily?day={MONDAY}")
    expect(day(sydney, "2027-01-05")).to_have_attribute("aria-current", "date")
    expect(sydney.get_by_role("button", name="Play this deal")).to_be_visible()
    london.goto("/daily?day=2027-01-05")
    expect(london.get_by_role("alert")).to_contain_text("That day has not begun where you are")
    expect(london.get_by_role("region", name="Harvest Home")).to_contain_text(signed(par))


@pytest.mark.slow
def test_a_challenge_is_played_on_the_site_and_answered(device, server, client, tmp_path):
    deal = {"edition": 3, "board": "western", "variants": ["restless", "easy"], "seed": "袋鼠 &7"}
    ada = device()
    sent_id, hers = host_game(server, ada.context, ["<b>Ada"], **deal)
    ada.goto(f"/game/{sent_id}")
    press(ada.get_by_role("dialog"), "Challenge")
    link = link_in(ada.get_by_role("textbox", name="Your challenge"))
    assert query_of(link)["margin"] == str(margin(hers))

    his = beating(deal, margin(hers))
    lead = margin(his) - margin(hers)
    with FileServer(tmp_path) as files:
        ben = device(viewport=PHONE, base_url=files.url)
        ben.goto(f"{files.url}#{link.removeprefix(server.url)}")
        ben.get_by_role("heading", name="<b>Ada challenges you").wait_for()
        assert_no_sideways_scroll(ben)
        assert_accessible(ben)
        press(ben, "Take up the challenge")
        to_beat(ben).get_by_text(f"<b>Ada {signed(margin(hers))}").wait_for()
        site = files.client(ben)
        assert hosted_at(ben, site).state(0)["view"] == Game(1, **deal).view(0)
        ending = finish(ben, site, his)
        ending.get_by_text(f"You win by {lead}.").wait_for()
        press(ending, "Send your answer")
        ben.get_by_label("Your name").fill("Ben")
        answer = link_in(ben.get_by_role("textbox", name="Your challenge"))
        ben.close()

    ada.goto(answer.removeprefix(f"{files.url}#"))
    expect(ada.get_by_role("main")).to_contain_text(f"Ben wins by {lead}.")


@pytest.mark.slow
def test_a_lost_challenge_says_who_won_and_a_fork_offers_no_link(device, client):
    deal = {"edition": 3, "variants": ["easy"], "objective": "cordon", "seed": "7"}
    page, game = device(), played(deal, "random")
    page.goto(SENT + CHECK)
    press(page, "Take up the challenge")
    wait_for_stored(page, "auztralia.challenges")
    ending = finish(page, client, game)
    expect(ending).to_contain_text(f"Ada wins by {12 - margin(game)}.")
    expect(ending.get_by_role("button", name="Challenge")).to_be_visible()

    fork = Hosted(client, ok(hosted_at(page, client).post("fork", step=1), 201))
    twin = Game.from_record(ok(fork.post("save"))["record"])
    fork.play(*played_out(twin))
    page.context.add_init_script(preset(f"auztralia.game.{fork.id}", fork.tokens))
    page.goto(f"/game/{fork.id}")
    expect(ending.get_by_role("button", name="Save or share")).to_be_visible()
    expect(ending.get_by_role("button", name="Challenge")).to_have_count(0)


def test_a_bad_link_says_what_is_wrong_with_it(page):
    for link, fault in [
        (SENT[:-20], "The end of the link is missing"),
        (SENT.replace("=12", "=99") + CHECK, "The link was changed on its way"),
        (f"{SENT}{'a' * 6000}{CHECK}", "far too long"),
    ]:
        page.goto(link)
        expect(page.locator("[data-error-page]")).to_contain_text(fault)
    page.goto(SENT + CHECK)
    expect(page.get_by_role("heading", name="Ada challenges you")).to_be_visible()
