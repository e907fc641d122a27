"""Bots, odds, hints and the review at the table, in each language."""

import re

import pytest
from playwright.sync_api import expect

from auztralia import Game
from auztralia.bots.coach.facts import percent
from auztralia.guide.components import components
from support.clicking import INSTANT, Hand, sit_down, true_game
from support.pages import assert_accessible
from support.samples import projection
from support.scene import play, player, scene
from support.visits import table_reached

WORDS = {
    "en-AU": {
        "hint": "Mine Phosphate at E7",
        "port": "your port may be attacked",
        "review": "Review Ada",
        "answer": "Show the answer",
        "again": "Try it again",
        "back": "Back to the review",
        "three": "3 players",
    },
    "zh-CN": {
        "hint": "开采E7的肥料",
        "port": "你的港口可能遭到攻击",
        "review": "复盘Ada",
        "answer": "看答案",
        "again": "再试一次",
        "back": "回到复盘",
        "three": "3 人",
    },
}

pytestmark = pytest.mark.parametrize("locale", WORDS)


@pytest.mark.slow
def test_a_hint_is_drafted_with_its_reason_and_played_only_when_confirmed(
    server, new_context, locale
):
    game = scene(space=52, old_ones_space=52, track="E8 E7", phosphate_at="E7")
    hand = Hand(sit_down(new_context(locale=locale), game))
    hand.press("[data-hint]")
    expect(hand.page.locator("[data-advice=given]")).to_contain_text(WORDS[locale]["hint"])
    expect(hand.page.locator("[data-advice=given]")).to_contain_text("3")
    expect(hand.page.locator("[data-bill]")).to_be_visible()
    assert_accessible(hand.page)
    assert true_game(server, hand.page)._match.moves() == []
    hand.commit("[data-confirm]")
    assert player(true_game(server, hand.page))["phosphate"] == 1


def test_the_danger_to_the_port_and_the_odds_of_an_attack_are_shown(new_context, locale):
    game = scene(space=22, army={"infantry": 1}, old_ones={"E7": "cthulhu"})
    hand = Hand(sit_down(new_context(locale=locale), game))
    hand.draft(["retrieve"])
    expect(hand.page.locator("[data-threat]")).to_contain_text(WORDS[locale]["port"])
    hand.draft(["attack E7", "send infantry", "go"])
    # A lone infantry dies to Cthulhu.
    expect(hand.page.locator("[data-odds=known] b")).to_have_text(["0%", "1.0", re.compile("%")])


@pytest.mark.slow
def test_the_review_shows_a_blunder_on_the_map(new_context, locale):
    game = scene(space=52, old_ones_space=52, track="E8 E7", phosphate_at="E7", cards="chemist")
    page = sit_down(new_context(locale=locale), play(game, "retrieve"))
    page.get_by_role("button", name=WORDS[locale]["review"]).click()
    expect(page.locator("[data-review=given] [data-entry=mistake]")).to_have_count(1)
    expect(page.locator("[data-review]")).not_to_contain_text(
        WORDS[locale]["hint"], ignore_case=True
    )
    page.get_by_role("button", name=WORDS[locale]["answer"]).click()
    expect(page.locator("[data-answer]")).to_contain_text(WORDS[locale]["hint"], ignore_case=True)
    assert_accessible(page)
    page.locator("[data-entry=mistake] button").last.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-spot]")).to_have_count(1)


@pytest.mark.slow
def test_a_mistake_can_be_tried_until_it_is_put_right(new_context, locale):
    game = scene(space=52, old_ones_space=52, track="E8 E7", phosphate_at="E7", cards="chemist")
    page = sit_down(new_context(locale=locale), play(game, "retrieve"))
    hand, address = Hand(page), page.url
    page.get_by_role("button", name=WORDS[locale]["review"]).click()
    page.get_by_role("button", name=WORDS[locale]["again"]).click()
    expect(page.locator("[data-retry=open]")).to_be_visible()
    assert_accessible(page)
    hand.play(["retrieve"])
    expect(page.locator("[data-retry=same]")).to_be_visible()
    expect(page.locator("[data-answer]")).to_have_count(0)
    page.get_by_role("button", name=WORDS[locale]["again"]).click()
    expect(page.locator("[data-retry=open]")).to_be_visible()
    hand.play(["mine E7 phosphate"])
    expect(page.locator("[data-retry=good] [data-answer]")).to_be_visible()
    copy = page.url.rpartition("/")[2]
    with page.expect_response(f"**/api/ui/games/{copy}/delete") as deleting:
        page.get_by_role("button", name=WORDS[locale]["back"]).click()
    expect(page.locator("[data-review=given] [data-answer]")).to_be_visible()
    assert page.url == address
    assert deleting.value.ok
    assert page.request.get(f"/api/games/{copy}").status == 404


@pytest.mark.slow
def test_the_forecast_ignores_the_draft_and_can_be_hidden(new_context, locale):
    game = scene(space=40, old_ones_space=40, track="E8 E7", vp_at={"E7": 9}, vp_tokens=2)
    given = projection(game)
    page = sit_down(new_context(locale=locale), game)
    score, chance = page.locator(".seats [data-score='0']"), page.locator(".seats [data-chance]")
    expect(score).to_have_text(f"→{given['scores'][0]}")
    before = chance.inner_text()
    Hand(page).draft(["mine E7 vp"])
    expect(score).to_have_text(f"→{given['scores'][0]}")
    expect(chance).to_have_text(before)
    score.click()
    expect(page.locator("dialog tfoot td")).to_have_text("2")
    expect(page.locator("[data-projection]")).to_contain_text(before.strip())
    assert_accessible(page)
    page.locator("dialog").get_by_role("switch").uncheck()
    expect(score).to_have_text("2")
    expect(chance).to_have_count(0)


@pytest.mark.slow
def test_the_display_is_shown_with_the_ports_and_each_units_hits_with_its_price(
    new_context, locale
):
    game = Game(1, 1, edition=3)
    hand = Hand(sit_down(new_context(locale=locale), game))
    display = game.view(0)["display"]
    expect(hand.page.locator("[data-decision] [data-personality]")).to_have_count(len(display))
    hand.play([game.legal_moves()[0]])
    hand.press("[data-action=buy]")
    faces = components(game._match.state.kit)["old_ones"].values()
    best = percent(max(face["hit_by"]["train"] for face in faces))
    expect(hand.page.locator('[data-option="buy train"] [data-hits]')).to_contain_text(f"{best}%")


@pytest.mark.slow
def test_the_thinking_bots_play_and_a_hint_marks_the_game_as_assisted(new_context, locale):
    context = new_context(locale=locale)
    context.add_init_script(INSTANT)
    page = context.new_page()
    page.goto("/new")
    page.get_by_role("radio", name=WORDS[locale]["three"]).check()
    page.locator("select").nth(1).select_option("normal")
    page.locator("select").nth(2).select_option("strong")
    page.locator("form .primary").click()
    hand = Hand(page)
    hand.press("[data-hint]")
    assert table_reached(page)["assisted"] is False
    hand.press("dialog .primary")
    expect(page.locator("[data-advice=given]")).to_be_visible()
    table = table_reached(page)
    assert table["assisted"] is True
    assert [each["port"] is not None for each in table["view"]["players"]] == [False, True, True]
