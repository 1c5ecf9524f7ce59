"""Rolling on a table, and on the tables that its rows call."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from companion.content.tables.values import Call, Row, Table
from companion.engine import limits
from companion.engine.content import RealDice
from companion.engine.drawing import draw
from companion.engine.errors import Refusal
from companion.engine.notation import Expression, Thrown, throw
from companion.engine.values import Value

Finder = Callable[[Call, str, Table], Table | None]
"""The table that a call means, given the words of its link and the table that it stands in."""

_REROLLS = 200
_LONGEST_RESULT = 20_000


class Draw(Value):
    """One roll on one table."""

    table: str
    dice: str
    result: int
    text: str
    """The row, with what its calls gave."""
    depth: int = 0
    remark: str = ""

    def __str__(self) -> str:
        return f"{self.table} ({self.dice}: {self.result}): {self.text}" + f" ({self.remark})" * bool(self.remark)


class Roller:
    def __init__(
        self,
        find: Finder,
        chance: Random,
        real: RealDice | None = None,
        spent: Mapping[str, Sequence[int]] | None = None,
    ) -> None:
        self._find, self._chance, self._real, self._rolls = find, chance, real, 0
        self.spent = {name: tuple(rows) for name, rows in (spent or {}).items()}
        """For each table that is drawn from without replacement, the places of the rows that are out."""

    def roll_on(self, table: Table, plus: int = 0) -> tuple[Draw, ...]:
        """The roll, and then those that it led to."""
        self._rolls = 0
        return tuple(self._draws(table, 0, plus))

    def _draws(self, table: Table, depth: int, plus: int = 0, but_for: Row | None = None) -> list[Draw]:
        if depth > limits.TABLE_DEPTH:
            raise Refusal(f"Tables call tables past the limit of {limits.TABLE_DEPTH} deep, at {table.name}.")
        self._count(1)
        result, rows, remark = self._landing(table, plus, but_for)
        further: list[Draw] = []
        text = "; ".join(self._row(row, table, depth, further) for row in rows)
        if further and len(text) > _LONGEST_RESULT:
            raise Refusal(f"The result of {table.name} grows past the limit of {_LONGEST_RESULT:,} characters.")
        return [Draw(table.name, f"{table.dice}" + f"{plus:+}" * bool(plus), result, text, depth, remark), *further]

    def _landing(self, table: Table, plus: int, but_for: Row | None) -> tuple[int, list[Row], str]:
        """A number with no row is rolled again, and so is a row that says to roll twice, if it comes up itself."""
        results, remark = table.dice.results, ""
        least, most = results[0] + plus, results[-1] + plus
        within = [at for at, row in enumerate(table.rows) if plus or (row.max >= least and row.min <= most)]
        out = () if table.replacement else self.spent.get(table.key, ())
        if out and set(within) <= set(out):
            out, remark = (), "every row had been drawn, so all are back in"
        gone = set(out)
        left = [at for at in within if at not in gone and table.rows[at] != but_for] or within
        if not left:
            raise Refusal(f"No row of {table.name} can come up on {table.dice}.")
        label = table.name
        for _ in range(_REROLLS):
            thrown, real = self._throw(label, table.dice.expression)
            result = table.dice.result(thrown) + plus
            reached = min(max(result, table.rows[0].min), max(row.max for row in table.rows)) if plus else result
            if hits := [at for at in left if table.rows[at].min <= reached <= table.rows[at].max]:
                break
            if real and any(table.rows[at].min <= reached <= table.rows[at].max for at in out):
                hits = [next((at for at in left if table.rows[at].min > reached), left[0])]
                remark = "that row had been drawn, so this is the next one left"
                break
            label = f"{table.name} again, as {result} gives nothing new"
        else:
            hits = [draw(self._chance, left)]
            result = table.rows[hits[0]].min
        if not table.replacement:
            self.spent[table.key] = (*out, *hits)
        return result, [table.rows[at] for at in hits], remark

    def _throw(self, label: str, dice: Expression) -> tuple[Thrown, bool]:
        given = self._real(label, dice) if self._real else None
        return given or throw(dice, self._chance), given is not None

    def _row(self, row: Row, table: Table, depth: int, further: list[Draw]) -> str:
        def filled(cell: str, calls: tuple[Call, ...]) -> str:
            pieces, after, done = [], [], 0
            for call in calls:
                if not (answers := self._answers(call, call.words_in(cell), row, table, depth, further)):
                    continue
                if call.at:
                    pieces += [cell[done : call.at[0]], "; ".join(answers)]
                    done = call.at[1]
                else:
                    after += answers
            text = "".join(pieces) + cell[done:]
            return f"{text.rstrip('.:')}: {'; '.join(after)}" if after else text

        first = filled(row.text, row.calls)
        others = (f"{name}: {filled(cell, row.column_calls.get(name, ()))}" for name, cell in row.columns.items())
        return " | ".join(filter(None, (first, *others)))

    def _answers(self, call: Call, words: str, row: Row, table: Table, depth: int, further: list[Draw]) -> list[str]:
        if call.dice:
            total = self._total(table, call.dice)
            return [f"{total} ({words})" if words else str(total)]
        if (other := table if call.is_reroll else self._find(call, words, table)) is None:
            if call.optional:
                return []
            raise Refusal(f"{table.name} calls a table that is not here: {call.target}. Import that one too.")
        answers = []
        for _ in range(self._total(table, call.count) if call.count else call.times):
            draws = self._draws(other, depth + 1, but_for=row if call.is_reroll else None)
            further += draws
            answers.append(draws[0].text)
        return answers or ["nothing"]

    def _total(self, table: Table, dice: Expression) -> int:
        self._count(sum(handful.count for handful in dice.handfuls))
        return self._throw(f"the row of {table.name}", dice)[0].total

    def _count(self, rolls: int) -> None:
        self._rolls += rolls
        if self._rolls > limits.DICE:
            raise Refusal(f"These tables call for more than the limit of {limits.DICE:,} rolls.")
