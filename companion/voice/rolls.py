"""Dice that come a few at a time, or unclearly."""

from dataclasses import replace

from companion.engine.questions import Dice, Roll
from companion.engine.text import counted
from companion.voice.answering import ORDINALS
from companion.voice.expecting import faces_of, written
from companion.voice.transcripts import Run
from companion.voice.verdicts import Verdict


def with_dice(verdict: Verdict, so_far: Run, roll: Roll, question: Dice, sure: bool) -> Verdict:
    """The verdict on some dice: the roll if they complete it, and else a question. Too many begin the roll again."""
    faces = faces_of(roll)
    if not replace(question, count=len(faces)).fitting(roll):
        return Verdict("ask", prompt=f"I heard {', '.join(faces)}, which these dice cannot show. Again, please?")
    if so_far and len(so_far) + len(faces) <= question.count:
        faces = (*so_far, *faces)
        verdict = replace(verdict, line=written(faces))
    if len(faces) == question.count:
        verdict = replace(verdict, is_roll=True, unsure=False)
        if sure:
            return replace(verdict, wait="none" if verdict.wait == "none" else "short")
        return Verdict("ask", prompt=f"I heard {', '.join(faces)}. Is that right?", then=verdict, is_roll=True)
    if not (sure or verdict.called) and len(roll.faces) == 1:
        return Verdict("drop", verdict.line, wait="long")
    if len(faces) > question.count or not sure:
        wanted = counted(question.count, "die", "dice")
        prompt = f"I heard {', '.join(faces)}, for a roll of {wanted}. Again, please?"
        return Verdict("ask", wait="long" if len(faces) < question.count else "usual", prompt=prompt)
    last = len(faces) + 1 == question.count and len(faces) < len(ORDINALS)
    rest = ORDINALS[len(faces)] if last else f"other {question.count - len(faces)}"
    return Verdict("ask", wait="long", prompt=f"{written(faces)} And the {rest}?", faces=faces)
