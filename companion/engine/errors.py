"""The errors that a user can cause. Each message names the cause and, where there is one, the way out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class CompanionError(Exception):
    """Something that the user can put right. Front ends show the message and never a traceback."""


class Refusal(CompanionError):
    """The rules do not allow a command or an answer. Nothing has changed."""

    def __init__(self, reason: str, at: tuple[str, ...] = ()) -> None:
        super().__init__(reason)
        self.at = at
        """When a scenario is refused: keys that lead to the fault, outermost first. Keys between may be left out."""


@contextmanager
def within(*keys: str) -> Iterator[None]:
    """Say where in a scenario any Refusal from this block lies."""
    try:
        yield
    except Refusal as refusal:
        refusal.at = (*keys, *refusal.at)
        raise


class FileError(CompanionError):
    """A scenario, table or settings file is faulty."""

    def __init__(self, file: object, cause: str, line: int | None = None) -> None:
        super().__init__(f"{file}, line {line}: {cause}" if line else f"{file}: {cause}")


class SaveError(CompanionError):
    """A campaign cannot be opened or written."""


class Damage(SaveError):
    """A campaign's file is not as it was written."""


class Notice(UserWarning):
    """Something was guessed, and work goes on. The command line shows it on standard error."""


def nearest(name: str, known: Iterable[str]) -> str:
    """A hint to follow a message about an unknown name, with a leading space: the closest one, or a few to try."""
    from difflib import get_close_matches

    by_lower = {each.lower(): each for each in known}
    if close := get_close_matches(name.lower()[:80], by_lower, n=1):
        return f" Did you mean {by_lower[close[0]]}?"
    shown = list(by_lower.values())
    return f" Choose from: {', '.join(shown[:12])}{', ...' if len(shown) > 12 else ''}." if shown else ""
