"""What the rows add up to. It is read one deal at a time, and keeps only sums."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TypeAlias, get_type_hints

from auztralia.engine.maps import map_of
from auztralia.lab.intervals import Contrast, Ratio
from auztralia.lab.plan import LETTERS, Plan
from auztralia.lab.rows import Row, SeatRow, seat_name
from auztralia.rules.kit import Kit
from auztralia.rules.scenario import MEDALS
from auztralia.rules.terms import ACTIONS
from auztralia.schemas.view import OldOnesScore, PlayerScore

PLAYER_PARTS = tuple(get_type_hints(PlayerScore))
OLD_ONES_PARTS = tuple(get_type_hints(OldOnesScore))
LONGEST_COMBAT = 15  # longer ones count as this
CLOSE_GAME = 15  # points between the best player and the Old Ones
FAULTS_KEPT = 10

Key: TypeAlias = tuple[str, str]  # what is measured, and of whom or what
_Facts: TypeAlias = Iterator[tuple[str, str, float, float]]  # a key, a total and its chances
_Deal: TypeAlias = defaultdict[Key, tuple[float, float]]


class Figures:
    """Of one setup."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.games = 0  # that were finished
        self.ratios: defaultdict[Key, Ratio] = defaultdict(Ratio)
        self.card_worth: defaultdict[str, Contrast] = defaultdict(Contrast)

    def of(self, measure: str, name: str = "") -> Ratio:
        return self.ratios.get((measure, name)) or Ratio()

    def named(self, measure: str) -> dict[str, Ratio]:
        found = self.ratios.items()
        return {key[1]: ratio for key, ratio in found if key[0] == measure and ratio.chances}

    def median_combat(self) -> int | None:
        so_far = 0.0
        for length, ratio in self.named("combat_length").items():
            so_far += ratio.total
            if 2 * so_far >= ratio.chances:
                return int(length)
        return None

    def add_deal(self, games: list[Row]) -> _Deal:
        deal: _Deal = defaultdict(lambda: (0.0, 0.0))
        for row in games:
            self.games += 1
            for measure, name, total, chances in _facts(row, self.kit):
                before = deal[measure, name]
                deal[measure, name] = (before[0] + total, before[1] + chances)
        for key, sums in deal.items():
            self.ratios[key].add(*sums)
        every = deal.get(("card_margin", ""), (0.0, 0.0))
        for card in self.kit.personalities:
            own = deal.get(("card_margin", card.name), (0.0, 0.0))
            self.card_worth[card.name].add(own, (every[0] - own[0], every[1] - own[1]))
        return deal


class Summary:
    def __init__(self, plan: Plan, rows: Iterable[Row]) -> None:
        self.plan = plan
        self.setups = [Figures(setup.kit) for setup in plan.setups]
        self.changes: defaultdict[Key, Contrast] = defaultdict(Contrast)  # B less A
        self.deals = self.fault_count = 0
        self.faults: list[Row] = []
        for _, games in groupby(rows, key=lambda row: plan.scheduled(row.game - 1).deal):
            self._add_deal(list(games))

    def _add_deal(self, games: list[Row]) -> None:
        self.deals += 1
        faults = [row for row in games if row.fault]
        self.fault_count += len(faults)
        self.faults = (self.faults + faults)[:FAULTS_KEPT]
        deals = [
            figures.add_deal([row for row in games if row.setup == letter and not row.fault])
            for letter, figures in zip(LETTERS, self.setups, strict=False)
        ]
        if len(deals) > 1:
            for key in deals[0] | deals[1]:
                self.changes[key].add(deals[1][key], deals[0][key])


def _facts(row: Row, kit: Kit) -> _Facts:
    winners = sum(seat.won for seat in row.seats)
    yield "old_ones_win", "", not winners, 1
    yield "players_win", "", bool(winners), 1
    yield "fallen", "", bool(row.fallen), 1
    yield "old_ones_score", "", row.old_ones, 1
    for part in OLD_ONES_PARTS:
        yield "old_ones_points", part, getattr(row, part), 1
    if row.objective:
        yield "objective_met", row.objective, row.objective_met, 1
    if kit.scenario is not None:
        for rank, medal in enumerate(MEDALS):
            yield "medal", medal, row.medal in MEDALS[rank:], 1
    for card in row.offered:
        yield "card_taken", card, any(card in seat.recruited for seat in row.seats), 1
    lengths = [min(int(length), LONGEST_COMBAT) for length in row.combats.elements()]
    yield "combat_cards", "", sum(map(int, row.combats.elements())), 1
    yield "close", "", abs(max(seat.score for seat in row.seats) - row.old_ones) <= CLOSE_GAME, 1
    for kind in kit.old_ones:
        if kind.name in row.on_map and not kind.harmless:
            yield "engaged", kind.name, kind.name in row.engaged, 1
    yield "combats", "", len(lengths), 1
    for length in range(1, LONGEST_COMBAT + 1):
        yield "combat_length", str(length), lengths.count(length), len(lengths)
    for index, seat in enumerate(row.seats):
        rivals = [] if kit.cooperative else [s.score for s in row.seats if s is not seat]
        yield "seat_wins", seat_name(index), seat.won / max(1, winners), bool(winners)
        yield "seat_fallen", seat_name(index), row.fallen == seat_name(index), 1
        yield "bot_fallen", seat.bot, row.fallen == seat_name(index), 1
        yield from _seat_facts(seat, seat.score - max([row.old_ones, *rivals]), kit)


def _seat_facts(seat: SeatRow, margin: int, kit: Kit) -> _Facts:
    yield "bot_wins", seat.bot, seat.won, 1
    yield "bot_score", seat.bot, seat.score, 1
    if map_of(kit) is None:  # or else a hex's name means another site in each deal
        yield "port_wins", seat.port, seat.won, 1
    yield "score", "", seat.score, 1
    yield "margin", "", margin, 1
    yield "farms_built", "", seat.farms_built, 1
    yield "bot_farms_built", seat.bot, seat.farms_built, 1
    for action in ACTIONS:
        yield "actions", action, seat.actions[action], 1
    for part in PLAYER_PARTS:
        yield "points", part, getattr(seat, part), 1
        yield "share_of_points", part, getattr(seat, part), seat.score
    for unit in (unit.name for unit in kit.units):
        yield "unit_used", unit, unit in seat.enlisted, 1
        yield "unit_lost", unit, seat.lost[unit], seat.enlisted[unit]
        yield "unit_hits", unit, seat.hits[unit] if seat.spent[unit] else 0, seat.spent[unit]
    for card in seat.recruited:
        yield "card_margin", card, margin, 1
        yield "card_margin", "", margin, 1
