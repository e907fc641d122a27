"""The checkout's compiled copies of the package, which live in .venv/compiled/.

A copy is named by the digest of its sources and appears in one rename, so one that exists is
whole and current. A process holds a shared lock on the copy that it runs, to keep it there.
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scripts import compiler
from scripts.project import PYTHON, REQUIREMENTS, ROOT, VENV, SetupError, run, say

HOME = VENV / "compiled"


def current_copy() -> Path:
    """Where the copy of today's sources is, or will be."""
    return _copy_of(compiler.sources(compiler.PACKAGE))


def build() -> dict[str, str]:
    """Compile what has changed, and return the variables that make Python import the result."""
    if reason := compiler.why_pure():
        raise SetupError(f"The engine can't be compiled: {reason}.")
    environment = environment_using(current_copy())
    while environment is None:
        with _only_builder(wait=True):
            environment = environment_using(_build())
    return environment


def build_in_background() -> None:
    """Start a build that outlives this process and gives way to all others."""
    if compiler.why_pure() or _failure_of(current_copy()).exists():
        return
    # The shell ends at once, so the game is left with no child to wait for.
    command = ["sh", "-c", '"$@" &', "sh", str(PYTHON), "-m", __name__]
    nowhere = subprocess.DEVNULL
    subprocess.call(
        command, cwd=ROOT, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
    )


def build_unless_busy() -> None:
    with suppress(BlockingIOError), _only_builder(wait=False):
        _build()


def environment_using(copy: Path) -> dict[str, str] | None:
    """Variables that make Python import a copy, which stays until this process ends."""
    try:
        lock = os.open(copy, os.O_RDONLY)
    except FileNotFoundError:
        return None
    os.set_inheritable(lock, True)
    with suppress(OSError):  # some network drives have no locks
        fcntl.flock(lock, fcntl.LOCK_SH)
    path = os.pathsep.join(filter(None, [str(copy), os.environ.get("PYTHONPATH")]))
    return {**os.environ, "PYTHONPATH": path} if copy.is_dir() else None


def _copy_of(files: dict[str, bytes]) -> Path:
    digest = hashlib.sha256(_tools().encode())
    for name, content in files.items():
        digest.update(f"{name} {len(content)}\n".encode() + content)
    return HOME / digest.hexdigest()[:16]


def _tools() -> str:
    """Changes when nothing built before can be reused."""
    pins = (REQUIREMENTS / "play.txt").read_text(encoding="utf-8").split()
    mypy = [pin for pin in pins if pin.startswith("mypy==")]
    script = hashlib.sha256(Path(compiler.__file__).read_bytes()).hexdigest()
    return f"{sys.version} {mypy} {script}"


def _failure_of(copy: Path) -> Path:
    return copy.with_suffix(".failed.txt")


@contextmanager
def _only_builder(*, wait: bool) -> Iterator[None]:
    HOME.mkdir(parents=True, exist_ok=True)
    with (HOME / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if not wait:
                raise
            say("Waiting for another build of the engine...")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _build() -> Path:
    files = compiler.sources(compiler.PACKAGE)
    copy = _copy_of(files)
    if not copy.is_dir():
        say("Compiling the engine...")
        try:
            binaries = _compile(files)
        except SetupError as error:
            if not error.killed:  # as at a shutdown, which says nothing about the next try
                _failure_of(copy).write_text(str(error), encoding="utf-8")
            raise
        _publish(files, binaries, copy)
        _remove_all_but(copy)
    return copy


def _compile(files: dict[str, bytes]) -> dict[str, Path]:
    work = HOME / "work"
    # Without the stamp a build was cut short, and may have left half a file that looks new.
    stamp = work / "stamp"
    if work.exists() and not (stamp.is_file() and stamp.read_text("utf-8") == _tools()):
        shutil.rmtree(work)
    stamp.unlink(missing_ok=True)
    compiler.write_sources(files, work / "auztralia")
    before = _times(work / "build")
    try:
        run([PYTHON, *compiler.ARGUMENTS], cwd=work)
    except SetupError:
        if _times(work / "build") == before:  # a type error, found before anything was written
            stamp.write_text(_tools(), "utf-8")
        raise
    stamp.write_text(_tools(), "utf-8")
    return compiler.binaries(work)


def _times(folder: Path) -> dict[Path, int]:
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*")}


def _publish(files: dict[str, bytes], binaries: dict[str, Path], copy: Path) -> None:
    draft = HOME / "draft"
    shutil.rmtree(draft, ignore_errors=True)
    package = draft / "auztralia"
    compiler.write_sources(files, package)
    for name, binary in binaries.items():
        shutil.copy(binary, package / name)
    for name in compiler.ABOVE:
        (package / name).symlink_to(compiler.PACKAGE / name)
    draft.rename(copy)


def _remove_all_but(copy: Path) -> None:
    for failure in HOME.glob("*.failed.txt"):
        failure.unlink()
    for other in HOME.iterdir():
        if other.is_dir() and other.name not in (copy.name, "work"):
            lock = os.open(other, os.O_RDONLY)
            with suppress(OSError):  # it is running
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                shutil.rmtree(other.rename(HOME / "draft"))
            os.close(lock)


if __name__ == "__main__":
    os.nice(19)
    build_unless_busy()
