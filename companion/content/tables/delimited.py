"""CSV and TSV, with whatever separator the spreadsheet's country uses."""

import csv
import re
from itertools import islice

from companion.content.tables.columns import KNOWN, Line, is_numbers, word
from companion.content.tables.drafts import Draft
from companion.content.tables.grids import Grid
from companion.content.tables.spans import PAIR, heads_numbers, read_spans
from companion.engine.errors import FileError

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'\A"?sep=(.)"?[,;\t]*$', re.MULTILINE | re.IGNORECASE)
_SAMPLE = 300


def separator_of(text: str, spreadsheet: bool) -> str | None:
    """None for text that is not in columns. With `spreadsheet`, the file's name says that it is."""
    if declared := _DECLARED.match(text):
        return declared[1]
    lines = [
        line[:2_000].replace("\r", "") for line in islice(filter(str.strip, text.split("\n", 10 * _SAMPLE)), _SAMPLE)
    ]
    paired = 2 * sum(bool(re.match(rf"{PAIR}[ \t,|]", line)) for line in lines) > len(lines)
    scores = {each: _score(lines, each, spreadsheet) for each in _SEPARATORS if not (paired and each == ";")}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > 0 else None


def read_delimited(
    text: str, separator: str, source: object, name: str, spreadsheet: bool, header: bool | None
) -> list[Draft]:
    lines = _lines(_DECLARED.sub("", text), separator, source)
    return Grid(source, name, separator.strip() + " ", wrapped=not spreadsheet, header=header).drafts(lines)


def unquoted(text: str, source: object) -> str:
    """A spreadsheet of one column, as plain lines."""
    cells = {line.number: " ".join(line.cells).replace("\n", " ") for line in _lines(text, "\x1f", source)}
    return "\n".join(cells.get(number, "") for number in range(1, max(cells, default=0) + 1))


def _score(lines: list[str], separator: str, spreadsheet: bool) -> float:
    rows = [[cell.strip() for cell in cells] for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True)]
    split = [cells for cells in rows if len(cells) > 1]
    if spreadsheet and len(split) > 2:
        rows = rows[min(rows.index(split[0]), 5) :]  # below any titles
    numbered = sum(any(map(is_numbers, cells[:12])) and not _is_list_of_numbers(cells) for cells in split)
    headed = any(
        word(cell) in KNOWN or (heads_numbers(cell) and len(cell) < 12) for cells in split[:3] for cell in cells
    )
    # A spreadsheet puts no space after its separators, and a sentence does.
    tight = not any(f"{separator} " in re.sub('"[^"]*"', "", line) for line in lines)
    even = len(split) >= 0.9 * len(rows) and (
        separator == "\t" or (spreadsheet and (tight or len({len(each) for each in split}) == 1))
    )
    if 5 * numbered >= 2 * len(rows) or ((headed or even) and 2 * len(split) > len(rows)):
        return numbered + headed + len(split) / (len(rows) + 1)
    return 0


def _is_list_of_numbers(cells: list[str]) -> bool:
    """As in the pasted row `1, 2 A kettle`."""
    spans, more = read_spans(cells[0]), re.match(r"([0-9]{1,7})[.:)]? [A-Z]", cells[1])
    return bool(spans and more and int(more[1]) == spans[-1].high + 1)


def _lines(text: str, separator: str, source: object) -> list[Line]:
    written = text.split("\n")
    lines, at = [], 0
    while at < len(written):
        line, taken = written[at], 1
        if '"' not in line:
            cells = line.split(separator)
        else:
            following = (written[each] + "\n" for each in range(at, min(len(written), at + 200)))
            reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                cells, taken = next(reader), reader.line_num
            except csv.Error:
                cells = _loosely(line, separator, source, at + 1)
        lines.append(Line(at + 1, tuple(cells)))
        at += taken
    return lines


def _loosely(line: str, separator: str, source: object, number: int) -> list[str]:
    """A line typed by hand, whose quotes are speech, as in `"Halt!" says the guard`."""
    if line.count('"') % 2:
        raise FileError(source, "A quote opens here and is never closed.", number)
    mark = re.escape(separator)
    cells = re.findall(rf'(?:^|{mark})((?:"[^"]*"|[^"{mark}])*)', line)
    return [re.sub(r'^ *"((?:[^"]|"")*)" *$', lambda found: found[1].replace('""', '"'), cell) for cell in cells]
