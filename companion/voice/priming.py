"""The words that the recogniser is told to expect."""

from collections.abc import Sequence

from companion.engine.questions import Choice, Dice, Question
from companion.engine.text import capitalised

_MOST_WORDS = 60


def priming(wake_word: str, hints: Sequence[str], question: Question | None) -> str:
    """Whisper copies the manner of its prompt, and after a list with commas it hears lists: `Mara, defence, Oren`."""
    answers = []
    if isinstance(question, Choice):
        answers = [option.name for option in question.options]
    elif isinstance(question, Dice):
        answers = ["plus", "minus", "blank"] if question.fudge else ["one", "two", "three", "four", "five", "six"]
    expected = dict.fromkeys(filter(None, [capitalised(wake_word), *hints[:_MOST_WORDS], *answers]))
    return f"{' '.join(expected)}."
