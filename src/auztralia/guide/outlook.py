"""The game as it stands: scores, what is coming, and where the Old Ones are heading."""

from auztralia.rules import march, old_ones, prompts, sampling, scoring
from auztralia.rules.board import Board
from auztralia.rules.components import OldOne
from auztralia.rules.state import State
from auztralia.rules.terms import TOP_LEVEL
from auztralia.schemas.guide import Heading, Outlook, Progress


def outlook(state: State) -> Outlook:
    parts = [scoring.player_score(state, player) for player in state.players]
    unseen = _unseen(state)
    theirs, face_down = _estimate(state, unseen)
    waking = old_ones.next_to_wake(state)
    coming = [space for space in state.kit.lit if state.old_ones_space < space <= state.kit.end]
    over = state.prompt is prompts.OVER
    next_revelation = min(coming, default=None) if state.revelations and not over else None
    return {
        "scores": [scoring.total(each) for each in parts],
        "parts": parts,
        "old_ones": theirs,
        "face_down": face_down,
        "objective": _progress(state),
        "next_revelation": next_revelation,
        "wakes_next": waking.number if waking and next_revelation is not None else None,
        "unseen": {str(level): _by_name(kinds) for level, kinds in unseen.items()},
        "headings": [] if over else _headings(state),
    }


def old_ones_estimate(state: State) -> tuple[int, int]:
    """Their score, and its face-down share: an estimate until the game is over."""
    return _estimate(state, _unseen(state))


def _unseen(state: State) -> dict[int, list[OldOne]]:
    return {level: sampling.unseen_tiles(state, level) for level in range(1, TOP_LEVEL + 1)}


def _by_name(kinds: list[OldOne]) -> dict[str, int]:
    return {kind.name: kinds.count(kind) for kind in dict.fromkeys(kinds)}


def _estimate(state: State, unseen: dict[int, list[OldOne]]) -> tuple[int, int]:
    parts = scoring.old_ones_score(state)
    if state.prompt is not prompts.OVER:
        levels = [tile.level for tile in state.tiles if not tile.face_up]
        vp = sum(
            levels.count(level) * (sum([kind.vp for kind in kinds]) / len(kinds))
            for level, kinds in unseen.items()
            if kinds
        )
        parts["face_down"] = round(scoring.FACE_DOWN_FACTOR * vp)
    return scoring.total(parts), parts["face_down"]


def _progress(state: State) -> Progress | None:
    objective, player = state.objective, state.players[0]
    if objective is None:
        return None
    count = scoring.count(player, objective.per) if objective.per else 0
    return {"count": count, "met": scoring.objective_met(state, player)}


def _headings(state: State) -> list[Heading]:
    board, aims = state.kit.board, march.target_hexes(state)
    lure = march.Lure(board, aims)
    return [
        {
            "tile": tile.number,
            "paths": [_path(board, board.around[tile.at][way], lure) for way in ways],
        }
        for tile in state.tiles
        if aims and march.can_march(tile) and (ways := lure.ways(tile.at))
    ]


def _path(board: Board, at: int, lure: march.Lure) -> list[str]:
    path = [board.names[at]]
    while ways := lure.ways(at):
        at = board.around[at][ways[0]]
        path.append(board.names[at])
    return path
