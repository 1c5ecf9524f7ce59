"""How earlier hunts come back: in head office's memos, in those who were saved or left, and in the marks of strain."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.display import Line
from companion.engine.drawing import draw
from companion.systems.cain.mechanics.afflictions import gain_hook
from companion.systems.cain.mechanics.base import CainEvent, with_character
from companion.systems.cain.mechanics.hunts.base import Interlude, Written, current, unnamed, untold, with_lead
from companion.systems.cain.mechanics.hunts.costs import pay
from companion.systems.cain.mechanics.hunts.office import office
from companion.systems.cain.mechanics.leads import Sequel
from companion.systems.cain.mechanics.pressure import raise_pressure
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState

_GIFTS = {"survivor": "kit", "spared": "bursts"}
_HAUNTED = "Followed"


class SequelPlayed(Written):
    who: str
    sequel: Sequel
    text: str

    def apply(self, state: CainState) -> CainState:
        state = replace(state, sequels=tuple(each for each in state.sequels if each != self.sequel))
        if gift := _GIFTS.get(self.sequel.kind):
            return with_character(state, self.who, **{gift: getattr(state.characters[self.who], gift) + 1})
        return state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "By our house rule, a victim who was freed repays it with kit, and an anomaly spared with a burst."
        if gift := _GIFTS.get(self.sequel.kind):
            gain = "a burst" if gift == "bursts" else "1 kit"
            yield Line(f"An earlier hunt comes back: {state.name(self.who)} gains {gain}.", why, tone="good")
        else:
            yield Line("An earlier hunt comes back.", "An anomaly that was left follows those who left it.", tone="bad")


class CaseRecurred(CainEvent):
    title: str
    """Of the hunt that it is like."""
    twist: str

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        news = f"Every case has been played. This one is like {self.title}, with new people, another trauma and a twist"
        yield Line(f"{news}: {self.twist}.", "`companion new case` writes a case of your own.")


class LeadObstructed(CainEvent):
    lead: str
    obstacle: str

    def apply(self, state: CainState) -> CainState:
        return with_lead(state, self.lead, obstacle=self.obstacle)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        if state.hunt:
            yield Line(f"Every roll is now hard at this lead: {state.hunt.leads[self.lead].name}.", tone="bad")


class MarkShowed(Written):
    who: str
    name: str
    shows: str
    text: str

    def apply(self, state: CainState) -> CainState:
        marks = {**state.characters[self.who].marks, self.name: self.shows}
        return with_character(state, self.who, marks=marks).with_world(state.world.learned(self.who, self.shows))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)}'s strain mark shows: {self.name}.", tone="bad")


def hear_from_the_office(admin: Admin) -> None:
    records = admin.state.records
    if records and records[-1].memo and records[-1].memo not in admin.state.lately:
        admin.record(Interlude(records[-1].memo))
        if len(records) > 1 and records[-2].verdict == records[-1].verdict:
            admin.record(Interlude(untold(admin, "record", office(admin).records[records[-1].verdict])))


def play_a_sequel(admin: Admin) -> None:
    """The one that has waited longest."""
    if admin.state.sequels and admin.state.active:
        sequel, who = admin.state.sequels[0], admin.state.active[0]
        admin.record(SequelPlayed(who, sequel, sequel.text))
        if sequel.kind == "failed":
            gain_hook(admin, who, _HAUNTED)


def twist_if_familiar(admin: Admin) -> None:
    hunt = current(admin.state)
    if not (earlier := [each for each in admin.state.records if each.case == hunt.case]):
        return
    twists = {each.text: each for each in office(admin).twists}
    twist, who = twists[untold(admin, "twist", list(twists))], admin.state.active[0]
    lead = next((key for key, each in reversed(list(hunt.leads.items())) if each.kind == twist.effect), None)
    opened = next((key for key in hunt.with_status("open") if hunt.leads[key].kind == twist.effect), None)
    text = twist.text.replace("{name}", hunt.leads[key].name) if (key := opened or lead) else twist.text
    admin.record(CaseRecurred(earlier[-1].title, twist.name), Interlude(text))
    if key:
        admin.record(LeadObstructed(key, twist.name))
    elif twist.effect == "pressure":
        raise_pressure(admin)
    elif twist.effect in ("kit", "strain", "hook"):
        pay(admin, who, twist.effect, 2, twist.hook)


def show_marks(admin: Admin) -> None:
    """A strain mark that nobody has named is given one from the table."""
    for who in admin.state.active:
        character = admin.state.characters[who]
        free = (each for each in office(admin).marks if each.name not in character.marks)
        if character.strain_marks > len(character.marks) and (marks := list(free)):
            mark = draw(admin.chance("mark"), marks)
            shows, gained = (text.replace("{name}", character.name) for text in (mark.shows, mark.gained))
            admin.record(MarkShowed(who, mark.name, shows, gained))


def notice_a_mark(admin: Admin, witness: str) -> None:
    """Once a hunt."""
    state = admin.state
    borne = {name for who in state.active for name in state.characters[who].marks}
    texts = [text for mark in office(admin).marks if mark.name in borne for text in mark.noticed] if borne else []
    if texts and not any(unnamed(state, each) in texts for each in current(state).told):
        admin.record(Interlude(untold(admin, "noticed", texts).replace("{name}", witness)))
