"""The shape of rules/cain/office.yaml: life between hunts."""

from collections.abc import Mapping
from typing import Annotated, Literal

from annotated_types import Len

from companion.engine.values import Name, Pronouns, Value
from companion.systems.cain.mechanics.hunts.material import Texts
from companion.systems.cain.mechanics.sheets import Size, Ware
from companion.systems.cain.mechanics.state import Admin


class Friend(Value):
    """Somebody with whom an executioner can have a bond."""

    name: Name
    pronouns: Pronouns
    who: str
    """To follow the name and a comma: your sister."""
    description: str
    voice: str
    scenes: Texts
    """One for each visit, in order."""
    mourns: str
    """Told when the executioner has died."""


class Mark(Value):
    """What an overflow leaves."""

    name: Name
    gained: str
    shows: str
    """What anybody could see."""
    noticed: Texts
    """How a witness, {name}, takes it."""


class Due(Value):
    """A full hook, as the companion springs it."""

    cost: Literal["time", "stress", "strain", "kit"]
    amount: Size = 1
    texts: Texts = ("",)


class Twist(Value):
    """What is different about a case that comes round again."""

    name: Name
    text: str
    effect: Literal["pressure", "kit", "strain", "hook", "place", "person"]
    hook: str = ""


class Office(Value):
    shop: tuple[Ware, ...]
    friends: tuple[Friend, ...]
    pastimes: Texts
    marks: Annotated[tuple[Mark, ...], Len(1)]
    hooks: Mapping[Name, Due]
    twists: Annotated[tuple[Twist, ...], Len(1)]
    records: Mapping[Literal["execute", "spare", "fail"], Texts]
    """What head office makes of a run of one verdict."""


def office(admin: Admin) -> Office:
    return admin.content.read(Office, "cain/office")
