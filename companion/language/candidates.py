"""What a line could mean: things that could be done now, each with the words that describe it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from companion.engine.command import Command
from companion.engine.requests import Request
from companion.language.clause import Clause

Cost = Literal["free", "act", "costly"]
"""What is lost if it was not meant. An answer is free, and fleeing, yielding or ending a scene is costly."""


@dataclass(frozen=True, eq=False)
class Candidate:
    family: str
    """Candidates of one family share their weights."""
    kinds: tuple[str, ...]
    """The kinds of line that ask for it, as training/lines names them."""
    make: Callable[[Clause, str], Command | Request]
    """Given the line, for whatever else it says of the roll, and the skill."""
    who: str | None = None
    about: tuple[str, ...] = ()
    """The ids of what it is done to or with."""
    names: tuple[str, ...] = ()
    """A few words for it."""
    details: tuple[str, ...] = ()
    """Sentences about it."""
    skills: Mapping[str, float] = field(default_factory=dict)
    """Those that it can be rolled with, from 1 for the doer's best down to -1 for one that is not on the sheet."""
    cost: Cost = "act"
    own_words: bool = False
    """The line has the very words for it."""
    signs: tuple[str, ...] = ()
    """Anything else that bears on it, such as `done`."""


def standings(ranks: Mapping[str, float]) -> dict[str, float]:
    """Ranks as a candidate's `skills` has them."""
    best = max(ranks.values(), default=0) or 1
    return {skill: max(0, rank) / best for skill, rank in ranks.items()}
