"""Why a move is not among the legal ones. The rules decide; this only finds the words' facts."""

from collections.abc import Callable
from typing import Final

from auztralia.errors import IllegalMove
from auztralia.rules import combat, network, prompts
from auztralia.rules.actions import attack, buy, cost, farm, rail, recruit
from auztralia.rules.notation import Move
from auztralia.rules.pieces import Network
from auztralia.rules.prompts import Farming, Muster, Steps
from auztralia.rules.setup import is_empty
from auztralia.rules.state import NO_HEXES, Player, State
from auztralia.rules.terms import (
    ATTACK,
    BUY,
    FARM,
    FARM_KINDS,
    GOLD,
    GOODS,
    MINE,
    NONE,
    RAIL,
    RAIL_HILLS,
    RECRUIT,
    TRADE,
)

Explain = Callable[[State, Player, Move], IllegalMove | None]


def why_not(state: State, move: Move) -> IllegalMove:
    if state.prompt is prompts.OVER:
        return IllegalMove("game_over")
    step = state.prompt.step
    steps, explain = _EXPLANATIONS.get(move.verb, ((), _nothing))
    found = explain(state, state.players[state.seat], move) if step in steps else None
    return found or IllegalMove("not_now", step=step)


def why_no_action(state: State, action: int) -> IllegalMove:
    """Why a turn offers no move of an action at all."""
    player = state.players[state.seat]
    if action in (RAIL, RAIL_HILLS):
        return _unpaid(state, player, action) or _no_rail(state, player)
    if action == BUY and any(state.supply):
        prices = [buy.price(player, u, 1) for u in state.kit.units if state.supply[u.index]]
        return _unpaid(state, player, BUY, min(prices)) or IllegalMove("no_units_for_sale")
    if action == ATTACK:
        code = "no_target" if any(player.army) else "no_army"
    else:
        codes = {MINE: "no_mine", FARM: "no_farm_site", BUY: "no_units_for_sale"}
        code = codes.get(action, "display_empty")
    return _unpaid(state, player, action) or IllegalMove(code)


def _nothing(state: State, player: Player, move: Move) -> None:
    return None


def _unpaid(state: State, player: Player, action: int, price: int = 0) -> IllegalMove | None:
    if not cost.has_cubes(state, player):
        return IllegalMove("no_cubes")
    surcharge, gold = cost.surcharge(state, player, action), player.goods[GOLD]
    if gold >= price + surcharge:
        return None
    if surcharge:
        needed = price + surcharge
        return IllegalMove("cannot_pay_surcharge", needed=needed, surcharge=surcharge, held=gold)
    return IllegalMove("cannot_pay", needed=price, resource="gold", held=gold)


def _at(state: State, code: str, at: int) -> IllegalMove:
    return IllegalMove(code, hex=state.kit.board.names[at])


def _not_open(state: State, player: Player, at: int) -> IllegalMove | None:
    line, names = network.widest(state, player), state.kit.board.names
    if at in line.open:
        return None
    if at in state.held:
        return _at(state, "hex_held", at)
    if at not in Network(line.railway, NO_HEXES).open:
        return _at(state, "off_network", at)
    # The cut is the end of the line beyond which the hex lies.
    ends = frozenset(line.ends)
    cuts = [end for end in line.ends if at in Network(line.railway, ends - {end}).open]
    tile = state.tiles_at((cuts or line.ends)[0])[0]
    if tile.face_up:
        return IllegalMove("line_cut", old_one=tile.kind.name, at=names[tile.at], hex=names[at])
    return IllegalMove("line_cut_unknown", at=names[tile.at], hex=names[at])


def _port(state: State, player: Player, move: Move) -> IllegalMove:
    board = state.kit.board
    if board.terrain[move.at] != board.port_terrain:
        return IllegalMove("port_terrain", hex=board.names[move.at], terrain=board.port_terrain)
    if move.at not in board.harbours:
        return _at(state, "port_inland", move.at)
    return _at(state, "port_too_near" if is_empty(state, move.at) else "hex_occupied", move.at)


def _no_rail(state: State, player: Player) -> IllegalMove:
    for resource in player.perks.rail_needs:
        if not player.goods[resource]:
            return IllegalMove("cannot_pay", needed=1, resource=GOODS[resource], held=0)
    out = len(player.railway.tracks) >= state.kit.tracks
    return IllegalMove("no_tracks_left" if out else "no_room_for_track")


def _rail(state: State, player: Player, move: Move) -> IllegalMove:
    return why_no_action(state, move.item)


def _track(state: State, player: Player, move: Move) -> IllegalMove:
    board = state.kit.board
    border = board.borders[move.item]
    if border.index in state.laid:
        return IllegalMove("track_taken", track=border.name)
    if border.a not in player.railway.links and border.b not in player.railway.links:
        return IllegalMove("track_detached", track=border.name)
    for at in (border.a, border.b):
        if at in state.held:
            return _at(state, "hex_held", at)
        if at in rail.sheltered_ports(state, player):
            return _at(state, "track_walls_in", at)
    return _at(state, "track_hills", border.a if board.terrain[border.a] == "hills" else border.b)


def _mine(state: State, player: Player, move: Move) -> IllegalMove | None:
    if move.at not in state.deposits or not state.deposits[move.at][move.item]:
        name = state.kit.board.names[move.at]
        return IllegalMove("nothing_to_mine", resource=GOODS[move.item], hex=name)
    return _not_open(state, player, move.at) or _unpaid(state, player, MINE)


def _from_display(state: State, player: Player, move: Move) -> IllegalMove | None:
    card = state.kit.personalities[move.item]
    if card not in state.display:
        return IllegalMove("not_in_display", card=card.name)
    return _unpaid(state, player, RECRUIT)


def _search(state: State, player: Player, move: Move) -> IllegalMove:
    if move.verb == "recruit refresh" and len(state.players) > 1:
        return IllegalMove("solo_only")
    if move.verb == "recruit refresh" and not state.display:
        return IllegalMove("display_empty")
    return _unpaid(state, player, RECRUIT, recruit.SEARCH_FEE) or IllegalMove("deck_short")


def _keep(state: State, player: Player, move: Move) -> IllegalMove:
    return IllegalMove("not_drawn", card=state.kit.personalities[move.item].name)


def _buy(state: State, player: Player, move: Move) -> IllegalMove | None:
    unit = state.kit.units[move.item]
    if state.supply[unit.index] < move.detail:
        return IllegalMove("supply_short", unit=unit.name, left=state.supply[unit.index])
    return _unpaid(state, player, BUY, buy.price(player, unit, move.detail))


def _begin(state: State, player: Player, move: Move) -> IllegalMove:
    return why_no_action(state, TRADE if move.verb == "trade" else FARM)


def _export(state: State, player: Player, move: Move) -> IllegalMove:
    return IllegalMove("cannot_pay", needed=1, resource=GOODS[move.item], held=0)


def _to(state: State, player: Player, move: Move) -> IllegalMove:
    return IllegalMove("no_such_player", number=move.item + 1)


def _plant(state: State, player: Player, move: Move) -> IllegalMove:
    board, kind, farming = state.kit.board, FARM_KINDS[move.item], state.prompt
    assert isinstance(farming, Farming)
    if move.item not in board.farm_kinds[move.at]:
        name, terrain = board.names[move.at], board.terrain[move.at]
        return IllegalMove("farm_terrain", hex=name, terrain=terrain, farm=kind)
    if move.item in farming.placed:
        return IllegalMove("farm_kind_placed", farm=kind)
    if not farm.farms_left(state, player, move.item):
        return IllegalMove("no_farms_left", farm=kind)
    return _not_open(state, player, move.at) or _at(state, "hex_occupied", move.at)


def _attack(state: State, player: Player, move: Move) -> IllegalMove | None:
    if move.at not in state.held:
        return _at(state, "no_old_one", move.at)
    if not any(player.army):
        return IllegalMove("no_army")
    if move.at not in attack.targets(state, player, network.widest(state, player)):
        return _at(state, "out_of_reach", move.at)
    return _unpaid(state, player, ATTACK)


def _send(state: State, player: Player, move: Move) -> IllegalMove:
    muster, unit = state.prompt, state.kit.units[move.item]
    assert isinstance(muster, Muster)
    if muster.force[unit.index] >= player.army[unit.index]:
        return IllegalMove("none_to_send", unit=unit.name)
    return IllegalMove("unit_out_of_reach", unit=unit.name, hex=state.kit.board.names[muster.at])


def _go(state: State, player: Player, move: Move) -> IllegalMove:
    return IllegalMove("empty_force")


def _hit(state: State, player: Player, move: Move) -> IllegalMove:
    present = combat.current(state).force[move.item] > 0
    unit = state.kit.units[move.item].name
    return IllegalMove("ground_damage" if present else "not_in_force", unit=unit)


def _withdraw(state: State, player: Player, move: Move) -> IllegalMove:
    fight = combat.current(state)
    if fight.defence:
        return IllegalMove("no_withdrawal_from_port")
    return IllegalMove("force_not_mixed" if fight.may_withdraw else "fight_first")


def _use(state: State, player: Player, move: Move) -> IllegalMove:
    card = state.kit.personalities[move.item]
    on_turn = state.prompt is prompts.TURN
    if card not in player.cards:
        code = "card_not_held"
    elif not (card.once or card.in_combat):
        code = "card_works_alone"
    elif card.in_combat == on_turn:
        code = "card_combat_only" if on_turn else "card_turn_only"
    elif not on_turn and card in combat.current(state).used:
        code = "card_spent"
    elif card.effect == "strike" and not combat.current(state).force[card.unit]:
        return IllegalMove("not_in_force", unit=state.kit.units[card.unit].name)
    elif state.kit.notation.use_on[card.index] and move.detail == NONE:
        code = "card_needs_target"
    else:
        code = "card_no_use"
    return IllegalMove(code, card=card.name)


def _pick(state: State, player: Player, move: Move) -> IllegalMove:
    if state.prompt.step == "scout":
        return _at(state, "nothing_face_down", move.at)
    blighted = any(lot.at == move.at and lot.blighted for lot in player.farms)
    return _at(state, "hex_held" if blighted else "nothing_blighted", move.at)


def _done(state: State, player: Player, move: Move) -> IllegalMove | None:
    return IllegalMove("step_first") if isinstance(state.prompt, Steps | Farming) else None


# For each verb: the prompts at which it belongs, and what explains its refusal there.
_EXPLANATIONS: Final[dict[str, tuple[tuple[str, ...], Explain]]] = {
    "port": (("port",), _port),
    "rail": (("turn",), _rail),
    "track": (("track",), _track),
    "mine": (("turn",), _mine),
    "recruit": (("turn",), _from_display),
    "recruit draw": (("turn",), _search),
    "recruit refresh": (("turn",), _search),
    "keep": (("keep",), _keep),
    "swap": (("swap",), _from_display),
    "discard": (("discard",), _from_display),
    "take": (("take",), _from_display),
    "buy": (("turn",), _buy),
    "trade": (("turn",), _begin),
    "export": (("trade",), _export),
    "to": (("give",), _to),
    "farm": (("turn",), _begin),
    "plant": (("farm",), _plant),
    "attack": (("turn",), _attack),
    "send": (("muster",), _send),
    "go": (("muster",), _go),
    "hit": (("hit",), _hit),
    "withdraw all": (("fight",), _withdraw),
    "withdraw airships": (("fight",), _withdraw),
    "withdraw ground": (("fight",), _withdraw),
    "use": (("turn", "fight"), _use),
    "pick": (("scout", "restore"), _pick),
    "done": (("track", "trade", "farm", "discard", "scout", "restore"), _done),
}
