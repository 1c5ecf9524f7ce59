"""What a line means: an answer, a request, a command, a question back, or nothing."""

import re
from dataclasses import replace
from typing import TypeGuard

from companion.content import rulebook
from companion.engine import requests
from companion.engine.errors import CompanionError
from companion.engine.questions import Text
from companion.language.choosing import Chooser
from companion.language.clause import Clause, Unsettled
from companion.language.dice import read_dice, split_off_dice
from companion.language.marks import Mark
from companion.language.prompts import may_be_a_prompt, prompt_in
from companion.language.reader import Reader
from companion.language.readings import (
    Doubt,
    Order,
    Reading,
    Response,
    Situation,
    Unclear,
    is_action,
)
from companion.language.replying import Replies
from companion.language.scan import Scan
from companion.language.settling import Settling
from companion.language.tokens import words_of
from companion.language.words import Words
from companion.world.ideas import Suggest
from companion.world.oracles import Inspire

_EARLY = "early "
_SPOKEN_BY = re.compile(r"([^:]{1,80}): (I\b.+|[\"“].+)")
_INTRODUCED = re.compile(
    r"(?i:(?:(?:ok|okay|right|so|it['’]s my (?:turn|go)|my (?:turn|go))\W+)*(?:it['’]s |this is |(?=[\w ]+ here\b)))"
    r"([\w ]+?)(?: here)?[,.] (?:and )?(I\b.+)"
)
"""As in "my turn, Felix here, I shoot"."""


def understand(line: str, situation: Situation, words: Words) -> Reading:
    try:
        return _read(line.strip(), Reader(situation, words))
    except Unsettled as stop:
        return stop.reading
    except CompanionError as error:
        return Unclear(str(error))


def _read(line: str, reader: Reader) -> Reading:
    situation = reader.situation
    said = _SPOKEN_BY.fullmatch(line) or _INTRODUCED.fullmatch(line)
    if said and said[1] in reader.vocabulary.roster.names(["player"]):
        asked = situation.question if said.re is _SPOKEN_BY else isinstance(situation.question, Text)
        if not (situation.speaker or asked):
            return _read(said[2], Reader(replace(situation, speaker=said[1]), reader.words))
    if line.count('"') == 2 and line[0] == line[-1] == '"' and not isinstance(situation.question, Text):
        inner = reader.clause(line[1:-1])
        if situation.question or situation.doubt or isinstance(reader.exactly(inner), Order | requests.Request):
            line = inner.line
    if (early := _with_its_reaction(line, reader)) is not None:
        return early
    clause = reader.clause(reader.vocabulary.lexicon.shortcuts.get(words_of(line), line))
    scan = Scan(clause) if may_be_a_prompt(line) else None
    if scan and (prompt := prompt_in(scan)) and not _is_an_errand(prompt, clause, reader):
        if prompt.wanted == "next" and not scan.mentions and _is_of_a_rule(clause, reader):
            return requests.RuleQuestion(line)
        exact = reader.exactly(clause)
        return (
            exact
            if _is_drawn(exact) or (isinstance(exact, Suggest) and not (prompt.about or prompt.subject))
            else prompt
        )
    if situation.doubt and (reading := _settled(clause, situation.doubt, reader)):
        return reading
    return Replies(reader).answer(clause) if situation.question else reader.afresh(clause)


def _is_an_errand(prompt: Suggest, clause: Clause, reader: Reader) -> bool:
    """A solo player who needs "a breather" or "a new trouble" does not want three ideas for one."""
    solo = prompt.wanted == "piece" and reader.situation.mode == "solo"
    return solo and Chooser(clause, reader.words).ranked[0][1].own_words


def _is_of_a_rule(clause: Clause, reader: Reader) -> bool:
    """ "What does a counter do?" has the shape of "what does the guard do?"."""
    kinds = ("roll", "effort", "kind", "pool", *["verb"] * ("a" in words_of(clause.line)))
    in_terms = any(mark.sure and mark.any(*kinds) for mark in clause.marks)
    return in_terms or rulebook.is_asked_of(reader.words.game, clause.line)


def _is_drawn(reading: Reading | None) -> TypeGuard[Order]:
    return isinstance(reading, Order) and isinstance(reading.command, Inspire)


def _with_its_reaction(line: str, reader: Reader) -> Reading | None:
    """A GM may go on from the dice to the answer that they will call for."""
    for about, patterns in reader.words.early.items() if reader.situation.private else ():
        for found in (found for each in patterns if (found := re.fullmatch(each, line, re.IGNORECASE))):
            rest = reader.clause(found[2])
            of_the_roll = all(mark.any("effort", "link", "break", "number") for mark in rest.marks)
            if found.lastgroup == "surely" or not (of_the_roll or read_dice(rest.said, reader.words.dice)):
                reading = understand(found[1], reader.situation, reader.words)
                if isinstance(reading, Doubt):
                    return replace(reading, settled={**reading.settled, _EARLY + about: found[2]})
                return replace(reading, early={about: found[2]}) if isinstance(reading, Order | Response) else None
    return None


def _settled(clause: Clause, doubt: Doubt, reader: Reader) -> Reading | None:
    """The dice and the answers in a line outlast a question about what it meant, and its reply may bring dice too."""
    marks, rolled = split_off_dice(clause.said, reader.words.dice, reader.situation.state)
    if _is_another_action(clause, marks, doubt, reader):
        return None
    reply = clause.line[: marks[-1].tokens[-1].end].rstrip(",. ") if rolled and marks else clause.line
    order = Settling(reader).settle(reply, doubt)
    if not isinstance(order, Order):
        return order
    early = {key.removeprefix(_EARLY): words for key, words in doubt.settled.items() if key.startswith(_EARLY)}
    rolled = rolled or split_off_dice(reader.clause(doubt.line).said, reader.words.dice, reader.situation.state)[1]
    return replace(order, dice=order.dice or tuple(rolled), early=early)


def _is_another_action(clause: Clause, marks: list[Mark], doubt: Doubt, reader: Reader) -> bool:
    """A whole action, with its doer and its skill, that is none of those offered. `marks` leave out its dice."""
    if not (clause.stated_skills and clause.first("name") and clause.marks[0].named and clause.first("verb")):
        return False
    order = reader.exactly(clause.narrowed(marks))
    if not (isinstance(order, Order) and is_action(order.command)):
        return False
    return not reader.situation.wording(order.command).startswith(doubt.options)
