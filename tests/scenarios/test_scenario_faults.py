"""Faults in a scenario's keys and conditions."""

import pytest

from auztralia.content.pack import review_data
from auztralia.engine.scenario_start import start_faults
from auztralia.text import CAUSES
from support.scenarios import ONE_FARM, scenario, scenario_data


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
        (goal("farm", at_least=-1), "goal.0.at_least", "too_small"),
        (goal("reached", hexes=["K1"], at_least=2), "goal.0.at_least", "too_large"),
        ({"start": {"time": [["oldones", 22]]}}, "start.time.0.0", "not_a_choice"),
        (
            {"start": {"unseen": {level: {"temple": 99, "kangaroo": 9} for level in "123"}}},
            "start",
            "many_tiles",
        ),
        (
            {"start": {"unseen": {"1": {"zombies": 99, "mi-go": 99}}, "time": [["old_ones", 0]]}},
            "start",
            "long_march",
        ),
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


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({"rules": {"end": 1}}, "rules.end"),
        ({"start": {"time": [[0, 60], ["old_ones", 60]]}}, "scenario.start.time"),
        ({"until": [{"count": "blighted", "at_most": 0}]}, "scenario.until"),
        (
            {"start": {"players": [{"port": "K1"}], "old_ones": [{"hex": "K1", "kind": "mi-go"}]}},
            "scenario.start",
        ),
    ],
)
def test_a_game_that_would_have_no_turn_is_a_fault(keys, place):
    (fault,) = start_faults(scenario(**keys))
    assert (".".join(fault["key"]), fault["code"]) == (place, "over_at_once")
    assert start_faults(scenario(until=ONE_FARM)) == []


def test_an_answer_is_made_of_moves():
    (fault,) = start_faults(scenario(answer=["Track E8-E7", "fly away"]))
    assert (fault["key"], fault["code"]) == (["scenario", "answer", 1], "unknown")


@pytest.mark.parametrize(
    "player",
    [
        {"port": "Z9"},
        {"port": "E8", "farms": {"E8": {"kind": "corn"}}},
        {"tracks": ["E8-E1"]},
        {"tracks": ["E8-E7", "E7-E8"]},
        {"army": {"car": 50}},
        {"personalities": ["banker", "banker"]},
        {"trophies": ["yeti"]},
    ],
)
def test_a_fault_in_the_start_has_a_cause_that_a_page_can_translate(player):
    (fault,) = start_faults(scenario(start={"players": [player]}))
    assert fault["why"]["code"] in CAUSES


def test_a_variant_that_the_scenario_does_not_use_need_not_suit_it():
    grounded = {"variants": {"grounded": {"remove": ["units.airship"]}}}
    data = scenario_data(**goal("unit", of="airship")) | grounded
    assert review_data(data, try_variants=True).faults == []
    data["scenario"]["variants"] = ["grounded"]
    (fault,) = start_faults(review_data(data, try_variants=True).pack(""))
    assert (fault["key"], fault["code"]) == (["scenario", "goal", 0, "of"], "unknown")
