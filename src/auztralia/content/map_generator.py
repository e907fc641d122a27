"""Draws a board's `rows` from a key: a coast, ranges behind it, and an interior (2.1).

It uses whole numbers and a hash alone, so a key gives the same map on every platform. A link to a
deal holds only its seed, so what a released edition's numbers draw must never change.
"""

from collections.abc import Iterable, Iterator
from hashlib import shake_128

from auztralia.content import boards
from auztralia.content.grid import steps_from
from auztralia.content.schema import GeneratorSpec, PackSpec

Hex = tuple[int, int]  # column and row

MAX_TRIES = 20

# Heights and places are in hundredths of the step from one hex to the next.
_STEP = 100
_COLUMN_WIDTH = 87
# Sixteen directions as vectors of one step, in which the interior may lie.
_QUARTER = ((100, 0), (92, 38), (71, 71), (38, 92))
_BEARINGS = [each for x, y in _QUARTER for each in ((x, y), (-y, x), (-x, -y), (y, -x))]
# How the coast curves. Below zero it is a bight, and above zero a cape.
_LEAST_BEND, _MOST_BEND = -9, 24
# Rises and hollows, which make headlands and bays: how many, how wide, and how high at most.
_UNEVENNESS = ((5, 330, 210), (14, 170, 130))
_LAKE_DEPTH = 4  # the fewest steps from the sea


class _Dice:
    """Numbers from a SHAKE-128 stream, from which its key can't be worked out."""

    def __init__(self, key: bytes) -> None:
        self._key = b"map " + key

    def between(self, low: int, high: int) -> int:
        stream = shake_128(self._key).digest(36)
        self._key = stream[:32]
        return low + int.from_bytes(stream[32:], "little") % (high - low + 1)


def drawn_map(pack: PackSpec, board: str, key: bytes) -> tuple[str, ...] | None:
    """The first map that passes the pack's checks, or None if the board's numbers give none."""
    numbers, dice = pack.boards[board].generator, _Dice(key)
    for _ in range(MAX_TRIES):
        rows = numbers and _attempt(numbers, dice)
        if rows and not any(boards.faults(with_map(pack, board, rows), board)):
            return rows
    return None


def with_map(pack: PackSpec, board: str, rows: Iterable[str]) -> PackSpec:
    """The pack with other rows for a board. Its tokens and skips name hexes, so they go."""
    changes = {"rows": list(rows), "solo_skips": [], "vp_tokens": {}}
    changed = pack.boards[board].model_copy(update=changes)
    return pack.model_copy(update={"boards": pack.boards | {board: changed}})


def _attempt(numbers: GeneratorSpec, dice: _Dice) -> tuple[str, ...] | None:
    grid = [(column, row) for row in range(numbers.rows) for column in range(numbers.columns)]
    if numbers.land > len(grid):
        return None
    height = _heights(numbers, dice)
    land = _land(grid, height, numbers.land)
    sea_level = min(height[at] for at in land)
    # The heights go on for one hex beyond the grid, so that the sea can lie just off the board.
    sea = [at for at in height if at not in land and (at in grid or height[at] < sea_level)]
    if not sea or not _is_open(sea, grid):
        return None
    depth = _depths(sea, land)
    if not land.keys() <= depth.keys():  # the sea touches no land
        return None
    inland = sorted(land, key=lambda at: (depth[at], height[at], at))
    shore = sum(depth[at] == 1 for at in land)
    if not numbers.coast // 2 <= shore <= numbers.coast:
        return None
    cells = dict.fromkeys(inland[: numbers.coast], "c")
    free = inland[numbers.coast :]
    cells |= dict.fromkeys(_ranges(numbers, dice, free, depth), "h")
    cells |= dict.fromkeys(
        _lakes(numbers, dice, [at for at in free if at not in cells], depth), "."
    )
    cells |= _outback(numbers, [at for at in free if at not in cells], depth, height)
    for at in _surveys(numbers, dice, [at for at in free if cells[at] != "."]):
        cells[at] += "*"
    return _rows(cells)


def _around(at: Hex) -> Iterator[Hex]:
    column, row = at
    return ((column + across, row + down) for across, down in steps_from(column))


def _place(at: Hex) -> tuple[int, int]:
    column, row = at
    return _COLUMN_WIDTH * column, _STEP * row + _STEP // 2 * (column % 2)


def _heights(numbers: GeneratorSpec, dice: _Dice) -> dict[Hex, int]:
    """Ground that rises away from a curved coast, and is uneven."""
    places = {
        (column, row): _place((column, row))
        for row in range(-1, numbers.rows + 1)
        for column in range(-1, numbers.columns + 1)
    }
    right, bottom = _place((numbers.columns - 1, numbers.rows - 1))
    east, south = _BEARINGS[dice.between(0, len(_BEARINGS) - 1)]
    bend, aside = dice.between(_LEAST_BEND, _MOST_BEND), dice.between(-_STEP, _STEP)
    height = {}
    for at, (x, y) in places.items():
        across, down = x - right // 2, y - bottom // 2
        along = (across * south - down * east) // _STEP + aside
        height[at] = (across * east + down * south) // _STEP - bend * along**2 // _STEP**2
    for count, radius, most in _UNEVENNESS:
        for _ in range(count):
            left, top = dice.between(-_STEP, right + _STEP), dice.between(-_STEP, bottom + _STEP)
            rise = dice.between(-most, most)
            for at, (x, y) in places.items():
                if (within := radius**2 - (x - left) ** 2 - (y - top) ** 2) > 0:
                    height[at] += rise * within**2 // radius**4
    return height


def _land(grid: list[Hex], height: dict[Hex, int], count: int) -> dict[Hex, None]:
    """The highest ground that is all in one piece."""
    on_grid, land = set(grid), dict[Hex, None]()
    edge = {max(grid, key=lambda at: (height[at], at))}
    while len(land) < count:
        highest = max(edge, key=lambda at: (height[at], at))
        land[highest] = None
        edge = {at for at in (*edge, *_around(highest)) if at in on_grid and at not in land}
    return land


def _is_open(sea: list[Hex], grid: list[Hex]) -> bool:
    """Whether the water is one sea that reaches the edge, so that no port is on a pond."""
    return len(_depths(sea[:1], sea)) == len(sea) and not set(sea) <= set(grid)


def _depths(starts: list[Hex], through: Iterable[Hex]) -> dict[Hex, int]:
    """The fewest steps from any of the starts, for each hex that can be reached."""
    depth, queue, allowed = dict.fromkeys(starts, 0), list(starts), set(through)
    for at in queue:
        for near in _around(at):
            if near in allowed and near not in depth:
                depth[near] = depth[at] + 1
                queue.append(near)
    return depth


def _ranges(
    numbers: GeneratorSpec, dice: _Dice, free: list[Hex], depth: dict[Hex, int]
) -> list[Hex]:
    """Chains of hills with passes between them. All but the last follow the coast."""
    hills: list[Hex] = []
    for left in range(numbers.ranges, 0, -1):
        clear = [at for at in free if at not in hills and set(_around(at)).isdisjoint(hills)]
        share = (numbers.hills - len(hills)) // left
        follows = 2 if left > 1 or not hills else dice.between(3, 6)
        hills += _chain(dice, clear, depth, follows, share + dice.between(0, min(2, left - 1)))
    # What a range had no room for thickens the others.
    while len(hills) < numbers.hills:
        beside = [at for at in free if at not in hills and not set(_around(at)).isdisjoint(hills)]
        if not beside:
            break
        hills.append(min(beside, key=lambda at: depth[at] + dice.between(0, 3)))
    return hills[: numbers.hills]


def _chain(
    dice: _Dice, clear: list[Hex], depth: dict[Hex, int], follows: int, length: int
) -> list[Hex]:
    """A line of hexes that keeps about `follows` steps from the sea, and never doubles back."""
    chain: list[Hex] = []
    choices = clear
    while choices and len(chain) < length:
        at = min(choices, key=lambda at: 4 * abs(depth[at] - follows) + dice.between(0, 6))
        chain = [at, *chain] if chain and chain[0] in _around(at) else [*chain, at]
        choices = [
            near
            for end in dict.fromkeys((chain[0], chain[-1]))
            for near in _around(end)
            if near in clear and near not in chain and sum(n in chain for n in _around(near)) == 1
        ]
    return chain


def _lakes(
    numbers: GeneratorSpec, dice: _Dice, free: list[Hex], depth: dict[Hex, int]
) -> list[Hex]:
    """One lake, or none. It touches no coast, so it makes no port site."""
    dry = {at for at in depth if depth[at]}
    sites = [at for at in free if depth[at] >= _LAKE_DEPTH and dry.issuperset(_around(at))]
    lake: list[Hex] = []
    for _ in range(dice.between(0, numbers.lake)):
        choices = [at for at in sites if at not in lake and (not lake or lake[-1] in _around(at))]
        if choices:
            lake.append(choices[dice.between(0, len(choices) - 1)])
    return lake


def _outback(
    numbers: GeneratorSpec, free: list[Hex], depth: dict[Hex, int], height: dict[Hex, int]
) -> dict[Hex, str]:
    """Levels and numbers rise towards the interior, so what is nearest wakes first."""
    order = sorted(free, key=lambda at: (2 * _STEP * depth[at] + height[at], at))
    shares = [level for level, share in enumerate(numbers.levels, 1) for _ in range(share)]
    return {
        at: f"o{shares[index * len(shares) // len(order)]}:{index + 1}"
        for index, at in enumerate(order)
    }


def _surveys(numbers: GeneratorSpec, dice: _Dice, free: list[Hex]) -> list[Hex]:
    """Each goes where it reaches much that no other does, beginning near the coast."""
    surveys: list[Hex] = []
    reached = dict.fromkeys(free, 0)

    def worth(at: Hex) -> int:
        fresh = sum(max(0, 3 - 2 * reached[near]) for near in (at, *_around(at)) if near in reached)
        return fresh + dice.between(0, 4)

    while free and len(surveys) < numbers.surveys:
        surveys.append(max(free, key=worth))
        covered = [at for at in (surveys[-1], *_around(surveys[-1])) if at in reached]
        reached |= {at: reached[at] + 1 for at in covered}
        free = [at for at in free if at not in covered]
    return surveys


def _rows(cells: dict[Hex, str]) -> tuple[str, ...]:
    """Sea is trimmed from each side. Columns go in pairs, since every other one sits lower."""
    across, down = zip(*cells, strict=True)
    columns = range(min(across) // 2 * 2, max(across) + 1)
    return tuple(
        " ".join(cells.get((column, row), ".") for column in columns)
        for row in range(min(down), max(down) + 1)
    )
