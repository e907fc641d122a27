"""A new match from a caller's options, and the options that a pack offers."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from auztralia.content.pack import Pack
from auztralia.engine.maps import kit_for_key, kit_for_map
from auztralia.engine.match import Match, Origin
from auztralia.engine.scenario_start import started
from auztralia.errors import InputError
from auztralia.options import bad_option, name_of, pack_for, seed_text, variant_names, whole_number
from auztralia.rules import chance, setup
from auztralia.rules.kit import kit_for
from auztralia.rules.terms import MAX_SEATS, PHOSPHATE
from auztralia.text import unknown

DEFAULT_SEATS = 2
DEFAULT_BOARD = "eastern"


def deal(
    players: int | None = None,
    seed: int | str | None = None,
    board: str | None = None,
    variants: Iterable[str] = (),
    objective: str | None = None,
    pack: Pack | None = None,
    edition: int | str | None = None,
    *,
    rows: Sequence[str] | None = None,
) -> Match:
    """The options are those of `Game`, and a bad one raises InputError.

    On a board that has a new map for each seed, `rows` is a map to play instead.
    """
    chosen = pack_for(pack, edition)
    seats, scenario = seats_for(chosen, players), chosen.spec.scenario
    kit = kit_for(chosen, board_for(chosen, board), variants_for(chosen, variants))
    aim = None
    if objective is not None:
        if scenario is not None:
            raise bad_option("objective", "a scenario has its own goal")
        name = name_of("objective", objective)
        aim = kit.objectives.get(name)
        if aim is None and name in kit.spec.objectives:
            raise bad_option("objective", f"the {kit.board.name} board does not offer {name}")
        if aim is None:
            raise bad_option("objective", unknown("objective", objective, kit.objectives))
        if seats > 1:
            raise bad_option("objective", "only a solo game has one")
    text = seed_text(seed)
    key = chance.key_for(text)
    kit = kit_for_key(kit, key) if rows is None else kit_for_map(kit, rows)
    state = setup.deal(kit, seats, aim, key)
    if scenario is not None and scenario.start is not None:
        state = started(state, scenario.start)
    return Match(Origin(state, text))


def seats_for(pack: Pack, players: object) -> int:
    """This and the next two check an option. A scenario decides each, so it may be left out."""
    scenario = pack.spec.scenario
    usual = DEFAULT_SEATS if scenario is None else 1 + scenario.allies
    seats = usual if players is None else whole_number("players", players, 1, MAX_SEATS)
    if scenario is not None and seats != usual:
        raise bad_option("players", f"the scenario has {usual}")
    return seats


def board_for(pack: Pack, board: object) -> str:
    scenario = pack.spec.scenario
    usual = DEFAULT_BOARD if scenario is None else scenario.board
    name = usual if board is None else name_of("board", board)
    if scenario is not None and name != usual:
        raise bad_option("board", f"the scenario has {usual}")
    return name


def variants_for(pack: Pack, variants: object) -> tuple[str, ...]:
    scenario, names = pack.spec.scenario, variant_names(variants)
    if scenario is not None and names and list(names) != scenario.variants:
        raise bad_option("variants", f"the scenario has {', '.join(scenario.variants) or 'none'}")
    return names if scenario is None else tuple(scenario.variants)


def choices(pack: Pack | None = None) -> dict[str, Any]:
    """A pack's variants, and its boards with the objectives that each can offer."""
    chosen = pack_for(pack, None)
    boards = {board: _objectives_offered(chosen, board) for board in chosen.spec.boards}
    return {"boards": boards, "variants": list(chosen.spec.variants)}


def _objectives_offered(pack: Pack, board: str) -> list[str]:
    """Only phosphate can be short. Finding out takes many deals, so each answer is reused."""
    objectives = {} if pack.spec.scenario else kit_for(pack, board, ()).objectives
    needs = {name: aim.at_least for name, aim in objectives.items() if aim.per == "phosphate"}
    found = 0
    with suppress(InputError):
        for name in sorted(needs, key=needs.__getitem__):
            if needs[name] > found:
                deposits = deal(1, 0, board, objective=name, pack=pack).state.deposits
                found = sum(goods[PHOSPHATE] for goods in deposits.values())
    return [name for name in objectives if needs.get(name, 0) <= found]
