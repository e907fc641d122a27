import pytest

from scripts.postgresql import SETTING, find_postgresql, install_postgresql
from scripts.project import SetupError


@pytest.fixture
def bare_machine(apt_log, monkeypatch):
    """No PostgreSQL, and a stand-in for apt-get that notes what it is asked."""
    monkeypatch.delenv(SETTING, raising=False)
    monkeypatch.setattr("scripts.postgresql._FOLDERS", ())
    return apt_log


def test_root_gets_postgresql_installed(bare_machine, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    install_postgresql()
    update, install = map(str.split, bare_machine.read_text().splitlines())
    assert update == ["update"]
    assert {"install", "-y", "postgresql"} <= set(install)


def test_anyone_else_is_told_how_to_install_it(bare_machine, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(SetupError, match="sudo apt-get install postgresql"):
        install_postgresql()
    assert not bare_machine.exists()


def test_a_wrong_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv(SETTING, str(tmp_path))
    with pytest.raises(SetupError, match=f"{SETTING} is set to .* no initdb"):
        find_postgresql()
