"""Dice notation as a value, and throwing it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from companion.engine.values import Value


class Handful(Value):
    """Dice of one kind within an expression, such as `4d6kh3`."""

    count: int
    sides: int
    fudge: bool = False
    """The faces are -1, 0 and 1, and `sides` is 3."""
    keep: int | None = None
    end: Literal["highest", "lowest"] = "highest"
    sign: Literal[1, -1] = 1

    def __str__(self) -> str:
        keeping = "" if self.keep is None else f"k{self.end[0]}{self.keep}"
        return f"{self.count}d{'F' if self.fudge else self.sides}{keeping}"

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fudge else range(1, self.sides + 1)

    @property
    def counting(self) -> int:
        return self.count if self.keep is None else self.keep

    @property
    def bounds(self) -> list[int]:
        return sorted(self.sign * self.counting * face for face in (self.faces[0], self.faces[-1]))


class Expression(Value):
    handfuls: tuple[Handful, ...]
    modifier: int = 0

    def __str__(self) -> str:
        dice = "".join(f"{'+' if handful.sign > 0 else '-'}{handful}" for handful in self.handfuls)
        return dice.removeprefix("+") + (f"{self.modifier:+}" if self.modifier else "")

    @property
    def least(self) -> int:
        return self.modifier + sum(handful.bounds[0] for handful in self.handfuls)

    @property
    def most(self) -> int:
        return self.modifier + sum(handful.bounds[1] for handful in self.handfuls)


class Thrown(Value):
    faces: tuple[int, ...]
    """Every die, in the order of the expression's handfuls."""
    kept: tuple[bool, ...]
    """For each face, whether it counts."""
    total: int


def throw(expression: Expression, chance: Random) -> Thrown:
    # Only Random.random() is promised to give the same numbers in every version of Python.
    return counted_up(
        expression, lambda dice: [dice.faces[int(chance.random() * len(dice.faces))] for _ in range(dice.count)]
    )


def counted_up(expression: Expression, faces_of: Callable[[Handful], Sequence[int]]) -> Thrown:
    faces: list[int] = []
    kept: list[bool] = []
    total = expression.modifier
    for handful in expression.handfuls:
        fallen = faces_of(handful)
        ranked = sorted(range(handful.count), key=fallen.__getitem__, reverse=handful.end == "highest")
        counting = set(ranked[: handful.counting])
        faces += fallen
        kept += [index in counting for index in range(handful.count)]
        total += handful.sign * sum(fallen[index] for index in counting)
    return Thrown(tuple(faces), tuple(kept), total)
