"""A d66 table that is laid out by its two dice, as a square or with a column for each."""

from collections.abc import Iterator

from companion.content.tables.columns import Line
from companion.content.tables.spans import read_spans

_FACES = [1, 2, 3, 4, 5, 6]


def is_header(line: Line) -> bool:
    """The second die runs along the top."""
    across = [face for cell in line.cells[1:7] for face in _faces(cell)]
    return across == _FACES and not read_spans(line[0])


def unfolded(header: Line, body: list[Line]) -> tuple[Line, list[Line]]:
    """The same table with one column of numbers, or any other table as it is."""
    tens = [face for line in body for face in _faces(line[0])]
    square = not any(header.cells[7:]) and all(_faces(line[0]) for line in body if read_spans(line[0]))
    if is_header(header) and set(tens) == set(_FACES) and square:
        rows = [
            Line(line.number, (numbers, line[at]))
            for line in body
            for at in range(1, len(header.cells))
            for numbers in _numbers(line[0], header[at])
        ]
        return Line(header.number, ("d66", "Result")), rows
    units = [face for line in body for face in _faces(line[1])]
    if (
        set(tens) == set(units) == set(_FACES)
        and units.count(1) >= 2
        and units[:12] == _FACES * 2
        and tens == sorted(tens)
    ):
        rows, first = [], ""
        for line in body:
            first = line[0] or first
            rows += [Line(line.number, (numbers, *line.cells[2:])) for numbers in _numbers(first, line[1])]
        if (
            len(body) > len(set(tens))
            and all(line[2] for line in body)
            and _faces(body[1][0]) in ([], _faces(body[0][0]))
        ):
            return Line(header.number, ("d66", *header.cells[2:])), rows
    return header, body


def _faces(cell: str) -> list[int]:
    return [
        face for span in read_spans(cell) if 1 <= span.low <= span.high <= 6 for face in range(span.low, span.high + 1)
    ]


def _numbers(first: str, second: str) -> Iterator[str]:
    if units := _faces(second):
        yield from (f"{ten}{units[0]}-{ten}{units[-1]}" for ten in _faces(first))
