"""`auztralia fit`"""

import math
import os
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from auztralia.cli.long_runs import RayAddress, plain_errors, progress_bar
from auztralia.cli.output import fail, printable

if TYPE_CHECKING:
    from auztralia.lab.fitting.running import RoundReport

DEFAULT_GAMES = 10_000


def fit(
    pack: Annotated[str, Argument(help="A pack file, or a built-in pack such as base-2.")],
    out: Annotated[
        Path, Option(metavar="FILE", help="For the weights. A fit there goes on.", readable=False)
    ],
    start: Annotated[
        Path | None,
        Option(
            metavar="WEIGHTS", help="Go on from these.", show_default="built in", readable=False
        ),
    ] = None,
    afresh: Annotated[bool, Option("--afresh", help="Start from no weights at all.")] = False,
    games: Annotated[
        int | None,
        Option(min=1, max=10**9, help="Stop after so many.", show_default=f"{DEFAULT_GAMES}"),
    ] = None,
    minutes: Annotated[float | None, Option(help="Stop after so long.")] = None,
    workers: Annotated[
        int | None,
        Option(
            "--workers", "--jobs", min=1, max=1024, help="Processes.", show_default="every core"
        ),
    ] = None,
    ray: RayAddress = None,
    seed: Annotated[str, Option(help="Names the series of games.")] = "1",
    board: Annotated[
        str | None, Option(help="Play only this board.", show_default="every board")
    ] = None,
) -> None:
    """Fit the bots to a pack, by having them play it."""
    if find_spec("numpy") is None:
        fail('Fitting needs NumPy; in the checkout, pip install ".[fit]".')
    if minutes is not None and not 0 < minutes < math.inf:
        fail("minutes: it should be a number above 0.")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more threads don't help small matrices
    from auztralia.content.editions import EDITION_NAMES
    from auztralia.content.pack import edition_pack, load_pack
    from auztralia.lab.fitting.running import Fit, run
    from auztralia.lab.workers import cores

    with plain_errors(out), progress_bar(None) as progress:
        edition = EDITION_NAMES.get(pack.strip().lower())
        chosen = load_pack(pack) if edition is None else edition_pack(edition)
        limit = games or (None if minutes else DEFAULT_GAMES)
        only = None if board is None else board.strip().lower()
        plan = Fit(chosen, out, limit, minutes, start, afresh, printable(seed), only)
        address = None if ray is None else ray.strip().lower()
        weights = run(plan, workers or cores(), address, progress, _show)
    done = f"Fitted to {weights.pack_name} on {weights.games:,} games. Use it with --weights {out}"
    typer.echo(printable(done))


def _show(report: "RoundReport") -> None:
    # Printed, so that the progress bar can keep the line above itself.
    print(
        f"{report.games:,} games. In the latest: lead {report.lead:.1f}, won {report.won:.0%},"
        f" port lost {report.fell:.0%}, farms {report.farms:.1f}",
        flush=True,
    )
