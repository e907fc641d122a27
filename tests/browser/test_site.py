"""The static site, from a sub-path of a plain file server."""

import re
import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from auztralia import Game, make_bot
from scripts import site as building
from scripts.project import ROOT, STATIC
from server.hosted import ADA, BEN, Hosted, eventually, ok, refusal
from support.archives import result_of
from support.clicking import ASSIGN_HITS, INSTANT, QUICK_TAPS, Hand, game_id, next_gesture
from support.pages import PHONE, assert_accessible, assert_no_sideways_scroll
from support.site import FileServer, stored_game, stored_rows, wait_until_installed
from support.storage import preset

pytestmark = pytest.mark.slow

PATIENCE_MS = 120_000  # for Python to start or think, on a busy machine
NEW_VERSION = "A new version of AuZtralia is ready."


@pytest.fixture
def files(tmp_path):
    with FileServer(tmp_path) as running:
        yield running


@pytest.fixture
def visitor(new_context):
    def make(**options):
        context = new_context(**{"service_workers": "allow", **options})
        context.set_default_timeout(PATIENCE_MS)
        for script in (INSTANT, ASSIGN_HITS, QUICK_TAPS):
            context.add_init_script(script)
        return context

    return make


def opened(context, address):
    page = context.new_page()
    page.goto(address)
    return page


def start_game(page, *others):
    """The second edition, so that the seed keeps its game."""
    page.goto(page.url.partition("#")[0] + "#/new?edition=2")
    if others:
        page.get_by_role("radio", name=f"{len(others) + 1} players").check()
    for seat, bot in enumerate(others, 2):
        page.get_by_label(f"Seat {seat}").select_option(bot)
    page.get_by_label("Seed").fill("7")
    page.get_by_role("button", name="Start the game").click()
    page.locator(".room").wait_for()
    return game_id(page)


def my_turn(page):
    """The stored game, once the page shows all of it and waits for the first seat or for no one."""
    while True:
        game = stored_game(page, game_id(page))
        steps = len(game._match.moves())
        if game.to_move in (0, None):
            page.locator(f'.room[data-steps="{steps}"]').wait_for()
            return game
        page.locator(f'.room:not([data-steps="{steps}"])').wait_for()


def play_once(hand, bot):
    moves = next_gesture(my_turn(hand.page), bot)
    hand.dismiss_report()
    hand.play(moves)


def test_a_whole_game_against_normal_on_a_phone_with_no_signal(files, visitor, page_errors):
    context = visitor(viewport=PHONE, touch=True)
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    page = opened(context, files.url)
    wait_until_installed(page)
    files.stop()
    page_errors.allow("fetching the script")  # the browser's own look for a new version

    page.reload()
    start_game(page, "normal")
    hand, bot = Hand(page, touch=True), make_bot("easy", seed=1)
    for _ in range(6):
        play_once(hand, bot)
    page.reload()
    while not my_turn(page).over:
        play_once(hand, bot)
    hand.dismiss_report()

    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Download the record").tap()
    replayed = Game.from_record(download.value.path().read_text(encoding="utf-8"))
    table = ok(files.client(page).get(f"/api/ui/games/{game_id(page)}/table"))
    assert replayed.over
    assert replayed.view(None) == table["view"]
    assert table["seats"][1]["bot"] == "normal"
    assert all(address.startswith((files.url, "blob:")) for address in asked)


def newer_site(folder):
    """A real build, whose engine allows longer names."""
    engine = shutil.copytree(building.ENGINE, folder / "engine")
    source = (ROOT / "src/auztralia/session/typed_text.py").read_text(encoding="utf-8")
    with ZipFile(engine / "files" / "packages.zip", "a") as packages:
        packages.writestr("auztralia/session/typed_text.py", source + "MAX_NAME += 1\n")
    building.build_pages(engine, folder / "built")
    return folder / "built"


def longest_name(client):
    return ok(client.get("/api/ui/options?edition=2"))["max_name"]


def test_a_new_version_is_offered_under_a_running_game_and_never_mixed(files, visitor, tmp_path):
    context, bot = visitor(), make_bot("easy", seed=1)
    page = opened(context, files.url)
    wait_until_installed(page)
    playing = start_game(page, "normal")
    play_once(Hand(page), bot)
    old = files.client(page)
    before = longest_name(old)

    building.copy_site(newer_site(tmp_path / "newer"), files.folder)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_text(NEW_VERSION).wait_for()
    assert_accessible(page)
    page.reload()  # which is no consent
    page.get_by_role("button", name="Later").click()
    play_once(Hand(page), bot)
    assert longest_name(old) == before

    other = opened(context, page.url)
    with other.expect_navigation():
        other.get_by_role("button", name="Update").click()
    play_once(Hand(other), bot)
    assert longest_name(files.client(other)) == before + 1
    expect(other.get_by_text(NEW_VERSION)).to_be_hidden()

    # The first tab is still the old version, down to the scripts that it has not loaded yet.
    page.get_by_role("button", name="Later").click()
    play_once(Hand(page), bot)
    page.evaluate("location.hash = '#/companion'")
    page.get_by_role("heading", name="Companion").wait_for()
    assert longest_name(old) == before

    page.close()
    other.reload()
    kept = sorted(file.name for file in files.folder.glob("assets/*"))
    eventually(lambda: cached_assets(other) == kept, PATIENCE_MS / 1000)
    assert game_id(other) == playing
    play_once(Hand(other), bot)


def cached_assets(page):
    addresses = page.evaluate("""async () => {
        const [name] = await caches.keys();
        return (await (await caches.open(name)).keys()).map(({ url }) => url);
    }""")
    return sorted(each.rpartition("/")[2] for each in addresses if "/assets/" in each)


def test_two_tabs_follow_one_game_and_cannot_fork_it(files, visitor):
    context = visitor(service_workers="block")
    first = opened(context, files.url)
    game = Hosted.new(files.client(first), ADA, BEN, seed=7)
    second = opened(context, f"{files.url}#/game/{game.id}")
    second.locator('.room[data-version="0"]').wait_for()
    ports = game.table()["legal_moves"]

    # Each sends its own move at the same signal.
    race = """async ([script, id, tokens, move]) => {
        const { transport } = await import(new URL(script, location.href));
        const request = new Request(`${location.origin}/api/ui/games/${id}/moves`, {
            method: 'POST',
            headers: { Authorization: `Bearer ${tokens}` },
            body: JSON.stringify({ version: 0, moves: [move] }),
        });
        window.signal = new BroadcastChannel('race');
        window.status_ = new Promise((resolve) => (signal.onmessage = resolve))
            .then(() => transport.send(request)).then((reply) => reply.status);
    }"""
    for page, move in ((first, ports[0]), (second, ports[-1])):
        page.evaluate(race, [files.script, game.id, ",".join(game.held()), move])
    # Repeated, in case a tab was not yet listening.
    first.evaluate("setInterval((go) => go.postMessage(1), 50, new BroadcastChannel('race'))")
    statuses = [page.evaluate("status_") for page in (first, second)]
    assert sorted(statuses) == [200, 409]
    assert stored_game(first, game.id)._match.moves() == [ports[-statuses.index(200)]]

    game.place_port()
    second.locator('.room[data-version="2"]').wait_for()


def test_the_first_page_is_there_before_the_engine(files, visitor):
    context, held = visitor(viewport=PHONE, touch=True, service_workers="block"), []
    context.route("**/*.wasm", lambda route, _: held.append(route))
    with context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        page = opened(context, files.url)
    page.get_by_role("heading", name="AuZtralia").wait_for()
    page.get_by_text(re.compile(r"Downloading the game… [1-9]\d?%")).wait_for()
    assert_accessible(page)
    assert_no_sideways_scroll(page)

    page.get_by_role("link", name="New game").tap()
    page.get_by_role("radio", name="2 players").check()
    expect(page.get_by_label("Seat 2").locator("option[value=guest]")).to_have_count(0)
    expect(page.get_by_text("To play online, you need a server.")).to_be_visible()
    page.get_by_role("button", name="Start the game").tap()

    context.route("**/*.wasm", lambda route, _: route.continue_())
    held[0].continue_()
    page.locator(".room").wait_for()
    expect(page.locator("[data-loading]")).to_be_hidden()


def test_a_returning_players_next_step_and_record_need_no_engine(files, visitor):
    context = visitor(service_workers="block")
    context.route("**/*.wasm", lambda _: None)
    context.add_init_script(preset("auztralia.played", [result_of(7, 1_800_000_000_000)]))
    context.add_init_script(preset("auztralia.game.gone-1800000000000", ["key"]))
    page = opened(context, files.url)
    expect(page.locator("[data-next]")).to_contain_text("scenario 1")
    page.get_by_role("link", name="Your record").click()
    expect(page.locator("[data-chosen-game]")).to_contain_text("Won, 57 to 50")


def test_a_failed_download_is_explained_and_tried_again(files, visitor, page_errors):
    page_errors.allow("404")
    files.forget_wasm()
    (packages,) = files.folder.glob("assets/*packages.zip")
    aside = packages.rename(files.folder / "aside")
    page = opened(visitor(service_workers="block"), files.url)
    page.get_by_role("button", name="Play now").click()
    page.get_by_text("could not be downloaded or started. Still trying").wait_for()
    aside.rename(packages)
    page.locator(".room").wait_for()


def test_a_crash_of_python_is_reported_and_the_game_goes_on(files, visitor, page_errors):
    page_errors.allow(".")  # Pyodide prints all that it knows
    page = opened(visitor(service_workers="block"), files.url)
    game = Hosted.new(files.client(page), seed=7).place_port()
    before, (worker,) = game.table(), page.workers
    # Python asks for random bytes when it deals. An error that it can't catch is fatal.
    worker.evaluate("""() => {
        crypto.getRandomValues = () => { throw new WebAssembly.RuntimeError('A crash'); };
    }""")
    assert refusal(game.client.post("/api/games", json={"players": [ADA]})) == (500, "server_fault")
    assert game.table() == before
    assert any(each is not worker for each in page.workers)


def test_links_are_shared_and_a_forgotten_game_is_deleted(files, visitor):
    page = opened(visitor(service_workers="block"), files.url)
    playing = start_game(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Share this deal").click()
    field = page.get_by_label("Link to this deal")
    expect(field).to_have_value(re.compile(re.escape(f"{files.url}#/new?")))
    friend = opened(visitor(service_workers="block"), field.input_value())
    friend.get_by_role("button", name="Start the game").click()
    friend.locator(".room").wait_for()
    assert stored_game(friend, game_id(friend)).position() == stored_game(page, playing).position()
    friend.goto(page.url)
    friend.get_by_text("This browser has no such game.").wait_for()

    page.goto(files.url + "#/")
    page.get_by_role("button", name="Forget this game").click()
    page.get_by_role("button", name="Forget it").click()
    expect(page.get_by_role("button", name="Forget this game")).to_be_hidden()
    eventually(lambda: stored_rows(page, playing)["changes"] == [])


def test_the_tutorial_the_workshop_and_the_companion_open(files, visitor):
    page = opened(visitor(service_workers="block"), files.url)
    page.get_by_role("button", name="Learn to play").click()
    page.locator(".room").wait_for()
    page.goto(f"{page.url}/replay")
    page.get_by_role("slider").wait_for()
    page.goto(files.url + "#/workshop")
    page.wait_for_url(re.compile(r"#/workshop\?pack=\w+"))
    page.get_by_role("navigation").get_by_role("button").first.wait_for()
    page.get_by_role("link", name="AuZtralia: home").click()
    page.locator('a[href="#/companion"]').click()
    page.get_by_role("heading", name="Companion").wait_for()


def test_the_served_client_installs_too_and_has_no_engine(new_context, server, page_errors):
    assert not [*STATIC.rglob("*pyodide*"), *STATIC.rglob("*engine*")]
    page = new_context(service_workers="allow").new_page()
    page.goto("/new")
    wait_until_installed(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{server.url}/")
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).headers["content-type"] == "image/png"

    page_errors.allow("ERR_CONNECTION_REFUSED", "fetching the script")
    server.kill()
    page.reload()
    expect(page.get_by_role("heading", name="No word from the server")).to_be_visible()
