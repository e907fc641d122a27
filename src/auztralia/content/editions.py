"""The editions of the built-in pack.

A released edition never changes, because records, links and other packs name it. To change the
built-in pack, add `packs/base-N.toml` and its digest here.
"""

from pathlib import Path

EDITION_DIGESTS = {"f32fe1a8bc2cd390": 1, "7f062c20b636afd3": 2, "a39d997f1bb520f0": 3}
EDITIONS = tuple(EDITION_DIGESTS.values())
#: If no edition is named, this one is used, in every release.
DEFAULT_EDITION = 2
#: New games at the table and new packs use this one, and record its number.
LATEST_EDITION = max(EDITIONS)


def edition_name(edition: int) -> str:
    """What a pack writes after `extends`."""
    return f"base-{edition}"


def edition_file(edition: int) -> Path:
    return Path(__file__).parent / "packs" / f"{edition_name(edition)}.toml"


EDITION_NAMES = {"base": DEFAULT_EDITION} | {edition_name(number): number for number in EDITIONS}
