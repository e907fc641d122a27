import pytest


@pytest.fixture
def apt_log(tmp_path, monkeypatch):
    """Leaves nothing on PATH but a stand-in for apt-get, which notes here what it is asked."""
    apt = tmp_path / "apt-get"
    apt.write_text('#!/bin/sh\necho "$@" >> "$0.log"\n')
    apt.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "apt-get.log"
