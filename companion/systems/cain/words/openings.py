"""A conflict set out in a GM's own words: "it's a chase: catch Pim, 5 segments, before he gets away at 4"."""

import re

from companion.engine.command import Command
from companion.engine.text import capitalised
from companion.language.clause import Clause
from companion.systems.cain.mechanics.conflict import Goal, StartConflict
from companion.systems.cain.mechanics.leads import ConflictKind

_KINDS: dict[ConflictKind, str] = {
    "fight": "fight|battle|brawl",
    "chase": "chase|pursuit",
    "sneaking": "stealth|sneaking|infiltration",
    "contest": "contest",
    "trial": "trial|debate|hearing",
}
_THEIRS = re.compile(r"\b(?:before|(?:and |against )?their (?:goal|clock)s?(?: is| are)?)\b", re.IGNORECASE)
_OURS = re.compile(r"\b(?:goals?(?: is| are)?|(?:needs?|have|has|wants?|trying|got) to|must)\b|:", re.IGNORECASE)
_GOAL = re.compile(
    r"(?:to |and )?(?:the )?(\w[^,;.:]*?)(?: fills| is full)?,? (?:of |at |length |\()?(\d{1,2})\b", re.IGNORECASE
)


def opening_in(clause: Clause) -> Command | None:
    """It needs a kind of conflict, and then a goal with its length."""
    for kind, words in _KINDS.items():
        if said := re.search(rf"\b(?:start|begin|run|is|['’]s) an? (?:{words})\b(.+)", clause.line, re.IGNORECASE):
            ours, *theirs = _THEIRS.split(said[1], maxsplit=1)
            if goals := _goals_in(_OURS.split(ours)[-1]):
                foes = (each.id for mark in clause.marks if mark.names("foe") and mark.sure for each in mark.named)
                return StartConflict(tuple(dict.fromkeys(foes)), goals, None, kind, _goals_in("".join(theirs)))
    return None


def _goals_in(words: str) -> tuple[Goal, ...]:
    return tuple(Goal(capitalised(name), int(length)) for name, length in _GOAL.findall(words))
