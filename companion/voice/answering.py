"""What counts as an answer from somebody who did not say the wake word."""

import re

from companion.engine.questions import Choice, Dice, Pick, Question, Roll
from companion.engine.requests import Correction, Simple
from companion.engine.text import SMALL_NUMBERS
from companion.language.readings import Order, Reading, Response, Unclear
from companion.voice import wake
from companion.voice.expecting import is_yes_or_no
from companion.voice.names import Names
from companion.voice.verdicts import Scene

FOLLOW_UP_SECONDS = 12.0
"""How long after the companion has spoken a plain yes or no is taken to be for it."""
ANSWER_SECONDS = 45.0
"""The same for dice, corrections and an option by name, which take longer to find and are seldom said by chance."""
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_GLUE = frozenset("a an the on at to it it's its is i i'll we let's will use uses with for make do go thanks".split())
WITH_YES = frozenset("yes no please thanks thank you i do it will don't um uh oh".split())
_DEFERRING = re.compile(r"you (?:choose|decide|pick)|your (?:choice|call)")
_NTH = re.compile(r"(?:the )?(first|second|third)(?: one| option)?|(?:number|option) (one|two|three)")


def is_plain(line: str, meant: str, reading: Reading, scene: Scene, names: Names, waited: float, prompt: bool) -> bool:
    """Whether it could hardly be anything but a reply. `prompt` is whether it came at once, before any other talk."""
    question, in_time = scene.question, waited < ANSWER_SECONDS
    if in_full(line, question, scene.offered):
        return in_time and (prompt or (is_yes_or_no(question) and not wake.without_fillers(line).startswith("yes ")))
    match reading, question:
        case Response(Roll(faces, total=total)), Dice(count=count):
            if total is not None:  # "nothing" is a total when it is typed
                return in_time and not line.rstrip().endswith("?") and len(wake.without_fillers(line).split()) > 1
            whole = len(faces) == count > 1
            return in_time and not line.rstrip().endswith("?") and (whole or wake.has_number(line) or prompt)
        case Response(Pick() as pick), Choice() as choice:
            in_time = prompt if pick.option in ("yes", "no", "wait") else in_time
            return in_time and is_specific(meant, pick, choice)
        case Correction(dice), _:
            fits = len(dice.roll.faces) in scene.rolls or dice.roll.total is not None
            return in_time and fits and (prompt or len(dice.roll.faces) > 1)
        case Simple("repeat"), _:
            return in_time and len(wake.words(line)) <= 4
        case Simple("cancel"), _ if "cancel" in wake.words(line):
            return in_time
        case _, Choice(about="confirm" | "clarify") as choice if prompt and not isinstance(reading, Unclear):
            skill = isinstance(reading, Order) and bool(reading.said) and bool(names.terms)
            named = skill and all(word in names.terms or word in wake.LINKS for word in wake.words(meant))
            return named or any(is_specific(meant, Pick(each.name), choice) for each in choice.options)
    return False


def is_specific(line: str, pick: Pick, question: Choice) -> bool:
    """Whether the line names its option, and says nothing else. "Okay" and "Ruth?" are read as answers when typed."""
    said = [word for word in wake.without_fillers(line).split() if word not in _GLUE]
    if pick.words or not said or line.rstrip().endswith("?"):
        return False
    if not pick.option:
        return bool(_DEFERRING.fullmatch(" ".join(said)))
    if pick.option in ("yes", "no"):
        return {"yes", "no"} & {*said} == {pick.option} and WITH_YES.issuperset(wake.words(line))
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
