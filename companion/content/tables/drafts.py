"""A table as its file gives it, and the checks that make a table of it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from companion.content.tables import markup
from companion.content.tables.spans import Span, dice_in, is_date, read_pair, read_spans
from companion.content.tables.values import Call, Row, Table, TableDice
from companion.engine.errors import FileError
from companion.engine.limits import NAME_CHARACTERS
from companion.engine.notation import Expression, Handful

LONGEST_CELL = 10_000
_APART = re.compile(r"\b1?d([0-9]{1,2}) ?; ?1?d([0-9]{1,2})\b", re.IGNORECASE)
_COMMON_SIDES = (4, 6, 8, 10, 12, 20)
_DAY_NUMBERS = range(30_000, 60_000)  # how a spreadsheet counts the dates from 1982 to 2064


@dataclass
class Entry:
    numbers: str
    """As they were written. Empty in a list, whose entries are numbered in order."""
    text: str
    line: int | None = None
    columns: dict[str, str] = field(default_factory=dict)
    calls: tuple[Call, ...] = ()
    weight: int = 1


@dataclass
class Draft:
    source: object
    name: str
    entries: list[Entry]
    dice: str = ""
    """Any words that may name the dice."""
    ids: tuple[str, ...] = ()
    heading: str = ""
    """Of the column that the text comes from."""
    block: str = ""
    """Obsidian's block id."""
    within: tuple[str, ...] = ()
    """The headings or collections that it lies under, the outermost first."""
    notes: tuple[str, ...] = ()
    sure: bool = True
    """It is plainly meant to be rolled on. A folder's import passes over the files that have no such table."""
    formula: TableDice | None = None
    """The dice that a program states, where they are more than `dice` can say."""
    loose: bool = False
    """As in Foundry: rows that overlap all come up, and a number with no row is rolled again."""
    replacement: bool = True
    former_file: str = ""

    @property
    def title(self) -> str:
        return _title(self.name)

    def checked(self) -> Table:
        if not self.entries:
            raise self._fault(None, "It has no rows.")
        named, dice = dice_in(self.dice), self.formula
        if all(read_pair(entry.numbers) for entry in self.entries):
            dice, placed = self._paired()
        elif any(entry.numbers for entry in self.entries):
            placed = self._numbered()
        else:
            placed = self._listed((dice or self._apart() or _named_dice(named)), named)
        placed.sort(key=lambda each: (each[0].low, each[0].high))
        spans = [span for span, _ in placed]
        if not dice and (apart := self._apart()):
            dice = apart if _fits(apart, spans) else TableDice(Expression((Handful(1, len(apart.results)),)))
        dice = dice or _dice_for(named, spans)
        results = dice.results
        rows = [(self._row(span, entry, results), entry) for span, entry in placed]
        notes = self.notes
        if self.loose:
            notes += _looseness([row for row, _ in rows], results)
        else:
            self._check_cover(rows, dice, results, named is not None)
        first = dice.expression.handfuls[0]
        unusual = first.count > 1 or first.sides not in (2, 3, 100, *_COMMON_SIDES)
        if unusual and not (named or self.formula or dice.digits) and self.entries[0].numbers:
            notes += (f"No dice are named, so {dice} is taken from its numbers. If others are meant, name them.",)
        file = Path(str(self.source))
        names = tuple(filter(None, (file.stem, self.former_file)))
        found = tuple(row for row, _ in rows)
        return Table(self.title, dice, found, self.ids, _title(self.heading), self.replacement, notes, str(file), names)

    def _apart(self) -> TableDice | None:
        """`1d6;1d6`: two dice that are read one after the other."""
        found = _APART.search(self.dice[:200])
        return _digits(int(found[1]), int(found[2])) if found and int(found[1]) and int(found[2]) else None

    def _paired(self) -> tuple[TableDice, list[tuple[Span, Entry]]]:
        pairs = [(*pair, entry) for entry in self.entries if (pair := read_pair(entry.numbers))]
        dice = self._apart() or _digits(max(each[0].high for each in pairs), max(each[1].high for each in pairs))
        placed = []
        for first, second, entry in pairs:
            whole = (second.low, second.high) == (1, dice.expression.handfuls[1].sides)
            for low, high in [(first.low, first.high)] if whole else ((n, n) for n in range(first.low, first.high + 1)):
                placed.append((Span(dice.number((low, second.low)), dice.number((high, second.high))), entry))
        return dice, placed

    def _numbered(self) -> list[tuple[Span, Entry]]:
        placed: list[tuple[Span, Entry]] = []
        few = len(self.entries) < 1_000 and not ((dice := dice_in(self.dice)) and dice.most in range(30_000, 10**7))
        for entry in self.entries:
            spans, written = read_spans(entry.numbers), entry.numbers[:40]
            if is_date(entry.numbers) or (few and any(each.low == each.high in _DAY_NUMBERS for each in spans)):
                raise self._fault(
                    entry,
                    f"`{written}` looks like a range that a spreadsheet has turned into a date. "
                    "Format the column as text and type the range again, or write it as in `1 to 2`.",
                )
            if not spans:
                cause = f"`{written}` is not a number or a range" if written else "This row has no number"
                raise self._fault(entry, f"{cause}. Write it as in `3` or `4-6`.")
            if any(span.low > span.high >= 0 for span in spans):
                raise self._fault(entry, f"The range `{written}` runs backwards.")
            if spans == [Span(0, 0)] and placed and (last := placed[-1][0].high) in (9, 99, 999):
                spans = [Span(last + 1, last + 1)]  # the 0 of a d10, the 00 of a d100
            placed += [
                (replace(each, low=min(each.low, each.high), high=max(each.low, each.high)), entry) for each in spans
            ]
        return placed

    def _listed(self, digits: TableDice | None, named: Expression | None) -> list[tuple[Span, Entry]]:
        if named and all(entry.weight == 1 for entry in self.entries):
            for dice in filter(None, (digits, TableDice(named))):
                if len(dice.results) == len(self.entries):
                    return [(Span(at, at), entry) for at, entry in zip(dice.results, self.entries, strict=True)]
        placed, high = [], 0
        for entry in self.entries:
            placed.append((Span(high + 1, high := high + entry.weight), entry))
        if named and high > named.most:
            raise self._fault(self.entries[-1], f"There are {high} rows, which is more than {named} can reach.")
        return placed

    def _row(self, span: Span, entry: Entry, results: Sequence[int]) -> Row:
        if max(map(len, (entry.text, *entry.columns.values()))) > LONGEST_CELL:
            raise self._fault(entry, f"This row is longer than the limit of {LONGEST_CELL:,} characters.")
        text, calls = markup.read_cell(entry.text)
        cells = {_title(key): read for key, cell in entry.columns.items() if (read := markup.read_cell(cell))[0]}
        if not text and not cells:
            raise self._fault(entry, f"The row for {_shown(span.low, span.high)} has no text.")
        low = min(span.low, results[0]) if span.open_below else span.low
        high = max(span.high, results[-1]) if span.open_above else span.high
        if entry.calls:  # the file's own word on it
            calls = (*(call for call in calls if call.dice and not any(each.at for each in entry.calls)), *entry.calls)
        columns = {key: words for key, (words, _) in cells.items()}
        return Row(low, high, text, calls, columns, {key: more for key, (_, more) in cells.items() if more})

    def _check_cover(self, rows: list[tuple[Row, Entry]], dice: TableDice, results: Sequence[int], named: bool) -> None:
        def check_gap(after: int, before: int, entry: Entry, where: str) -> None:
            if missed := results[bisect_right(results, after) : bisect_left(results, before)]:
                raise self._fault(entry, f"There is a gap: no row covers {_shown(missed[0], missed[-1])}{where}")

        for (one, earlier), (other, entry) in pairwise(rows):
            both = f"{_written(one, earlier)} and {_written(other, entry)}"
            if other.min <= one.max:
                shared = _shown(other.min, min(one.max, other.max))
                raise self._fault(entry, f"The rows {both} overlap: both cover {shared}.")
            check_gap(one.max, other.min, entry, f", between the rows {both}.")
        advice = f", which {dice} can roll." if named else ". If other dice are meant, name them in the heading."
        check_gap(results[0] - 1, rows[0][0].min, rows[0][1], advice)
        check_gap(rows[-1][0].max, results[-1] + 1, rows[-1][1], advice)

    def _fault(self, entry: Entry | None, cause: str) -> FileError:
        if entry and entry.line:
            return FileError(self.source, cause, entry.line)
        number = next((f", row {at}" for at, each in enumerate(self.entries, 1) if each is entry), "")
        return FileError(self.source, f"{self.title}{number}: {cause}")


@lru_cache(maxsize=4096)
def _title(name: str) -> str:
    return markup.plain(name[:400])[:NAME_CHARACTERS].strip(" :") or "Table"


def _looseness(rows: list[Row], results: Sequence[int]) -> tuple[str, ...]:
    overlaps, missed, reach = False, [], min(results[0], rows[0].min) - 1
    for low, high in [*((row.min, row.max) for row in rows), (max(results[-1], *(row.max for row in rows)) + 1,) * 2]:
        overlaps |= low <= reach
        if gap := results[bisect_right(results, reach) : bisect_left(results, low)]:
            missed.append(_shown(gap[0], gap[-1]))
        reach = max(reach, high)
    gaps = (
        f"No row covers {', '.join(missed[:5])}{' and more' * (len(missed) > 5)}, which is rolled again, as in Foundry."
    )
    return ("Some rows overlap. All that cover a roll come up, as in Foundry.",) * overlaps + (gaps,) * bool(missed)


def _named_dice(named: Expression | None) -> TableDice | None:
    return _as_digits(str(named).removeprefix("1d"))


def _digits(*sides: int) -> TableDice:
    return TableDice(Expression(tuple(Handful(1, each) for each in sides)), digits=True)


def _dice_for(named: Expression | None, spans: list[Span]) -> TableDice:
    """The dice that the heading names, or else the likeliest for these numbers."""
    low, high = spans[0].low, max(span.high for span in spans)
    if named:
        digits = _named_dice(named)
        if digits and low >= digits.results[0] and (named.most in (66, 666) or _fits(digits, spans)):
            return digits
        from_zero = low == 0 and named.least == 1 and high == named.most - 1 in (9, 99, 999)
        return TableDice(replace(named, modifier=-1) if from_zero else named)
    if (digits := _as_digits(str(high))) and low == digits.results[0] and _fits(digits, spans):
        return digits
    if low in (2, 3, 4) and high / low in _COMMON_SIDES:
        return TableDice(Expression((Handful(low, high // low),)))
    if high == -low in (3, 4):
        return TableDice(Expression((Handful(high, 3, fudge=True),)))
    return TableDice(Expression((Handful(1, high - min(low, 1) + 1),), min(low, 1) - 1))


def _as_digits(sides: str) -> TableDice | None:
    if len(sides) in (2, 3) and set(sides) <= set("23468"):
        return _digits(*map(int, sides))
    return None


def _fits(dice: TableDice, spans: list[Span]) -> bool:
    return {end for span in spans for end in (span.low, span.high)} <= set(dice.results)


def _shown(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _written(row: Row, entry: Entry) -> str:
    return f"`{entry.numbers[:40] or _shown(row.min, row.max)}`"
