"""`companion verify`"""

from typing import Annotated

from typer import Argument, Option

from companion.cli.printing import show


def verify(
    campaign: Annotated[str, Argument(metavar="CAMPAIGN")],
    copy: Annotated[
        str | None, Option(metavar="NEW_NAME", help="Make a new campaign of all that is still sound in it.")
    ] = None,
) -> None:
    """Check that a campaign's log replays to its saved state."""
    from companion.campaign import verify as saves

    show(saves.verify(campaign) if copy is None else saves.copy_sound(campaign, copy))
