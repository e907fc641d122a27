"""The campaign, the puzzles, and a scenario at the table."""

import re

import pytest
from playwright.sync_api import expect

from auztralia import Game
from auztralia.content.built_in_scenarios import CAMPAIGN, PUZZLES, scenario_pack
from auztralia.engine.record import read_record
from scripts.project import ROOT
from server.hosted import eventually
from server.scenarios import ANSWER, PUZZLE, built_in, own_scenario
from support.clicking import ASSIGN_HITS, INSTANT, QUICK_TAPS, Hand, game_id, next_gesture
from support.pages import PHONE, assert_accessible, assert_no_sideways_scroll
from support.site import FileServer, wait_until_installed
from support.storage import preset, write_stored

SITE_PATIENCE_MS = 120_000  # for Python to start, on a busy machine
CLICKED = 2  # of a gold record's gestures, the last


@pytest.fixture
def visit(new_context):
    def make(*games, **options):
        context = new_context(**options)
        seats = [preset(f"auztralia.game.{game.id}", game.held()) for game in games]
        for script in (INSTANT, ASSIGN_HITS, QUICK_TAPS, *seats):
            context.add_init_script(script)
        return context.new_page()

    return make


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client


class Scripted:
    """Chooses as a bot does, from a list of all the game's moves."""

    def __init__(self, moves):
        self.moves = moves

    def choose(self, game):
        return self.moves[len(game._match.moves())]


def gestures_of(scenario, seed, moves):
    game, gestures = Game(pack=scenario_pack(scenario), seed=seed), []
    while not game.over:
        gestures.append(next_gesture(game, Scripted(moves)))
        for move in gestures[-1]:
            game.play(move)
    return gestures


def click_through(hand, gestures, steps=0):
    for moves in [*gestures, None]:
        hand.page.locator(f'.room[data-steps="{steps}"]').wait_for()
        hand.dismiss_report()
        if moves:
            hand.play(moves)
            steps += len(moves)


def nearly_gold(client):
    """The first scenario, played as in its gold record; the last gestures; the steps before."""
    (file,) = (ROOT / "tests/scenarios/gold").glob(f"*{CAMPAIGN[0]}.*")
    record = read_record(file.read_bytes())
    gestures = gestures_of(CAMPAIGN[0], record.seed, record.moves)
    played = [move for moves in gestures[:-CLICKED] for move in moves]
    game = built_in(client, CAMPAIGN[0], seed=record.seed).play(*played)
    return game, gestures[-CLICKED:], len(played)


def win_gold_from_the_campaigns_page(hand, gestures, steps):
    page = hand.page
    page.get_by_role("link", name="Continue").click()
    page.locator("[data-goals]").wait_for(state="attached")
    expect(page.locator("[data-chance]")).to_have_count(0)
    click_through(hand, gestures, steps)

    ending = page.get_by_role("dialog")
    story = scenario_pack(CAMPAIGN[0]).spec.story.scenario
    expect(ending.locator("[data-outcome=gold]")).to_contain_text(story.won["en"])
    expect(ending.locator("[data-met=false]")).to_have_count(0)
    expect(ending.locator(".kicker")).to_have_text("Gold medal")
    expect(ending).not_to_contain_text(re.compile("Winner|Old Ones win|Review"))
    ending.get_by_role("link", name="Next scenario").click()
    expect(page.locator(f"[data-place={CAMPAIGN[0]}] [data-medal=gold]")).to_be_visible()
    expect(page.locator("[aria-current=step]")).to_have_attribute("data-place", CAMPAIGN[1])
    page.locator(f"[data-place={CAMPAIGN[2]}]").click()
    expect(page.locator("[data-play]")).to_be_visible()


def test_the_first_scenario_is_won_and_its_medal_goes_on_the_map(visit, client):
    game, gestures, steps = nearly_gold(client)
    page = visit(game)
    page.goto("/campaign")
    win_gold_from_the_campaigns_page(Hand(page), gestures, steps)


@pytest.mark.slow
def test_the_campaign_and_the_puzzles_on_the_site_with_no_signal(visit, tmp_path, page_errors):
    page = visit(viewport=PHONE, touch=True, service_workers="allow")
    page.set_default_timeout(SITE_PATIENCE_MS)
    with FileServer(tmp_path) as files:
        page.goto(files.url)
        wait_until_installed(page)
        files.stop()
        page_errors.allow("fetching the script")  # the browser's own look for a new version
        page.reload()
        game, gestures, steps = nearly_gold(files.client(page))
        write_stored(page, f"auztralia.game.{game.id}", game.held())
        page.goto(f"{files.url}#/campaign")
        page.reload()
        win_gold_from_the_campaigns_page(Hand(page, touch=True), gestures, steps)
        page.get_by_role("link", name="Puzzles").tap()
        page.get_by_role("button", name="First puzzle").tap()
        page.locator(f"dialog [data-briefing={PUZZLES[0]}]").wait_for()


@pytest.mark.slow
def test_a_newcomer_on_a_phone_sees_what_is_closed_and_starts_in_chinese(visit):
    page = visit(viewport=PHONE, touch=True, locale="zh-CN")
    page.goto("/campaign")
    expect(page.locator("[data-place]")).to_have_count(len(CAMPAIGN))
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    for scenario in reversed(CAMPAIGN):
        page.locator(f"[data-place={scenario}]").tap()
        expect(page.locator("[data-briefing]")).to_have_attribute("data-briefing", scenario)
        expect(page.locator("[data-play]")).to_have_count(int(scenario in CAMPAIGN[:2]))
    page.locator("[data-play]").tap()
    page.locator("[data-goal-line]").tap()
    story = scenario_pack(CAMPAIGN[0]).spec.story.scenario
    expect(page.get_by_role("dialog")).to_contain_text(story.text["zh"])


def test_a_puzzle_is_solved_by_clicking_and_the_attempt_before_is_deleted(visit, server):
    def seeded(route, request):
        route.continue_(post_data=request.post_data_json | {"seed": "7"})

    page = visit()
    page.route("**/api/ui/scenarios/games", seeded)
    attempts = []
    for _ in range(2):
        page.goto("/puzzles")
        page.locator(f"[data-puzzle={PUZZLES[0]}]").click()
        page.locator("[data-briefed]").click()
        attempts.append(game_id(page))
    spec = scenario_pack(PUZZLES[0]).spec
    click_through(Hand(page), gestures_of(PUZZLES[0], "7", spec.scenario.answer))

    expect(page.locator("[data-explanation]")).to_have_text(spec.story.scenario.explanation["en"])
    stored = "SELECT id FROM games WHERE id IN (?, ?)"
    eventually(lambda: page.evaluate("true") and len(server.execute(stored, *attempts)) == 1)
    page.get_by_role("button", name="Next puzzle").click()
    expect(page.locator(f"dialog [data-briefing={PUZZLES[1]}]")).to_be_visible()
    page.get_by_role("dialog").get_by_role("link", name="All puzzles").click()
    expect(page.locator(f"[data-puzzle={PUZZLES[0]}] .stamp")).to_have_text("Solved")
    expect(page.locator(".stamp")).to_have_count(1)
    assert server.execute(stored, *attempts) == [(attempts[1],)]


@pytest.mark.slow
def test_a_failed_puzzle_shows_its_answer_which_can_be_played_out(visit, client):
    game = own_scenario(client).play("retrieve", "retrieve", "retrieve")
    page = visit(game)
    page.goto(f"/game/{game.id}")
    expect(page.locator("[data-outcome=none]")).to_contain_text("Nothing grows.")
    expect(page.locator("[data-explanation]")).to_have_count(0)
    page.get_by_role("dialog").get_by_role("button", name="Show the answer").click()
    steps = page.locator("[data-help=answer] li")
    expect(steps).to_have_text(["Rail: track E7–E8", "A farm at E7 (Sheep)"])
    page.get_by_role("button", name="Start again and follow it").click()
    for number in (1, 2):
        page.get_by_role("button", name=f"Play step {number}").click()
    expect(page.locator("[data-outcome=gold]")).to_contain_text("Assisted")


@pytest.mark.slow
def test_a_users_own_scenario_starts_from_its_file_and_its_text_stays_text(visit):
    page = visit()
    page.goto("/new")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": PUZZLE.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("article")).to_contain_text("<img src=x onerror=alert(1)>")
    for decided in ("Difficulty", "Board", "Players"):
        expect(page.get_by_role("group", name=decided)).to_be_hidden()
    page.get_by_role("button", name="Start the game").click()

    expect(page.get_by_role("heading", name="<b>One</b> farm")).to_be_visible()
    expect(page.locator("[data-goal-hex]")).to_have_attribute("data-goal-hex", "E7")
    expect(page.locator(".ruler .number")).to_have_text(["1", "2", "3", "4"])
    page.locator("[data-hint]").click()
    expect(page.locator("[data-help=hint]")).to_contain_text("A farm needs a railway.")
    hand = Hand(page)
    hand.play(ANSWER[:3])
    expect(page.locator("[data-goals] [data-met]")).to_have_text(["0/1", "1/1"])
    hand.play(ANSWER[3:])
    outcome = page.locator("[data-outcome=gold]")
    expect(outcome).to_contain_text("<i>Planted.</i>")
    expect(outcome).not_to_contain_text("Assisted")
    assert_accessible(page)
