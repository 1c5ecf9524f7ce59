"""Less to listen to in a fight, where the table is waiting to go on."""

import re
from collections.abc import Iterable

from companion.voice import wake

_FOLLOWS_ON = re.compile(
    r"^(?:Then|But|And|So|Yet|Still|Even so|Instead|Meanwhile|(?:After|At) that|In return|This|That|These)\b"
    r"|\b(?:too|as well|instead|in return|in turn|the same)[.!]?$"
)
_PRONOUN = re.compile(r"\b(?:he|she|it|they|him|her|them|his|its|their)\b", re.IGNORECASE)


def highlight(prose: list[str], names: Iterable[str]) -> list[str]:
    """The longest sentence that stands alone, which is seldom a stock one. Prose with speech in it is kept whole."""
    if re.search('[“"]', "".join(prose)):
        return prose
    parts = {word for name in names for word in wake.words(name)} - {"the", "a", "of"}
    return sorted([*prose[:1], *(each for each in prose[1:] if _stands_alone(each, parts))], key=len)[-1:]


def _stands_alone(sentence: str, names: set[str]) -> bool:
    """It does not carry on from another, and it names somebody before any pronoun."""
    opening = _PRONOUN.split(sentence)[0]
    named = names.intersection(wake.words(re.sub("['’]s\\b", "", opening)))
    return bool(named) and not _FOLLOWS_ON.search(sentence)
