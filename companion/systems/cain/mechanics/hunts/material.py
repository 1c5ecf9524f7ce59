"""The shapes of the files that hunts and new executioners are drawn from."""

from collections.abc import Mapping
from typing import Annotated, Literal

from annotated_types import Len

from companion.engine.values import Name, Value
from companion.systems.cain.mechanics.leads import Lead, Verdict
from companion.systems.cain.mechanics.sheets import Foe, Power, Size
from companion.systems.cain.mechanics.state import Admin

Texts = Annotated[tuple[str, ...], Len(1)]
Cost = Literal["time", "stress", "strain", "kit", "hook"]

CASES = "cain/hunts"


class Thread(Value):
    """One trauma that a case may have, and the place and the person that lead to it."""

    name: str
    truth: str
    mercy: str
    keepsake: str
    place: Lead
    person: Lead


class Case(Value):
    """A file in rules/cain/hunts/."""

    titles: Texts
    anomaly: Name
    """A file in rules/cain/foes/."""
    host: Literal["he", "she"]
    briefings: Texts
    first: Lead
    traumas: Annotated[tuple[Thread, ...], Len(1)]
    palace: Lead
    opening: str
    stakes: str
    endings: Mapping[Verdict, str]
    omens: Texts
    servant: Foe


class Setback(Value):
    text: str
    cost: Cost
    amount: Size = 1
    hook: str = ""


class AdminMove(Value):
    name: Name
    effect: Literal["omen", "servant", "anomaly", "place", "person", "growth", "strain", "kit", "hook"]
    texts: tuple[str, ...] = ()
    weight: Size = 1
    amount: Size = 1
    hook: str = ""


class AdminTables(Value):
    """rules/cain/admin.yaml."""

    place_setbacks: Annotated[tuple[Setback, ...], Len(1)]
    person_setbacks: Annotated[tuple[Setback, ...], Len(1)]
    moves: Annotated[tuple[AdminMove, ...], Len(1)]
    prompts: Texts
    hooks_due: Texts
    rests: Texts
    tools: Mapping[str, Texts]


class Agenda(Value):
    name: Name
    always: str
    bold: str


class Defiance(Value):
    name: Name
    text: str
    powers: Annotated[tuple[Power, ...], Len(1)]


class Background(Value):
    look: str
    skills: tuple[str, ...]
    """From the likeliest strength to the likeliest weakness."""
    gear: tuple[str, ...] = ()


class Recruits(Value):
    """rules/cain/recruits.yaml."""

    backgrounds: Annotated[tuple[Background, ...], Len(1)]
    agendas: Annotated[tuple[Agenda, ...], Len(1)]
    defiances: Annotated[tuple[Defiance, ...], Len(1)]
    arrivals: Texts
    successions: Texts


def admin_tables(admin: Admin) -> AdminTables:
    return admin.content.read(AdminTables, "cain/admin")


def recruits(admin: Admin) -> Recruits:
    return admin.content.read(Recruits, "cain/recruits")
