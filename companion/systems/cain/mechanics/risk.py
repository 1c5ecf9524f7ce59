"""The risk die, and the roll for fate that is read like it."""

from collections.abc import Iterator
from typing import ClassVar

from companion.engine.display import Die, Line, Tone
from companion.engine.questions import Dice
from companion.systems.cain.mechanics.afflictions import slash_hooks
from companion.systems.cain.mechanics.base import CainCommand, CainEvent
from companion.systems.cain.mechanics.pressure import raise_tension
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState


class RiskRolled(CainEvent):
    who: str
    face: int

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "A risky action draws one reaction, hit or miss. The risk die sets its size, and never cancels a success."
        yield on_the_scale("Risk", self.face, rules, why)


class RollFate(CainCommand):
    communal: ClassVar[bool] = True

    def decide(self, admin: Admin) -> None:
        admin.record(FateRolled(admin.roll(Dice("fate", "Roll a die for fate.", side="opposition")).faces[0]))


class FateRolled(CainEvent):
    face: int

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        line = on_the_scale("Fate", self.face, rules, "A fate roll is one die, read like the risk die.")
        yield Line(line.text, line.why, line.dice, line.label, tone=line.tone)


def roll_risk(admin: Admin, who: str) -> int:
    name = admin.state.name(who)
    face = admin.roll(Dice("risk", f"Roll the risk die for {name}.", who=name, side="opposition")).faces[0]
    admin.record(RiskRolled(who, face))
    if face == 1:
        slash_hooks(admin, who)
        if not admin.state.conflict and not admin.state.scene.tension_marked:
            raise_tension(admin, from_risk=True)
    return face


def on_the_scale(label: str, face: int, rules: Rules, why: str) -> Line:
    tone: Tone = "bad" if face <= 3 else "good" if face == 6 else "plain"
    return Line(f"{rules.risk_scale[face - 1]}.", why, (Die(str(face), tone),), label, f"{label} {face}.", tone)
