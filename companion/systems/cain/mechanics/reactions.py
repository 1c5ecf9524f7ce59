"""The risk die, the one reaction that it draws, and the harm that follows."""

from dataclasses import replace
from typing import get_args

from companion.engine.questions import YES_OR_NO, Choice, Dice, Option, Pick
from companion.engine.text import counted, listed
from companion.systems.cain.mechanics import tables
from companion.systems.cain.mechanics.cast import place_tag, spare_name
from companion.systems.cain.mechanics.conflict import goal_reached
from companion.systems.cain.mechanics.events.actions import RiskRolled, Slashed
from companion.systems.cain.mechanics.events.cast import RowSorted
from companion.systems.cain.mechanics.events.harm import StrainTaken
from companion.systems.cain.mechanics.events.reactions import (
    Countered,
    Defended,
    Endured,
    Reacted,
    SevereRolled,
    ThreatMade,
)
from companion.systems.cain.mechanics.harm import afflict, gain_hook, injure, slash_hooks, take_stress
from companion.systems.cain.mechanics.policy import pick_reaction
from companion.systems.cain.mechanics.pressure import raise_tension
from companion.systems.cain.mechanics.rolls import is_alone
from companion.systems.cain.mechanics.sheets import Affliction, Effect, Reaction, ReactionKind, Tag, Trouble
from companion.systems.cain.mechanics.state import Admin, Blow, CainState


def roll_risk(admin: Admin, who: str) -> int:
    name = admin.state.name(who)
    face = admin.roll(Dice("risk", f"Roll the risk die for {name}.", who=name, side="opposition")).faces[0]
    admin.record(RiskRolled(who, face))
    if face == 1:
        slash_hooks(admin, who)
        if not admin.state.conflict and not admin.state.scene.tension_marked:
            raise_tension(admin, from_risk=True)
    return face


def reacting_foe(state: CainState, subject: str | None) -> str | None:
    """The foe that was targeted, else the first that is still in the conflict."""
    return subject if state.conflict and subject in state.conflict.foes else next(iter(state.opponents), None)


def react(admin: Admin, team: tuple[str, ...], foe: str | None, risk: int) -> None:
    """The first of the team is the one who acted."""
    state, rules = admin.state, admin.rules
    sheet = state.foes[foe] if foe else None
    kinds = tables.legal_kinds(state, rules, foe, risk)
    rows = tables.fitting_rows(rules, sheet, risk, kinds)
    pick = admin.choose(
        _offer(admin, team[0], foe, risk, rows, kinds),
        lambda chance: pick_reaction(state, foe, team[0], rows, chance),
    )
    targets = next(((who,) for who in state.active if state.name(who) == pick.target and who != team[0]), team)
    row = next((row for row in rows if row.name == pick.option), None)
    if row and foe and row.kind == "ask":
        row = _sort(admin, foe, row, risk, kinds)
    kind = next((kind for kind in kinds if kind == (row.kind if row else pick.option)), None)
    if kind is None:
        blow = Blow(foe, None, targets, pick.amount or 0)
        admin.record(Reacted(foe, "stress" if blow.stress else "none", risk, targets, stress=blow.stress))
    elif kind == "complication":
        blow = _complicate(admin, Blow(foe, row or _improvised_complication(admin), targets), risk)
    elif kind == "severe":
        own = (each for each in (sheet.reactions if sheet else ()) if each.kind == "severe")
        blow = _severe(admin, Blow(foe, row or next(own, None), targets), risk)
    else:
        blow = _strike(admin, Blow(foe, row, targets), kind, risk)
    blow = _counter(admin, team[0], blow)
    if kind == "threat":
        admin.record(ThreatMade(blow))
    elif kind != "complication":
        land(admin, blow)


def land(admin: Admin, blow: Blow) -> None:
    effect = blow.reaction.effect if blow.reaction else Effect()
    for who in blow.targets:
        if who not in admin.state.active:
            continue
        guard = _defend(admin, who, blow.stress) if blow.stress else None
        relief = guard.relief if guard else _endure(admin, who, blow.stress)
        take_stress(admin, who, blow.stress - relief, "reaction", effect.nonlethal)
        if guard:
            take_stress(admin, guard.who, guard.cost, "defending", effect.nonlethal)
        if blow.injury:
            injure(admin, who)
        if who not in admin.state.active:
            continue
        if effect.strain:
            admin.record(StrainTaken(who, effect.strain))
        if effect.affliction:
            afflict(admin, who, Affliction(effect.affliction, effect.hard))
        if effect.hook:
            gain_hook(admin, who, effect.hook)


def _offer(
    admin: Admin, who: str, foe: str | None, risk: int, rows: list[Reaction], kinds: list[ReactionKind]
) -> Choice:
    state, rules = admin.state, admin.rules
    sheet, fury = state.foes[foe] if foe else None, _fury(admin, foe)

    def option(row: Reaction, group: str) -> Option:
        # The policy needs no descriptions, and simulations make this choice many thousands of times.
        effect = tables.describe(rules, sheet, row, risk, fury) if admin.gm else ""
        return Option(row.name, effect, group, aimed=row.kind != "complication")

    options = [option(row, row.kind) for row in rows] + [option(Reaction(kind, kind), "") for kind in kinds]
    return Choice(
        "reaction",
        f"Risk {risk}: how {f'does {sheet.name}' if sheet else 'does the opposition'} react to {state.name(who)}?",
        (*options, Option("none", "nothing happens")),
        default="attack",
        targets=tuple(map(state.name, state.active)),
        unit="stress",
        who=sheet.name if sheet else None,
        side="opposition",
        audience="gm",
    )


def _sort(admin: Admin, foe: str, row: Reaction, risk: int, kinds: list[ReactionKind]) -> Reaction:
    """A row from a user's own table may not say what it is. With no GM, the player who brought the table says."""
    sheet = admin.state.foes[foe]
    options = tuple(Option(kind, tables.describe(admin.rules, sheet, replace(row, kind=kind), risk)) for kind in kinds)
    text = f"What kind of reaction is {row.name}? The answer is kept."
    pick = admin.choose(Choice("kind", text, options, "attack", who=sheet.name, audience="gm" if admin.gm else "table"))
    kind = next(kind for kind in kinds if kind == pick.option)
    if len(kinds) > 1:  # with no choice, nothing has been learnt about the row
        admin.record(RowSorted(foe, row.name, kind))
    return replace(row, kind=kind)


def _endure(admin: Admin, who: str, stress: int) -> int:
    relief = min(stress, admin.rules.lone_relief) if is_alone(admin.state, admin.rules) else 0
    if relief:
        admin.record(Endured(who, relief))
    return relief


def _fury(admin: Admin, foe: str | None) -> int:
    return admin.rules.complication_size * any(tag.foe == foe for tag in admin.state.troubles("fury"))


def _strike(admin: Admin, blow: Blow, kind: ReactionKind, risk: int) -> Blow:
    effect = blow.reaction.effect if blow.reaction else Effect()
    stress = tables.stress_of(admin.rules, admin.state.foes[blow.foe] if blow.foe else None, kind, effect, risk)
    fury = _fury(admin, blow.foe) if stress else 0
    admin.record(Reacted(blow.foe, kind, risk, blow.targets, blow.reaction, stress + fury, fury))
    return replace(blow, stress=stress + fury, injury=tables.injures(admin.rules, kind, effect, risk))


def _severe(admin: Admin, blow: Blow, risk: int) -> Blow:
    assert blow.foe
    row, name = blow.reaction, admin.state.name(blow.foe)
    met = 0
    if admin.state.hunt and admin.state.hunt.foe == blow.foe:
        met = min(len(admin.state.hunt.keepsakes), admin.rules.severe_conditions)
    elif conditions := row.conditions[: admin.rules.severe_conditions] if row else ():
        text = f"{name}'s severe attack loses a die for each of these that is true. How many are?"
        text += "".join(f"\n- {condition}" for condition in conditions)
        options = tuple(Option(str(number)) for number in range(len(conditions) + 1))
        met = int(admin.choose(Choice("conditions", text, options, "0")).option)
    count = max(0, admin.rules.severe_dice - met)
    text = f"Roll {counted(count, 'die', 'dice')} for the severe attack."
    faces = admin.roll(Dice("severe", text, count, who=name, side="opposition")).faces if count else ()
    effect = row.effect if row and 1 in faces else Effect()
    fury = _fury(admin, blow.foe) if count else 0
    stress = count + (effect.stress or 0) + fury
    admin.record(Reacted(blow.foe, "severe", risk, blow.targets, row, stress, fury), SevereRolled(blow.foe, faces, met))
    return replace(blow, reaction=row and replace(row, effect=effect), stress=stress, injury=effect.injury)


def _improvised_complication(admin: Admin) -> Reaction:
    effects = {trouble: Effect(complication=trouble) for trouble in get_args(Trouble)}
    options = tuple(Option(name, tables.describe_trouble(admin.rules, effect)) for name, effect in effects.items())
    choice = Choice("complication", "What does it do?", options, "scene", side="opposition", audience="gm")
    pick = admin.choose(choice, lambda chance: Pick(chance.choice(options).name))
    return Reaction("Complication", "complication", effect=effects[pick.option])


def _complicate(admin: Admin, blow: Blow, risk: int) -> Blow:
    row, state = blow.reaction, admin.state
    assert row
    name = spare_name(state, row.name)
    rounds = (row.effect.rounds or admin.rules.countdown_rounds) if row.effect.complication == "countdown" else None
    length = admin.rules.complication_length[risk - 1]
    admin.record(Reacted(blow.foe, "complication", risk, blow.targets, row))
    place_tag(admin, Tag(name, length, kind="complication", reaction=row, foe=blow.foe, rounds_left=rounds))
    return blow


def _counter(admin: Admin, who: str, blow: Blow) -> Blow:
    """A trauma never fills the last segment of the Execution tag."""
    state, foe, sides = admin.state, blow.foe, admin.rules.counter_die
    if not foe or state.foes[foe].kind != "anomaly" or state.traumas_ready(foe) <= 0:
        return blow
    room = max(0, state.tags[foe].length - 1 - state.tags[foe].marked)
    if not blow.stress and (not room or goal_reached(state, admin.rules)):
        return blow
    name = state.name(who)
    gains = ["comes off the stress"] * bool(blow.stress) + [f"is slashed on {state.tag_name(foe)}"] * bool(room)
    text = f"Counter with a trauma ({state.traumas_ready(foe)} left)? A d{sides} {listed(gains)}."
    if not admin.agrees(Choice("trauma", text, YES_OR_NO, "no", advised="yes", who=name)):
        return blow
    face = admin.roll(Dice("counter", f"{name}, roll a d{sides} to counter.", sides=sides, who=name)).faces[0]
    admin.record(Countered(who, foe, face, min(face, blow.stress)))
    if room:
        admin.record(Slashed(foe, min(face, room)))
    return replace(blow, stress=max(0, blow.stress - face))


def _defend(admin: Admin, ally: str, stress: int) -> Defended | None:
    """One die a hit, for the earliest defender."""
    state, rules = admin.state, admin.rules
    guards = (guard.defender for guard in state.scene.guards if guard.ally == ally and guard.defender in state.active)
    if (defender := next(guards, None)) is None:
        return None
    name = state.name(defender)
    face = admin.roll(Dice("defend", f"{name}, roll a die to defend {state.name(ally)}.", who=name)).faces[0]
    defended = Defended(defender, ally, face, min(stress, rules.defence_relief[face - 1]), rules.defence_cost[face - 1])
    admin.record(defended)
    return defended
