"""Exporting and importing on the first page."""

import json


def archive_of(games, ended, results=()):
    """A file of a solo player's games, in the order that they were played, up to that time."""
    play = {"source": "new", "seed_chosen": False, "assisted": False, "mine": [0]}
    entries = [
        {"id": f"gone-{when}", "tokens": [], "created": when, "updated": when}
        | {"play": play | {"record": game.record()}}
        for when, game in enumerate(games, ended - len(games))
    ]
    lists = {"games": entries, "results": list(results), "packs": []}
    return json.dumps({"kind": "AuZtralia archive", "version": 1, **lists}).encode()


def result_of(margin, ended, **changes):
    """For an archive: a solo game that is no longer stored, in which the Old Ones scored 50."""
    return {
        "id": f"gone-{ended}",
        "created": ended,
        "updated": ended,
        "source": "new",
        "assisted": False,
        "players": 1,
        "mine": [0],
        "pack": None,
        "edition": 3,
        "names": {},
        "deal": f"deal-{ended}",
        "board": "eastern",
        "variants": [],
        "objective": None,
        "fallen": None,
        "result": {"scores": [50 + margin], "old_ones": 50, "winners": [0] if margin > 0 else []},
        "feats": [],
    } | changes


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
