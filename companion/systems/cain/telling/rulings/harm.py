"""Rulings on what executioners suffer."""

from collections.abc import Iterator

from companion.engine.display import Die, Line
from companion.engine.text import listed
from companion.systems.cain.mechanics.events import harm as e
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.telling.rulings.register import rules_on

_PATHOS = {
    "failure": "A roll with no success",
    "injury": "An injury",
    "affliction": "An affliction",
    "hook": "A full hook",
}


@rules_on(e.StressTaken)
def _stress_taken(state: CainState, event: e.StressTaken, rules: Rules) -> Iterator[Line]:
    character = state.characters[event.who]
    taken = f"{character.name} takes {event.amount} {'nonlethal ' * event.nonlethal}stress"
    deadly = event.stress == character.stress and not event.nonlethal
    track = "" if deadly else f" ({event.stress} of {character.max_stress})"
    why = "Nonlethal stress stops one short of the maximum." * event.nonlethal
    yield Line(f"{taken}{track}.", why, spoken=f"{taken}.", tone="bad")


@rules_on(e.Injured)
def _injured(state: CainState, event: e.Injured, rules: Rules) -> Iterator[Line]:
    character = state.characters[event.who]
    name, count = character.name, f"{character.injuries + 1} of {rules.brink_injuries}"
    if event.brink:
        why = "At the brink the excess is dropped, and any more stress or injury kills."
        spoken = f"{name} is on the brink of death."
        yield Line(f"{name} is injured ({count}), and on the brink of death.", why, spoken=spoken, tone="bad")
        return
    why = "Full stress gives an injury. An injury clears stress and shortens the track by 1; any excess carries over."
    stress = f"{event.stress} of {max(1, character.max_stress - 1)}"
    yield Line(f"{name} is injured ({count}); stress is now {stress}.", why, spoken=f"{name} is injured.", tone="bad")


@rules_on(e.PathosGained)
def _pathos_gained(state: CainState, event: e.PathosGained, rules: Rules) -> Iterator[Line]:
    character = state.characters[event.who]
    why = f"{_PATHOS[event.reason]} gives 1 pathos, which extreme agony turns into dice."
    yield Line(f"{character.name} gains pathos ({character.pathos + 1} of {rules.most_pathos}).", why, spoken="")


@rules_on(e.Died)
def _died(state: CainState, event: e.Died, rules: Rules) -> Iterator[Line]:
    why = {
        "brink": "On the brink of death, any stress or injury kills.",
        "overwhelmed": f"{rules.deadly_stress} or more stress at once kills.",
        "overflow": "One who does not resist an overflow is lost.",
    }[event.cause]
    yield Line(f"{state.name(event.who)} {'is lost' if event.cause == 'overflow' else 'dies'}.", why, tone="bad")


@rules_on(e.FateDefied)
def _fate_defied(state: CainState, event: e.FateDefied, rules: Rules) -> Iterator[Line]:
    why = "A player may defy fate in place of dying, at the price of an overflow."
    yield Line(f"{state.name(event.who)} defies fate: stress clears and an injury heals.", why, tone="good")


@rules_on(e.StrainTaken)
def _strain_taken(state: CainState, event: e.StrainTaken, rules: Rules) -> Iterator[Line]:
    character = state.characters[event.who]
    why = f"A d{rules.strain_die} of strain can stand in for a burst. " * event.rolled
    why += f"Strain of {rules.overflow_strain} or more overflows at the scene's end."
    taken = f"{character.name} takes {event.amount} strain"
    yield Line(f"{taken} ({character.strain + event.amount} of {rules.overflow_strain}).", why, spoken=f"{taken}.")


@rules_on(e.Overflowed)
def _overflowed(state: CainState, event: e.Overflowed, rules: Rules) -> Iterator[Line]:
    character = state.characters[event.who]
    why = (
        f"With no strain marks, resisting succeeds. Otherwise a die plus marks must be {rules.overflow_limit} or less,"
    )
    why += " and a 1 always passes."
    result = "resists: strain clears, and leaves a mark" if event.resisted else "does not resist"
    dice = (Die(str(event.face), "good" if event.resisted else "bad"),) if event.face else ()
    yield Line(
        f"{character.name} overflows and {result}.", why, dice, "Overflow", tone="plain" if event.resisted else "bad"
    )


@rules_on(e.Afflicted)
def _afflicted(state: CainState, event: e.Afflicted, rules: Rules) -> Iterator[Line]:
    affliction = event.affliction
    hard = f": {listed(skill.title() for skill in affliction.hard)} rolls are hard" * bool(affliction.hard)
    text = f"{state.name(event.who)} gains the affliction {affliction.name}{hard}."
    yield Line(text, "An affliction lasts for the hunt.", tone="bad")


@rules_on(e.HookMarked)
def _hook_marked(state: CainState, event: e.HookMarked, rules: Rules) -> Iterator[Line]:
    name = state.name(event.who)
    why = "A hook is slashed on its owner's risk die of 1, when tension fills, and when it is gained again."
    if not event.marked:
        yield Line(f"{name} gains the hook {event.name}.", why, tone="bad")
    elif event.full:
        yield Line(f"{name}'s hook {event.name} is full, and the Admin may spring it.", why, tone="bad")
    else:
        yield Line(f"{name}'s hook {event.name}: {event.marked} of {rules.hook_length}.", why, spoken="")


@rules_on(e.HookSprung)
def _hook_sprung(state: CainState, event: e.HookSprung, rules: Rules) -> Iterator[Line]:
    yield Line(f"{state.name(event.who)}'s hook {event.name} is sprung.", tone="bad")


@rules_on(e.Cured)
def _cured(state: CainState, event: e.Cured, rules: Rules) -> Iterator[Line]:
    yield Line(f"{state.name(event.who)} is rid of {event.name}.", tone="good")
