"""The words that the recogniser is told to expect."""

from collections.abc import Sequence

from companion.engine.questions import Choice, Dice, Question
from companion.engine.text import capitalised

_MOST_WORDS = 60
_WORDS_WITH_DICE = 6


def priming(wake_word: str, hints: Sequence[str], question: Question | None) -> str:
    """Whisper copies the manner of its prompt, and after a list with commas it hears lists: `Mara, defence, Oren`."""
    if isinstance(question, Dice):
        words = " ".join(hints).split()[:_WORDS_WITH_DICE]
        dice = "Plus, blank, minus. Minus, plus." if question.fudge else "Four, six, one. Two, five. Three."
        return f"{capitalised(wake_word)}, {' '.join(words)}. Cancel. Stop. {dice}".lstrip(", ")
    # A foe's own reactions are everyday words, which it hears well enough unprimed and would make of any murmur.
    options = question.options if isinstance(question, Choice) else ()
    answers = [option.kind or option.name for option in options]
    expected = dict.fromkeys(filter(None, [capitalised(wake_word), *hints[:_MOST_WORDS], *answers]))
    return f"{' '.join(expected)}."
