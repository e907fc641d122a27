"""`auztralia replay`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from auztralia.cli.output import fail, printable

if TYPE_CHECKING:
    from auztralia.schemas.view import ResultView, View


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record.", readable=False)],
    moves: Annotated[int | None, typer.Option(min=0, help="Stop after this many moves.")] = None,
) -> None:
    """Check a record, and print the scores or where the game stands."""
    from auztralia import InputError
    from auztralia.engine.record import MAX_RECORD_BYTES, read_record
    from auztralia.engine.saving import from_record

    try:
        with file.open("rb") as opened:
            text = opened.read(MAX_RECORD_BYTES + 1)
        record = read_record(text)
        game = from_record(record, moves)
    except OSError as error:
        fail(f"Can't read {file}: {error.strerror}.")
    except InputError as error:
        advice = ""
        if error.code == "record_move":
            advice = f"\nTo stop just before it, add --moves {error.params['number'] - 1}"
        fail(f"{file}: {error}{advice}")

    view = game.view(None)
    given = dict(enumerate(record.names))
    names = [printable(given.get(seat) or f"P{seat + 1}") for seat in range(record.players)]
    options = filter(None, [f"{view['board']} board", *view["variants"], view["objective"]])
    played = len(record.moves[:moves])
    count = f"{played} move{'' if played == 1 else 's'}"
    typer.echo(f"{count}: {', '.join(options)}{' (assisted)' if record.assisted else ''}")
    if game.outdated:
        typer.echo("Its moves follow older rules, so it was opened from its last position.")
    if view["result"] is None:
        _show_standing(view, names)
    else:
        _show_result(view, view["result"], names)


def _show_standing(view: "View", names: list[str]) -> None:
    spaces = {disc["seat"]: disc["space"] for disc in view["time"]}
    rows: list[list[object]] = [
        [
            names[seat],
            spaces[seat],
            *(player["gold"], player["coal"], player["iron"], player["phosphate"]),
            sum(not farm["blighted"] for farm in player["farms"].values()),
            sum(player["army"].values()),
        ]
        for seat, player in enumerate(view["players"])
    ]
    rows.append(["Old Ones", spaces[None]])
    _show_table(["Time", "Gold", "Coal", "Iron", "Phosphate", "Farms", "Units"], rows)
    if view["to_move"] is not None and view["prompt"] is not None:
        typer.echo(f"Not over: {names[view['to_move']]} is to move ({view['prompt']['step']}).")


def _show_result(view: "View", result: "ResultView", names: list[str]) -> None:
    rows: list[list[object]] = [
        [name, score, *parts.values()]
        for name, score, parts in zip(
            names, result["scores"], result["breakdown"]["players"], strict=True
        )
    ]
    rows.append(["Old Ones", result["old_ones"]])
    short = {"vp_tokens": "Tokens", "personalities": "Cards"}
    parts = [short.get(part, part.capitalize()) for part in result["breakdown"]["players"][0]]
    _show_table(["Score", *parts], rows)
    if view["fallen"] is not None:
        typer.echo(f"The port of {names[view['fallen']]} fell.")
    if "medal" in result:
        typer.echo(f"Medal: {result['medal'] or 'none'}.")
    winners = [names[seat] for seat in result["winners"]]
    typer.echo(f"{' and '.join(winners) or 'The Old Ones'} win{'s' if len(winners) == 1 else ''}.")


def _show_table(headings: list[str], rows: list[list[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    numbers = [Column(heading, justify="right", min_width=len(heading)) for heading in headings]
    table = Table(Column(overflow="fold"), *numbers, box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0))
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False, highlight=False).print(table)
