"""Each way of installing the game gives one that can be played, with no Node on PATH."""

import re
import shutil
import sys
import zipfile
from importlib.metadata import version

import pytest

from scripts.compiler import SETTING
from scripts.environment import UV
from scripts.project import run
from support.serving import Server

pytestmark = pytest.mark.slow


def pip_install(source, folder, env):
    assert shutil.which("node", path=env["PATH"]) is None
    venv = folder / "venv"
    run([sys.executable, "-m", "venv", venv], cwd=folder, env=env)
    run([venv / "bin/pip", "install", source], cwd=folder, env=env)
    return venv / "bin/auztralia"


def assert_playable(program, folder, env, engine):
    said = run([program, "--version"], cwd=folder, env=env)
    assert version("auztralia") in said
    assert f"{engine} engine" in said
    with Server(folder, program=program, env=env) as server, server.client() as client:
        assert_serves_the_table(client)
        assert_takes_a_move(client)


def assert_serves_the_table(client):
    page = client.get("/", headers={"Accept": "text/html"}).raise_for_status()
    assets = re.findall(r'(?:src|href)="(/[^"]+)"', page.text)
    kinds = {client.get(path).raise_for_status().headers["content-type"] for path in assets}
    assert any("javascript" in kind for kind in kinds)
    assert not any("html" in kind for kind in kinds)


def assert_takes_a_move(client):
    created = client.post("/api/games", json={"players": [{"name": "Ada"}]}).raise_for_status()
    game = f"/api/games/{created.json()['id']}"
    seat = {"Authorization": f"Bearer {created.json()['tokens'][0]}"}
    before = client.get(game, headers=seat).raise_for_status().json()
    move = {"version": before["version"], "move": before["legal_moves"][0]}
    after = client.post(f"{game}/moves", json=move, headers=seat).raise_for_status().json()
    assert after["version"] > before["version"]
    assert after["view"] != before["view"]


def test_a_wheel_built_from_the_sdist_is_compiled(tmp_path, without_node):
    run([UV, "build", "--python", sys.executable, "--out-dir", tmp_path], env=without_node)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        folders = {name.split("/")[0] for name in archive.namelist()}
    assert folders == {"auztralia", f"auztralia-{version('auztralia')}.dist-info"}
    assert not wheel.name.endswith("-any.whl")
    assert_playable(pip_install(wheel, tmp_path, without_node), tmp_path, without_node, "compiled")


def test_a_git_url_without_a_c_compiler(tmp_path, repository, without_node):
    env = without_node | {"CC": str(tmp_path / "no-compiler")}
    program = pip_install(f"git+{repository.as_uri()}", tmp_path, env)
    assert_playable(program, tmp_path, env, "pure")


def test_play_in_a_fresh_clone_does_only_the_work_that_is_needed(
    tmp_path, repository, without_node
):
    clone = tmp_path / "my games 袋鼠"
    run(["git", "clone", repository, clone])
    env = without_node | {SETTING: "1"}  # or a build would outlive the test

    def progress(checkout):
        command = ["sh", "-c", '"$0" --version 2>&1 >/dev/null', checkout / "play"]
        return run(command, cwd=tmp_path, env=env)

    assert "Installing" in progress(clone)
    assert_playable(clone / "play", tmp_path, env, "pure")
    assert run(["git", "status", "--porcelain"], cwd=clone) == ""
    assert progress(clone) == ""

    with (clone / "web/src/main.ts").open("a") as source:
        source.write("// changed\n")
    assert progress(clone) == "Building the web client...\n"

    moved = clone.rename(tmp_path / "moved")
    assert_playable(moved / "play", tmp_path, env, "pure")
