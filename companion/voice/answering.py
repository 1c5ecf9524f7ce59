"""What counts as an answer from somebody who did not say the wake word, and dice that come a few at a time."""

import re
from dataclasses import replace

from companion.engine.questions import Choice, Dice, Pick, Question, Roll
from companion.engine.text import SMALL_NUMBERS, counted
from companion.voice import wake
from companion.voice.expecting import FUDGE_FACES, is_yes_or_no, written
from companion.voice.transcripts import Run
from companion.voice.verdicts import Verdict

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_GLUE = frozenset("a an the on at to it it's its is i i'll we let's will use uses with for make do go thanks".split())
_WITH_YES = frozenset("yes no please thanks thank you i do it will don't um uh oh".split())
_DEFERRING = re.compile(r"you (?:choose|decide|pick)|your (?:choice|call)")
_NTH = re.compile(r"(?:the )?(first|second|third)(?: one| option)?|(?:number|option) (one|two|three)")


def is_specific(line: str, pick: Pick, question: Choice) -> bool:
    """Whether the line names its option, and says nothing else. "Okay" and "Ruth?" are read as answers when typed."""
    said = [word for word in wake.without_fillers(line).split() if word not in _GLUE]
    if pick.words or not said or line.rstrip().endswith("?"):
        return False
    if not pick.option:
        return bool(_DEFERRING.fullmatch(" ".join(said)))
    if pick.option in ("yes", "no"):
        return pick.option in said and _WITH_YES.issuperset(wake.words(line))
    if pick.amount is not None:
        return question.unit in said
    if pick.option == "none":
        return said in (["none"], ["no", question.about], ["nothing", "happens"])
    name = [word for word in wake.words(pick.option) if word not in _GLUE]
    named = wake.mentions(" ".join(said), " ".join(name)) or any(
        wake.sounds_like(word.removesuffix("s"), part.removesuffix("s")) for word in said for part in name if part[3:]
    )
    return named and len(said) <= len(name) + len(wake.words(f"{pick.target or ''} {question.who or ''}"))


def in_full(line: str, question: Question | None, offered: tuple[str, ...]) -> str | None:
    """An answer that leans on how the question was spoken: "the second one", "no counter", "counter, two"."""
    plain = wake.without_fillers(line)
    if nth := _NTH.fullmatch(plain):
        at = ORDINALS.index(nth[1]) if nth[1] else SMALL_NUMBERS.index(nth[2]) - 1
        return offered[at] if at < len(offered) else None
    asking = question and is_yes_or_no(question) and re.search(r"(\w{4,})[^.?]*\?", question.text)
    if not asking or line.rstrip().endswith("?") or (verb := asking[1].lower()) in ("does", "will", "shall", "which"):
        return None
    if re.fullmatch(rf"(?:no|(?:no )?(?:i )?(?:don't|won't)) {verb}", plain):
        return "no"
    die = r"(?: (?:i rolled |with )?(?:a )?(one|two|three|four|five|six))?"
    if found := re.fullmatch(rf"(?:(?:yes )?(?:i |i'll )?{verb}(?: it| fate)?|yes(?= )){die}", plain):
        return f"yes, {verb} {found[1]}" if found[1] else "yes"
    return None


def openings(line: str) -> list[str]:
    """Where a line may be an answer that runs on into other talk, the shortest last."""
    cuts = [found.start() for found in re.finditer(r"[.!,;] +(?=\w)", line)]
    return [line[:cut] for cut in reversed(cuts[:8])]


def _faces_of(roll: Roll) -> Run:
    if roll.fudge:
        return tuple(FUDGE_FACES[face + 1] for face in roll.faces)
    return tuple(SMALL_NUMBERS[face] if 0 <= face < len(SMALL_NUMBERS) else str(face) for face in roll.faces)


def with_dice(verdict: Verdict, so_far: Run, roll: Roll, question: Dice, sure: bool) -> Verdict:
    """The verdict on some dice: the roll if they complete it, and else a question. Too many begin the roll again."""
    faces = _faces_of(roll)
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
