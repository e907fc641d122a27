from playwright.sync_api import expect

from support.visits import table_reached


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
