"""What the language layer is told about a line, and what it can make of one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field
from typing import Any, Literal

from companion.engine.command import Command
from companion.engine.questions import Answer, Question
from companion.engine.referee import Volunteered
from companion.engine.requests import Request
from companion.engine.values import Mode, Value

TOPIC = "reading"
"""The topic of a doubt whose options are readings of one line."""
WHICH_LINE = "line"
"""The topic of a doubt whose options are whole lines, one of which is played."""


class Doubt(Value):
    """The words were unsure or short of a part. It is saved, and comes back with the next line to be settled."""

    about: Literal["confirm", "clarify"]
    text: str
    line: str
    """What was said, or as much as is needed to finish reading it."""
    options: tuple[str, ...]
    default: str
    understood: str | None = None
    """The canonical wording of the best guess."""
    topic: str = ""
    """What kind of doubt this is, such as `skill`, so that "stop asking" can switch off the kind."""
    settled: Mapping[str, str] = field(default_factory=dict)
    """The answers to earlier doubts about the same line, by topic."""
    guess: str = ""
    """What a yes settles the topic as."""


class Situation(Value):
    state: Any
    """The game's state. While a question is open, it includes the pending command's events so far."""
    rules: Any
    objection: Callable[[Command], str | None]
    """Why the rules would refuse a command now, or None if they would not."""
    wording: Callable[[Command | Request], str]
    actors: Sequence[str]
    """The players' characters whom "I" could mean now."""
    mode: Mode = "solo"
    question: Question | None = None
    doubt: Doubt | None = None
    speaker: str | None = None
    """The name of the character whose player is speaking, if the front end knows."""
    previous: Callable[[], Command | None] = lambda: None
    """The last command that took effect, for "again"."""
    unasked: tuple[str, ...] = ()
    """Topics of doubt on which to take the default without asking."""
    odds: Callable[[Command], str] = lambda _: ""
    """A few characters on a command's chances."""
    private: bool = False
    """A GM is speaking, who may name what the players do not know of."""
    focus: tuple[str, ...] = ()
    """The ids of the entities that were spoken of lately, the latest first."""
    correctable: Command | None = None
    """The command of the last line, if it was a guess."""
    lessons: Mapping[str, str] = field(default_factory=dict)
    """What the table has said that it meant by a line: its words, and the wording of the command."""
    encoder: Callable[[], Any] = lambda: None
    """The sentence encoder, if there is one. It is only called for a line that needs it."""
    replacing: Command | None = None
    """What the line corrects. A name by itself then means the same again, with that name."""
    last_answer: str = ""
    """The option that was picked at the open command's last question, for "same again"."""
    refused: str = ""
    """The wording of the last line, if the rules refused it."""
    unrolled: str = ""
    """The wording of the open action, while none of its dice has been rolled."""
    earlier: Callable[[], Iterator[Command]] = lambda: iter(())
    """The last few commands that took effect, the latest first."""
    is_a_piece: Callable[[str], bool] = lambda _: False
    """Whether there are ideas for a thing that is asked for by a noun, as "a toast" is."""


class Order(Value):
    command: Command
    flavour: str = ""
    """The player's own words for what is done, for the narrator."""
    dice: tuple[Volunteered, ...] = ()
    early: Mapping[str, str] = field(default_factory=dict)
    """Answers that came before their questions, by what those are about."""
    guessed: bool = False
    """It was ranked, and not read off the words."""
    hazy: bool = False
    """It is only the nearest answer to a question."""
    said: str = ""
    """The line, if it was said before a question about it."""
    lesson: str = ""
    """The table chose this wording for the line."""


class Several(Value):
    """A line of several actions, each to be read once the one before is done."""

    lines: tuple[str, ...]


class Instead(Value):
    """As in "no, I meant the kiosk": a line to be played in place of the last."""

    line: str


class Response(Value):
    """An answer to the open question, and any dice given with it for the questions to come."""

    answer: Answer
    dice: tuple[Volunteered, ...] = ()
    early: Mapping[str, str] = field(default_factory=dict)


class Unclear(Value):
    """Nothing to act on."""

    reason: str
    chatter: bool = False
    """It does not seem to be meant for the companion, so a voice stays silent."""


Reading = Order | Several | Instead | Response | Request | Doubt | Unclear


def is_action(command: Command) -> bool:
    """Whether it is a character's roll or declaration, in either game."""
    return hasattr(command, "effort") or hasattr(command, "attempt")


def skill_just_used(situation: Situation, who: str | None) -> str:
    """If the last line was this character's roll or declaration."""
    last: Any = situation.previous()
    if not (last and is_action(last) and who in last.doers()):
        return ""
    return str(last.attempt.ability if hasattr(last, "attempt") else getattr(last.effort, "skill", ""))
