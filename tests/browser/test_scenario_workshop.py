"""Making a scenario in the workshop, sending it as a file, and playing it."""

import pytest
from playwright.sync_api import expect

from auztralia import Game, load_pack
from auztralia.content.built_in_scenarios import CAMPAIGN, scenario_pack
from support.clicking import INSTANT, Hand, sit_down, true_game
from support.packs import RIDGE_LINE
from support.pages import PHONE, assert_accessible, assert_no_sideways_scroll
from support.scene import play
from support.workshop import bring_in, exported, field, go_to, verdict

TITLE = "<b>Two</b> Tracks"


def part(page, name):
    return field(page, f"scenario.{name}")


@pytest.mark.slow
def test_a_moment_of_a_game_becomes_a_file_that_someone_else_plays(new_context, server, tmp_path):
    game = play(Game(1, 1, variants=["easy"], edition=3), "port E8, rail, track E7-E8, done")
    page = sit_down(new_context(), game)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Make a scenario from here").click()
    page.get_by_label("Title", exact=True).fill(TITLE)
    expect(page.get_by_role("button", name="Easy")).to_have_attribute("aria-pressed", "true")
    part(page, "until").get_by_role("button", name="Add a condition").click()
    for name in ("goal", "until"):
        part(page, name).get_by_label("What is counted").select_option("reached")
        page.get_by_role("dialog").locator("[data-hex=D7]").click()
        page.get_by_role("button", name="Done").click()
        expect(part(page, name).locator("strong")).to_have_text("Bring the railway to D7")
    field(page, "scenario.start.players.0.gold").get_by_role("spinbutton").fill("17")
    expect(verdict(page)).to_contain_text("No faults")
    file = exported(page, tmp_path)

    context = new_context()
    context.add_init_script(INSTANT)
    friend = context.new_page()
    friend.goto("/workshop")
    bring_in(friend, file)
    expect(friend.get_by_label("Title of the pack")).to_have_value(TITLE)
    friend.goto("/")
    friend.get_by_role("region", name="Open a record").locator("input").set_input_files(file)
    expect(friend.get_by_text("Bring the railway to D7", exact=True)).to_be_visible()
    friend.get_by_role("button", name="Start the game").click()
    friend.locator("[data-step=turn]").wait_for()
    assert true_game(server, friend).view(0)["players"] == [
        game.view(0)["players"][0] | {"gold": 17}
    ]
    Hand(friend).play(["rail", "track D7-E7", "done"])
    expect(friend.get_by_role("dialog")).to_contain_text(TITLE)
    assert true_game(server, friend).view(0)["result"]["medal"] == "gold"


@pytest.mark.slow
def test_a_pack_becomes_a_scenario_and_a_pack_again_on_a_phone(new_context, tmp_path):
    page = new_context(viewport=PHONE, touch=True).new_page()
    page.goto("/workshop")
    go_to(page, "scenario")
    page.get_by_role("button", name="Make this pack a scenario").click()
    part(page, "goal").get_by_role("spinbutton").fill("-5")
    expect(part(page, "goal")).to_contain_text("Trail the Old Ones by no more than 5 points")
    page.get_by_label("Allies").select_option("1")
    page.get_by_role("button", name="Set a starting position").click()
    page.get_by_role("button", name="Ally 1").click()
    page.locator("[data-hex=E8]").click()
    page.get_by_role("switch", name="Port").check()
    page.get_by_role("group", name="Track to").get_by_role("button", name="E7").click()
    page.get_by_label("Infantry").fill("2")
    page.get_by_role("spinbutton", name="Ally 1").fill("9")
    page.locator("[data-hex=C3]").click()
    page.get_by_role("button", name="Add an Old One").click()
    page.get_by_role("region", name="Hex C3").get_by_label("Kind").select_option("shoggoth")
    expect(verdict(page)).to_contain_text("No faults")
    assert_no_sideways_scroll(page)
    assert_accessible(page)

    view = Game(seed=1, pack=load_pack(exported(page, tmp_path))).view(None)
    ally = view["players"][1]
    assert (ally["port"], ally["tracks"], ally["army"]["infantry"]) == ("E8", ["E7-E8"], 2)
    assert {"seat": 1, "space": 9} in view["time"]
    assert [(tile["hex"], tile["kind"]) for tile in view["old_ones"]] == [("C3", "shoggoth")]

    page.get_by_role("button", name="Make it a plain pack again").click()
    assert load_pack(exported(page, tmp_path)).spec.scenario is None


def test_a_built_in_scenario_is_copied(page, tmp_path):
    page.goto("/workshop")
    go_to(page, "scenario")
    page.get_by_label("Copy a scenario").select_option(CAMPAIGN[0])
    expect(part(page, "goal")).to_be_visible()
    built_in = scenario_pack(CAMPAIGN[0]).data
    name = f"Copy of {built_in['story']['scenario']['name']['en']}"
    assert load_pack(exported(page, tmp_path)).data == built_in | {"name": name}


def test_a_fault_in_the_start_is_named_in_chinese_with_its_line(new_context, tmp_path):
    file = tmp_path / "剧本.txt"
    sound = RIDGE_LINE.read_text(encoding="utf-8")
    file.write_text(sound.replace('port = "K4"', 'port = "K9"'), encoding="utf-16")
    page = new_context(locale="zh-CN").new_page()
    page.goto("/")
    page.get_by_role("region", name="打开对局记录").locator("input").set_input_files(file)
    faults = page.locator("[data-faults]")
    expect(faults).to_contain_text("第 14 行")
    expect(faults).to_contain_text("地图上没有 'K9' 这一格。")

    page.goto("/workshop")
    bring_in(page, file)
    verdict(page).get_by_role("button").click()
    page.get_by_role("dialog").get_by_role("button", name="港口 · 第 14 行").click()
    page.locator("[data-hex=K4]").click()
    page.get_by_role("switch", name="港口").check()
    expect(faults).to_have_count(0)
