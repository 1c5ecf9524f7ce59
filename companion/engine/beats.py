"""What a turn means as a story, in terms that belong to no one game. Narrators see these and never the events."""

from typing import Literal

from companion.engine.values import Audience, Pronouns, Value

BeatKind = Literal["opening", "attempt", "reaction", "harm", "ending"]


class Actor(Value):
    name: str
    pronouns: Pronouns = "they"
    plural: bool = False
    player: bool = False
    description: str = ""


class Beat(Value):
    """Who did what to whom, how well, at what cost."""

    kind: BeatKind
    actor: Actor | None = None
    target: Actor | None = None
    cues: tuple[str, ...] = ()
    audience: Audience = "table"


class Stage(Value):
    """Where the story stands."""

    place: str = ""
    details: tuple[str, ...] = ()
    stakes: str = ""
    cast: tuple[Actor, ...] = ()
