"""A checked pack: loading it, merging changes into it (9.3), and knowing it by its digest."""

import hashlib
import json
import re
import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from auztralia.content import checks
from auztralia.content.reading import UntidyError, decode, read_file, tidy, validation_faults
from auztralia.content.schema import PackSpec
from auztralia.errors import InputError
from auztralia.text import quoted, unknown

MAX_PACK_BYTES = 256_000
MAX_FAULTS = 200

# tomllib's time and memory grow with the square of the number of parts in a dotted key.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*){50}""")
_BUILT_IN = Path(__file__).parent / "packs"


class Pack:
    """A checked content pack. Get one from `load_pack`; its members are private."""

    def __init__(self, data: dict[str, Any], source: str) -> None:
        self._data = data
        self._spec = _checked(data, source)
        # Key order counts, since it is the order of units and of cards before a shuffle.
        self._digest = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]

    def _with_variants(self, variants: Sequence[str]) -> PackSpec:
        if not variants:
            return self._spec
        data = self._data
        for name in variants:
            data = merged(data, self._spec.variants[name])
        return _checked(data, f"{self._spec.name} with {' and '.join(variants)}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and other._digest == self._digest

    def __hash__(self) -> int:
        return hash(self._digest)

    def __reduce__(self) -> tuple[Any, ...]:
        if built_in_pack(self._digest):
            return (built_in_pack, (self._digest,))
        return (Pack, (self._data, self._spec.name))

    def __repr__(self) -> str:
        return f"<Pack {self._spec.name} {self._digest}>"


def load_pack(path: str | PathLike[str] | None = None) -> Pack:
    """A checked content pack from a TOML file; the built-in one for None."""
    if path is None:
        return _built_in("base.toml")
    if not isinstance(path, str | PathLike):
        raise InputError("bad_option", option="path", cause=f"{quoted(path)} is not a path")
    return pack_from_toml(read_file(path, MAX_PACK_BYTES), str(path))


def pack_from_toml(text: str | bytes, source: str) -> Pack:
    text = decode(text, source, MAX_PACK_BYTES)
    if _ENDLESS_KEY.search(text):
        raise InputError("bad_pack", faults=[f"{source}: a key is nested too deep"])
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError("bad_pack", faults=[f"{source}: not valid TOML: {error}"]) from None
    except (RecursionError, ValueError):
        raise InputError("bad_pack", faults=[f"{source}: a value is too deep or long"]) from None
    return pack_from_data(data, source)


def pack_from_data(written: dict[str, Any], source: str) -> Pack:
    try:
        data = tidy(written)
    except UntidyError as error:
        raise InputError("bad_pack", faults=[f"{source}: {error}"]) from None
    if "extends" in data:
        parent = data.pop("extends")
        if parent != "base":
            cause = unknown("built-in pack", parent, ["base"])
            raise InputError("bad_pack", faults=[f"{source}: extends: {cause}"])
        data = merged(load_pack()._data, data)
    try:
        json.dumps(data, allow_nan=False)
    except (TypeError, ValueError):
        _checked(data, source)  # names the key, unless it is inside a variant
        raise InputError("bad_pack", faults=[f"{source}: variants: a value has no use"]) from None
    return Pack(data, source)


def built_in_pack(digest: str) -> Pack | None:
    """Every released version of the built-in pack stays in `packs`, so that old records open."""
    if (current := load_pack())._digest == digest:
        return current
    earlier = (_built_in(path.name) for path in sorted(_BUILT_IN.glob("*.toml")))
    return next((pack for pack in earlier if pack._digest == digest), None)


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables merge key by key, and any other value replaces."""
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result


@cache
def _built_in(file: str) -> Pack:
    return pack_from_toml((_BUILT_IN / file).read_bytes(), file)


def _checked(data: dict[str, Any], source: str) -> PackSpec:
    try:
        spec = PackSpec.model_validate(data)
    except ValidationError as error:
        faults = validation_faults(error)
    else:
        faults = list(islice(checks.faults(spec), MAX_FAULTS + 1))
        if not faults:
            return spec
    listed = [f"{source}: {key}: {cause}" for key, cause in faults[:MAX_FAULTS]]
    if len(faults) > MAX_FAULTS:
        listed.append(f"{source}: only the first {MAX_FAULTS} faults are listed")
    raise InputError("bad_pack", faults=listed)
