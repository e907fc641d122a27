"""The checks that every browser test leans on can fail, also under a strict security policy."""

import pytest

from support.pages import PageErrors, assert_accessible, assert_no_sideways_scroll

STRICT = "default-src 'none'"


@pytest.fixture
def show(browser):
    context = browser.new_context(viewport={"width": 360, "height": 740})

    def open_page(body, policy=STRICT):
        page = context.new_page()
        page.set_content(
            "<!doctype html><html lang=en><title>Test</title>"
            f'<meta http-equiv=Content-Security-Policy content="{policy}"><main>{body}</main>'
        )
        return page

    open_page.context = context
    yield open_page
    context.close()


def test_a_button_needs_a_name(show):
    assert_accessible(show("<button>Fight</button>"))
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(show("<button></button>"))


def test_a_page_wider_than_the_screen_is_caught(show):
    assert_no_sideways_scroll(show("<canvas width=300></canvas>"))
    with pytest.raises(AssertionError, match=r"too wide.*canvas"):
        assert_no_sideways_scroll(show("<canvas width=400></canvas>"))


def test_console_errors_and_exceptions_are_collected_unless_allowed(show):
    errors = PageErrors()
    errors.watch(show.context)
    errors.allow("provoked")
    script = "console.warn('w'); console.error('provoked'); console.error('odd'); throw Error('ow')"
    show(f"<script>{script}</script>", "script-src 'unsafe-inline'").close()
    logged, thrown = errors.unexpected()
    assert logged.startswith("odd")
    assert thrown == "Uncaught: ow"
