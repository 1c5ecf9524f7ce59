"""The candidates for getting about a campaign: the next hunt, its leads and palace, the stores and a day off."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.content.drawn import FILES
from companion.engine.command import Command
from companion.language.candidates import Candidate
from companion.language.clause import Clause
from companion.language.errands import errand
from companion.language.exploring import by, just
from companion.language.scan import Scan
from companion.systems.cain.mechanics.hunts.career import EndSession
from companion.systems.cain.mechanics.hunts.course import NewHunt
from companion.systems.cain.mechanics.hunts.downtime import TakeDayOff, friend_called
from companion.systems.cain.mechanics.hunts.office import Office
from companion.systems.cain.mechanics.hunts.stores import Requisition, ware_called
from companion.systems.cain.mechanics.hunts.travel import GoTo
from companion.systems.cain.mechanics.leads import PALACE, Hunt
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.view.hunts import Leads, Shop

_LIKE_THE_WAY_IN = 3
_BUYING = ("buy", "take", "get", "have", "treat", "like", "want", "please")
_A_DAY = re.compile(r"(?i)\b(?:spend\w* (?:a|the|my|some) \w+|call on|drop in|(?:days?|time) off|downtime|visit|see)\b")


def errands(scan: Scan) -> Iterator[Candidate]:
    state: CainState = scan.clause.state
    if state.conflict or state.scene.threat or not state.active:
        return
    yield errand(scan, "end session", EndSession())
    if state.hunt:
        yield from _on_a_hunt(scan, state.hunt)
    elif not state.quarry:
        yield errand(scan, "next case", NewHunt())
    if state.off_duty:
        yield from _off_duty(scan)


def if_known(clause: Clause, made: TakeDayOff | Requisition) -> Command | None:
    """As "I buy him a drink" is no visit to the stores, nor "I visit the grave" a day off."""
    office = FILES.read(Office, "cain/office")
    if isinstance(made, TakeDayOff):
        friend = friend_called(made.friend, office.friends)
        return TakeDayOff(made.who, friend.name) if friend and clause.state.off_duty else None if made.friend else made
    ware = ware_called(made.ware, office.shop)
    return Requisition(made.who, ware.name) if ware else made if clause.state.off_duty else None


def _on_a_hunt(scan: Scan, hunt: Hunt) -> Iterator[Candidate]:
    yield Candidate("leads", ("leads", "exits"), just(Leads()), cost="free")
    if hunt.palace_found and hunt.at != PALACE:
        palace = hunt.leads[PALACE]
        names = ("face the anomaly", palace.name)
        entry = Candidate("palace", ("go", "confront"), just(GoTo(PALACE)), None, (hunt.foe,), names, (palace.clue,))
        yield replace(entry, signs=("due",) * (scan.shares(palace.clue) >= _LIKE_THE_WAY_IN))


def _off_duty(scan: Scan) -> Iterator[Candidate]:
    office, kinds, said = FILES.read(Office, "cain/office"), ("dayoff", "rest"), bool(_A_DAY.search(scan.line))
    yield Candidate("shop", ("shop",), just(Shop()), cost="free")
    yield Candidate("day off", kinds, by(scan.implied, TakeDayOff), cost="costly", own_words=said)
    for friend in (each for each in office.friends if scan.shares(f"{each.name} {each.who}")):
        visit, names = by(scan.implied, partial(TakeDayOff, friend=friend.name)), (*friend.name.split(), friend.who)
        yield Candidate("day off", kinds, visit, names=names, cost="costly", own_words=said, signs=("friend",))
    for ware in (each for each in office.shop if scan.shares(each.name)):
        bought, wanted = by(scan.implied, partial(Requisition, ware=ware.name)), scan.says(*_BUYING)
        yield Candidate("buy", ("buy", "take"), bought, names=(ware.name,), cost="costly", own_words=wanted)
