"""The candidates for a character's own course: the next trouble, healing, Keys, advances and a new intention."""

import re
from collections.abc import Iterator

from companion.engine.command import Command
from companion.language.candidates import Candidate
from companion.language.errands import dismissals, errand, name_given, wants_it_quick
from companion.language.exploring import just
from companion.language.scan import Scan
from companion.language.tokens import LIGHT
from companion.systems.solar.mechanics.advances import RaiseAbility, RaisePool
from companion.systems.solar.mechanics.cast import Remove
from companion.systems.solar.mechanics.creation import Create
from companion.systems.solar.mechanics.gifts import EndSession
from companion.systems.solar.mechanics.healing import HealSelf
from companion.systems.solar.mechanics.intentions import ChangeIntention
from companion.systems.solar.mechanics.keys import HitKey
from companion.systems.solar.mechanics.state import SolarState
from companion.systems.solar.mechanics.troubles import SeekTrouble

_RETHINKING = re.compile(r"(?i)\b(?:chang\w+ (?:my|of|what)|new (?:goal|plan|aim|intent\w*)|instead)\b")
_WANTING = re.compile(
    r"(?i)^.*\b(?:(?:wants?|like|trying|going|mean|intend)(?: now| is)* to|(?:goal|aim|plan|intent\w*)(?: now)? is to) "
)
_LEARNING = re.compile(
    r"(?i)\b(?:learn|raise|improve|train(?: up| in)?|rank (?:of|in)|better at|(?:advances?|xp) on)s?"
    r" (?:my |some )?(\w+)"
)
_MENDING = ("heal", "pay", "patch", "bind", "stitch", "bandage", "tend", "dress", "treat", "mend")
_IMPROVING = ("advance", "raise", "improve", "train", "better", "increase", "bump", "upgrade", "xp")


def errands(scan: Scan) -> Iterator[Candidate]:
    state: SolarState = scan.clause.state
    if state.conflict or state.contest:
        return
    if not (scan.new_name and scan.situation.private) or wants_it_quick(scan):
        yield errand(scan, "add character", Create(name=name_given(scan), quick=wants_it_quick(scan)))
    yield from dismissals(scan, Remove)
    if state.players:
        yield errand(scan, "end session", EndSession())
        yield errand(scan, "next case", SeekTrouble(), at_a_cost=bool(state.scene.stakes))


def own_errands(scan: Scan, who: str) -> Iterator[Candidate]:
    state: SolarState = scan.clause.state
    sheet, numbers = state[who], scan.numbers

    def costly(family: str, command: Command, said: bool, *names: str, details: tuple[str, ...] = ()) -> Candidate:
        kinds = ("heal", "rest") if family == "mend" else (family,)
        return Candidate(family, kinds, just(command), who, (), names, details, cost="costly", own_words=said)

    for key in sheet.keys:
        hit = HitKey(who, key.name, next((each for each in numbers if each in key.pays), None))
        said = scan.says("key") or (scan.says("xp") and scan.shares(key.name) > 0)
        yield costly("key", hit, said, key.name, details=(key.text,) * bool(key.text))
    if state.fighting(who):
        aim = intention_in(scan.line) if _WANTING.match(scan.line) else ""
        yield costly("rethink", ChangeIntention(who, scan.clause.tidied(aim)), bool(_RETHINKING.search(scan.line)))
    if state.conflict or state.contest:
        return
    if sheet.harm and len(state.players) == 1:
        box = next((each for each in numbers if each in sheet.harm), max(sheet.harm))
        yield costly("mend", HealSelf(who, box), scan.says(*_MENDING))
    abilities = [mark.senses["skill"] for mark in scan.clause.all("skill")[:2]]
    if not (abilities or scan.clause.first("pool")) and (found := _LEARNING.search(scan.line)):
        abilities = [found[1].lower()] * (found[1].lower() not in LIGHT)
    for ability in abilities:
        yield costly("advance", RaiseAbility(who, ability), scan.says(*_IMPROVING))
    for mark in scan.clause.all("pool")[:1]:
        yield costly("advance", RaisePool(who, mark.senses["pool"]), scan.says(*_IMPROVING))


def intention_in(words: str) -> str:
    """Without the likes of "now I just want to"."""
    return _WANTING.sub("", words).removesuffix(" instead")
