"""Whether a pack is playable (11). Each check yields its faults as a key and a cause."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from auztralia.content.grid import Cell, read_cells, surroundings
from auztralia.content.schema import BoardSpec, Effect, PackSpec
from auztralia.text import unknown

Faults = Iterator[tuple[str, str]]

MAX_PLAYERS = 4

# The keys that each effect needs, and those that it may have.
_EFFECT_KEYS: dict[Effect, tuple[set[str], set[str]]] = {
    "less_time": ({"action", "amount"}, set()),
    "rail_without": ({"resource"}, set()),
    "tougher": ({"unit", "amount"}, set()),
    "strike": ({"unit", "amount"}, set()),
    "mend": (set(), set()),
    "cover": (set(), set()),
    "free_retrieve": (set(), set()),
    "gain": ({"gain"}, set()),
    "free_units": ({"amount"}, {"unit"}),
    "scout": ({"amount"}, {"vp"}),
    "score": ({"per", "vp"}, {"every"}),
}


def faults(pack: PackSpec) -> Faults:
    yield from _names(pack)
    yield from _personalities(pack)
    yield from _objectives(pack)
    for name, board in pack.boards.items():
        for key, cause in _board(pack, board):
            yield f"boards.{name}.{key}", cause
    yield from _endless_combats(pack)


def _known(key: str, what: str, names: Iterable[str], known: Collection[str]) -> Faults:
    for name, times in Counter(list(names)).items():
        if name not in known:
            yield key, unknown(what, name, known)
        elif times > 1:
            yield key, f"{name} is given twice"


def _names(pack: PackSpec) -> Faults:
    for level, pile in pack.piles.items():
        yield from _known(f"piles.{level}", "Old One", pile, pack.old_ones)
    for name, card in pack.old_one_cards.items():
        key = f"old_one_cards.{name}"
        yield from _known(f"{key}.moves", "Old One", card.moves, pack.old_ones)
        yield from _known(key, "Old One", card.rows, pack.old_ones)
        for kind, row in card.rows.items():
            yield from _known(f"{key}.{kind}.hit_by", "unit", row.hit_by, pack.units)
    for name in ("draw", "refresh"):
        if name in pack.personalities:
            yield f"personalities.{name}", f"'recruit {name}' is already another move"
    for name in ("compass", "turn", "moves"):
        if name in pack.old_ones:
            yield f"old_ones.{name}", f"'{name}' is already a key of every Old One card"


def _personalities(pack: PackSpec) -> Faults:
    for name, card in pack.personalities.items():
        key = f"personalities.{name}"
        needed, allowed = _EFFECT_KEYS.get(card.effect, ({"amount"}, set()))
        given = set(card.model_dump(exclude_none=True)) - {"effect"}
        for missing in sorted(needed - given):
            yield f"{key}.{missing}", f"{card.effect} needs it"
        for stray in sorted(given - needed - allowed):
            yield f"{key}.{stray}", f"{card.effect} has no use for it"
        if card.unit is not None:
            yield from _known(f"{key}.unit", "unit", [card.unit], pack.units)


def _objectives(pack: PackSpec) -> Faults:
    for name, objective in pack.objectives.items():
        given = set(objective.model_dump(exclude_none=True)) - {"vp"}
        if given not in ({"per", "at_least"}, {"keep_out"}):
            yield f"objectives.{name}", "it needs either per and at_least, or keep_out"


def _board(pack: PackSpec, board: BoardSpec) -> Faults:
    try:
        cells = read_cells(board.rows)
    except ValueError as error:
        yield "rows", str(error)
        return
    around = surroundings(cells)
    hexes = [cell.name for cell in cells]
    surveys = [cell.name for cell in cells if cell.survey]
    yield from _known("vp_tokens", "hex", map(str.upper, board.vp_tokens), hexes)
    yield from _known("solo_skips", "survey hex", map(str.upper, board.solo_skips), surveys)
    for number, times in Counter(cell.number for cell in cells if cell.level).items():
        if times > 1:
            yield "rows", f"the number {number} is used {times} times"
    for cell in cells:
        if cell.level and cell.terrain in ("coast", "hills"):
            yield "rows", f"{cell.name} is {cell.terrain}, which can't have a level"
    if cut_off := _cut_off(around):
        yield (
            "rows",
            f"the board is in pieces: {hexes[cut_off[0]]} can't be reached from {hexes[0]}",
        )
    if (sites := _safe_port_sites(pack, board, cells, around)) < MAX_PLAYERS:
        yield "port_terrain", f"only {sites} port sites are sure to stay empty, and 4 are needed"


def _cut_off(around: list[list[int | None]]) -> list[int]:
    reached, frontier = {0}, [0] if around else []
    while frontier:
        found = {near for near in around[frontier.pop()] if near is not None} - reached
        reached |= found
        frontier += found
    return [index for index in range(len(around)) if index not in reached]


def _safe_port_sites(
    pack: PackSpec, board: BoardSpec, cells: list[Cell], around: list[list[int | None]]
) -> int:
    """How many port sites no deal of the survey tiles can fill."""
    tiles = [tile for tile in pack.survey_tiles if pack.rules.mild_surveys or not tile.mild]
    symbols = [
        {getattr(tile, place) for tile in tiles} - {None, *board.without}
        for place in ("centre", "n", "ne", "se", "s", "sw", "nw")
    ]
    at_risk = set()
    for centre in (index for index, cell in enumerate(cells) if cell.survey):
        for index, possible in zip([centre, *around[centre]], symbols, strict=True):
            if index is not None:
                deposit = any(pack.deposits.get(symbol) for symbol in possible)
                old_one = "old_one" in possible and cells[index].level
                if old_one or (deposit and cells[index].terrain != "coast"):
                    at_risk.add(index)
    return sum(
        cell.terrain == board.port_terrain
        and None in around[index]
        and index not in at_risk
        and cell.name.lower() not in board.vp_tokens
        for index, cell in enumerate(cells)
    )


def _endless_combats(pack: PackSpec) -> Faults:
    for kind, old_one in pack.old_ones.items():
        rows = [card.rows[kind] for card in pack.old_one_cards.values() if kind in card.rows]
        for name, unit in pack.units.items():
            if not old_one.harmless and not any(
                name in row.hit_by or row.sanity or (row.air if unit.flies else row.ground)
                for row in rows
            ):
                yield "old_one_cards", f"{name} against {kind} could go on for ever: no card hurts"
