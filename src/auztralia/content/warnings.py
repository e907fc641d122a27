"""What a pack may say, but its author is unlikely to mean. A warning never stops a pack loading."""

from auztralia.content.faults import Faults, fault
from auztralia.content.grid import read_cells
from auztralia.content.map_generator import drawn_map
from auztralia.content.schema import PackSpec, RulesSpec


def find(pack: PackSpec) -> Faults:
    if pack.scenario is None:  # a scenario may well end before the Old Ones wake
        yield from _late_starts(pack.rules)
    yield from _of_boards(pack)


def _late_starts(rules: RulesSpec) -> Faults:
    for players, space in enumerate(rules.start_space):
        if space >= rules.end:
            yield fault(("rules", "start_space", players), "late_start", space=space, end=rules.end)
    if (space := rules.old_ones_start) >= rules.end:
        yield fault(("rules", "old_ones_start"), "late_start", space=space, end=rules.end)


def _of_boards(pack: PackSpec) -> Faults:
    for name, board in pack.boards.items():
        cells = read_cells(board.rows)
        if any(cell.level for cell in cells) and not any(cell.survey for cell in cells):
            yield fault(("boards", name, "rows"), "no_survey")
        if board.generator is not None and drawn_map(pack, name, b"") is None:
            yield fault(("boards", name, "generator"), "no_maps")
