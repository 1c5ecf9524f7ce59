"""Immutable values, and the field types that users' files are checked against."""

from collections.abc import Mapping
from copy import copy
from dataclasses import FrozenInstanceError, dataclass, fields, make_dataclass
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Literal, TypeVar, dataclass_transform

from annotated_types import Interval, Len

from companion.engine.limits import NAME_CHARACTERS

Audience = Literal["table", "gm"]
Mode = Literal["solo", "gm", "table"]
DiceMode = Literal["auto", "players", "ask"]
Side = Literal["players", "opposition"]
Pronouns = Literal["he", "she", "they", "it"]

V = TypeVar("V", bound="Value")

Name = Annotated[str, Len(1, NAME_CHARACTERS)]
Count = Annotated[int, Interval(ge=0, le=99)]


@dataclass_transform(frozen_default=True)
class Value:
    """Every subclass is a frozen dataclass that `codec` can check and store. Change one with `dataclasses.replace`.

    A value that is stored (an event, a command, a part of either) keeps its class and field names for good, and a
    new field needs a default, so that old campaigns open.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "coerce_numbers_to_str": True,
        "populate_by_name": True,
    }

    formerly: ClassVar[Mapping[str, str]] = {}
    """For a stored event or command: the field that each name in an older save or phrasing stands for."""

    _compared: ClassVar[Any] = attrgetter("__class__")

    def __init_subclass__(cls) -> None:
        """Hundreds are defined at every start, so they share what `dataclass` would compile for each."""
        super().__init_subclass__()
        written = cls.__doc__
        cls.__doc__ = written or cls.__name__
        dataclass(init=False, eq=False, repr=False)(cls)
        cls.__init__ = _first_init  # type: ignore[assignment]
        cls.__doc__ = written
        cls._compared = attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))

    def __setattr__(self, name: str, value: object = None) -> None:
        raise FrozenInstanceError(f"cannot change {name!r}")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return self._compared(self) == self._compared(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._compared(self))

    def __repr__(self) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
        return f"{type(self).__qualname__}({', '.join(shown)})"


def _first_init(self: Value, /, *args: Any, **kwargs: Any) -> None:
    """Most classes are never made in a run, so each gets its own constructor only on first use."""
    kind: Any = type(self)
    own = [(each.name, each.type, copy(each)) for each in fields(kind)]
    twin = make_dataclass(kind.__name__, own, frozen=True, eq=False, repr=False)
    kind.__init__ = vars(twin)["__init__"]
    kind.__init__(self, *args, **kwargs)


def changed(value: V, **changes: Any) -> V:
    """`dataclasses.replace` without the constructor, for the state, which every event copies."""
    kind: Any = type(value)
    made: V = object.__new__(kind)
    names = _names_of(kind)
    if not changes.keys() <= names:
        raise TypeError(f"{type(value).__name__} has no field {min(changes.keys() - names)}")
    made.__dict__.update(value.__dict__, **changes)
    for cached in made.__dict__.keys() - names:
        del made.__dict__[cached]
    return made


@cache
def _names_of(kind: Any) -> frozenset[str]:
    return frozenset(each.name for each in fields(kind))
