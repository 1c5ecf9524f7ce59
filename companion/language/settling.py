"""A reply to the reader's own question about what a line meant."""

import re
from dataclasses import replace

from companion.engine import requests
from companion.engine.questions import YES_OR_NO, Choice
from companion.language import answers, loose_answers
from companion.language.choosing import Chooser
from companion.language.clause import Clause
from companion.language.exploring import told
from companion.language.loose_answers import YES_AND, head_and_tail
from companion.language.marks import Mark
from companion.language.narrowing import candidates_for
from companion.language.reader import Reader
from companion.language.readings import (
    TOPIC,
    WHICH_LINE,
    Doubt,
    Order,
    Reading,
    Several,
)
from companion.language.scan import Scan
from companion.language.tokens import words_of

_BEFORE_AND = re.compile(r"(?i)(?<=\w) (?=(?:and|plus|with) (?:add|spend|burn|use|an?|my|\d)\b)")
_NO_BUT = re.compile(r"(?i)(?:no|nope|nah|(?:neither|none)(?: of (?:those|these|them))?)(?: really)?[,.!] (.+)")
_EVERY = re.compile(r"(?i)(?:do )?(?:(?P<both>both)\b|all(?: three| of (?:them|those|these))?\W*$)")
_POINTING = re.compile(r"(?i)\b(?:there|that|it)\b")
_ONLY_STORY = re.compile(
    r"(?i)(?:(?:no|nope|neither|none of \w+|no rolls?|no dice|it|that|is|was|just|only|as|['’]s|all|please)\W*)*"
    r"(?:story|fiction|flavou?r|colou?r|narration|roleplay|no rolls?|no dice)(?: please| only)?\W*"
)
_THE_ONLY_ONE = re.compile(r"^1(?=\W*$|,? (?:but|and) [a-z])")
_MAY_I_USE = re.compile(r"(?i)(?:\w+,? )?(?:(?:can|could|may) I (?:use|roll|try)|(?:what|how) about) ")
_PREFERRING = re.compile(r"(?i)\b(?:rather|prefer|instead|go with|for (?:this|that|it)\W*$)")
_A_FEW = 4


class Settling:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.words, self.vocabulary = reader.words, reader.vocabulary

    def settle(self, line: str, doubt: Doubt) -> Reading | None:
        line = line if doubt.about == "clarify" else _THE_ONLY_ONE.sub("yes", line)
        clause = self._reader.as_answer(line)
        marks, settled = clause.said, dict(doubt.settled)
        gist, agreed = answers.gist(marks), answers.yes_or_no(marks) if clause.line else "yes"
        agreed = "yes" if marks and all(mark.any("deferring", "break") for mark in marks) else agreed
        corrections = [
            mark for mark in gist if not (mark.has("answer") or mark.has("verb", "roll") or mark.text == "one")
        ]
        if agreed == "no":
            return requests.Simple("cancel")
        if doubt.topic == TOPIC and _ONLY_STORY.fullmatch(clause.line):
            return Order(told(Scan(self._reader.clause(doubt.line))), said=doubt.line)
        if doubt.topic == TOPIC and doubt.about == "clarify" and (every := _EVERY.match(clause.line)):
            return Several(doubt.options[: 2 if every["both"] else None])
        part = "skill" if doubt.topic == TOPIC else doubt.topic
        skill = self._skill_in(corrections) if doubt.topic == TOPIC else None
        if skill:  # it is the doer's, though an option may have it as the opponent's
            answer = next((it for it in doubt.options if re.search(rf"(?:with|rolls) {re.escape(skill)}\b", it)), None)
        elif doubt.about == "clarify":
            answer = answers.exactly(clause.line, doubt.options) or answers.option_meant(clause, marks, doubt.options)
            answer = answer or (doubt.default if agreed else None)
        else:
            answer = doubt.guess if agreed else None
        if added := self._with_more(clause, doubt, part):
            answer, settled = added[0], settled | added[1]
        if len(marks) > 2 and marks[0].has(part) and (marks[1].has("break") or marks[1].text == "-"):
            corrections = marks[:1]
        if answer is None and len(corrections) == 1 and corrections[0].has(part):
            settled[part], answer = (word := corrections[0].senses[part]), doubt.guess if part != doubt.topic else word
        elif answer is None and (more := YES_AND.fullmatch(clause.line)):
            settled["more"], answer = more[1], doubt.guess or doubt.default
        if answer is None and (piece := self._piece_that_answers(line, doubt)):
            return self.settle(piece, doubt)
        if answer is None:
            return self._otherwise(line, doubt) if doubt.topic in (TOPIC, "skill", "guesses") else None
        if doubt.topic == WHICH_LINE:
            return self._reader.afresh(self._reader.clause(answer))
        if doubt.topic in ("skill", "guesses") and doubt.understood and self._reader.clause(doubt.line).strays:
            # What was offered is what is done, however the line would be read now.
            offered = re.sub(
                rf"(?<=with ){re.escape(doubt.guess)}\b|(?<=rolls ){re.escape(doubt.guess)}\b",
                lambda _: answer,
                doubt.understood,
                count=1,
            )
            if isinstance(
                order := self._reader.exactly(self._reader.clause(offered).extended(settled.get("more", ""))), Order
            ):
                return replace(order, flavour=self._reader.clause(doubt.line).flavour(), said=doubt.line)
        again = self._reader.clause(doubt.line, {**settled, doubt.topic: answer})
        reading = self._reader.afresh(again if doubt.topic == TOPIC else again.extended(settled.get("more", "")))
        return replace(reading, said=doubt.line) if isinstance(reading, Order) else reading

    def _with_more(self, clause: Clause, doubt: Doubt, part: str) -> tuple[str | None, dict[str, str]] | None:
        """An option or a skill and then what is added to it, as in "the first, but with deceit"."""
        head, tail = head_and_tail(_BEFORE_AND.sub(", ", clause.line, count=1))
        if not tail or doubt.topic != TOPIC or YES_AND.fullmatch(clause.line):
            return None
        short, more = self._reader.as_answer(head), {"more": tail.removeprefix("and ")}
        picked = answers.option_meant(short, short.said, doubt.options) if doubt.about == "clarify" else None
        if picked and (skills := self._reader.clause(tail).stated_skills):
            more["skill"] = skills[0]
        return (picked, more) if picked or (len(short.said) == 1 and short.said[0].has(part)) else None

    def _skill_in(self, marks: list[Mark]) -> str | None:
        """One word alone may be an ability that is on nobody's sheet, and is then marked as one."""
        if len(marks) == 1 and marks[0].text in self.vocabulary.lexicon.untrained:
            marks[0].senses.setdefault("skill", marks[0].text)
        return marks[0].senses.get("skill") if len(marks) == 1 else None

    def _piece_that_answers(self, line: str, doubt: Doubt) -> str | None:
        """A skill or an option amid remarks, or a yes in other words."""
        pieces = [self._reader.as_answer(each) for each in loose_answers.pieces_of(line)]
        if instead := self._reader.meant_instead(line):
            gist = [it for it in answers.gist(self._reader.as_answer(instead.line).said) if not it.has("verb", "roll")]
            offered = len(gist) == 1 and gist[0].has("skill") and doubt.topic == TOPIC
            return gist[0].text if offered else None
        deed = self._reader.clause(line)
        if "?" in line:
            wanted = [mark.text for mark in deed.all("skill") if _MAY_I_USE.match(line) and doubt.topic == TOPIC]
            return wanted[0] if len(wanted) == 1 else None
        if answers.yes_or_no(pieces[0].said) == "yes" and pieces[1:] and _only_points(pieces[1:]):
            return "yes"
        skills = [mark for mark in deed.all("skill") if mark.text == mark.senses["skill"] and not deed.strays[2:]]
        if doubt.topic == TOPIC and len(skills) == 1 and not deed.first("negation") and _PREFERRING.search(line):
            return skills[0].text
        if len(pieces) == 1:
            short = doubt.about == "confirm" and len(words_of(line)) <= _A_FEW and "i" not in words_of(line)
            agreed = short and loose_answers.option_like(self._reader.clause(line), Choice("", "", YES_OR_NO)) == "yes"
            return "yes" if agreed and not self._reader.exactly(self._reader.clause(line)) else None
        if any(each.line.lower().startswith("i ") and each.strays for each in pieces):
            return None  # it is another deed
        found = [each.line for each in pieces if _is_a_pick(each, doubt)]
        return found[0] if len(found) == 1 else None

    def _otherwise(self, line: str, doubt: Doubt) -> Reading | None:
        """After a no, a new line, or else what kind of thing was meant: "no, just go there first"."""
        if not (found := _NO_BUT.fullmatch(line)) or self._reader.meant_instead(line):
            return None
        rest = self._reader.clause(found[1])
        if exact := self._reader.exactly(rest):
            return exact
        chooser, doubted = Chooser(rest, self.words), self._reader.clause(doubt.line)
        if chooser.plain_deed() or not _POINTING.search(found[1]):
            return self._reader.afresh(rest)
        kind = max(chooser.kinds, key=chooser.kinds.__getitem__)
        families = {each.family for each in candidates_for(Scan(doubted), self.words) if each.kinds[0] == kind}
        reading = Chooser(doubted, self.words, families).likeliest() if families else self._reader.afresh(rest)
        return replace(reading, said=doubt.line) if isinstance(reading, Order) else reading


def _only_points(pieces: list[Clause]) -> bool:
    """As in "yes, I go there": what follows names nothing new."""
    marks = [mark for each in pieces for mark in each.marks]
    pointing = all(_POINTING.search(each.line) for each in pieces)
    return (
        pointing and len(marks) <= _A_FEW + 1 and not any(it.any("name", "skill", "effort", "negation") for it in marks)
    )


def _is_a_pick(piece: Clause, doubt: Doubt) -> bool:
    gist = answers.gist(piece.said)
    if len(gist) == 1 and gist[0].has("skill"):
        return doubt.topic == TOPIC
    bare = doubt.about == "clarify" and not piece.strays[1:] and not piece.first("pronoun")
    return bare and not answers.yes_or_no(gist) and bool(answers.option_meant(piece, piece.said, doubt.options))
