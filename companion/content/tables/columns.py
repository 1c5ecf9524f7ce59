"""Which columns of a grid hold the numbers, and which the words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.content.tables.spans import heads_numbers, is_date, read_spans

LOW = {"min", "minimum", "from", "low", "lower", "start", "floor", "de", "von", "desde"}
HIGH = {"max", "maximum", "to", "high", "upper", "end", "ceiling", "à", "a", "bis", "hasta"}
WEIGHT = {"weight", "weights", "weighting", "frequency", "chance", "probability", "odds", "poids", "gewicht"}
RISK = {"risk", "risk die", "faces", "risk faces"}
RESULT = {"result", "results", "text", "entry", "outcome", "reaction", "résultat", "ergebnis", "resultado"}
ASIDE = {"kind", "type", "effect", "id", "#", "no", "index", "page", "notes", "note", "source", *WEIGHT, *RISK}
KNOWN = {"name", "names", "description", "item", "cue", "cues", *RESULT, *ASIDE} - {"no"}


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def word(heading: str) -> str:
    return re.sub(r"[\s_]+", " ", heading[:80].casefold()).strip("*`.: ")


def is_numbers(cell: str) -> bool:
    return bool(cell) and (bool(read_spans(cell)) or is_date(cell))


def mostly_numbers(cells: Sequence[str]) -> bool:
    sample = [cell for cell in cells[:200] if cell.strip("-–— ")]
    return bool(sample) and 2 * sum(map(is_numbers, sample)) >= len(sample)


def number_columns(header: Line, body: Sequence[Line]) -> list[tuple[int, ...]]:
    """For each table that lies side by side here: its column of ranges, or its columns of lows and highs."""
    rows = [line for line in body if len(line.filled) > 1] or body
    width = max(len(line.cells) for line in rows)
    columns = {at: [line[at] for line in rows] for at in range(width)}
    headings = {at: word(header[at]) for at in columns}
    numeric = [
        at
        for at, cells in columns.items()
        if headings[at] not in WEIGHT
        and (mostly_numbers(cells) or (heads_numbers(headings[at]) and any(map(is_numbers, cells[:200]))))
    ]
    low, high = (next((at for at in numeric if names & set(headings[at].split())), None) for names in (LOW, HIGH))
    if low is not None and high is not None and low != high:
        return [(low, high)]
    if rolled := [at for at in numeric if headings[at] not in RISK]:
        first = next((at for at in rolled if heads_numbers(headings[at])), rolled[0])
    else:
        return [(at,) for at in numeric[:1] if runs_on(columns[at])]
    if first + 1 in rolled and not headings[first + 1] and _are_ends(columns[first], columns[first + 1]):
        return [(first, first + 1)]
    if not heads_numbers(headings[first]) and not _could_be_rolled(columns[first], first):
        return []

    def is_another(at: int) -> bool:
        alike = heads_numbers(headings[at]) or headings[at] == headings[first] != ""
        follows = not headings[at] and runs_on(columns[first] + columns[at])
        return at > first and (alike or follows or (runs_on(columns[at]) and not "".join(columns[at]).isdigit()))

    return [(at,) for at in rolled if at == first or is_another(at)]


def text_columns(numbers: tuple[int, ...], everyone: list[tuple[int, ...]], width: int) -> list[int]:
    """Those up to the next table's numbers. Columns of numbers that stand together share the words after them."""
    taken = {at for each in everyone for at in each}
    others = [at for at in range(width) if at not in taken]
    if len(everyone) == 1:
        return others
    start = next((at for at in others if at > numbers[-1]), width)
    end = min((at for at in taken if at > start), default=width)
    return list(range(start, end)) or others


def runs_on(cells: Sequence[str]) -> bool:
    spans = [span for cell in cells for span in read_spans(cell)]
    return len(spans) > 1 and all(one.high + 1 == other.low for one, other in pairwise(spans))


def _are_ends(lows: Sequence[str], highs: Sequence[str]) -> bool:
    ends = [read_spans(f"{low} to {high or low}") for low, high in zip(lows, highs, strict=True)]
    spans = [each[0] for each in ends if each]
    following = sum(one.high + 1 == other.low for one, other in pairwise(spans))
    return bool(spans) and 2 * following >= len(spans) - 1 and all(span.low <= span.high for span in spans)


def _could_be_rolled(cells: Sequence[str], at: int) -> bool:
    """A later column of prices or page numbers is not what is rolled."""
    spans = [span for cell in cells for span in read_spans(cell)]
    return at == 0 or 2 * sum(one.high + 1 == other.low for one, other in pairwise(spans)) >= max(1, len(spans) - 1)
