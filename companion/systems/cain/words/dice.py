"""How CAIN's rolls are said: as the faces, or as a number of successes."""

from companion.engine.questions import Dice, Roll
from companion.engine.text import counted
from companion.language.dice import DiceWords, number_in, numbered_faces

_SUCCESSES = ("success", "successes", "hit", "hits")
_NONE = ("none", "nothing", "miss", "missed", "fail", "failed", "failure")


def _roll(words: list[str], question: Dice | None) -> Roll | None:
    match [word for word in words if word != "oh"]:
        case ["success"]:
            return Roll(total=1)
        case [word] if word in _NONE:
            return Roll(total=0)
        case [amount, unit] if unit in _SUCCESSES:
            total = 0 if amount == "no" else number_in(amount)
            return None if total is None else Roll(total=total)
    return numbered_faces(words, question)


DICE = DiceWords(_roll, lambda total: counted(total, "success", "successes"), told_apart_by="about")
