import subprocess
import sys

import pytest

from scripts.check import run_steps
from scripts.chromium import SETTING, find_chromium, install_chromium
from scripts.project import ROOT, SetupError, run


def exits_with(status):
    return lambda: run([sys.executable, "-c", f"print('said {status}'); exit({status})"])


def test_every_failing_step_is_reported(capsys):
    assert not run_steps({"lint": exits_with(1), "types": exits_with(0), "tests": exits_with(3)})
    report = capsys.readouterr().err
    assert "said 3" in report
    assert report.endswith("Failed: lint, tests\n")


def test_passing_steps_pass():
    assert run_steps({"lint": exits_with(0)})


def test_a_mistyped_step_is_refused():
    done = subprocess.run([ROOT / "check", "mypi"], capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "no step is called mypi" in done.stderr


def test_a_wrong_chromium_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv(SETTING, str(tmp_path / "chrome"))
    with pytest.raises(SetupError, match=f"{SETTING} is set to .*chrome"):
        find_chromium()


@pytest.fixture
def bare_machine(apt_log, monkeypatch):
    """No browser, and a stand-in for apt-get that notes what it is asked."""
    monkeypatch.delenv(SETTING, raising=False)
    monkeypatch.setattr("scripts.chromium._PROGRAMS", ("chromium",))
    return apt_log


def test_root_gets_chromium_installed(bare_machine, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    install_chromium()
    update, install = map(str.split, bare_machine.read_text().splitlines())
    assert update == ["update"]
    assert {"install", "-y", "chromium"} <= set(install)


def test_anyone_else_is_told_how_to_install_chromium(bare_machine, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(SetupError, match="sudo apt-get install chromium"):
        install_chromium()
    assert not bare_machine.exists()
