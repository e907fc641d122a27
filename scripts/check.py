"""The steps of `./check`. All of them run, so that one run reports every failure."""

import subprocess
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from scripts import compiled as copies
from scripts.chromium import install_chromium
from scripts.client import build_client, node, write_api_types
from scripts.environment import setting_up
from scripts.postgresql import install_postgresql
from scripts.project import BIN, ROOT, WEB, Command, SetupError, say

Step = Callable[[], None]

_PYTEST = ("-q", "-n", "2", "--dist", "worksteal")
_ENGINE_TESTS = ("bots", "compiled", "guide", "position", "rules", "test_*.py")


def steps(*, full: bool, compiled: bool = False) -> dict[str, Step]:
    """Each step by name, in the order they run."""
    slow = ["--full"] if full else []
    every: dict[str, Step] = {
        "ruff": _tool("ruff", "check"),
        "ruff-format": _tool("ruff", "format", "--check"),
        "mypy": _tool("mypy"),
        "layers": _tool("lint-imports", "--no-logo"),
        "api-types": write_api_types,
        "eslint": _npm_script("lint"),
        "prettier": _npm_script("format:check"),
        "svelte-check": _npm_script("typecheck"),
        "vitest": _npm_script("test"),
        "build": _build,
        "chromium": install_chromium,
        **({"postgresql": install_postgresql} if full else {}),
        "pytest": _tool("pytest", *_PYTEST, *slow),
    }
    return every | {"compiled": _test_compiled} if full or compiled else every


def run_steps(chosen: Mapping[str, Step]) -> bool:
    """Run the steps and print a summary. True if all passed."""
    summary = []
    failed = []
    for name, step in chosen.items():
        say(f"\n== {name}")
        started = time.monotonic()
        try:
            step()
        except SetupError as error:
            say(str(error))
            failed.append(name)
        verdict = "FAILED" if name in failed else "ok"
        summary.append(f"{verdict:<7}{name:<14}{time.monotonic() - started:4.0f} s")
    say("\n" + "\n".join(summary))
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll passed.")
    return not failed


def _build() -> None:
    with setting_up():
        build_client()


def _test_compiled() -> None:
    """The engine's and the bots' tests again, and those that compare the two builds."""
    suites = [path for name in _ENGINE_TESTS for path in sorted((ROOT / "tests").glob(name))]
    _show([BIN / "pytest", *_PYTEST, "--full", "--compiled", *suites], ROOT, copies.build())


def _tool(name: str, *arguments: str) -> Step:
    return lambda: _show([BIN / name, *arguments], ROOT)


def _npm_script(name: str) -> Step:
    return lambda: _show(node().npm("run", "--silent", name), WEB, node().environment())


def _show(command: Command, cwd: Path, env: Mapping[str, str] | None = None) -> None:
    if status := subprocess.call(command, cwd=cwd, env=env):
        raise SetupError(f"Ended with status {status}.")
