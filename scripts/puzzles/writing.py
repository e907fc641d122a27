"""A puzzle as the text of a scenario pack, which lacks only its words."""

import json
import re
from typing import Any

from auztralia.engine.scenario_start import write_start
from auztralia.rules.state import State
from scripts.puzzles.finding import Puzzle
from scripts.puzzles.goals import goal_text
from scripts.puzzles.positions import EDITION, Cut, changed_rules, is_marching
from scripts.puzzles.turns import FOR_GAMBLES, serves_army, serves_marches


def pack_text(name: str, cut: Cut, puzzle: Puzzle) -> str:
    start, goal, answer = puzzle
    scenario = {
        "board": start.kit.board.name,
        "goal": [
            thing.condition(number).model_dump(exclude_defaults=True)
            for thing, number in goal.items()
        ],
        "answer": [move for turn in answer for move in turn],
    }
    # An empty list of these would be dealt afresh if it were left out.
    kept = ("display", "resources", "vp_tokens", "revelations", "old_ones")
    written = write_start(_tidied(puzzle))
    position = {key: value for key, value in written.items() if value or key in kept}
    rules = changed_rules(cut.spaces, cut.marching)
    lines = [
        f"# scripts.puzzles write {cut} {goal_text(goal)}",
        *_lines({"extends": EDITION, "name": name, "rules": rules}),
        "\n[scenario]",
        *_lines(scenario),
        "\n[scenario.start]",
        *_lines(position),
    ]
    return "\n".join(lines) + "\n"


def _tidied(puzzle: Puzzle) -> State:
    """The start without the player's personalities that have no part in it."""
    start = puzzle.start.copy()
    player = start.players[0]
    fights = any(player.army) or any(turn[0].startswith("attack") for turn in puzzle.answer)
    player.cards = tuple(
        card
        for card in player.cards
        if card.effect not in FOR_GAMBLES
        and (fights or not serves_army(card))
        and (is_marching(start) or not serves_marches(card))
    )
    return start


def _lines(table: dict[str, Any]) -> list[str]:
    """A line a key, where tomli_w would take hundreds. Such JSON is TOML if `:` becomes `=`."""
    lines = [f"{key} = {json.dumps(each, separators=(', ', ' = '))}" for key, each in table.items()]
    return [re.sub(r'"([\w-]+)" =', r"\1 =", line) for line in lines]
