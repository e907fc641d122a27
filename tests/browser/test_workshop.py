"""Making a pack in the browser, and playing it."""

import re

import pytest
from playwright.sync_api import expect

from auztralia import Game, load_pack
from auztralia.content.editions import LATEST_EDITION
from auztralia.content.pack import edition_pack
from support.clicking import ASSIGN_HITS, INSTANT, Hand, play_to_the_end
from support.packs import EXAMPLES
from support.pages import DESKTOP, PHONE, assert_accessible, assert_no_sideways_scroll
from support.serving import Server
from support.workshop import bring_in, exported, field, go_to, verdict

SMALL_ISLAND = EXAMPLES[-1]


def paint(page, brush, *hexes):
    """One drag through these hexes."""
    page.get_by_role("group", name="Brush").get_by_role("button", name=brush, exact=True).click()
    for number, name in enumerate(hexes):
        page.locator(f"[data-cell={name}]").hover(force=True)
        if not number:
            page.mouse.down()
    page.mouse.up()


def name_it(page, name):
    page.get_by_role("dialog").get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")


@pytest.mark.slow
def test_a_painted_pack_is_played_out_and_its_record_opens_on_another_server(
    new_context, server, tmp_path
):
    context = new_context()
    context.add_init_script(f"{INSTANT}; {ASSIGN_HITS}")
    page = context.new_page()
    page.goto("/")
    page.get_by_role("link", name="Open the workshop").click()
    page.get_by_role("button", name="New map").click()
    name_it(page, "Kangaroo <b>Isle")
    paint(page, "Hills", "C3", "C4")
    paint(page, "Level 1", "D3", "G3", "G5", "D5")
    paint(page, "Level 2", "D4", "F4")
    paint(page, "Survey", "E4", "F4")
    paint(page, "Sea", "B2")

    go_to(page, "units")
    field(page, "units.car.cost").get_by_role("spinbutton").fill("1")
    page.get_by_label("Name of Armoured car").fill("McFly's Ute")
    go_to(page, "old_one_cards")
    page.get_by_role("group", name="Loyalists").get_by_label("Hit by McFly's Ute").click()
    go_to(page, "rules")
    page.get_by_label("The game ends on", exact=True).fill("26")
    page.reload()
    expect(page.get_by_label("The game ends on", exact=True)).to_have_value("26")

    page.get_by_role("button", name="Play it").click()
    expect(page.get_by_role("radio", name="Kangaroo <b>Isle")).to_be_checked()
    page.get_by_role("radio", name="No objective").check()
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Start the game").click()
    game = play_to_the_end(server, {0: Hand(page)})
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile("record", re.IGNORECASE)).first.click()
    record = tmp_path / "record.txt"
    download.value.save_as(record)

    spec = Game.from_record(record.read_text(encoding="utf-8"))._match.state.kit.spec
    assert spec.boards["kangaroo-b-isle"].rows[1:4] == [
        ". . c c c c c c .",
        ". c h o1:1 o1:2 o1:3 o1:4 c .",
        ". c h o2:10 o2:11* o2:12* o1:5 c .",
    ]
    assert spec.units["car"].cost == 1
    before, after = (
        set(each.old_one_cards["c01"].rows["loyalists"].hit_by)
        for each in (edition_pack(LATEST_EDITION).spec, spec)
    )
    assert before ^ after == {"car"}

    (tmp_path / "elsewhere").mkdir()
    with Server(tmp_path / "elsewhere") as elsewhere:
        visitor = new_context().new_page()
        visitor.goto(elsewhere.url)
        visitor.locator("input[type=file]").set_input_files(record)
        visitor.wait_for_url(re.compile("/game/"))
        expect(visitor.get_by_text("Kangaroo <b>Isle").first).to_be_attached()
        with elsewhere.client() as client:
            view = client.get(f"/api/games/{visitor.url.split('/')[4]}").json()["view"]
        visitor.close()
    assert view["result"]["scores"] == game.result().scores


def test_a_fault_shows_beside_its_field_in_either_language_and_bars_play(page):
    page.goto("/workshop")
    go_to(page, "rules")
    page.get_by_role("spinbutton", name="Trade", exact=True).first.fill("0")
    expect(field(page, "time.trade")).to_contain_text("It must be at least 1.")
    page.get_by_role("button", name="中文").click()
    expect(field(page, "time.trade")).to_contain_text("不能小于 1。")
    go_to(page, "units")
    page.get_by_role("button", name="开玩").click()
    assert_accessible(page)
    page.locator("[data-faults] button").click()
    expect(field(page, "time.trade").get_by_role("spinbutton")).to_be_focused()
    page.get_by_role("button", name="撤销").click()
    expect(field(page, "time.trade").get_by_role("spinbutton")).not_to_have_value("0")
    expect(verdict(page)).to_contain_text("没有错误")


def test_a_number_stays_ours_until_it_is_changed_or_checked(page, tmp_path):
    page.goto("/workshop")
    go_to(page, "units")
    count = page.locator("[data-section=units] .count")
    ours = int(count.inner_text())
    field(page, "units.car.cost").get_by_role("spinbutton").press("ArrowUp")
    field(page, "units.train.cost").get_by_role("button", name="ours").click()
    expect(count).to_have_text(str(ours - 2))
    file = exported(page, tmp_path)
    go_to(page, "file")
    page.get_by_role("button", name="New pack").click()
    expect(count).to_have_text(str(ours))
    bring_in(page, file)
    expect(count).to_have_text(str(ours - 2))


def test_whoever_types_in_shields_is_asked_what_kills(page, tmp_path):
    page.goto("/workshop")
    go_to(page, "old_ones")
    expect(page.get_by_text("Typing in the shields from your box?")).to_be_visible()
    field(page, "rules.lethal").get_by_role("combobox").select_option("at_shield")
    assert load_pack(exported(page, tmp_path)).spec.rules.lethal == "at_shield"


def keys_for(card, spec):
    keys = [str(card.compass), *"t" * (card.turn != "clockwise"), "Enter"]
    for kind in (kind for kind, old_one in spec.old_ones.items() if not old_one.harmless):
        keys += "m" * (kind in card.moves)
        if row := card.rows.get(kind):
            keys += [str(list(spec.units).index(unit) + 1) for unit in row.hit_by]
            keys += "g" * row.ground + "a" * row.air + "s" * row.sanity
        keys.append("Enter")
    return keys


@pytest.mark.parametrize("cards", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_a_deck_is_typed_in_with_few_keys(page, tmp_path, cards):
    spec = edition_pack(LATEST_EDITION).spec
    # One fixed deck stands in for the box's, so that the count of keys measures only the form.
    box = list(edition_pack(2).spec.old_one_cards.values())[::-1][:cards]
    keys = [key for card in box for key in keys_for(card, spec)]
    page.goto("/workshop")
    go_to(page, "old_one_cards")
    page.get_by_role("switch", name="Type in my box’s cards").check()
    for key in keys:
        page.keyboard.press(key)
    typed = load_pack(exported(page, tmp_path)).spec.old_one_cards
    assert list(typed.values())[:cards] == box
    # The next card was only looked at.
    assert list(typed.values())[cards:] == list(spec.old_one_cards.values())[cards:]
    # Half an hour for the deck, at a second and a half a key.
    assert len(keys) / cards * 40 <= 1200


def test_a_copied_old_one_plays_and_a_removed_unit_leaves_no_trace(page, tmp_path):
    page.goto("/workshop")
    cards_that_are_ours = page.locator("[data-section=old_one_cards] .count").inner_text()
    go_to(page, "old_ones")
    page.get_by_role("button", name="Copy Zombies").click()
    name_it(page, "深潜者")
    go_to(page, "units")
    page.get_by_role("button", name="Remove Airship").click()
    expect(page.locator("[data-section=old_one_cards] .count")).to_have_text(cards_that_are_ours)
    spec = load_pack(exported(page, tmp_path)).spec
    assert spec.old_one_cards["c01"].rows["深潜者"] == spec.old_one_cards["c01"].rows["zombies"]
    assert spec.piles["1"]["深潜者"] == spec.piles["1"]["zombies"]
    assert "airship" not in spec.model_dump_json()


@pytest.mark.slow
def test_a_faulty_file_is_mended_as_text_beside_the_other_packs(page, tmp_path):
    file = tmp_path / "house.toml"
    file.write_text('extends = "base"\r\nname ＝ "Mine"\r\n', encoding="utf-16")
    title, text = page.get_by_label("Title of the pack"), page.get_by_label("The text of the pack")
    page.goto("/workshop")
    bring_in(page, SMALL_ISLAND)
    expect(title).to_have_value("Small Island")
    bring_in(page, file)
    expect(title).to_have_value("house")
    page.reload()
    expect(page.locator("[data-faults]")).to_contain_text("Line 2 ＝ is full-width")

    text.fill('extends = "base"\nname = "Mine"\nstart.gld = 10')
    expect(verdict(page)).to_contain_text("There is no such key")
    go_to(page, "units")
    expect(page.get_by_role("spinbutton")).to_have_count(0)
    page.get_by_role("button", name="Mend the text").click()
    text.fill('extends = "base"\nname = "Mine"\nstart.gold = 10')
    assert load_pack(exported(page, tmp_path)).spec.start["gold"] == 10
    go_to(page, "units")
    field(page, "units.car.cost").get_by_role("spinbutton").fill("17")
    spec = load_pack(exported(page, tmp_path)).spec
    assert (spec.name, spec.start["gold"], spec.units["car"].cost) == ("Mine", 10, 17)

    page.get_by_role("button", name="Your packs").click()
    page.get_by_role("button", name="Delete Small Island").click()
    assert_accessible(page)
    page.get_by_role("button", name="Restore").click()
    page.get_by_role("link", name="Small Island").click()
    expect(title).to_have_value("Small Island")


def test_typing_is_kept_at_once_and_undone_in_sight_after_a_reload(page):
    page.goto("/workshop")
    go_to(page, "rules")
    gold = field(page, "start.gold").get_by_role("spinbutton")
    usual = gold.input_value()
    gold.fill("2.5")
    go_to(page, "units")
    page.get_by_label("Name of Infantry").focus()
    page.keyboard.press("Control+z")
    page.get_by_label("Name of Infantry").fill("Diggers")
    page.reload()
    expect(page.get_by_label("Name of Diggers")).to_have_value("Diggers")
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_role("dialog")).to_contain_text("It should be a whole number, not 2.5.")
    page.keyboard.press("Escape")

    page.keyboard.press("Control+z")
    expect(page.get_by_label("Name of Infantry")).to_have_value("Infantry")
    page.get_by_role("button", name="Undo").click()
    expect(gold).to_have_value(usual)
    page.get_by_role("button", name="Redo").click()
    expect(gold).to_have_value("2.5")


def test_the_reference_and_the_new_game_are_of_the_open_pack(page, tmp_path):
    rows = edition_pack(2).data["boards"]["eastern"]["rows"]
    file = tmp_path / "isle.toml"
    file.write_text(
        'extends = "base"\nrules.old_ones_start = 60\nunits.car.cost = 87\n[boards.isle]\n'
        f'port_terrain = "coast"\nport_distance = 2\nrows = {rows}',
        encoding="utf-8",
    )
    page.goto("/workshop")
    bring_in(page, file)
    expect(page.locator("footer [role=status]")).to_contain_text("1 warning")
    page.get_by_role("button", name="Reference").click()
    page.get_by_role("searchbox").fill("Armoured car")
    expect(page.get_by_role("dialog")).to_contain_text("87")
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Play it").click()
    expect(page.get_by_role("radio", name="Isle")).to_be_checked()


def test_a_files_names_reach_the_table_in_the_players_language(new_context):
    page = new_context(locale="zh-CN").new_page()
    page.goto("/new")
    page.locator("input[type=file]").set_input_files(SMALL_ISLAND)
    expect(page.get_by_role("radio", name="小岛")).to_be_checked()
    page.locator("form footer button").click()
    expect(page.get_by_text("小岛").first).to_be_attached()
    expect(page.locator(".room")).to_be_visible()
    page.get_by_role("button", name="English").click()
    expect(page.locator(".room").get_by_text("Small Island").first).to_be_attached()


@pytest.mark.slow
@pytest.mark.parametrize(("viewport", "locale"), [(DESKTOP, "en-AU"), (PHONE, "zh-CN")])
def test_every_section_fits_and_is_accessible(new_context, viewport, locale):
    page = new_context(viewport=viewport, touch=viewport == PHONE, locale=locale).new_page()
    page.goto("/workshop")
    bring_in(page, SMALL_ISLAND)
    expect(page.locator("[data-key=name] input")).to_have_value("Small Island")
    for tab in page.locator("[data-section]").all():
        tab.click()
        assert_accessible(page)
        assert_no_sideways_scroll(page)
        assert page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth") == 0
        if locale == "zh-CN":
            assert re.findall("[A-Za-z]{4,}", page.locator("main").inner_text()) == []
