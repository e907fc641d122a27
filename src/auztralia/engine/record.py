"""Private: the record format, which is a header and then one move a line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from auztralia.content.nested_json import read_json
from auztralia.content.pack import (
    Pack,
    as_json,
    built_in_pack,
    edition_of,
    is_shown_text,
    pack_from_data,
)
from auztralia.content.reading import UntidyError, decode, plain_mark, tidy
from auztralia.errors import InputError
from auztralia.rules import VERSION
from auztralia.rules.terms import MAX_SEATS
from auztralia.text import cause_of, quoted, unknown

FORMAT = 1
MAX_RECORD_BYTES = 1_000_000
MAX_MOVES = 20_000

_TITLE = "AuZtralia record"
_WIDTH = 72  # short enough that mail programs don't wrap it
_KEYS = (
    *("format", "rules", "pack", "board", "players", "variants", "objective", "seed"),
    *("assisted", "result", "map", "start", "latest", "earlier"),
    *(f"{key} {number}" for key in ("name", "bot") for number in range(1, MAX_SEATS + 1)),
)
_JSON_KEYS = ("pack", "map", "start", "latest", "earlier")
_STRING = re.compile(r'"(?:\\.|[^"\\])*+"?')
_WRAPPED = {"seed": "", "variants": " "}  # long enough for mail to wrap, and what rejoins each


@dataclass(frozen=True)
class Record:
    """A game that began from `seed` and its options, or from the position `start`."""

    pack: Pack
    board: str
    players: int
    variants: tuple[str, ...] = ()
    objective: str | None = None
    seed: str | None = None
    start: dict[str, Any] | None = None
    moves: tuple[str, ...] = ()
    rules: int = VERSION
    # Where the moves led, for when later rules can't replay them.
    latest: dict[str, Any] | None = None
    result: str | None = None
    earlier: dict[str, Any] | None = None  # the game up to `start`, under older rules
    names: tuple[str, ...] = ()
    bots: tuple[str | None, ...] = ()
    assisted: bool = False
    map: dict[str, Any] | None = None  # its `rows`, on a board that has a new map for each seed
    # The line of each header key, and of each move by its number from 1.
    lines: dict[str | int, int] = field(default_factory=dict, compare=False)


def write_record(record: Record) -> str:
    header: dict[str, Any] = {
        "format": FORMAT,
        "rules": record.rules,
        "board": record.board,
        "players": record.players,
        "variants": ", ".join(record.variants) or None,
        "objective": record.objective,
        "seed": None if record.seed is None else case_proof(record.seed),
        **{f"name {n}": " ".join(name.split()) for n, name in enumerate(record.names, 1)},
        **{f"bot {n}": bot for n, bot in enumerate(record.bots, 1)},
        "assisted": "yes" if record.assisted else None,
        "result": record.result,
        "pack": _pack_entry(record.pack),
        "map": record.map,
        "earlier": record.earlier,
        "start": record.start,
        "latest": record.latest,
    }
    lines = [
        _folded(key, value) if isinstance(value, dict) else f"{key}: {value}"
        for key, value in header.items()
        if value is not None
    ]
    return "\n".join([_TITLE, *lines, "moves:", *record.moves, ""])


def _pack_entry(pack: Pack) -> str | dict[str, Any]:
    """Scenarios are played by the hundred, so each is kept as the small patch that its file is."""
    if edition_of(pack):
        return f"base {pack.digest}"
    return pack.data if pack.spec.scenario is None else pack.written


def case_proof(seed: str) -> str:
    """A seed that survives any change of letter case or spacing: the rest is %-escaped."""
    return re.sub(
        r"[^a-z0-9_.-]",
        lambda found: "".join(f"%{byte:02x}" for byte in found[0].encode("utf-8", "surrogatepass")),
        seed,
    )


def plain_seed(written: str) -> str:
    try:
        return unquote(written.lower(), errors="surrogatepass")
    except UnicodeDecodeError:
        return written.lower()


def _folded(key: str, data: dict[str, Any]) -> str:
    lines = [f"{key}:"]
    text = as_json(data, ",\n") if key == "pack" else json.dumps(data, separators=(",\n", ": "))
    for piece in text.split("\n"):
        if len(lines[-1]) + len(piece) >= _WIDTH:
            lines.append(" ")
        lines[-1] += " " + piece
    return "\n".join(lines)


def read_record(text: str | bytes) -> Record:
    if not isinstance(text, str | bytes):
        raise _fault(1, f"a record is text, not {quoted(text)}")
    lines = _lines(decode(text, "Record", MAX_RECORD_BYTES))
    number, title = next(lines, (1, ""))
    if title.lower() != _TITLE.lower():
        raise _fault(number, cause_of("not_a_record", title=repr(_TITLE), found=quoted(title)))
    header = _Header(lines, number)
    moves = []
    for number, line in lines:
        moves.append(line.partition("#")[0].strip())
        header.lines[len(moves)] = number
        if len(moves) > MAX_MOVES:
            raise _fault(number, cause_of("too_many_moves", limit=MAX_MOVES))
    return header.record(tuple(moves))


def _fault(line: int, cause: str) -> InputError:
    return InputError("bad_record", line=line, cause=cause)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if (tidied := " ".join(line.split())) and not tidied.startswith("#"):
            yield number, tidied


class _Header:
    """The lines up to `moves:`. A value in braces runs on until they close."""

    def __init__(self, lines: Iterator[tuple[int, str]], number: int) -> None:
        self.values: dict[str, str] = {}
        self._spans: dict[str, list[tuple[int, str]]] = {}  # the numbered lines of each value
        self.lines: dict[str | int, int] = {}
        for number, line in lines:
            key, colon, value = (part.strip() for part in line.replace("：", ":", 1).partition(":"))
            key = key.lower()
            if key == "moves":
                if value:
                    raise _fault(number, cause_of("moves_on_next_lines"))
                self.end = number
                return
            if not colon and self._rejoined(line):
                continue
            if not colon:
                raise _fault(number, cause_of("not_a_header_line", found=quoted(line)))
            if key not in _KEYS:
                raise _fault(number, unknown("header key", key, _KEYS))
            if key in self.values:
                raise _fault(number, cause_of("given_twice", key=key))
            first = next(lines, (0, "")) if key in _JSON_KEYS and not value else (number, value)
            value = first[1]
            runs_on = key in _JSON_KEYS and value.startswith("{")
            span = self._spans[key] = _up_to_closing_brace(first, lines) if runs_on else [first]
            self.values[key] = " ".join(text for _, text in span)
            self.lines[key] = number
            if key == "format" and self._number(key) != FORMAT:
                newer = cause_of("needs_newer_release", what="format", number=value)
                raise _fault(number, newer if int(value) > FORMAT else cause_of("format_zero"))
        raise _fault(number, cause_of("cut_off"))

    def _rejoined(self, line: str) -> bool:
        """Whether a line continues a long value. After a short value, it can only be a mistake."""
        key = next(reversed(self.values), "")
        if key not in _WRAPPED or 0 < len(self.values[key]) < _WIDTH // 2:
            return False
        self.values[key] += _WRAPPED[key] + line
        return True

    def record(self, moves: tuple[str, ...]) -> Record:
        self._required("format")
        players = self._number("players")
        if not 1 <= players <= MAX_SEATS:
            raise _fault(self.lines["players"], cause_of("player_count", limit=MAX_SEATS))
        if ("seed" in self.values) == ("start" in self.values):
            raise _fault(self.end, cause_of("seed_or_start"))
        seats = range(1, players + 1)
        seated = any(key.startswith(("name", "bot")) for key in self.values)
        return Record(
            pack=self._pack(),
            board=self._required("board").lower(),
            players=players,
            variants=tuple(re.findall(r"[^\s,;]+", self._word("variants") or "")),
            objective=self._word("objective"),
            seed=plain_seed(self.values["seed"]) if "seed" in self.values else None,
            start=self._data("start"),
            moves=moves,
            rules=self._number("rules"),
            latest=self._latest(),
            result=self._word("result"),
            earlier=self._data("earlier"),
            names=tuple(self.values.get(f"name {n}", "") for n in seats if seated),
            bots=tuple(self._word(f"bot {n}") for n in seats if seated),
            assisted=self._word("assisted") not in (None, "no", "false"),
            map=self._data("map"),
            lines=self.lines,
        )

    def _required(self, key: str) -> str:
        if key not in self.values:
            raise _fault(self.end, cause_of("key_missing", key=key))
        return self.values[key]

    def _word(self, key: str) -> str | None:
        return self.values.get(key, "").lower() or None

    def _number(self, key: str) -> int:
        value = self._required(key)
        if not re.fullmatch(r"\d{1,6}", value):
            raise _fault(self.lines[key], cause_of("not_a_number", key=key, found=quoted(value)))
        return int(value)

    def _data(self, key: str) -> dict[str, Any] | None:
        if key not in self.values:
            return None
        try:
            data = tidy(read_json(self.values[key].lower()), spare=is_shown_text)
        except UntidyError as error:
            raise _fault(self.lines[key], f"{key}.{error}") from None
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict):
            raise self._broken(key)
        return data

    def _broken(self, key: str) -> InputError:
        """Mail and word processors curl quotes, which is hard to see, so the first is named."""
        for number, line in self._spans[key]:
            for mark in re.sub(_STRING, "", line):
                if plain := plain_mark(mark):
                    return _fault(number, cause_of("typographic", mark=mark, plain=plain))
        return _fault(self.lines[key], cause_of("broken_json", key=key))

    def _latest(self) -> dict[str, Any] | None:
        """The `latest` position.

        A record of today's rules doesn't need it, and so opens even if it is damaged.
        """
        try:
            return self._data("latest")
        except InputError:
            if self._number("rules") < VERSION:
                raise
            return None

    def _pack(self) -> Pack:
        written = self._required("pack").lower()
        if written.startswith("{"):
            return pack_from_data(self._data("pack") or {}, f"Record, line {self.lines['pack']}")
        pack = built_in_pack(written.removeprefix("base "))
        if pack is None:
            cause = cause_of("no_built_in_pack", found=quoted(written))
            raise _fault(self.lines["pack"], cause)
        return pack


def _up_to_closing_brace(
    first: tuple[int, str], lines: Iterator[tuple[int, str]]
) -> list[tuple[int, str]]:
    parts = []
    depth, in_string, line = 0, False, first
    while True:
        parts.append(line)
        for token in re.findall(r'\\.|["{}]', line[1]):
            if token == '"':
                in_string = not in_string
            elif not in_string:
                depth += (token == "{") - (token == "}")
        if depth <= 0 or not (line := next(lines, (0, "")))[1]:
            return parts
