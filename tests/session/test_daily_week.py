"""The client's week of daily deals, against the engine that must deal them."""

import json

import pytest

from auztralia import Game
from scripts.project import ROOT, WEB
from support.solo import played

WEEK = json.loads((WEB / "src" / "daily" / "week.json").read_text(encoding="utf-8"))
each_day = pytest.mark.parametrize("day", WEEK, ids=lambda day: day["twist"])


def deals(day, seeds):
    for objective in day["objectives"]:
        for seed in seeds:
            setup = {"board": day["board"], "variants": day["variants"], "objective": objective}
            yield {**setup, "edition": 3, "seed": f"daily-2027-01-{seed:02}"}


@each_day
def test_a_weekdays_deals_can_be_dealt_and_are_in_the_manual(day):
    for deal in deals(day, range(1, 4)):
        view = Game(1, **deal).view(0)
        assert (view["board"], view["objective"]) == (day["board"], deal["objective"])
    cells = [day["board"], ", ".join(day["variants"]), ", ".join(filter(None, day["objectives"]))]
    row = " ".join(f"| {' | '.join(cells)} |".split())
    assert row in (ROOT / "docs" / "solo.md").read_text(encoding="utf-8")


@pytest.mark.slow
@each_day
def test_a_weekdays_deals_can_be_won(day):
    assert any(played(deal).result().winners for deal in deals(day, range(1, 29)))
