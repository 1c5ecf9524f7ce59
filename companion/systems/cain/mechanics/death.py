"""Dying, defying fate, and overflowing with strain."""

from collections.abc import Iterator
from typing import Literal

from companion.engine.beats import Beat
from companion.engine.display import Die, Line
from companion.engine.questions import YES_OR_NO, Choice, Dice, Option
from companion.engine.state import Unfolding
from companion.systems.cain.mechanics.base import CainEvent, with_character
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.state import Admin, CainState


class Died(CainEvent):
    who: str
    cause: Literal["brink", "overwhelmed", "overflow"]

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, status="dead")

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = {
            "brink": "On the brink of death, any stress or injury kills.",
            "overwhelmed": f"{rules.deadly_stress} or more stress at once kills.",
            "overflow": "One who does not resist an overflow is lost.",
        }[self.cause]
        yield Line(f"{state.name(self.who)} {'is lost' if self.cause == 'overflow' else 'dies'}.", why, tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("death", target=turn.before.actor(self.who), skill=MENTAL * (self.cause == "overflow"))


class FateDefied(CainEvent):
    who: str
    injuries: int | None = None
    """Those that are left, where the rules set them in place of healing one."""

    def apply(self, state: CainState) -> CainState:
        healed = max(0, state.characters[self.who].injuries - 1)
        return with_character(state, self.who, stress=0, injuries=healed if self.injuries is None else self.injuries)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "A player may defy fate in place of dying, at the price of an overflow."
        yield Line(
            f"{state.name(self.who)} defies fate: stress clears and {_mending(self.injuries)}.", why, tone="good"
        )

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("reprieve", target=turn.before.actor(self.who))


class Overflowed(CainEvent):
    who: str
    resisted: bool
    face: int | None = None
    max_strain: int | None = None
    """The strain that overflows from now on, if that has dropped."""

    def apply(self, state: CainState) -> CainState:
        if not self.resisted:
            return state
        if self.max_strain:
            state = with_character(state, self.who, max_strain=self.max_strain)
        return with_character(state, self.who, strain=0, strain_marks=state.characters[self.who].strain_marks + 1)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        character = state.characters[self.who]
        limit = rules.overflow_limit
        why = f"With no strain marks, resisting succeeds. Otherwise a die plus marks must be {limit} or less,"
        why += " and a 1 always passes."
        result = "resists: strain clears, and leaves a mark" if self.resisted else "does not resist"
        dice = (Die(str(self.face), "good" if self.resisted else "bad"),) if self.face else ()
        yield Line(
            f"{character.name} overflows and {result}.", why, dice, "Overflow", tone="plain" if self.resisted else "bad"
        )
        if self.max_strain:
            why = f"Each overflow brings the next {rules.overflow_cap_loss} strain nearer."
            yield Line(f"{character.name} now overflows at {self.max_strain} strain.", why, tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        if self.resisted:
            yield Beat("condition", target=turn.before.actor(self.who), skill=MENTAL)


def face_death(admin: Admin, who: str, cause: Literal["brink", "overwhelmed"]) -> None:
    name = admin.state.name(who)
    injuries = admin.state.characters[who].brink(admin.rules) - 1 if admin.rules.defy_fate_sets_injuries else None
    text = f"This kills {name}. Defy fate? Stress clears and {_mending(injuries)}, but {name} overflows."
    spoken = f"This kills {name}. Defy fate?"
    if admin.agrees(Choice("defy", text, YES_OR_NO, "no", advised="yes", grave=True, who=name, spoken=spoken)):
        admin.record(FateDefied(who, injuries))
        overflow(admin, who)
    else:
        admin.record(Died(who, cause))


def overflow(admin: Admin, who: str) -> None:
    """Resisting is sure with no strain marks. One who gives up, or fails, is lost."""
    character = admin.state.characters[who]
    loss = admin.rules.overflow_cap_loss
    lowered = max(1, character.strain_cap(admin.rules) - loss) if loss else None
    if not character.strain_marks:
        admin.record(Overflowed(who, resisted=True, max_strain=lowered))
        return
    name, face = character.name, None
    options = (Option("resist", "roll a d6 and add strain marks"), Option("give up", f"{name} is lost"))
    choice = Choice("overflow", f"{name} overflows. Resist, or give up?", options, "resist", who=name)
    if admin.choose(choice).option == "resist":
        face = admin.roll(Dice("resist", f"{name}, roll a die to resist.", who=name)).faces[0]
    resisted = face is not None and (face == 1 or face + character.strain_marks <= admin.rules.overflow_limit)
    admin.record(Overflowed(who, resisted, face, lowered if resisted else None))
    if not resisted:
        admin.record(Died(who, "overflow"))


def overflow_the_strained(admin: Admin) -> None:
    for who, character in admin.state.characters.items():
        if character.status != "dead" and character.strain >= character.strain_cap(admin.rules):
            overflow(admin, who)


def _mending(injuries: int | None) -> str:
    return "an injury heals" if injuries is None else f"injuries go to {injuries}"
