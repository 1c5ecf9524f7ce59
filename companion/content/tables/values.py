"""Roll tables as values."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field
from itertools import product
from random import Random

from companion.engine.notation import Expression, throw
from companion.engine.values import Value

_MOST_WAYS = 100_000


class Call(Value):
    """A further roll that a row asks for: on a table, or of some dice."""

    table: str = ""
    """A table's name or id. With no dice either, it is the row's own table."""
    dice: Expression | None = None
    times: int = 1
    at: tuple[int, int] | None = None
    """The slice of the row's text that the result replaces. Without one, the result follows the text."""
    optional: bool = False
    """A link, which is only words if there is no such table."""


class Row(Value):
    min: int
    max: int
    text: str
    calls: tuple[Call, ...] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    """Further cells by their headings, such as `kind` and `effect`."""


class TableDice(Value):
    expression: Expression
    digits: bool = False
    """The faces are read as the digits of one number, as with d66."""

    def __str__(self) -> str:
        if self.digits:
            return "d" + "".join(str(handful.sides) for handful in self.expression.handfuls)
        return str(self.expression)

    def roll(self, chance: Random) -> int:
        thrown = throw(self.expression, chance)
        return int("".join(map(str, thrown.faces))) if self.digits else thrown.total

    @property
    def results(self) -> range | list[int]:
        """Every number that can come up, in order."""
        if not self.digits:
            return range(self.expression.least, self.expression.most + 1)
        return [int("".join(map(str, faces))) for faces in product(*(each.faces for each in self.expression.handfuls))]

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
        return totals


class Table(Value):
    """Its rows are in order, and cover each result of its dice once."""

    name: str
    dice: TableDice
    rows: tuple[Row, ...]
    ids: tuple[str, ...] = ()
    """What else other tables may call it: an Obsidian block id, a Foundry or Datasworn id."""

    def row_for(self, result: int) -> Row:
        return next(row for row in self.rows if row.min <= result <= row.max)
