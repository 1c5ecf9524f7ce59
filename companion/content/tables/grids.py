"""Tables from lines of cells, whether a spreadsheet, a Markdown table or pasted text gave them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from companion.content.tables import columns, two_dice
from companion.content.tables.columns import Line, is_numbers, word
from companion.content.tables.drafts import Draft, Entry
from companion.content.tables.spans import DICE, dice_in, heads_numbers, read_spans
from companion.engine.errors import FileError

_MOST_COLUMNS = 200
USUAL_SIZES = (4, 6, 8, 10, 12, 20, 30, 36, 50, 100)
_NO_HEADER = Line(0, ())
_FOOTER = re.compile(r"(?:total|sum|source|notes?|page|exported|generated)\b|[*†#©]", re.IGNORECASE)


@dataclass
class Block:
    """The lines of one table, or of several side by side."""

    titles: list[str] = field(default_factory=list)
    header: Line = _NO_HEADER
    body: list[Line] = field(default_factory=list)
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Grid:
    source: object
    name: str
    """For a table with no title of its own."""
    separator: str = " "
    """Put back where a row has more cells than the header."""
    wrapped: bool = False
    """A line without a number carries on the row above it, however it begins."""
    header: bool | None = None
    """Whether rows without numbers begin with their headings. None leaves it to be guessed."""

    def drafts(self, lines: Sequence[Line], has_header: bool = False) -> list[Draft]:
        lines = self._tidied(lines)
        if upright := _stood_up(lines):
            lines, has_header = upright, True
        blocks = _stacked(lines) if has_header and lines else _blocks(lines, self.header)
        drafts: list[Draft] = []
        for block in (block for block in blocks if block.body):
            for draft in self._drafts(block):
                if drafts and continues(drafts[-1], draft):
                    drafts[-1].entries += draft.entries
                else:
                    drafts.append(draft)
        return drafts

    def _tidied(self, lines: Sequence[Line]) -> list[Line]:
        """Without empty lines or columns."""
        used = sorted({at for line in lines for at, cell in enumerate(line.cells) if cell.strip()})
        if len(used) > _MOST_COLUMNS:
            raise FileError(self.source, f"This has more than the limit of {_MOST_COLUMNS} columns.")
        tidied = (Line(line.number, tuple(line[at].strip() for at in used if at < len(line.cells))) for line in lines)
        return [line for line in tidied if line.filled]

    def _drafts(self, block: Block) -> Iterator[Draft]:
        header, body = two_dice.unfolded(block.header, block.body)
        everyone = columns.number_columns(header, body)
        width = self._width(header, body, everyone)
        title = _title(block.titles)
        first: Draft | None = None
        for numbers in everyone or [()]:
            words = columns.text_columns(numbers, everyone or [()], width)
            if not words and not title and not header.cells and len(numbers) == 1:
                numbers, words = (), list(numbers)  # a list of numbers
            if not words:
                raise FileError(self.source, "This table has numbers but no text beside them.", body[0].number)
            main = min(
                words, key=lambda at: (word(header[at]) not in columns.RESULT, word(header[at]) in columns.ASIDE)
            )
            label = "" if word(header[main]) in columns.KNOWN else header[main]
            heading = " ".join(header[at] for at in numbers)
            name = title or self.name or label
            if len(everyone) > 1:
                shared = len({tuple(columns.text_columns(each, everyone, width)) for each in everyone}) == 1
                halves = all(header[at + 1] in ("", header[everyone[0][-1] + 1]) for *_, at in everyone)
                name = f"{name}: {heading}" if shared else name if halves else label or name
            dice = heading if dice_in(heading) else " ".join(block.titles[-2:]) if numbers or title else ""
            entries = self._entries(header, body, numbers, [main, *(at for at in words if at != main)], width)
            draft = Draft(self.source, name, entries, dice, (label,) * bool(label), header[main], notes=block.notes)
            if first and header[main] in ("", first.heading) and _goes_on(first, draft):
                draft = replace(first, entries=entries)  # the other half
            first = first or draft
            yield draft

    def _width(self, header: Line, body: list[Line], everyone: list[tuple[int, ...]]) -> int:
        """Cells past the width are the pieces of a text whose separators were not quoted."""
        widths = [_reach(line) for line in body if len(line.filled) > 1] or [1]
        least = max((at + 2 for each in everyone for at in each), default=1)
        return min(max(_reach(header) or min(widths), least), max(_reach(header), *widths))

    def _entries(
        self, header: Line, body: list[Line], numbers: tuple[int, ...], words: list[int], width: int
    ) -> list[Entry]:
        entries: list[Entry] = []
        weights = next((at for at in words[1:] if word(header[at]) in columns.WEIGHT and not numbers), None)
        shown = [
            at for at in (*words[1:], *numbers) if at != weights and (at in words or word(header[at]) in columns.RISK)
        ]
        last = 0
        for whole in body:
            line = Line(
                whole.number, (*whole.cells[: width - 1], self.separator.join(whole.cells[width - 1 : _reach(whole)]))
            )
            written = " to ".join(filter(None, (line[at] for at in numbers)))
            written = next((line[at] for at in numbers if line[at] and not read_spans(line[at])), written)
            others = {header[at] or f"column {at + 1}": line[at] for at in shown if line[at]}
            if not numbers or (written and (is_numbers(written) or len(line.filled) > 1)):
                if numbers and not is_numbers(written) and (_FOOTER.match(written) or not written.strip("-–— ")):
                    continue
                entries.append(Entry(written, line[words[0]], line.number, others, weight=self._weight(line, weights)))
            elif entries and (more := self._carried_on(whole, line[words[0]], written, whole.number == last + 1)):
                entries[-1].text = joined(entries[-1].text, more)
                for key, cell in others.items():
                    entries[-1].columns[key] = joined(entries[-1].columns.get(key, ""), cell)
            elif line[words[0]] and not written:
                entries.append(Entry("", line[words[0]], line.number))
            else:
                continue
            last = line.number
        return entries

    def _carried_on(self, line: Line, text: str, stray: str, adjacent: bool) -> str:
        """What a line with no number adds to the row above. One that is a heading or a footnote adds nothing."""
        if not stray:
            return text if self.wrapped or not text[:1].isupper() else ""
        return stray if stray[:1].islower() or (self.wrapped and adjacent and not stray.startswith(("#", "©"))) else ""

    def _weight(self, line: Line, at: int | None) -> int:
        if at is None or not line[at]:
            return 1
        if not (found := re.fullmatch(r"x?0*([1-9][0-9]{0,5})(?:[.,]0+)? ?[%x]?", line[at])):
            raise FileError(self.source, f"The weight `{line[at][:40]}` should be a whole number above 0.", line.number)
        return int(found[1])


def joined(start: str, rest: str) -> str:
    return start + rest if re.search(r"[^\W\d][-\u00ad]$", start[-2:]) else f"{start} {rest}".strip()


def continues(one: Draft, other: Draft) -> bool:
    """One table, printed in two columns or on two pages."""
    alike = (one.name, one.ids[:1], dice_in(one.dice)) == (other.name, other.ids[:1], dice_in(other.dice))
    if one.name.startswith(other.name) and not (other.heading or dice_in(other.dice)) and _goes_on(one, other):
        alike |= read_spans(one.entries[-1].numbers)[-1].high + 1 == read_spans(other.entries[0].numbers)[0].low
    return alike and _goes_on(one, other)


def _goes_on(one: Draft, other: Draft) -> bool:
    if not one.entries or not other.entries:
        return False
    first, start = read_spans(one.entries[0].numbers), read_spans(other.entries[0].numbers)
    return bool(start and first and read_spans(one.entries[-1].numbers)) and start[0].low > first[0].low


def _stood_up(lines: list[Line]) -> list[Line] | None:
    """A table whose numbers run along the top, with its results under them."""
    if not 2 <= len(lines) <= 5 or len(lines[0].cells) < 3 or any(is_numbers(line[0]) for line in lines[1:]):
        return None
    side = not is_numbers(lines[0][0])
    if (side and not heads_numbers(lines[0][0])) or not columns.runs_on(lines[0].cells[side:]):
        return None
    if not all(map(is_numbers, lines[0].cells[side:])):
        return None
    turned = [Line(lines[0].number, tuple(line[at] for line in lines)) for at in range(len(lines[0].cells))]
    return turned if side else [Line(lines[0].number, ("Roll", "Result")), *turned]


def _stacked(lines: list[Line]) -> list[Block]:
    """A Markdown table, in which more tables may begin, each with a row of headings or a title."""
    blocks = [Block([], lines[0])]
    for line, following in zip(lines[1:], [*lines[2:], _NO_HEADER], strict=True):
        block = blocks[-1]
        opens = not is_numbers(line[0]) and is_numbers(following[0])
        if opens and len(line.filled) > 1 and (DICE.fullmatch(word(line[0])) or line.cells == block.header.cells):
            titles = [block.body.pop()[0]] if block.body and _is_title(block.body[-1]) else []
            blocks.append(Block(titles or ([] if block.body else [block.header.filled[0]]), line))
        elif opens and len(line.filled) == 1 and block.body and _starts_again(block, following):
            blocks.append(Block([line.filled[0]], block.header))
        elif opens and len(line.filled) == 1 and not block.body and line.filled[0].startswith("**"):
            block.titles.append(line.filled[0])
        else:
            block.body.append(line)
    return blocks


def _is_title(line: Line) -> bool:
    return line.filled == [line[0]] and not is_numbers(line[0])


def _blocks(lines: list[Line], header: bool | None) -> list[Block]:
    """Tables one above the other, each under its titles and header."""
    is_row = [_is_row(line) for line in lines]
    if 3 * sum(is_row) < sum(len(line.filled) > 1 for line in lines) or not any(is_row):
        return [_unnumbered(lines, header)]
    blocks: list[Block] = []
    between: list[Line] = []
    for line, row in zip(lines, is_row, strict=True):
        if not row:
            between.append(line)
            continue
        heads = not blocks or any(_is_header(each, blocks[-1].header) for each in between[-2:])
        if heads or (between and _starts_again(blocks[-1], line)):
            kept = _carrying_on(between, blocks[-1]) if blocks else 0
            if blocks:
                blocks[-1].body += between[:kept]
            blocks.append(_headed(between[kept:], blocks[-1] if blocks else Block()))
        else:
            blocks[-1].body += between
        blocks[-1].body.append(line)
        between.clear()
    blocks[-1].body += between
    return blocks


def _is_row(line: Line) -> bool:
    if two_dice.is_header(line) or (len(line.filled) == 1 and not is_numbers(line[0])):
        return False
    return any(map(is_numbers, line.cells[:12])) and not (line[0].endswith(":") and not is_numbers(line[0]))


def _is_header(line: Line, earlier: Line) -> bool:
    return line.cells == earlier.cells or (len(line.filled) > 1 and heads_numbers(line[0]))


def _starts_again(block: Block, line: Line) -> bool:
    first, this = read_spans(block.body[0][0]), read_spans(line[0])
    return (
        bool(first and this)
        and len(block.body) > 1
        and this[0].low <= max(first[0].low, 1)
        and line[0].strip("0") != ""
    )


def _carrying_on(between: list[Line], block: Block) -> int:
    """How many of the lines between two tables are the end of the first one's last row."""
    count, last = 0, block.body[-1].number
    for line in between[:-1]:
        spaced = between[-1].number - last > len(between) - count
        if line.number != last + 1 or not (spaced or line.filled[0][:1].islower()):
            break
        count, last = count + 1, line.number
    return count


def _headed(above: list[Line], before: Block) -> Block:
    """A row whose number is unreadable must not pass for the header, so one that names dice is preferred."""
    wide = [
        at for at, line in enumerate(above) if len(line.filled) > 1 or (heads_numbers(line[0]) and len(line[0]) < 8)
    ]
    at = next((at for at in reversed(wide) if any(map(heads_numbers, above[at].cells))), wide[-1] if wide else None)
    if at is None:
        return Block([line.filled[0] for line in above])
    titles = [line.filled[0] for line in above[:at]] or (
        before.titles if above[at].cells == before.header.cells else []
    )
    return Block(titles, above[at], above[at + 1 :])


def _unnumbered(lines: list[Line], header: bool | None) -> Block:
    """Nothing marks a row of headings out, so unless a known word settles it, a note says how it was taken."""
    if header is False or not lines:
        return Block(body=lines)
    for at, line in enumerate(lines[:6]):
        alone = all(len(each.filled) == 1 for each in lines[:at]) and (at == 0 or len(line.filled) > 1)
        if alone and any(word(cell) in columns.KNOWN or cell.startswith("**") for cell in line.cells):
            return Block([each.filled[0] for each in lines[:at]], line, lines[at + 1 :])
    at = next((at for at, line in enumerate(lines[:6]) if len(line.filled) > 1), 0)
    first, short = lines[at], all(len(cell) < 30 for cell in lines[at].cells)
    headed = Block([each.filled[0] for each in lines[:at]], first, lines[at + 1 :])
    if header:
        return headed
    if short and len(first.filled) > 1 and len(headed.body) > 1 and len(lines) - at not in USUAL_SIZES:
        return replace(headed, notes=(taken_as_heading(first.number, ", ".join(first.filled)),))
    return Block(body=lines, notes=(taken_as_row(lines[0].number, ", ".join(lines[0].filled)),))


def taken_as_heading(number: int, text: str) -> str:
    return f"Line {number}, `{text[:60]}`, is taken as a heading. If it is a row, add --no-header."


def taken_as_row(number: int, text: str) -> str:
    return f"Line {number}, `{text[:60]}`, is taken as a row. If it is a heading, add --header."


def _title(titles: list[str]) -> str:
    short = [title.lstrip("# ") for title in titles if len(title) <= 80 and not title.endswith(".")]
    short = [title for title in short if not re.match(r"(?i)(?:exported|generated|source|date)\b.*:", title)]
    return next((title for title in short if re.search(r"[^\W\d]", title)), "")


def _reach(line: Line) -> int:
    return max((at + 1 for at, cell in enumerate(line.cells) if cell), default=0)
