"""What every command's output has in common."""

from typing import NoReturn

import typer

BAD_INPUT = 2


def fail(cause: object) -> NoReturn:
    typer.echo(f"auztralia: {printable(str(cause))}", err=True)
    raise typer.Exit(BAD_INPUT)


def printable(text: str) -> str:
    """Text from a file, without the control codes that a terminal would obey."""
    return "".join(c if c.isprintable() or c in "\n\u3000" else "\ufffd" for c in text)
