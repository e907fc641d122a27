"""The campaign and the puzzles that come with the game.

Each is a pack in `scenarios/` whose `name` is its id, in a file `NN-id.toml` numbered in order.
"""

from functools import cache
from pathlib import Path

from auztralia.content.pack import Pack, pack_from_toml

_FOLDER = Path(__file__).parent / "scenarios"


def _files_in(folder: str) -> dict[str, Path]:
    return {file.stem.partition("-")[2]: file for file in sorted((_FOLDER / folder).glob("*.toml"))}


_CAMPAIGN, _PUZZLES = _files_in("campaign"), _files_in("puzzles")
_FILES = _CAMPAIGN | _PUZZLES
CAMPAIGN = tuple(_CAMPAIGN)
PUZZLES = tuple(_PUZZLES)


def scenario_file(name: str) -> Path:
    return _FILES[name]


@cache
def scenario_pack(name: str) -> Pack:
    file = scenario_file(name)
    return pack_from_toml(file.read_bytes(), file.name)


def scenario_id(pack: Pack) -> str | None:
    """None for anyone else's pack, even a changed copy that has kept the name."""
    name = pack.spec.name
    return name if name in _FILES and scenario_pack(name).digest == pack.digest else None
