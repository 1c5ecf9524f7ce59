"""Following a lead: a success finds the clue, a failure costs something, and clues open the way to more."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.drawing import draw
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import capitalised
from companion.systems.cain.mechanics.actions.analyze import FoeRevealed
from companion.systems.cain.mechanics.actions.attempts import resolve
from companion.systems.cain.mechanics.base import CainCommand, CainEvent
from companion.systems.cain.mechanics.checks import present
from companion.systems.cain.mechanics.dice import Effort, Pool, pool_for
from companion.systems.cain.mechanics.hunts.base import Written, current, untold, with_lead, with_told
from companion.systems.cain.mechanics.hunts.costs import PRICES, pay
from companion.systems.cain.mechanics.hunts.kit import spend_kit
from companion.systems.cain.mechanics.hunts.material import admin_tables
from companion.systems.cain.mechanics.hunts.places import entity_of, with_clue
from companion.systems.cain.mechanics.hunts.travel import go_to, open_leads, reveal_palace, unsolved
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.state import KEEPSAKE, Admin, CainState
from companion.systems.cain.mechanics.traumas import TraumaDiscovered

_SUMMING_UP = ("Now you can put it together.", "So that is the second piece.", "That is the last of it.")


class Investigate(CainCommand):
    """Search a place or talk to a person, going there first if need be."""

    who: str
    lead: str
    effort: Effort
    kit: bool = False
    """Spend a kit point on something that helps."""

    def decide(self, admin: Admin) -> None:
        who, key, effort = self.who, self.lead, self.effort
        if not _arrive(admin, who, key):
            return
        take_action(admin, who, *effort.helpers)
        admin.record(LeadTried(who, key, effort.skill))
        if self.kit:
            if effort.skill == MENTAL or not admin.rules.kit_advantage:
                raise Refusal("Kit gives no advantage to this roll. Roll without it.")
            tools = admin_tables(admin).tools.get(effort.skill, ("the right tool",))
            spend_kit(admin, who, 1, draw(admin.chance("tool"), tools, admin.state.gear(who)))
        pool = pool_at(admin.state, admin.rules, self)

        def succeed(successes: int) -> None:
            solve(admin, who, key, keepsake=successes >= admin.rules.keepsake_successes)

        resolve(admin, who, effort, "act", pool, None, succeed, lambda: _set_back(admin, who, key))


class LeadTried(CainEvent):
    """The roll follows."""

    silent: ClassVar[bool] = True
    who: str
    lead: str
    skill: str


class Oblige(CainCommand):
    """See to what a person wants."""

    who: str
    lead: str

    def decide(self, admin: Admin) -> None:
        lead = unsolved(admin, self.lead)
        if not lead.want:
            raise Refusal(f"{capitalised(lead.name)} wants nothing that you can give.")
        if not _arrive(admin, self.who, self.lead):
            return
        admin.record(WantMet(self.who, self.lead, lead.thanks))
        if lead.price == "kit":
            spend_kit(admin, self.who, PRICES["kit"])
        else:
            pay(admin, self.who, lead.price, PRICES[lead.price])
        solve(admin, self.who, self.lead, keepsake=True)


class Confront(CainCommand):
    """Put it to a person that their story does not fit what has been found. It takes no roll."""

    who: str
    lead: str

    def decide(self, admin: Admin) -> None:
        lead = unsolved(admin, self.lead)
        if not (lead.lie and is_exposed(admin.state, self.lead)):
            raise Refusal(f"Nothing that you know shows {lead.name} to be lying. Ask around, and search elsewhere.")
        if _arrive(admin, self.who, self.lead):
            admin.record(LieAdmitted(self.lead, lead.lie.admits))
            solve(admin, self.who, self.lead, keepsake=True)


class LieAdmitted(Written):
    lead: str
    text: str

    def apply(self, state: CainState) -> CainState:
        lie, entity = current(state).leads[self.lead].lie, entity_of(state.world, self.lead)
        if not (lie and entity):
            return state
        kept = tuple(fact for fact in entity.facts if fact.topic != lie.about)
        return state.with_world(state.world.changed(entity.id, facts=kept))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "A lie that a clue exposes gives up the truth with no roll."
        yield Line(f"{current(state).leads[self.lead].name} is caught in a lie.", why, tone="good")


def is_exposed(state: CainState, key: str) -> bool:
    """Whether the party has heard a person's lie, and has found the clue that gives it away."""
    leads = current(state).leads
    lead, entity = leads[key], entity_of(state.world, key)
    if not (lead.lie and entity and lead.status == "open"):
        return False
    heard = any(fact.known and fact.topic == lead.lie.about for fact in entity.facts)
    return heard and any(each.trauma == lead.trauma and each.status == "solved" for each in leads.values())


class WantMet(Written):
    who: str
    lead: str
    text: str

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        if state.hunt:
            yield Line(
                f"{state.name(self.who)} obliges {state.hunt.leads[self.lead].name}.", "Meeting a want takes no roll."
            )


class SetbackSuffered(Written):
    """Its cost follows."""

    lead: str
    text: str

    def apply(self, state: CainState) -> CainState:
        assert state.hunt
        return with_lead(with_told(state, self.text), self.lead, failures=state.hunt.leads[self.lead].failures + 1)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line("A setback.", "A failure costs something, but the next try here has an advantage.", tone="bad")


class ClueFound(Written):
    lead: str
    text: str

    def apply(self, state: CainState) -> CainState:
        world = with_clue(state.world, self.lead, self.text)
        return replace(with_lead(state, self.lead, status="solved"), session_over=False, world=world)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = f"Any success finds the clue. Two clues reveal a trauma, and {rules.palace_clues} the palace."
        yield Line("A clue.", why, tone="good")


class TruthSeen(Written):
    """Two clues have come together. The trauma's discovery follows."""

    text: str

    def apply(self, state: CainState) -> CainState:
        return state.with_world(state.world.learned(current(state).foe, self.text, secret=True))

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        known = turn.before.foes[current(turn.before).foe].traumas_known
        yield Beat("text", text=f"{_SUMMING_UP[known % len(_SUMMING_UP)]} {self.text}")


class KeepsakeFound(CainEvent):
    name: str
    who: str | None = None

    def apply(self, state: CainState) -> CainState:
        finder = self.who or next(iter(state.active or state.characters))
        return state.with_world(state.world.with_thing(self.name, finder, origin=KEEPSAKE))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = f"{rules.keepsake_successes} successes, or a favour, find one. Each weakens the severe attack."
        yield Line(f"Keepsake: {self.name}.", why, tone="good")


def pool_at(state: CainState, rules: Rules, command: Investigate) -> Pool:
    """Each failure teaches something, so that no lead stays shut for long. Mental is at home anywhere."""
    lead, skill = current(state).leads[command.lead], command.effort.skill
    unsuited = "" if skill in (*lead.ways, MENTAL) else f"{skill.title()} is not one of the ways in"
    tools = (each.name for each in state.characters[command.who].wares if each.effect == "tool" and each.skill == skill)
    aids = (*("an earlier try",) * lead.failures, *tools)
    return pool_for(state, rules, command.who, command.effort, "act", None, aids, lead.obstacle or unsuited)


def _arrive(admin: Admin, who: str, key: str) -> bool:
    """Whether they got there: strain can overflow on the way."""
    if unsolved(admin, key).kind == "palace":
        raise Refusal("All that is left to find in the palace is the anomaly. Say `enter the palace`.")
    present(admin, who)
    if current(admin.state).at != key:
        go_to(admin, key)
    return who in admin.state.active


def _set_back(admin: Admin, who: str, key: str) -> None:
    """The lead's own, the first time."""
    lead, tables = current(admin.state).leads[key], admin_tables(admin)
    rows = {row.text: row for row in (tables.person_setbacks if lead.kind == "person" else tables.place_setbacks)}
    row = lead.setback if lead.setback and not lead.failures else rows[untold(admin, "setback", list(rows))]
    admin.record(SetbackSuffered(key, row.text.replace("{name}", lead.name)))
    pay(admin, who, row.cost, row.amount, row.hook)


def solve(admin: Admin, who: str, key: str, keepsake: bool) -> None:
    hunt = current(admin.state)
    lead, foe = hunt.leads[key], admin.state.foes[hunt.foe]
    admin.record(ClueFound(key, lead.clue))
    if keepsake and lead.keepsake and lead.keepsake not in admin.state.keepsakes:
        admin.record(KeepsakeFound(lead.keepsake, who))
    rest = [
        each for each in hunt.with_status("hidden", "open") if each != key and hunt.leads[each].trauma == lead.trauma
    ]
    if not lead.trauma and not admin.state.standings[hunt.foe].revealed:
        admin.record(FoeRevealed(hunt.foe))
    if not rest and lead.trauma in foe.traumas[foe.traumas_known :]:
        truth = next(trauma.truth for trauma in hunt.traumas if trauma.name == lead.trauma)
        admin.record(TruthSeen(truth), TraumaDiscovered(hunt.foe, lead.trauma))
    open_leads(admin, *rest)
    hunt = current(admin.state)
    if len(hunt.with_status("solved")) >= admin.rules.palace_clues or not hunt.with_status("open"):
        reveal_palace(admin)
