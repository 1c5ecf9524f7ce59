"""Pathos, which failure and suffering give."""

from collections.abc import Iterator
from typing import Literal

from companion.engine.display import Line
from companion.systems.cain.mechanics.base import CainEvent, with_character
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState

_PATHOS = {
    "failure": "A roll with no success",
    "injury": "An injury",
    "affliction": "An affliction",
    "hook": "A full hook",
}


class PathosGained(CainEvent):
    who: str
    reason: Literal["failure", "injury", "affliction", "hook"]

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, pathos=state.characters[self.who].pathos + 1)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        character = state.characters[self.who]
        why = f"{_PATHOS[self.reason]} gives 1 pathos, which extreme agony turns into dice."
        yield Line(f"{character.name} gains pathos ({character.pathos + 1} of {rules.most_pathos}).", why, spoken="")


def gain_pathos(admin: Admin, who: str, reason: Literal["failure", "injury", "affliction", "hook"]) -> None:
    if admin.state.characters[who].pathos < admin.rules.most_pathos:
        admin.record(PathosGained(who, reason))
