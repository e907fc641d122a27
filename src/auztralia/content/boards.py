"""Whether a board can be played on (11)."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from auztralia.content.faults import Faults, fault, unknown
from auztralia.content.fields import Resource
from auztralia.content.grid import Cell, read_cells, row_faults, surroundings
from auztralia.content.schema import BoardSpec, PackSpec
from auztralia.schemas.packs import Fault

_MOST_NAMED = 6


class _Land(NamedTuple):
    cells: list[Cell]
    around: list[list[int | None]]
    faults: list[Fault]
    legible: bool


def faults(pack: PackSpec, name: str) -> Faults:
    board, key = pack.boards[name], ("boards", name)
    land = _land(tuple(board.rows))
    for found in land.faults:
        yield fault((*key, "rows"), found["code"], **found["params"])
    if not land.legible:
        return
    hexes = {cell.name: cell for cell in land.cells}
    surveys = [cell.name for cell in land.cells if cell.survey]
    for at in board.vp_tokens:
        if at.upper() not in hexes:
            yield unknown((*key, "vp_tokens"), "hex", at.upper(), hexes)
    for at in dict.fromkeys(board.solo_skips):
        if at.upper() not in surveys:
            yield unknown((*key, "solo_skips"), "survey_hex", at.upper(), surveys)
    if (sites := _safe_port_sites(pack, board, land)) < board.max_players:
        yield fault((*key, "port_terrain"), "few_ports", count=sites, needed=board.max_players)


# Every variant is checked with every board, and few change one.
@lru_cache(maxsize=16)
def _land(rows: tuple[str, ...]) -> _Land:
    if illegible := list(row_faults(rows)):
        return _Land([], [], illegible, legible=False)
    cells = read_cells(rows)
    around = surroundings(cells)
    return _Land(cells, around, list(_land_faults(cells, around)), legible=True)


def _land_faults(cells: list[Cell], around: list[list[int | None]]) -> Faults:
    numbered = defaultdict(list)
    for cell in cells:
        if cell.number is not None:
            numbered[cell.number].append(cell.name)
            if cell.terrain in ("coast", "hills"):
                yield fault((), "level_on", hex=cell.name, terrain=cell.terrain)
    for number, names in numbered.items():
        if len(names) > 1:
            yield fault((), "number_twice", number=number, hex=", ".join(names[:_MOST_NAMED]))
    mainland, *islands = sorted(_pieces(around), key=len, reverse=True) or [set()]
    for island in islands:
        yield fault((), "in_pieces", hex=cells[min(island)].name, start=cells[min(mainland)].name)


def _pieces(around: list[list[int | None]]) -> list[set[int]]:
    pieces, left = [], set(range(len(around)))
    while left:
        piece, frontier = {min(left)}, [min(left)]
        while frontier:
            found = {near for near in around[frontier.pop()] if near is not None} - piece
            piece |= found
            frontier += found
        pieces.append(piece)
        left -= piece
    return pieces


def _safe_port_sites(pack: PackSpec, board: BoardSpec, land: _Land) -> int:
    """How many port sites no deal of the survey tiles can fill."""
    tiles = [tile for tile in pack.survey_tiles if pack.rules.mild_surveys or not tile.mild]
    # Each place on a tile, in the order of the directions in which its centre lies from there.
    symbols = [
        {getattr(tile, place) for tile in tiles} - {None, *board.without}
        for place in ("centre", "s", "sw", "nw", "n", "ne", "se")
    ]

    def at_risk(index: int, cell: Cell) -> bool:
        return any(
            bool(cell.level) if symbol == "old_one" else _deposits(pack, cell, symbol)
            for centre, possible in zip([index, *land.around[index]], symbols, strict=True)
            if centre is not None and land.cells[centre].survey
            for symbol in possible
        )

    return sum(
        cell.terrain == board.port_terrain
        and None in land.around[index]
        and cell.name.lower() not in board.vp_tokens
        and not at_risk(index, cell)
        for index, cell in enumerate(land.cells)
    )


def _deposits(pack: PackSpec, cell: Cell, resource: Resource) -> bool:
    return cell.terrain != "coast" and bool(pack.deposits.get(resource))
