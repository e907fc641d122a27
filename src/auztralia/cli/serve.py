"""`auztralia serve`"""

from collections.abc import Sequence
from typing import Annotated

import typer

from auztralia.cli.output import fail

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="AUZTRALIA_DATABASE",
        help="sqlite:///FILE or postgresql://... By default, a file in your data folder.",
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="Where to listen. 0.0.0.0 lets others in.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 is any free one.")] = DEFAULT_PORT,
    database: Database = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="More need PostgreSQL.")] = 1,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A name that players reach it by, as through a proxy."),
    ] = None,
) -> None:
    """Serve games until stopped."""
    from auztralia.server import listening
    from auztralia.server.errors import CannotServe

    try:
        with listening.listen(host, port) as socket:
            listening.serve(socket, database, announce, workers, allow_host or ())
    except CannotServe as error:
        fail(error)


def announce(address: str, shared: Sequence[str] = ()) -> None:
    typer.echo(f"AuZtralia is at {address} (Ctrl-C stops it; every move is already saved)")
    for other in shared:
        if other != address:
            typer.echo(f"Other machines reach it at {other}")
