"""Immutable values, and the field types that users' files are checked against."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, dataclass_transform

from annotated_types import Interval, Len

from companion.engine.limits import NAME_CHARACTERS

Audience = Literal["table", "gm"]
Mode = Literal["solo", "gm", "table"]
DiceMode = Literal["auto", "players", "ask"]
Side = Literal["players", "opposition"]
Pronouns = Literal["he", "she", "they", "it"]

Name = Annotated[str, Len(1, NAME_CHARACTERS)]
Count = Annotated[int, Interval(ge=0, le=99)]


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Value:
    """Every subclass is a frozen dataclass that `codec` can check and store. Change one with `dataclasses.replace`.

    A value that is stored (an event, a command, a part of either) keeps its class and field names for good, and a
    new field needs a default, so that old campaigns open.
    """

    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "coerce_numbers_to_str": True,
        "populate_by_name": True,
    }

    formerly: ClassVar[Mapping[str, str]] = {}
    """For a stored event or command: the field that each name in an older save or phrasing stands for."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
