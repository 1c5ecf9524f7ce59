"""Lines as a hasty typist would have written them."""

import re
from collections.abc import Iterator
from zlib import crc32

_ONE_IN = 3


def with_haste(line: str) -> Iterator[str]:
    """The line, and for some lines also its twin in lower case, with no marks and no opening "I"."""
    yield line
    bare = re.sub(r"[,.!?;]|['’](?=(?:s|t|m|re)\b)", "", re.sub('["“”]', "", line)).lower()
    hasty = re.sub(r"^i (?!am|was|have|do|want|need|think|can|will)", "", bare)
    if hasty and hasty != line and crc32(line.encode()) % _ONE_IN == 0:
        yield hasty
