"""`auztralia check` and `auztralia schema`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from auztralia.cli.output import BAD_INPUT, fail, printable


def check(
    file: Annotated[Path, typer.Argument(help="A pack or scenario.", readable=False)],
) -> None:
    """Check a pack and each of its variants, and list all their faults."""
    from auztralia import InputError
    from auztralia.content import warnings
    from auztralia.content.faults import in_english
    from auztralia.content.pack import MAX_PACK_BYTES, review_text
    from auztralia.content.reading import read_file
    from auztralia.content.schema import NAMED_TABLES
    from auztralia.engine.scenario_start import start_faults

    try:
        pack = review_text(read_file(file, MAX_PACK_BYTES), further=start_faults).pack(str(file))
    except InputError as error:
        if error.code != "bad_pack":
            fail(error)
        typer.echo(printable(str(error)), err=True)
        raise typer.Exit(BAD_INPUT) from None
    sizes = ", ".join(f"{table} {len(getattr(pack.spec, table))}" for table in NAMED_TABLES)
    typer.echo(printable(f"No faults in {pack.spec.name}.\n{sizes}"))
    for found in warnings.find(pack.spec):
        typer.echo(printable(f"Warning: {in_english(found, str(file))}"))


def schema() -> None:
    """Print the pack format as a JSON Schema, for a text editor."""
    from auztralia.content.editors import json_schema

    typer.echo(json.dumps(json_schema(), indent=2))
