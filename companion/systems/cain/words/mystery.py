"""A hunt's own moves in a player's words, which are known by what the case says and need no ranking."""

import re

from companion.content.drawn import FILES
from companion.engine.command import Command
from companion.language.clause import Clause
from companion.language.tokens import stem_of, words_of
from companion.systems.cain.mechanics.hunts import climax
from companion.systems.cain.mechanics.hunts.climax import FreeVictim, ShowKeepsake, SpeakTruth
from companion.systems.cain.mechanics.hunts.downtime import TakeDayOff, friend_called
from companion.systems.cain.mechanics.hunts.investigation import Confront, is_exposed
from companion.systems.cain.mechanics.hunts.office import Office
from companion.systems.cain.mechanics.hunts.stores import Requisition, ware_called
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.words.roles import effort_in

_SPEAKING = re.compile(
    r"""["“]|\b(?:tell|say|sa[iy]d|speak|remind|shout|whisper|call|confront|bring\w* up|talk|explain|your?\b)""", re.I
)
_LOOKING = re.compile(r"\b(?:look|examin|describ|inspect|where)", re.I)
_ACCUSING = re.compile(
    r"\b(?:l[iy]\w* |lie\b|lied|lying|liar|confront|add up|not true|the truth|fit\b|but you said)", re.I
)
_IDLE = frozenset("that with from have what when they them their there been were would could about into which".split())


def mystery_in(clause: Clause) -> Command | None:
    state: CainState = clause.state
    if not (hunt := state.hunt) or clause.first("verb", "flee", "yield"):
        return None
    if hunt.at and is_exposed(state, hunt.at) and (lie := hunt.leads[hunt.at].lie):
        if _ACCUSING.search(clause.line) or shared(clause, lie.exposed) >= 2:
            return Confront(_doer(clause), hunt.at)
    if not climax.is_facing(state) or state.scene.threat:
        return None
    spoken = bool(_SPEAKING.search(clause.line))
    if _LOOKING.search(clause.line) and not spoken:
        return None
    effort = effort_in(clause, next(iter(clause.stated_skills), ""), ())
    keepsake = max(climax.keepsakes_left(state), key=lambda each: shared(clause, each), default="")
    if keepsake and shared(clause, f"{keepsake} keepsake") > (spoken and not re.search(r"show|hold", clause.line)):
        return ShowKeepsake(_doer(clause), keepsake, effort)
    if climax.can_free(state) and (victim := hunt.victim):
        named = shared(clause, f"{victim.name} victim hostage captive", least=3)
        if (named and not (spoken or clause.first("verb", "attack", "blast"))) or shared(
            clause, victim.deed, least=3
        ) > 1:
            return FreeVictim(_doer(clause), effort)
    told = {
        each.name: shared(clause, f"{each.name} {each.truth}") + shared(clause, each.name)
        for each in climax.truths_left(state)
    }
    trauma = max(told, key=told.__getitem__, default="")
    if trauma and spoken and (told[trauma] >= 2 or shared(clause, "truth trauma")):
        return SpeakTruth(_doer(clause), trauma, effort)
    return None


def if_known(clause: Clause, made: TakeDayOff | Requisition) -> Command | None:
    """As "I buy him a drink" is no visit to the stores, nor "I visit the grave" a day off."""
    office = FILES.read(Office, "cain/office")
    if isinstance(made, TakeDayOff):
        friend = friend_called(made.friend, office.friends)
        return TakeDayOff(made.who, friend.name) if friend and not clause.state.hunt else None if made.friend else made
    ware = ware_called(made.ware, office.shop)
    return Requisition(made.who, ware.name) if ware else made if clause.state.off_duty else None


def _doer(clause: Clause) -> str:
    named = next((mark for mark in clause.marks if mark.names("player")), None)
    return clause.one(named, "player") if named else clause.actor()


def shared(clause: Clause, text: str, least: int = 4) -> int:
    def stems(words: str) -> set[str]:
        return {
            stem_of(word)
            for word in words_of(words.replace('"', " "))
            if len(word) >= least
            and word not in _IDLE | {"the", "out", "who", "and", "his", "her", "was", "for", "has"}
        }

    return len(stems(clause.line) & stems(text))
