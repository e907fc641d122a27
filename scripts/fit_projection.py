"""Fits an edition's projection: `scripts/run compiled -m scripts.fit_projection 3`.

Run it after the edition's numbers or its bots' weights change.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from math import log
from pathlib import Path
from typing import NamedTuple

import numpy as np

from auztralia.bots.coach.regression import (
    Inputs,
    chance_row,
    final_scores,
    shares_of_wins,
    usual_error,
)
from auztralia.bots.weights import PROJECTION, file_name
from auztralia.content.editions import EDITIONS
from auztralia.content.pack import edition_pack
from auztralia.game import match_of
from auztralia.rules import ending, prompts
from auztralia.schemas.view import ResultView
from scripts.project import ROOT
from scripts.projection_games import played

#: Keeps the coefficients small where inputs move together. It is per row, on scaled inputs.
RIDGE = 0.0005
SHARPNESSES = [tenths / 10 for tenths in range(5, 60)]


class Moment(NamedTuple):
    inputs: Inputs
    result: ResultView


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edition", type=int, choices=EDITIONS)
    parser.add_argument("--board", help="one that has weights of its own")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--log", type=Path, help="keeps each game, so that a run can resume")
    options = parser.parse_args()
    tables: dict[str, list[Moment]] = defaultdict(list)
    pack = edition_pack(options.edition)
    for game, course in played(pack, options.board, options.games, options.log):
        match, seen = match_of(game), []
        for index, move in enumerate(course["moves"]):
            state = match.state
            # A larger table has more turns, each much like the last, so some are left out.
            wanted = index >= course["sound_from"] and index % len(state.players) == 0
            if wanted and state.prompt is prompts.TURN:
                seen.append(Inputs(state))
            match.play(move)
        result = ending.result(match.state)
        for inputs in seen:
            tables[inputs.table].append(Moment(inputs, result))
    fitted = {table: fit(moments) for table, moments in tables.items()}
    name = file_name(options.edition, options.board, PROJECTION)
    file = ROOT / "src" / "auztralia" / "bots" / "weights" / name
    file.write_text(json.dumps(fitted).replace("], ", "],\n") + "\n", encoding="utf-8")
    print(f"Wrote {file}")


def fit(moments: list[Moment]) -> dict[str, list[float]]:
    mean_rows = [inputs.mean_row for inputs, _ in moments]
    fitted = {
        "score": linear(
            [row for inputs, _ in moments for row in inputs.rows],
            [gain for i, result in moments for gain in np.subtract(result["scores"], i.scores)],
        ),
        "old_ones": linear(mean_rows, [result["old_ones"] - i.old_ones for i, result in moments]),
    }
    finals = [final_scores(inputs, fitted) for inputs, _ in moments]
    misses = [
        float(np.abs(np.subtract(result["scores"], scores) - result["old_ones"] + old_ones).mean())
        for (_, result), (scores, old_ones) in zip(moments, finals, strict=True)
    ]
    fitted["error"] = linear(mean_rows, misses)
    rows, contests = [], []
    for (inputs, result), (scores, old_ones) in zip(moments, finals, strict=True):
        error = usual_error(inputs, fitted)
        rows.append(chance_row(inputs, scores, old_ones, error))
        contests += [(scores, error, seat) for seat in result["winners"]]
    fitted["chance"] = logistic(rows, [bool(result["winners"]) for _, result in moments])

    def likelihood(sharpness: float) -> float:
        return sum(log(shares_of_wins(s, error, sharpness)[seat]) for s, error, seat in contests)

    if moments[0].inputs.table == "rivals":
        fitted["sharpness"] = [max(SHARPNESSES, key=likelihood)]
    return fitted


def linear(rows: list[list[float]], targets: Sequence[float]) -> list[float]:
    inputs = np.array(rows)
    squares = inputs.T @ inputs
    squares += np.diag(RIDGE * squares.diagonal() + 1e-6)
    return [round(float(each), 5) for each in np.linalg.solve(squares, inputs.T @ targets)]


def logistic(rows: list[list[float]], outcomes: list[bool]) -> list[float]:
    """By Newton's method."""
    inputs, coefficients = np.array(rows), np.zeros(len(rows[0]))
    penalty = RIDGE * len(rows) * np.eye(len(coefficients))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ coefficients))
        slope = inputs.T @ (np.array(outcomes) - chances) - penalty @ coefficients
        curve = (inputs.T * chances * (1 - chances)) @ inputs + penalty
        coefficients += np.linalg.solve(curve, slope)
    return [round(float(each), 5) for each in coefficients]


if __name__ == "__main__":
    main()
