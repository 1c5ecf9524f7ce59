"""What a lone character does between troubles, in a player's own words."""

import re

from companion.engine.command import Command
from companion.language.clause import Clause
from companion.systems.solar.mechanics.healing import HealSelf
from companion.systems.solar.mechanics.intentions import ChangeIntention
from companion.systems.solar.mechanics.state import SolarState
from companion.systems.solar.mechanics.troubles import SeekTrouble

_MOVING_ON = re.compile(
    r"\b(?:(?:another|next|new|more|some|looking for|find) (?:trouble|adventure)"
    r"|hit the road|(?:move|travel|ride) on)\b",
    re.I,
)
_RETHINKING = re.compile(
    r"(?i)\bchang\w+ (?:my mind|what I['’]?m after|what I want)\b(?:\W+(?:now )?I (?:just |only )?want to (.+))?"
)
_MENDING = re.compile(
    r"\b(?:patch|bind|stitch|bandage|heal|pay off|tend|dress|treat|recover)\w* (?:\w+ )?"
    r"(?:myself|my (?:wound|harm|injur|cut))",
    re.I,
)


def errand_in(clause: Clause) -> Command | None:
    state: SolarState = clause.state
    if state.conflict and len(state.players) == 1 and (found := _RETHINKING.search(clause.line)):
        return ChangeIntention(state.players[0].id, clause.tidied(found[1] or ""))
    if state.conflict or state.contest or len(state.players) != 1 or clause.first("negation"):
        return None
    if _MOVING_ON.search(clause.line) and clause.situation.mode == "solo":
        return clause.confirm(SeekTrouble()) if state.scene.stakes or "trouble" not in clause.line else SeekTrouble()
    if _MENDING.search(clause.line) and (harm := state.players[0].harm) and not clause.stated_skills:
        mend = HealSelf(state.players[0].id, max(harm))
        return mend if re.search(r"\bheal myself\W*$", clause.line) else clause.confirm(mend)
    return None
