"""Stress, injuries, death, strain, afflictions and hooks."""

from typing import Literal

from companion.engine.questions import YES_OR_NO, Choice, Dice, Option
from companion.systems.cain.mechanics.events.harm import (
    Afflicted,
    Cause,
    Died,
    FateDefied,
    HookMarked,
    Injured,
    Overflowed,
    PathosGained,
    StressTaken,
)
from companion.systems.cain.mechanics.sheets import Affliction
from companion.systems.cain.mechanics.state import Admin


def take_stress(admin: Admin, who: str, amount: int, cause: Cause = "other", nonlethal: bool = False) -> None:
    character = admin.state.characters[who]
    if amount <= 0 or character.status == "dead":
        return
    total = character.stress + amount
    if nonlethal:
        admin.record(StressTaken(who, amount, max(character.stress, min(total, character.max_stress - 1)), cause, True))
        return
    if amount >= admin.rules.deadly_stress or on_the_brink(admin, who):
        admin.record(StressTaken(who, amount, character.stress, cause))
        _face_death(admin, who, "brink" if on_the_brink(admin, who) else "overwhelmed")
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
        _face_death(admin, who, "brink")
        return
    brink = character.injuries + 1 >= admin.rules.brink_injuries
    admin.record(Injured(who, brink, 0 if brink else min(excess, max(1, character.max_stress - 1))))
    gain_pathos(admin, who, "injury")


def on_the_brink(admin: Admin, who: str) -> bool:
    return admin.state.characters[who].injuries >= admin.rules.brink_injuries


def gain_pathos(admin: Admin, who: str, reason: Literal["failure", "injury", "affliction", "hook"]) -> None:
    if admin.state.characters[who].pathos < admin.rules.most_pathos:
        admin.record(PathosGained(who, reason))


def afflict(admin: Admin, who: str, affliction: Affliction) -> None:
    held = (each.name for each in admin.state.characters[who].afflictions)
    if affliction.name.casefold() not in map(str.casefold, held):
        admin.record(Afflicted(who, affliction))
        gain_pathos(admin, who, "affliction")


def gain_hook(admin: Admin, who: str, name: str) -> None:
    """A hook that is gained again is slashed."""
    held = next((each for each in admin.state.characters[who].hooks if each.casefold() == name.casefold()), None)
    if held is None:
        admin.record(HookMarked(who, name, 0))
    else:
        _slash_hook(admin, who, held)


def slash_hooks(admin: Admin, who: str) -> None:
    for name in admin.state.characters[who].hooks:
        _slash_hook(admin, who, name)


def overflow(admin: Admin, who: str) -> None:
    """Resisting is sure with no strain marks. One who gives up, or fails, is lost."""
    character = admin.state.characters[who]
    if not character.strain_marks:
        admin.record(Overflowed(who, resisted=True))
        return
    name, face = character.name, None
    options = (Option("resist", "roll a d6 and add strain marks"), Option("give up", f"{name} is lost"))
    choice = Choice("overflow", f"{name} overflows. Resist, or give up?", options, "resist", who=name)
    if admin.choose(choice).option == "resist":
        face = admin.roll(Dice("resist", f"{name}, roll a die to resist.", who=name)).faces[0]
    resisted = face is not None and (face == 1 or face + character.strain_marks <= admin.rules.overflow_limit)
    admin.record(Overflowed(who, resisted, face))
    if not resisted:
        admin.record(Died(who, "overflow"))


def overflow_the_strained(admin: Admin) -> None:
    for who, character in admin.state.characters.items():
        if character.status != "dead" and character.strain >= admin.rules.overflow_strain:
            overflow(admin, who)


def _slash_hook(admin: Admin, who: str, name: str) -> None:
    marked = admin.state.characters[who].hooks[name] + 1
    if marked <= admin.rules.hook_length:
        admin.record(HookMarked(who, name, marked, full=marked == admin.rules.hook_length))
    if marked == admin.rules.hook_length:
        gain_pathos(admin, who, "hook")


def _face_death(admin: Admin, who: str, cause: Literal["brink", "overwhelmed"]) -> None:
    name = admin.state.name(who)
    text = f"This kills {name}. Defy fate? Stress clears and an injury heals, but {name} overflows."
    if admin.agrees(Choice("defy", text, YES_OR_NO, "no", advised="yes", who=name)):
        admin.record(FateDefied(who))
        overflow(admin, who)
    else:
        admin.record(Died(who, cause))
