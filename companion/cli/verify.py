"""`companion verify`"""

from typing import Annotated

from typer import Argument

from companion.cli.printing import show


def verify(campaign: Annotated[str, Argument(metavar="CAMPAIGN")]) -> None:
    """Check that a campaign's log replays to its saved state."""
    from companion.campaign import verify as saves

    show(saves.verify(campaign))
