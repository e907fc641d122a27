"""Writing requirements/*.txt: exact versions and hashes for every platform, from any index."""

from collections.abc import Sequence

from scripts.environment import uv


def write_locks(options: Sequence[str]) -> None:
    """Pins stay as they are unless `options` has uv's `--upgrade` or `--upgrade-package NAME`."""
    game = ["pyproject.toml", "--group", "build"]
    sources = {
        "uv": ["--group", "installer"],
        "check": [*game, "--group", "dev"],
        # Players get the very versions that were tested.
        "play": [*game, "--constraint", "requirements/check.txt"],
    }
    for name, source in sources.items():
        uv(
            *("pip", "compile", *source, *options),
            *("--universal", "--python-version", "3.11", "--generate-hashes", "--no-annotate"),
            *("--custom-compile-command", "scripts/run lock"),
            *("--output-file", f"requirements/{name}.txt"),
        )
