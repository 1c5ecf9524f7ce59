"""Beginning and ending a hunt."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import listed
from companion.engine.values import Audience
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character, with_standing
from companion.systems.cain.mechanics.death import overflow_the_strained
from companion.systems.cain.mechanics.foes import add_foe
from companion.systems.cain.mechanics.hunts.base import Written
from companion.systems.cain.mechanics.hunts.downtime import part_with_friends
from companion.systems.cain.mechanics.hunts.generator import generate
from companion.systems.cain.mechanics.hunts.investigation import solve
from companion.systems.cain.mechanics.hunts.places import with_leads, without_hunt, without_kit
from companion.systems.cain.mechanics.hunts.sequels import hear_from_the_office, twist_if_familiar
from companion.systems.cain.mechanics.hunts.stores import WareUsed, has_ware
from companion.systems.cain.mechanics.hunts.travel import open_leads
from companion.systems.cain.mechanics.leads import Hunt, Record, Sequel, Verdict
from companion.systems.cain.mechanics.names import spare_name
from companion.systems.cain.mechanics.removing import Removed
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Character
from companion.systems.cain.mechanics.state import Admin, CainState, Scene
from companion.systems.cain.mechanics.tags import TagResized

_PLAIN_ENDINGS = {
    "spare": "The last blow never comes. Whatever has been holding {} here lets go, and the quiet is an ordinary one.",
    "execute": "It is done quickly, and then there is nothing left of {} but a report to write.",
}
_VERDICTS = {"execute": "{} is executed.", "spare": "{} is spared.", "fail": "The hunt for {} has failed."}


class NewHunt(CainCommand):
    ends_scene: ClassVar[bool] = True
    gm_only: ClassVar[bool] = True
    own: bool = False
    """The GM brings the hunt, so the executioners are only made ready for it."""

    def decide(self, admin: Admin) -> None:
        admin.state.check_at_ease("begin a hunt")
        state, rules = admin.state, admin.rules
        if state.quarry and state.tags[state.quarry].full and state.living:
            raise Refusal(
                f"{state.name(state.quarry)} is waiting for a verdict. Say `execute`, `spare` or `walk away`."
            )
        if state.hunt:
            raise Refusal(f"{state.hunt.title} is not over. Say `leads` to go on with it, or `abandon the hunt`.")
        if not state.living:
            raise Refusal("A hunt needs an executioner. Say `new character`.")
        dead = [who for who in state.characters if who not in state.living]
        part_with_friends(admin)
        if self.own:
            _ease_pressure(admin, ())
            admin.record(HuntBegan(rules.bursts, rules.kit_points, tuple(dead)))
            return
        hunt, anomaly = generate(admin)
        # A GM may have made foes for later. Alone, whatever is left over belongs to a story that has ended.
        gone = (
            *dead,
            *(key for key in state.tags if not (admin.gm and key in state.foes and not state.tags[key].full)),
        )
        _ease_pressure(admin, gone)
        hear_from_the_office(admin)
        admin.record(HuntBegan(rules.bursts, rules.kit_points, gone, hunt.title, hunt.briefing))
        foe = add_foe(admin, replace(anomaly, name=spare_name(admin.state, anomaly.name)))
        admin.record(HuntPrepared(replace(hunt, foe=foe)))
        open_leads(admin)
        twist_if_familiar(admin)
        if tipped := next((who for who in admin.state.active if has_ware(admin.state, who, "tip")), None):
            admin.record(WareUsed(tipped, "tip"))
            solve(admin, tipped, next(iter(hunt.leads)), keepsake=False)


class HuntBegan(CainEvent):
    bursts: int
    kit: int
    gone: tuple[str, ...] = ()
    """The dead, and what was left on the table."""
    title: str = ""
    briefing: str = ""

    def apply(self, state: CainState) -> CainState:
        state = replace(_cleared(state, self.gone), off_duty=False, outcome=None)
        state = state.with_world(without_kit(state.world))
        for who in state.characters:
            state = with_character(state, who, stress=0, injuries=0, hooks={}, afflictions=(), readied="")
            bursts, kit = self.bursts + has_ware(state, who, "burst"), self.kit + has_ware(state, who, "kit")
            state = with_character(state, who, bursts=bursts, kit=kit)
        for foe in state.foes:
            state = with_standing(state, foe, severe_used=False, traumas_spent=0)
        return state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "A hunt starts with no stress, injuries or hooks, and with full bursts and kit."
        yield Line(f"A new hunt: {self.title}." if self.title else "A new hunt begins.", why)

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        if self.briefing:
            yield Beat("text", subject=self.title, text=self.briefing)


class HuntPrepared(CainEvent):
    silent: ClassVar[bool] = True
    audience: ClassVar[Audience] = "gm"
    hunt: Hunt

    def apply(self, state: CainState) -> CainState:
        world = with_leads(state.world, self.hunt).learned(self.hunt.foe, self.hunt.briefing)
        return replace(state, hunt=self.hunt, quarry=self.hunt.foe, world=world)


class EndHunt(CainCommand):
    ends_scene: ClassVar[bool] = True
    verdict: Verdict

    def decide(self, admin: Admin) -> None:
        admin.state.check_at_ease("end the hunt")
        state, foe = admin.state, admin.state.hunt.foe if admin.state.hunt else admin.state.quarry
        if foe is None:
            raise Refusal("No anomaly is being hunted. Say `new hunt`.")
        sheet = state.foes[foe]
        if self.verdict != "fail":
            if not state.living:
                raise Refusal("Nobody is left to do it. Say `new character` for a successor, or `abandon the hunt`.")
            if not state.tags[foe].full:
                raise Refusal(f"{sheet.name} is not beaten: its tag must be filled first. Or say `abandon the hunt`.")
            if self.verdict == "spare" and not sheet.traumas_known:
                raise Refusal(f"Sparing {sheet.name} needs a discovered trauma. Say `execute` or `walk away`.")
        overflow_the_strained(admin)
        servant = state.hunt.servant.name if state.hunt else None
        gone = tuple(
            key for key, tag in state.tags.items() if key == foe or tag.full or tag.kind != "foe" or tag.name == servant
        )
        record = (
            Record(state.hunt.title, self.verdict, state.hunt.case)
            if state.hunt
            else Record(sheet.name, self.verdict, foe)
        )
        _ease_pressure(admin, gone)
        admin.record(HuntEnded(record, sheet.name, _ending(state, self.verdict), gone))
        for who in admin.state.living:
            admin.record(_debriefed(who, admin.state.characters[who], self.verdict, admin.rules))


class HuntEnded(Written):
    record: Record
    anomaly: str
    """Its name."""
    text: str = ""
    gone: tuple[str, ...] = ()

    def apply(self, state: CainState) -> CainState:
        records, sequels = (
            (*state.records, _filled_in(self, state)),
            (*state.sequels, *_sequels(state, self.record.verdict)),
        )
        return replace(_cleared(state, self.gone), records=records, sequels=sequels, off_duty=True, days_off=0)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        pay = f"Executing pays {rules.execute_scrip} scrip each and sparing {rules.spare_scrip}"
        yield Line(
            _VERDICTS[self.record.verdict].format(self.anomaly), f"{pay}. Failing costs {rules.fail_scrip_lost}."
        )


class Debriefed(CainEvent):
    """A survivor's numbers after a hunt."""

    who: str
    scrip: int
    strain: int
    category: int
    stress_cleared: bool = False

    def apply(self, state: CainState) -> CainState:
        hunts = min(99, state.characters[self.who].hunts_survived + 1)
        numbers = {"scrip": self.scrip, "strain": self.strain, "category": self.category}
        if self.stress_cleared:
            numbers["stress"] = 0
        return with_character(state, self.who, hunts_survived=hunts, afflictions=(), **numbers)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        was = state.characters[self.who]
        news = [f"has {self.scrip} scrip", *[f"is down to {self.strain} strain"] * (self.strain < was.strain)]
        news += ["clears all stress"] * (self.stress_cleared and was.stress > 0)
        news += [f"rises to category {self.category}"] * (self.category > was.category)
        why = f"Strain halves after a hunt. Category rises after {listed(rules.category_hunts)} hunts survived."
        yield Line(f"{was.name} {listed(news)}.", why)


def _cleared(state: CainState, gone: tuple[str, ...]) -> CainState:
    for subject in gone:
        state = Removed(subject).apply(state)
    state = replace(state, world=without_hunt(state.world), ambush=None)
    return replace(state, tension=0, pressure=0, move_due=False, scene=Scene(), hunt=None, session_over=False)


def _debriefed(who: str, character: Character, verdict: Verdict, rules: Rules) -> Debriefed:
    pay = {"execute": rules.execute_scrip, "spare": rules.spare_scrip, "fail": -rules.fail_scrip_lost}[verdict]
    category = max(character.category, rules.category_after(character.hunts_survived + 1))
    scrip = max(0, min(99, character.scrip + pay))
    return Debriefed(who, scrip, (character.strain + 1) // 2, category, rules.hunt_end_clears_stress)


def _ending(state: CainState, verdict: Verdict) -> str:
    """It is spared through the last truth that was said to it, or else the last to be discovered."""
    if not (hunt := state.hunt):
        return _PLAIN_ENDINGS.get(verdict, "").format(state.in_prose(state.quarry or ""))
    sheet = state.foes[hunt.foe]
    last = (hunt.spoken or sheet.traumas[: sheet.traumas_known])[-1:]
    mercies = [trauma.mercy for trauma in hunt.traumas if verdict == "spare" and trauma.name in last]
    left = [hunt.victim.left] if hunt.victim and not hunt.freed and verdict != "fail" else []
    return " ".join((*mercies, hunt.endings.get(verdict, ""), *left)).strip()


def _filled_in(event: HuntEnded, state: CainState) -> Record:
    """With what the recap, the journal and head office will want of it."""
    key = state.hunt.foe if state.hunt else state.quarry
    fallen = tuple(each.name for each in state.characters.values() if each.status == "dead")
    record = replace(
        event.record, anomaly=state.in_prose(key) if key else event.anomaly, fallen=fallen, ending=event.text
    )
    if not (hunt := state.hunt):
        return record
    known = state.foes[hunt.foe].traumas[: state.foes[hunt.foe].traumas_known]
    return replace(
        record,
        town=hunt.town,
        briefing=hunt.briefing,
        traumas=tuple(each.name for each in hunt.traumas),
        truths=tuple(each.truth for each in hunt.traumas if each.name in known),
        memo=hunt.office.get(record.verdict, ""),
    )


def _sequels(state: CainState, verdict: Verdict) -> Iterator[Sequel]:
    if hunt := state.hunt:
        earned = (
            Sequel("spared", hunt.returns.spared * (verdict == "spare")),
            Sequel("failed", hunt.returns.failed * (verdict == "fail")),
            Sequel("survivor", hunt.returns.survivor * hunt.freed),
        )
        yield from (each for each in earned if each.text)


def _ease_pressure(admin: Admin, gone: tuple[str, ...]) -> None:
    """Pressure is about to go back to 0, and the tag of any anomaly that stays on the table follows it."""
    state = admin.state
    for foe, sheet in state.foes.items():
        if state.pressure and sheet.kind == "anomaly" and foe not in gone:
            admin.record(TagResized(foe, max(1, state.tags[foe].length - state.pressure)))
