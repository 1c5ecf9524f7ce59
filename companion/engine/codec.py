"""Values to and from plain JSON data."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from companion.engine.values import Value

T = TypeVar("T")
V = TypeVar("V", bound=Value)
Json = dict[str, Any]


def load(kind: type[T], data: object) -> T:
    """Check data and build a value from it. Raises pydantic's ValidationError, which is a ValueError."""
    value: T = _adapter(kind).validate_python(data)
    return value


def dump(value: Value) -> Json:
    """Every field is written, defaults too, so that a later change of default cannot rewrite the past."""
    data: Json = _adapter(type(value)).dump_python(value, mode="json")
    return data


def dump_briefly(value: Value) -> Json:
    """For people to read: without what is at its default."""
    data: Json = _adapter(type(value)).dump_python(value, mode="json", exclude_defaults=True)
    return {key: each for key, each in data.items() if each not in ({}, [])}


def schema(kind: type[Value]) -> Json:
    return _adapter(kind).json_schema()


def type_name(kind: type) -> str:
    """`StressTaken` is stored as `stress_taken`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


def dump_typed(value: Value) -> Json:
    return {"type": type_name(type(value)), **dump(value)}


class Family(Generic[V]):
    """Reads back what `dump_typed` wrote, for any subclass of some base classes."""

    def __init__(self, *bases: type[V]) -> None:
        self._kinds: dict[str, type[V]] = {}
        for kind in _descendants(bases):
            if self._kinds.setdefault(type_name(kind), kind) is not kind:
                raise TypeError(f"two stored classes are named {kind.__name__}")

    def load(self, data: Mapping[str, Any]) -> V:
        fields = dict(data)
        name = fields.pop("type", None)
        if name not in self._kinds:
            raise ValueError(f"unknown type {name!r}")
        kind = self._kinds[name]
        return load(kind, {kind.formerly.get(field, field): value for field, value in fields.items()})


def _descendants(bases: Iterable[type[V]]) -> Iterator[type[V]]:
    for base in bases:
        yield from base.__subclasses__()
        yield from _descendants(base.__subclasses__())


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
