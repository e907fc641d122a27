import pytest
from playwright.sync_api import expect

from auztralia import Game
from auztralia.content.editions import LATEST_EDITION
from support.visits import table_reached


@pytest.mark.slow
def test_the_choices_make_the_game_and_one_click_repeats_them(page):
    page.goto("/")
    page.get_by_role("link", name="New game").click()
    expect(page.get_by_role("checkbox", name="Co-operative")).to_be_disabled()
    page.get_by_role("radio", name="Western Australia").check()
    expect(page.get_by_role("radio", name="Phosphate King")).to_be_hidden()
    page.get_by_role("radio", name="4 players").check()
    expect(page.get_by_role("group", name="Solo objective")).to_be_hidden()
    for number, name in enumerate(["Gold", "袋鼠猎人", "<b>x"], 1):
        page.get_by_label(f"Seat {number}").select_option("")
        page.get_by_label(f"Name of player {number}").fill(name)
    page.get_by_label("Seat 4").select_option("random")
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("checkbox", name="Co-operative").check()
    page.get_by_label("Seed").fill("outback")
    page.get_by_role("button", name="Start the game").click()
    first = table_reached(page)

    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    second = table_reached(page)
    for table in (first, second):
        assert [tuple(seat.values()) for seat in table["seats"]] == [
            *[(name, None) for name in ("Gold", "袋鼠猎人", "<b>x")],
            ("Random bot", "random"),
        ]
        assert table["view"]["board"] == "western"
        assert set(table["view"]["variants"]) == {"hard", "coop"}
    assert (first["seed_chosen"], second["seed_chosen"]) == (True, False)


def test_enter_submits_nothing_while_composing(new_context):
    page = new_context(locale="zh-CN").new_page()
    page.goto("/new")
    page.get_by_label("玩家 1 的名字").focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "daishu", "selectionStart": 6, "selectionEnd": 6}
    )
    page.keyboard.press("Enter")
    page.keyboard.insert_text("袋鼠猎人")
    page.keyboard.press("Enter")
    assert table_reached(page)["seats"][0]["name"] == "袋鼠猎人"


@pytest.mark.slow
def test_the_latest_edition_is_the_default_and_an_earlier_one_can_be_unfolded(page):
    page.goto("/new")
    footer, first = page.locator("form footer"), page.get_by_role("button", name="Edition 1")
    expect(footer).to_contain_text(f"Edition {LATEST_EDITION}")
    expect(first).to_be_hidden()
    page.get_by_label("Seed").fill("outback")
    page.get_by_text("Earlier editions").click()
    first.click()
    expect(footer).to_contain_text("Edition 1")
    expect(page.get_by_label("Seed")).to_have_value("outback")
    page.reload()
    page.get_by_role("button", name="Start the game").click()
    assert table_reached(page)["edition"] == 1

    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    assert table_reached(page)["edition"] == LATEST_EDITION


def test_each_difficulty_says_what_it_changes_on_the_chosen_board(page):
    pack = """
        extends = "base-2"
        boards.western.extra = { gold = 10 }
        variants.gentle = { rules = { movement_cards = 1 }, start = { gold = 7 } }
    """
    page.goto("/new")
    file = {"name": "steps.toml", "mimeType": "text/plain", "buffer": pack.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("radio", name="Western Australia")).to_be_checked()
    steps = page.get_by_role("group", name="Difficulty").locator("label")
    expect(steps.locator("strong")).to_have_text(["Gentle", "Easy", "Normal", "Hard", "Insane"])
    expect(steps.nth(0)).to_contain_text("march with 1 card a turn. Start with 17 gold.")
    expect(steps.nth(2)).to_contain_text("march with 2 cards a turn. Start with 14 gold,")
    steps.nth(0).click()
    page.get_by_role("button", name="Start the game").click()
    assert table_reached(page)["view"]["players"][0]["gold"] == 17


def test_tasmania_is_for_two_and_an_uncharted_game_is_on_the_map_of_its_seed(page):
    page.goto("/new")
    tasmania = page.get_by_role("radio", name="Tasmania")
    tasmania.check()
    page.get_by_role("radio", name="3 players").check()
    expect(tasmania).to_be_disabled()
    expect(page.get_by_role("radio", name="Eastern Australia")).to_be_checked()
    page.get_by_role("radio", name="Solo").check()
    page.get_by_role("radio", name="Uncharted Country").check()
    page.get_by_label("Seed").fill("5")
    page.get_by_role("button", name="Start the game").click()
    table = table_reached(page)
    assert table["view"]["board"] == "uncharted"
    objective = table["view"]["objective"]
    assert table["view"] == Game(1, 5, "uncharted", (), objective, edition=3).view(None)
