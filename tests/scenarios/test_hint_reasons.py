from auztralia.bots.coach.reasons import reasons_for
from auztralia.engine.dealing import deal
from support.scenarios import scenario

START = {"players": [{"port": "E8"}], "old_ones": [], "resources": {}}
INLAND = ["rail", "track E7-E8", "track E6-E7"]


def reasons(gesture, **condition):
    state = deal(pack=scenario(goal=[condition], start=START), seed=1).state
    return [(each["code"], each["params"]) for each in reasons_for(state, gesture)]


def test_a_line_towards_a_named_hex_is_advised_for_that():
    given = reasons(INLAND, count="reached", hexes=["E3", "K4"], at_least=1)
    assert given == [("goal_nearer", {"hex": "E3", "steps": 3})]


def test_a_gain_towards_a_condition_is_counted():
    given = reasons(INLAND, count="track", at_least=5)
    assert given == [("goal_count", {"before": 0, "amount": 2, "needed": 5})]


def test_what_does_nothing_for_the_goal_keeps_its_usual_reason():
    assert [code for code, _ in reasons(INLAND, count="farm", at_least=5)] == ["rail_to_farmland"]
