"""A generated hunt: its leads, and how far each has been followed."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, ClassVar, Literal

from companion.engine.values import Name, Pronouns, Value
from companion.systems.cain.mechanics.sheets import Foe, Size
from companion.world.outline import PersonOutline, ThingOutline

Verdict = Literal["execute", "spare", "fail"]
Price = Literal["time", "kit", "stress", "strain"]
Cost = Literal["time", "stress", "strain", "kit", "hook"]
ConflictKind = Literal["fight", "chase", "sneaking", "contest", "trial"]

PALACE = "palace"
"""The id of the last lead."""


class Setback(Value):
    text: str
    cost: Cost
    amount: Size = 1
    hook: str = ""


class Lie(Value):
    """The clue of the same trauma's place exposes it."""

    about: Name
    """The topic on which the person's words are false."""
    exposed: str
    """What does not fit, told once both are known."""
    admits: str
    """What is told when it is put to them. Their clue follows, with no roll."""


class Lead(Value):
    """A place to search or a person to talk to. Its clue is secret until it is solved, and all of it while hidden."""

    name: Name
    why: str
    """To follow the name and a comma: where the porter was last seen."""
    arrival: str
    kind: Literal["place", "person", "palace"] = "place"
    where: str = ""
    """Where a person is found."""
    pronouns: Pronouns = "they"
    details: tuple[str, ...] = ()
    ways: Mapping[str, str] = field(default_factory=dict)
    """By skill, how it would serve here. Any other skill is hard."""
    clue: str = ""
    want: str = ""
    """What a person wants, to follow "wants". Seeing to it gets their clue without a roll."""
    price: Price = "time"
    thanks: str = ""
    """What is told when the want is met."""

    trauma: str = ""
    keepsake: str = ""
    people: Mapping[Name, PersonOutline] = field(default_factory=dict)
    things: Mapping[Name, ThingOutline] = field(default_factory=dict)
    """Who and what else is found here, as in a scenario's `world`. A person's own entry goes under `{name}`."""
    setback: Setback | None = None
    """What the first failure here costs."""
    lie: Lie | None = None
    status: Literal["hidden", "open", "solved"] = "hidden"
    visited: bool = False
    failures: int = 0
    obstacle: str = ""
    """Why every roll here is hard, if it is."""


class Trauma(Value):
    name: str
    truth: str
    """What its two clues come to."""
    mercy: str
    """How the anomaly is spared through it."""
    keepsake: str = ""
    spoken: str = ""
    """Told when the truth is said to the anomaly's face."""
    shown: str = ""
    """Told when the keepsake is held up to it."""


class Victim(Value):
    """Somebody whom the anomaly holds in its palace."""

    deed: str
    """To follow "to": cut {missing} out of the comb."""
    skill: Name
    freed: str
    left: str
    """Told after the verdict, if nobody freed them."""
    name: str = ""


class Returns(Value):
    """Scenes for a later hunt."""

    survivor: str = ""
    """If the victim was freed."""
    spared: str = ""
    failed: str = ""


class Hunt(Value):
    __pydantic_config__: ClassVar[dict[str, Any]] = {**Value.__pydantic_config__, "extra": "ignore"}
    """Format 1 also stored `keepsakes`, which the world holds."""

    case: str
    title: str
    foe: str
    """The anomaly's id."""
    briefing: str
    leads: Mapping[str, Lead]
    """In the order in which they come to light."""
    traumas: tuple[Trauma, ...]
    servant: Foe
    omens: tuple[str, ...]
    opening: str
    """How the fight in the palace begins."""
    stakes: str
    endings: Mapping[Verdict, str]
    at: str | None = None
    told: tuple[str, ...] = ()
    """The setbacks, moves and omens so far, so that none comes twice while others are left."""
    town: str = ""
    victim: Victim | None = None
    returns: Returns = Returns()
    office: Mapping[Verdict, str] = field(default_factory=dict)
    rests: tuple[str, ...] = ()
    breadth: int = 2
    climax: ConflictKind = "fight"
    limit: int | None = None
    """The rounds in the palace, after which the anomaly is out of reach for good."""
    spoken: tuple[str, ...] = ()
    """The traumas whose truth has been said to the anomaly."""
    freed: bool = False

    def with_status(self, *statuses: str) -> list[str]:
        return [key for key, lead in self.leads.items() if lead.status in statuses and lead.kind != "palace"]

    @property
    def palace_found(self) -> bool:
        return self.leads[PALACE].status != "hidden"


class Record(Value):
    """A hunt that is over."""

    title: str
    verdict: Verdict
    case: str = ""
    anomaly: str = ""
    town: str = ""
    briefing: str = ""
    traumas: tuple[str, ...] = ()
    """The names of those that it had."""
    truths: tuple[str, ...] = ()
    """Those that were learned."""
    fallen: tuple[str, ...] = ()
    ending: str = ""
    memo: str = ""
    """What head office will say of it."""


class Sequel(Value):
    """A scene that an earlier hunt has left for a later one."""

    kind: Literal["survivor", "spared", "failed"]
    text: str
