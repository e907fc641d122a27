"""Exporting and importing on the first page."""


def choose(page, content):
    page.locator("[data-import]").click()
    file = {"name": "archive.json", "mimeType": "application/json", "buffer": content}
    page.locator("dialog input[type=file]").set_input_files(file)


def bring_in(page, content):
    """What the page says became of it."""
    choose(page, content)
    said = page.locator("[data-imported]").inner_text()
    page.get_by_role("button", name="Done").click()
    return " ".join(said.split())


def take_out(page, *, marking=True):
    page.locator("[data-export]").click()
    if not marking:
        page.get_by_role("dialog").get_by_role("checkbox").uncheck()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the file").click()
    return download.value.path().read_bytes()
