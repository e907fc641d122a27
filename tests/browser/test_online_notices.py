"""Whoever an online game waits for finds out, and a player without a seat is told why."""

import re

import pytest
from playwright.sync_api import expect

from auztralia.server.store import deleting
from server.hosted import ADA, GUEST, Party, ok
from support.clicking import INSTANT
from support.pages import PHONE, assert_accessible, assert_no_sideways_scroll
from support.storage import preset

pytestmark = pytest.mark.slow


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client


@pytest.fixture
def visit(new_context):
    def visit(address, game=None, seat=0, **options):
        """A browser that holds that seat of that game."""
        context = new_context(**options)
        context.add_init_script(INSTANT)
        if game:
            context.add_init_script(preset(f"auztralia.game.{game.id}", game.held([seat])))
        page = context.new_page()
        page.goto(address)
        return page

    return visit


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def shows(page, text):
    expect(page.get_by_role("region", name=text)).to_be_visible()


def looks_right(page):
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_a_rematch_reaches_each_player_in_their_seat(visit, client):
    party = Party.finished(client)
    here = visit(f"/game/{party.id}", party, 1, viewport=PHONE)
    ok(party.act("takeback/ask", [0]))
    shows(here, "Ada asks to go back")
    expect(here.get_by_role("dialog").get_by_role("button", name="Agree")).to_be_visible()
    rematch = party.rematch([0], same_deal=True)
    shows(here, "A rematch has begun, on the same deal.")
    expect(here.get_by_role("button", name="Retry this deal")).to_have_count(0)
    looks_right(here)
    press(here, "Go to the rematch")
    expect(here).to_have_title(re.compile("Your turn"))

    # As a notification opens it, in a browser that has never seen the rematch.
    expect(visit(f"/game/{rematch.id}", party, 1)).to_have_title(re.compile("Your turn"))
    listed = visit("/", party, 1).locator(f"li a[href='/game/{rematch.id}']")
    expect(listed).to_contain_text("Your turn")


def test_a_rematch_that_was_deleted_can_be_begun_again(visit, client, server):
    party = Party.finished(client)
    deleted = party.rematch([0])
    deleting.delete(server.database_url, deleted.id, dry_run=False)
    here = visit(f"/game/{party.id}", party, 1)
    expect(here.get_by_role("button", name="Retry this deal")).to_be_visible()
    expect(here.get_by_role("button", name="Go to the rematch")).to_have_count(0)
    expect(here.get_by_text("A rematch has begun")).to_have_count(0)
    again = party.rematch([0])
    press(here, "Go to the rematch")
    expect(here).to_have_url(re.compile(f"/game/{again.id}$"))


def test_a_lost_seat_is_invited_to_again_and_the_old_device_is_told(visit, client):
    party = Party.seated(client)
    ada = visit(f"/game/{party.id}", party, viewport=PHONE)
    press(ada, "Players")
    press(ada, "Invite again", "Make a new invitation")
    shows(ada, "Guest 1 can come back")
    press(ada, "Show the link")
    back = visit(ada.get_by_label("Invitation link").input_value())
    shows(back, "You are invited back to Guest 1’s seat.")
    press(back, "Take the seat back")
    expect(back).to_have_title(re.compile("Your turn"))
    shows(visit(f"/game/{party.id}", party, 1), "This device no longer holds your seat")


def test_an_asker_hears_that_the_other_played_on(visit, client):
    party = Party.seated(client, seed=7).place_port().place_port().play("retrieve", "trade")
    ok(party.act("takeback/ask", [0]))
    party.play("import coal")
    ada = visit(f"/game/{party.id}", party)
    shows(ada, "Guest 1 played on, so the game does not go back.")
    press(ada, "All right")
    expect(ada.get_by_text("Guest 1 played on")).to_be_hidden()


def test_no_lobby_offers_an_invitation_that_has_been_replaced(visit, client):
    party = Party.new(client, ADA, GUEST, GUEST)
    party.join(1)
    link = f"/game/{party.id}#invitation={party.invitation}"
    guest, invited = visit(link, party, 1), visit(link)
    expect(guest.get_by_label("Invitation link")).to_be_visible()
    ok(party.post("invitation", [0]))
    expect(guest.get_by_label("Invitation link")).to_be_hidden()
    shows(invited, "Your invitation has been replaced.")
    looks_right(invited)


def test_an_old_link_does_not_replace_the_invitation_that_each_tab_shows(visit, client):
    party = Party.new(client, ADA, GUEST)
    old = f"/game/{party.id}#invitation={party.invitation}"
    ada = visit(old, party)
    link = ada.get_by_label("Invitation link")
    expect(link).to_have_value(re.compile(party.invitation))
    other = ada.context.new_page()
    other.goto(f"/game/{party.id}")
    press(other, "Make a new link, and end the old one")
    new = other.get_by_label("Invitation link")
    expect(new).to_have_value(re.compile(f"#invitation=(?!{party.invitation})"))
    expect(link).to_have_value(new.input_value())

    renewed = link.input_value()
    ada.goto(old)
    expect(ada).to_have_url(f"/game/{party.id}")
    expect(link).to_have_value(renewed)


def test_the_wait_for_a_stand_in_counts_down(new_context, client):
    party, page = Party.seated(client), new_context().new_page()
    page.clock.set_fixed_time("2031-03-09T12:00:00")
    page.route("**/wait", lambda route, _: route.fulfill(json={"seconds": 90}))
    page.goto(f"/game/{party.id}#seat={party.tokens[0]}")
    expect(page.locator("[data-chat-tab]")).to_be_visible()
    press(page, "Players")
    button = page.get_by_role("dialog").get_by_role("button", name="stand in")
    expect(button).to_have_text("A bot can stand in after 1:30")
    page.clock.set_fixed_time("2031-03-09T12:01:25")
    expect(button).to_have_text("A bot can stand in after 0:05")
    expect(button).to_be_disabled()
    page.clock.set_fixed_time("2031-03-09T12:01:30")
    expect(button).to_be_enabled()
