"""Faults in a scenario's keys and conditions."""

import pytest

from auztralia.content.pack import review_data
from support.scenarios import scenario_data


def goal(count, **keys):
    return {"goal": [{"count": count, "at_least": 1} | keys]}


@pytest.mark.parametrize(
    ("keys", "place", "code"),
    [
        ({"board": "moon"}, "board", "unknown"),
        ({"variants": ["eazy"]}, "variants", "unknown"),
        ({"goal": []}, "goal", "too_few"),
        ({"allys": 1}, "allys", "unknown_key"),
        (goal("farms"), "goal.0.count", "not_a_choice"),
        (goal("farm", at_most=2), "goal.0", "condition_shape"),
        (goal("farm", atleast=2), "goal.0.atleast", "unknown_key"),
        (goal("farm", of="corn"), "goal.0.of", "effect_stray"),
        (goal("farm", hexes=["A1"]), "goal.0.hexes", "effect_stray"),
        (goal("trophy", of="car"), "goal.0.of", "unknown"),
        (goal("reached"), "goal.0.hexes", "effect_needs"),
        (goal("reached", hexes=["A8"]), "goal.0.hexes", "unknown"),
        ({"until": goal("margin")["goal"]}, "until.0.count", "hidden_count"),
        ({"start": {"players": [{"glod": 1}]}}, "start.players.0.glod", "unknown_key"),
        ({"start": {"old_ones": [{"hex": "A1", "lvl": 1}]}}, "start.old_ones.0.lvl", "unknown_key"),
    ],
)
def test_a_fault_is_named_once(keys, place, code):
    faults = review_data(scenario_data(**keys), try_variants=False).faults
    found = [(".".join(map(str, fault["key"])), fault["code"]) for fault in faults]
    assert found == [(f"scenario.{place}", code)]


def test_a_briefing_keeps_its_case_and_is_limited():
    def review(text):
        story = {"story": {"scenario": {"text": text}}}
        return review_data(scenario_data() | story, try_variants=False)

    assert review("<b>Hold</b> Darwin").spec.story.scenario.text == {"und": "<b>Hold</b> Darwin"}
    assert [(f["code"], f["params"]) for f in review("x" * 601).faults] == [
        ("bad_text", {"limit": 600})
    ]
