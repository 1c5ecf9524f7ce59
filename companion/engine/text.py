"""Small pieces of English and of text hygiene that every layer needs."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import SupportsFloat

# C0 and C1 controls but for the newline, direction overrides, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

SMALL_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
).split()


def printable(text: str) -> str:
    """The text without anything that a terminal would obey or that cannot be encoded."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] == "\t" else "", text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Mara, Oren and Ines."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, one: str, many: str = "") -> str:
    """1 die, 2 dice."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def percent(chance: SupportsFloat) -> str:
    """To the nearest whole, but never rounded to certainty."""
    share = float(chance) * 100
    return "under 1%" if 0 < share < 0.5 else "over 99%" if 99.5 <= share < 100 else f"{share:.0f}%"


def capitalised(text: str) -> str:
    """The text with a capital first letter, and the rest as it was. A word such as iPhone keeps its own."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def in_plain_words(text: str, plain: Mapping[str, str]) -> str:
    """`plain` has a game's everyday words for its own."""
    for jargon, words in plain.items():
        text = text.replace(jargon, words)
    return text


def bare_name(name: str) -> str:
    """A name as it is compared: in lower case, without its article."""
    return re.sub(r"^(?:the|this|an?) (?=\S)", "", one_line(name).casefold())


def fresh_id(name: str, taken: Container[str], prefix: str = "") -> str:
    """An id made from a name. It is kept through renaming, so it must differ from all that are taken."""
    candidate = stem = prefix + (re.sub(r"[\W_]+", "-", name.casefold()).strip("-") or "unnamed")
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate


def as_sentence(text: str) -> str:
    """The text with a capital at the start and a stop at the end."""
    text = capitalised(one_line(text))
    return text if not text or is_closed(text) else f"{text.rstrip(',;:')}."


def is_closed(text: str) -> bool:
    """Whether it needs no stop at the end: it has one, or a smile."""
    return re.search(r"(?:[.!?…][\"”’')]*| [:;]-?[()DP])$", text) is not None


def words_in(text: str) -> list[str]:
    """Its words in lower case, without punctuation or the ending 's."""
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.casefold()))


def ends_as_plural(word: str) -> bool:
    singular = r"(?i)\b(?:thermos|lens|canvas|atlas|gas|chaos|cosmos|news|series|species|alias|asbestos|rhinoceros)$"
    return bool(re.search(r"[^sui'’]s$", word)) and not re.search(singular, word)
