"""A pack's faults as data, and in English. The workshop words them from its own catalogues."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import TypeAlias

from auztralia.content.reading import dotted
from auztralia.errors import InputError
from auztralia.schemas.packs import Fault
from auztralia.text import quoted

Key: TypeAlias = tuple[str | int, ...]
Faults: TypeAlias = Iterator[Fault]

MAX_FAULTS = 200

CAUSES = {
    # The file
    "too_big": "it is over {limit:,} bytes",
    "encoding": "this line is not UTF-8 text; save the file as UTF-8",
    "full_width": "{mark} is full-width or typographic punctuation; type the plain {plain}",
    "needs_quotes": "a word in letters other than A to Z must be in double quotes",
    "toml": "not valid TOML: {cause}",
    "too_deep": "it is nested too deep, or a value is too long",
    "too_much": "the pack holds too much: the limit is {limit:,} characters as JSON",
    "more": "only the first {limit} faults are listed",
    # Keys and values
    "twice": "it is given twice",
    "unknown_key": "there is no such key",
    "missing": "it is missing",
    "bad_name": "{value} is not a name of up to 40 letters, digits and hyphens",
    "bad_text": "it should be 1 to {limit} characters, with no control codes",
    "bad_language": "{value} is not a language tag such as en or zh-tw",
    "wrong_type": "it should be {wanted}, not {value}",
    "too_small": "it should be at least {limit}, not {value}",
    "too_large": "it should be at most {limit}, not {value}",
    "too_few": "it needs at least {limit} entries",
    "too_many": "it may have at most {limit} entries",
    "too_short": "it needs at least {limit} characters",
    "too_long": "it may have at most {limit} characters",
    "not_a_choice": "it can't be {value}",
    "nothing_to_remove": "there is no {name} to remove",
    # Whether it can be played
    "unknown": "there is no {what} {name}",
    "listed_twice": "{name} is given twice",
    "reserved": "{name} already means something else; choose another name",
    "effect_needs": "{effect} needs it",
    "effect_stray": "{effect} has no use for it",
    "objective_shape": "it needs either per and at_least, or keep_out",
    "condition_shape": "it needs either at_least or at_most",
    "hidden_count": "a margin depends on face-down tiles, so it can't end a game early",
    "over_at_once": "the game would be over before its first turn",
    "bad_start": "{cause}",
    "bad_cell": "{hex} is {value}, not a cell such as ., C, H* or O2:14",
    "too_wide": "row {row} has more than {limit} columns",
    "number_twice": "the number {number} is used more than once: {hex}",
    "level_on": "{hex} is {terrain}, which can't have a level",
    "in_pieces": "the board is in pieces: {hex} can't be reached from {start}",
    "few_ports": "only {count} port sites are sure to stay empty, and {needed} are needed",
    "endless": "{unit} against {old_one} could go on for ever: no card hurts",
    # How much work it makes
    "long_combat": "{unit} against {old_one} takes about {count:,} cards; the limit is {limit:,}",
    "many_tiles": "the piles hold {count:,} tiles; the limit is {limit}",
    "long_march": "the Old Ones could take {count:,} steps in a game; the limit is {limit:,}",
    "big_army": "all units together can take {count:,} damage; the limit is {limit:,}",
    "many_trades": "one action could have {count:,} trades; the limit is {limit}",
    # Warnings
    "late_start": "space {space} is not before the end, on {end}, so this side never takes a turn",
    "no_survey": "hexes have levels, but none is a survey hex, so no Old One starts on the board",
    "no_maps": "these numbers seldom draw a playable map, so games will use the board's own rows",
}

_WORDS = {
    "old_one": "Old One",
    "old_one_card": "Old One card",
    "survey_hex": "survey hex",
    "pack": "built-in pack",
    "number": "a whole number",
    "flag": "true or false",
    "text": "text in quotes",
    "list": "a list",
    "table": "a table",
}
_MOST_COMPARED = 200  # among more names, finding the nearest would slow a refusal
_MOST_LISTED = 12


def fault(key: Sequence[str | int], code: str, **params: str | int) -> Fault:
    return {"key": list(key), "code": code, "params": params, "line": None}


def hint(name: object, known: Collection[str]) -> dict[str, str]:
    """The parameters that offer the nearest name, or else the short list of them."""
    if len(known) > _MOST_COMPARED:
        return {}
    typed = name[:60] if isinstance(name, str) else quoted(name)
    if nearest := get_close_matches(typed, list(known), n=1):
        return {"nearest": nearest[0]}
    return {"choices": ", ".join(known)} if 0 < len(known) <= _MOST_LISTED else {}


def unknown(key: Key, what: str, name: object, known: Collection[str]) -> Fault:
    return fault(key, "unknown", what=what, name=quoted(name), **hint(name, known))


def known_once(key: Key, what: str, names: Iterable[str], known: Collection[str]) -> Faults:
    seen = set()
    for name in names:
        if name not in known:
            yield unknown(key, what, name, known)
        elif name in seen:
            yield fault(key, "listed_twice", name=name)
        seen.add(name)


def cause_in_english(found: Fault) -> str:
    params = dict(found["params"])
    for name in params.keys() & {"what", "wanted"}:
        params[name] = _WORDS.get(str(params[name]), params[name])
    cause = CAUSES[found["code"]].format_map(params)
    if "nearest" in params:
        cause += f" (the nearest is {params['nearest']!r})"
    if "choices" in params:
        cause += f" (there are: {params['choices']})"
    return cause


def in_english(found: Fault, source: str) -> str:
    cause = cause_in_english(found)
    place = source if found["line"] is None else f"{source}, line {found['line']}"
    return ": ".join(filter(None, [place, dotted(tuple(found["key"])), cause]))


def capped(faults: list[Fault]) -> list[Fault]:
    more = [fault((), "more", limit=MAX_FAULTS)] if len(faults) > MAX_FAULTS else []
    return faults[:MAX_FAULTS] + more


def refusal(faults: list[Fault], source: str) -> InputError:
    listed = capped(faults)
    english = [in_english(found, source) for found in listed]
    return InputError("bad_pack", faults=english, details=listed)
