"""Rule 9.4: conditions, medals and the early end."""

import pytest

from auztralia import Game, InputError
from support.scenarios import played_by, scenario

OVER = {"end": 1}
TABLE = {
    "resources": {},
    "old_ones": [
        {"hex": "E6", "kind": "zombies"},
        {"hex": "A1", "kind": "temple", "level": 3},
        {"hex": "B1", "level": 3},
    ],
    "players": [
        {
            "port": "E8",
            "gold": 7,
            "phosphate": 2,
            "tracks": ["E7-E8", "E6-E7", "E5-E6"],
            "farms": {"E7": {"kind": "sheep"}, "D7": {"kind": "corn", "blighted": True}},
            "army": {"car": 2, "train": 1},
            "trophies": ["temple", "zombies", "zombies"],
            "personalities": ["banker"],
        },
        {"port": "K4", "gold": 1, "farms": {"K5": {"kind": "corn"}}},
    ],
}


def at_least(count, number, **keys):
    return {"count": count, "at_least": number, **keys}


@pytest.mark.parametrize(
    ("count", "keys", "value"),
    [
        ("farm", {}, 1),
        ("farm", {"team": True}, 2),
        ("corn", {}, 0),
        ("blighted", {}, 1),
        ("gold", {"team": True}, 8),
        ("track", {}, 3),
        ("trophy", {}, 3),
        ("trophy", {"of": "zombies"}, 2),
        ("summoner", {}, 1),
        ("unit", {}, 3),
        ("unit", {"of": "car"}, 2),
        ("old_one", {}, 3),
        ("old_one", {"of": "temple"}, 1),
        ("old_one", {"hexes": ["B1", "C1"]}, 1),
        ("reached", {"hexes": ["E7", "E6", "E5", "K4"]}, 1),  # the zombies cut the line
        ("reached", {"hexes": ["E7", "K4"], "team": True}, 2),
        ("score", {}, 2 + 6 + 7),
        ("space", {"team": True}, 1),
        ("margin", {}, None),
    ],
)
def test_9_4_each_count_is_in_the_view_whatever_is_face_down(count, keys, value):
    pack = scenario(allies=1, start=TABLE, goal=[at_least(count, 1, **keys)])
    for seed in range(8):
        (condition,) = Game(seed=seed, pack=pack).view(0)["scenario"]
        assert condition["value"] == value
        assert condition["met"] is (None if value is None else value >= 1)


def test_9_4_a_margin_is_shown_at_the_end():
    game = Game(seed=1, pack=scenario(OVER, allies=1, start=TABLE, goal=[at_least("margin", -99)]))
    result = game.result()
    assert game.view(0)["scenario"][0]["value"] == result.scores[0] - result.old_ones


@pytest.mark.parametrize(
    ("needs", "medal"),
    [((8, 0, 0), None), ((7, 8, 0), "bronze"), ((7, 7, 8), "silver"), ((7, 7, 7), "gold")],
)
def test_9_4_a_medal_needs_each_lesser_one_and_decides_who_wins(needs, medal):
    goal, silver, gold = ([at_least("gold", number)] for number in needs)
    pack = scenario(OVER, allies=1, start=TABLE, goal=goal, silver=silver, gold=gold)
    game = Game(seed=1, pack=pack)
    assert (game.result().medal, game.result().winners) == (medal, [0, 1] if medal else [])
    assert Game.from_record(game.record()).result() == game.result()


def test_9_4_an_allys_fallen_port_forfeits_the_medal():
    start = TABLE | {"old_ones": [{"hex": "K4", "kind": "zombies"}]}
    game = Game(seed=1, pack=scenario(allies=1, start=start))
    assert game.view(0)["scenario"][0]["met"]
    assert (game.view(0)["fallen"], game.result().medal, game.result().winners) == (1, None, [])


def test_9_4_until_ends_the_game_once_the_action_is_finished():
    goal = [at_least("reached", 1, hexes=["E7"])]
    start = {"old_ones": [], "players": [{"port": "E8"}]}
    game = Game(seed=1, pack=scenario(start=start, goal=goal, until=goal))
    game.play("rail")
    game.play("track E7-E8")
    assert not game.over
    game.play("done")
    assert game.result().medal == "gold"


def test_9_4_other_games_have_no_trace_of_scenarios():
    game = Game(1, seed=1, edition=3)
    while not game.over:
        game.play(game.legal_moves()[0])
    assert "scenario" not in game.view(0)
    assert "medal" not in game.view(0)["result"]


def test_9_4_the_scenario_sets_the_table():
    view = Game(pack=scenario(board="western", allies=2, variants=["coop"])).view(0)
    assert (view["board"], len(view["players"]), view["variants"]) == ("western", 3, ["coop"])


@pytest.mark.parametrize(
    "option",
    [{"players": 2}, {"board": "western"}, {"variants": ["easy"]}, {"objective": "cordon"}],
)
def test_9_4_an_option_that_the_scenario_contradicts_is_refused(option):
    with pytest.raises(InputError, match=f"{next(iter(option))}.*scenario has"):
        Game(pack=scenario(), **option)


@pytest.mark.parametrize(
    "condition", [at_least("reached", 1, hexes=["A6"]), at_least("cattle", 2), at_least("gold", 9)]
)
def test_the_normal_bot_plays_for_the_goal(condition):
    start = {"old_ones": [], "resources": {}, "players": [{"port": "E8"}]}
    rules = {"end": 14, "old_ones_start": 14}
    met = [
        played_by("normal", scenario(rules, start=start, goal=[condition]), seed).result().medal
        for seed in range(4)
    ]
    assert met.count("gold") >= 3
