"""Using the mystery in the fight: speaking a truth, showing a keepsake and freeing the victim.

Showing is the Admin's call that a roll is neither hard nor risky. The other two are analyses. That a truth both slashes
and creates a tag, and that it and the rescue have an advantage, is our house rule.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.text import listed, words_in
from companion.systems.cain.mechanics.actions.act import Act
from companion.systems.cain.mechanics.actions.attempts import resolve
from companion.systems.cain.mechanics.base import CainCommand, with_scene
from companion.systems.cain.mechanics.dice import Effort, Pool, pool_for
from companion.systems.cain.mechanics.hunts.base import Written, current, with_hunt
from companion.systems.cain.mechanics.leads import PALACE, Hunt, Trauma
from companion.systems.cain.mechanics.names import spare_name
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, Tag
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tags import Slashed, place_tag
from companion.world.entities import SETTING

_VOICES = ("negotiation", "connection", "authority")
_TAGS = ("Shaken", "Unravelling", "Laid Bare")
_ANY = Effort("")
T = TypeVar("T")


class SpeakTruth(CainCommand):
    who: str
    trauma: str = ""
    """Some words of it. Left out, the first that is known and unspoken."""
    effort: Effort = _ANY
    """With no skill, the speaker's best for talking."""

    def decide(self, admin: Admin) -> None:
        state, hunt = admin.state, _facing(admin.state)
        if not (left := truths_left(state)):
            known = state.foes[hunt.foe].traumas_known
            raise Refusal("Every truth that is known has been spoken." if known else "No trauma has been discovered.")
        trauma, nth = (
            _meant(self.trauma, left, lambda it: it.name),
            sum(it.name in state.scene.used for it in hunt.traumas),
        )

        def succeed() -> None:
            admin.record(TruthSpoken(trauma.name, trauma.spoken or trauma.truth))
            name = spare_name(admin.state, _TAGS[nth % len(_TAGS)])
            place_tag(admin, Tag(name, 1, 1, "created", "advantage" if nth else "not hard"))

        _roll(admin, self, succeed)

    def pool(self, state: CainState, rules: Rules) -> Pool:
        skill = self.effort.skill or max(_VOICES, key=state.characters[self.who].skill)
        aids = ("the truth",) * rules.truth_advantages
        return pool_for(state, rules, self.who, replace(self.effort, skill=skill), "analyze", None, aids)


class TruthSpoken(Written):
    trauma: str
    text: str

    def apply(self, state: CainState) -> CainState:
        state = with_scene(state, used=(*state.scene.used, self.trauma))
        return with_hunt(state, spoken=(*current(state).spoken, self.trauma))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "By our house rule a truth slashes the tag, short of its last segment, and creates a tag as well."
        yield Line(f"A truth is spoken: {self.trauma}.", why, tone="good")


class ShowKeepsake(CainCommand):
    who: str
    keepsake: str = ""
    effort: Effort = _ANY
    """For the attack that follows. With no skill, the best but Mental."""

    def decide(self, admin: Admin) -> None:
        hunt = _facing(admin.state)
        if not (left := keepsakes_left(admin.state)):
            raise Refusal("Every keepsake has been shown." if admin.state.keepsakes else "No keepsake has been found.")
        keepsake = _meant(self.keepsake, left, str)
        shown = next((each.shown for each in hunt.traumas if each.keepsake == keepsake), "")
        admin.record(KeepsakeShown(self.who, keepsake, shown))
        self.attack(admin.state, admin.rules).decide(admin)

    def attack(self, state: CainState, rules: Rules) -> Act:
        skill = self.effort.skill or max(rules.skills, key=state.characters[self.who].skill)
        return Act(self.who, replace(self.effort, skill=skill, hard=False, risky=False), current(state).foe)


class KeepsakeShown(Written):
    who: str
    keepsake: str
    text: str

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, used=(*state.scene.used, self.keepsake))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "Each keepsake, once a fight, makes an attack neither hard nor risky."
        yield Line(f"{state.name(self.who)} holds up {self.keepsake}, and attacks while it looks.", why, tone="good")


class FreeVictim(CainCommand):
    who: str
    effort: Effort = _ANY
    """With no skill, the one that the case calls for. Any other but Mental is hard."""

    def decide(self, admin: Admin) -> None:
        hunt = _facing(admin.state)
        if not (can_free(admin.state) and (victim := hunt.victim)):
            raise Refusal("Nobody here is waiting to be freed.")
        _roll(admin, self, lambda: admin.record(VictimFreed(victim.name, victim.freed)))

    def pool(self, state: CainState, rules: Rules) -> Pool:
        victim = current(state).victim
        own = victim.skill if victim else MENTAL
        effort = replace(self.effort, skill=self.effort.skill or own)
        unsuited = "" if effort.skill in (own, MENTAL) else f"it calls for {own.title()}"
        return pool_for(
            state, rules, self.who, effort, "analyze", None, ("a life to save",) * rules.truth_advantages, unsuited
        )


class VictimFreed(Written):
    name: str
    text: str

    def apply(self, state: CainState) -> CainState:
        free = state.world.learned(SETTING, f"{self.name} has been freed, and is safe and well.")
        return with_hunt(state.with_world(free), freed=True)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "The anomaly loses what it was feeding on. Whoever is left until the end does not come out whole."
        yield Line(f"{self.name} is free.", why, tone="good")


def is_facing(state: CainState) -> bool:
    return state.hunt is not None and state.hunt.foe in state.opponents


def truths_left(state: CainState) -> list[Trauma]:
    if not (state.hunt and is_facing(state)):
        return []
    foe = state.foes[state.hunt.foe]
    known = [name for name in foe.traumas[: foe.traumas_known] if name not in state.scene.used]
    return [each for name in known for each in state.hunt.traumas if each.name == name]


def is_a_truth(state: CainState, words: str) -> bool:
    """Whether they are some words of one that is left to speak, or there is none to choose."""
    left = truths_left(state)
    return not left or any(set(words_in(words)) <= set(words_in(each.name)) for each in left)


def keepsakes_left(state: CainState) -> list[str]:
    return [each for each in state.keepsakes if each not in state.scene.used] if is_facing(state) else []


def can_free(state: CainState) -> bool:
    hunt = state.hunt
    return bool(hunt and is_facing(state) and hunt.at == PALACE and hunt.victim and not hunt.freed)


def _facing(state: CainState) -> Hunt:
    if not is_facing(state):
        raise Refusal("That is for when you face a hunt's anomaly. Say `leads` for how to find it.")
    return current(state)


def _meant(words: str, among: list[T], name: Callable[[T], str]) -> T:
    found = [each for each in among if set(words_in(words)) <= set(words_in(name(each)))]
    if not found:
        raise Refusal(f"That is none of these: {listed(map(name, among), 'or')}.")
    return found[0]


def _roll(admin: Admin, command: SpeakTruth | FreeVictim, then: Callable[[], None]) -> None:
    """Like a counter, it never fills the last segment."""
    take_action(admin, command.who, *command.effort.helpers)
    foe, pool = current(admin.state).foe, command.pool(admin.state, admin.rules)

    def succeed(successes: int) -> None:
        then()
        tag = admin.state.tags[foe]
        if slashes := min(successes, tag.length - 1 - tag.marked):
            admin.record(Slashed(foe, slashes))

    resolve(admin, command.who, replace(command.effort, skill=pool.skill), "act", pool, None, succeed, lambda: None)
