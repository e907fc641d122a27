"""What each seat has earned so far, by each choice of reward."""

from collections.abc import Callable

from auztralia.rules import ending, prompts, scoring
from auztralia.rules.kit import Kit
from auztralia.rules.state import State
from auztralia.rules.terms import FARM_KINDS, PHOSPHATE


def _win(state: State) -> list[float]:
    winners = ending.result(state)["winners"]
    return [1.0 if player.seat in winners else -1.0 for player in state.players]


def _margin(state: State) -> list[float]:
    """The lead over the best rival, Old Ones included. In co-op, the lowest score counts."""
    result = ending.result(state)
    scores, old_ones = result["scores"], result["old_ones"]
    if state.is_cooperative():
        return [float(min(scores) - old_ones)] * len(scores)
    return [
        float(score - max([old_ones, *scores[:seat], *scores[seat + 1 :]]))
        for seat, score in enumerate(scores)
    ]


def _score(state: State) -> list[float]:
    return [float(scoring.total(scoring.player_score(state, each))) for each in state.players]


REWARDS: dict[str, Callable[[State], list[float]]] = {
    "win": _win,
    "margin": _margin,
    "score": _score,
}


def earned(reward: str, state: State) -> list[float] | None:
    """None until the end for a reward that would give away the Old Ones' face-down tiles."""
    return REWARDS[reward](state) if reward == "score" or state.prompt is prompts.OVER else None


def bounds(reward: str, kit: Kit, seats: int) -> tuple[float, float]:
    """The least and the most that a game can pay. They are safe, but far from tight."""
    if reward == "win":
        return -1.0, 1.0
    tiles = [kind.vp for pile in kit.piles for kind in pile]
    farms = len(FARM_KINDS) * kit.farms
    cards = kit.personalities
    deposits = sum(symbol == PHOSPHATE for tile in kit.survey_tiles for _, symbol in tile)
    phosphate = (
        seats * kit.start[PHOSPHATE]
        + deposits * kit.deposits[PHOSPHATE]
        + sum(card.gain[PHOSPHATE] for card in cards)
        + seats * sum(card.gain[PHOSPHATE] for card in kit.revelations)
    )
    counted = max(farms, phosphate, kit.tracks, len(tiles), len(cards))
    player = (
        scoring.FARM_VP * farms
        + scoring.PHOSPHATE_VP * phosphate
        + sum(tiles)
        + sum(kit.board.vp_tokens.values())
        + sum(card.vp * (counted // card.every if card.per else 1) for card in cards)
        + max((objective.vp for objective in kit.objectives.values()), default=0)
    )
    old_ones = scoring.FACE_DOWN_FACTOR * sum(tiles) + scoring.BLIGHT_VP * farms * seats
    return float(-max(player, old_ones) if reward == "margin" else 0), float(max(1, player))
