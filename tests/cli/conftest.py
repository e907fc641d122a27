import os
import subprocess
import sys

import pytest


@pytest.fixture
def env(tmp_path):
    """A home of the test's own, in the plainest locale."""
    home = {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME")}
    plain = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    inherited = {key: value for key, value in os.environ.items() if key != "AUZTRALIA_DATABASE"}
    return inherited | home | plain


@pytest.fixture
def run(env):
    def run(*arguments):
        command = [sys.executable, "-m", "auztralia", *map(str, arguments)]
        return subprocess.run(
            command, env=env, capture_output=True, encoding="utf-8", timeout=60, check=False
        )

    return run


@pytest.fixture
def refused(run):
    """Runs a command that must fail as bad input does, and gives its message."""

    def refused(*arguments):
        result = run(*arguments)
        assert (result.returncode, result.stdout) == (2, ""), result.stderr
        assert "Traceback" not in result.stderr
        return result.stderr

    return refused
