"""Tension, pressure and the anomaly's tag, between conflicts."""

from companion.engine.errors import Refusal
from companion.engine.questions import Dice
from companion.systems.cain.mechanics.events.scenes import (
    CategoryRose,
    FoeRecovered,
    PressureRose,
    ScenePassed,
    TagResized,
    TensionRose,
    TraumaDiscovered,
)
from companion.systems.cain.mechanics.harm import overflow_the_strained, slash_hooks
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Foe
from companion.systems.cain.mechanics.state import Admin, CainState


def tag_length(foe: Foe, pressure: int, rules: Rules) -> int:
    if foe.kind == "anomaly":
        return rules.execution_base + pressure + foe.category
    length: int = getattr(rules.lesser_length, foe.size)
    return length


def next_scene(admin: Admin, place: str) -> None:
    """A conflict's passing adds no tension, and its strain has already overflowed."""
    state = admin.state
    if state.conflict:
        raise Refusal("A conflict is under way. Finish it first, or say `we give up` or `end the conflict`.")
    if state.scene.threat:
        raise Refusal("A threat is still open. Answer it, or say `let the threat land`.")
    overflow_the_strained(admin)
    admin.record(ScenePassed(place))
    if not state.scene.aftermath:
        raise_tension(admin, from_risk=False)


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


def discover_trauma(admin: Admin, foe: str) -> None:
    sheet = admin.state.foes[foe]
    if sheet.kind != "anomaly":
        raise Refusal(f"Only an anomaly has traumas, and {sheet.name} is a lesser foe.")
    if sheet.traumas_known >= (len(sheet.traumas) or admin.rules.traumas):
        raise Refusal(f"Every trauma of {sheet.name} is already known.")
    admin.record(TraumaDiscovered(foe, sheet.traumas[sheet.traumas_known] if sheet.traumas else ""))
