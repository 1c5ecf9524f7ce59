"""Afflictions and hooks."""

from collections.abc import Iterable, Iterator

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.state import Unfolding
from companion.engine.text import listed
from companion.systems.cain.mechanics.base import AdminCommand, CainCommand, CainEvent, with_character, without
from companion.systems.cain.mechanics.checks import alive, known_skills
from companion.systems.cain.mechanics.pathos import gain_pathos
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Affliction
from companion.systems.cain.mechanics.state import Admin, CainState


class GainAffliction(CainCommand):
    who: str
    name: str
    hard: tuple[str, ...] = ()

    def decide(self, admin: Admin) -> None:
        before = admin.state
        affliction = Affliction(clean_name(self.name), known_skills(self.hard, admin.rules))
        afflict(admin, alive(admin, self.who), affliction)
        if admin.state is before:
            raise Refusal(f"{before.name(self.who)} already has {affliction.name}.")


class Afflicted(CainEvent):
    who: str
    affliction: Affliction

    def apply(self, state: CainState) -> CainState:
        afflictions = (*state.characters[self.who].afflictions, self.affliction)
        return with_character(state, self.who, afflictions=afflictions, scarred=True)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        affliction = self.affliction
        hard = f": {listed(skill.title() for skill in affliction.hard)} rolls are hard" * bool(affliction.hard)
        text = f"{state.name(self.who)} gains the affliction {affliction.name}{hard}."
        yield Line(text, "An affliction lasts for the hunt.", tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("condition", target=turn.before.actor(self.who), degree=2, subject=self.affliction.name)


class GainHook(CainCommand):
    who: str
    name: str

    def decide(self, admin: Admin) -> None:
        before = admin.state
        gain_hook(admin, alive(admin, self.who), clean_name(self.name))
        if admin.state is before:
            raise Refusal(f"{self.name} is already full, so the Admin may spring it.")


class HookMarked(CainEvent):
    """A new hook has no marks."""

    who: str
    name: str
    marked: int
    full: bool = False

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, hooks={**state.characters[self.who].hooks, self.name: self.marked})

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        name = state.name(self.who)
        why = "A hook is slashed on its owner's risk die of 1, when tension fills, and when it is gained again."
        if not self.marked:
            yield Line(f"{name} gains the hook {self.name}.", why, tone="bad")
        elif self.full:
            yield Line(f"{name}'s hook {self.name} is full, and the Admin may spring it.", why, tone="bad")
        else:
            yield Line(f"{name}'s hook {self.name}: {self.marked} of {rules.hook_length}.", why, spoken="")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        if not self.marked:
            yield Beat("condition", target=turn.before.actor(self.who), degree=1, subject=self.name)


class SpringHook(AdminCommand):
    who: str
    name: str

    def decide(self, admin: Admin) -> None:
        hooks = admin.state.characters[self.who].hooks
        name = _held(admin, self.who, self.name, hooks)
        if hooks[name] < admin.rules.hook_length:
            raise Refusal(
                f"{name} has {hooks[name]} of {admin.rules.hook_length} marks. Only a full hook can be sprung."
            )
        admin.record(HookSprung(self.who, name))


class HookSprung(CainEvent):
    who: str
    name: str

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, hooks=without(state.characters[self.who].hooks, self.name))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)}'s hook {self.name} is sprung.", tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("complication", target=turn.before.actor(self.who), subject=self.name)


class Cure(AdminCommand):
    """Take away an affliction or a hook."""

    who: str
    name: str

    def decide(self, admin: Admin) -> None:
        character = admin.state.characters[self.who]
        held = [*(each.name for each in character.afflictions), *character.hooks]
        admin.record(Cured(self.who, _held(admin, self.who, self.name, held)))


class Cured(CainEvent):
    who: str
    name: str

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        afflictions = tuple(each for each in character.afflictions if each.name != self.name)
        return with_character(state, self.who, afflictions=afflictions, hooks=without(character.hooks, self.name))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} is rid of {self.name}.", tone="good")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("recovery", target=turn.before.actor(self.who), subject=self.name)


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


def _slash_hook(admin: Admin, who: str, name: str) -> None:
    marked = admin.state.characters[who].hooks[name] + 1
    if marked <= admin.rules.hook_length:
        admin.record(HookMarked(who, name, marked, full=marked == admin.rules.hook_length))
    if marked == admin.rules.hook_length:
        gain_pathos(admin, who, "hook")


def _held(admin: Admin, who: str, name: str, held: Iterable[str]) -> str:
    names = {each.casefold(): each for each in held}
    if name.casefold() not in names:
        raise Refusal(f"{admin.state.name(who)} has nothing called {name}.{nearest(name, names.values())}")
    return names[name.casefold()]
