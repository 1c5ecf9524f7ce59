"""Gift dice: how many each player has, giving them, and their return when the game session ends."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.text import counted
from companion.systems.solar.mechanics.base import GuideCommand, SolarCommand, SolarEvent, with_character
from companion.systems.solar.mechanics.modifiers import MOST_DICE
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Guide, SolarState


class GiveGift(SolarCommand):
    who: str
    to: str
    dice: int = 1

    def decide(self, guide: Guide) -> None:
        receiver = guide.state.present(self.to)
        if self.who == self.to:
            raise Refusal(f"A gift die goes to another's check. {receiver.name} can spend a pool point instead.")
        if not 1 <= self.dice <= MOST_DICE:
            raise Refusal(f"Give 1 to {MOST_DICE} gift dice.")
        check_gifts(guide.state, self.who, self.dice)
        guide.record(GiftGiven(self.who, self.to, self.dice))


class GiftGiven(SolarEvent):
    who: str
    to: str
    dice: int = 1
    held: bool = True
    """It waits for their next check, and is not part of one that is being rolled."""

    def apply(self, state: SolarState) -> SolarState:
        state = with_character(state, self.who, gifts_given=state[self.who].gifts_given + self.dice)
        if not self.held:
            return state
        return with_character(state, self.to, gifts_held=state[self.to].gifts_held + self.dice)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        gift, left = counted(self.dice, "gift die", "gift dice"), state.gifts_left(self.who) - self.dice
        why = "Each player has as many gift dice a game session as there are people playing."
        yield Line(f"{state.name(self.who)} gives {state.name(self.to)} {gift} ({left} left).", why)


class PeopleCounted(SolarEvent):
    """Book-keeping, which shows in the number of dice that `GiftGiven` says are left."""

    silent: ClassVar[bool] = True
    people: int

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, people=self.people)


class EndSession(GuideCommand):
    ends_scene: ClassVar[bool] = True

    def decide(self, guide: Guide) -> None:
        guide.record(SessionEnded())


class SessionEnded(SolarEvent):
    def apply(self, state: SolarState) -> SolarState:
        cast = {who: replace(each, gifts_given=0, gifts_held=0) for who, each in state.characters.items()}
        return replace(state, characters=cast, contest=None)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line("The game session ends. Gift dice return.")


def check_gifts(state: SolarState, who: str, dice: int) -> None:
    if not state.present(who).player:
        raise Refusal(f"Only players have gift dice. {state.name(who)} can spend a pool point instead.")
    if dice > (left := state.gifts_left(who)):
        held = counted(left, "gift die", "gift dice")
        raise Refusal(f"{state.name(who)} has {held} left this game session. They return after `end session`.")
