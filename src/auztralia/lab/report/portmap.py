"""The board, with each port site coloured by how often its owner won."""

from math import sqrt
from statistics import median
from xml.etree.ElementTree import Element

from auztralia.content.grid import Cell
from auztralia.lab.intervals import Estimate
from auztralia.lab.report.findings import PORT_GAMES, PORT_LEEWAY, judged_sites, shares
from auztralia.lab.report.markup import tag
from auztralia.lab.report.words import SHARE
from auztralia.lab.summary import Figures

_RADIUS = 30
_HALF = _RADIUS * sqrt(3) / 2
_MARGIN = 10
_CORNERS = [(1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1)]
_HEXAGON = " ".join(f"{x * _RADIUS:.1f},{y * _HALF:.1f}" for x, y in _CORNERS)
_GRADES = {
    "worst": "Over 15 points below the median",
    "worse": "5 to 15 below",
    "middling": "Near it",
    "better": "5 to 15 above",
    "best": "Over 15 above",
    "unsure": f"Under {PORT_GAMES} games",
}


def port_map(figures: Figures) -> list[Element]:
    board, sites = figures.kit.board, shares(figures, "port_wins")
    middle = median([site.value for site in judged_sites(figures).values()] or [0.0])
    harbours = {board.names[at] for at in board.harbours}
    width = max(_centre(cell)[0] for cell in board.cells) + _RADIUS + _MARGIN
    height = max(_centre(cell)[1] for cell in board.cells) + _HALF + _MARGIN
    land = [_hex(cell, cell.terrain) for cell in board.cells if cell.name not in harbours]
    ports = [_site(c, sites.get(c.name), middle) for c in board.cells if c.name in harbours]
    picture = tag(
        "svg.map",
        land,
        ports,
        viewBox=f"0 0 {width:.0f} {height:.0f}",
        role="img",
        aria_label="The board's port sites, with the share of games won from each",
    )
    key = [tag("li", tag(f"i.{grade}"), words) for grade, words in _GRADES.items()]
    return [picture, tag("ul.key", key)]


def _site(cell: Cell, wins: Estimate | None, middle: float) -> Element:
    name = tag("text.name", cell.name, y=-7 if wins else 4)
    if wins is None:
        return _hex(cell, "site.unsure", name, tag("title", f"{cell.name}: never chosen"))
    told = f"{cell.name}: won {SHARE.with_interval(wins)} of {wins.count:,.0f} games"
    share = tag("text.share", SHARE.text(wins.value), y=11)
    return _hex(cell, f"site.{_grade(wins, middle)}", name, share, tag("title", told))


def _grade(wins: Estimate, middle: float) -> str:
    if wins.count < PORT_GAMES:
        return "unsure"
    lead = wins.value - middle
    if abs(lead) > PORT_LEEWAY:
        return "best" if lead > 0 else "worst"
    if abs(lead) > PORT_LEEWAY / 3:
        return "better" if lead > 0 else "worse"
    return "middling"


def _hex(cell: Cell, classes: str, *content: Element) -> Element:
    x, y = _centre(cell)
    shape = tag("polygon", points=_HEXAGON)
    return tag(f"g.{classes}", shape, content, transform=f"translate({x:.1f} {y:.1f})")


def _centre(cell: Cell) -> tuple[float, float]:
    x = _MARGIN + _RADIUS * (1 + 1.5 * cell.column)
    return x, _MARGIN + _HALF * (1 + 2 * cell.row + cell.column % 2)
