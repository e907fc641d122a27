"""A player's record, which outlasts their games and goes with them to another device."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from auztralia import Game, make_bot
from auztralia.content.built_in_scenarios import CAMPAIGN, scenario_pack
from support.archives import archive_of, bring_in, result_of, take_out
from support.clicking import INSTANT, game_id
from support.feats import game_with
from support.pages import PHONE, assert_accessible, assert_no_sideways_scroll
from support.visits import played_out

NOW = datetime(2031, 3, 9, 12, tzinfo=UTC)
NOW_MS = int(NOW.timestamp() * 1000)


def home(new_context, **options):
    context = new_context(timezone_id="UTC", **options)
    context.add_init_script(INSTANT)
    page = context.new_page()
    page.clock.set_fixed_time(NOW)
    page.goto("/")
    return page


def medal_won():
    for seed in range(50):
        game, bot = Game(1, seed, pack=scenario_pack(CAMPAIGN[0])), make_bot("normal", seed)
        while not game.over:
            game.play(bot.choose(game))
        if game.view(None)["result"]["medal"]:
            return game
    raise AssertionError("`normal` earns no medal in the first scenario.")


def todays_deal():
    played_out(
        game := Game(1, "daily-2031-03-09", edition=2, board="western", objective="high-society")
    )
    return game


def earned(page):
    return page.locator("[data-earned=true] strong")


def figure(page, name):
    return page.locator("dl div").filter(has_text=name).get_by_role("definition")


def forget_first(page, *ticking):
    rows = page.get_by_role("button", name="Forget this game")
    before = rows.count()
    rows.first.click()
    for label in ticking:
        page.get_by_label(label).check()
    page.get_by_role("dialog").locator(".danger").click()
    expect(rows).to_have_count(before - 1)


def test_a_newcomers_record_is_empty_and_invites_them_to_play(new_context):
    page = home(new_context, viewport=PHONE)
    expect(page.locator("[data-next]")).to_contain_text("Learn to play")
    page.get_by_role("link", name="Your record").click()
    expect(page.get_by_text("Nothing is charted yet")).to_be_visible()
    expect(page.locator("[data-feat=cthulhu]")).to_contain_text("Destroy Cthulhu")
    expect(earned(page)).to_have_count(0)
    page.get_by_role("button", name="中文").click()
    expect(page.locator("[data-feat=cthulhu]")).to_contain_text("消灭克苏鲁")
    assert_accessible(page)
    assert_no_sideways_scroll(page)


@pytest.mark.slow
def test_the_ending_tells_only_of_feats_that_are_new(new_context):
    page = home(new_context)
    bring_in(page, archive_of([game_with("cthulhu"), game_with("unblighted")], NOW_MS))
    page.get_by_role("list", name="Finished").get_by_role("link").first.click()
    game_id(page)
    # The earlier game destroyed three temples too.
    expect(earned(page)).to_have_text(["A Good Year", "Stop the Presses"])
    assert_accessible(page)

    page.goto("/")
    page.get_by_role("list", name="Finished").wait_for()
    forget_first(page, "Also take it out of my record")
    page.get_by_role("link", name="Your record").click()
    expect(earned(page)).to_have_text(["Even Death May Die", "Branch Line", "No Stone Standing"])


@pytest.mark.slow
def test_medals_feats_and_the_streak_outlast_their_games_and_arrive_once(new_context):
    scenario = medal_won()
    medal = scenario.view(None)["result"]["medal"]

    def assert_whole(page):
        page.get_by_role("link", name="Your record").click()
        expect(page.locator("ol [data-medal]")).to_have_attribute("data-medal", medal)
        expect(page.locator("[data-feat=cthulhu]")).to_have_attribute("data-earned", "true")
        expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
        expect(figure(page, "Played")).to_have_text("2")
        page.goto("/")
        expect(page.locator("[data-next]")).to_contain_text("scenario 2")

    first = home(new_context)
    bring_in(first, archive_of([scenario, game_with("cthulhu"), todays_deal()], NOW_MS))
    expect(first.get_by_role("list", name="Scenarios and puzzles")).to_contain_text(
        f"{medal.title()} medal"
    )
    copies = take_out(first)
    for _ in range(3):
        forget_first(first, "Also delete it from the server")
    assert_whole(first)
    results = take_out(first)
    assert json.loads(results)["games"] == []

    second = home(new_context)
    assert "the results of 3 games" in bring_in(second, results)
    assert_whole(second)
    assert "results" not in bring_in(second, results)
    assert bring_in(second, copies).startswith("Added 3 games")
    assert_whole(second)

    third = home(new_context)
    bring_in(third, copies)
    assert "results" not in bring_in(third, results)
    assert_whole(third)


@pytest.mark.slow
def test_the_first_page_goes_on_from_the_daily_deal_to_a_puzzle_and_a_feat(new_context):
    page = home(new_context)
    # The shortest list: no campaign, and its first scenario as the one puzzle.
    puzzle = page.request.get("/api/ui/scenarios").json()["campaign"][0]
    listed = {"campaign": [], "puzzles": [puzzle]}
    page.route("**/api/ui/scenarios", lambda route: route.fulfill(json=listed))
    offer = page.locator("[data-next]")

    bring_in(page, archive_of([], NOW_MS, [result_of(5, NOW_MS - 9)]))
    expect(offer).to_have_attribute("href", "/daily")
    bring_in(page, archive_of([todays_deal()], NOW_MS))
    expect(offer).to_have_attribute("data-next", "puzzle")
    offer.click()
    page.locator(".room").wait_for()
    page.goto("/")
    expect(offer).to_have_text(f"Continue {puzzle['name']['en']}")
    forget_first(page)

    solved = result_of(5, NOW_MS - 8, scenario={"id": puzzle["id"], "puzzle": True, "name": {}})
    solved["result"]["medal"] = "gold"
    bring_in(page, archive_of([], NOW_MS, [solved]))
    expect(offer).to_have_text(re.compile(r"A feat to try: \w.+\."))
    expect(page.locator("[data-way=puzzles]")).to_contain_text("1 of 1")


@pytest.mark.slow
def test_five_hundred_results_are_charted_and_can_be_narrowed(new_context):
    page = home(new_context, viewport=PHONE)
    results = [
        result_of(at % 50 - 9, NOW_MS - 500 + at, variants=["hard"] if at % 5 == 0 else [])
        for at in range(500)
    ]
    own = result_of(99, NOW_MS - 999, edition=None, pack="<b>Mine")
    bring_in(page, archive_of([], NOW_MS, [*results, own]))
    page.get_by_role("link", name="Your record").click()
    expect(page.get_by_role("definition")).to_have_text(["500", "400 80%", "+16", "+40"])
    page.get_by_role("button", name="Hard").click()
    expect(page.get_by_role("definition")).to_have_text(["100", "80 80%", "+14", "+36"])
    expect(page.locator("[data-chosen-game]")).to_contain_text("Won, 86 to 50")
    page.get_by_role("slider").press("Home")
    expect(page.locator("[data-chosen-game]")).to_contain_text("Lost, 41 to 50")
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.get_by_label("Which games").select_option(label="Pack “<b>Mine” · Solo (1)")
    expect(figure(page, "Best margin")).to_have_text("+99")
