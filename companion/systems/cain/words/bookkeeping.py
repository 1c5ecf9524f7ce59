"""The candidates that take no roll: the Admin's rulings, and the course of a hunt."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from companion.engine.command import Command
from companion.language.candidates import Candidate
from companion.language.clause import Clause
from companion.language.errands import dismissals, errand, name_given, wants_it_quick
from companion.language.exploring import by, just
from companion.language.scan import Scan
from companion.systems.cain.mechanics.afflictions import Cure, GainAffliction, GainHook
from companion.systems.cain.mechanics.cast import AddCharacter
from companion.systems.cain.mechanics.conflict import StartConflict
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.endings import GiveUp, SettleConflict
from companion.systems.cain.mechanics.foes import AddFoe
from companion.systems.cain.mechanics.harm import TakeInjury, TakeStrain, TakeStress
from companion.systems.cain.mechanics.hunts.career import Advance
from companion.systems.cain.mechanics.hunts.course import EndHunt
from companion.systems.cain.mechanics.hunts.creation import NewCharacter
from companion.systems.cain.mechanics.hunts.kit import Produce
from companion.systems.cain.mechanics.hunts.rest import Rest
from companion.systems.cain.mechanics.removing import Remove
from companion.systems.cain.mechanics.scenes import NextScene
from companion.systems.cain.mechanics.sheets import CharacterSheet, Foe
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.mechanics.tags import AddTag, Slash

_LETTING_GO = re.compile(r"(?i)(?:i |we )?let \w+ (?:go|live|be)\b")
_WORDY = 3
_COUNTED = ("stress", "pathos", "bursts", "injuries", "xp", "scrip")


def bookkeeping(scan: Scan) -> Iterator[Candidate]:
    state: CainState = scan.clause.state
    for who in scan.doers("player") if state.living else ():
        yield from _on_a_sheet(scan, who)
    yield from _on_the_table(scan)
    yield from _course(scan)


def _on_a_sheet(scan: Scan, who: str) -> Iterator[Candidate]:
    sheet, name, amount = scan.clause.state.characters.get(who), scan.new_name, (scan.numbers or [1])[-1]
    if scan.numbers or "stress" in scan.words:
        yield Candidate("stress", ("stress",), by(who, lambda it: TakeStress(it, amount, scan.says("nonlethal"))), who)
        relief = by(
            who,
            lambda it: (
                Correct(it, "stress", 0)
                if scan.says("all", "wipe", "clear") and not scan.numbers
                else Correct(it, "stress", -amount, True)
            ),
        )
        yield Candidate("relief", ("relief",), relief, who)
    playing = scan.situation.mode == "solo" and bool(scan.clause.first("verb", "attack", "blast"))
    for what in (each for each in _COUNTED if scan.says(each) and not playing):
        yield from _corrections(scan, who, what)
    if "strain" in scan.words:
        yield Candidate("strain", ("strain",), by(who, lambda it: TakeStrain(it, amount)), who)
    if not re.search(r"(?i)\bmy (?:injur|wound)", scan.line):
        said = scan.says("injury", "injured") and not scan.says("lose", "heal", "rub", "remove", "clear")
        yield Candidate("injury", ("injury",), by(who, TakeInjury), who, cost="costly", own_words=said)
    held = (*sheet.hooks, *(each.name for each in sheet.afflictions)) if sheet else ()
    for each in (each for each in held if each.casefold() in scan.line.casefold()):
        yield Candidate("cure", ("relief", "remove"), just(Cure(who, each)), who)
        yield from [
            Candidate(
                "hook", ("hook",), just(GainHook(who, each)), who, cost="costly", own_words=scan.says("again", "up")
            )
        ] * bool(sheet and each in sheet.hooks)
    if name and name not in held and (scan.says("hook", "affliction", "afflict") or len(scan.clause.strays) < _WORDY):
        yield Candidate("hook", ("hook",), by(who, lambda it: GainHook(it, name)), who)
        yield Candidate("affliction", ("affliction",), by(who, lambda it: GainAffliction(it, name)), who)
    if not scan.clause.state.conflict:
        gain = partial(Advance, buy=scan.clause.first("skill").senses.get("skill", ""))
        yield Candidate(
            "advance", ("advance",), by(who, gain), who, cost="costly", own_words=scan.says("advance", "xp")
        )
    if gear := scan.new_thing:
        yield Candidate(
            "produce",
            ("produce",),
            by(who, lambda it: Produce(it, gear)),
            who,
            cost="costly",
            own_words=scan.says("kit"),
        )


def _on_the_table(scan: Scan) -> Iterator[Candidate]:
    state, name, numbers = scan.clause.state, scan.new_name, scan.numbers
    for key in scan.named("foe", "tag"):
        yield Candidate("slash", ("slash",), just(Slash(key, (numbers or [1])[-1])), about=(key,))
        said = scan.says("remove", "delete", "rid")
        if said or scan.situation.mode != "solo":
            yield Candidate("remove", ("remove",), just(Remove(key)), about=(key,), cost="costly", own_words=said)
    yield from dismissals(scan, Remove)
    for clock in (each for each in ("tension", "pressure") if each in scan.words):
        yield from _corrections(scan, None, clock)
    if name and numbers and scan.situation.mode != "solo":
        yield Candidate("clock", ("clock",), just(AddTag(name, numbers[-1])))
    if name:
        yield Candidate(
            "add foe",
            ("addfoe",),
            just(
                AddFoe(
                    Foe(
                        name,
                        size="horde"
                        if scan.says("horde", "swarm")
                        else "group"
                        if scan.says("group", "pack", "gang")
                        else "one",
                    )
                )
            ),
        )
    if name and scan.situation.private and not wants_it_quick(scan):
        yield Candidate("add character", ("newcharacter",), just(AddCharacter(CharacterSheet(name))))
    elif not state.conflict:
        yield errand(scan, "add character", NewCharacter(name_given(scan), wants_it_quick(scan)))


def _course(scan: Scan) -> Iterator[Candidate]:
    def costly(family: str, command: Command, *own_words: str) -> Candidate:
        return Candidate(family, (family,), just(command), cost="costly", own_words=scan.says(*own_words))

    state: CainState = scan.clause.state
    if state.conflict:
        yield costly("endfight", SettleConflict(), "end", "over")
        yield costly("foegives", GiveUp("opposition"), "surrender", "yield", "concede")
        yield costly("yield", GiveUp(), "surrender", "concede")
        return
    yield costly("nextscene", NextScene(), "scene")
    yield costly("rest", Rest(), "rest", "sleep", "downtime", "breather", "breath", "nap")
    standing = [key for key in state.foes if state.is_active(key) and state.is_near(key)]
    if standing:
        foes = tuple(key for key in scan.named("foe") if key in standing)
        yield costly("confront", StartConflict(foes), "fight", "conflict", "confront", "initiative", "combat")
    if state.quarry and state.tags[state.quarry].full:
        freed = bool(_LETTING_GO.match(scan.line))
        sparing = costly("spare", EndHunt("spare"), "spare", "mercy", "live", "forgive")
        yield replace(sparing, own_words=True) if freed else sparing
        yield from () if freed else [costly("execute", EndHunt("execute"), "execute", "kill", "finish")]


def _corrections(scan: Scan, who: str | None, what: str) -> Iterator[Candidate]:
    def correction(value: int, relative: bool) -> Callable[[Clause, str], Command]:
        return (
            just(Correct(None, what, value, relative))
            if who is None
            else by(who, lambda it: Correct(it, what, value, relative))
        )

    amount = (scan.numbers or [1])[-1]
    said = ("by",) * ("by" in scan.words) + ("up",) * scan.says(
        "up", "raise", "bump", "add", "give", "gain", "get", "have", "earn"
    )
    if what != "stress":
        yield Candidate("lower", ("relief",), correction(-amount, True), who, signs=said)
    if what not in ("stress", "injuries"):
        yield Candidate("raise", ("slash", "stress", "advance"), correction(amount, True), who, signs=said)
    if scan.numbers:
        yield Candidate(
            "set",
            ("note", "sheet"),
            correction(amount, False),
            who,
            signs=(*said, *["should"] * scan.says("should", "be")),
        )
