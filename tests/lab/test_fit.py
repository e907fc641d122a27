import json
import random
import re

import numpy as np
import pytest
from typer.testing import CliRunner

from auztralia import Game, InputError, make_bot
from auztralia.bots.evaluation.evaluator import POINTS_SCALE, Evaluator
from auztralia.bots.weights import built_in_weights, read_weights, weights_text
from auztralia.cli import app
from auztralia.content.pack import edition_pack, load_pack
from auztralia.lab.fitting import running, self_play, training
from auztralia.lab.fitting.running import Fit, run
from support.scene import PACK

# A short game, with a card that none of the evaluation's features describes.
SHORT = """
extends = "base-1"
name = "short"
[rules]
old_ones_start = 4
end = 10
lit = [5, 7, 9]
[personalities]
assayer = { effect = "reward", when = "mine", gain = { gold = 1 } }
"""


@pytest.fixture
def pack(home):
    (home / "short.toml").write_text(SHORT, encoding="utf-8")
    return load_pack(home / "short.toml")


@pytest.fixture
def fit(pack):
    def fit(*arguments, on="short.toml"):
        options = ["--out", "w.json", "--workers", "1", *arguments]
        return CliRunner().invoke(app, ["fit", on, *options], catch_exceptions=False)

    return fit


def test_the_bots_and_simulate_use_what_it_writes(fit, simulate, pack, home):
    done = fit("--games", "4")
    assert done.exit_code == 0
    assert re.fullmatch(r"4 games\. .*won \d+%.*\nFitted to short on 4 games.*\n", done.stdout)
    assert [path.name for path in home.glob("w.json*")] == ["w.json"]
    saved = json.loads((home / "w.json").read_text(encoding="utf-8"))
    assert (saved["version"], saved["digest"], saved["cards"]) == (1, pack.digest, ["assayer"])
    game = Game(1, 1, pack=pack)
    assert make_bot("strong", 1, weights="w.json").choose(game) in game.legal_moves()

    options = ["--pack", "short.toml", "--bots", "normal", "--games", "1"]
    assert "not fitted" in simulate(*options).stdout
    assert "not fitted" in (home / "out" / "report.html").read_text(encoding="utf-8")
    assert "differs in its weights" in simulate(*options, "--weights", "w.json").stderr
    fitted = simulate(*options, "--weights", "w.json", "--out", "fitted")
    assert (fitted.exit_code, "not fitted" in fitted.stdout) == (0, False)


def test_simulate_plays_by_the_weights_and_says_when_they_are_outdated(simulate, pack, home, table):
    options = ["--pack", "short.toml", "--bots", "normal,never-farming", "--games", "2"]
    saved = json.loads(weights_text(built_in_weights(pack)))
    blank = {key: [[0] * len(row) for row in saved[key]] for key in ("inputs", "outputs")}
    (home / "blank.json").write_text(json.dumps(saved | blank))
    (home / "old.json").write_text(json.dumps(saved | blank | {"version": 0}))
    simulate(*options, "--weights", "blank.json", "--out", "blank")
    outdated = simulate(*options, "--weights", "old.json", "--out", "old")
    assert outdated.stderr.startswith("auztralia: old.json has version 0 of the weights")
    assert simulate(*options, "--out", "old").exit_code == 0  # the same run, so it is accepted
    assert table("blank") != table("old")


def test_bots_that_use_no_weights_need_no_fitting(simulate, pack):
    assert "not fitted" not in simulate("--pack", "short.toml").stdout


def test_a_fit_that_is_stopped_goes_on_to_the_same_weights_on_any_number_of_workers(
    pack, home, monkeypatch
):
    def stop(report):
        raise KeyboardInterrupt

    monkeypatch.setattr(running, "GAMES_A_ROUND", 3)
    whole = run(Fit(pack, home / "whole.json", 7), jobs=2)
    stopped, rounds = Fit(pack, home / "stopped.json", 7), []
    with pytest.raises(KeyboardInterrupt):
        run(stopped, on_round=stop)
    assert read_weights(stopped.out).games == 3
    with pytest.raises(InputError, match="differs in its pack"):
        run(Fit(PACK, stopped.out, 7))
    assert weights_text(run(stopped, on_round=rounds.append)) == weights_text(whole)
    assert [report.games for report in rounds] == [6, 7]


def test_minutes_end_a_fit_and_a_built_in_pack_is_known_by_name(fit, home):
    assert fit("--minutes", "0.00001", on=" Base-1").exit_code == 0
    weights = read_weights(home / "w.json")
    assert (weights.pack_digest, weights.games) == (edition_pack(1).digest, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "short.toml"], "short.toml already exists"),
        (["--out", "other.json"], "other.json already exists"),
        (["--out", "other.json", "--afresh"], "other.json already exists"),
        (["--start", "short.toml"], "not a weights file"),
        (["--start", "other.json", "--afresh"], "can't be given with --start"),
        (["--out", "short.toml/w.json"], "Can't write to"),
        (["--minutes", "0"], "above 0"),
        (["--minutes", "nan"], "above 0"),
        (["--ray", "nowhere"], "neither local nor HOST:PORT"),
    ],
)
def test_bad_input_is_refused_and_no_file_is_changed(fit, home, arguments, cause):
    (home / "other.json").write_text(weights_text(built_in_weights(PACK)), encoding="utf-8")
    before = {path: path.read_bytes() for path in home.iterdir()}
    refused = fit("--games", "1", *arguments)
    assert (refused.exit_code, cause in refused.stderr) == (2, True), refused.stderr
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_card_starts_with_the_value_that_it_had_without_an_input_of_its_own(pack):
    before = built_in_weights(pack)
    after = training.first_network(pack, before, None).weights(pack, 0)
    game = Game(1, 1, pack=pack)
    game.play(game.legal_moves()[0])
    state = game._match.state
    state.players[0].cards = (state.kit.personalities[-1],)
    values = [Evaluator(state, 0, weights).value(state) for weights in (before, after)]
    assert after.cards == [state.players[0].cards[0].name]
    assert values[0] == pytest.approx(values[1], abs=0.02)


def test_training_from_nothing_learns_what_its_games_came_to(pack):
    numbers = np.random.default_rng(0)
    network = training.first_network(pack, None, numbers)
    games = self_play.SelfPlay(pack, network.weights(pack, 0), "1", None)
    seats = [seat for number in range(20) for seat in self_play.play(games, number)]
    seats = [seat for seat in seats if not seat.cut_short]
    taught = training.round_of(seats)
    to_come = [(seat.final - now) / POINTS_SCALE for seat in seats for now in seat.in_hand]

    def error():
        return abs(network.forward(taught.rows)[0][:, 0] - to_come).mean()

    before = error()
    for _ in range(30):
        training.train(network, [taught], numbers, 0.01)
    assert error() < 0.5 * before


def test_self_play_has_every_size_of_game_board_and_objective():
    luck = random.Random(1)
    states = [self_play.random_game(luck, PACK)._match.state for _ in range(200)]
    assert {len(state.players) for state in states} == {1, 2, 3, 4}
    assert {state.kit.board.name for state in states} == set(PACK.spec.boards)
    assert any(state.is_cooperative() for state in states)
    assert {state.objective.name for state in states if state.objective} == set(
        PACK.spec.objectives
    )


def test_a_fit_can_keep_to_one_board(fit):
    luck = random.Random(1)
    games = [self_play.random_game(luck, edition_pack(3), "tasmania") for _ in range(60)]
    dealt = {(game.view(None)["board"], len(game.view(None)["players"])) for game in games}
    assert dealt == {("tasmania", 1), ("tasmania", 2)}
    assert fit("--board", " Western", "--games", "2").exit_code == 0
    assert "there is no board 'moon'" in fit("--board", "moon").stderr
