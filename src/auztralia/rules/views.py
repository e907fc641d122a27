"""What a seat may see (10). A view is built from what is public, never by deleting secrets."""

from typing import Literal, cast

from auztralia.rules import ending, prompts, scenario
from auztralia.rules.events import counts, seat_counts, unit_counts
from auztralia.rules.prompts import Combat, Farming, Giving, Muster, Steps
from auztralia.rules.state import Player, State
from auztralia.rules.terms import (
    COAL,
    CUBE_ACTIONS,
    FARM_KINDS,
    GOLD,
    GOODS,
    IRON,
    NONE,
    NOWHERE,
    OLD_ONES,
    PHOSPHATE,
    RESOURCES,
    VP,
)
from auztralia.rules.time_track import space_of
from auztralia.schemas.events import Event
from auztralia.schemas.view import PlayerView, PromptView, TileView, View


def view(state: State, seat: int | None) -> View:
    return with_own_cards(public_view(state), state, seat)


def with_own_cards(public: View, state: State, seat: int | None) -> View:
    """A seat's view, which shares all else with the public one."""
    if seat is None:
        return public
    own, remembered = public.copy(), state.players[seat].remembered
    own["remembered"] = None if remembered is None else remembered.name
    if seat == public["to_move"]:
        own["prompt"] = prompt_view(state, seat)
    return own


def public_view(state: State, earlier: tuple[State, View] | None = None) -> View:
    """`earlier` is another state of the game and its public view, whose parts this may share."""
    kit = state.kit
    over = state.prompt is prompts.OVER
    if earlier is not None and earlier[0].deposits is state.deposits:
        resources, vp_tokens = earlier[1]["resources"], earlier[1]["vp_tokens"]
    else:
        resources, vp_tokens = resources_view(state), vp_tokens_view(state)
    running = not over and earlier is not None and earlier[1]["to_move"] is not None
    if earlier is not None and running and earlier[0].tiles is state.tiles:
        tiles = earlier[1]["old_ones"]
    else:
        tiles = tiles_view(state, over)
    public: View = {
        "board": kit.board.name,
        "variants": list(kit.variants),
        "objective": None if state.objective is None else state.objective.name,
        "breached": state.breached,
        "fallen": None if state.fallen == NONE else state.fallen,
        "to_move": None if over else state.seat,
        "prompt": None if over else prompt_view(state, None),
        "time": [
            {"seat": None if disc == OLD_ONES else disc, "space": space_of(state, disc)}
            for disc in state.order
        ],
        "players": [player_view(state, player) for player in state.players],
        "resources": resources,
        "vp_tokens": vp_tokens,
        "old_ones": tiles,
        "supply": unit_counts(state, state.supply),
        "piles": {str(index + 1): len(pile) for index, pile in enumerate(state.piles)},
        "old_one_deck": len(state.old_one_deck),
        "old_one_discards": [card.name for card in state.old_one_discards],
        "revelations": len(state.revelations),
        "past_revelations": [card.name for card in state.past_revelations],
        "display": [card.name for card in state.display],
        "personality_deck": len(state.personality_deck),
        "remembered": None,
        "result": ending.result(state) if over else None,
    }
    if kit.scenario is not None:
        public["scenario"] = scenario.conditions_view(state)
    return public


def player_view(state: State, player: Player) -> PlayerView:
    names, port = state.kit.board.names, player.railway.port
    return {
        "port": None if port == NOWHERE else names[port],
        "gold": player.goods[GOLD],
        "coal": player.goods[COAL],
        "iron": player.goods[IRON],
        "phosphate": player.goods[PHOSPHATE],
        "cubes": counts(CUBE_ACTIONS, player.cubes),
        "tracks": [track.name for track in player.railway.tracks],
        "farms": {
            names[farm.at]: {"kind": FARM_KINDS[farm.kind], "blighted": farm.blighted}
            for farm in player.farms
        },
        "army": unit_counts(state, player.army),
        "personalities": [card.name for card in player.cards],
        "trophies": [kind.name for kind in player.trophies],
        "vp_tokens": player.goods[VP],
    }


def resources_view(state: State) -> dict[str, dict[str, int]]:
    return {
        state.kit.board.names[at]: counts(RESOURCES, goods[:VP])
        for at, goods in sorted(state.deposits.items())
        if any(goods[:VP])
    }


def vp_tokens_view(state: State) -> dict[str, int]:
    names = state.kit.board.names
    return {names[at]: goods[VP] for at, goods in sorted(state.deposits.items()) if goods[VP]}


def tiles_view(state: State, all_known: bool) -> list[TileView]:
    return [
        {
            "id": tile.number,
            "hex": state.kit.board.names[tile.at],
            "kind": tile.kind.name if tile.face_up or all_known else None,
            "level": tile.level,
            "face_up": tile.face_up,
            "damage": seat_counts(tile.damage),
        }
        for tile in state.tiles
    ]


def prompt_view(state: State, seat: int | None) -> PromptView:
    prompt, names = state.prompt, state.kit.board.names
    if isinstance(prompt, Combat):
        return {
            "step": "hit" if prompt.to_assign else "fight",
            "hex": names[prompt.at],
            "defence": prompt.defence,
            "force": unit_counts(state, prompt.force),
            "wounds": unit_counts(state, prompt.wounds),
            "capacity": unit_counts(state, state.players[state.seat].perks.capacity),
            "sanity": prompt.sanity,
            "to_assign": prompt.to_assign,
            "used": [card.name for card in prompt.used],
            "covered": prompt.covered,
            "previewed": None if prompt.previewed is None else prompt.previewed.name,
        }
    if isinstance(prompt, Muster):
        force = unit_counts(state, prompt.force)
        return {"step": "muster", "hex": names[prompt.at], "force": force}
    if isinstance(prompt, Farming):
        placed = [FARM_KINDS[kind] for kind in prompt.placed]
        return {"step": "farm", "placed": placed, "borrowed": list(prompt.borrowed)}
    if isinstance(prompt, Giving):
        return {
            "step": "give",
            "resource": None if prompt.resource == NONE else GOODS[prompt.resource],
            "card": None if prompt.card is None else prompt.card.name,
        }
    if isinstance(prompt, Steps):
        step = cast('Literal["track", "trade", "discard", "scout", "restore"]', prompt.step)
        return {"step": step, "left": prompt.left}
    if prompt is prompts.KEEP or prompt is prompts.SWAP:
        drawn = [card.name for card in state.personality_deck[:2]] if seat == state.seat else None
        return {"step": "keep" if prompt is prompts.KEEP else "swap", "cards": drawn}
    return {"step": cast('Literal["port", "turn", "take"]', prompt.step)}


def events_for(events: list[Event], seat: int | None, over: bool) -> list[Event]:
    """Every event is public but for the cards of a blind recruit."""
    return [
        {"type": "drew", "seat": event["seat"], "cards": None}
        if event["type"] == "drew" and event["seat"] != seat and not over
        else event
        for event in events
    ]
