"""All that stays the same through a game: one pack, with its variants merged in, on one board."""

from functools import lru_cache
from typing import Final

from auztralia.content.pack import Pack
from auztralia.content.schema import PackSpec, SurveyTileSpec
from auztralia.errors import InputError
from auztralia.rules.board import Board
from auztralia.rules.components import (
    Objective,
    OldOne,
    OldOneCard,
    Personality,
    Revelation,
    Scenario,
    Unit,
    goods_of,
)
from auztralia.rules.notation import Notation
from auztralia.rules.perks import Perks
from auztralia.rules.terms import ACTIONS, CUBE_ACTIONS, GOODS, TOP_LEVEL
from auztralia.text import unknown

OLD_ONE_SYMBOL: Final = -1
CENTRE: Final = -1


class Kit:
    def __init__(self, pack: Pack, spec: PackSpec, board: str, variants: tuple[str, ...]) -> None:
        self.pack = pack
        self.spec = spec
        self.variants = variants
        self.board = Board(board, spec)

        rules = spec.rules
        self.start_space = rules.start_space
        self.old_ones_start = rules.old_ones_start
        self.end = rules.end
        self.lit = frozenset(rules.lit)
        self.revelations_per_level = rules.revelations_per_level
        self.movement_cards = rules.movement_cards
        self.cubes = rules.cubes
        self.tracks = rules.tracks
        self.farms = rules.farms
        self.display = rules.display
        self.trades = rules.trades
        self.sanity = rules.sanity
        self.cooperative = rules.cooperative
        self.fallen_can_win = rules.fallen_can_win

        boxes = {str(action): count for action, count in spec.boxes.items()}
        times: dict[str, int] = spec.time.model_dump()
        self.boxes = [boxes.get(action, 1) for action in CUBE_ACTIONS]
        self.time = [times.get(action, 0) for action in ACTIONS]  # an attack's is its units'
        extra = goods_of(spec.boards[board].extra)
        self.start = [amount + extra[good] for good, amount in enumerate(goods_of(spec.start))]
        without = spec.boards[board].without
        self.deposits = goods_of({r: n for r, n in spec.deposits.items() if r not in without})
        self.survey_tiles = [
            _symbols(tile) for tile in spec.survey_tiles if rules.mild_surveys or not tile.mild
        ]

        self.units = [Unit(i, name, unit) for i, (name, unit) in enumerate(spec.units.items())]
        self.old_ones = [
            OldOne(i, name, kind, rules.lethal)
            for i, (name, kind) in enumerate(spec.old_ones.items())
        ]
        self.old_one_cards = [
            OldOneCard(i, name, card, spec)
            for i, (name, card) in enumerate(spec.old_one_cards.items())
        ]
        self.personalities = [
            Personality(i, name, card, list(spec.units))
            for i, (name, card) in enumerate(spec.personalities.items())
        ]
        self.revelations = [
            Revelation(i, name, card) for i, (name, card) in enumerate(spec.revelations.items())
        ]
        self.objectives = {
            name: Objective(name, aim, board)
            for name, aim in spec.objectives.items()
            if aim.targets.get(board) != 0
        }
        self.scenario: Scenario | None = None
        if spec.scenario is not None and spec.scenario.board == board:
            self.scenario = Scenario(spec.scenario, self.board.hex_named)
        self.piles = [_pile(spec, self.old_ones, level) for level in range(1, TOP_LEVEL + 1)]
        self.no_perks = Perks(self.units)
        self.notation = Notation(self.board, self.units, self.old_ones, self.personalities)


def _symbols(tile: SurveyTileSpec) -> list[tuple[int, int]]:
    """Each symbol's direction or CENTRE, and its resource or OLD_ONE_SYMBOL."""
    shown = [tile.centre, tile.n, tile.ne, tile.se, tile.s, tile.sw, tile.nw]
    return [
        (place + CENTRE, OLD_ONE_SYMBOL if symbol == "old_one" else GOODS.index(symbol))
        for place, symbol in enumerate(shown)
        if symbol is not None
    ]


def _pile(spec: PackSpec, kinds: list[OldOne], level: int) -> list[OldOne]:
    counts = {int(key): pile for key, pile in spec.piles.items()}.get(level, {})
    return [kind for kind in kinds for _ in range(counts.get(kind.name, 0))]


@lru_cache(maxsize=64)
def kit_for(pack: Pack, board: str, variants: tuple[str, ...]) -> Kit:
    for index, name in enumerate(variants):
        if name not in pack.spec.variants:
            cause = unknown("variant", name, pack.spec.variants)
            raise InputError("bad_option", option="variants", cause=cause)
        if name in variants[:index]:
            raise InputError("bad_option", option="variants", cause=f"{name} is given twice")
    spec = pack.with_variants(variants)
    if board not in spec.boards:
        raise InputError("bad_option", option="board", cause=unknown("board", board, spec.boards))
    return Kit(pack, spec, board, variants)
