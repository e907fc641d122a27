"""The built-in puzzles. benchmarks/puzzles.py measures them with many more tries."""

import re
from functools import cache
from itertools import permutations

import pytest

from auztralia.content import warnings
from auztralia.content.built_in_scenarios import CAMPAIGN, PUZZLES, scenario_file, scenario_pack
from auztralia.engine.dealing import deal
from auztralia.engine.match import Match, Origin
from auztralia.rules import scenario
from scripts.puzzles import judging
from scripts.puzzles.goals import goal_of
from scripts.puzzles.positions import is_marching, redealt
from scripts.puzzles.search import Search
from support.scenarios import played_by

DEALS = 30
FEW_TRIES, MANY_TRIES = 4, 31
each_puzzle = pytest.mark.parametrize("name", PUZZLES)


def start_of(name):
    return deal(pack=scenario_pack(name), seed=0).state


def deals_of(name):
    """Where the Old Ones march, these include every order of their cards."""
    start = start_of(name)
    orders = list(permutations(start.old_one_deck)) if is_marching(start) else []
    deals = [redealt(start, seed) for seed in range(max(DEALS, len(orders)))]
    for state, order in zip(deals, orders, strict=False):
        state.old_one_deck = order
    return deals


def test_there_are_thirty_or_more_with_names_of_their_own():
    assert len(PUZZLES) >= 30
    assert len(list(scenario_file(PUZZLES[0]).parent.iterdir())) == len(PUZZLES)
    assert not set(PUZZLES) & set(CAMPAIGN)


@each_puzzle
def test_the_answer_works_in_every_deal_and_takes_two_to_five_turns(name):
    answer = scenario_pack(name).spec.scenario.answer
    for state in deals_of(name):
        match = Match(Origin(state))
        steps = [match.step(move) for move in answer]
        assert (match.over, scenario.medal(match.state)) == (True, "gold")
    actions = [event for step in steps for event in step.events if event["type"] == "action"]
    assert 2 <= len(actions) <= 5


@each_puzzle
def test_doing_nothing_fails(name):
    start = start_of(name)
    for seed in range(DEALS if is_marching(start) else 1):
        assert scenario.medal(judging.idle_ending(redealt(start, seed))) is None


@each_puzzle
def test_normal_fails_more_often_than_not(name):
    @cache
    def solves(seed):
        return played_by("normal", scenario_pack(name), seed).result().medal is not None

    tries = MANY_TRIES if any(map(solves, range(FEW_TRIES))) else FEW_TRIES
    assert sum(map(solves, range(tries))) < tries / 2


@each_puzzle
def test_it_is_small_and_has_all_its_words(name):
    spec = scenario_pack(name).spec
    assert spec.name == name
    assert list(warnings.find(spec)) == []
    assert scenario_file(name).stat().st_size < 6000
    story = spec.story.scenario
    for words in (story.name, story.text, story.hint, story.explanation):
        assert set(words) == {"en", "zh"}
        hexes = [set(re.findall(r"[A-Z]\d+", text)) for text in words.values()]
        assert hexes[0] == hexes[1]


@pytest.mark.slow
@each_puzzle
def test_there_is_no_easier_way(name):
    start, goal = start_of(name), goal_of(scenario_pack(name).spec.scenario.goal)
    search = Search(start, goal, judging.GAMBLE_VISITS)
    assert 1 <= judging.distinct_ways(search, goal) <= judging.MOST_WAYS
    assert not judging.greedy(search, goal)[1]
    assert judging.best_gamble(start, goal).chance <= judging.LIKELIEST_GAMBLE
