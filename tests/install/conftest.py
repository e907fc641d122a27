"""A user's machine: a copy of the project in git, and no Node."""

import os
from pathlib import Path

import pytest

from scripts.compiler import SETTING
from scripts.project import ROOT, VENV, run

NODE_PROGRAMS = {"node", "nodejs", "npm", "npx", "corepack"}


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A new repository of the checkout as it stands, with its uncommitted changes."""
    folder = tmp_path_factory.mktemp("origin") / "auztralia.git"
    # A git hook sets these, and they would turn the commands below on the real repository.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    run(["git", "init", "--bare", folder], env=env)
    git = ["git", "--git-dir", folder, "--work-tree", ROOT]
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run([*git, "add", "--all"], env=env)
    run([*git, *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot"], env=env)
    return folder


@pytest.fixture(scope="session")
def without_node(tmp_path_factory):
    """Environment variables whose PATH has all of this machine's programs but Node's."""
    links = tmp_path_factory.mktemp("bin")
    programs = {
        program.name: program
        for folder in map(Path, reversed(os.get_exec_path()))
        if folder.is_dir() and not folder.is_relative_to(VENV)
        for program in folder.absolute().iterdir()
    }
    for name in programs.keys() - NODE_PROGRAMS:
        (links / name).symlink_to(programs[name])
    inherited = os.environ.keys() - {"PYTHONPATH", "VIRTUAL_ENV", SETTING}
    return {name: os.environ[name] for name in inherited} | {"PATH": str(links)}
