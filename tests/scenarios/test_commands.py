"""Scenarios in `simulate`, `replay` and the adapters."""

import csv
from pathlib import Path

import pytest
from typer.testing import CliRunner

from auztralia import InputError
from auztralia.cli import app
from auztralia.content.built_in_scenarios import CAMPAIGN, scenario_file, scenario_pack
from auztralia.engine.dealing import seats_for
from auztralia.envs import gymnasium_env
from auztralia.lab.plan import Plan, Setup
from auztralia.lab.playing import play


def test_simulate_seats_the_bots_counts_the_medals_and_resumes(tmp_path):
    pack = str(scenario_file("first-harvest"))
    for games in (2, 4):
        command = ["simulate", "--pack", pack, "--jobs", "1", "--out", str(tmp_path)]
        shown = CliRunner().invoke(app, [*command, "--games", str(games)])
        assert shown.exit_code == 0, shown.output
    with (tmp_path / "games.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [(row["medal"], row["winners"]) for row in rows] == [("bronze", "p1")] * 4
    assert "bronze or better: 100" in shown.output
    assert "Medals earned" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", CAMPAIGN)
def test_the_lab_plays_and_tallies_each_scenario(name):
    pack = scenario_pack(name)
    plan = Plan(("normal",) * seats_for(pack, None), (Setup.from_options(pack, None, []),), "1")
    row = play(plan, 0).row
    assert not row.fault
    assert row.on_map
    assert (row.winners == "old_ones") == (row.medal == "")


def test_replay_names_the_medal():
    record = Path(__file__).with_name("gold") / "first-harvest.txt"
    assert "Medal: gold." in CliRunner().invoke(app, ["replay", str(record)]).output


def test_gymnasium_counts_a_missed_goal_as_a_loss():
    env = gymnasium_env(pack=scenario_pack("first-harvest"), opponents=[])
    env.reset(seed=1)
    over = False
    while not over:
        _, reward, over, _, _ = env.step(env.unwrapped.moves.index("retrieve"))
    assert reward == -1


def test_openspiel_refuses_a_start():
    pyspiel = pytest.importorskip("pyspiel")
    pytest.importorskip("auztralia.envs.openspiel")
    options = {"players": 1, "pack": str(scenario_file("first-harvest"))}
    with pytest.raises(InputError, match="has a start"):
        pyspiel.load_game("python_auztralia", options)
