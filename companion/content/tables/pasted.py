"""Text as it comes off a page: numbered rows that wrap, or a plain list."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from companion.content.tables.columns import KNOWN, Line, word
from companion.content.tables.drafts import Draft, Entry
from companion.content.tables.grids import Grid, joined, taken_as_heading, taken_as_row
from companion.content.tables.spans import DASH, DICE, PAIR, PLAIN_DATE, SPANS, dice_in, read_spans

_BULLET = re.compile(r"^\s*(?:[-*+] +(?:\[[ x]\] +)?|[•◦▪‣·–—] *)")
_NUMBERED = re.compile(
    rf"(?P<indent>\s*)[*_]{{0,2}}[(\[#]?(?P<numbers>{PLAIN_DATE}|{PAIR}|{SPANS})"
    rf"(?P<mark>[*_]{{0,2}}(?:[.:)\]]{{1,2}}[*_]{{0,2}}(?:\s+|$|(?=[^\W\d]))|\s+(?:{DASH}|[|=:])\s+|\s+|$))(?P<text>.*)",
    re.IGNORECASE,
)
_HEADER = re.compile(
    rf"\s*(?P<dice>(?:roll )?\(?(?:{DICE.pattern})(?:;1?d[0-9]+)?\)?|roll\b(?= +\S+$))[\s:.]*(?P<title>.{{0,60}})$",
    re.I,
)
_SECOND_COLUMN = re.compile(rf"(?<=\S)(?: {{2,}}|\t)(?=(?:{SPANS})[.:)]?\s)")
_RULE = re.compile(r"\s*(?:[-=_*~] ?){3,}\s*$")


@dataclass
class _Start:
    """A line that begins with a number, which may be a row's or only part of a wrapped sentence."""

    numbers: str
    text: str
    style: tuple[str, bool]
    low: int | None
    high: int | None


def read_pasted(text: str, source: object, name: str, header: bool | None = None) -> list[Draft]:
    lines = {number: line.rstrip() for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    underlined = {number - 1 for number, line in lines.items() if _RULE.match(line[:200]) and number - 2 not in lines}
    lines = {number: line.replace("\u00a0", " ") for number, line in lines.items() if not _RULE.match(line[:200])}
    starts = {number: start for number, line in lines.items() if (start := _start(line))}
    _mend_false_ranges(starts)
    if len(starts) == 1 and len(run := _run_together(lines[at := next(iter(starts))])) > 2:
        above = [_cells(number, line) for number, line in lines.items() if number < at]
        if len(above) == len(lines) - 1:
            return Grid(source, name).drafts([*above, *(Line(at, cells) for cells in run)])
    if not _is_numbered(lines, starts):
        return _lists(lines, source, name, header, underlined)
    rows = _rows(starts)
    two_columns = 2 * sum(bool(_SECOND_COLUMN.search(start.text[:500])) for start in rows.values()) > len(rows)
    grid = []
    for number, line in lines.items():
        if number in rows:
            left, *right = _SECOND_COLUMN.split(rows[number].text, 1) if two_columns else [rows[number].text]
            beside = [part for each in right if (start := _start(each)) for part in (start.numbers, start.text)]
            grid.append(Line(number, (rows[number].numbers, left, *beside)))
        elif number in starts:  # the rest of a row, or a page number
            grid.append(Line(number, ("", line if starts[number].text else "")))
        else:
            following = rows.get(number + 1) or rows.get(number + 2)
            heads = following is not None and _may_head(following, rows, number)
            grid.append(_cells(number, line) if heads else Line(number, (line,)))
    return Grid(source, name, wrapped=True).drafts(_with_lone_numbers_filled(grid))


def _start(line: str) -> _Start | None:
    if not (found := _NUMBERED.match(_BULLET.sub("", line))):
        return None
    spans = read_spans(found["numbers"])
    style = (found["mark"].strip() or ("\t" if "\t" in found["mark"] else ""), len(found["indent"]) > 2)
    return _Start(
        found["numbers"], found["text"], style, spans[0].low if spans else None, spans[-1].high if spans else None
    )


def _mend_false_ranges(starts: dict[int, _Start]) -> None:
    """`2 A 30 foot crack` is no Spanish range, nor is `2 to 3 wolves` an English one, if row 3 comes next."""
    found = list(starts.values())
    worded = [re.fullmatch(r"([0-9]+) ([^\W\d]+ [0-9]+)", start.numbers) for start in found]
    for start, parts, after in zip(found, worded, [*found[1:], None], strict=False):
        if not parts or start.high is None or (after and after.low == start.high + 1):
            continue
        alone = parts[2][0] in "aA" and sum(map(bool, worded)) == 1 < len(found)
        if after.low == int(parts[1]) + 1 if after else alone:
            start.numbers, start.text, start.high = parts[1], f"{parts[2]}{start.style[0]} {start.text}", start.low


def _is_numbered(lines: dict[int, str], starts: dict[int, _Start]) -> bool:
    """Not so a list in which some entries begin with a number, nor one that numbers every entry `1.`"""
    found = list(starts.values())
    if not found or (len(found) > 1 and {start.numbers for start in found} == {"1"} and found[0].style[0]):
        return False
    chained = sum(one.high is not None and other.low == one.high + 1 for one, other in pairwise(found))
    ranged = sum(start.low != start.high or start.low is None or bool(start.style[0]) for start in found)
    headed = any(_HEADER.match(line) for number, line in lines.items() if number < min(starts))
    opens = found[0].low in (0, 1, 11) or 2 * len(found) > len(lines)
    return (
        (opens and 2 * chained >= max(1, len(found) - 1))
        or (2 * ranged > len(found) and (headed or (len(found) > 1 and 3 * len(found) >= len(lines))))
        or (headed and opens and len(found) > 1)
    )


def _rows(starts: dict[int, _Start]) -> dict[int, _Start]:
    """A number that is out of sequence starts no row if it also looks unlike the others."""
    usual = Counter((start.style, not start.text) for start in starts.values()).most_common(1)[0][0]
    capitals = 2 * sum(start.text[:1].isupper() for start in starts.values()) > len(starts)
    rows: dict[int, _Start] = {}
    high: int | None = None
    found = list(starts.items())
    for (number, start), (_, after) in zip(found, [*found[1:], (0, None)], strict=True):
        unlike = (start.style, not start.text) != usual or (capitals and start.text[:1].islower())
        leaps = (
            high is not None and start.low is not None and after is not None and after.low == high + 1 < start.low - 1
        )
        due = start.low in ((0, 1, 11) if high is None else (high + 1, 0)) and not (after and after.low == start.low)
        firm = start.low is None or (start.low != start.high and not start.text[:1].islower())
        if (
            due
            or firm
            or not (unlike or (leaps and start.low not in (each.low and each.low - 1 for _, each in found[:500])))
        ):
            rows[number], high = start, start.high
    return rows


def _may_head(following: _Start, rows: dict[int, _Start], number: int) -> bool:
    """A wrapped line may begin with dice too, as in `2d6 wolves`. A header comes before a table's first row."""
    first = next(iter(rows))
    return (
        number < first
        or ((following.low or 0) <= max(rows[first].low or 1, 3) and number - 1 not in rows)
        or following.low == 1
    )


def _cells(number: int, line: str) -> Line:
    header = _HEADER.match(line)
    return Line(number, (header["dice"], header["title"] or "Result") if header else (line,))


def _with_lone_numbers_filled(grid: list[Line]) -> list[Line]:
    """Copied from a web page, each cell comes on a line of its own."""
    filled: list[Line] = []
    for line in grid:
        if (
            filled
            and len(line.filled) == 1
            and filled[-1].cells[1:] == ("",)
            and read_spans(filled[-1][0])
            and line.cells[1:] != ("",)
        ):
            filled[-1] = Line(line.number, (filled[-1][0], line.filled[0]))
        else:
            filled.append(line)
    return filled


def _run_together(line: str) -> list[tuple[str, str]]:
    """`1. Rain 2. Fog 3. Hail`, all on one line."""
    cuts, due = [], 1
    for found in re.finditer(rf"(?<!\S)\(?([0-9]{{1,3}})(?:{DASH}([0-9]{{1,3}}))?[.:)]?\s", line):
        if int(found[1]) == due:
            cuts.append(found)
            due = int(found[2] or found[1]) + 1
    ends = [*(cut.start() for cut in cuts[1:]), len(line)]
    return [(cut[0].strip(), line[cut.end() : end].strip(" ,;")) for cut, end in zip(cuts, ends, strict=False)]


def _lists(lines: dict[int, str], source: object, name: str, header: bool | None, underlined: set[int]) -> list[Draft]:
    drafts = [Draft(source, name, [])]
    bulleted = 2 * sum(bool(_BULLET.match(line) or line.startswith("1. ")) for line in lines.values()) > len(lines)
    numbers = list(lines)
    single_spaced = 2 * sum(number + 1 in lines for number in numbers) >= len(numbers) - 1
    tops = [number for number in numbers if number - 1 not in lines and number + 1 in lines] or numbers[:1]
    guessed = set() if header is False else set(tops) if header else _section_titles(lines, tops, name)
    for number, line in lines.items():
        draft, words = drafts[-1], re.sub(r"^1\. ", "", _BULLET.sub("", line)).strip()
        marked = words != line.strip()
        first = number == numbers[0] and len(numbers) > 2 and not marked and header is not False
        apart = first and (bulleted or (single_spaced and number + 1 not in lines) or word(words) in KNOWN)
        dice = dice_in(words) if first else None
        counted = dice is not None and bool(
            re.match(r"1?d[0-9]+\b(?! [a-z])", words, re.I) or dice.most == len(lines) - 1
        )
        counted = counted and not any(dice_in(lines[each]) for each in numbers[1:4])
        plain: object = re.match(r"#+ ", words) or (words.endswith(":") and not marked) or number in underlined
        plain = plain or (bulleted and not marked and number in tops and _BULLET.match(lines.get(number + 1, "")))
        if plain or apart or counted or number in guessed:
            title = DICE.sub("", words).strip("#:()[]=*_- ")
            doubtful = header is None and not (plain or counted or word(words) in KNOWN)
            notes = (taken_as_heading(number, words),) * doubtful
            drafts.append(Draft(source, name if word(title) in KNOWN else title or name, [], words, notes=notes))
        elif draft.entries and bulleted and not marked and number - 1 in lines:
            draft.entries[-1].text = joined(draft.entries[-1].text, words)
        else:
            draft.entries.append(Entry("", words, number))
            if header is None and not marked and not draft.dice and number in (numbers[0], *tops[:3]):
                draft.notes += (taken_as_row(number, words),)
    return [draft for draft in drafts if draft.entries]


def _section_titles(lines: dict[int, str], tops: list[int], name: str) -> set[int]:
    """Lines that stand out from the rest of a list: in capitals, in bold, in brackets, or out in the margin."""
    marks: list[Callable[[str], object]] = [
        lambda line: line.isupper() and len(line) > 3,
        lambda line: re.fullmatch(r"(\*\*|__|==+|--+).+\1:?|\[[^\[\]]+\]", line),
        lambda line: not line[0].isspace(),
    ]
    first = next(iter(lines), 0)
    for mark in marks:
        found = {number for number, line in lines.items() if mark(line[:200])}
        if first in found and 3 * len(found) <= len(lines) and not any(number + 1 in found for number in found):
            return found
    if len(tops) > 1 and 3 * len(tops) <= len(lines) and all(len(lines[top].split()) <= 4 for top in tops):
        rest = [line for number, line in lines.items() if number not in tops]
        plural = all(lines[top].endswith("s") for top in tops) and 2 * sum(each.endswith("s") for each in rest) < len(
            rest
        )
        if plural or (all(lines[top][0].isupper() for top in tops) and all(each[0].islower() for each in rest)):
            return set(tops)
    return {first} if len(lines) > 2 and word(lines[first]).rstrip("s") == word(name).rstrip("s") else set()
