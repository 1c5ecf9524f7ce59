"""The candidates that a case brings: the ways into a lead, a lie to expose, and what can be used in the palace."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from companion.engine.command import Command
from companion.language.candidates import Candidate
from companion.language.clause import Clause
from companion.language.exploring import by
from companion.language.scan import Scan
from companion.systems.cain.mechanics.hunts import climax
from companion.systems.cain.mechanics.hunts.climax import FreeVictim, ShowKeepsake, SpeakTruth
from companion.systems.cain.mechanics.hunts.investigation import Confront, Investigate, Oblige, is_exposed
from companion.systems.cain.mechanics.leads import Hunt
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.words.roles import effort_in

_ACCUSING = re.compile(r"(?i)\b(?:lies?|lied|lying|liar|confront\w*|add up|not true|the truth|fit|but you said)\b")
_AGREEING = re.compile(r"(?i)\b(?:oblig\w+|favou?r|agree\w*|promis\w+|(?:what|as) (?:s?he|they) (?:want|ask)\w*)\b")
_ENOUGH_SHARED = 2


def mysteries(scan: Scan, who: str) -> Iterator[Candidate]:
    state: CainState = scan.clause.state
    if not (hunt := state.hunt) or state.scene.threat:
        return
    if climax.is_facing(state):
        yield from _face_to_face(scan, who, hunt)
    elif not state.conflict and hunt.at in hunt.with_status("open"):
        yield from _at_a_lead(scan, who, hunt, hunt.at)


def _at_a_lead(scan: Scan, who: str, hunt: Hunt, key: str) -> Iterator[Candidate]:
    lead = hunt.leads[key]

    def investigation(clause: Clause, skill: str) -> Command:
        return Investigate(who or clause.actor(), key, effort_in(clause, skill, ()))

    skills = dict.fromkeys(lead.ways, 1.0)
    yield Candidate("search", ("try", "study"), investigation, who, skills=skills, signs=(lead.kind,))
    if lead.want:
        said = bool(_AGREEING.search(scan.line)) or scan.shares(lead.want) >= _ENOUGH_SHARED
        made = by(who, partial(Oblige, lead=key))
        yield Candidate(
            "oblige", ("oblige", "give"), made, who, (), (lead.want,), (lead.thanks,), cost="costly", own_words=said
        )
    if lead.lie and is_exposed(scan.clause.state, key):
        made, said = by(who, partial(Confront, lead=key)), bool(_ACCUSING.search(scan.line))
        yield Candidate("expose", ("truth", "attack", "tell"), made, who, details=(lead.lie.exposed,), own_words=said)


def _face_to_face(scan: Scan, who: str, hunt: Hunt) -> Iterator[Candidate]:
    state: CainState = scan.clause.state

    def rolled(make: Callable[..., Command]) -> Callable[[Clause, str], Command]:
        """The rules choose the skill, unless it is named."""
        return lambda it, _: make(who or it.actor(), effort=effort_in(it, next(iter(it.stated_skills), ""), ()))

    for trauma in climax.truths_left(state):
        clues = (each.clue for each in hunt.leads.values() if each.trauma == trauma.name)
        made, details = rolled(partial(SpeakTruth, trauma=trauma.name)), (trauma.truth, *clues)
        said = scan.says("truth", "trauma")
        yield Candidate("truth", ("truth", "tell"), made, who, (), (trauma.name,), details, own_words=said)
    for name in climax.keepsakes_left(state):
        made = rolled(partial(ShowKeepsake, keepsake=name))
        about = tuple(each.id for each in scan.entities("thing") if each.name == name)[:1]
        yield Candidate("keepsake", ("show", "give"), made, who, about, (name,), own_words=scan.says("keepsake"))
    if climax.can_free(state) and (victim := hunt.victim):
        names, said = (victim.deed, *victim.name.split()), scan.says("victim", "rescue")
        signs = ("by name",) * bool(scan.shares(victim.name))
        yield Candidate("rescue", ("rescue", "guard"), rolled(FreeVictim), who, (), names, own_words=said, signs=signs)
