"""What the workshop asks about a pack: the means to edit one, and its file."""

from functools import cache
from typing import get_args

from auztralia.content import checks, scenario_checks, toml, warnings
from auztralia.content.editions import EDITION_NAMES, EDITIONS, LATEST_EDITION, edition_name
from auztralia.content.effects import EFFECTS
from auztralia.content.faults import capped, unknown
from auztralia.content.fields import Counted, Trigger
from auztralia.content.merging import Table, patch_between, patched, value_at
from auztralia.content.ours import our_keys
from auztralia.content.pack import (
    MAX_PACK_BYTES,
    Review,
    edition_pack,
    is_shown_text,
    review_text,
    untidy_fault,
)
from auztralia.content.reading import UntidyError, plain_word, tidy
from auztralia.content.scenario_schema import MAX_CONDITIONS, Measure
from auztralia.engine.scenario_start import start_faults
from auztralia.rules.terms import ACTIONS
from auztralia.schemas.packs import CheckedPack, ConditionKeys, Fault, PackFile, Toolkit, WholePack

# Faults that leave every value where a form can show it, so that unfinished work can be reopened.
_SHOWN_IN_FORMS = (
    *("too_small", "too_large", "bad_text", "reserved"),
    *("number_twice", "level_on", "in_pieces", "few_ports", "endless"),
    *("long_combat", "many_tiles", "long_march", "big_army", "many_trades", "over_at_once"),
)


@cache
def toolkit() -> Toolkit:
    return {
        "editions": [
            {"name": edition_name(each), "pack": edition_pack(each).data, "ours": our_keys(each)}
            for each in sorted(EDITIONS)
        ],
        "edition_names": {name: edition_name(number) for name, number in EDITION_NAMES.items()},
        "effects": {
            name: {"needs": list(it.needs), "may": list(it.may)} for name, it in EFFECTS.items()
        },
        "actions": ACTIONS,
        "counted": list(get_args(Counted)),
        "triggers": list(get_args(Trigger)),
        "conditions": {count: _condition_keys(count) for count in get_args(Measure)},
        "max_conditions": MAX_CONDITIONS,
        "reserved": [checks.ALWAYS_RESERVED, *(n for ns in checks.RESERVED.values() for n in ns)],
        "max_bytes": MAX_PACK_BYTES,
    }


def written(pack: Table, checked: list[str], extends: str) -> CheckedPack:
    """A whole pack as its changes to an edition. The faults are those of that very file."""
    if extends not in EDITION_NAMES:
        return _unwritten(unknown(("extends",), "pack", extends, EDITION_NAMES))
    try:
        tidied = tidy(pack, spare=is_shown_text)
    except UntidyError as error:
        return _unwritten(untidy_fault(error))
    patch = patch_between(_edition(extends), tidied, {"format", "name", *checked})
    text = toml.write({"extends": extends} | patch)
    review = review_text(text.encode(errors="replace"), further=start_faults)
    return {
        "text": text,
        "faults": [_as_spelt_in(pack, found) for found in capped(review.faults)],
        "warnings": [_as_spelt_in(pack, found) for found in _warnings(review)],
    }


def opened(file: bytes) -> PackFile:
    review = review_text(file, further=start_faults)
    # The scenario's form can show any values of the right types.
    shown = all(
        found["code"] in _SHOWN_IN_FORMS or (review.spec and found["key"][:1] == ["scenario"])
        for found in review.faults
    )
    pack = review.data if shown else None
    # A file that extends no edition must give every number, so none of them counts as checked.
    extends = review.written.get("extends")
    return {
        "text": review.text,
        "faults": capped(review.faults),
        "warnings": _warnings(review),
        "extends": extends or edition_name(LATEST_EDITION),
        "pack": pack,
        "checked": _checked(review.written, pack, extends) if pack and extends else [],
    }


def whole(pack: Table) -> WholePack:
    """On the edition that it differs least from, since a pack doesn't keep what it extended."""
    names = [edition_name(each) for each in sorted(EDITIONS, reverse=True)]
    nearest = min(names, key=lambda name: len(str(patch_between(_edition(name), pack))))
    return {"extends": nearest, "pack": pack}


def _condition_keys(count: str) -> ConditionKeys:
    kinds = scenario_checks.KINDS.get(count)
    return {
        "of": kinds[0] if kinds else None,
        "hexes": count in scenario_checks.WITH_HEXES,
        "ends_early": count not in scenario_checks.HIDDEN,
    }


def _edition(name: str) -> Table:
    return edition_pack(EDITION_NAMES[name]).data


def _unwritten(cause: Fault) -> CheckedPack:
    return {"text": "", "faults": [cause], "warnings": []}


def _warnings(review: Review) -> list[Fault]:
    return list(warnings.find(review.spec)) if review.spec else []


def _checked(file: Table, pack: Table, extends: str) -> list[str]:
    """Those of our values that a file spells out although it doesn't change them."""
    base = _edition(extends)
    removed = [
        f"{table}.{name}"
        for table in ("units", "old_ones")
        for name in base[table]
        if name not in pack[table]
    ]
    inherited = patched(base, {"remove": removed})
    paths = {key: key.split(".") for key in our_keys(EDITION_NAMES[extends])}
    return [
        key
        for key, path in paths.items()
        if value_at(file, path) is not None and value_at(pack, path) == value_at(inherited, path)
    ]


def _as_spelt_in(pack: Table, found: Fault) -> Fault:
    """Reading a file turns `großer` into `grosser`, but the forms keep their own spelling."""

    def spelt(table: object, word: str | int) -> str | int:
        names = table if isinstance(table, dict) else {}
        return next((name for name in names if plain_word(name) == word), word)

    key: list[str | int] = []
    for word in found["key"]:
        key.append(spelt(value_at(pack, key), word))
    params = {
        name: spelt(pack.get(f"{name}s"), value) if name in ("unit", "old_one") else value
        for name, value in found["params"].items()
    }
    return {**found, "key": key, "params": params}
