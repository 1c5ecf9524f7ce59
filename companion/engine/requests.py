"""What can be said that is not a command to the rules. None of it is an event."""

from typing import ClassVar, Generic, Literal, TypeVar

from companion.engine.beats import Beat
from companion.engine.command import Command
from companion.engine.display import Line
from companion.engine.questions import Option
from companion.engine.referee import Volunteered
from companion.engine.state import S
from companion.engine.values import Value

R = TypeVar("R")

Signal = Literal["quit", "repeat", "stop", "pause listening", "resume listening"]
"""Passed on to the front end."""

Keyword = Literal["undo", "redo", "cancel", "why", "help", "hint", "retell", "recap", "more", "usage", "settings"]


class Request(Value):
    pass


class Simple(Request):
    """A request that needs no more than its word, which is also its canonical wording."""

    word: Keyword | Signal


class Status(Request):
    name: str | None = None
    """A sheet or a track, as it is shown, or None for the whole board."""


class Reroll(Request):
    about: str | None = None
    who: str | None = None


class Correction(Request):
    """As in "no, four six three": other dice for a roll of the open or the last command."""

    dice: Volunteered


class Odds(Request):
    command: Command


class RuleQuestion(Request):
    question: str


class Asking(Request):
    """`stop asking` about the open or last question, or `start asking` about everything."""

    on: bool
    about: str | None = None


class Prefer(Request):
    """As in `set style dread`. The names are those of `Preferences`."""

    name: str
    value: str


class Reply(Value):
    lines: tuple[Line, ...] = ()
    beats: tuple[Beat, ...] = ()
    """Told as the turn's narration."""
    options: tuple[Option, ...] = ()
    """Listed, each with its line to read out."""


class Query(Request, Generic[S, R]):
    """A question about the game that the state alone answers, such as `react Choir 2`."""

    gm_only: ClassVar[bool] = False

    def again(self) -> "Query[S, R] | None":
        """What `more` asks after it."""
        return None

    def reply(self, state: S, rules: R) -> Reply:
        raise NotImplementedError
