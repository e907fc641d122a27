"""Starting a built-in scenario, and showing a puzzle's answer."""

from collections.abc import Sequence
from contextlib import suppress

from auztralia.content.built_in_scenarios import CAMPAIGN, PUZZLES, scenario_pack
from auztralia.content.pack import Pack
from auztralia.engine.dealing import deal
from auztralia.errors import IllegalMove
from auztralia.guide.advice import taken_apart
from auztralia.guide.true_game import turns
from auztralia.rules import prompts
from auztralia.session.draft import VersionDraft
from auztralia.session.errors import Refusal
from auztralia.session.openings import Opening, Player, seat_players
from auztralia.session.request_keys import RequestKey
from auztralia.session.schemas import PuzzleAnswer
from auztralia.session.seats import Held, holds_every_human_seat

ALLY = "normal"


def start(key: RequestKey, scenario: str, names: Sequence[str], seed: str | None) -> Opening:
    """`names` are the player's and then the allies'. Any beyond the scenario's seats go unused."""
    if scenario not in (*CAMPAIGN, *PUZZLES):
        raise Refusal("no_such_scenario")
    match = deal(pack=scenario_pack(scenario), seed=seed)
    given = dict(enumerate(names))
    players = [
        Player(given.get(seat, f"P{seat + 1}"), ALLY if seat else None)
        for seat in range(len(match.state.players))
    ]
    return seat_players(key, match, players, "new", seed_chosen=seed is not None)


def reveal_answer(draft: VersionDraft, held: Held) -> None:
    """Unless the puzzle is solved, this is for its player alone, and is noted."""
    if not draft.base.is_puzzle:
        raise Refusal("not_a_puzzle")
    if (result := draft.base.view["result"]) and result["winners"]:
        return
    if not holds_every_human_seat(held, draft.header.seats):
        raise Refusal("needs_every_seat")
    draft.mark_assisted()


def answer_of(pack: Pack) -> PuzzleAnswer:
    """It is played in a deal of its own, so it tells nothing of what any game hides."""
    assert pack.spec.scenario is not None
    match, moves = deal(pack=pack, seed=0), pack.spec.scenario.answer
    with suppress(IllegalMove):  # a user's answer may be wrong, or depend on luck
        for move in moves:
            match.play(move)
    decisions = [each for turn in turns(match) for each in turn.decisions]
    whole = len(match.moves()) == len(moves)
    if not whole and match.state.prompt not in (prompts.TURN, prompts.OVER):
        decisions = decisions[:-1]  # half an action is no use
    return {
        "gestures": [taken_apart(each.world, each.played) for each in decisions],
        "whole": whole,
        "explanation": pack.spec.story.scenario.explanation,
    }
