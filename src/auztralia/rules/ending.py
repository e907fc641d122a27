"""The result, as if the game ended now: by points (7.3), or by a scenario's medals (9.4)."""

from auztralia.rules import scenario, scoring
from auztralia.rules.state import State
from auztralia.schemas.view import ResultView


def result(state: State) -> ResultView:
    players = [scoring.player_score(state, player) for player in state.players]
    old_ones = scoring.old_ones_score(state)
    scores, theirs = [scoring.total(parts) for parts in players], scoring.total(old_ones)
    found: ResultView = {
        "scores": scores,
        "old_ones": theirs,
        "winners": scoring.winners(state, scores, theirs),
        "breakdown": {"players": players, "old_ones": old_ones},
    }
    if state.kit.scenario is not None:
        found["medal"] = scenario.medal(state)
        found["winners"] = [] if found["medal"] is None else list(range(len(scores)))
    return found
