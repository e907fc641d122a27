"""`auztralia simulate`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from auztralia.cli.long_runs import RayAddress, plain_errors, progress_bar
from auztralia.cli.output import printable

if TYPE_CHECKING:
    from auztralia.lab.summary import Summary


def simulate(
    bots: Annotated[
        str | None,
        Option(
            help="One for each seat, with commas: a built-in bot, a style, or module:Class.",
            show_default="normal,normal",
        ),
    ] = None,
    games: Annotated[int, Option(min=1, max=10**9, help="How many to play.")] = 200,
    seed: Annotated[str, Option(help="Names the series of deals.")] = "1",
    out: Annotated[
        Path, Option(help="The folder for games.csv and report.html. A run there is resumed.")
    ] = Path("simulation"),
    jobs: Annotated[
        int | None, Option(min=1, max=1024, help="Processes.", show_default="every core")
    ] = None,
    ray: RayAddress = None,
    board: Annotated[
        str | None, Option(help="A board of the pack.", show_default="eastern")
    ] = None,
    variant: Annotated[list[str] | None, Option(help="May be repeated.")] = None,
    objective: Annotated[
        list[str] | None, Option(help="For one bot. Several, or `each`, are played in turn.")
    ] = None,
    pack: Annotated[Path | None, Option(help="A pack file, or a scenario.", readable=False)] = None,
    edition: Annotated[
        str | None,
        Option(help="Which built-in pack: its number, or `latest`.", show_default="2"),
    ] = None,
    weights: Annotated[
        Path | None, Option(help="From `auztralia fit`, for normal and strong.", readable=False)
    ] = None,
    compare_variant: Annotated[
        list[str] | None, Option(help="Play each game again, with this in place of --variant.")
    ] = None,
    compare_pack: Annotated[
        Path | None,
        Option(help="Play each game again, with this in place of --pack.", readable=False),
    ] = None,
    random_ports: Annotated[
        bool, Option("--random-ports", help="Place ports by lot, to judge every site.")
    ] = False,
    move_seconds: Annotated[
        float, Option(help="The most that your own bot may take; 0 is no limit.")
    ] = 60,
) -> None:
    """Play many games between bots, and chart how fair they were."""
    from auztralia import load_pack
    from auztralia.bots.weights import own_weights
    from auztralia.engine.dealing import seats_for
    from auztralia.lab.bot_loading import tidy_name
    from auztralia.lab.plan import Plan, Setup, listed, objectives_for
    from auztralia.lab.running import run
    from auztralia.lab.workers import cores
    from auztralia.options import pack_for

    with plain_errors(out):
        chosen = pack_for(load_pack(pack) if pack else None, edition)
        setups = [Setup.from_options(chosen, board, variant or [])]
        if compare_pack or compare_variant:
            other = load_pack(compare_pack) if compare_pack else setups[0].pack
            setups.append(Setup.from_options(other, board, compare_variant or variant or []))
        seated = ["normal"] * seats_for(chosen, None) if bots is None else listed([bots])
        names = tuple(map(tidy_name, seated))
        objectives = objectives_for(objective or [], setups)
        plan = Plan(
            names,
            tuple(setups),
            printable(seed),
            objectives,
            random_ports,
            move_seconds,
            weights=None if weights is None else own_weights(weights),
        )
        address = None if ray is None else ray.strip().lower()
        with progress_bar(games * len(setups)) as progress:
            summary = run(plan, games, out, jobs or cores(), address, progress)
    _show(summary, out)


def _show(summary: "Summary", out: Path) -> None:
    from auztralia.content.editions import LATEST_EDITION
    from auztralia.lab.folder import REPORT, record_name
    from auztralia.lab.report.words import SHARE, not_fitted, setup_title

    lines = []
    for index, figures in enumerate(summary.setups):
        lines.append(f"{setup_title(summary.plan, index)}: {figures.games:,} games finished")
        wins = figures.named("bot_wins") | {"Old Ones": figures.of("old_ones_win")}
        width = max(map(len, wins))
        for name, ratio in wins.items():
            if share := ratio.share():
                lines.append(f"  {name:{width}}  won {SHARE.with_interval(share)}")
        for medal, ratio in figures.named("medal").items():
            if share := ratio.share():
                lines.append(f"  {medal} or better: {SHARE.with_interval(share)}")
        if warning := not_fitted(summary.plan, index):
            lines.append(f"  {warning}")
    editions = [setup.edition for setup in summary.plan.setups if setup.edition]
    if editions and LATEST_EDITION not in editions:
        lines.append(f"There is a later edition. To play it, use --edition {LATEST_EDITION}.")
    lines.append(f"Report: {out / REPORT}")
    typer.echo(printable("\n".join(lines)))
    if summary.faults:
        first = summary.faults[0]
        note = (
            f"Games that a bot's fault ended: {summary.fault_count:,}. In the first, {first.fault}"
            f"\nIts record: {out / record_name(first.game)}"
        )
        typer.echo(printable(note), err=True)
