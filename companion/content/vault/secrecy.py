"""Telling what the table may know from what is the GM's. Only what is plainly open is open."""

import re
from enum import IntEnum

from companion.engine.text import words_in


class Secrecy(IntEnum):
    OPEN = 0
    UNSURE = 1
    """Nothing says either way, so it is kept as a secret."""
    SECRET = 2


_MARKERS = frozenset(
    "secret secrets gm gms dm dms gmonly dmonly gmnote gmnotes dmnote dmnotes gamemaster spoiler spoilers hidden "
    "private confidential unrevealed".split()
)
_BESIDE_A_MARKER = frozenset("a the for only eyes note notes info section start begin below here from on".split())
_OPEN_TITLES = frozenset(
    "description appearance look looks overview summary about introduction intro details features facts fact known "
    "knowledge public info information infobox bio basics profile impression impressions glance aloud readaloud "
    "boxed personality mannerisms sights sounds smells atmosphere know knows see".split()
)
_BESIDE_AN_OPEN_TITLE = frozenset(
    "a an the and at of to for what first general basic physical key quick notable common read text scene player "
    "players party everyone anyone can".split()
)
_GIVES_AWAY = re.compile(
    r"\b(?:secret(?:s|ly)?|spoilers?|[gd]ms?|(?:game|dungeon) ?master|story guide|hidden|concealed|disguised?"
    r"|unbeknown(?:st)?|unknown to|in (?:truth|reality|fact)|the truth|actually|(?:is|was|are) really|twist"
    r"|(?:true|real) (?:name|identity|form|nature|self|motive|goal|purpose)|private(?=:)|dc ?\d+|the (?:players|pcs)"
    r"|(?:admin|keeper|referee)(?:'s)?(?=:| only| notes?)|(?:no ?one|nobody)(?: else)? knows"
    r"|(?:do|does|did)(?: not|n['’]t) (?:yet )?(?:know|reveal))\b|%%|<!--|-->|🔒|🤫",
    re.IGNORECASE,
)


def is_marked(title: str) -> bool:
    """Whether a title, a tag or a folder's name has a word such as "secret" or "GM"."""
    words = words_in(title)
    return not _MARKERS.isdisjoint(words) or bool(re.search(r"\b(?:game|dungeon) master\b", " ".join(words)))


def is_only_a_marker(title: str) -> bool:
    """ "GM only" says nothing but that what goes with it is secret."""
    return is_marked(title) and set(words_in(title)) <= _MARKERS | _BESIDE_A_MARKER


def gives_away(text: str) -> bool:
    return _GIVES_AWAY.search(text) is not None


def under(title: str) -> Secrecy:
    """How secret the text under a heading or a label is."""
    if is_marked(title):
        return Secrecy.SECRET
    words = set(words_in(title)) - _BESIDE_AN_OPEN_TITLE
    if words and words <= _OPEN_TITLES and not re.search("[🔒🤫]", title):
        return Secrecy.OPEN
    return Secrecy.SECRET if gives_away(title) else Secrecy.UNSURE
