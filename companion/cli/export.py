"""`companion export`"""

from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from companion.cli.printing import write_out

_WRITERS = {"md": "markdown", "html": "page", "lonelog": "lonelog", "json": "data"}


def export(
    campaign: Annotated[str, Argument(metavar="CAMPAIGN")],
    form: Annotated[Literal["md", "html", "lonelog", "json"], Option("--format", help="What to write.")] = "md",
    mechanics: Annotated[bool, Option(help="Include the dice and rulings.")] = True,
    condense: Annotated[bool, Option("--condense", help="Tell only the turning points of each conflict.")] = False,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="In place of standard output.")
    ] = None,
) -> None:
    """Write a campaign's journal. Undone turns and the GM's secrets are left out."""
    from companion.journal import history

    writer = import_module(f"companion.journal.{_WRITERS[form]}")
    with history.read(campaign, condense) as story:
        write_out(writer.lines(story, mechanics), output)
