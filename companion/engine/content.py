"""Tables and cases that the rules draw on. They are read on first use, by whoever hands them to the referee."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Protocol, TypeVar

from companion.engine.notation import Expression, Thrown

T = TypeVar("T")
RealDice = Callable[[str, Expression], Thrown | None]
"""Given what some dice are for, what a person's own showed. None if they are to be rolled for them."""
Spent = Mapping[str, tuple[int, ...]]
"""For each table that is drawn from without replacement, the rows that are out."""


class Content(Protocol):
    """Whatever is drawn from here is copied into an event, so a later change of a file cannot rewrite the past."""

    def names(self, folder: str) -> list[str]:
        """What can be read in a folder under rules/, such as `cain/hunts`, in order."""

    def read(self, kind: type[T], name: str) -> T:
        """A checked value, by its folder and name: `cain/hunts/foundling`."""

    def roll_on(self, table: str, chance: Random, real: RealDice, spent: Spent) -> tuple[tuple[str, ...], Spent]:
        """A roll on one of the user's tables and those that it led to, and whatever that changes of `spent`.

        The table's name may end in a number to add, as in `omens +2`.
        """
