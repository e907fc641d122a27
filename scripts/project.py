"""Where things are in a checkout, and how a set-up command is run."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / "bin"
PYTHON = BIN / "python"
REQUIREMENTS = ROOT / "requirements"
WEB = ROOT / "web"
STATIC = ROOT / "src" / "auztralia" / "server" / "static"

Command = Sequence[str | Path]


class SetupError(Exception):
    """A failure whose message is all that the user needs to see."""

    killed = False  # a command was ended by a signal


def say(message: str) -> None:
    """Report progress on standard error, which leaves standard output to the game."""
    print(message, file=sys.stderr, flush=True)


def run(command: Command, *, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Run a command quietly and return its output, which is shown only if it fails."""
    shown = " ".join(str(word) for word in command)
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise SetupError(f"Could not start `{shown}`: {error.strerror}") from error
    if done.returncode:
        failure = SetupError(f"{done.stdout}{done.stderr}\nThis command failed: {shown}".lstrip())
        failure.killed = done.returncode < 0
        raise failure
    return done.stdout
