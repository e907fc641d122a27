import re

import pytest


@pytest.mark.parametrize(("setting", "language"), [("zh-CN", "zh"), ("en-AU", "en"), ("eu", "en")])
def test_only_the_browsers_language_is_fetched(new_context, setting, language):
    page = new_context(locale=setting).new_page()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    page.locator("#app > *").first.wait_for(state="attached")
    assert page.locator("html").get_attribute("lang") == language
    assert re.findall(r"/assets/(en|zh)-", " ".join(fetched)) == [language]


def test_one_script_comes_before_the_messages(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    page.get_by_role("link", name="New game").wait_for()
    scripts = re.findall(r"/assets/([\w.]+)-[\w-]+\.js", " ".join(fetched))
    assert scripts[:2] == ["shared", "en"]
