"""A position as a state, or the reason why it can't be one."""

import re
import secrets
from collections import Counter
from collections.abc import Iterable

from pydantic import ValidationError

from auztralia.content.pack import Pack, built_in_pack, load_pack
from auztralia.content.reading import UntidyError, tidy
from auztralia.content.validation_errors import place_and_cause
from auztralia.engine.maps import kit_for_map
from auztralia.engine.position.naming import Named, count_units, fault, find, find_hex, find_seat
from auztralia.engine.position.pending import read_pending
from auztralia.engine.position.schema import FORMAT, PlayerSpec, PositionSpec
from auztralia.errors import InputError
from auztralia.rules import chance, display, prompts, setup
from auztralia.rules.board import Border
from auztralia.rules.components import goods_of
from auztralia.rules.kit import Kit, kit_for
from auztralia.rules.pieces import Farm, Railway, Tile
from auztralia.rules.prompts import Giving
from auztralia.rules.state import Player, State
from auztralia.rules.terms import CUBE_ACTIONS, FARM_KINDS, NONE, NOWHERE, OLD_ONES, VP
from auztralia.text import cause_of, quoted


def read_position(position: object, pack: Pack | None, seed: str | None) -> State:
    """The state just as written: the caller runs it on to the next decision."""
    spec = _validated(position)
    state = setup.empty_table(_kit(spec, pack), len(spec.players), _key(spec, seed))
    state.breached = spec.breached
    state.fallen = NONE if spec.fallen is None else find_seat(state, "fallen", spec.fallen)
    if spec.objective is not None:
        objectives = list(state.kit.objectives.values())
        (state.objective,) = find("objective", "objective", [spec.objective], objectives)
        if len(spec.players) > 1:
            raise fault("objective", "only a solo game has one")
    _read_time(state, spec)
    for player, written in zip(state.players, spec.players, strict=True):
        _read_player(state, player, written, f"players.{player.seat}")
    _read_deposits(state, spec)
    _read_tiles(state, spec)
    _read_cards(state, spec)
    _check_ports(state)
    if spec.pending is not None:
        read_pending(state, spec.pending)
    _check_cards(state)
    _read_memories(state, spec)
    return state


def _validated(position: object) -> PositionSpec:
    written = position.get("format") if isinstance(position, dict) else None
    if isinstance(written, int) and written > FORMAT:
        raise fault("format", f"{quoted(written)} needs a newer release of AuZtralia")
    try:
        return PositionSpec.model_validate(tidy(position))
    except UntidyError as error:
        raise fault(error.place, error.cause) from None
    except ValidationError as error:
        raise fault(*place_and_cause(error.errors()[0])) from None


def _kit(spec: PositionSpec, pack: Pack | None) -> Kit:
    pack = pack or (load_pack() if spec.pack is None else built_in_pack(spec.pack))
    if pack is None:
        raise fault("pack", f"{quoted(spec.pack)} is not a built-in pack, so it must be given")
    try:
        kit = kit_for(pack, spec.board, tuple(spec.variants))
        setup.check_seats(kit, len(spec.players))
        return kit if spec.map is None else kit_for_map(kit, spec.map)
    except InputError as error:
        if error.code != "bad_option":
            raise
        raise fault(error.params["option"], error.params["cause"]) from None


def _key(spec: PositionSpec, seed: str | None) -> bytes:
    if seed is not None:
        return chance.key_for(seed)
    if spec.generator is None:
        return secrets.token_bytes(chance.KEY_BYTES)
    if not re.fullmatch(f"[0-9a-f]{{{2 * chance.KEY_BYTES}}}", spec.generator):
        raise fault("generator", f"it should be {2 * chance.KEY_BYTES} hexadecimal digits")
    return bytes.fromhex(spec.generator)


def _read_time(state: State, spec: PositionSpec) -> None:
    # The list's order settles only who is on top of a stack.
    discs = sorted(spec.time, key=lambda disc: (disc[1], disc[0] == "old_ones"))
    state.order = []
    for disc, space in discs:
        if disc == "old_ones":
            state.order.append(OLD_ONES)
            state.old_ones_space = space
        else:
            state.order.append(find_seat(state, "time", disc))
            state.players[state.order[-1]].space = space
    if sorted(state.order) != [OLD_ONES, *range(len(state.players))]:
        raise fault("time", cause_of("each_disc_once"))


def _read_player(state: State, player: Player, spec: PlayerSpec, place: str) -> None:
    kit = state.kit
    player.goods = [spec.gold, spec.coal, spec.iron, spec.phosphate, spec.vp_tokens]
    cubes = {str(action): count for action, count in spec.cubes.items()}
    player.cubes = [cubes.get(action, 0) for action in CUBE_ACTIONS]
    _at_most(f"{place}.cubes", "cubes", sum(player.cubes), kit.cubes)
    player.army = count_units(state, f"{place}.army", spec.army)
    for unit in kit.units:
        state.supply[unit.index] -= player.army[unit.index]
        _at_most(f"{place}.army", unit.name, unit.supply - state.supply[unit.index], unit.supply)
    _at_most(f"{place}.tracks", "tracks", len(spec.tracks), kit.tracks)
    port = NOWHERE if spec.port is None else _build(state, f"{place}.port", spec.port)
    tracks = tuple(_lay(state, f"{place}.tracks", name) for name in spec.tracks)
    player.railway = Railway(port, tracks)
    for kind, count in Counter(farm.kind for farm in spec.farms.values()).items():
        _at_most(f"{place}.farms", f"{kind} farms", count, kit.farms)
    player.farms = tuple(
        Farm(_build(state, f"{place}.farms", name), FARM_KINDS.index(farm.kind), farm.blighted)
        for name, farm in spec.farms.items()
    )
    cards = find(f"{place}.personalities", "personality", spec.personalities, kit.personalities)
    _once_each(f"{place}.personalities", cards)
    for card in cards:
        display.welcome(state, player, card)
    player.trophies = find(f"{place}.trophies", "Old One", spec.trophies, kit.old_ones)


def _at_most(place: str, what: str, count: int, allowed: int) -> None:
    if count > allowed:
        raise fault(place, cause_of("too_many_pieces", count=count, what=what, limit=allowed))


def _build(state: State, place: str, name: str) -> int:
    at = find_hex(state, place, name)
    if at in state.built:
        raise fault(place, cause_of("built_twice", hex=name.upper()))
    state.built |= {at}
    return at


def _lay(state: State, place: str, name: str) -> Border:
    move = state.kit.notation.read(f"track {name}")
    if move is None:
        raise fault(place, cause_of("not_a_track", found=quoted(name.upper())))
    if move.item in state.laid:
        raise fault(place, cause_of("laid_twice", track=name.upper()))
    state.laid |= {move.item}
    return state.kit.board.borders[move.item]


def _read_deposits(state: State, spec: PositionSpec) -> None:
    goods = {
        find_hex(state, "resources", at): goods_of(pile) for at, pile in spec.resources.items()
    }
    for at, vp in spec.vp_tokens.items():
        goods.setdefault(find_hex(state, "vp_tokens", at), goods_of({}))[VP] = vp
    state.deposits = {at: tuple(amounts) for at, amounts in goods.items() if any(amounts)}


def _read_tiles(state: State, spec: PositionSpec) -> None:
    kinds = state.kit.old_ones
    # Ids only help a screen follow a tile, so a list that no longer fits is ignored.
    fits = len(set(spec.tile_ids)) == len(spec.tile_ids) == len(spec.old_ones)
    tiles = []
    for index, tile in enumerate(spec.old_ones):
        place = f"old_ones.{index}"
        (kind,) = find(f"{place}.kind", "Old One", [tile.kind], kinds)
        at = find_hex(state, f"{place}.hex", tile.hex)
        damage = [0] * len(state.players)
        for seat, amount in tile.damage.items():
            damage[find_seat(state, f"{place}.damage", seat)] = amount
        if not (kind.harmless and tile.face_up):
            number = spec.tile_ids[index] if fits else index
            tiles.append(Tile(number, at, kind, tile.level, tile.face_up, tuple(damage)))
    state.set_tiles(tiles)
    state.piles = tuple(
        find(f"piles.{level}", "Old One", spec.piles.get(level, []), kinds)
        for level in ("1", "2", "3")
    )


def _read_cards(state: State, spec: PositionSpec) -> None:
    kit = state.kit
    decks: list[tuple[str, Iterable[str], list[Named]]] = [
        ("Old One card", ("old_one_deck", "old_one_discards"), [*kit.old_one_cards]),
        ("revelation", ("revelations", "past_revelations"), [*kit.revelations]),
        ("personality", ("display", "personality_deck"), [*kit.personalities]),
    ]
    for what, keys, cards in decks:
        for key in keys:
            setattr(state, key, find(key, what, getattr(spec, key), cards))


def _check_cards(state: State) -> None:
    old_one_cards = state.old_one_deck + state.old_one_discards
    _once_each("old_one_deck and old_one_discards", old_one_cards)
    for card in state.kit.old_one_cards:
        if card not in old_one_cards:
            raise fault("old_one_deck", f"the card {card.name} is missing")
    _once_each("revelations and past_revelations", state.revelations + state.past_revelations)
    people = [*state.display, *state.personality_deck]
    people += [card for player in state.players for card in player.cards]
    if isinstance(state.prompt, Giving) and state.prompt.card is not None:
        people.append(state.prompt.card)
    _once_each("display, personality_deck and personalities", people)


def _once_each(place: str, cards: Iterable[Named]) -> None:
    for name, times in Counter(card.name for card in cards).items():
        if times > 1:
            raise fault(place, cause_of("card_twice", card=name))


def _check_ports(state: State) -> None:
    unplaced = sum(player.railway.port == NOWHERE for player in state.players)
    if unplaced > sum(setup.is_empty(state, at) for at in state.kit.board.harbours):
        raise fault("players", cause_of("few_port_sites"))


def _read_memories(state: State, spec: PositionSpec) -> None:
    """A remembered card is ignored if an edit has moved it from the top of the deck."""
    in_sight = state.personality_deck[: 2 if state.prompt is prompts.SWAP else 1]
    for seat, name in spec.remembered.items():
        player = state.players[find_seat(state, "remembered", seat)]
        (card,) = find("remembered", "personality", [name], state.kit.personalities)
        player.remembered = card if card in in_sight else None
