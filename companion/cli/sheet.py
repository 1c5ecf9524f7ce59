"""`companion sheet export|import`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from companion.cli.flags import Encoding
from companion.cli.printing import show, write_out

sheet = Typer(help="Move a character between campaigns.", no_args_is_help=True)
Campaign = Annotated[str, Argument(metavar="CAMPAIGN")]


@sheet.command("export")
def export_sheet(
    campaign: Campaign,
    name: Annotated[str, Argument(metavar="NAME", help="A player's character.")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="In place of standard output.")
    ] = None,
) -> None:
    """Write a character's sheet as YAML, which can be edited."""
    from companion.content import sheets

    write_out(sheets.exported(campaign, name).splitlines(), output)


@sheet.command("import")
def import_sheet(
    campaign: Campaign, file: Annotated[Path, Argument(metavar="FILE")], encoding: Encoding = None
) -> None:
    """Add the character on a sheet, or a CAIN actor exported from Foundry VTT, to a campaign. `undo` takes it back."""
    from companion.campaign import shelf
    from companion.content import sheets
    from companion.engine.errors import CompanionError, FileError
    from companion.play.game import Game

    system, command, left_out = sheets.imported(file)
    with shelf.reading(campaign) as log:
        if log.system is not system:
            raise CompanionError(f"{file} is a sheet for {system.title}, and {campaign} plays {log.system.title}.")
    with Game.open(campaign) as game:
        turn = game.order(command)
    if not turn.ok:
        raise FileError(file, turn.ruling)
    show("\n".join((turn.ruling, *sheets.left_out_lines(left_out))))
