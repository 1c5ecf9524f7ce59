"""Tension and pressure, and what they do to the anomaly."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.display import Die, Line
from companion.engine.questions import Dice
from companion.systems.cain.mechanics.afflictions import slash_hooks
from companion.systems.cain.mechanics.base import CainEvent, with_foe, with_scene, with_standing, with_tag
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tags import TagResized


class TensionRose(CainEvent):
    from_risk: bool
    filled: bool

    def apply(self, state: CainState) -> CainState:
        state = replace(state, tension=0 if self.filled else state.tension + 1, move_due=state.move_due or self.filled)
        return with_scene(state, tension_marked=True) if self.from_risk else state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        cause = (
            "on a risk die of 1 outside a conflict, once a scene"
            if self.from_risk
            else "when a scene with no conflict passes"
        )
        text = (
            "Tension fills, and empties." if self.filled else f"Tension: {state.tension + 1} of {rules.tension_length}."
        )
        yield Line(text, f"Tension rises {cause}.", tone="bad" if self.filled else "plain")


class PressureRose(CainEvent):
    def apply(self, state: CainState) -> CainState:
        return replace(state, pressure=state.pressure + 1)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "Pressure rises when tension fills or the party rests, and lengthens the Execution tag."
        yield Line(f"Pressure: {state.pressure + 1} of {rules.most_pressure}.", why, tone="bad")


class CategoryRose(CainEvent):
    foe: str

    def apply(self, state: CainState) -> CainState:
        return with_foe(state, self.foe, category=min(10, state.foes[self.foe].category + 1))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = f"At pressure {rules.most_pressure} the anomaly gains a category."
        yield Line(f"{state.name(self.foe)} grows to category {state.foes[self.foe].category + 1}.", why, tone="bad")


class FoeRecovered(CainEvent):
    """An anomaly heals by a die, or more of a beaten lesser foe arrive."""

    foe: str
    marked: int
    face: int | None = None

    def apply(self, state: CainState) -> CainState:
        return with_tag(with_standing(state, self.foe, recovering=False), self.foe, marked=self.marked)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        name, track = state.name(self.foe), f"{self.marked} of {state.tags[self.foe].length}"
        if self.face is None:
            yield Line(f"{name}: back at full strength ({track}).", "More of a beaten lesser foe can always come.")
        else:
            why = f"After a retreat an anomaly heals a d{rules.recovery_die}, when next met or when pressure rises."
            yield Line(
                f"{state.tag_name(self.foe)} is at {track}.", why, (Die(str(self.face)),), f"{name} heals", tone="bad"
            )


def raise_tension(admin: Admin, from_risk: bool) -> None:
    filled = admin.state.tension + 1 >= admin.rules.tension_length
    admin.record(TensionRose(from_risk, filled))
    if filled:
        for who in admin.state.active:
            slash_hooks(admin, who)
        raise_pressure(admin)


def raise_pressure(admin: Admin) -> None:
    if admin.state.pressure >= admin.rules.most_pressure:
        return
    admin.record(PressureRose())
    for foe in anomalies_at_large(admin.state):
        growth = 1
        if admin.state.pressure == admin.rules.most_pressure:
            admin.record(CategoryRose(foe))
            growth += 1
        admin.record(TagResized(foe, admin.state.tags[foe].length + growth))
        recover(admin, foe)


def anomalies_at_large(state: CainState) -> list[str]:
    return [foe for foe, sheet in state.foes.items() if sheet.kind == "anomaly" and not state.tags[foe].full]


def recover(admin: Admin, foe: str) -> None:
    """An anomaly that has retreated heals once."""
    if admin.state.standings[foe].recovering:
        name, sides = admin.state.name(foe), admin.rules.recovery_die
        dice = Dice("recover", f"Roll a d{sides} for what {name} heals.", sides=sides, who=name, side="opposition")
        face = admin.roll(dice).faces[0]
        admin.record(FoeRecovered(foe, max(0, admin.state.tags[foe].marked - face), face))
