"""Consequences beside a reaction's harm: fiction that stays true, ground lost, and rulings about several at once."""

import re
from collections.abc import Iterator
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import as_sentence, counted, listed, words_in
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_tag
from companion.systems.cain.mechanics.blows import suffer
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.harm import injure, take_stress
from companion.systems.cain.mechanics.improvising import Improvisation, improvised
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tags import Slash
from companion.world.entities import SETTING
from companion.world.things import Dropped

_THING = r"(?:her|his|their|the|\w+['’]s) ((?:[\w-]+ ?){1,3})"
_LOSING = re.compile(
    r"\b(?:loses?|drops?|lets? go of|snaps|breaks|rips|tears"
    rf"|(?<!he )(?:takes|snatches|steals|confiscates|knocks away)) {_THING}"
    rf"|\b{_THING} (?:breaks|snaps|shatters|is (?:lost|broken|taken|destroyed))\b",
    re.IGNORECASE,
)

_PERSONS = {"she": "she", "her": "she", "he": "he", "his": "he", "their": "they"}
_OBJECTS = {
    "he": re.compile(r"\bhim\b"),
    "she": re.compile(r"\bher(?=\W*$| (?:in|into|on|onto|to|off|over|across|against|through|down|out|the|an?)\b)"),
}


class Befell(CainEvent):
    """A consequence in the fiction alone."""

    text: str

    def apply(self, state: CainState) -> CainState:
        return state.with_world(state.world.learned(state.world.here or SETTING, self.text, passing=True))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line("A consequence in the story.", "A reaction need not mark any track.")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("text", text=self.text)


class GroundLost(CainEvent):
    tag: str
    by: int

    def apply(self, state: CainState) -> CainState:
        return with_tag(state, self.tag, marked=state.tags[self.tag].marked - self.by)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        tag = state.tags[self.tag]
        slashes = counted(self.by, "slash", "slashes")
        text = f"Ground is lost: {slashes} off {tag.name} ({tag.marked - self.by} of {tag.length})."
        spoken = f"{tag.name}, back to {tag.marked - self.by} of {tag.length}."
        yield Line(text, "By our ruling, a reaction may take back progress on a goal.", spoken=spoken, tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("complication", outcome="lost")


class RuleOnSeveral(CainCommand):
    """Book-keeping for several executioners, or of several kinds, as one act. No guard or counter applies."""

    who: tuple[str, ...]
    words: str

    def decide(self, admin: Admin) -> None:
        if not is_plain_harm(admin.state, self.words):
            raise Refusal("Say stress, an injury, strain, a hook or an affliction, as in `everyone takes 1 stress`.")
        for each in improvised(admin.state, self.words, None, _living(admin, self.who)).consequences:
            for who in each.targets:
                take_stress(admin, who, each.effect.stress or 0, nonlethal=each.effect.nonlethal)
                if each.effect.injury:
                    injure(admin, who)
                suffer(admin, who, each.effect)


class CorrectSeveral(CainCommand):
    """As `Correct` with `relative`, for each of them."""

    gm_only: ClassVar[bool] = True
    who: tuple[str, ...]
    what: str
    by: int

    def decide(self, admin: Admin) -> None:
        for who in _living(admin, self.who):
            Correct(who, self.what, self.by, relative=True).decide(admin)


def is_plain_harm(state: CainState, words: str) -> bool:
    try:
        found = improvised(state, words, None, ())
    except Refusal:
        return False
    plain = bool(found.consequences) and not any(each.kind for each in found.consequences)
    return plain and found == Improvisation(None, found.consequences)


def apply_the_rest(admin: Admin, found: Improvisation, who: str) -> None:
    """All that is not harm. `who` acted, and is whom a pronoun in the fiction means."""
    for tag, by in found.slashes:
        Slash(tag, by).decide(admin)
    if found.ground:
        if not (goal := losable_goal(admin.state)):
            raise Refusal("There is no ground to lose: no unfinished goal has a slash on it.")
        admin.record(GroundLost(goal, min(found.ground, admin.state.tags[goal].marked)))
    for text in found.fiction:
        _befall(admin, who, text)


def losable_goal(state: CainState) -> str | None:
    goals = state.conflict.goals if state.conflict else ()
    return next((key for key in goals if state.tags[key].marked and not state.tags[key].full), None)


def _befall(admin: Admin, who: str, text: str) -> None:
    """A thing that somebody is said to lose is left where they are."""
    state = admin.state
    who = next((each for each in state.active if text.casefold().startswith(state.name(each).casefold())), who)
    opening = {"she": "", "he": "", "her": "'s", "his": "'s", "their": "'s"}.get(first := text.split()[0].casefold())
    foes = [state.actor(each).pronouns for each in state.opponents]
    if opening is not None and (state.actor(who).pronouns not in (_PERSONS[first], "they") or first in foes):
        opening = None  # it is the foe, or somebody else
    told = text if opening is None else state.name(who) + opening + text[len(first) :]
    if (own := state.actor(who).pronouns) in _OBJECTS and own not in foes and state.name(who) not in told:
        told = _OBJECTS[own].sub(lambda _: state.name(who), told, count=1)
    admin.record(Befell(as_sentence(told)))
    said = set(words_in(lost[1] or lost[2])) if (lost := _LOSING.search(text)) else set()
    ends = tuple(word for word in said if len(word) > 2)
    if thing := next((each for each in state.world.at(who, "thing") if each.name.casefold().endswith(ends)), None):
        admin.record(Dropped(who, thing.id))


def _living(admin: Admin, who: tuple[str, ...]) -> tuple[str, ...]:
    if not (living := tuple(each for each in who if each in admin.state.living)):
        raise Refusal(f"{listed(map(admin.state.name, who)) or 'Nobody'} cannot be affected: they are dead.")
    return living
