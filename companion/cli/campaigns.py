"""`companion campaigns`"""

from datetime import datetime
from typing import TYPE_CHECKING

from companion.cli.flags import AsJson
from companion.cli.printing import show, show_json
from companion.engine.text import counted

if TYPE_CHECKING:
    from companion.campaign.shelf import Listed


def campaigns(as_json: AsJson = False) -> None:
    """List your campaigns, the latest first."""
    from companion.campaign import shelf
    from companion.content import folders

    saved = shelf.campaigns()
    if as_json:
        show_json(
            [
                {"name": each.name, "title": each.title, "system": each.system, "turns": each.turns}
                | {"played": each.played.isoformat(timespec="seconds"), "fault": each.fault or None}
                for each in saved
            ]
        )
        return
    width = max((len(each.name) for each in saved), default=0)
    for each in saved:
        show(f"{each.name:{width}}  {each.fault or progress(each)}")
    show("" if saved else "There are no campaigns yet. Begin one with `companion play`.")
    show(f"Your data folder is {folders.home()}")


def progress(campaign: "Listed") -> str:
    day = campaign.played.astimezone().date()
    days = (datetime.now().astimezone().date() - day).days
    when = "today" if days <= 0 else "yesterday" if days == 1 else f"{days} days ago" if days < 14 else day.isoformat()
    return f"{campaign.title or 'Untitled'} ({campaign.system}), {counted(campaign.turns, 'turn')}, played {when}"
