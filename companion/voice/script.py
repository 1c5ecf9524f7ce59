"""What is said aloud about a turn. The whole table hears it, whoever the screen is for."""

import re
from collections.abc import Iterable

from companion.engine.display import Line
from companion.engine.questions import Choice, Question
from companion.engine.text import capitalised, listed
from companion.play.turn import Turn
from companion.voice import wake
from companion.voice.pronouncing import face

ON_SCREEN = "That is on the GM's screen."
NOT_A_CHOICE = "That is not one of the choices. To hear them, say: read the options."
NOTHING_MORE = "There is nothing more to read out."


def ruling(turn: Turn) -> list[str]:
    """The new lines and then the question."""
    public = turn.for_audience("table")
    said = _spoken(public.lines[public.told if turn.ok else 0 :])
    if not turn.ok and _gives_away(said, turn.question):
        return [NOT_A_CHOICE]
    if turn.question and not turn.signal:
        said.append(question(turn.question))
    withheld = turn.secret or any(line.audience == "gm" for line in turn.lines[turn.told :])
    return said or [ON_SCREEN] * (withheld and not public.beats)


def question(asked: Question) -> str:
    """Even the wording of a question for the GM may name what the table is not to know."""
    return asked.text if asked.audience == "table" else f"GM, {asked.about}?"


def next_step(turn: Turn) -> str:
    """Without its examples, which are for the eye."""
    return " ".join(sentence for sentence in re.split(r"(?<=[.?!]) ", turn.next_step) if "`" not in sentence)


def has_secrets(turn: Turn) -> bool:
    return turn.secret or any(line.audience == "gm" and line.text for line in turn.lines)


def unspoken(turn: Turn) -> list[str]:
    """What is read out only on request: the open question's options, or else what was for the GM alone."""
    if isinstance(asked := turn.question, Choice):
        if any(option.effect for option in asked.options):
            return [asked.text, *(f"{capitalised(option.name)}: {option.effect}" for option in asked.options)]
        return [asked.text, f"Say {listed((option.name for option in asked.options), 'or')}."]
    secrets = [line.text for line in turn.lines if line.audience == "gm" and line.text]
    return [*secrets, *([turn.narration] if turn.secret else [])] or [NOTHING_MORE]


def _spoken(lines: Iterable[Line]) -> list[str]:
    return [said for line in lines if (said := _whole(line) if line.spoken is None else line.spoken)]


def _whole(line: Line) -> str:
    if not line.dice:
        return line.text
    faces = ", ".join(face(die.face) for die in line.dice)
    return f"{f'{line.label}: ' if line.label else ''}{faces}. {capitalised(line.text)}"


def _gives_away(said: list[str], asked: Question | None) -> bool:
    """A refusal may list what could have been said."""
    if not isinstance(asked, Choice) or asked.audience == "table":
        return False
    text = f" {' '.join(wake.words(' '.join(said)))} "
    return any(f" {' '.join(wake.words(option.name))} " in text for option in asked.options)
