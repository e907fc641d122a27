"""The files that hold the bots' fitted weights: those of each edition, and a user's own."""

import json
import warnings
from functools import cache, lru_cache
from importlib.resources import files
from os import PathLike

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from auztralia.bots.evaluation import features
from auztralia.bots.evaluation.neural_net import OUTPUTS, Weights, can_overflow
from auztralia.content.editions import EDITIONS, edition_name
from auztralia.content.merging import Table
from auztralia.content.pack import Pack, built_in_pack, edition_of, edition_pack
from auztralia.content.reading import decode, read_file
from auztralia.errors import InputError
from auztralia.options import bad_option
from auztralia.rules.kit import Kit
from auztralia.text import quoted

__all__ = [
    "PROJECTION",
    "OutdatedWeightsError",
    "Weights",
    "built_in_weights",
    "file_name",
    "own_weights",
    "pack_title",
    "projection_weights",
    "read_weights",
    "weights_for",
    "weights_text",
]

MAX_BYTES = 2_000_000
PROJECTION = ".projection.json"


class OutdatedWeightsError(Exception):
    """The file was fitted to other features than this release has."""


class _Version(BaseModel):
    model_config = ConfigDict(strict=True)

    version: int = 1  # the first files named none


class _File(_Version):
    pack: str = ""
    digest: str = ""
    games: int = Field(default=0, ge=0)
    cards: list[str] = []
    inputs: list[list[int]]
    outputs: list[list[int]]


@lru_cache(maxsize=64)
def built_in_weights(pack: Pack, board: str | None = None) -> Weights:
    """A board's own, if the edition has some for it. With no board, the edition's general ones."""
    return _built_in(_file_for(pack, board, ".json"))


@lru_cache(maxsize=64)
def projection_weights(pack: Pack, board: str) -> dict[str, dict[str, list[float]]]:
    """For each kind of table, the coefficients that `coach/regression.py` uses."""
    file = files(__name__).joinpath(_file_for(pack, board, PROJECTION))
    fitted: dict[str, dict[str, list[float]]] = json.loads(file.read_text(encoding="utf-8"))
    return fitted


def weights_for(kit: Kit) -> Weights:
    return built_in_weights(kit.pack, kit.board.name)


def file_name(edition: int, board: str | None, ending: str) -> str:
    return edition_name(edition) + ("" if board is None else f".{board}") + ending


def _file_for(pack: Pack, board: str | None, ending: str) -> str:
    edition = _closest_edition(pack)
    own = file_name(edition, board, ending)
    has_own = board in edition_pack(edition).spec.boards and files(__name__).joinpath(own).is_file()
    return own if has_own else file_name(edition, None, ending)


@lru_cache(maxsize=64)
def _closest_edition(pack: Pack) -> int:
    """The pack's edition. For any other pack, the edition that it is most like.

    That is the edition that it extends, unless it changes nearly everything. The likeness is
    measured, because a pack that comes from a record no longer says what it extended.
    """
    latest_first = sorted(EDITIONS, reverse=True)
    return edition_of(pack) or max(
        latest_first, key=lambda each: _values_shared(pack.data, edition_pack(each).data)
    )


def is_fitted(weights: Weights, pack: Pack) -> bool:
    """Whether they were fitted to the pack, or to an edition that differs only in its words."""
    edition = built_in_pack(weights.pack_digest)
    if edition is None:
        return weights.pack_digest == pack.digest
    return edition.play_digest == pack.play_digest


def own_weights(path: object) -> Weights | None:
    """The weights in a user's file. None, with a warning, if it is outdated."""
    if not isinstance(path, str | PathLike):
        raise bad_option("weights", f"{quoted(path)} is not a path")
    try:
        return read_weights(path)
    except OutdatedWeightsError as error:
        warnings.warn(f"{error} The built-in weights are used instead.", stacklevel=3)
        return None


def read_weights(path: str | PathLike[str]) -> Weights:
    return _parsed(decode(read_file(path, MAX_BYTES), str(path), MAX_BYTES), str(path))


def weights_text(weights: Weights) -> str:
    """JSON with a row of the network on each line."""
    saved = _File(
        version=features.VERSION,
        pack=weights.pack_name,
        digest=weights.pack_digest,
        games=weights.games,
        cards=weights.cards,
        inputs=weights.inputs,
        outputs=weights.outputs,
    )
    return json.dumps(saved.model_dump(), separators=(",", ":")).replace("],", "],\n") + "\n"


def pack_title(pack: Pack) -> str:
    """What a weights file calls the pack that it was fitted to."""
    edition = edition_of(pack)
    return pack.spec.name if edition is None else edition_name(edition)


@cache
def _built_in(name: str) -> Weights:
    return _parsed(files(__name__).joinpath(name).read_text(encoding="utf-8"), name)


def _values_shared(ours: Table, theirs: Table) -> int:
    return sum(
        _values_shared(value, theirs[key])
        if isinstance(value, dict) and isinstance(theirs[key], dict)
        else value == theirs[key]
        for key, value in ours.items()
        if key in theirs
    )


def _parsed(text: str, place: str) -> Weights:
    try:
        version = _Version.model_validate_json(text).version
        if version != features.VERSION:
            raise OutdatedWeightsError(
                f"{place} has version {version} of the weights, and this release needs version"
                f" {features.VERSION}. Run `auztralia fit` to make new ones."
            )
        saved = _File.model_validate_json(text)
    except ValidationError as error:
        key = error.errors()[0]["loc"][:1]
        fault = f"its {quoted(key[0])} is missing or wrong" if key else "it is not a JSON object"
        raise _not_weights(place, fault) from None
    if not _has_shape(saved):
        raise _not_weights(place, "its rows have the wrong number or length")
    if can_overflow(saved.inputs) or can_overflow(
        list(map(list, zip(*saved.outputs, strict=True)))
    ):
        raise _not_weights(place, "its numbers are too large")
    return Weights(saved.inputs, saved.outputs, saved.cards, saved.pack, saved.digest, saved.games)


def _has_shape(saved: _File) -> bool:
    if (len(saved.inputs), len(saved.outputs)) != (features.COUNT + len(saved.cards) + 1, OUTPUTS):
        return False
    hidden = {len(row) - OUTPUTS for row in saved.inputs} | {len(row) for row in saved.outputs}
    return len(hidden) == 1 and hidden != {0}


def _not_weights(place: str, fault: str) -> InputError:
    cause = f"it is not a weights file from `auztralia fit`: {fault}"
    return InputError("unreadable", place=place, cause=cause)
