"""Working the workshop's page."""

from playwright.sync_api import expect


def go_to(page, section):
    page.locator(f"[data-section={section}]").click()


def field(page, key):
    return page.locator(f'[data-key="{key}"]')


def verdict(page):
    """What the footer says, once the server has seen the latest change."""
    status = page.locator("footer [role=status]")
    expect(status).to_have_attribute("aria-busy", "false")
    return status


def exported(page, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    download.value.save_as(folder / "exported.toml")
    return folder / "exported.toml"


def bring_in(page, file):
    go_to(page, "file")
    page.locator("input[type=file]").set_input_files(file)
