"""The numbers beside a row and the dice above them, as people write them."""

import re
import unicodedata
from dataclasses import dataclass

from companion.engine.errors import CompanionError
from companion.engine.notation import Expression
from companion.language.notation import read_expression

DASH = "[-‐‑‒–—―−]"
_NUMBER = rf"(?:\+|{DASH})?[0-9]{{1,7}}"
_TO = rf"(?: ?(?:{DASH}|--|\.\.\.?|…|~) ?| (?:to|through|thru|à|a|bis) )"
_UP = r"(?:\+| (?:or|and|&) (?:more|higher|above|over|up|greater|better))"
_DOWN = r"(?: (?:or|and|&) (?:less|lower|below|under|fewer|worse))"
_SPAN = rf"{_NUMBER}{_TO}{_NUMBER}\+?|{_NUMBER}(?:{_UP}|{_DOWN})|(?:[<>]=?|[≤≥]|up to) ?{_NUMBER}|{_NUMBER}"
_AND = r"(?: ?[,&] ?| or | and )"
SPANS = rf"(?:{_SPAN})(?:{_AND}(?:{_SPAN})){{0,20}}"
PAIR = rf"[0-9]{{1,2}}(?:{DASH}[0-9]{{1,2}})? ?; ?[0-9]{{1,2}}(?:{DASH}[0-9]{{1,2}})?"
"""The faces of two dice that are read apart, as in `1;4-6`."""

_MONTH = (
    r"(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|mrt|a[pbv]r|ma[yig]|mei|ju[nl]|jui|giu|lug|aug|ao[uû]|ago|se[pt]|o[ckut]t|nov"
    r"|d[eéi][cz])[a-zû]{0,6}\.?"
)
PLAIN_DATE = (
    rf"[0-9]{{1,2}}[-/]{_MONTH}(?:[-/][0-9]{{2,4}})?|{_MONTH}[-/][0-9]{{1,4}}"
    r"|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,4}[/.][0-9]{1,2}[/.][0-9]{2,4}"
)
"""What cannot be a row's number followed by its first word."""
_DATE = re.compile(
    rf"(?:{PLAIN_DATE}|[0-9]{{1,2}}\.? ?{_MONTH}(?: [0-9]{{2,4}})?|{_MONTH} [0-9]{{1,2}}(?:, [0-9]{{4}})?"
    r"|[0-9]{1,2}/[0-9]{1,4}|[0-9]{2}\.[0-9]{2}\.|[0-9]{1,2}-[0-9]{1,2}-[0-9]{2,4}"
    r"|[0-9]{1,2}月[0-9]{1,2}日)(?:[ t][0-9:]+.*)?",
    re.IGNORECASE,
)
_DIE = r"(?:[0-9]{0,3}d(?:[0-9]{1,7}|%|f)|[0-9]{0,3}w[0-9]{1,3})(?:k[hl][0-9]*)?"
DICE = re.compile(rf"(?<![^\W_]){_DIE}(?: ?(?:\+|{DASH}) ?(?:{_DIE}|[0-9]+(?![^\W_])))*(?![^\W_])", re.IGNORECASE)
_ROLL_WORDS = re.compile(
    r"(?:dice|die|roll|rolls|rolled|range|d|jet|dé|dés|wurf|würfel|tirada|dado)(?: (?:roll|result|range|total))?:?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Span:
    """An open end, as in `12+`, reaches as far as the dice do."""

    low: int
    high: int
    open_below: bool = False
    open_above: bool = False


def read_spans(cell: str) -> list[Span]:
    """Nothing, if the cell is not a number, a range or a list of them. A range may still run backwards."""
    if cell.isascii() and cell.isdigit() and len(cell) < 8:
        return [Span(int(cell), int(cell))]
    text = _bare(cell)
    if pair := read_pair(text):
        return [
            Span(100 * face + pair[1].low, 100 * face + pair[1].high) for face in range(pair[0].low, pair[0].high + 1)
        ]
    if not re.fullmatch(SPANS, text):
        return []
    spans: list[Span] = []
    for span in map(_span, re.findall(_SPAN, text)):
        if spans and spans[-1].high + 1 == span.low:
            before = spans.pop()
            span = Span(before.low, span.high, before.open_below, span.open_above)
        spans.append(span)
    return spans


def read_pair(cell: str) -> tuple[Span, Span] | None:
    if ";" not in cell or not re.fullmatch(PAIR, text := _bare(cell)):
        return None
    first, second = (_span(half.strip()) for half in text.split(";"))
    return (first, second) if 0 < first.low <= first.high < 100 and 0 < second.low <= second.high < 100 else None


def is_date(cell: str) -> bool:
    return len(cell) < 40 and _DATE.fullmatch(cell.strip()) is not None


def dice_in(heading: str) -> Expression | None:
    if not (found := DICE.search(heading[:200])):
        return None
    try:
        return read_expression(re.sub(r"d00\b", "d100", found[0].lower().replace("w", "d")))
    except CompanionError:
        return None


def heads_numbers(heading: str) -> bool:
    """As `d6`, `Roll` and `Roll (2d6)` do."""
    return len(heading) <= 40 and bool(dice_in(heading) or _ROLL_WORDS.fullmatch(heading.strip("*_` ")))


def _bare(cell: str) -> str:
    """Without emphasis, brackets, a full stop, or what keeps a spreadsheet from making a date of it."""
    if len(cell) > 120:
        return ""
    text = " ".join(unicodedata.normalize("NFKC", re.sub(r"</?[a-z]+>|\\|[\u200b\u2060]", "", cell)).lower().split())
    text = text.replace("&ndash;", "-").replace("&mdash;", "-")
    text = text.lstrip("*_`'’\"=#([ ").rstrip('*_`".:)]% ')
    return re.sub(rf"^({_NUMBER})\.0+$|^({_NUMBER}),00$", r"\1\2", text)


def _span(text: str) -> Span:
    if ranged := re.fullmatch(rf"({_NUMBER}){_TO}({_NUMBER})(\+?)", text):
        low, high = _number(ranged[1]), _number(ranged[2])
        if high == 0 < low:  # the 0 of a d10, the 00 of a d100
            high = 10 ** max(len(str(low)), len(ranged[2]))
        return Span(low, high, open_above=bool(ranged[3]))
    number = _number(re.findall(_NUMBER, text)[0])
    number += bool(re.match(">[^=]", text)) - bool(re.match("<[^=]", text))
    below = text[0] in "<≤u" or bool(re.search(_DOWN, text))
    return Span(number, number, below, text[0] in ">≥" or bool(re.search(rf"{_UP}$", text)))


def _number(text: str) -> int:
    return int(re.sub(DASH, "-", text))
