"""A line as words, with what spelling and inflection hide taken away."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

LIGHT = frozenset(
    """a about again all an and any are as at be been but by can could did do does for from get go had has have he her
    here him his how i if in into is it its just me mr mrs my no not of off on one or our out over she so some that the
    their them then there they this to up us was we were what when where which who why will with would you your
    """.split()
)
"""Words that carry little of a line's meaning."""
BREAKS = frozenset(",.;:!?()")

_QUOTES = str.maketrans({"’": "'", "‘": "'", "`": " ", "“": '"', "”": '"', "−": "-", "–": "-", "—": ",", "…": "."})
_TOKEN = re.compile(
    r"""(?P<quoted>"[^"]+")
      | (?P<stem>[^\W\d_]+?)(?P<ending>n't)\b
      | (?P<initials>\b(?:[a-z]\.){2,}[a-z]\b\.?)
      | (?:(?<=\w)|^)'(?:s|ll|m|re|ve|d)\b
      | \d+ | (?:[^\W\d_][\u0300-\u036f]*)+ | [,.;:!?()+&=] | (?<![^\W\d_])-|-(?![^\W\d_])
      | [\u2600-\u27bf\U0001f300-\U0001faff]""",
    re.VERBOSE | re.IGNORECASE,
)
_SPELLED_OUT = {"'ll": "will", "'m": "am", "'re": "are", "'ve": "have", "'d": "would", "&": "and"}
_SPELLED_OUT |= {"u": "you", "ur": "your", "thru": "through"}
_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_UNCHANGED = ("quite", "note", "here", "one", "hope")
"""Their stems would be other words."""
_IRREGULAR = dict(
    pair.split(">")
    for pair in [
        "fled>flee",
        "ran>run",
        "took>take",
        "taken>take",
        "gave>give",
        "given>give",
        "brought>bring",
        "swung>swing",
        "struck>strike",
        "shot>shoot",
        "threw>throw",
        "thrown>throw",
        "went>go",
        "made>make",
        "spent>spend",
        "fought>fight",
        "hid>hide",
        "broke>break",
        "leapt>leap",
        "crept>creep",
        "drove>drive",
        "held>hold",
        "began>begin",
        "got>get",
        "bought>buy",
        "led>lead",
        "spoke>speak",
        "dealt>deal",
        "flung>fling",
        "caught>catch",
        "stood>stand",
        "dove>dive",
        "lost>lose",
        "has>have",
        "does>do",
        "paid>pay",
    ]
)


class Token(NamedTuple):
    text: str
    """In lower case, without accents."""
    stem: str
    start: int
    end: int
    capital: bool = False
    quoted: bool = False
    """A whole quotation, which is never read as a command."""


def tokens_of(line: str) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(line.translate(_QUOTES)):
        start, end = found.span()
        text = _folded(found["stem"] or (found["initials"] or "").replace(".", "") or found[0])
        if found["quoted"]:
            tokens.append(Token(text, text, start, end, quoted=True))
        elif found["ending"]:
            text = _BEFORE_NOT.get(text, text)
            tokens += [Token(text, stem_of(text), start, end - 3), Token("not", "not", end - 3, end)]
        else:
            text = _SPELLED_OUT.get(text, text)
            tokens.append(Token(text, stem_of(text), start, end, line[start].isupper()))
    return tokens


def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokens_of(text) if token.text not in BREAKS)


def as_said(line: str, tokens: Sequence[Token]) -> str:
    """The stretch of the line that some tokens came from. A lone quotation loses its marks."""
    if len(tokens) == 1 and tokens[0].quoted:
        return line[tokens[0].start + 1 : tokens[0].end - 1].strip()
    return line[tokens[0].start : tokens[-1].end] if tokens else ""


@lru_cache(maxsize=8192)
def stem_of(word: str) -> str:
    """The same for every tense of a verb and both numbers of a noun. It need not be a word."""
    word = _IRREGULAR.get(word, word)
    if word.isdigit() or len(word) < 3 or word in _UNCHANGED:
        return word
    if len(word) > 4 and word.endswith(("ies", "ied")):
        word = word[:-3] + "y"
    elif len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(rest := word.removesuffix(ending)) > 1 and re.search("[aeiouy]", rest):
            word = rest
            break
    word = word.rstrip("e") or word
    return word[:-1] if len(word) > 2 and word[-1] == word[-2] else word


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))


@lru_cache(maxsize=4096)
def content_of(text: str) -> tuple[str, ...]:
    """The stems of the words that carry its meaning."""
    tokens = tokens_of(text.replace('"', " "))
    return tuple(dict.fromkeys(each.stem for each in tokens if each.text.isalnum() and each.text not in LIGHT))
