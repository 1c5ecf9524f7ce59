"""Finding the wake word, and other words, in a transcript that may have spelt them its own way."""

import re
from collections.abc import Iterable

from jellyfish import metaphone
from rapidfuzz.fuzz import ratio

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_FILLERS = frozenset("hey hi ok okay so um uh er erm ah oh alright right and now well yeah then please".split())
_DIGITS = dict(zip("0123456789", "zero one two three four five six seven eight nine".split(), strict=True))
_COUNTS = frozenset([*_DIGITS.values(), "plus", "minus", "blank"])
LINKS = frozenset("with using to for on at against about by and plus risk helped spending".split())
"""The words that join a further part to a line."""
_BREAKS = ".,!?;:…—"


def words(text: str) -> list[str]:
    """In lower case, and with digits spelt out, so that two spellings of one sound compare equal."""
    return _WORD.findall(re.sub("[0-9]", lambda digit: f" {_DIGITS[digit[0]]} ", text.casefold()))


def without_fillers(text: str) -> str:
    return " ".join(word for word in words(text) if word not in _FILLERS)


def sounds_like(heard: str, meant: str) -> bool:
    heard, meant = "".join(words(re.sub(r"['’]s\b", "", heard))), "".join(words(meant))
    likeness = ratio(heard, meant)
    return likeness >= (82 if len(meant) > 5 else 100) or (likeness >= 65 and metaphone(heard) == metaphone(meant))


def addressed(text: str, wake_word: str) -> str | None:
    """What was said to the companion, or None. It is called by name at the start of a clause or the end of a sentence.

    "My companion attacks" and "ask the companion" are about a companion and not to one.
    """
    found = list(_WORD.finditer(text))
    called = without_fillers(wake_word) or " ".join(words(wake_word))
    for first, last in _spans(len(found), len(called.split())):
        start, end = found[first].start(), found[last].end()
        if not (called and sounds_like(text[start:end], called)):
            continue
        if last > first and sounds_like(text[found[first + 1].start() : end], called):
            continue  # the first word is not part of it
        before, after = text[:start], text[end:].lstrip(f"{_BREAKS} -")
        *earlier, clause = re.split(f"[{_BREAKS}]", before)
        if without_fillers(clause):
            continue
        if without_fillers(after):
            return after
        ends_its_sentence = earlier and before.rstrip().endswith(",")
        return re.split("[.!?]", before)[-1].strip(" ,") if ends_its_sentence and without_fillers(before) else ""
    return None


def mentions(text: str, phrase: str) -> bool:
    said = words(text)
    return any(sounds_like(" ".join(said[a : b + 1]), phrase) for a, b in _spans(len(said), len(words(phrase))))


def opens_with(text: str, names: Iterable[str]) -> bool:
    """Loosely, since the language layer has the last word on who is meant."""
    opening = without_fillers(re.sub(r"['’]s\b", "", text)).removeprefix("the ").split()[:1]
    parts = [part for name in names for part in words(name) if part != "the"]
    return any(ratio(word, part) >= 55 or metaphone(word) == metaphone(part) for word in opening for part in parts)


def has_number(text: str) -> bool:
    """Spelt as one, and not as "to" or "for"."""
    return any(map(_COUNTS.__contains__, words(text)))


def adds_to(first: str, other: str) -> bool:
    """Whether another reading of the same sound has more words, or other numbers."""
    ours, theirs = words(first), words(other)
    return len(theirs) > len(ours) or [*filter(_COUNTS.__contains__, theirs)] != [*filter(_COUNTS.__contains__, ours)]


def _spans(count: int, size: int) -> list[tuple[int, int]]:
    """A recogniser may join two words, or split one."""
    lengths = [length for length in (size, size + 1, size - 1) if length > 0]
    return [(first, first + length - 1) for first in range(count) for length in lengths if first + length <= count]
