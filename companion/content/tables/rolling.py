"""Rolling on a table, and on the tables that its rows call."""

from collections.abc import Callable
from random import Random

from companion.content.tables.values import Call, Row, Table
from companion.engine import limits
from companion.engine.errors import Refusal
from companion.engine.notation import throw
from companion.engine.values import Value

Finder = Callable[[str, Table], Table | None]
"""The table that a name or id means, when this table calls it."""

_REROLLS = 50
_LONGEST_RESULT = 20_000


class Draw(Value):
    """One roll on one table."""

    table: str
    dice: str
    result: int
    text: str
    """The row, with what its calls gave."""
    depth: int = 0

    def __str__(self) -> str:
        return f"{self.table} ({self.dice}: {self.result}): {self.text}"


def roll_on(table: Table, find: Finder, chance: Random, result: int | None = None) -> tuple[Draw, ...]:
    """The roll, and then those that it led to. `result` is what real dice showed."""
    if result is not None and not any(row.min <= result <= row.max for row in table.rows):
        raise Refusal(f"{table.name} is rolled on {table.dice}, and has no row for {result}.")
    return tuple(_Roller(find, chance).draws(table, table.dice.roll(chance) if result is None else result, 0))


def called(call: Call, row: Row, table: Table, find: Finder) -> Table | None:
    """An export may have lost a table's id, so the words of the link are tried too."""
    if not call.table:
        return table
    return find(call.table, table) or (find(row.text[slice(*call.at)], table) if call.at else None)


class _Roller:
    def __init__(self, find: Finder, chance: Random) -> None:
        self._find, self._chance, self._rolls = find, chance, 0

    def draws(self, table: Table, result: int, depth: int) -> list[Draw]:
        if depth > limits.TABLE_DEPTH:
            raise Refusal(f"Tables call tables past the limit of {limits.TABLE_DEPTH} deep, at {table.name}.")
        self._count(1)
        row = table.row_for(result)
        further: list[Draw] = []
        pieces, after, done = [], [], 0
        for call in row.calls:
            if not (answers := self._answers(call, row, table, depth, further)):
                continue
            if call.at:
                pieces += [row.text[done : call.at[0]], "; ".join(answers)]
                done = call.at[1]
            else:
                after += answers
        text = "".join(pieces) + row.text[done:]
        text = f"{text.rstrip('.:')}: {'; '.join(after)}" if after else text
        text += "".join(f" | {heading}: {cell}" for heading, cell in row.columns.items())
        if further and len(text) > _LONGEST_RESULT:
            raise Refusal(f"The result of {table.name} grows past the limit of {_LONGEST_RESULT:,} characters.")
        return [Draw(table.name, str(table.dice), result, text, depth), *further]

    def _answers(self, call: Call, row: Row, table: Table, depth: int, further: list[Draw]) -> list[str]:
        if call.dice:
            self._count(sum(handful.count for handful in call.dice.handfuls))
            total = throw(call.dice, self._chance).total
            return [f"{row.text[slice(*call.at)]} ({total})" if call.at else str(total)]
        if (other := called(call, row, table, self._find)) is None:
            if call.optional:
                return []
            raise Refusal(f"{table.name} calls a table that is not here: {call.table}. Import that one too.")
        answers = []
        for _ in range(call.times):
            draws = self.draws(other, self._result(other, None if call.table else row), depth + 1)
            further += draws
            answers.append(draws[0].text)
        return answers

    def _result(self, table: Table, but_for: Row | None) -> int:
        """A row that says to roll twice is rolled again if it comes up itself."""
        for _ in range(_REROLLS):
            result = table.dice.roll(self._chance)
            if but_for is None or not but_for.min <= result <= but_for.max:
                break
        return result

    def _count(self, rolls: int) -> None:
        self._rolls += rolls
        if self._rolls > limits.DICE:
            raise Refusal(f"These tables call for more than the limit of {limits.DICE:,} rolls.")
