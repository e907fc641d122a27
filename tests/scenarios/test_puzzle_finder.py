"""scripts/puzzles, on small positions whose answers are known."""

import pytest

from auztralia import Game, load_pack
from auztralia.content.built_in_scenarios import scenario_pack
from auztralia.engine.dealing import deal
from scripts.puzzles import judging
from scripts.puzzles.__main__ import main
from scripts.puzzles.finding import puzzles_at
from scripts.puzzles.goals import Thing, goal_text, read_goal
from scripts.puzzles.search import Search, TooWide, action_of
from support.scenarios import scenario


def start_of(name):
    return deal(pack=scenario_pack(name), seed=0).state


def facing_loyalists(**player):
    """Two spaces are left, and Loyalists stand next to the port."""
    start = {
        "time": [[0, 1], ["old_ones", 3]],
        "old_ones": [{"hex": "I6", "kind": "loyalists"}],
        "display": ["insurer"],
        "dismissed": [name for name in scenario().spec.personalities if name != "insurer"],
        "players": [{"port": "J6", "gold": 2, "coal": 0, "iron": 0} | player],
    }
    return deal(pack=scenario({"end": 3, "lit": []}, start=start), seed=0).state


def test_it_finds_the_hardest_goal_and_the_answer_that_greed_misses():
    (puzzle,) = puzzles_at(start_of("little-and-often"), [Thing("score")])
    assert goal_text(puzzle.goal) == "score=33"
    assert list(map(action_of, puzzle.answer)) == ["farm 1", "farm 1", "farm 3"]


def test_a_goal_that_greed_meets_is_no_puzzle():
    start = facing_loyalists(gold=3)
    search = Search(start, [Thing("unit")], 1000)
    assert list(search.tally.hardest_goals(search.endings)) == [{Thing("unit"): 2}]
    assert list(puzzles_at(start, [Thing("unit")])) == []


def test_a_kill_that_needs_cards_is_a_gamble_and_no_answer():
    start, goal = facing_loyalists(), read_goal("trophy=1")
    assert judging.sure_answer(Search(start, goal, 1000), goal, judging.deals_of(start)) is None
    gamble = judging.best_gamble(start, goal)
    assert 0.25 < gamble.chance < 1
    assert list(map(action_of, gamble.line)) == ["buy infantry 2", "attack"]


def test_a_line_that_works_in_only_some_marches_is_no_answer():
    start, goal = start_of("a-lamb-to-the-slaughter"), read_goal("corn=1")
    deals, late = judging.deals_of(start), (("retrieve",), ("farm", "sheep C5"))
    search = Search(start, goal, 1000)
    outcomes = {judging.succeeds(judging.ending_of(d, late), goal, search.tally) for d in deals}
    assert outcomes == {True, False}
    assert judging.sure_answer(search, goal, deals)[0] == ("farm", "sheep C5")


def test_a_wide_position_is_given_up():
    with pytest.raises(TooWide):
        Search(start_of("every-last-penny"), [Thing("score")], 50)


def test_the_command_writes_a_pack_that_its_answer_solves(tmp_path, monkeypatch, capsys):
    file = tmp_path / "01-first-turn.toml"
    monkeypatch.setattr("sys.argv", ["puzzles", "write", "0.0.1.", "gold=6", str(file)])
    main()
    assert "Answer: trade, export" in capsys.readouterr().out
    written = load_pack(file).spec.scenario
    game = Game(seed=5, pack=load_pack(file))
    for move in written.answer:
        game.play(move)
    assert game.result().medal == "gold"
    with pytest.raises(SystemExit):
        main()
    assert "already exists" in capsys.readouterr().err
