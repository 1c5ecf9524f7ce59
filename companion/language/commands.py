"""Actions that are given in a game's own terms, and so need no ranking."""

import re

from companion.engine.text import words_in
from companion.language.clause import Clause, Unsettled
from companion.language.marks import NOTHING, Mark
from companion.language.readings import Order, Reading, Unclear
from companion.language.scan import Scan, is_bygone
from companion.language.tokens import Token, stem_of, tokens_of
from companion.language.words import Words
from companion.world.attempts import approaches_here
from companion.world.entities import Approach, Entity

_TRYING = re.compile(r"\btr(?:y|ies) to .+, with ")
_PAYING = ("spends", "pays", "buys")
_UNSPOKEN = frozenset("a an the my his her their our your 's of on".split())


def plainly(clause: Clause, words: Words) -> Reading | None:
    """The game's grammar is believed if it leaves no word unexplained, or if the line names its skill."""
    try:
        command = words.read(clause)
    except Unsettled as stop:
        misnamed = isinstance(stop.reading, Unclear) and not stop.reading.chatter and len(clause.strays) == 1
        unheard = isinstance(stop.reading, Unclear) and stop.reading.chatter and not clause.stated_skills
        return stop.reading if (clause.stated_skills or misnamed or not clause.strays) and not unheard else None
    if command is None:
        return None
    wording = set(map(stem_of, words_in(clause.situation.wording(command))))
    if not all(wording.issuperset(map(stem_of, words_in(clause.text([mark])))) for mark in clause.strays):
        if not clause.stated_skills or (words.is_aimless(command) and _could_be_an_approach(clause)):
            return None
    if any(mark.any("past", "modal") for mark in clause.marks):
        command = clause.confirm(command)
    return Order(command, clause.flavour())


def _could_be_an_approach(clause: Clause) -> bool:
    """ "I try to DEED, with SKILL" is a deed of the player's own, unless it shares a word with one of the scene's."""
    deeds = [approach.deed for _, approach in approaches_here(clause.state)]
    stems = {token.stem for deed in deeds for token in tokens_of(deed)}
    return bool(deeds) and (
        not _TRYING.search(clause.line) or any(mark.tokens[0].stem in stems for mark in clause.strays)
    )


def covers(order: Order, scan: Scan) -> bool:
    """Whether one command accounts for everybody who acts in a line, and every skill that it names."""
    wording = scan.situation.wording(order.command)
    doers = (each for each in scan.mentions if each.is_subject and each.after not in _PAYING)
    subjects = [scan.clause.name(each.id) for each in doers if each.kind == "player"]
    if " and " in scan.line and " and " not in wording and scan.clause.first("verb", "join"):
        return False
    if scan.clause.strays and re.search(r";|\bthen\b", scan.line):
        return False
    return all(wording.count(name) >= min(2, subjects.count(name)) for name in subjects) and all(
        skill in wording for skill in scan.clause.stated_skills
    )


def is_about_rolls(clause: Clause) -> bool:
    """It has the game's own words in it, as "if Mara attacks with force" has."""
    return bool(clause.stated_skills) or (bool(clause.first("verb")) and not clause.strays)


def plain_roll(clause: Clause) -> str:
    """The exact wording for the roll in a line like "Idris swings across on a rope, roll react"."""
    own_words = clause.strays and not any(mark.tokens[0].capital for mark in clause.strays)
    if len(clause.stated_skills) != 1 or not own_words or clause.asks or getattr(clause.state, "conflict", None):
        return ""
    if any(map(is_bygone, clause.marks)):
        return ""
    (doer, verb, *_), skill = clause.marks, clause.all("skill", clause.stated_skills[0])[-1]
    doing = doer.names("player") or doer.text == "i"
    if not doing or verb.any("negation", "hedge", "elsewhen", "past", "modal") or len(clause.all("name")) > 1:
        return ""
    rolling = "roll" if doer.text == "i" else "rolls"
    return f"{clause.text([doer])} {rolling} {clause.text(clause.marks[clause.marks.index(skill) :])}"


def approach_said(clause: Clause) -> tuple[Mark, Entity, Approach, Clause] | None:
    """An approach's own words, in any person: who does it, which it is, and whatever is added about the roll."""
    if not (approaches := approaches_here(clause.state)) or "?" in clause.line:
        return None
    doer = next((mark for mark in clause.marks[:1] if clause.is_person(mark, "player") or mark.has("pronoun")), NOTHING)
    tokens = [token for mark in clause.said for token in mark.tokens if token.text not in _UNSPOKEN]
    lead = {token for mark in clause.said if mark is doer or mark.any("filler", "break") for token in mark.tokens}
    starts = range(next((at for at, token in enumerate(tokens) if token not in lead), 0) + 1)
    for entity, approach in sorted(approaches, key=lambda pair: -len(pair[1].deed)):
        stems = [_stem(token) for token in tokens_of(approach.deed) if token.text not in _UNSPOKEN]
        for start in starts:
            if stems and [_stem(token) for token in tokens[start : start + len(stems)]] == stems:
                end = tokens[start + len(stems) - 1].end
                rest = clause.narrowed([mark for mark in clause.said if mark is doer or mark.tokens[0].start >= end])
                if all(mark.text in words_in(approach.skill) for mark in rest.strays):
                    return doer, entity, approach, rest
    return None


def _stem(token: Token) -> str:
    return stem_of(token.text)
