"""Scoring (7), as if the game ended now."""

from typing import Final, cast

from auztralia.rules import effect
from auztralia.rules.components import Personality
from auztralia.rules.state import Player, State
from auztralia.rules.terms import FARM_KINDS, GOLD, NONE, PHOSPHATE, VP
from auztralia.schemas.view import OldOnesScore, PlayerScore

FARM_VP: Final = 2
PHOSPHATE_VP: Final = 3
BLIGHT_VP: Final = 1
FACE_DOWN_FACTOR: Final = 2


def count(player: Player, per: str) -> int:
    """How many a player has of what a personality or an objective counts."""
    if per == "phosphate":
        return player.goods[PHOSPHATE]
    if per == "track":
        return len(player.railway.tracks)
    if per == "trophy":
        return len(player.trophies)
    if per == "summoner":
        return len([kind for kind in player.trophies if kind.summons])
    if per == "gold":
        return player.goods[GOLD]
    if per == "personality":
        return len(player.cards)
    standing = [farm.kind for farm in player.farms if not farm.blighted]
    return len(standing) if per == "farm" else standing.count(FARM_KINDS.index(per))


def card_score(player: Player, card: Personality) -> int:
    return effect.handler_of(card).points(player, card) if card.at_end else 0


def objective_met(state: State, player: Player) -> bool:
    objective = state.objective
    if objective is None:
        return False
    if objective.keep_out:
        return not state.breached
    return count(player, objective.per) >= objective.at_least


def player_score(state: State, player: Player) -> PlayerScore:
    objective = state.objective
    return {
        "farms": FARM_VP * count(player, "farm"),
        "phosphate": PHOSPHATE_VP * player.goods[PHOSPHATE],
        "trophies": sum([kind.vp for kind in player.trophies]),
        "vp_tokens": player.goods[VP],
        "personalities": sum([card_score(player, card) for card in player.cards]),
        "objective": objective.vp if objective is not None and objective_met(state, player) else 0,
    }


def old_ones_score(state: State) -> OldOnesScore:
    """This reads the face-down tiles: show it to no one before the end."""
    blighted = [farm for player in state.players for farm in player.farms if farm.blighted]
    return {
        "face_up": sum([tile.kind.vp for tile in state.tiles if tile.face_up]),
        "face_down": FACE_DOWN_FACTOR * sum([t.kind.vp for t in state.tiles if not t.face_up]),
        "blighted_farms": BLIGHT_VP * len(blighted),
    }


def total(parts: PlayerScore | OldOnesScore) -> int:
    return sum(cast("dict[str, int]", parts).values())


def winners(state: State, scores: list[int], old_ones: int) -> list[int]:
    """Tied players share the win, and the Old Ones win any tie. In co-op all win or none (9.2)."""
    seats = list(range(len(scores)))
    if state.is_cooperative():
        return seats if state.fallen == NONE and min(scores) > old_ones else []
    if not state.kit.fallen_can_win:
        seats = [seat for seat in seats if seat != state.fallen]
    best = max([scores[seat] for seat in seats], default=0)
    return [seat for seat in seats if scores[seat] == best and best > old_ones]
