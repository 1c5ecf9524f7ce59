"""The `companion` program. Each command is a module, which imports what is heavy only when it runs."""

import gc
import io
import sys
import warnings
from typing import Annotated

import typer

from companion.cli import (
    authoring,
    campaigns,
    doctor,
    export,
    play,
    roll,
    rules,
    serve,
    setup,
    sheet,
    simulate,
    table,
    verify,
    world,
)
from companion.cli.printing import complain
from companion.engine.errors import CompanionError

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""The start makes many that last, and the usual 700 has them searched over and over."""

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play.play)
app.command()(serve.serve)
app.command()(campaigns.campaigns)
app.command(context_settings={"ignore_unknown_options": True})(roll.roll)  # -1d4+5 is no flag
app.add_typer(table.table, name="table")
app.command()(rules.rules)
app.command()(export.export)
app.add_typer(sheet.sheet, name="sheet")
app.add_typer(world.world, name="world")
app.command()(authoring.new)
app.command()(authoring.check)
app.command()(authoring.schema)
app.command()(simulate.simulate)
app.command()(verify.verify)
app.command()(doctor.doctor)
app.command()(setup.setup)


@app.callback(invoke_without_command=True)
def companion(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """A rules-keeper and narrator for tabletop role-playing games. Begin with `companion play`."""
    if version:
        from importlib import metadata

        print(f"companion {metadata.version('narration-companion')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="companion.nearest")
    warnings.showwarning = lambda message, *_, **__: complain(str(message))
    try:
        app(prog_name="companion")
    except CompanionError as error:
        complain(str(error))
        sys.exit(2)
