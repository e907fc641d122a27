import pytest
from playwright.sync_api import expect

from auztralia import Game
from support.clicking import sit_down
from support.scene import scene
from support.visits import host_game, played_out, table_reached

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
}"""


@pytest.mark.slow
def test_games_are_listed_and_forgotten(server, page):
    waiting, _ = host_game(server, page.context, ["Gold", "<b>x"], moves=3)
    _, finished = host_game(server, page.context, ["袋鼠猎人"], objective="cordon")
    page.goto("/")
    score = finished.result().scores[0]
    expect(page.get_by_role("list", name="Finished")).to_contain_text(f"袋鼠猎人 {score}")
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", f"/game/{waiting}")

    page.get_by_role("button", name="Forget this game").last.click()
    page.get_by_role("button", name="Forget it").click()
    expect(page.get_by_role("list", name="Finished")).to_be_hidden()
    page.reload()
    page.get_by_role("button", name="中文").click()
    games = page.get_by_role("region", name="你的对局").get_by_role("link")
    expect(games).to_have_count(1)
    expect(games.locator("strong")).to_have_text(["Gold", "<b>x"])
    expect(games).to_contain_text("轮到你了")


@pytest.mark.slow
def test_the_daily_deal_is_the_same_for_everyone(new_context):
    views = []
    for _ in range(2):
        page = new_context().new_page()
        page.clock.set_fixed_time("2031-03-10T12:00:00")
        page.goto("/")
        page.get_by_role("button", name="Play today").click()
        views.append(table_reached(page)["view"])
    assert views[0] == views[1]
    page.go_back()
    expect(page.get_by_role("link", name="Go on with today")).to_be_visible()


def test_a_record_opens_and_a_broken_one_resumes_before_its_bad_move(page, page_errors):
    page_errors.allow("422")
    game = Game(1, 7)
    moves = played_out(game, 12)
    page.goto("/")
    page.get_by_role("heading", name="Open a record").wait_for()
    page.evaluate(DROP, ["game.txt", game.record()])
    assert table_reached(page)["steps"] == 12

    page.go_back()
    before, _, after = game.record().rpartition(moves[-1])
    broken = f"{before}mine A1 gold{after}".encode()
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Choose a file").click()
    choosing.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": broken})
    expect(page.get_by_role("alert")).to_contain_text("Move 12 (mine A1 gold)")
    page.get_by_role("button", name="Resume from move 11").click()
    assert table_reached(page)["steps"] == 11


@pytest.mark.slow
def test_a_lost_visitor_is_told_what_is_wrong(server, page, page_errors):
    page_errors.allow("404", "ERR_CONNECTION_REFUSED")
    page.goto("/game/nothing/replay")
    expect(page.get_by_role("heading", name="No such game")).to_be_visible()
    page.goto("/nowhere")
    expect(page).to_have_title("Off the map · AuZtralia")

    server.kill()
    page.get_by_role("link", name="Home", exact=True).click()
    expect(page.get_by_role("heading", name="No word from the server")).to_be_visible()
    server.start()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page).to_have_title("Home · AuZtralia")


def test_a_deal_that_is_played_again_counts_as_assisted(server, page):
    for _ in range(2):
        host_game(server, page.context, ["Ada"])
    page.goto("/")
    expect(page.get_by_role("list", name="Finished").get_by_text("Assisted")).to_have_count(1)
    page.goto("/record")
    series = ["Edition 2 · Solo (1)", "Edition 2 · Solo · Assisted (1)"]
    expect(page.get_by_label("Which games").get_by_role("option")).to_have_text(series)


@pytest.mark.slow
def test_a_game_is_listed_and_forgotten_by_its_packs_own_names(new_context):
    pack = {"name": "My box", "names": {"boards": {"eastern": "Oz"}}}
    page = sit_down(new_context(), scene(pack=pack))
    page.goto("/")
    setup = "Oz · Normal · Pack “My box”"
    expect(page.get_by_role("list", name="In progress")).to_contain_text(setup)
    page.get_by_role("button", name="Forget this game").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"Ada {setup}")


@pytest.mark.slow
def test_bad_input_is_explained_in_chinese(new_context, page_errors):
    page_errors.allow("422")
    page = new_context(locale="zh-CN").new_page()
    page.goto("/")
    cut_off = Game(1, 7).record().partition("moves:")[0].encode()
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": cut_off}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("记录不完整")

    page.goto("/new")
    page.get_by_label("种子").fill("x" * 250)
    expect(page.get_by_role("button", name="开始游戏")).to_be_disabled()
    expect(page.get_by_role("alert")).to_have_text("种子最多只能有 200 个字符。")
