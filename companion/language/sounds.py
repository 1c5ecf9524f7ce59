"""How alike two words are, to a careless typist or to a speech recogniser."""

import re
from collections.abc import Iterable
from functools import lru_cache

_RESPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("c(?=[eiy])|z", "s"),
        ("ck|qu?|c(?!h)|ch(?=[rl])", "k"),
        ("x", "ks"),
        ("^kn", "n"),
        ("^wr", "r"),
        ("(?<=.)y|ee|ie|ea", "i"),
        ("(?<=[^cst])h", ""),
        ("oo|ou|ew", "u"),
        (r"(.)\1+", r"\1"),
        ("(?<=...[^aeiou])e$", ""),
    )
]
_VOWELS = re.compile("[aeiou]+")


def likeness(said: str, name: str) -> float:
    """From 0 to 1. A wrong vowel counts half as much as a wrong consonant, and two letters swapped count as one."""
    from rapidfuzz.distance import OSA, Indel

    (sound, frame), (other_sound, other_frame) = _sound(said), _sound(name)
    by_ear = Indel.normalized_similarity(sound, other_sound)
    blurred = (by_ear + Indel.normalized_similarity(frame, other_frame)) / 2
    swapped = len(name) > 3 and sorted(said) == sorted(name) and OSA.distance(said, name) == 1
    return float(max(by_ear, blurred, 0.9 * swapped))


def misspelt(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is a slip for: one edit away, or two for a long word, or the same to the ear."""
    if len(word) < 4 or not word.isalpha():
        return None
    from rapidfuzz.distance import OSA

    allowed, sound = (2 if len(word) >= 8 else 1), _sound(word)[0]
    near = [
        (distance, each)
        for each in known
        if len(each) > 3 and abs(len(each) - len(word)) <= 2 and (each[0] == word[0] or _sound(each)[0][0] == sound[0])
        if (distance := 0 if _sound(each)[0] == sound else OSA.distance(word, each)) <= allowed
        if not distance or len(each) > 4 or sorted(each) == sorted(word)
    ]
    return min(near)[1] if near else None


@lru_cache(maxsize=8192)
def _sound(word: str) -> tuple[str, str]:
    """The word respelled as it sounds, and the same with all vowels alike."""
    for spelling, sound in _RESPELLINGS:
        word = spelling.sub(sound, word)
    return word, _VOWELS.sub("a", word)
