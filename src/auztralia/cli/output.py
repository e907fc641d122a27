"""What every command's output has in common."""

import os
import re
from typing import NoReturn

import typer

BAD_INPUT = 2


def fail(cause: object) -> NoReturn:
    typer.echo(f"auztralia: {printable(str(cause))}", err=True)
    raise typer.Exit(BAD_INPUT)


def printable(text: str) -> str:
    """Text from a file, without the control codes that a terminal would obey."""
    # In the C locale, the bytes of a file's name arrive undecoded.
    text = re.sub(
        "[\udc80-\udcff]+", lambda raw: os.fsencode(raw[0]).decode(errors="replace"), text
    )
    return "".join(c if c.isprintable() or c in "\n\u3000" else "\ufffd" for c in text)
