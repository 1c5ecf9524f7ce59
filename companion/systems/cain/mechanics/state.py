"""A campaign of CAIN at one moment. Characters, foes and tags are keyed by id."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from companion.engine.referee import Referee
from companion.engine.state import State
from companion.engine.values import Value
from companion.systems.cain.mechanics.leads import Hunt, Record
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Boon, Character, Foe, Reaction, Standing, Tag, Trouble

ConflictKind = Literal["fight", "chase", "sneaking", "contest", "trial"]
Result = Literal["won", "lost", "draw", "fled", "retreated", "time"]

EXECUTION = "Execution"


class Guard(Value):
    defender: str
    ally: str


class Blow(Value):
    """A reaction's harm, sized by the risk die and not yet dealt."""

    foe: str | None
    reaction: Reaction | None
    """None for a bare kind, or for improvised stress."""
    targets: tuple[str, ...]
    stress: int = 0
    injury: bool = False


class Threat(Value):
    blow: Blow
    fleeing: tuple[str, ...] = ()
    """They get out once it is settled."""


class Scene(Value):
    place: str = ""
    details: tuple[str, ...] = ()
    guards: tuple[Guard, ...] = ()
    """Earliest first."""
    set_ups: Mapping[str, Boon] = field(default_factory=dict)
    threat: Threat | None = None
    complications: int = 0
    recent: tuple[str, ...] = ()
    """The names of the last few reactions, latest last."""
    tension_marked: bool = False
    aftermath: bool = False
    """A conflict has just ended and nothing has been rolled since."""


class Conflict(Value):
    kind: ConflictKind = "fight"
    foes: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    """The tags to fill. With none, the goal is every foe's tag."""
    limit: int | None = None
    stakes: str = ""
    their_stakes: str = ""
    opening: tuple[str, ...] = ()
    endings: Mapping[Result, tuple[str, ...]] = field(default_factory=dict)
    """The scenario's own words for how it starts and ends."""
    round: int = 1
    acted: tuple[str, ...] = ()
    threats: int = 0
    """In this round."""
    slashes: Mapping[str, int] = field(default_factory=dict)
    """By tag, in this conflict."""
    retreated: tuple[str, ...] = ()


class Outcome(Value):
    result: Result
    winners: tuple[str, ...] = ()
    """Names."""


class CainState(State):
    characters: Mapping[str, Character] = field(default_factory=dict)
    foes: Mapping[str, Foe] = field(default_factory=dict)
    standings: Mapping[str, Standing] = field(default_factory=dict)
    tags: Mapping[str, Tag] = field(default_factory=dict)
    quarry: str | None = None
    """The anomaly whose tag is called Execution: the one last fought, or else the first."""
    tension: int = 0
    pressure: int = 0
    scene: Scene = Scene()
    conflict: Conflict | None = None
    outcome: Outcome | None = None
    hunt: Hunt | None = None
    """The generated hunt that is under way."""
    records: tuple[Record, ...] = ()
    off_duty: bool = False
    """One hunt is over and the next has not begun."""
    move_due: bool = False
    """Tension has filled, and the Admin has yet to make a move."""
    session_over: bool = False
    """Nothing has been played since the last game session ended."""

    @property
    def ids(self) -> set[str]:
        return {*self.characters, *self.foes, *self.tags}

    def name(self, key: str) -> str:
        """The name of a character, a foe or a tag."""
        return (self.characters.get(key) or self.foes.get(key) or self.tags[key]).name

    def tag_name(self, key: str) -> str:
        foe = self.foes.get(key)
        if foe and foe.kind == "anomaly":
            return EXECUTION if key == self.quarry else f"{EXECUTION} of {foe.name}"
        return self.name(key)

    @property
    def active(self) -> list[str]:
        """The executioners who are alive and in the scene."""
        return [who for who, character in self.characters.items() if character.status == "active"]

    @property
    def living(self) -> list[str]:
        return [who for who, character in self.characters.items() if character.status != "dead"]

    @property
    def to_act(self) -> list[str]:
        return [who for who in self.active if who not in self.conflict.acted] if self.conflict else []

    @property
    def opponents(self) -> list[str]:
        """The foes who are still in the conflict."""
        if not self.conflict:
            return []
        return [foe for foe in self.conflict.foes if not self.tags[foe].full and foe not in self.conflict.retreated]

    def troubles(self, trouble: Trouble) -> list[Tag]:
        return [tag for tag in self.tags.values() if tag.reaction and tag.trouble == trouble]

    def traumas_ready(self, foe: str) -> int:
        return self.foes[foe].traumas_known - self.standings[foe].traumas_spent


Admin = Referee[CainState, Rules]
