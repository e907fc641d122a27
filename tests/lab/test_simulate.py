"""The command, as a designer uses it."""

import signal
import socket
import time

import psutil
import pytest

from auztralia import Game, load_pack
from auztralia.content.editions import LATEST_EDITION
from auztralia.lab import cluster, folder
from auztralia.lab.bot_loading import source_digest
from auztralia.lab.plan import Plan, Setup
from support.packs import EXAMPLES


def test_the_rows_are_the_same_on_any_number_of_workers(simulate, home, table):
    for jobs in "13":
        done = simulate("--bots", "mine:Dicey, EASY", "--games", "9", "--jobs", jobs, "--out", jobs)
        assert done.exit_code == 0
    for name in ("games.csv", "report.html"):
        assert (home / "1" / name).read_bytes() == (home / "3" / name).read_bytes()
    assert [row["game"] for row in table("1")] == list("123456789")
    assert "9 games finished" in done.stdout


def test_it_names_its_edition_and_says_if_there_is_a_later_one(simulate, home):
    first = simulate("--edition", "1", "--out", "first").stdout
    assert "Eastern board, edition 1, no variant: 4 games finished" in first
    assert f"There is a later edition. To play it, use --edition {LATEST_EDITION}." in first
    assert "edition 1" in (home / "first/report.html").read_text(encoding="utf-8")
    latest = simulate("--edition", "Latest", "--out", "latest").stdout
    assert f"edition {LATEST_EDITION}," in latest
    assert "later" not in latest
    assert "differs in its pack" in simulate("--out", "first").stderr
    assert "edition 2," in simulate().stdout


def test_a_bad_edition_is_refused_and_so_is_one_with_a_pack(simulate):
    for options in (["--edition", "0"], ["--edition", "2", "--pack", str(EXAMPLES[0])]):
        done = simulate(*options)
        assert (done.exit_code, done.stderr.startswith("auztralia: edition: it ")) == (2, True)


def test_a_comparison_plays_each_deal_in_each_seating_and_setup(simulate, table):
    simulate("--bots", "random,easy", "--compare-variant", "Hard")
    assert [(row["seed"], row["p1_bot"], row["setup"]) for row in table()] == [
        (seed, bot, setup)
        for seed in ("1/1", "1/2")
        for bot in ("random", "easy")
        for setup in "AB"
    ]


def test_each_objective_is_one_that_the_board_offers(simulate, table):
    simulate("--bots", "random", "--board", "western", "--objective", "each", "--games", "6")
    played = [row["objective"] for row in table()]
    assert (len(set(played)), played[0]) == (5, played[5])
    assert "phosphate-king" not in played


def test_a_bot_that_kills_its_process_costs_only_its_own_games(simulate, home, table):
    done = simulate("--bots", "mine:Killer,random", "--jobs", "2")
    fault = "p1 (mine:Killer) ended its process (exit code 7)"
    assert [row["fault"] for row in table()] == [fault, "", fault, ""]
    assert [bool(row["old_ones"]) for row in table()] == [False, True, False, True]
    assert (done.exit_code, fault in done.stderr) == (0, True)
    stopped = Game.from_record((home / "out/faults/game-3.txt").read_bytes())
    assert (stopped.to_move, stopped.view(0)["prompt"]["step"]) == (0, "turn")
    assert 'href="faults/game-3.txt"' in (home / "out/report.html").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["Stubborn", "Stuck"])
def test_a_bot_that_cannot_be_interrupted_costs_only_its_own_games(simulate, home, table, bot):
    before = psutil.Process().children()
    done = simulate("--bots", f"mine:{bot},random", "--games", "2", "--move-seconds", "3")
    assert done.exit_code == 0
    assert [row["fault"] for row in table()] == [f"p1 (mine:{bot}) took over 3 s for a move", ""]
    stopped = Game.from_record((home / "out/faults/game-1.txt").read_bytes())
    assert (stopped.to_move, stopped.view(0)["prompt"]["step"]) == (0, "turn")
    left = [child for child in psutil.Process().children() if child not in before]
    assert [child for child in left if "--multiprocessing-fork" in child.cmdline()] == []


@pytest.mark.parametrize(
    ("source", "seconds", "cause"),
    [
        pytest.param("while True: pass", "0.1", "in the 0.1 s", marks=pytest.mark.slow),
        ("import os; os._exit(5)", "60", "exit code 5"),
    ],
)
def test_a_bot_that_never_loads_is_refused(simulate, home, source, seconds, cause):
    (home / "broken.py").write_text(source)
    done = simulate("--bots", "broken:Bot", "--move-seconds", seconds)
    assert (done.exit_code, cause in done.stderr) == (2, True)


def test_a_bots_source_is_found_without_importing_it(home):
    (home / "my_bots" / "deep").mkdir(parents=True)
    (home / "my_bots" / "__init__.py").write_text("raise SystemExit")
    digests = set()
    for version in "12":
        (home / "my_bots" / "deep" / "one.py").write_text(version)
        digests.add(source_digest("my_bots.deep.one:Bot", home))
    assert len(digests) == 2


@pytest.mark.parametrize(
    "bots", ["random,random", pytest.param("mine:Dicey,random", marks=pytest.mark.slow)]
)
@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_run_leaves_no_worker_and_resumes(simulate, start, home, table, stop, code, bots):
    process = start("--bots", bots, "--games", "5000", "--jobs", "1", "--out", "out")
    while not (home / "out/games.csv").exists() or len(table()) < 3:
        assert process.poll() is None
        time.sleep(0.01)
    workers = psutil.Process(process.pid).children()
    process.send_signal(stop)
    assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode == code
    alive = psutil.wait_procs(workers, timeout=5)[1]
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []

    games = str(len(table()) + 2)
    simulate("--bots", bots, "--games", games)
    simulate("--bots", bots, "--games", games, "--out", "whole")
    assert table() == table("whole")
    assert len(table()) == int(games)


def test_half_a_row_is_played_again_and_whole_ones_are_not(simulate, home):
    simulate()
    file = home / "out/games.csv"
    marked = file.read_bytes().replace(b"1/1", b"kept")
    file.write_bytes(marked[:-9])
    simulate()
    assert file.read_bytes() == marked


def test_a_table_that_a_spreadsheet_saved_still_resumes(simulate, home):
    simulate("--games", "2")
    file = home / "out/games.csv"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert "4 games finished" in simulate().stdout


def test_no_earlier_run_is_overwritten_or_mixed_with_another(simulate, home):
    simulate("--bots", "mine:First")
    file = home / "out/games.csv"
    rows = file.read_bytes()

    def refusal(*arguments):
        before, done = file.read_bytes(), simulate("--bots", "mine:First", *arguments)
        assert (done.exit_code, file.read_bytes()) == (2, before)
        return done.stderr

    assert "differs in its seed" in refusal("--seed", "2")
    assert "differs in its variants" in refusal("--variant", "hard")
    assert "already holds 4" in refusal("--games", "3")
    with folder.opened(home / "out", Plan(("mine:First",), (Setup(load_pack()),), "1")):
        assert "another run is writing" in refusal()
    heading, *lines = rows.splitlines(keepends=True)
    file.write_bytes(heading + b"".join(lines[::-1]))
    assert "line 2: it has been edited or sorted" in refusal()
    with (home / "mine.py").open("a") as source:
        source.write("# improved\n")
    assert "differs in its bots' code" in refusal()
    (home / "out/run.json").unlink()
    assert "no readable run.json" in refusal()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots normol", "the nearest is 'normal'"),
        ("--bots ,", "name 1 to 4"),
        ("--bots easy,easy,easy,easy,easy", "name 1 to 4"),
        ("--bots nowhere:Bot", "No module named 'nowhere'"),
        ("--bots mine:Missing", "no attribute 'Missing'"),
        ("--bots mine:Mute", "has no choose(game)"),
        ("--board moon", "there is no board 'moon'"),
        ("--compare-variant hrad", "the nearest is 'hard'"),
        ("--objective cordon", "only a solo game"),
        ("--pack missing.toml", "missing.toml"),
        ("--games 0", "--games"),
        ("--move-seconds nan", "move-seconds"),
        (f"--seed {'9' * 101}", "up to 100 characters"),
        ("--out mine.py/out", "Can't write to"),
        ("--ray somewhere", "neither local nor HOST:PORT"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(simulate, home, arguments, cause):
    done = simulate(*arguments.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr
    assert not (home / "out").exists()


def test_a_cluster_that_is_not_there_is_refused_at_once(simulate):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        done = simulate("--ray", f"127.0.0.1:{ours.getsockname()[1]}")
    assert (done.exit_code, "nothing answers" in done.stderr) == (2, True)


def test_without_ray_the_extra_is_named(simulate, monkeypatch):
    monkeypatch.setattr(cluster, "find_spec", lambda name: None)
    done = simulate("--ray", "local")
    assert (done.exit_code, ".[cluster]" in done.stderr) == (2, True)


def test_sites_on_maps_that_differ_are_not_compared_and_a_full_board_is_refused(simulate, home):
    third = ("--edition", "3", "--board")
    assert simulate("--bots", "random", *third, "uncharted", "--out", "drawn").exit_code == 0
    report = (home / "drawn/report.html").read_text(encoding="utf-8")
    assert "Each deal had a map of its own" in report
    assert "Games won, by site" not in report
    done = simulate("--bots", "random,random,random", *third, "tasmania")
    assert (done.exit_code, "room for 2" in done.stderr) == (2, True)
