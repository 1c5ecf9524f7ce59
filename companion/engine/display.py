"""What a game gives front ends to show, in terms that belong to no one game."""

from collections.abc import Iterable
from typing import Literal, Protocol, TypeVar

from companion.engine.values import Audience, Side, Value

Tone = Literal["plain", "good", "bad"]


class Die(Value):
    face: str
    """`4`, or `+`, `0`, `-`."""
    tone: Tone = "plain"
    kept: bool = True


class Line(Value):
    """One line of a ruling. `text` is whole without the dice, which front ends draw or read before it."""

    text: str
    why: str = ""
    """The rule behind it, shown on request. A line may have only this."""
    dice: tuple[Die, ...] = ()
    label: str = ""
    """What the dice are, shown before them: `Mara`, `risk`."""
    spoken: str | None = None
    """A shorter form for the ear, dice included. Empty is silent; None reads the line as it is."""
    tone: Tone = "plain"
    audience: Audience = "table"

    def __str__(self) -> str:
        dice = " ".join(f"[{die.face}]" if die.kept else f"({die.face})" for die in self.dice)
        return " ".join(part for part in (self.label if dice else "", dice, self.text) if part)


class Track(Value):
    name: str
    marked: int
    length: int
    tone: Tone = "plain"
    """Whether filling it is good or bad for the players."""
    boxes: tuple[str, ...] = ()
    """For a track that does not fill from the left: what each box holds, or "" if it is free."""
    note: str = ""
    audience: Audience = "table"


class Sheet(Value):
    name: str
    side: Side
    status: str = "active"
    tracks: tuple[Track, ...] = ()
    """The first is the one that matters most: stress, harm, a foe's tag."""
    notes: tuple[Line, ...] = ()
    """What matters now: injuries, an intention, a declared action."""
    details: tuple[Line, ...] = ()
    """The rest of the sheet: skills, gear, a foe's secrets."""
    audience: Audience = "table"


class Board(Value):
    """The table at a glance."""

    title: str = ""
    place: str = ""
    stakes: tuple[str, ...] = ()
    round: int | None = None
    """None outside a conflict."""
    waiting: tuple[str, ...] = ()
    """Who is still to act or declare."""
    declaring: bool = False
    """A round is being declared, all at once, so named declarations need no wake word."""
    tracks: tuple[Track, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    notes: tuple[Line, ...] = ()


class Move(Value):
    """Something that can be said now, for `help`, completion and buttons."""

    line: str
    """Typing this does it."""
    label: str
    who: str | None = None
    odds: str = ""
    audience: Audience = "table"


class _Marked(Protocol):
    @property
    def audience(self) -> Audience: ...


M = TypeVar("M", bound=_Marked)


def seen_by(audience: Audience, things: Iterable[M]) -> tuple[M, ...]:
    """The one filter for secrets: events, lines, beats, questions, sheets and moves all pass through it."""
    return tuple(thing for thing in things if audience == "gm" or thing.audience == "table")
