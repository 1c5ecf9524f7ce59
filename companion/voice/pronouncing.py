"""Text made for the ear: no markup, and symbols as a person would say them."""

import re
import unicodedata

from companion.engine.text import printable

_FACES = {"+": "plus", "-": "minus", "0": "blank"}
_LONGEST_PHRASE = 100
_LONGEST_OPENING = 40

_REWRITES = [
    (re.compile(pattern, re.MULTILINE), said)
    for pattern, said in (
        (r"!?\[([^\]]*)\]\([^)]*\)", r"\1"),
        (r"</?[A-Za-z][^<>]*>|https?://\S+", " "),
        (r"^\s*(?:[-*•>]|#+)\s+", ""),
        (r"[‘’]", "'"),
        ("−", "-"),
        (r"\b(\d+)[dD]F\b", r"\1 Fudge dice"),
        (r"\b(\d*)[dD](\d+)(?![A-Za-z\d])", r"\1 dee \2"),
        (r"\b1 dee\b", "a dee"),
        (r"(?<=\d)\s*/\s*(?=\d)", " of "),
        (r"(?<!dee \d)(?<=\d)[-–](?=\d)", " to "),
        (r"(?<=\d)\s*%", " percent"),
        (r"(?<=\d)\+(?!\s*\d)", " or more"),
        (r"\+", " plus "),
        (r"(?<![^\W\d])-(?=\d)|(?<=\d )-(?= \d)", " minus "),
        (r"\s*(?:->|→)\s*", " to "),
        (r"#(?=\d)", "number "),
        ("×", " times "),
        ("&", " and "),
        (r"≥|>=", " at least "),
        (r"≤|<=", " at most "),
        ("=", " is "),
        (r"\bvs\b\.?", "versus"),
        (r"\bXP\b|\bxp\b", "experience"),
        (r"\be\.g\.", "for example"),
        (r"(?<=\w)/(?=\w)", " or "),
        (r"\s*(?:[—–·|(){}\[\]]|\s-+\s|--+)\s*", ", "),
        (r"…|\.{3,}", ", "),
        ("_", " "),
    )
]
_FUDGE_RUN = re.compile(r"(?<![\w+-])[+0-](?:,? [+0-]){2,}(?![\w+-])")
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\b[A-Z])([.!?]+'?)\s+")


def face(shown: str) -> str:
    """One die, as in `Die.face`."""
    return _FACES.get(shown.replace("−", "-"), shown)


def for_the_ear(text: str) -> str:
    text = unicodedata.normalize("NFC", printable(text))
    text = _FUDGE_RUN.sub(lambda run: ", ".join(map(face, run[0].replace(",", "").split())), text)
    for pattern, said in _REWRITES:
        text = pattern.sub(said, text)
    text = "".join(
        each for each in text if each.isspace() or each in ".,;:!?'-" or unicodedata.category(each)[0] in "LMN"
    )
    lines = (_tidied(line) for line in text.splitlines())
    return " ".join(
        line if line.rstrip("'")[-1] in ".!?:" else f"{line}." for line in lines if any(map(str.isalnum, line))
    )


def _tidied(line: str) -> str:
    line = re.sub(r"\s+([.,;:!?])", r"\1", " ".join(line.split()))
    return re.sub(r",+([.,;:!?])", r"\1", re.sub(r"([.;:!?]),+", r"\1", line)).strip(",; ")


def phrases(text: str, *, opening: bool = False) -> list[str]:
    """Pieces to synthesise one at a time. A voice's delay grows with the piece, so an `opening` one is kept short."""
    pieces: list[str] = []
    for sentence in _SENTENCE_END.sub("\\1\n", for_the_ear(text)).splitlines():
        while sentence:
            piece = _first_piece(sentence, _LONGEST_OPENING if opening and not pieces else _LONGEST_PHRASE)
            pieces.append(piece)
            sentence = sentence[len(piece) :].strip()
    return [piece for piece in pieces if any(map(str.isalnum, piece))]


def _first_piece(sentence: str, longest: int) -> str:
    """Up to a comma if there is one in reach, since a voice pauses there anyway."""
    if len(sentence) <= longest:
        return sentence
    clauses = [found.start() + 1 for found in re.finditer(r"(?<!\d)[,;:] ", sentence[: 2 * _LONGEST_PHRASE])]
    if clauses:
        return sentence[: max((end for end in clauses if end <= longest), default=clauses[0])]
    if len(sentence) <= 2 * _LONGEST_PHRASE:
        return sentence
    return sentence[:_LONGEST_PHRASE].rpartition(" ")[0] or sentence[:_LONGEST_PHRASE]
