"""Getting about a campaign in a player's own words: the next hunt, a lead by what was said of it, a rest, a friend."""

import re

from companion.content.drawn import FILES
from companion.engine.command import Command
from companion.language.clause import Clause
from companion.language.scan import Scan
from companion.systems.cain.mechanics.hunts.course import NewHunt
from companion.systems.cain.mechanics.hunts.downtime import TakeDayOff
from companion.systems.cain.mechanics.hunts.office import Office
from companion.systems.cain.mechanics.hunts.rest import Rest
from companion.systems.cain.mechanics.hunts.travel import GoTo
from companion.systems.cain.mechanics.leads import PALACE, Hunt
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.words.mystery import shared

_NEXT_HUNT = re.compile(r"\b(?:first|next|new|another) (?:case|hunt|assignment|job|mission)\b", re.I)
_A_DAY = re.compile(r"\b(?:spend\w* (?:a|the|my|some) (?:day|afternoon|evening|time)|call on|drop in on|day off)", re.I)
_RESTING = re.compile(r"\b(?:breather|catch my breath|patch myself|get some (?:sleep|rest))\b", re.I)
_SEEKING = re.compile(
    r"\b(?:go(?:es)? (?:to|and|see|find|talk)|head\w* (?:to|for|over)|visit|track\w* down|next stop|off to"
    r"|(?:start|begin) (?:at|with)|call on|seek out|look for)\b",
    re.I,
)
_FACING = re.compile(r"\b(?:face|fight|confront|finish|take on)\b", re.I)
_LIKE_THE_WAY_IN = 3


def errand_in(clause: Clause) -> Command | None:
    state: CainState = clause.state
    if state.conflict or state.scene.threat or not state.active or clause.first("negation"):
        return None
    if state.hunt:
        return clause.confirm(Rest()) if _RESTING.search(clause.line) else _journey(clause, state.hunt)
    if not state.quarry and _NEXT_HUNT.search(clause.line) and clause.situation.mode == "solo":
        return NewHunt()
    if state.off_duty and _A_DAY.search(clause.line):
        friends = FILES.read(Office, "cain/office").friends
        friend = next((each.name for each in friends if shared(clause, each.name, least=3)), "")
        return TakeDayOff(clause.actor(), friend)
    return None


def _journey(clause: Clause, hunt: Hunt) -> Command | None:
    """A line that names a place or a person is left to the ranking."""
    if hunt.palace_found and hunt.at != PALACE:
        facing = _FACING.search(clause.line) and (
            hunt.foe in Scan(clause).named("foe") or "time to" in clause.line.lower()
        )
        searching = hunt.at in hunt.with_status("open")
        if facing or shared(clause, hunt.leads[PALACE].clue) >= _LIKE_THE_WAY_IN + searching:
            return clause.confirm(GoTo(PALACE))
    if not _SEEKING.search(clause.line) or any(each.whole for each in Scan(clause).mentions if each.kind != "player"):
        return None
    leads = {key: hunt.leads[key] for key in hunt.with_status("open") if key not in (hunt.at, PALACE)}
    likeness = sorted((shared(clause, f"{it.name} {it.why} {it.where}", least=3), key) for key, it in leads.items())
    *_, (second, _), (best, key) = [(0, ""), (0, ""), *likeness]
    return None if best <= second else GoTo(key) if best > second + 1 else clause.confirm(GoTo(key))
