"""A roll that is read out with fillers, or put right on the way: "uh, four, no, five, two, and a six"."""

import re

from companion.voice import wake
from companion.voice.controls import CORRECTING
from companion.voice.expecting import FACES, FUDGE_FACES, written
from companion.voice.transcripts import Run

UNFINISHED = "…"
"""Ends a roll whose correction was begun and not given."""

_USUAL_POOL = 3
_THINKING = re.compile(
    r"\b(?:let's see|let me see|(?:hang|hold|come) on|what(?:'s| is) that|what have i got|looks like"
    r"|thank (?:god|goodness)|at last|finally|phew|ugh|damn|lovely|nice)\b"
)
_IDLE = frozenset(
    "a an the and i i've we got rolled have that's it's that is it like another also last then right okay ok so well "
    "um umm uh er erm ah oh ooh hm hmm mm".split()
)
_REPAIR = re.compile(r"\b(?:no|nope|sorry|oops|actually|rather|wait|i meant?|make that|scratch that)\b")


def parts_of(text: str) -> list[Run]:
    """The faces either side of each correction. Empty unless the rest of the words are fillers."""
    said = _THINKING.sub(" ", " ".join(wake.words(text.replace("’", "'"))))
    parts = [tuple(word for word in part.split() if word not in _IDLE) for part in _REPAIR.split(said)]
    faces = {face for part in parts for face in part}
    if not (faces and any(faces.issubset(kind) for kind in (FACES, FUDGE_FACES))) or text.rstrip().endswith("?"):
        return []
    return [part for at, part in enumerate(parts) if part or at in (0, len(parts) - 1)]


def as_meant(text: str, count: int) -> str | None:
    """A correction is of the last die, unless it starts the roll again. No die is ever added or moved."""
    parts = parts_of(text)
    if sum(map(len, parts)) < 2:
        return None
    faces = parts[0]
    for part in filter(None, parts[1:]):
        afresh = len(part) >= count or (len(part) > 1 and part[:1] == faces[:1])
        faces = part if afresh else (*faces[:-1], *part)
    return written(faces) if parts[-1] else written(faces).removesuffix(".") + UNFINISHED


def at_the_end(line: str) -> tuple[str, str]:
    """A command, and the roll that it ends in, slips and all."""
    for found in re.finditer(r"[\s,.]+", line):
        if parts_of(rest := line[found.end() :]):
            return line[: found.start()], rest
    return line, ""


def mended(line: str) -> str:
    """A command whose roll is put right on the way, with the roll as it was meant."""
    if not _REPAIR.search(" ".join(wake.words(line))):
        return line
    action, roll = at_the_end(line)
    parts = parts_of(roll)
    if parts_of(line) or len(parts) < 2 or not all(parts) or CORRECTING.intersection(wake.words(action)[:1]):
        return line
    return f"{action}, I rolled {as_meant(roll, max(_USUAL_POOL, len(parts[0])))}"
