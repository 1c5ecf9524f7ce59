"""Short answers that lean on how a question was spoken, put as they would be typed."""

import re

from companion.engine.questions import Choice, Question
from companion.engine.text import SMALL_NUMBERS
from companion.voice import wake
from companion.voice.expecting import is_yes_or_no

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_FOR_GOOD = re.compile(
    r"(?:you (?:choose|decide|pick) )?(?:stop asking|don't ask)(?: me| us)?(?: again)?(?: you choose)?"
)
_NTH = re.compile(r"(?:the )?(first|second|third)(?: one| option)?|(?:number|option) (one|two|three)")


def is_an_ordinal(line: str) -> bool:
    plain = wake.without_fillers(line)
    return bool(_NTH.fullmatch(plain)) or plain == "the last one"


def in_full(line: str, question: Question | None, offered: tuple[str, ...]) -> str | None:
    """For such as "the second one", "no counter" and "counter, two". None for any other line."""
    plain = wake.without_fillers(line)
    if nth := _NTH.fullmatch(plain):
        at = ORDINALS.index(nth[1]) if nth[1] else SMALL_NUMBERS.index(nth[2]) - 1
        return offered[at] if at < len(offered) else None
    if isinstance(question, Choice) and _FOR_GOOD.fullmatch(plain):
        return "stop asking"
    asking = question and is_yes_or_no(question) and re.search(r"(\w{4,})[^.?]*\?", question.text)
    if not asking or line.rstrip().endswith("?") or (verb := asking[1].lower()) in ("does", "will", "shall", "which"):
        return None
    if re.fullmatch(rf"(?:no|(?:no )?(?:i )?(?:don't|won't)) {verb}", plain):
        return "no"
    die = r"(?: (?:i rolled |with )?(?:a )?(one|two|three|four|five|six))?"
    if found := re.fullmatch(rf"(?:(?:yes )?(?:i |i'll )?{verb}(?: it| fate)?|yes(?= )){die}", plain):
        return f"yes, {verb} {found[1]}" if found[1] else "yes"
    return None
