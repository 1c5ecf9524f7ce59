"""The user's campaigns: their names, their files and their locks."""

import re
import sqlite3
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from companion.campaign.backups import back_up
from companion.campaign.log import Log
from companion.campaign.save import Save, explained
from companion.content import folders
from companion.engine.errors import CompanionError, Damage, Notice, SaveError, nearest
from companion.engine.limits import NAME_CHARACTERS
from companion.engine.text import fresh_id, one_line, printable

SUFFIX = ".sqlite"
# What some file system refuses or reads as something else, so that a campaign can move between them all.
_UNSAFE = re.compile(r'[/\\:*?"<>|\n]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


@dataclass(frozen=True)
class Listed:
    name: str
    title: str
    system: str
    turns: int
    played: datetime
    fault: str = ""
    """Why it cannot be opened."""


def path_of(name: str) -> Path:
    if not 0 < len(name) <= NAME_CHARACTERS or printable(name) != name or _UNSAFE.search(name):
        raise CompanionError(
            f"{one_line(name)[:NAME_CHARACTERS]!r} cannot be a campaign's name. A name is not a path: it has 1 to "
            f'{NAME_CHARACTERS} characters, none of / \\ : * ? " < > |, no dot or space at either end, and is not a '
            "device's name such as CON."
        )
    return _folder() / f"{unicodedata.normalize('NFC', name)}{SUFFIX}"


def exists(name: str) -> bool:
    with explained(path := path_of(name)):
        return path.exists()


def names() -> list[str]:
    with explained(_folder()):
        return sorted(file.stem for file in _folder().glob(f"*{SUFFIX}") if not file.name.startswith("."))


def free_name(stem: str) -> str:
    """A name for a new campaign, as close to `stem` as is free."""
    return fresh_id(stem[: NAME_CHARACTERS - 8], {name.casefold() for name in names()})


def campaigns() -> list[Listed]:
    """Newest first."""
    return sorted(map(_listed, names()), key=lambda listed: listed.played, reverse=True)


@contextmanager
def reading(name: str) -> Iterator[Log]:
    """A campaign as it stands now, even while it is being played."""
    if not exists(name):
        raise CompanionError(f"There is no campaign called {name}.{nearest(name, names())}")
    with closing(Save(path_of(name))) as save:
        yield Log(save)


@contextmanager
def reading_sound(name: str) -> Iterator[Log]:
    """As `reading`, but for a damaged campaign it gives what is still sound, with a notice."""
    with ExitStack() as held:
        try:
            log = held.enter_context(reading(name))
            log.check()
        except Damage as damage:
            from tempfile import TemporaryDirectory

            from companion.campaign.salvage import salvage

            copy = Path(held.enter_context(TemporaryDirectory()), path_of(name).name)
            account = salvage(path_of(name), copy)
            warnings.warn(f"{damage}\nThis is made of those parts. {account}", Notice, stacklevel=1)
            log = Log(held.enter_context(closing(Save(copy))))
        yield log


@contextmanager
def playing(name: str) -> Iterator[Log]:
    """For whoever holds the lock. All of it is checked before any is written, and it is backed up after play."""
    with reading(name) as log:
        log.check()
    with closing(Save(path_of(name), writing=True)) as save:
        log = Log(save)
        back_up(log)  # the last evening may have ended in a crash
        try:
            yield log
        finally:
            back_up(log)


def lock(name: str) -> sqlite3.Connection:
    """The right to write a campaign, until this is closed. SQLite's lock is portable, and dies with the process."""
    file = folders.home() / "locks" / path_of(name).name
    with explained(path_of(name)):
        file.parent.mkdir(parents=True, exist_ok=True)
        held = sqlite3.connect(file, timeout=0.2, isolation_level=None, check_same_thread=False)
        try:
            held.execute("PRAGMA journal_mode = OFF")
            held.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            held.close()
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise SaveError(f"{name} is being played in another window or program. Quit that one first.") from None
            raise
    return held


def _folder() -> Path:
    return folders.home() / "campaigns"


def _listed(name: str) -> Listed:
    try:
        with reading(name) as log:
            played = datetime.fromisoformat(log.bookmark.at).astimezone()
            return Listed(name, log.heading.title, log.heading.system, log.entry(log.bookmark.head).depth, played)
    except CompanionError as error:
        return Listed(name, "", "", 0, datetime.fromtimestamp(0, UTC), str(error))
