"""What a save holds, as values. docs/saves.md describes the format."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, Literal

from companion.engine.referee import Answers, Volunteered
from companion.engine.values import Audience, Value
from companion.language.readings import Doubt


class Submission(Value):
    """A command with all that has been said about it, which is enough to decide it again."""

    command: Mapping[str, Any]
    answers: Answers
    understood: str = ""
    line: str = ""
    flavour: str = ""
    replaces: int | None = None
    """The act whose dice are being corrected. It stays in effect until this one is."""
    cues: Mapping[str, str] = field(default_factory=dict)
    """The lines that the GM picked from cards, by the kind and the subject of the beat that each tells."""
    follows: bool = False
    """It came in the same line as the act before it, and is taken back with that."""


class Entry(Value):
    """A row of the log. An act holds events; an undo or a redo only says which act is now the last in effect."""

    kind: Literal["act", "undo", "redo"]
    at: str
    """When, in ISO 8601 and UTC."""
    parent: int | None = None
    """For an act: the one in effect before it."""
    depth: int = 0
    """For an act: how many are in effect before it."""
    rolls: int = 0
    """For an act: how many commands that shift the dice are in effect after it."""
    events: tuple[Mapping[str, Any], ...] = ()
    attempt: Submission | None = None
    """The command that made the act. None for the first act, which sets out the scenario."""
    target: int | None = None
    """For an undo or a redo: the act."""
    below: int | None = None
    """For an undo: the earlier undo that `redo` reverses after this one."""


class Heading(Value):
    """What never changes."""

    system: str
    seed: int
    title: str = ""


class Aside(Value):
    """A question for one seat alone, which is kept out of the way while others speak."""

    question_id: str = ""
    pending: Submission | None = None
    opener: str = ""
    doubt: Doubt | None = None
    doubter: str | None = None
    doubt_audience: Audience = "table"
    queued: tuple[str, ...] = ()
    beside: Submission | None = None
    """The command that stayed open. If it is still as it was, its question keeps its id."""


class Waiting(Value):
    """A player's action that came during somebody else's roll."""

    id: str
    seat: str
    speaker: str | None
    bound: bool
    line: str
    understood: str = ""
    command: Mapping[str, Any] | None = None
    """Without one, the line is read when its turn comes."""
    flavour: str = ""
    dice: tuple[Volunteered, ...] = ()
    refusal: str = ""
    """Why it could not be played when its turn came. It then stays until its player tries again or drops it."""


class Bookmark(Value):
    """Where play stands. It is written with every change."""

    at: str = ""
    last: int = 1
    """The newest entry."""
    head: int = 1
    """The last act in effect."""
    redo: int | None = None
    """The undo that `redo` would reverse."""
    serial: int = 0
    """Grows whenever the open question may have changed, and serves as its id."""
    pending: Submission | None = None
    doubt: Doubt | None = None
    doubter: str | None = None
    """The speaker whose words were in doubt."""
    doubt_audience: Audience = "table"
    preferences: Mapping[str, str] = field(default_factory=dict)
    unasked: tuple[str, ...] = ()
    lessons: Mapping[str, str] = field(default_factory=dict)
    """By the words of a line, the wording of what the table said it meant."""
    queued: tuple[str, ...] = ()
    """The rest of a line of several actions, while a question holds it up."""
    opener: str = ""
    """The seat that gave the open command."""
    asides: Mapping[str, Aside] = field(default_factory=dict)
    """By seat."""
    kept_id: tuple[int, str] | None = None
    """A question that is brought back keeps its id: the serial for which that holds, and the id."""
    waiting: tuple[Waiting, ...] = ()
    keys: tuple[str, ...] = ()
    """Those of the latest lines that had one, so that none is played again after a restart."""
    misheard: Mapping[str, str] = field(default_factory=dict)
    """By the words that a recogniser once wrote for it, a name."""
