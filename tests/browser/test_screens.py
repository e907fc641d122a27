"""Every screen around the table suits every visitor."""

import re

import pytest

from support.pages import DESKTOP, PHONE, SIDEWAYS, assert_accessible, assert_no_sideways_scroll
from support.visits import host_game

NAMES = ["Gold", "袋鼠猎人", "<b>x", "W" * 40]
NOT_TRANSLATED = {"AuZtralia", "English", "III", "Gold", "W" * 40}


@pytest.mark.parametrize(
    ("viewport", "locale"),
    [
        pytest.param(DESKTOP, "en-AU", id="desktop-en"),
        pytest.param(PHONE, "zh-CN", id="phone-zh"),
        pytest.param(DESKTOP, "zh-CN", id="desktop-zh", marks=pytest.mark.slow),
        pytest.param(PHONE, "en-AU", id="phone-en", marks=pytest.mark.slow),
        pytest.param(SIDEWAYS, "en-AU", id="sideways-en", marks=pytest.mark.slow),
    ],
)
def test_each_screen_is_accessible_and_fits(server, new_context, viewport, locale):
    page = new_context(viewport=viewport, touch=viewport != DESKTOP, locale=locale).new_page()

    def check(path, ready, words="main"):
        if path:
            page.goto(path)
        page.locator(ready).first.wait_for()
        assert_no_sideways_scroll(page)
        assert_accessible(page)
        if locale == "zh-CN":
            assert set(re.findall("[A-Za-z]{3,}", page.inner_text(words))) <= NOT_TRANSLATED

    check("/", "h1")
    check("/new", "form")
    check("/nowhere", "h1")
    game_id, _ = host_game(server, page.context, NAMES)
    check("/", "#games")
    check("/record", "table")
    check(f"/game/{game_id}", "figure .final", "dialog")
    check(f"/game/{game_id}/replay?step=40", "[type=range]")
    page.locator("[aria-haspopup=dialog]").click()
    check(None, "dialog", "dialog")
