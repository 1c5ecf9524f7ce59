"""A reaction's harm landing, and what blunts it."""

from collections.abc import Iterator, Sequence
from typing import Any

from companion.engine.beats import Actor, Beat, BeatKind
from companion.engine.display import Die, Line
from companion.engine.questions import Dice
from companion.engine.state import Event, Unfolding
from companion.systems.cain.mechanics.afflictions import Afflicted, HookMarked, afflict, gain_hook
from companion.systems.cain.mechanics.base import CainEvent, with_scene
from companion.systems.cain.mechanics.death import Died, FateDefied
from companion.systems.cain.mechanics.dice import is_alone
from companion.systems.cain.mechanics.harm import Injured, StrainTaken, StressTaken, injure, take_stress
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Affliction, Effect, Reaction
from companion.systems.cain.mechanics.state import Admin, Blow, CainState, Guard
from companion.systems.cain.mechanics.traumas import Countered

IMPROVISED = "Improvised"
"""The name of a row that the Admin made up on the spot."""
_REACTIONS: dict[str, BeatKind] = {"threat": "threat", "complication": "complication", "none": "lull"}


class Defended(CainEvent):
    who: str
    ally: str
    face: int
    relief: int
    cost: int

    def apply(self, state: CainState) -> CainState:
        spent = Guard(self.who, self.ally)
        return with_scene(state, guards=tuple(guard for guard in state.scene.guards if guard != spent))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        who, ally = state.name(self.who), state.name(self.ally)
        why = f"A defence of {self.face} takes {self.relief} off the stress"
        why += f", and the defender takes {self.cost}" * bool(self.cost) + ". The guard is then spent."
        die = Die(str(self.face), "plain" if self.cost else "good")
        yield Line(f"{self.relief} less for {ally}.", why, (die,), f"{who} defends", tone="good")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        yield Beat("shield", state.actor(self.who), state.actor(self.ally), degree=min(self.relief, 3))


class Endured(CainEvent):
    """The solo house rule takes some stress off a reaction."""

    who: str
    relief: int

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(
            f"{state.name(self.who)} endures: {self.relief} less stress.",
            "By the solo house rule, one who hunts alone shrugs a little off.",
            spoken="",
        )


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
        if who in admin.state.active:
            suffer(admin, who, effect)


def suffer(admin: Admin, who: str, effect: Effect) -> None:
    """What an effect does beside stress and injury."""
    if effect.strain:
        admin.record(StrainTaken(who, effect.strain))
    if effect.affliction:
        afflict(admin, who, Affliction(effect.affliction, effect.hard))
    if effect.hook:
        gain_hook(admin, who, effect.hook)


def reaction_beat(kind: str, row: Reaction | None, foe: Actor | None, target: Actor | None, degree: int = 2) -> Beat:
    name, cues = (row.name, row.cues) if row and row.name not in ("Complication", IMPROVISED) else ("", ())
    return Beat(_REACTIONS.get(kind, "strike"), foe, target, degree=degree, subject=name, cues=cues)


def unharmed(state: CainState, targets: tuple[str, ...], later: Sequence[Event[Any]]) -> Iterator[Beat]:
    costs = (StressTaken, Injured, Died, FateDefied, Afflicted, HookMarked)
    felt = any(
        isinstance(each, costs) and each.who in targets and getattr(each, "cause", "") != "complication"
        for each in later
    )
    softened = any(isinstance(each, Countered | Defended) for each in later)
    if not (felt or softened):
        yield Beat("unharmed", target=state.someone(targets[0]))


def _defend(admin: Admin, ally: str, stress: int) -> Defended | None:
    """One die a hit, for the earliest defender."""
    state, rules = admin.state, admin.rules
    guards = (guard.defender for guard in state.scene.guards if guard.ally == ally and guard.defender in state.active)
    if (defender := next(guards, None)) is None:
        return None
    name = state.name(defender)
    text = f"{name}, roll a die to defend {state.name(ally)}."
    face = admin.roll(Dice("defend", text, who=name, spoken=f"{stress} stress for {state.name(ally)}. {text}")).faces[0]
    defended = Defended(defender, ally, face, min(stress, rules.defence_relief[face - 1]), rules.defence_cost[face - 1])
    admin.record(defended)
    return defended


def _endure(admin: Admin, who: str, stress: int) -> int:
    relief = min(stress, admin.rules.lone_relief) if is_alone(admin.state, admin.rules) else 0
    if relief:
        admin.record(Endured(who, relief))
    return relief
