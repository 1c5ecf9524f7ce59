"""Roll tables as values."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field, replace
from itertools import product

from companion.engine.errors import Refusal, nearest
from companion.engine.notation import Expression, Handful, Thrown
from companion.engine.text import fresh_id
from companion.engine.values import Value

_MOST_WAYS = 100_000


class Call(Value):
    """A further roll that a row asks for: on a table, or of some dice."""

    table: str = ""
    """A table's name or id. With no file or dice either, it is the row's own table."""
    dice: Expression | None = None
    times: int = 1
    at: tuple[int, int] | None = None
    """The slice of the row's text that the result replaces. Without one, the result follows the text."""
    optional: bool = False
    """A link, which is only words if there is no such table."""
    file: str = ""
    """The note that a link names, with any folders and no ending. A dot is the row's own file."""
    column: str = ""
    count: Expression | None = None
    """Rolled to find how many times."""

    @property
    def is_reroll(self) -> bool:
        return not (self.table or self.file or self.dice)

    @property
    def target(self) -> str:
        return "#".join(filter(None, (self.file.strip("."), self.table)))

    def words_in(self, cell: str) -> str:
        return cell[slice(*self.at)] if self.at else ""


class Row(Value):
    min: int
    max: int
    text: str
    calls: tuple[Call, ...] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    """Further cells by their headings, such as `kind` and `effect`."""
    column_calls: Mapping[str, tuple[Call, ...]] = field(default_factory=dict)


class TableDice(Value):
    expression: Expression
    digits: bool = False
    """The faces are read as the digits of one number, as with d66."""
    times: int = 1
    """The total is multiplied by this, as in `1d6*10`."""

    def __str__(self) -> str:
        sides = [str(handful.sides) for handful in self.expression.handfuls]
        if self.digits:
            return f"d{''.join(sides)}" if max(map(len, sides)) == 1 else ";".join(f"1d{each}" for each in sides)
        if self.times == 1:
            return str(self.expression)
        return (f"({self.expression})" if len(sides) > 1 or self.expression.modifier else f"{self.expression}") + (
            f"*{self.times}"
        )

    def result(self, thrown: Thrown) -> int:
        return self.number(thrown.faces) if self.digits else thrown.total * self.times

    def number(self, faces: tuple[int, ...]) -> int:
        """The faces as digits. A die of ten sides or more takes two."""
        pairs = zip(faces, self.expression.handfuls, strict=True)
        return int("".join(str(face).zfill(len(str(handful.sides))) for face, handful in pairs))

    @property
    def results(self) -> range | list[int]:
        """Every number that can come up, in order."""
        if not self.digits:
            return range(self.expression.least * self.times, self.expression.most * self.times + 1, self.times)
        return [self.number(faces) for faces in product(*(each.faces for each in self.expression.handfuls))]

    def ways(self) -> Mapping[int, int] | None:
        """In how many ways each result comes up, or None if there are too many to count."""
        if self.digits:
            return Counter(self.results)
        totals = Counter({self.expression.modifier: 1})
        for handful in self.expression.handfuls:
            if handful.sides**handful.count * len(totals) > _MOST_WAYS:
                return None
            before, totals = totals, Counter()
            for faces in product(handful.faces, repeat=handful.count):
                kept = sorted(faces, reverse=handful.end == "highest")[: handful.counting]
                totals.update({total + handful.sign * sum(kept): ways for total, ways in before.items()})
        return {total * self.times: ways for total, ways in totals.items()}


class Table(Value):
    """Its rows are in order. They cover each result of its dice once, but for Foundry's, which may do as they like."""

    name: str
    dice: TableDice
    rows: tuple[Row, ...]
    ids: tuple[str, ...] = ()
    """What else other tables may call it: an Obsidian block id, a Foundry or Datasworn id."""
    heading: str = ""
    """Of the column that the rows' text comes from."""
    replacement: bool = True
    """Without it, a row that has come up stays out until all have."""
    notes: tuple[str, ...] = ()
    """Whatever was guessed or left out in reading it."""
    file: str = ""
    file_names: tuple[str, ...] = ()
    """What its own links may call its file."""

    @property
    def key(self) -> str:
        """The same on any machine, and after the file is imported again."""
        return "/".join((*self.file_names[:1], self.name))

    def column(self, heading: str) -> "Table":
        """One column as a table. `xy` is every cell but the first column's, as in Obsidian's Dice Roller."""
        others = list(dict.fromkeys(name for row in self.rows for name in row.columns))
        known = dict(zip(("text2", "text3"), others, strict=False)) | {fresh_id(name, ()): name for name in others}
        wanted = fresh_id(heading, ())
        if wanted == fresh_id(self.heading, ()):
            return replace(self, rows=self._cells([""]))
        if wanted not in known and not (wanted == "xy" and others):
            hint = nearest(heading, filter(None, (self.heading, *others)))
            raise Refusal(f"{self.name} has no column called {heading[:80]}.{hint}")
        if wanted in known:
            return replace(self, name=f"{self.name}, {known[wanted]}", rows=self._cells([known[wanted]]))
        rows = tuple(replace(row, min=at, max=at) for at, row in enumerate(self._cells(others), 1))
        return replace(self, dice=TableDice(Expression((Handful(1, len(rows)),))), rows=rows)

    def _cells(self, headings: list[str]) -> tuple[Row, ...]:
        """An empty cell leaves a gap, which is rolled again."""
        cells = (
            Row(row.min, row.max, row.columns.get(name, ""), row.column_calls.get(name, ()))
            if name
            else Row(row.min, row.max, row.text, row.calls)
            for row in self.rows
            for name in headings
        )
        return tuple(cell for cell in cells if cell.text)
