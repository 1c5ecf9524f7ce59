"""Leads coming to light, and going to one."""

from collections.abc import Iterator
from typing import ClassVar

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.text import listed
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_foe, with_standing
from companion.systems.cain.mechanics.conflict import StartConflict, start_conflict
from companion.systems.cain.mechanics.hunts.base import Written, current, with_hunt, with_lead
from companion.systems.cain.mechanics.hunts.costs import PRICES
from companion.systems.cain.mechanics.hunts.places import HUNT, with_lead_open, with_lead_visited
from companion.systems.cain.mechanics.hunts.sequels import notice_a_mark, play_a_sequel
from companion.systems.cain.mechanics.leads import PALACE, Lead
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.scenes import next_scene
from companion.systems.cain.mechanics.state import Admin, CainState, OpeningConflict
from companion.world.outline import Outline, add_outline

_PRICES = {"time": "time", "kit": "{} kit", "stress": "{} stress", "strain": "{} strain"}


class LeadOpened(Written):
    lead: str
    name: str
    why: str
    text: str = ""

    def apply(self, state: CainState) -> CainState:
        return with_lead(state, self.lead, status="open").with_world(with_lead_open(state.world, self.lead, self.why))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{'The palace is found' if self.text else 'New lead'}: {self.name}, {self.why}.", tone="good")


class GoTo(CainCommand):
    communal: ClassVar[bool] = True
    lead: str

    def decide(self, admin: Admin) -> None:
        go_to(admin, self.lead)


class LeadVisited(Written):
    lead: str
    text: str
    """Empty after the first time."""

    def apply(self, state: CainState) -> CainState:
        assert state.hunt
        lead = state.hunt.leads[self.lead]
        state = with_foe(state, state.hunt.foe, in_palace=lead.kind == "palace")
        state = state.with_world(with_lead_visited(state.world, self.lead, lead))
        return with_hunt(with_lead(state, self.lead, visited=True), at=self.lead)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        if state.hunt and (lead := state.hunt.leads[self.lead]).kind != "palace":
            yield Line(f"On to {lead.name}.", "Going to a lead is a new scene, and a scene that passes adds tension.")
            yield from ways_in(lead) if lead.status != "solved" else ()


class PalaceLeft(CainEvent):
    """The anomaly heals as it does after a retreat."""

    silent: ClassVar[bool] = True

    def apply(self, state: CainState) -> CainState:
        assert state.hunt
        state = with_foe(with_standing(state, state.hunt.foe, recovering=True), state.hunt.foe, in_palace=False)
        return with_hunt(state.with_world(state.world.set_in("")), at=None)


def price_of(lead: Lead) -> str:
    return _PRICES[lead.price].format(PRICES[lead.price])


def open_leads(admin: Admin, *first: str) -> None:
    for key in (*first, *current(admin.state).with_status("hidden")):
        hunt = current(admin.state)
        if hunt.leads[key].status == "hidden" and (key in first or len(hunt.with_status("open")) < hunt.breadth):
            admin.record(LeadOpened(key, hunt.leads[key].name, hunt.leads[key].why))


def reveal_palace(admin: Admin) -> None:
    palace = current(admin.state).leads[PALACE]
    if palace.status == "hidden":
        admin.record(LeadOpened(PALACE, palace.name, palace.why, palace.clue))


def go_to(admin: Admin, key: str) -> None:
    lead = followable(admin, key)
    if key == current(admin.state).at and key != PALACE:
        raise Refusal(f"You are already there. Say `{'talk' if lead.kind == 'person' else 'search'}`, or go elsewhere.")
    next_scene(admin, "")
    if not admin.state.active:
        return
    if not any(each.visited for each in current(admin.state).leads.values()):
        play_a_sequel(admin)
    admin.record(LeadVisited(key, "" if lead.visited else lead.arrival))
    if lead.kind == "person" and not lead.visited:
        notice_a_mark(admin, lead.name)
    if not lead.visited and (lead.people or lead.things):
        add_outline(admin, Outline(people=lead.people, things=lead.things), admin.state.world.place_name, HUNT)
    if key == PALACE:
        hunt = current(admin.state)
        opening = OpeningConflict(opening=(hunt.opening,) * (not lead.visited), stakes=hunt.stakes)
        start_conflict(admin, StartConflict((hunt.foe,), limit=hunt.limit, kind=hunt.climax), opening)


def followable(admin: Admin, key: str) -> Lead:
    hunt = current(admin.state)
    admin.state.check_at_ease("follow a lead")
    lead = hunt.leads.get(key)
    if lead is None or lead.status == "hidden":
        unknown = "The way to the palace is not known yet." if key == PALACE else "That is not a lead yet."
        raise Refusal(f"{unknown} Say `leads` for what is open.")
    if not admin.state.active:
        raise Refusal("Nobody is left to go. Say `new character` for a successor.")
    if admin.state.tags[hunt.foe].full:
        raise Refusal(f"{admin.state.name(hunt.foe)} is beaten. Say `execute`, `spare` or `walk away`.")
    return lead


def unsolved(admin: Admin, key: str) -> Lead:
    if (lead := followable(admin, key)).status == "solved":
        raise Refusal(f"There is nothing more to learn from {lead.name}. Say `leads` for what is open.")
    return lead


def ways_in(lead: Lead) -> Iterator[Line]:
    if lead.ways:
        ways = listed((f"{way} ({skill.title()})" for skill, way in lead.ways.items()), "or")
        yield Line(f"You could {ways}.", "Any other skill but Mental is hard here.")
    if lead.want:
        yield Line(f"{lead.name} wants {lead.want}. Say `oblige` to see to it, with no roll, for {price_of(lead)}.")
