"""Set-up (2): the deal, and the players' ports."""

from typing import Final

from auztralia.errors import IllegalMove, InputError
from auztralia.rules import chance, display, events, prompts
from auztralia.rules.components import Objective, Revelation
from auztralia.rules.fixed_chance import FixedChance
from auztralia.rules.kit import CENTRE, OLD_ONE_SYMBOL, Kit
from auztralia.rules.notation import Move
from auztralia.rules.pieces import Railway, Tile
from auztralia.rules.state import Player, State
from auztralia.rules.terms import (
    CUBE_ACTIONS,
    GOODS,
    NOWHERE,
    OLD_ONES,
    PHOSPHATE,
    TOP_LEVEL,
    VP,
)
from auztralia.rules.verb import Offer, Verb, refused_at
from auztralia.text import cause_of

MAX_DEALS: Final = 2000  # after this many, the board is taken not to have enough phosphate
MAX_TILES_SHUFFLED: Final = 100_000  # so a pack with very many survey tiles gets fewer deals


def check_seats(kit: Kit, seats: int) -> None:
    if seats > kit.board.max_players:
        cause = cause_of("board_is_full", board=kit.board.name, limit=kit.board.max_players)
        raise InputError("bad_option", option="players", cause=cause)


def empty_table(kit: Kit, seats: int, key: bytes) -> State:
    check_seats(kit, seats)
    players = [
        Player(seat, kit.start.copy(), [0] * len(CUBE_ACTIONS), [0] * len(kit.units), kit.no_perks)
        for seat in range(seats)
    ]
    return State(kit, players, list(range(seats)), [unit.supply for unit in kit.units], key)


def deal(
    kit: Kit, seats: int, objective: Objective | None, key: bytes, fixed: FixedChance | None = None
) -> State:
    state = empty_table(kit, seats, key)
    state.objective = objective
    state.fixed_chance = fixed
    _place_old_ones(state, _survey_for_objective(state))
    state.old_one_deck = tuple(chance.shuffled(state, kit.old_one_cards))
    state.revelations = deal_revelations(state, revelation_levels(kit))
    state.personality_deck = tuple(chance.shuffled(state, kit.personalities))
    display.refill(state)
    start = kit.start_space[seats - 1]
    for player in state.players:
        player.space = start
    state.old_ones_space = kit.old_ones_start
    state.order.insert(seats if start <= kit.old_ones_start else 0, OLD_ONES)
    return state


def revelation_levels(kit: Kit) -> list[int]:
    """Of a whole stack, from the top."""
    return [level for level in range(1, TOP_LEVEL + 1) for _ in range(kit.revelations_per_level)]


def unseen_revelations(state: State) -> list[Revelation]:
    return [card for card in state.kit.revelations if card not in state.past_revelations]


def deal_revelations(state: State, levels: list[int]) -> tuple[Revelation, ...]:
    """Random cards of those levels, the lowest on top, from the cards not yet resolved."""
    unseen = chance.shuffled(state, unseen_revelations(state))
    deck: list[Revelation] = []
    for level in range(1, TOP_LEVEL + 1):
        deck += [card for card in unseen if card.level == level][: levels.count(level)]
    return tuple(deck)


def _survey_for_objective(state: State) -> dict[int, int]:
    """A map is dealt again until it has the phosphate that the objective asks for (9.1)."""
    objective = state.objective
    if objective is None or objective.per != "phosphate":
        return _survey(state)
    deals = min(MAX_DEALS, MAX_TILES_SHUFFLED // max(1, len(state.kit.survey_tiles)))
    for _ in range(deals if state.kit.deposits[PHOSPHATE] else 0):
        symbols = _survey(state)
        if sum([goods[PHOSPHATE] for goods in state.deposits.values()]) >= objective.at_least:
            return symbols
    cause = f"the {state.kit.board.name} board never has the phosphate for {objective.name}"
    raise InputError("bad_option", option="objective", cause=cause)


def _survey(state: State) -> dict[int, int]:
    """Deal the survey tiles and place the deposits. Returns the Old One symbols, by hex."""
    kit, board = state.kit, state.kit.board
    solo = len(state.players) == 1
    centres = [at for at in board.survey_hexes if not (solo and at in board.solo_skips)]
    deposits: dict[int, list[int]] = {}
    symbols: dict[int, int] = {}
    for centre, tile in zip(centres, chance.deal_survey_tiles(state, len(centres))):  # noqa: B905
        for place, symbol in tile:
            at = centre if place == CENTRE else board.around[centre][place]
            if at == NOWHERE:
                continue
            if symbol == OLD_ONE_SYMBOL:
                if board.level[at]:
                    symbols[at] = symbols.get(at, 0) + 1
            elif board.terrain[at] != "coast" and kit.deposits[symbol]:
                deposits.setdefault(at, [0] * len(GOODS))[symbol] += kit.deposits[symbol]
    for at, vp in board.vp_tokens.items():
        deposits.setdefault(at, [0] * len(GOODS))[VP] = vp
    state.deposits = {at: tuple(goods) for at, goods in deposits.items()}
    return symbols


def _place_old_ones(state: State, symbols: dict[int, int]) -> None:
    board = state.kit.board
    state.piles = tuple([tuple(chance.shuffled(state, pile)) for pile in state.kit.piles])
    tiles: list[Tile] = []
    for _, at in sorted([(board.number[at], at) for at in symbols]):
        level = min(TOP_LEVEL, board.level[at] + symbols[at] - 1)
        tile = chance.draw_tile(state, at, level, len(tiles))
        if tile is not None:
            tiles.append(tile)
    state.set_tiles(tiles)


def is_empty(state: State, at: int) -> bool:
    """Whether a hex holds nothing but track."""
    return at not in state.built and at not in state.deposits and at not in state.held


def port_sites(state: State) -> list[int]:
    """Empty harbours far enough from every port, or else the furthest (2.5)."""
    board = state.kit.board
    sites = [at for at in board.harbours if is_empty(state, at)]
    room = [board.port_distance] * len(sites)
    for player in state.players:
        if player.railway.port != NOWHERE:
            distances = board.distances(player.railway.port)
            room = [min(room[index], distances[at]) for index, at in enumerate(sites)]
    most = max(room, default=0)
    return [at for index, at in enumerate(sites) if room[index] == most]


def port_moves(state: State, player: Player) -> list[str]:
    return [state.kit.notation.port[at] for at in port_sites(state)]


def why_not_port(state: State, player: Player, move: Move) -> IllegalMove | None:
    board = state.kit.board
    if board.terrain[move.at] != board.port_terrain:
        return IllegalMove("port_terrain", hex=board.names[move.at], terrain=board.port_terrain)
    if move.at not in board.harbours:
        return refused_at(state, "port_inland", move.at)
    if not is_empty(state, move.at):
        return refused_at(state, "hex_occupied", move.at)
    return None if move.at in port_sites(state) else refused_at(state, "port_too_near", move.at)


def place_port(state: State, player: Player, move: Move) -> None:
    player.railway = Railway(move.at, player.railway.tracks)
    state.built |= {move.at}
    events.at_hex(state, "port", player.seat, move.at)
    state.prompt = prompts.BETWEEN_TURNS


VERBS: Final[dict[str, Verb]] = {"port": Verb(("port",), place_port, why_not_port)}
OFFERS: Final[dict[str, Offer]] = {"port": port_moves}
