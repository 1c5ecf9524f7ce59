"""Drawing a hunt from a case: which traumas it has, who is who, and in what order the leads come to light."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from random import Random
from typing import Any, get_args

from companion.engine.drawing import draw, shuffled
from companion.engine.errors import Refusal
from companion.engine.text import fresh_id
from companion.engine.values import Pronouns, Value
from companion.systems.cain.mechanics.foes import rounded_out
from companion.systems.cain.mechanics.hunts.material import CASES, Case, Thread
from companion.systems.cain.mechanics.leads import PALACE, Hunt, Lead, Trauma
from companion.systems.cain.mechanics.sheets import Foe
from companion.systems.cain.mechanics.state import Admin
from companion.world.oracles import Names, names


def generate(admin: Admin) -> tuple[Hunt, Foe]:
    """The hunt lacks only its anomaly's id."""
    chance, state = admin.chance("hunt"), admin.state
    name = _next_case(admin, chance)
    case = admin.content.read(Case, f"{CASES}/{name}")
    met = {word for each in state.world.of_kind("person") for word in each.name.split()}
    cast = _Cast(names(admin), chance, {word for key in state.ids for word in state.name(key).split()}, met)
    town = draw(chance, cast.names.towns, [record.town for record in state.records])
    slots = {"town": town, "host": cast.first(case.host), "surname": cast.surname(), "missing": cast.person("they")}
    case = filled(case, slots)
    known = [trauma for record in state.records if record.case == name for trauma in record.traumas]
    threads = sorted(shuffled(chance, case.traumas), key=lambda each: known.count(each.name))[: admin.rules.traumas]
    leads: dict[str, Lead] = {}
    for lead in (case.first, *_leads(threads, cast, chance)):
        leads[fresh_id(lead.name, {PALACE, *leads})] = lead
    hunt = Hunt(
        case=name,
        title=draw(chance, case.titles, [record.title for record in state.records]),
        foe="",
        briefing=draw(chance, case.briefings),
        leads={**leads, PALACE: replace(case.palace, kind="palace")},
        traumas=tuple(Trauma(it.name, it.truth, it.mercy, it.keepsake, it.spoken, it.shown) for it in threads),
        servant=replace(case.servant, kind="lesser"),
        omens=tuple(shuffled(chance, case.omens)),
        opening=case.opening,
        stakes=case.stakes,
        endings=case.endings,
        town=town,
        victim=case.victim and replace(case.victim, name=slots["missing"]),
        returns=case.returns,
        office=case.office,
        rests=case.rests,
        breadth=case.breadth,
        climax=case.climax,
        limit=None if admin.gm else admin.rules.palace_rounds or None,
    )
    return hunt, _anomaly(admin, case, hunt)


def filled(value: Any, slots: Mapping[str, str]) -> Any:
    """The value with its `{slots}` filled at every depth. Any others, such as a cue's, are left for the narrator."""
    if isinstance(value, str):
        return re.sub(r"\{(\w+)\}", lambda slot: slots.get(slot[1], slot[0]), value)
    if isinstance(value, Value):
        return replace(value, **{each.name: filled(getattr(value, each.name), slots) for each in fields(value)})
    if isinstance(value, Mapping):
        return {filled(key, slots): filled(each, slots) for key, each in value.items()}
    return tuple(filled(each, slots) for each in value) if isinstance(value, tuple) else value


def _next_case(admin: Admin, chance: Random) -> str:
    """No case comes round again while there is one that was played less lately."""
    cases = admin.content.names(CASES)
    if not cases:
        raise Refusal(f"There are no cases in rules/{CASES}. Say `new hunt of my own`.")
    played = [record.case for record in admin.state.records if record.case in cases]
    unplayed = [case for case in cases if case not in played]
    return draw(chance, unplayed or cases, () if unplayed else played[-(len(cases) * 3 // 4) :])


def _leads(threads: list[Thread], cast: "_Cast", chance: Random) -> Iterator[Lead]:
    """One lead to each trauma, and then the other to each."""
    pairs = []
    for thread in threads:
        name = cast.person(thread.person.name) if thread.person.name in ("he", "she", "they") else thread.person.name
        pronouns = next((each for each in get_args(Pronouns) if each == thread.person.name), thread.person.pronouns)
        person = filled(
            replace(thread.person, name=name, kind="person", pronouns=pronouns),
            {"name": name, "first": name.split()[0]},
        )
        pair = (replace(lead, trauma=thread.name, keepsake=thread.keepsake) for lead in (thread.place, person))
        pairs.append(shuffled(chance, pair))
    for leads in zip(*pairs, strict=True):
        yield from leads


def _anomaly(admin: Admin, case: Case, hunt: Hunt) -> Foe:
    sheet = case.anomaly if isinstance(case.anomaly, Foe) else admin.content.read(Foe, f"cain/foes/{case.anomaly}")
    sheet = rounded_out(replace(sheet, kind="anomaly"), admin.rules, sheet.name or "Anomaly")
    keepsakes = dict.fromkeys(lead.keepsake for lead in hunt.leads.values() if lead.keepsake)
    party = [admin.state.characters[who].category for who in admin.state.living]
    conditions = tuple(f"The party has {keepsake}." for keepsake in keepsakes)
    return replace(
        sheet,
        kind="anomaly",
        category=min(10, max(party) + admin.rules.category_lead),
        in_palace=False,
        traumas=tuple(trauma.name for trauma in hunt.traumas),
        traumas_known=0,
        reactions=tuple(
            replace(row, conditions=conditions) if row.kind == "severe" else row for row in sheet.reactions
        ),
    )


class _Cast:
    """Nobody shares a first name or a surname with anyone else, so that either will do in a command."""

    def __init__(self, table: Names, chance: Random, taken: set[str], met: set[str]) -> None:
        self.names = table
        self._chance = chance
        self._taken, self._met = taken, met

    def first(self, pronouns: str) -> str:
        return self._fresh(getattr(self.names, pronouns))

    def surname(self) -> str:
        return self._fresh(self.names.surnames)

    def person(self, pronouns: str) -> str:
        return f"{self.first(pronouns)} {self.surname()}"

    def _fresh(self, among: tuple[str, ...]) -> str:
        name = draw(self._chance, [each for each in among if each not in self._taken] or among, self._met)
        self._taken.add(name)
        return name
