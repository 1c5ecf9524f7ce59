"""`companion world import`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from companion.cli.flags import Encoding
from companion.cli.printing import complain, show, write_out

world = Typer(help="Bring places, people and things in from your notes.", no_args_is_help=True)


@world.command("import")
def import_notes(
    campaign: Annotated[str, Argument(metavar="CAMPAIGN")],
    folder: Annotated[Path, Argument(metavar="FOLDER", help="An Obsidian vault, any folder of Markdown, or one note.")],
    dry_run: Annotated[
        bool, Option("--dry-run", help="Print what would be added, as a scenario's `world`, and change nothing.")
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Add what is new in a folder of Markdown notes to a campaign. `undo` takes it back."""
    from companion.campaign import shelf
    from companion.content.vault import report
    from companion.content.vault.outlining import outlined
    from companion.engine.errors import CompanionError, FileError
    from companion.play.game import Game
    from companion.world.outline import AddWorld

    with shelf.reading(campaign) as log:
        result = outlined(folder, log.state.world)
    summary = "\n".join(report.summary(result, done=not dry_run))
    if not (result.new or result.grown or result.unchanged):
        raise FileError(folder, f"No place, person or thing was found.\n{summary}")
    if dry_run:
        write_out(report.as_yaml(result).splitlines(), None)
        complain(summary)
        return
    if result.new or result.grown:
        with Game.open(campaign) as game:
            turn = game.order(AddWorld(result.outline))
        if not turn.ok:
            raise CompanionError(f"Nothing was imported into {campaign}. {turn.ruling}")
    show(summary)
