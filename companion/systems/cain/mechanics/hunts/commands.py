"""What can be asked of the rules outside the actions of a conflict. `who`, `lead` and `target` are ids."""

from typing import ClassVar

from companion.systems.cain.mechanics.commands import CainCommand, Effort
from companion.systems.cain.mechanics.leads import Verdict


class HuntCommand(CainCommand):
    pass


class NewCharacter(HuntCommand):
    name: str = ""
    quick: bool = False
    """Every question takes its suggestion."""


class NewFoe(HuntCommand):
    gm_only: ClassVar[bool] = True
    name: str = ""


class AddPower(HuntCommand):
    who: str
    name: str = ""


class Invoke(HuntCommand):
    who: str
    power: str
    target: str | None = None
    strain: bool = False


class NewHunt(HuntCommand):
    gm_only: ClassVar[bool] = True
    own: bool = False
    """The GM brings the hunt, so the executioners are only made ready for it."""


class GoTo(HuntCommand):
    lead: str


class Investigate(HuntCommand):
    """Search a place or talk to a person, going there first if need be."""

    who: str
    lead: str
    effort: Effort
    kit: bool = False
    """Spend a kit point on something that helps."""


class Oblige(HuntCommand):
    """See to what a person wants."""

    who: str
    lead: str


class Rest(HuntCommand):
    pass


class Produce(HuntCommand):
    who: str
    gear: str
    points: int = 1


class Buy(HuntCommand):
    who: str
    gear: str
    scrip: int = 1


class EndHunt(HuntCommand):
    verdict: Verdict


class Advance(HuntCommand):
    who: str
    buy: str = ""
    """A skill, `power`, `ability` or `scrip`. Left out, it is asked for."""
