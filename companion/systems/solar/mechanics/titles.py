"""Finding a Secret or a Key by what it is called."""

import re
from dataclasses import replace

from companion.engine.names import clean_name
from companion.engine.text import one_line
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import Key, Secret

_TITLE = re.compile(r"^(?:the )?(?:secret|key) of ", re.IGNORECASE)
_SUBJECT = re.compile(r"(.+?)\s*(?:\((.+)\)|:\s*(.+))")


def bare(name: str) -> str:
    """A Secret's or a Key's name without "the Secret of"."""
    return clean_name(_TITLE.sub("", one_line(name)))


def secret_called(name: str, rules: Rules) -> Secret:
    """One of the game's own if it is one, or else no more than the name. `Specialty (rooftops)` has a subject."""
    name = bare(name)
    parts = _SUBJECT.fullmatch(name)
    name, subject = (parts[1], parts[2] or parts[3]) if parts else (name, "")
    for known in rules.generic.secrets:
        if found := re.fullmatch(rf"{re.escape(known.name)}(?: (?:of|in|for) (.+))?", name, re.IGNORECASE):
            return replace(known, subject=subject or found[1] or "")
    return Secret(name, subject)


def key_called(name: str, rules: Rules) -> Key:
    name = bare(name)
    return next((key for key in rules.generic.keys if same_key(key.name, name)), Key(name))


def same_key(one: str, other: str) -> bool:
    return one.casefold().removeprefix("the ") == other.casefold().removeprefix("the ")
