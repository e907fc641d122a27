"""A checked pack: loading it, choosing its variants (9.3), and knowing it by its digest."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice
from os import PathLike
from typing import Any
from weakref import WeakValueDictionary

from auztralia.content import toml
from auztralia.content.editions import DEFAULT_EDITION, EDITION_DIGESTS, EDITION_NAMES, edition_file
from auztralia.content.examining import examine, variant_faults, variant_misspellings
from auztralia.content.faults import MAX_FAULTS, Key, fault, refusal, unknown
from auztralia.content.merging import Table, patched, removal_faults
from auztralia.content.reading import UntidyError, decode, read_file, tidy
from auztralia.content.schema import PackSpec
from auztralia.errors import InputError
from auztralia.schemas.packs import Fault
from auztralia.text import quoted

MAX_PACK_BYTES = 256_000
# A record carries its pack as JSON, and must leave room for the moves.
MAX_PACK_JSON = 250_000

_in_use: "WeakValueDictionary[str, Pack]" = WeakValueDictionary()


class Pack:
    """A checked content pack. Get one from `load_pack`; its members are private."""

    def __init__(self, data: Table, spec: PackSpec, written: Table | None = None) -> None:
        self.data = data
        self.written = written or data  # what its file says, which may extend an edition
        self.spec = spec
        # The story is left out, so that rewriting it keeps a pack's positions and fitted bots.
        self.digest = _digest(data | {"name": spec.name.lower()}, but=("story",))
        self.identity = self.digest + _digest(data.get("story", {}))

    @cached_property
    def play_digest(self) -> str:
        """The same for packs that differ only in what players read."""
        return _digest(self.data, but=("name", "names", "story"))

    def with_variants(self, variants: Sequence[str]) -> PackSpec:
        data, spec = self.data, self.spec
        source = f"{spec.name} with {' and '.join(variants)}"
        for name in variants:
            data = patched(data, spec.variants[name])
        faults, chosen, _ = examine(data, _model) if variants else ([], spec, data)
        if chosen is None or faults:
            raise refusal(faults, source)
        return chosen

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and other.identity == self.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    def __reduce__(self) -> tuple[Any, ...]:
        if edition_of(self):
            return (built_in_pack, (self.digest,))
        return (_restored, (self.identity, self.data))

    def __repr__(self) -> str:
        return f"<Pack {self.spec.name} {self.digest}>"


def _digest(data: Table, but: Sequence[str] = ()) -> str:
    """Key order counts, since it is the order of units and of cards before a shuffle."""
    known_by = json.dumps({key: value for key, value in data.items() if key not in but})
    return hashlib.sha256(known_by.encode()).hexdigest()[:16]


@dataclass
class Review:
    """The result of reading a pack file, as far as its faults allowed."""

    faults: list[Fault]
    text: str = ""
    written: Table = field(default_factory=dict)  # what the file itself says
    data: Table | None = None  # `written`, merged over the pack that it extends
    spec: PackSpec | None = None

    def pack(self, source: str) -> Pack:
        if self.faults or self.data is None or self.spec is None:
            raise refusal(self.faults, source)
        return Pack(self.data, self.spec, self.written)


def load_pack(path: str | PathLike[str] | None = None) -> Pack:
    r"""Read and check a content pack, to pass to `Game(pack=...)`.

    Args:
        path: A TOML file of at most 256,000 bytes. None is the second edition of the built-in
            pack, in every release.

    Returns:
        The pack. It never changes, so any number of games can share it.

    Raises:
        InputError: The file can't be read, or has faults, which `params["faults"]` lists.

    >>> import pathlib, tempfile
    >>> from auztralia import Game
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "rich.toml")
    ...     _ = file.write_text('extends = "base-3"\nstart.gold = 10')
    ...     pack = load_pack(file)
    >>> Game(pack=pack).view(0)["players"][0]["gold"]
    10
    >>> load_pack()
    <Pack base 7f062c20b636afd3>
    """
    if path is None:
        return edition_pack(DEFAULT_EDITION)
    if not isinstance(path, str | PathLike):
        raise InputError("bad_option", option="path", cause=f"{quoted(path)} is not a path")
    return pack_from_toml(read_file(path, MAX_PACK_BYTES), str(path))


def pack_from_toml(text: str | bytes, source: str) -> Pack:
    return review_text(text, try_variants=False).pack(source)


def pack_from_data(written: Table, source: str) -> Pack:
    return review_data(written, try_variants=False).pack(source)


def review_text(
    given: str | bytes,
    *,
    try_variants: bool = True,
    further: Callable[[Pack], list[Fault]] | None = None,
) -> Review:
    """Every fault of a file, each with its line if it has one, in the order of the lines.

    `further` finds those that only the engine can, in a pack that has no others.
    """
    if len(given) > MAX_PACK_BYTES:
        return Review([fault((), "too_big", limit=MAX_PACK_BYTES)])
    try:
        text = decode(given, "", MAX_PACK_BYTES)
    except InputError as error:
        return Review([{**fault((), "encoding"), "line": error.params["line"]}])
    written = toml.parse(text)
    if isinstance(written, list):
        return Review(written, text)
    review = review_data(written, try_variants=try_variants)
    review.text = text
    if further and not review.faults:
        review.faults = further(review.pack(""))
    lines = toml.lines_of_keys(text) if review.faults else {}
    for found in review.faults:
        found["line"] = _line_of(found, lines)
    review.faults.sort(key=lambda found: found["line"] or len(text))
    return review


def review_data(given: Table, *, try_variants: bool) -> Review:
    """Unless each variant is tried, only its spelling is checked: the rest waits for its use."""
    try:
        written = tidy(given, spare=is_shown_text)
    except UntidyError as error:
        return Review([untidy_fault(error)])
    own = {key: value for key, value in written.items() if key != "extends"}
    parent: Table = {}
    if "extends" in written:
        name = written["extends"]
        if not isinstance(name, str) or name not in EDITION_NAMES:
            return Review([unknown(("extends",), "pack", name, EDITION_NAMES)])
        parent = edition_pack(EDITION_NAMES[name]).data
    data = patched(parent, own)
    faults, spec, nearest = examine(data, _model)
    if nearest is not None:
        more = variant_faults(nearest, _model) if try_variants else variant_misspellings(nearest)
        faults = [*faults, *islice(more, MAX_FAULTS)]
    faults = [*islice(removal_faults(parent, own), MAX_FAULTS), *faults]
    return Review(faults or _record_faults(data), written=written, data=data, spec=spec)


def _record_faults(data: Table) -> list[Fault]:
    try:
        size = len(as_json(data))
    except (TypeError, ValueError):  # of a variant, whose numbers and lengths are checked later
        return [fault(["variants"], "too_deep")]
    return [fault((), "too_much", limit=MAX_PACK_JSON)] if size > MAX_PACK_JSON else []


def is_shown_text(key: Key) -> bool:
    """Whether the value is for players to read, and so keeps its letter case."""
    if key[:1] == ("story",):
        return key[3:4] != ("face",)
    return key == ("name",) or key[:1] == ("names",) or key[:3:2] == ("variants", "names")


def as_json(data: Table, separator: str = ", ") -> str:
    """JSON that means the same in lower case, and of which no wrapped line looks like a comment."""
    return json.dumps(data, separators=(separator, ": ")).translate(_ESCAPES)


_ESCAPES = {ord(letter): f"\\u{ord(letter):04x}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ#"}


@cache
def edition_pack(edition: int) -> Pack:
    file = edition_file(edition)
    return pack_from_toml(file.read_bytes(), file.name)


def edition_of(pack: Pack) -> int | None:
    """Which edition of the built-in pack this is, or None for anyone else's pack."""
    edition = EDITION_DIGESTS.get(pack.digest)
    return edition if edition and edition_pack(edition) == pack else None


def built_in_pack(known_by: str) -> Pack | None:
    """An edition by its digest, or by a name such as `base-1`."""
    edition = EDITION_DIGESTS.get(known_by) or EDITION_NAMES.get(known_by)
    return None if edition is None else edition_pack(edition)


def untidy_fault(error: UntidyError) -> Fault:
    if error.code == "too_much":
        return fault((), "too_much", limit=MAX_PACK_JSON)
    return fault(error.key, error.code)


def _line_of(found: Fault, lines: dict[Key, int]) -> int | None:
    key, params = tuple(found["key"]), found["params"]
    if key[-1:] == ("rows",) and (row := params.get("row") or str(params.get("hex", ""))[1:]):
        key += (int(str(row).partition(",")[0]) - 1,)
    if (old_one := (*key[:-1], "old_ones", params.get("old_one", ""))) in lines:
        key = old_one
    return next((lines[key[:end]] for end in range(len(key), 0, -1) if key[:end] in lines), None)


def _restored(identity: str, data: Table) -> Pack:
    """A bot's process gets the pack again with every move, and needs to check it only once."""
    if (pack := _in_use.get(identity)) is None:
        pack = _in_use[identity] = pack_from_data(data, data["name"])
    return pack


def _model() -> Table:
    return load_pack().data
