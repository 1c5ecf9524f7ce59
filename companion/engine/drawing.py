"""Drawing from lists. Only Random.random() is promised to give the same numbers in every version of Python."""

from collections.abc import Container, Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


def draw(chance: Random, things: Sequence[T], but_for: Container[T] = ()) -> T:
    """One of the things, and none of `but_for` while any other is left."""
    things = [thing for thing in things if thing not in but_for] or things
    return things[int(chance.random() * len(things))]


def draw_weighted(chance: Random, things: Sequence[T], weights: Sequence[float]) -> T:
    mark = chance.random() * sum(weights)
    return next((thing for thing, total in zip(things, accumulate(weights), strict=True) if mark < total), things[-1])


def shuffled(chance: Random, things: Iterable[T]) -> list[T]:
    return sorted(things, key=lambda _: chance.random())
