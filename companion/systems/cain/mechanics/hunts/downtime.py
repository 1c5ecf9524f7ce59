"""Days off between hunts, alone or with a friend. What they ease is our house rule."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.display import Line
from companion.engine.drawing import shuffled
from companion.engine.errors import Refusal, nearest
from companion.engine.questions import Choice, Option
from companion.engine.text import words_in
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.checks import present
from companion.systems.cain.mechanics.hunts.base import Interlude, Written, untold, with_told
from companion.systems.cain.mechanics.hunts.office import Friend, office
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.world.entities import AWAY

_ALONE = "alone"
_MOST_BONDS = 2


class TakeDayOff(CainCommand):
    who: str
    friend: str = ""
    """Left out, it is asked for."""

    def decide(self, admin: Admin) -> None:
        present(admin, self.who)
        admin.state.check_at_ease("take a day off")
        state, character = admin.state, admin.state.characters[self.who]
        if state.hunt or not state.off_duty:
            raise Refusal("Days off come after a hunt. During one, say `rest`.")
        if state.days_off >= admin.rules.days_off:
            raise Refusal("Head office has rung, and there are no more days off. Say `new hunt`.")
        friend = self._friend(admin)
        part_with_friends(admin)
        relief = min(character.strain, admin.rules.day_off_strain)
        if friend is None:
            admin.record(DayPassed(self.who, untold(admin, "pastime", office(admin).pastimes), relief))
        elif (visits := state.visits.get(friend.name, 0)) < len(friend.scenes):
            admin.record(DayPassed(self.who, friend.scenes[visits], relief, replace(friend, scenes=("",))))
            met = admin.state.world.called(friend.name, "person")
            admin.record(*[FriendMoved(met.id, admin.state.world.here)] if met else ())
        else:
            raise Refusal(f"{friend.name}'s story has been told. Say `downtime` for somebody else.")

    def _friend(self, admin: Admin) -> Friend | None:
        state, friends = admin.state, office(admin).friends
        if self.friend:
            if found := friend_called(self.friend, friends):
                return found
            raise Refusal(f"There is nobody called {self.friend}.{nearest(self.friend, (it.name for it in friends))}")
        bonds = state.characters[self.who].bonds
        left = (each for each in friends if state.visits.get(each.name, 0) < len(each.scenes))
        ranked = sorted(
            shuffled(admin.chance("friend"), left), key=lambda it: (it.name not in bonds, state.visits.get(it.name, 0))
        )
        offered = {each.name: each for each in ranked[:_MOST_BONDS]}
        options = (*(Option(name, each.who) for name, each in offered.items()), Option(_ALONE, "a day to yourself"))
        name = state.name(self.who)
        choice = Choice("downtime", f"Whom does {name} spend the day with?", options, options[0].name, who=name)
        return offered.get(admin.choose(choice).option)


class DayPassed(Written):
    who: str
    text: str
    relief: int
    friend: Friend | None = None

    def apply(self, state: CainState) -> CainState:
        was = state.characters[self.who]
        state = replace(with_character(state, self.who, strain=was.strain - self.relief), days_off=state.days_off + 1)
        if not (friend := self.friend):
            return with_told(state, self.text)
        world = state.world
        if not (entity := world.called(friend.name, "person")):
            looks = {"pronouns": friend.pronouns, "description": friend.description, "voice": friend.voice}
            world = world.having(entity := world.new("person", friend.name, at=AWAY, seen=True, **looks))
        state = with_character(state, self.who, bonds={**was.bonds, friend.name: friend.who})
        visits = {**state.visits, friend.name: state.visits.get(friend.name, 0) + 1}
        return replace(state, visits=visits, world=world.learned(entity.id, f"{was.name}'s bond: {friend.who}."))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        character, friend = state.characters[self.who], self.friend
        company = f" with {friend.name}, {friend.who}" if friend else ""
        eased = f" {self.relief} less strain." * bool(self.relief)
        why = f"By our house rule there are {rules.days_off} days off after a hunt, and each eases strain."
        yield Line(f"{character.name} has a day off{company}.{eased}", why)
        if friend and friend.name not in character.bonds:
            yield Line(f"A bond: {friend.name}.", tone="good")


class FriendMoved(CainEvent):
    """A friend can be talked to for the rest of the day that is spent with them."""

    silent: ClassVar[bool] = True
    friend: str
    to: str

    def apply(self, state: CainState) -> CainState:
        return replace(state, world=state.world.changed(self.friend, at=self.to))


def part_with_friends(admin: Admin) -> None:
    admin.record(*(FriendMoved(each.id, AWAY) for each in admin.state.company if each.name in admin.state.visits))


def friend_called(words: str, friends: tuple[Friend, ...]) -> Friend | None:
    wanted = set(words_in(words)) - {"my", "the", "her", "his", "their"}
    found = [each for each in friends if wanted and wanted <= set(words_in(f"{each.name} {each.who}"))]
    return found[0] if len(found) == 1 else None


def mourn(admin: Admin) -> None:
    """Each of the dead, once, by a friend."""
    for character in admin.state.characters.values():
        if character.status == "dead" and character.bonds:
            friends = (each for each in office(admin).friends if each.name in character.bonds)
            texts = [each.mourns.replace("{name}", character.name) for each in friends]
            admin.record(*(Interlude(text) for text in texts[:1] if text not in admin.state.lately))
