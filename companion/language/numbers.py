"""Numbers as they are typed, said and misheard."""

from collections.abc import Sequence

from companion.engine.text import SMALL_NUMBERS

_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000}
_LONGEST = 18

NUMBER_WORDS = {word: number for number, word in enumerate(SMALL_NUMBERS)} | {
    word: 10 * number for number, word in enumerate(_TENS.split(), 2)
}
SOUNDALIKES = {
    **dict.fromkeys(("won", "wan", "juan"), 1),
    **dict.fromkeys(("to", "too", "tu"), 2),
    **dict.fromkeys(("tree", "free"), 3),
    **dict.fromkeys(("for", "fore", "floor"), 4),
    **dict.fromkeys(("fife", "hive"), 5),
    **dict.fromkeys(("sicks", "sex", "sics", "sick", "seeks"), 6),
    "ate": 8,
}
"""What recognisers write for a number. They count only where nothing but a number makes sense."""


def number_at(words: Sequence[str], at: int) -> tuple[int, int] | None:
    """The number that starts at a word, and where it ends: `12`, `twenty five`, `one hundred and two`."""
    word = words[at] if at < len(words) else ""
    if word.isdecimal():
        return int(word[:_LONGEST]), at + 1
    if word not in NUMBER_WORDS and word not in _SCALES:
        return None
    number, end = _below_a_hundred(words, at) or (1, at)
    while end < len(words) and words[end] in _SCALES and number < 10**_LONGEST:
        number *= _SCALES[words[end]]
        end += 1
        if rest := _below_a_hundred(words, end + (end < len(words) and words[end] == "and")):
            number, end = number + rest[0], rest[1]
    return number, end


def _below_a_hundred(words: Sequence[str], at: int) -> tuple[int, int] | None:
    if at >= len(words) or words[at] not in NUMBER_WORDS:
        return None
    number = NUMBER_WORDS[words[at]]
    units = NUMBER_WORDS.get(words[at + 1], 0) if at + 1 < len(words) else 0
    return (number + units, at + 2) if number >= 20 and 0 < units < 10 else (number, at + 1)
