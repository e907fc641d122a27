"""Fixtures that put the real server and the built client in front of the system's Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import FLAGS, find_chromium
from scripts.project import ROOT, run
from support.pages import DESKTOP, PageErrors
from support.serving import Server

PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def built_client():
    run([ROOT / "scripts" / "run", "build"])


# Starting a server and its worker takes longer than most tests, and no game sees another.
@pytest.fixture(scope="session")
def shared_server(built_client, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """A running server: `.url`, `.client()`, `.kill()`, `.restart()`."""
    if not shared_server.is_running():
        shared_server.start()
    logged = len(shared_server.log())
    yield shared_server
    print(shared_server.log()[logged:])  # pytest shows this beside a failure


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def page_errors():
    """Fails the test on any console error or uncaught exception that it did not `.allow()`."""
    errors = PageErrors()
    yield errors
    assert errors.unexpected() == []


@pytest.fixture
def new_context(browser, server, page_errors):
    """Makes a visitor with storage of their own. Other options go to Playwright's context."""
    contexts = []

    def make(*, viewport=DESKTOP, touch=False, locale="en-AU", service_workers="block", **options):
        width, height = viewport
        context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=touch,
            is_mobile=touch,
            locale=locale,
            service_workers=service_workers,  # Playwright can't hold up what one of these fetches
            **{"base_url": server.url, **options},
        )
        context.set_default_timeout(PATIENCE_MS)
        page_errors.watch(context)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_context):
    """A blank desktop tab in English. `page.goto("/")` opens the server's first page."""
    return new_context().new_page()
