"""Why the coach advises a gesture: the chief things that it does, from what all can see."""

from typing import Final

from auztralia.bots.coach.combat_reasons import combat_reasons
from auztralia.bots.coach.facts import after, hex_name, odds_of, percent, surcharges, why
from auztralia.bots.coach.scenario_reasons import scenario_reasons
from auztralia.bots.evaluation.pack_statistics import statistics_of
from auztralia.bots.planning import routes
from auztralia.rules import march, prompts, sampling, scoring
from auztralia.rules.actions import cost, recruit
from auztralia.rules.components import Personality
from auztralia.rules.notation import Move
from auztralia.rules.pieces import Tile
from auztralia.rules.prompts import Combat, Muster
from auztralia.rules.setup import is_empty
from auztralia.rules.state import Player, State
from auztralia.rules.terms import COAL, FARM_KINDS, GOLD, GOODS, IRON, NOWHERE, PHOSPHATE, VP
from auztralia.schemas.coach import Reason, ReasonCode

SOON: Final = 5.0  # spaces of time within which a marcher counts as a threat
NEAR: Final = 3  # hexes


def reasons_for(state: State, gesture: list[str]) -> list[Reason]:
    player, prompt = state.players[state.seat], state.prompt
    moves = [state.kit.notation.moves[text] for text in gesture]
    if isinstance(prompt, Combat):
        return combat_reasons(state, prompt, moves[0])
    if isinstance(prompt, Muster) or moves[0].verb == "attack":
        at = prompt.at if isinstance(prompt, Muster) else moves[0].at
        return _attack(state, player, at, gesture)
    later = after(state, gesture)
    then = later.players[state.seat]
    if for_goal := scenario_reasons(state, later):
        return for_goal
    return _action(state, player, then, moves) + _for_objective(state, player, then)


def _action(state: State, player: Player, then: Player, moves: list[Move]) -> list[Reason]:
    """`then` is the player once the moves are made."""
    move, verb = moves[0], moves[0].verb
    if verb in ("rail", "track"):
        return [_rail(state, player, then)]
    if verb in ("trade", "import", "export"):
        return [_trade(player, then)]
    if verb == "farm" or state.prompt.step == "farm":
        return _farm(player, then)
    if verb == "port":
        return _port(state, player, move.at)
    if verb == "mine":
        return [_mine(player, then, move.item)]
    if verb == "buy":
        return _buy(state, player, move)
    if verb == "retrieve":
        return [_retrieve(state, player)]
    if verb == "to":
        return [why("give_self" if move.item == player.seat else "give_partner")]
    if verb == "pick":
        return [_pick(state, move.at)]
    return [_recruit(state, then, move)]


def _for_objective(state: State, player: Player, then: Player) -> list[Reason]:
    """Progress towards an objective that is unmet, if a step for each space would still meet it."""
    objective = state.objective
    if objective is None or objective.keep_out or objective.per == "gold":
        return []
    before, now = scoring.count(player, objective.per), scoring.count(then, objective.per)
    needed = objective.at_least
    if now <= before or before >= needed or needed - now > max(0, state.kit.end - then.space):
        return []
    return [
        why(
            "objective",
            objective=objective.name,
            vp=objective.vp,
            before=before,
            amount=now,
            needed=needed,
        )
    ]


def _best_good(state: State, at: int) -> int:
    """The resource of a hex that is worth most."""
    goods = state.deposits[at]
    worths = [goods[good] * routes.GOODS_WORTH[good] for good in range(len(goods))]
    return worths.index(max(worths))


def _best_mine(state: State, player: Player, ends: list[int], nearer_than: list[int]) -> int:
    """The best mine within a few tracks of those hexes that they bring nearer, if any."""
    values, best, most = routes.HexValues(state, player), NOWHERE, 0.0
    for at, worth in zip(values.mines, values.worths, strict=True):
        distances = state.kit.board.distances(at)
        steps = min([distances[end] for end in ends], default=NEAR + 1)
        before = min([distances[old] for old in nearer_than], default=NEAR + 1)
        if steps < min(before, NEAR + 1) and worth * routes.FADE[steps] > most:
            best, most = at, worth * routes.FADE[steps]
    return best


def _about_mine(state: State, code: ReasonCode, at: int) -> Reason:
    good = _best_good(state, at)
    return why(code, hex=hex_name(state, at), resource=GOODS[good], amount=state.deposits[at][good])


def _with_steps(reason: Reason, steps: int) -> Reason:
    reason["params"]["steps"] = steps
    return reason


def _port(state: State, player: Player, at: int) -> list[Reason]:
    board, mine = state.kit.board, _best_mine(state, player, [at], [])
    distances = board.distances(at)
    near = [each for each in range(board.size) if 0 < distances[each] <= NEAR]
    fields = [each for each in near if board.farm_kinds[each] and is_empty(state, each)]
    foes = [tile for tile in state.tiles if distances[tile.at] <= NEAR]
    site = why("port_site", steps=NEAR, amount=len(fields), count=len(foes))
    if mine == NOWHERE:
        return [site]
    return [_with_steps(_about_mine(state, "port_near_mine", mine), distances[mine]), site]


def _rail(state: State, player: Player, then: Player) -> Reason:
    board, line = state.kit.board, list(player.railway.links)
    ends = sorted([at for at in then.railway.links if at not in line])
    mines = [at for at in ends if at in state.deposits]
    reached = _best_mine(state, player, mines, line)
    if reached in mines:
        return _about_mine(state, "rail_to_mine", reached)
    mine, flight = _best_mine(state, player, ends, line), then.railway.flight(board)
    fields = [at for at in ends if is_empty(state, at) and board.farm_kinds[at]]
    in_time = then.space + SOON < state.kit.end
    if (
        mine != NOWHERE
        and mine not in state.held
        and (not fields or (in_time and flight[mine] == 1))
    ):
        return _with_steps(_about_mine(state, "rail_towards_mine", mine), flight[mine])
    if fields:
        sites = routes.empty_sites(state, player)
        _, kind, at = min([(sites[k], k, at) for at in fields for k in board.farm_kinds[at]])
        place = hex_name(state, at)
        return why("rail_to_farmland", hex=place, farm=FARM_KINDS[kind], vp=scoring.FARM_VP)
    for at in sorted(state.held):
        if flight[at] < min(NEAR, player.railway.flight(board)[at]):
            return why("rail_towards_old_one", hex=hex_name(state, at), steps=flight[at])
    return why("rail_onward", amount=len(then.railway.tracks))


def _mine(player: Player, then: Player, good: int) -> Reason:
    amount = then.goods[good] - player.goods[good]
    if good in (VP, PHOSPHATE):
        points = amount * (scoring.PHOSPHATE_VP if good == PHOSPHATE else 1)
        return why("mine_points", resource=GOODS[good], vp=points)
    if good == GOLD:
        return why("mine_gold", before=player.goods[GOLD], amount=then.goods[GOLD])
    return why("mine_fuel", resource=GOODS[good], amount=amount)


def _arrival(state: State, tile: Tile, at: int) -> float:
    """The spaces of time until a tile reaches a hex.

    Infinite if it sleeps or the game ends first.
    """
    pace = statistics_of(state.kit).averages[tile.kind.index].pace if tile.face_up else 0.0
    steps = state.kit.board.distances(tile.at)[at]
    if pace == 0.0 or steps / pace > state.kit.end - state.old_ones_space + 1:
        return 2 * SOON
    return steps / pace


def _bound_for(state: State, player: Player, tile: Tile) -> int:
    """The player's port or farm that a tile will soon reach first, if any."""
    owners, distances = march.targets(state), state.kit.board.distances(tile.at)
    nearest = min([distances[at] for at in owners])
    mine = [at for at, seat in owners.items() if seat == player.seat and distances[at] == nearest]
    return mine[-1] if mine and _arrival(state, tile, mine[-1]) <= SOON else NOWHERE


def _nears_port(state: State, player: Player, tile: Tile) -> bool:
    bound = _bound_for(state, player, tile)
    return bound != NOWHERE and _arrival(state, tile, player.railway.port) <= SOON


def _about_marcher(state: State, code: ReasonCode, tile: Tile, aim: int) -> Reason:
    steps = state.kit.board.distances(tile.at)[aim]
    place, target = hex_name(state, tile.at), hex_name(state, aim)
    return why(code, old_one=tile.kind.name, hex=place, steps=steps, target=target)


def _buy(state: State, player: Player, move: Move) -> list[Reason]:
    unit, averages = state.kit.units[move.item], statistics_of(state.kit).averages
    coming = [tile for tile in state.tiles if _nears_port(state, player, tile)]
    if coming:
        sizes = [tile.kind.lethal for tile in coming]
        tile = coming[sizes.index(max(sizes))]
        first, foes = _about_marcher(state, "nears_port", tile, player.railway.port), [tile.kind]
    else:
        each = player.perks.capacity[unit.index]
        before = each * player.army[unit.index]
        first = why("buy_new_kind", unit=unit.name)
        if before:
            now = before + each * move.detail
            first = why("buy_reserve", unit=unit.name, before=before, amount=now)
        foes = [tile.kind for tile in state.tiles if tile.face_up] or state.kit.old_ones
    rates = [averages[kind.index].hit_by[unit.index] for kind in foes]
    if not any(rates):
        return [first]
    foe = foes[rates.index(max(rates))].name
    return [first, why("unit_hits", unit=unit.name, old_one=foe, chance=percent(max(rates)))]


def _attack(state: State, player: Player, at: int, gesture: list[str]) -> list[Reason]:
    found, odds = _aims_of_attack(state, player, at), odds_of(state, gesture)
    if odds is not None:
        found.append(why("attack_odds", chance=percent(odds["clear"]), gold=round(odds["gold"])))
    return found


def _aims_of_attack(state: State, player: Player, at: int) -> list[Reason]:
    place, foes = hex_name(state, at), [tile for tile in state.tiles_at(at) if tile.face_up]
    if not foes:
        found = [why("attack_sleeper", hex=place, vp=_face_down_points(state, at))]
    else:
        points = [tile.kind.vp for tile in foes]
        tile = foes[points.index(max(points))]
        found = [why("attack_for_points", old_one=tile.kind.name, hex=place, vp=tile.kind.vp)]
        bound = _bound_for(state, player, tile)
        if bound != NOWHERE:
            code: ReasonCode = "nears_port" if bound == player.railway.port else "nears_farm"
            return [_about_marcher(state, code, tile, bound), *found]
    if at in state.deposits and player.railway.flight(state.kit.board)[at] <= 1:
        found.append(_about_mine(state, "attack_for_mine", at))
    return found


def _face_down_points(state: State, at: int) -> int:
    """What the face-down tiles of a hex would score for the Old Ones, on average."""
    points = 0.0
    for tile in state.tiles_at(at):
        if not tile.face_up:
            kinds = sampling.unseen_tiles(state, tile.level)
            points += sum([kind.vp for kind in kinds]) / len(kinds)
    return round(scoring.FACE_DOWN_FACTOR * points)


def _pick(state: State, at: int) -> Reason:
    place = hex_name(state, at)
    if state.prompt.step == "scout":
        return why("scout", hex=place, vp=_face_down_points(state, at))
    if state.prompt.step == "restore":
        return why("restore", hex=place, vp=scoring.FARM_VP)
    return why("pick_best", hex=place)


def _trade(player: Player, then: Player) -> Reason:
    def can_lay_track(who: Player) -> bool:
        return all(who.goods[good] for good in who.perks.rail_needs)

    code: ReasonCode = "trade_for_gold" if then.goods[GOLD] > player.goods[GOLD] else "trade_stock"
    if can_lay_track(then) and not can_lay_track(player):
        code = "trade_for_rail"
    return why(code, gold=then.goods[GOLD], coal=then.goods[COAL], iron=then.goods[IRON])


def _farm(player: Player, then: Player) -> list[Reason]:
    kinds = [FARM_KINDS[farm.kind] for farm in then.farms if farm not in player.farms]
    if not kinds:
        return [why("farm_enough")]
    points, gold = scoring.FARM_VP * len(kinds), then.goods[GOLD]
    found = [why("farm_for_points", amount=len(kinds), vp=points, gold=gold)]
    for card in player.cards:
        more = scoring.card_score(then, card) - scoring.card_score(player, card)
        if more > 0:
            found.append(why("farm_for_card", card=card.name, vp=more))
    return found


def _retrieve(state: State, player: Player) -> Reason:
    if not cost.has_cubes(state, player):
        return why("retrieve_no_cubes")
    dues = [due for due in surcharges(state, player) if due]
    if dues and player.space + 1 < state.kit.end:
        return why("retrieve_surcharges", count=len(dues), gold=sum(dues))
    return why("retrieve_to_wait")


def _recruit(state: State, then: Player, move: Move) -> Reason:
    if move.verb in ("recruit draw", "recruit refresh"):
        return why("card_search", gold=recruit.SEARCH_FEE, count=len(state.personality_deck))
    if move.verb == "done":
        if state.prompt is prompts.SWAP:
            return _card(state, then, state.personality_deck[0])
        return why("card_enough")
    card = state.kit.personalities[move.item]
    if move.verb == "use":
        return why("use_card", card=card.name)
    if move.verb == "discard":
        return why("card_discard", card=card.name)
    return _card(state, then, card)


def _card(state: State, player: Player, card: Personality) -> Reason:
    """The client adds what the card says."""
    if card.at_end:
        return why("card_scores", card=card.name, vp=scoring.card_score(player, card))
    if card.always_on:
        return why("card_lasts", card=card.name, amount=max(0, state.kit.end - player.space))
    return why("card_once" if card.once else "card_fights", card=card.name)
