"""Doing a piece of set-up again only when what it reads, or what it made, has changed."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path


def fingerprint(files: Iterable[Path]) -> str:
    """A digest of names and contents. Times are left out, since git does not keep them."""
    digest = hashlib.sha256()
    for file in sorted(files):
        content = hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else "missing"
        digest.update(f"{file.as_uri()} {content}\n".encode())
    return digest.hexdigest()


def refresh(
    stamp: Path, action: Callable[[], object], *, inputs: Iterable[Path], outputs: Sequence[Path]
) -> None:
    """Run `action`, unless `stamp` shows that it already made these outputs from these inputs."""
    read = fingerprint(inputs)
    if stamp.is_file() and stamp.read_text(encoding="ascii") == read + fingerprint(outputs):
        return
    stamp.unlink(missing_ok=True)
    action()
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(read + fingerprint(outputs), encoding="ascii")
