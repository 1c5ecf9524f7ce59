"""The few words that answer a question of dice, or of yes or no."""

from companion.engine.questions import Choice, Dice, Question
from companion.voice import wake
from companion.voice.transcripts import Run, Spellings

FACES = ("one", "two", "three", "four", "five", "six")
FUDGE_FACES = ("minus", "blank", "plus")

_NUMBERS = (
    *((face, face) for face in FACES),
    *((str(number), face) for number, face in enumerate(FACES, 1)),
    *(("won", "one"), ("to", "two"), ("too", "two"), ("for", "four")),
)
_FUDGE = (*((face, face) for face in FUDGE_FACES), ("zero", "blank"))
_IDLE = tuple((word, "") for word in ("i", "rolled", "got", "a", "and", "um", "uh"))
YES_OR_NO: Spellings = tuple((word, word) for word in ("yes", "no", "yeah"))


def is_yes_or_no(question: Question | None) -> bool:
    return isinstance(question, Choice) and {"yes", "no"} <= {option.name for option in question.options}


def spellings_for(question: Question | None) -> Spellings:
    """Empty unless the usual answer is made of a handful of words."""
    if isinstance(question, Dice) and question.sides <= len(FACES):
        return (*_NUMBERS, *_FUDGE * question.fudge, *_IDLE)
    return YES_OR_NO if is_yes_or_no(question) else ()


def runs_in(text: str, spellings: Spellings) -> list[Run]:
    """The stretches of expected words in a transcript."""
    known, runs = dict(spellings), list[list[str]]([[]])
    for word in wake.words(text):
        if word not in known:
            runs.append([])
        elif known[word]:
            runs[-1].append(known[word])
    return [tuple(run) for run in runs if run]


def strays_in(text: str, spellings: Spellings) -> list[str]:
    known = dict(spellings)
    return [word for word in wake.words(text) if word not in known]


def written(run: Run) -> str:
    return f"{', '.join(run).capitalize()}."
