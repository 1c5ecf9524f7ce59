"""The shapes of the files that hunts and new executioners are drawn from."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from annotated_types import Len

from companion.engine.values import Name, Value
from companion.systems.cain.mechanics.leads import ConflictKind, Lead, Returns, Setback, Verdict, Victim
from companion.systems.cain.mechanics.sheets import Foe, Power, Size
from companion.systems.cain.mechanics.state import Admin

Texts = Annotated[tuple[str, ...], Len(1)]

CASES = "cain/hunts"


class Thread(Value):
    """One trauma that a case may have, and the place and the person that lead to it."""

    name: str
    truth: str
    mercy: str
    keepsake: str
    place: Lead
    person: Lead
    spoken: str = ""
    shown: str = ""


class Case(Value):
    """A file in rules/cain/hunts/."""

    titles: Texts
    anomaly: Name | Foe
    """A file in rules/cain/foes/, or the same keys written out."""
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
    victim: Victim | None = None
    returns: Returns = Returns()
    office: Mapping[Verdict, str] = field(default_factory=dict)
    """What head office says of it, when the next hunt is handed out."""
    rests: tuple[str, ...] = ()
    breadth: Size = 2
    """How many leads are open at once: 1 is a trail."""
    climax: ConflictKind = "fight"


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
