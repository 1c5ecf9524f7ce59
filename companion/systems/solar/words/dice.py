"""How the Solar System's rolls are said: as Fudge faces, or as a level by its number or its name."""

from companion.engine.questions import Dice, Roll
from companion.language.dice import DiceWords, fudge_faces, number_in
from companion.systems.solar.mechanics.sheets import LEVELS


def _roll(words: list[str], question: Dice | None) -> Roll | None:
    needs_faces = question is not None and question.total is None
    match words:
        case [word] if word in LEVELS:
            return Roll(fudge=True, total=LEVELS.index(word))
        case ["level", word] if (level := number_in(word)) is not None:
            return Roll(fudge=True, total=level)
        case [word] if not (needs_faces or _run_together(word)) and (level := number_in(word)) is not None:
            return Roll(fudge=True, total=level)
    return fudge_faces(words, question)


def _run_together(word: str) -> bool:
    """As in `462` or `000`, which are three dice."""
    return len(word) > 1 and word.isdigit()


DICE = DiceWords(_roll, lambda total: f"level {total}", told_apart_by="who")
