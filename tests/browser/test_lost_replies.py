"""The reply to each changing request is dropped in turn, and the page must repeat the request.

Each case does what a player would, and then checks what the page shows.
"""

import json
import os
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from auztralia import Game
from server.changing import changing_routes
from server.hosted import ADA, GUEST, Hosted, Party, eventually, finished_game, ok
from server.online.pushing import SUBSCRIPTION, push_service
from server.scenarios import own_scenario
from support.archives import choose
from support.clicking import INSTANT, Hand
from support.scene import FIXTURES
from support.serving import Server
from support.storage import preset, wait_for_stored

pytestmark = pytest.mark.slow

ONLY_FOR_PROGRAMS = {"play_move"}
CASES = {}


def case(function):
    CASES[function.__name__] = function
    return function


@pytest.fixture(scope="module")
def service():
    with push_service() as running:
        yield running


@pytest.fixture(scope="module")
def server(built_client, tmp_path_factory, service):
    env = os.environ | {"AUZTRALIA_PUSH_SERVICES": service.origin}
    with Server(tmp_path_factory.mktemp("server"), env=env) as running:
        yield running


class Visitor:
    def __init__(self, context, server, client):
        self.context, self.server, self.client = context, server, client
        self.page = context.new_page()

    def sit(self, game, seat=0, path=""):
        self.context.add_init_script(preset(f"auztralia.game.{game.id}", game.held([seat])))
        self.page.goto(f"/game/{game.id}{path}")
        return game

    def has_at_home(self, game):
        self.context.add_init_script(preset(f"auztralia.game.{game.id}", game.held([0])))
        self.page.goto("/")
        expect(self.page.get_by_role("button", name="Forget this game")).to_be_visible()
        return game

    def solo(self, *moves):
        return self.sit(Hosted.new(self.client, seed=7).place_port().play(*moves))

    def lobby(self):
        return self.sit(Party.new(self.client, ADA, GUEST, GUEST))

    def under_way(self):
        party = Party.seated(self.client, seed=7)
        return party.place_port().place_port().play("retrieve", "trade")

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def is_at_step(self, steps):
        expect(self.page.locator(".room")).to_have_attribute("data-steps", str(steps))

    def has_a_new_game(self, besides="none"):
        expect(self.page).to_have_url(re.compile(rf"/game/(?!{besides})\w+$"))
        expect(self.page.locator("[data-takeback=undo]")).to_be_visible()  # so it holds a seat

    def upload(self, name, text):
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator("input[type=file]").set_input_files(file)


@case
def create_game(you):
    you.page.goto("/new")
    you.press("Start the game")
    you.has_a_new_game()


@case
def create_game_with_pack(you):
    you.page.goto("/new")
    you.upload("mine.toml", "extends = 'base'\nname = 'My box'")
    you.sees("My box")
    you.press("Start the game")
    you.has_a_new_game()
    you.press("Menu")
    you.sees("Pack “My box”")
    share = you.page.get_by_role("button", name="Share this deal")
    expect(share).to_have_attribute("aria-disabled", "true")


@case
def open_record(you):
    you.page.goto("/")
    you.upload("game.txt", Game(1, 7).record())
    you.has_a_new_game()


@case
def start_tutorial(you):
    you.page.goto("/")
    you.page.get_by_role("button", name="Learn to play").click()
    you.has_a_new_game()


@case
def start_scenario(you):
    you.page.goto("/campaign")
    you.press("Play")
    you.has_a_new_game()


@case
def show_answer(you):
    you.sit(own_scenario(you.client))
    you.press("To the map", "Show the answer")
    you.sees("The line comes first.")


@case
def fork_game(you):
    game = you.sit(Hosted.opened(you.client, finished_game()[0].record()))
    you.press("Close")
    you.page.locator("[data-takeback=rewind]").click()
    you.sees("Rewinding it takes its result out of your record.")
    you.press("Keep the result, and go back in a copy")
    you.has_a_new_game(besides=game.id)
    assert game.state()["over"]


@case
def rematch(you):
    game = you.sit(Party.finished(you.client))
    you.press("Rematch")
    you.has_a_new_game(besides=game.id)


@case
def save_game(you):
    you.solo()
    with you.page.expect_download():
        you.press("Menu", "Download the record", "Download anyway")
    you.press("Menu")
    you.sees("Assisted")


@case
def play_moves(you):
    you.solo()
    Hand(you.page).play(["buy infantry", "done"])
    you.is_at_step(2)


@case
def fight(you):
    game, last, seat = Party.under_attack(you.client)
    you.sit(game.play(last), seat)
    Hand(you.page).commit("[data-fight=card]")


@case
def get_hint(you):
    you.sit(you.under_way(), 1)
    you.page.locator("[data-hint]").click()
    you.sees("Your game then counts as assisted, and the others are told.")
    you.press("Give me a hint")
    expect(you.page.locator("[data-advice=given]")).to_be_visible()
    expect(you.page.get_by_role("img", name="Guest 1 took a hint.")).to_be_visible()


@case
def undo(you):
    you.solo("retrieve", "retrieve")
    you.page.locator("[data-takeback=undo]").click()
    you.is_at_step(2)


@case
def reset_turn(you):
    you.solo("trade")
    you.page.locator("[data-takeback=reset]").click()
    you.is_at_step(1)


@case
def rewind(you):
    you.solo("retrieve", "retrieve", "retrieve")
    you.page.locator("[data-takeback=rewind]").click()
    you.press("Rewind and deal afresh")
    expect(you.page.locator(".room")).to_have_attribute("data-version", "5")


@case
def claim_seat(you):
    game = Party.new(you.client, ADA, GUEST)
    you.page.goto(f"/game/{game.id}#invitation={game.invitation}")
    you.page.get_by_label("Name").fill("Ben")
    you.press("Take the seat")
    expect(you.page).to_have_title(re.compile("Your turn"))


@case
def renew_token(you):
    game = you.lobby()
    you.press("Players", "Other device", "Make a new link, and shut out other devices")
    link = you.page.get_by_label("Your seat’s private link")
    expect(link).not_to_have_value(re.compile(re.escape(game.tokens[0])))
    game.tokens[0] = link.input_value().partition("#seat=")[2]
    assert game.table()["mine"] == [0]


@case
def renew_invitation(you):
    game = you.lobby()
    you.press("Make a new link, and end the old one")
    link = you.page.get_by_label("Invitation link").input_value()
    assert ok(game.post("invitation/check", invitation=link.partition("=")[2]))["valid"]


@case
def restyle_seat(you):
    you.lobby()
    you.press("Change")
    you.page.get_by_label("Name", exact=True).fill("Ada L")
    you.press("Save")
    expect(you.page.get_by_role("dialog")).to_be_hidden()
    you.sees("Ada L")


@case
def give_order(you):
    you.lobby()
    you.press("Players")
    you.page.get_by_label("My port defends itself").click()
    expect(you.page.get_by_label("My port defends itself")).to_be_checked()


@case
def leave_seat(you):
    you.lobby()
    you.press("Give up the seat")
    you.sees("3 seats are still open.")


@case
def resume_seat(you):
    game = you.under_way()
    ok(game.post("seats/0/leave"))
    you.sit(game)
    you.press("Take the seat back")
    expect(you.page.get_by_text("A bot is playing for")).to_be_hidden()


@case
def fill_seat(you):
    you.lobby()
    you.page.get_by_role("button", name="Seat a bot").first.click()
    you.page.get_by_role("button", name="Easy bot").click()
    you.sees("One seat is still open.")


@case
def lend_seat(you):
    game = Party.seated(you.client)
    you.server.execute("UPDATE changes SET made = 1 WHERE game_id = ?", game.id)  # long ago
    you.sit(game)
    you.press("Let a bot stand in")
    you.is_at_step(1)


@case
def reinvite(you):
    you.sit(Party.seated(you.client))
    you.press("Players", "Invite again", "Make a new invitation", "Show the link")
    expect(you.page.get_by_label("Invitation link")).to_have_value(re.compile("#invitation="))


@case
def answer_reinvitation(you):
    game = Party.seated(you.client, ADA, GUEST, GUEST)
    ok(game.post("seats/2/reinvite", [1]))
    you.sit(game)
    you.press("Agree")
    you.sees("Guest 2 can come back by the new invitation.")


@case
def say(you):
    you.lobby()
    field = you.page.get_by_label("Say something")
    field.fill("Hello")
    field.press("Enter")
    expect(you.page.locator("[data-chat] strong + bdi")).to_have_text(["Hello"])
    expect(field).to_have_value("")


@case
def ask_takeback(you):
    you.sit(you.under_way())
    you.press("Players", "Ask to go back", "Ask the others")
    you.sees("Waiting for Guest 1 to agree to go back.")


@case
def answer_takeback(you):
    game = you.under_way()
    ok(game.act("takeback/ask", [0]))
    you.sit(game, 1)
    you.press("Agree")
    you.is_at_step(2)


@case
def subscribe(you):
    you.lobby()
    you.page.get_by_label("Notify me").click()
    you.sees("You will be told even with this page closed.")


@case
def unsubscribe(you):
    subscribe(you)
    you.page.get_by_label("Notify me").click()
    expect(you.page.get_by_label("Notify me")).not_to_be_checked()


@case
def export_game(you):
    you.has_at_home(Hosted.new(you.client, seed=7))
    you.page.locator("[data-export]").click()
    with you.page.expect_download() as download:
        you.press("Save the file")
    (game,) = json.loads(download.value.path().read_bytes())["games"]
    assert "AuZtralia record" in game["play"]["record"]


@case
def import_game(you):
    archive = json.loads((FIXTURES / "archive-1.json").read_bytes())
    games = [game for game in archive["games"] if "play" in game][:1]
    text = json.dumps(archive | {"games": games, "packs": []})
    you.page.goto("/")
    choose(you.page, text.encode())
    you.sees("Added 1 game and no packs.")


@case
def delete_game(you):
    game = you.has_at_home(Hosted.new(you.client, seed=7))
    you.press("Forget this game")
    you.page.get_by_label("Also delete it from the server").check()
    you.press("Delete it")
    expect(you.page.get_by_role("dialog")).to_be_hidden()
    assert you.server.execute("SELECT id FROM games WHERE id = ?", game.id) == []


@case
def erase_player(you):
    game = you.sit(Party.seated(you.client))
    you.press("Players", "Remove my name and messages", "Remove them")
    eventually(lambda: you.page.evaluate("true") and game.table()["seats"][0]["name"] == "P1")


@pytest.fixture
def you(new_context, server, service, page_errors):
    page_errors.allow("net::ERR_FAILED")
    context = new_context(permissions=["notifications"], service_workers="allow")
    context.add_init_script(INSTANT)
    context.add_init_script(SUBSCRIPTION % json.dumps(service.subscription))
    with server.client() as client:
        yield Visitor(context, server, client)


def address_of(name):
    return re.compile(re.sub(r"\{\w+\}", r"\\w+", changing_routes()[name]) + r"(\?.*)?$")


def test_every_route_that_changes_something_has_a_case():
    assert CASES.keys() == changing_routes().keys() - ONLY_FOR_PROGRAMS


def made_by_requests(server):
    """Games, versions and messages. Bots' versions are left out, as they come at any moment."""
    return server.execute("""SELECT
        (SELECT COUNT(*) FROM games), (SELECT COUNT(request) FROM changes),
        (SELECT COUNT(*) FROM messages), (SELECT COUNT(*) FROM subscriptions)""")


@pytest.mark.parametrize("name", CASES)
def test_a_change_whose_reply_is_lost_is_made_once_and_shown(you, server, name):
    tries = []

    def lose_the_first_reply(route, request):
        if request.method != "POST":
            route.continue_()
            return
        before, reply = made_by_requests(server), route.fetch()
        changed = made_by_requests(server) != before
        tries.append((request.headers["idempotency-key"], reply.ok, changed))
        route.fulfill(response=reply) if tries[1:] else route.abort()

    you.page.route(address_of(name), lose_the_first_reply)
    CASES[name](you)
    eventually(lambda: you.page.evaluate("true") and tries[1:])  # a call lets the route run
    key = tries[0][0]
    assert tries == [(key, True, True), (key, True, False)]
    expect(you.page.locator("[data-busy]")).to_have_count(0)
    expect(you.page.get_by_role("alert")).to_have_count(0)


def test_a_guest_who_reloads_before_any_reply_still_gets_the_seat(you):
    def lose_the_reply(route, _):
        with suppress(Error):  # the page may be closed meanwhile
            route.fetch()
            route.abort()

    game = Party.new(you.client, ADA, GUEST)
    you.page.route(address_of("claim_seat"), lose_the_reply)
    you.page.goto(f"/game/{game.id}#invitation={game.invitation}")
    you.page.get_by_label("Name").fill("Ben")
    you.press("Take the seat")
    you.sees("No answer from the server yet.")
    you.page.close()
    later = you.context.new_page()
    later.goto(f"/game/{game.id}")
    expect(later).to_have_title(re.compile("Your turn"))


def test_chat_that_a_reload_interrupts_is_said_once_and_what_was_typed_is_kept(you):
    game, held = you.lobby(), []
    you.page.route(address_of("say"), lambda route, _: held.append(route))
    field = you.page.get_by_label("Say something")
    for text in ("Arrives", "Waits"):
        field.fill(text)
        field.press("Enter")
    field.fill("Unfinished")
    eventually(lambda: you.page.evaluate("true") and held)
    assert held[0].fetch().ok
    wait_for_stored(
        you.page, f"auztralia.chat-unsent.{game.id}", lambda kept: kept["typed"] == "Unfinished"
    )
    you.page.close()

    later = you.context.new_page()
    later.goto(f"/game/{game.id}")
    expect(later.locator("[data-chat] strong + bdi")).to_have_text(["Arrives", "Waits"])
    expect(later.get_by_label("Say something")).to_have_value("Unfinished")
    said = you.server.execute("SELECT text FROM messages WHERE game_id = ?", game.id)
    assert sorted(said) == [("Arrives",), ("Waits",)]
