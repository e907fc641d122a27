"""The locks install on each platform and Python that is claimed, and the lower bounds work.

Only locked versions are asked for, so a new release of a dependency changes nothing here.
"""

import os
import sys
import tomllib

import pytest

from scripts.environment import uv
from scripts.project import REQUIREMENTS, ROOT, run

pytestmark = pytest.mark.slow

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PYTHONS = [name.split()[-1] for name in PROJECT["classifiers"] if "Python :: 3." in name]
PLATFORMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
]
# Something from each area that uses a dependency.
SAMPLE = [
    "cli/test_play.py::test_it_serves_opens_the_browser_and_stops_quietly",
    "cli/test_play.py::test_an_option_before_the_command_is_not_ignored",
    "content/test_toml.py",
    "envs/test_options.py::test_a_bad_option_is_named_with_its_cause",
    "envs/test_options.py::test_each_gymnasium_id_keeps_its_edition",
    "lab/test_simulate.py::test_a_table_that_a_spreadsheet_saved_still_resumes",
    "server/http/test_guards.py",
    "server/online/test_alerts.py::test_a_turn_is_pushed_encrypted_and_signed",
    "server/online/test_presence_and_chat.py::test_presence_follows_sockets_and_whether_their_pages_are_in_sight",
    "server/store/test_copying.py",
]


@pytest.mark.parametrize("platform", PLATFORMS)
def test_nothing_locked_has_to_be_compiled(platform, tmp_path):
    assert PYTHONS[0] == PROJECT["requires-python"].removeprefix(">=")
    for python in PYTHONS:
        # orjson has no wheel for an older glibc there, as docs/development.md says.
        target = platform.replace("2_28", "2_39") if python == "3.15" else platform
        # The oldest Python needs every package, so it fetches all the lists of files.
        cached = () if python == PYTHONS[0] else ("--offline",)
        uv(
            *("pip", "install", "--dry-run", *cached, "--python", sys.executable),
            *("--target", tmp_path, "--python-platform", target, "--python-version", python),
            *("--only-binary", ":all:"),
            *("--no-binary", "http-ece"),  # it is pure Python, and has only an sdist
            # check.txt holds all of play.txt, and the extras.
            *("--no-deps", "-r", REQUIREMENTS / "check.txt", "-r", REQUIREMENTS / "uv.txt"),
        )


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="the oldest versions lack newer wheels")
def test_the_lower_bounds_work_with_no_openspiel_and_no_ray(tmp_path):
    venv = tmp_path / "venv"
    python = venv / "bin" / "python"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", python, "--no-deps", "-r", REQUIREMENTS / "lowest.txt")
    # With the checkout's own build tools, which are locked.
    run([sys.executable, "-m", "hatchling", "build", "-t", "wheel:editable", "-d", tmp_path])
    uv("pip", "install", "--python", python, "--no-deps", *tmp_path.glob("*.whl"))
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process would compile every library again
    options = ("-q", "-p", "no:cacheprovider", "--basetemp", tmp_path / "tests")
    run([python, "-m", "pytest", *options, *(f"tests/{name}" for name in SAMPLE)], env=env)
