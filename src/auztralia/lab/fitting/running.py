"""A whole fit: rounds of games, each followed by training, until the games or the time are up."""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from auztralia.bots.evaluation import features
from auztralia.bots.evaluation.neural_net import Weights
from auztralia.bots.weights import (
    OutdatedWeightsError,
    built_in_weights,
    own_weights,
    read_weights,
    weights_text,
)
from auztralia.content.pack import Pack
from auztralia.errors import InputError
from auztralia.lab import cluster
from auztralia.lab.fitting.checkpoint import Checkpoint, Progress
from auztralia.lab.fitting.self_play import SelfPlay, Trajectory, play
from auztralia.lab.fitting.training import first_network, round_of, train
from auztralia.lab.folder import replace_text
from auztralia.lab.workers import Pool, Workers, in_order
from auztralia.options import bad_option
from auztralia.rules import VERSION
from auztralia.rules.kit import kit_for

GAMES_A_ROUND = 200
ROUNDS_REMEMBERED = 40
LEARNING_RATE = 0.003  # at first
#: With fewer games to learn from, the rate is lower, or the network would learn their luck.
ENOUGH_GAMES = 1600

_Workers = Workers[Any, SelfPlay, list[Trajectory]]


@dataclass(frozen=True)
class Fit:
    """It ends at whichever limit comes first, and must have at least one."""

    pack: Pack
    out: Path
    games: int | None
    minutes: float | None = None
    start: Path | None = None
    afresh: bool = False
    seed: str = "1"
    board: str | None = None  # None for all of them

    def share_done(self, games: int, seconds: float) -> float:
        by_games = games / self.games if self.games else 0.0
        return min(1.0, max(by_games, seconds / (60 * self.minutes) if self.minutes else 0.0))


class RoundReport(NamedTuple):
    """Means over the round's solo games that had no forced style, or over all if it had none."""

    games: int  # in the whole fit so far
    lead: float
    won: float
    fell: float
    farms: float


def run(
    fit: Fit,
    jobs: int = 1,
    ray: str | None = None,
    on_game: Callable[[float], None] = lambda share_done: None,
    on_round: Callable[[RoundReport], None] = lambda report: None,
) -> Weights:
    """Write `fit.out` after every round, and return the last weights."""
    if fit.start and fit.afresh:
        raise bad_option("afresh", "it starts from no weights, so it can't be given with --start")
    if fit.board is not None:
        kit_for(fit.pack, fit.board, ())  # refuses a board that the pack lacks
    if ray is not None:
        cluster.prepare(ray)
    identity = {
        "pack": fit.pack.digest,
        "seed": fit.seed,
        "board": fit.board,
        "start": "afresh" if fit.afresh else fit.start and str(fit.start.resolve()),
        "release": [VERSION, features.VERSION],
    }
    checkpoint = Checkpoint(fit.out, identity)
    progress = checkpoint.load() or _begin(fit)
    # Made now, so that a place that can't be written to is found before any game is played.
    checkpoint.folder.mkdir(parents=True, exist_ok=True)
    on_game(fit.share_done(progress.games, progress.seconds))
    with (
        closing(Pool(jobs, play)) if ray is None else cluster.connected(ray, jobs, play) as workers
    ):
        while fit.share_done(progress.games, progress.seconds) < 1:
            report = _play_and_train(fit, progress, workers, on_game)
            checkpoint.save(progress)
            _write(fit, progress)
            on_round(report)
    weights = _write(fit, progress)
    checkpoint.remove()
    return weights


def _begin(fit: Fit) -> Progress:
    start = None if fit.afresh else _start_weights(fit)
    if fit.afresh and fit.out.exists():
        raise _would_overwrite(fit)
    return Progress(first_network(fit.pack, start, _numbers(fit, 0)), fit.afresh)


def _start_weights(fit: Fit) -> Weights:
    """A file that is already there is only ever fitted further, and never simply replaced."""
    if fit.start is not None:
        start = own_weights(fit.start)
        if fit.out.exists() and not fit.out.samefile(fit.start):
            raise _would_overwrite(fit)
        return start or built_in_weights(fit.pack, fit.board)
    if not fit.out.exists():
        return built_in_weights(fit.pack, fit.board)
    try:
        earlier = read_weights(fit.out)
    except (InputError, OutdatedWeightsError):
        raise _would_overwrite(fit) from None
    if earlier.pack_digest != fit.pack.digest:
        raise _would_overwrite(fit)
    return earlier


def _would_overwrite(fit: Fit) -> InputError:
    advice = "choose another file, or name it after --start as well to fit it further"
    return bad_option("out", f"{fit.out} already exists; {advice}")


def _play_and_train(
    fit: Fit, progress: Progress, workers: _Workers, on_game: Callable[[float], None]
) -> RoundReport:
    began, number = time.monotonic() - progress.seconds, progress.rounds_played + 1
    to_go = 1 - fit.share_done(progress.games, progress.seconds)
    games = []
    for game in _round_of_games(fit, progress, workers, to_go):
        games.append(game)
        done = fit.share_done(progress.games + len(games), time.monotonic() - began)
        on_game(done)
        if done == 1:
            break
    progress.rounds[number] = round_of([seat for game in games for seat in game])
    progress.games, progress.rounds_played = progress.games + len(games), number
    # A network that starts from nothing improves fast, so its first games are soon of no use.
    kept = min(ROUNDS_REMEMBERED, number // 2 + 1) if progress.afresh else ROUNDS_REMEMBERED
    progress.rounds = dict(list(progress.rounds.items())[-kept:])
    trust = 1.0 if progress.afresh else min(1.0, progress.games / ENOUGH_GAMES)
    rate = LEARNING_RATE * trust * (0.15 + 0.85 * to_go)
    train(progress.network, list(progress.rounds.values()), _numbers(fit, number), rate)
    progress.seconds = time.monotonic() - began
    return _report(progress.games, games)


def _round_of_games(
    fit: Fit, progress: Progress, workers: _Workers, to_go: float
) -> Iterator[list[Trajectory]]:
    exploration = 0.15 + (0.6 if progress.afresh else 0.2) * to_go
    untrained = progress.afresh and not progress.games
    weights = progress.network.weights(fit.pack, progress.games)
    games = SelfPlay(fit.pack, weights, fit.seed, None if untrained else exploration, fit.board)
    end = progress.games + GAMES_A_ROUND
    numbers = range(progress.games, min(end, fit.games or end))
    for number, game in zip(numbers, in_order(workers, games, numbers), strict=True):
        yield game or play(games, number)  # its worker died


def _numbers(fit: Fit, round_number: int) -> np.random.Generator:
    digest = hashlib.sha256(f"{fit.seed} {round_number}".encode()).digest()
    return np.random.default_rng(int.from_bytes(digest))


def _report(total: int, games: list[list[Trajectory]]) -> RoundReport:
    seats = [game[0] for game in games if len(game) == 1 and not game[0].style]
    seats = seats or [seat for game in games for seat in game]
    return RoundReport(
        total,
        lead=fmean(seat.final for seat in seats),
        won=fmean(seat.won for seat in seats),
        fell=fmean(seat.fell for seat in seats),
        farms=fmean(seat.farms for seat in seats),
    )


def _write(fit: Fit, progress: Progress) -> Weights:
    weights = progress.network.weights(fit.pack, progress.games)
    replace_text(fit.out, weights_text(weights))
    return weights
