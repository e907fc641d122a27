"""What a list says of the pack and the deal that a game began from."""

from hashlib import sha256

from auztralia.content.pack import edition_of
from auztralia.engine.record import Record
from auztralia.session.schemas import Provenance, Source


def pack_name(origin: Record, source: Source) -> str | None:
    """None for a built-in pack, and for the tutorial's."""
    named = edition_of(origin.pack) is None and source != "tutorial"
    return origin.pack.spec.name if named else None


def provenance(origin: Record, source: Source, *, seed_chosen: bool, over: bool) -> Provenance:
    edition = edition_of(origin.pack)
    # A short seed can be found from its digest, so that waits until the seed itself may be shared.
    shown = origin.seed is not None and (over or (seed_chosen and edition is not None))
    found: Provenance = {
        "pack": pack_name(origin, source),
        "edition": edition,
        "names": _names(origin),
        "deal": _deal_digest(origin) if shown else None,
    }
    linkable = edition is not None and origin.players == 1
    if shown and linkable and origin.seed and origin.seed.isprintable():
        found["seed"] = origin.seed
    return found


def _names(origin: Record) -> dict[str, dict[str, dict[str, str]]]:
    names = origin.pack.spec.names
    tables = {
        "boards": (names.boards, [origin.board]),
        "variants": (names.variants, list(origin.variants)),
        "objectives": (names.objectives, [origin.objective] if origin.objective else []),
    }
    return {
        table: found
        for table, (labels, used) in tables.items()
        if (found := {key: labels[key] for key in used if key in labels})
    }


def _deal_digest(origin: Record) -> str:
    """It ignores variants and objectives, since they leave most of what is hidden the same."""
    dealt_from = (origin.pack.digest, origin.board, origin.players, origin.seed)
    return sha256(ascii(dealt_from).encode()).hexdigest()[:16]
