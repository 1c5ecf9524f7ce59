"""Telling a question about the rules from one about the story."""

import re
from collections.abc import Mapping

from companion.content import rulebook
from companion.engine.requests import Request, RuleQuestion, Simple
from companion.language.addressing import is_spoken
from companion.language.candidates import Candidate
from companion.language.scan import Scan

_RULES, _RULES_WITH_TERMS, _RULES_IN_TERMS = 0.5, 0.15, 0.02
"""How like a rules question it must be, with none, one or more of the game's terms."""
_WHAT_IT_IS = re.compile(r"(?i)\bwhat(?:['’]s| is| are| do| does) (?!my\b|our\b|I\b|we\b|left\b)")
_WHY = re.compile(r"(?i)(?:\w+, )?why (?:did|was|were)\b")
_OF_A_ROLL = re.compile(r"(?i)\b(?:that|it|I) (?:fail|miss)|\broll")
_SUPPOSING = re.compile(r"(?i)^(?:what(?: would| will)? happens?\b.*\b(?:if|when|after)|what if|if) (?:I|we|my|our)\b")
_WHAT_IT_COST = re.compile(r"(?i)(?:did|does|will) (?:that|this|it) ")
_OWN_ANSWERS = ("sheet", "carried", "known", "recap", "hint", "exits", "who")


def of_the_rules(scan: Scan, kinds: Mapping[str, float], best: Candidate, game: str) -> Request | None:
    if not scan.clause.asks:
        return None
    in_terms = _is_in_their_terms(scan, kinds)
    if _WHY.match(scan.line) and (in_terms or best.family in ("sheet", "rules") or _OF_A_ROLL.search(scan.line)):
        return Simple("why")
    return RuleQuestion(scan.line) if in_terms or best.family == "rules" or _is_in_the_book(scan, best, game) else None


def _is_in_their_terms(scan: Scan, kinds: Mapping[str, float]) -> bool:
    """And it names nothing in the scene."""
    terms = sum(mark.any("verb", "kind", "effort", "thing", "pool") and mark.sure for mark in scan.clause.marks)
    least = _RULES_IN_TERMS if terms > 1 else _RULES_WITH_TERMS if terms else _RULES
    own = 0 if terms and _WHAT_IT_IS.search(scan.line) else kinds["sheet"]
    return not scan.mentions and kinds["rules"] >= max(least, own)


def _is_in_the_book(scan: Scan, best: Candidate, game: str) -> bool:
    """It is put to nobody, and is like one of the rulebook's own questions."""
    of_the_game = _SUPPOSING.match(scan.line) or _WHAT_IT_COST.match(scan.line)
    if is_spoken(scan) or scan.asks_leave or (best.family in _OWN_ANSWERS and not of_the_game):
        return False
    question = scan.question or scan.line
    if "study" in best.kinds and "if" not in scan.words:  # the game has a move that finds it out
        return False
    if scan.named("tag") and re.search(r"(?i)\bhow (?:do|can) (?:I|we)\b|\bwhat does\b", question):
        return scan.state.in_rules_terms(question) != question
    return not scan.named("person", "place", "thing") and rulebook.is_asked_of(game, question)
