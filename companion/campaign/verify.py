"""Checking a save: every row is as it was written, and replaying the log gives the saved state."""

from contextlib import closing, suppress

from companion.campaign import shelf
from companion.campaign.log import Log
from companion.campaign.salvage import salvage
from companion.engine.errors import CompanionError, Damage
from companion.engine.state import replay
from companion.engine.text import counted


def verify(campaign: str) -> str:
    """A line that says all is well, or a SaveError that says what is not."""
    with shelf.reading(campaign) as log:
        log.check()
        _follow(log)
        acts, state = log.in_effect(), log.system.state()
        for act in acts:
            state = replay(state, log.events(log.entry(act)))
            if log.stored_snapshot(act) not in (None, state):
                raise log.save.damaged(f"replaying its log does not give the state saved after entry {act}")
        if state != log.state:
            raise log.save.damaged("replaying its log does not give the saved state")
    return f"{campaign} is sound: replaying its {counted(len(acts) - 1, 'turn')} gives the saved state."


def copy_sound(campaign: str, name: str) -> str:
    """Make a new campaign of all that is sound in another, and say what it has."""
    with suppress(Damage), shelf.reading(campaign):
        pass  # one that is missing, or from a newer version, is refused
    with closing(shelf.lock(name)):
        if shelf.exists(name):
            raise CompanionError(f"There is already a campaign called {name}. Give the copy another name.")
        account = salvage(shelf.path_of(campaign), shelf.path_of(name))
    return f"Wrote {name}, and left {campaign} as it is. {account}"


def _follow(log: Log) -> None:
    """Read every entry in order, and see that they lead to the act that is said to be the last in effect."""
    head = None
    for number in range(1, log.bookmark.last + 1):
        entry = log.entry(number)
        if entry.kind == "act":
            replaced = entry.attempt and entry.attempt.replaces
            follows = replaced == head if replaced else entry.parent == head
            head = number
        else:
            parent = log.entry(entry.target or 0).parent
            follows = head == (entry.target if entry.kind == "undo" else parent)
            head = parent if entry.kind == "undo" else entry.target
        if not follows:
            raise log.save.damaged(f"entry {number} of its log does not follow from the one before")
    if head != log.bookmark.head:
        raise log.save.damaged("its log does not lead to where play stands")
