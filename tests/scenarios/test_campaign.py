"""The built-in campaign. benchmarks/campaign.py measures its difficulty, and finds gold records."""

from pathlib import Path

import pytest

from auztralia import Game
from auztralia.content import warnings
from auztralia.content.built_in_scenarios import CAMPAIGN, scenario_file, scenario_id, scenario_pack
from auztralia.content.pack import pack_from_toml, review_text
from auztralia.game import match_of
from support.scenarios import played_by

GOLD = Path(__file__).with_name("gold")
each_scenario = pytest.mark.parametrize("name", CAMPAIGN)


def test_there_are_twelve_each_with_its_own_goal_and_place():
    specs = [scenario_pack(name).spec for name in CAMPAIGN]
    assert len({str(spec.scenario.goal) for spec in specs}) == 12
    assert len({spec.story.scenario.at for spec in specs} - {None}) == 12


@each_scenario
def test_a_gold_record_replays(name):
    game = Game.from_record((GOLD / f"{name}.txt").read_bytes())
    match = match_of(game)
    assert scenario_id(match.state.kit.pack) == name, "the scenario changed: make a new record"
    assert match.origin.seed is not None
    assert not any(move.startswith("redeal") for move in match.moves())
    assert game.result().medal == "gold"


@each_scenario
def test_it_has_no_fault_and_all_its_words(name):
    review = review_text(scenario_file(name).read_bytes(), try_variants=False)
    assert (review.faults, list(warnings.find(review.spec))) == ([], [])
    story = review.spec.story.scenario
    for words in (story.name, story.text, story.won, story.lost, story.hint):
        assert set(words) == {"en", "zh"}


@each_scenario
def test_the_easy_bot_plays_it_to_the_end_and_its_record_is_small(name):
    game = played_by("easy", scenario_pack(name), 1)
    assert Game.from_record(game.record()).view(0) == game.view(0)
    assert len(game.record()) < 25_000


def test_a_changed_copy_is_not_the_built_in_one():
    text = scenario_file(CAMPAIGN[0]).read_text(encoding="utf-8")
    assert scenario_id(pack_from_toml(text, "copy")) == CAMPAIGN[0]
    assert scenario_id(pack_from_toml(text.replace("at_least = 4", "at_least = 1"), "copy")) is None
