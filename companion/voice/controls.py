"""The few words that steer the companion and its voice, and what a recogniser makes of them."""

import re
from collections.abc import Iterable

from companion.language.sounds import likeness
from companion.voice import wake

STOP = re.compile(r"(?:(?:stop|hush|quiet|enough)(?: it| talking| there| reading)? ?)+|be quiet|that's enough|shut up")
RESUME = re.compile(r"(?:resume|start|continue|keep) listening|resume|listen(?: again)?|wake up|unpause(?: listening)?")
READ_OUT = re.compile(
    r"(?:read|reed|red) (?:(?:it|that|them) (?:out|aloud)"
    r"|(?:out |me |us )?(?:the|my) (?:options|choices|reactions)(?: out)?)"
    r"|what are (?:the|my) (?:options|choices|reactions)|options"
)
READ_ON = re.compile(r"(?:more|other|any other|next) (?:options|choices|reactions)")
YES = re.compile(r"(?:(?:yes|yeah|yep|sure|do it|go ahead|confirm|correct|that's right|right|please) ?)+")
PLAIN_YES = re.compile(
    r"(?:(?:yeah )?(?:yes|confirm|correct|that(?:'s| is) (?:right|correct))"
    r"(?: please| it is| it was| that's it| go ahead| go on| exactly| sadly| unfortunately| i'm afraid)? ?)+"
)
WITH_YES = frozenset("yes no please thanks thank you i do it will don't um uh oh".split())
NO = re.compile(r"(?:(?:no|nope|don't|never mind|thanks) ?)+")
CORRECTING = frozenset("no nope sorry actually correction wait oops make meant mean".split())

UNCALLED = ("cancel", "repeat")
"""These need no wake word while a question is open."""
CALLED = (*UNCALLED, "undo", "redo", "help", "status", "recap", "pause listening")
_ALIKE, _AHEAD = 0.75, 0.05
_LIKE_STOP = frozenset("stopped stops star stuff stock stomp top shop job".split())
"""What a recogniser makes of a lone "stop" whose end is lost under the companion's voice."""


def stops(line: str, loosely: bool) -> bool:
    if loosely and wake.without_fillers(line) in _LIKE_STOP:
        return True
    return any(STOP.fullmatch(wake.without_fillers(part)) for part in re.split("[.!?]", line))


def misheard(line: str, among: Iterable[str]) -> str | None:
    """The one of these that a word or two sounds like. With no sentence around it, "cancel" comes out as "Cancer"."""
    said = wake.without_fillers(line).split()
    if not 0 < len(said) <= 2 or wake.has_number(line):
        return None
    scores = sorted((likeness("".join(said), each.replace(" ", "")), each) for each in set(among))
    (second, _), (best, word) = [(0.0, ""), (0.0, ""), *scores][-2:]
    return word if best >= _ALIKE and best - second >= _AHEAD else None


def yes_or_no(line: str) -> str | None:
    """Which of the two words a line is, if it says no more than that."""
    said = wake.words(line)
    if "yes" in said and PLAIN_YES.fullmatch(" ".join(said)):
        return "yes"
    answers = {"yes", "no"}.intersection(said)
    return answers.pop() if len(answers) == 1 and WITH_YES.issuperset(said) else None
