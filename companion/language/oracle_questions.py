"""A yes or no that comes with its odds: "Is the constable lying? I'd say it's likely"."""

import re
from typing import cast

from companion.language.addressing import is_spoken
from companion.language.clause import Clause
from companion.language.scan import Scan
from companion.language.tokens import words_of
from companion.world.asking import YES_OR_NO
from companion.world.oracles import AskOracle, Likelihood

_PIECES = re.compile(r"(?:\b(?:Mrs?|Ms|Dr|St)\.|[^.!?,:()])+")
_LONGEST_ODDS = 7


def with_its_odds(clause: Clause) -> AskOracle | None:
    """The odds stand in a few words of their own, before the question or after it."""
    pieces = [piece for each in _PIECES.findall(clause.line) if (piece := each.strip())]
    asked = [each for each in pieces if YES_OR_NO.match(each) and len(each.split()) > 2]
    if len(asked) != 1:
        return None
    odds = (_odds_in(each, clause) for each in pieces if each is not asked[0] and len(each.split()) <= _LONGEST_ODDS)
    if not (likelihood := next(filter(None, odds), None)):
        return None
    return None if is_spoken(Scan(clause)) else AskOracle(asked[0], likelihood)


def _odds_in(piece: str, clause: Clause) -> Likelihood | None:
    """The longest phrase counts, so that "probably not" is not "probably"."""
    said = f" {' '.join(words_of(re.sub('[-/]', ' ', piece)))} "
    found = [
        (len(phrase), likelihood)
        for likelihood, phrases in clause.vocabulary.lexicon.words["likelihood"].items()
        for phrase in phrases
        if f" {' '.join(words_of(phrase))} " in said and (phrase != "even" or said.endswith(" even "))
    ]
    return cast(Likelihood, max(found)[1]) if found else None
