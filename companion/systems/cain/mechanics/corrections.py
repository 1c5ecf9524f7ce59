"""The Admin's corrections, which set things right without the rules' consequences."""

from collections.abc import Iterable

from companion.engine.errors import Refusal, nearest
from companion.systems.cain.mechanics.cast import LONGEST_TAG, highest
from companion.systems.cain.mechanics.commands import Correct
from companion.systems.cain.mechanics.conflict import under_way
from companion.systems.cain.mechanics.events.cast import Corrected, Removed
from companion.systems.cain.mechanics.events.scenes import TagResized
from companion.systems.cain.mechanics.pressure import anomalies_at_large
from companion.systems.cain.mechanics.state import Admin

Number = tuple[int, int, int]
"""As it stands, its least and its most."""


def correct(admin: Admin, command: Correct) -> None:
    subject, what = command.subject, command.what
    numbers = _numbers(admin, subject)
    whose = f"{admin.state.name(subject)}'s " if subject else "The "
    if what not in numbers:
        raise Refusal(f"{whose}{what} is not a number that can be set.{nearest(what, numbers)}")
    now, least, most = numbers[what]
    value = max(least, min(most, now + command.value)) if command.relative else command.value
    if not least <= value <= most:
        raise Refusal(f"{whose}{what.replace('_', ' ')} can be {least} to {most}, not {value}.")
    at_large = anomalies_at_large(admin.state)
    admin.record(Corrected(subject, what, value))
    if what == "pressure" or (what == "category" and subject in at_large):
        _follow(admin, [subject] if subject else at_large, value - now)
    if subject and (character := admin.state.characters.get(subject)) and character.stress >= character.max_stress:
        admin.record(Corrected(subject, "stress", character.max_stress - 1))


def remove(admin: Admin, subject: str) -> None:
    state = admin.state
    if state.scene.threat and subject in (state.scene.threat.blow.foe, *state.scene.threat.blow.targets):
        raise Refusal(f"{state.name(subject)} is part of the open threat. Settle that first.")
    if state.conflict and subject in (state.conflict.goals or state.conflict.foes):
        left = [each for each in state.conflict.goals or state.opponents if not state.tags[each].full]
        if left == [subject]:
            raise Refusal(f"{state.name(subject)} is all that this conflict is about. Say `end the conflict` first.")
    admin.record(Removed(subject))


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
        return {what: (value, 0, highest(character, what, rules)) for what, value in values.items()}
    tag = state.tags[subject]
    numbers = {"marked": (tag.marked, 0, tag.length), "length": (tag.length, max(1, tag.marked), LONGEST_TAG)}
    if (foe := state.foes.get(subject)) and foe.kind == "anomaly":
        numbers["category"] = (foe.category, 0, 10)
        numbers["traumas_known"] = (foe.traumas_known, 0, len(foe.traumas) or rules.traumas)
        numbers["in_palace"] = (foe.in_palace, 0, 1)
    return numbers
