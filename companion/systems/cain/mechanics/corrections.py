"""The Admin's corrections, which set things right without the rules' consequences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.text import capitalised
from companion.systems.cain.mechanics.base import (
    AdminCommand,
    CainEvent,
    with_character,
    with_conflict,
    with_foe,
    with_tag,
)
from companion.systems.cain.mechanics.cast import highest
from companion.systems.cain.mechanics.checks import alive, under_way
from companion.systems.cain.mechanics.harm import take_stress
from companion.systems.cain.mechanics.pressure import anomalies_at_large
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tags import LONGEST_TAG, TagResized

Number = tuple[int, int, int]
"""As it stands, its least and its most."""


class Correct(AdminCommand):
    """Set a number, or with `relative` add to it, with none of the rules' consequences.

    `what` is, for a character: a skill, stress, injuries, pathos, bursts, strain, strain_marks, category, kit, xp,
    scrip, hunts_survived, max_stress (with no injuries), max_injuries or max_strain. For a tag or foe: marked or
    length. For a foe: category, traumas_known or in_palace (0 or 1). With no subject: tension, pressure or limit.

    The one consequence: stress that is added and fills the track is taken like any other, and so injures.
    """

    subject: str | None
    what: str
    value: int
    relative: bool = False

    def decide(self, admin: Admin) -> None:
        subject, what = self.subject, self.what
        numbers = _numbers(admin, subject)
        whose = f"{admin.state.name(subject)}'s " if subject else "The "
        if what not in numbers:
            raise Refusal(f"{whose}{what} is not a number that can be set.{nearest(what, numbers)}")
        now, least, most = numbers[what]
        if subject and self.relative:
            if what == "stress" and self.value > 0 and now + self.value > most:
                take_stress(admin, alive(admin, subject), self.value)
                return
            if what == "marked" and self.value < 0:
                _check_unsettled(admin.state, subject)
        value = max(least, min(most, now + self.value)) if self.relative else self.value
        if not least <= value <= most:
            raise Refusal(f"{whose}{what.replace('_', ' ')} can be {least} to {most}, not {value}.")
        at_large = anomalies_at_large(admin.state)
        admin.record(Corrected(subject, what, value))
        if what == "pressure" or (what == "category" and subject in at_large):
            _follow(admin, [subject] if subject else at_large, value - now)
        if subject and (character := admin.state.characters.get(subject)) and character.stress >= character.max_stress:
            admin.record(Corrected(subject, "stress", character.max_stress - 1))


class Corrected(CainEvent):
    """`what` is as in the command `Correct`."""

    subject: str | None
    what: str
    value: int

    def apply(self, state: CainState) -> CainState:
        change: dict[str, Any] = {self.what: bool(self.value) if self.what == "in_palace" else self.value}
        if self.subject is None:
            return with_conflict(state, limit=self.value or None) if self.what == "limit" else replace(state, **change)
        if character := state.characters.get(self.subject):
            if self.what in character.skills:
                change = {"skills": {**character.skills, **change}}
            elif self.what == "max_stress":
                change = {"stress_track": self.value, "own_track": True}
            return with_character(state, self.subject, **change)
        return (with_tag if self.what in ("marked", "length") else with_foe)(state, self.subject, **change)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "A correction sets a number without the rules' consequences."
        if self.subject and self.what == "marked":
            yield Line(
                f"{state.tag_name(self.subject)} is now at {self.value} of {state.tags[self.subject].length}.", why
            )
        elif self.subject and self.what == "in_palace":
            yield Line(f"{state.name(self.subject)} is now {'in' if self.value else 'outside'} its palace.", why)
        elif self.subject and self.what == "max_stress" and state.characters[self.subject].injuries:
            hurt = self.apply(state).characters[self.subject]
            yield Line(f"{hurt.name}'s max stress is now {self.value}, which injuries make {hurt.max_stress}.", why)
        else:
            whose = f"{state.name(self.subject)}'s " if self.subject else ""
            yield Line(capitalised(f"{whose}{self.what.replace('_', ' ')} is now {self.value}."), why)


def _check_unsettled(state: CainState, key: str) -> None:
    """Rubbing out the slash that ended a conflict would not bring the conflict back."""
    tag, conflict = state.tags[key], state.conflict
    if conflict:
        ended = tag.kind in ("foe", "goal") and key not in (*conflict.foes, *conflict.goals)
    else:
        ended = tag.kind in ("foe", "goal", "their goal") and state.outcome is not None
    if tag.full and ended:
        name = state.tag_name(key)
        raise Refusal(
            f"{name} is full, and its conflict has ended. Say `undo` to go back into the conflict,"
            f" or `set {name} to {tag.length - 1}` to change only the tag."
        )


def _follow(admin: Admin, anomalies: Iterable[str], change: int) -> None:
    """The Execution tag follows pressure and category, keeping any length that the Admin has added."""
    for foe in anomalies:
        admin.record(TagResized(foe, max(1, admin.state.tags[foe].length + change)))


def _numbers(admin: Admin, subject: str | None) -> dict[str, Number]:
    state, rules = admin.state, admin.rules
    if subject is None:
        numbers = {
            "tension": (state.tension, 0, rules.tension_length - 1),
            "pressure": (state.pressure, 0, rules.most_pressure),
        }
        return numbers | ({"limit": (under_way(admin).limit or 0, 0, 99)} if state.conflict else {})
    if character := state.characters.get(subject):
        counts: tuple[str, ...] = ("stress", "injuries", "pathos", "bursts", "strain", "strain_marks", "category")
        counts += ("kit", "xp", "scrip", "hunts_survived")
        values = {**{what: getattr(character, what) for what in counts}, **character.skills}
        return {what: (value, 0, highest(character, what, rules)) for what, value in values.items()} | {
            "max_stress": (character.stress_track, 1, 99),
            "max_injuries": (character.brink(rules), max(1, character.injuries), 99),
            "max_strain": (character.strain_cap(rules), 1, 99),
        }
    tag = state.tags[subject]
    numbers = {"marked": (tag.marked, 0, tag.length), "length": (tag.length, max(1, tag.marked), LONGEST_TAG)}
    if (foe := state.foes.get(subject)) and foe.kind == "anomaly":
        numbers["category"] = (foe.category, 0, 10)
        numbers["traumas_known"] = (foe.traumas_known, 0, len(foe.traumas) or rules.traumas)
        numbers["in_palace"] = (foe.in_palace, 0, 1)
    return numbers
