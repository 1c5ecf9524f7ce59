"""How the Solar System's rolls are said: as Fudge faces, or as a level by its number or its name."""

from companion.engine.questions import Dice, Roll
from companion.language.clause import Clause
from companion.language.dice import DiceWords, fudge_faces, number_in, read_dice
from companion.systems.solar.mechanics.early_dice import GiveDice, Throw
from companion.systems.solar.mechanics.sheets import LEVELS
from companion.systems.solar.mechanics.state import SolarState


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


def dice_given(clause: Clause) -> GiveDice | None:
    """A line of a conflict that is nothing but dice, as in `Kessa rolled + 0 0`. A bare number could be anything."""
    state: SolarState = clause.state
    if not state.conflict or not (offers := read_dice(clause.said, DICE)):
        return None
    announced = any(token.text in ("rolled", "threw", "level") for mark in clause.said for token in mark.tokens)
    if not (announced or all(len(offer.roll.faces) > 2 for offer in offers)):
        return None
    ids = {each.name: each.id for each in state.cast}
    declared = [
        action.who for action in state.conflict.actions if clause.situation.mode != "solo" or state[action.who].player
    ]
    throws = []
    for offer in offers:
        who = ids.get(offer.who or "") or (declared[-1] if declared else None)
        if who is None:
            return None
        throws.append(Throw(who, offer.roll))
    return GiveDice(tuple(throws))
