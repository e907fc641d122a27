"""`auztralia`, with no command."""

import threading
from collections.abc import Sequence
from typing import Annotated

import typer

from auztralia.cli.output import fail
from auztralia.cli.serve import DEFAULT_PORT, LOOPBACK, Database, announce

# A browser keeps its list of games by address, so the fallbacks are the same every time.
PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 10)


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from auztralia.rules import COMPILED

        typer.echo(
            f"auztralia {version('auztralia')} ({'compiled' if COMPILED else 'pure'} engine)"
        )
        raise typer.Exit


def play(
    context: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help=f"By default, {DEFAULT_PORT} if it is free."),
    ] = None,
    database: Database = None,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """AuZtralia, an unofficial digital edition. With no command, it opens in your browser."""
    if context.invoked_subcommand is not None:
        source = context.get_parameter_source("database")
        if port is not None or (source and source.name == "COMMANDLINE"):
            fail(f"Options go after the command: auztralia {context.invoked_subcommand} --OPTION")
        return
    from auztralia.server.errors import CannotServe

    try:
        _serve_or_join(PORTS if port is None else [port], database)
    except CannotServe as error:
        fail(error)


def _serve_or_join(ports: Sequence[int], database: str | None) -> None:
    from auztralia.server import listening

    for port in ports:
        try:
            socket = listening.listen(LOOPBACK, port)
        except listening.PortInUse:
            # One that is already running might not have the database that was asked for.
            if database is None and _is_ours(port):
                address = f"http://{LOOPBACK}:{port}/"
                typer.echo(f"AuZtralia is already at {address}")
                _open_browser(address)
                return
            if port == ports[-1]:
                raise
            continue
        if port != ports[0]:
            typer.echo(
                f"Port {ports[0]} is in use, so this is on {socket.getsockname()[1]}. "
                "A browser lists its games under the address where they began."
            )
        with socket:
            listening.serve(socket, database, _ready)
        return


def _ready(address: str, shared: Sequence[str]) -> None:
    announce(address, shared)
    # Opening may wait for the browser to close.
    threading.Thread(target=_open_browser, args=[address], daemon=True).start()


def _open_browser(address: str) -> None:
    import webbrowser

    webbrowser.open(address)


def _is_ours(port: int) -> bool:
    import json
    from contextlib import closing
    from http.client import HTTPConnection, HTTPException

    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=2)) as connection:
            connection.request("GET", "/api/health")
            return bool(json.loads(connection.getresponse().read(1000)) == {"name": "auztralia"})
    except (OSError, HTTPException, ValueError):
        return False
