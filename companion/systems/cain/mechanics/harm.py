"""Stress, injuries and strain."""

from collections.abc import Iterator
from typing import Literal

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.systems.cain.mechanics.actors import composure, degree_of
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.checks import alive, checked_amount
from companion.systems.cain.mechanics.death import face_death
from companion.systems.cain.mechanics.pathos import gain_pathos
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState

Cause = Literal["reaction", "defending", "complication", "other"]


class TakeStress(CainCommand):
    who: str
    amount: int
    nonlethal: bool = False

    def decide(self, admin: Admin) -> None:
        take_stress(admin, alive(admin, self.who), checked_amount(self.amount), nonlethal=self.nonlethal)


class StressTaken(CainEvent):
    who: str
    amount: int
    stress: int
    """The track afterwards. If that fills it, an injury follows."""
    cause: Cause = "other"
    nonlethal: bool = False

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, stress=self.stress)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        character = state.characters[self.who]
        taken = f"{character.name} takes {self.amount} {'nonlethal ' * self.nonlethal}stress"
        deadly = self.stress == character.stress and not self.nonlethal
        track = "" if deadly else f" ({self.stress} of {character.max_stress})"
        why = "Nonlethal stress stops one short of the maximum." * self.nonlethal
        yield Line(f"{taken}{track}.", why, spoken=f"{taken}.", tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        standing = composure(turn.after.characters[self.who])
        yield Beat("harm", target=turn.before.actor(self.who), degree=degree_of(self.amount), standing=standing)


class TakeInjury(CainCommand):
    who: str

    def decide(self, admin: Admin) -> None:
        injure(admin, alive(admin, self.who))


class Injured(CainEvent):
    who: str
    brink: bool
    stress: int = 0
    """What carries over to the new track."""

    def apply(self, state: CainState) -> CainState:
        injuries = state.characters[self.who].injuries + 1
        return with_character(state, self.who, injuries=injuries, stress=self.stress, scarred=True)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        character = state.characters[self.who]
        name, count = character.name, f"{character.injuries + 1} of {character.brink(rules)}"
        if self.brink:
            why = "At the brink the excess is dropped, and any more stress or injury kills."
            spoken = f"{name} is on the brink of death."
            yield Line(f"{name} is injured ({count}), and on the brink of death.", why, spoken=spoken, tone="bad")
            return
        why = (
            "Full stress gives an injury. An injury clears stress and shortens the track by 1; any excess carries over."
        )
        stress = f"{self.stress} of {max(1, character.max_stress - 1)}"
        yield Line(
            f"{name} is injured ({count}); stress is now {stress}.", why, spoken=f"{name} is injured.", tone="bad"
        )

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("wound", target=turn.before.actor(self.who), degree=3, standing="failing" if self.brink else "worn")


class TakeStrain(CainCommand):
    who: str
    amount: int

    def decide(self, admin: Admin) -> None:
        admin.record(StrainTaken(alive(admin, self.who), checked_amount(self.amount)))


class StrainTaken(CainEvent):
    who: str
    amount: int
    rolled: bool = False
    """It is a die's face, taken in place of a burst."""

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, strain=min(99, state.characters[self.who].strain + self.amount))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        character = state.characters[self.who]
        why = f"A d{rules.strain_die} of strain can stand in for a burst. " * self.rolled
        why += f"Strain of {character.strain_cap(rules)} or more overflows at the scene's end."
        taken = f"{character.name} takes {self.amount} strain"
        yield Line(
            f"{taken} ({character.strain + self.amount} of {character.strain_cap(rules)}).", why, spoken=f"{taken}."
        )


def take_stress(admin: Admin, who: str, amount: int, cause: Cause = "other", nonlethal: bool = False) -> None:
    character = admin.state.characters[who]
    if amount <= 0 or character.status == "dead":
        return
    total = character.stress + amount
    if nonlethal and not (admin.rules.nonlethal_kills_at_brink and on_the_brink(admin, who)):
        admin.record(StressTaken(who, amount, max(character.stress, min(total, character.max_stress - 1)), cause, True))
        return
    if amount >= admin.rules.deadly_stress or on_the_brink(admin, who):
        admin.record(StressTaken(who, amount, character.stress, cause))
        face_death(admin, who, "brink" if on_the_brink(admin, who) else "overwhelmed")
        return
    admin.record(StressTaken(who, amount, min(total, character.max_stress), cause))
    while not on_the_brink(admin, who) and total >= (track := admin.state.characters[who].max_stress):
        total -= track
        injure(admin, who, excess=total)


def injure(admin: Admin, who: str, excess: int = 0) -> None:
    """An injury clears stress. The excess goes on the new track, unless this is the brink of death."""
    character = admin.state.characters[who]
    if character.status == "dead":
        return
    if on_the_brink(admin, who):
        face_death(admin, who, "brink")
        return
    brink = character.injuries + 1 >= character.brink(admin.rules)
    admin.record(Injured(who, brink, 0 if brink else min(excess, max(1, character.max_stress - 1))))
    gain_pathos(admin, who, "injury")


def on_the_brink(admin: Admin, who: str) -> bool:
    return admin.state.characters[who].on_the_brink(admin.rules)
