"""Putting the likeliest readings of a line to its speaker."""

from collections.abc import Mapping
from dataclasses import replace

from companion.engine.text import capitalised, in_plain_words
from companion.language.clause import Clause
from companion.language.readings import TOPIC, Doubt


def menu(clause: Clause, odds: Mapping[str, str], plain: Mapping[str, str], skilled: bool) -> Doubt:
    """`odds` has a few characters on each wording's chances, and `plain` everyday words for a game's own."""
    options, shown, before = tuple(odds), list[str](), ""
    for wording, chance in odds.items():
        wording = in_plain_words(wording, plain)
        deed, link, skill = wording.partition(" with ")
        text = f"with {skill}" if link and deed == before else capitalised(wording.rstrip("?"))
        shown.append(f"{text} ({chance})" if chance else text)
        before = deed
    other = " Or name another skill." * skilled
    doubt = Doubt("clarify", "", clause.line, options, options[0], options[0], TOPIC, clause.settled, options[0])
    if len(options) == 1:
        return replace(doubt, about="confirm", text=f"{shown[0]}?{other}", options=("yes", "no"), default="yes")
    return replace(doubt, text=f"Do you mean: {'; '.join(shown[:-1])}; or {shown[-1]}?{other}")
