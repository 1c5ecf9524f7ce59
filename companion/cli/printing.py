"""Plain output that any terminal can show, and that none will obey."""

import codecs
import json
import sys
import unicodedata

from companion.text import printable

_LIKE = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "--", "−": "-", "·": "-", "×": "x", "→": "->"}
    | {"ß": "ss", "æ": "ae", "Æ": "Ae", "ø": "o", "Ø": "O", "œ": "oe", "ł": "l", "Ł": "L", "đ": "d"}
)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Where the output's encoding lacks a letter, Zoe reads better than Zo? and far better than a crash."""
    assert isinstance(error, UnicodeEncodeError)
    apart = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_LIKE))
    return "".join(each if each.isascii() else "?" for each in apart if not unicodedata.combining(each)), error.end


codecs.register_error("companion.nearest", _nearest_ascii)


def encodable(text: str, encoding: str) -> str:
    return text.encode(encoding, "companion.nearest").decode(encoding)


def show(text: str = "") -> None:
    print(printable(text), flush=True)


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def show_json(data: object) -> None:
    """One line, all ASCII, so that it is the same in every encoding and no reader finds a line break within it."""
    print(json.dumps(data), flush=True)
