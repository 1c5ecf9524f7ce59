"""A hunt and a career at a glance: the leads, and the sensible next step."""

from collections.abc import Iterator

from companion.content.drawn import FILES
from companion.engine.command import Command
from companion.engine.display import Line
from companion.engine.requests import Query, Reply
from companion.engine.text import capitalised, counted, listed
from companion.systems.cain.mechanics.actions.trying import Try
from companion.systems.cain.mechanics.conflict import StartConflict
from companion.systems.cain.mechanics.dice import Effort, needed_for
from companion.systems.cain.mechanics.hunts.base import current
from companion.systems.cain.mechanics.hunts.career import Advance, EndSession
from companion.systems.cain.mechanics.hunts.costs import PRICES
from companion.systems.cain.mechanics.hunts.course import EndHunt, NewHunt
from companion.systems.cain.mechanics.hunts.creation import NewCharacter
from companion.systems.cain.mechanics.hunts.downtime import TakeDayOff
from companion.systems.cain.mechanics.hunts.investigation import Confront, Investigate, Oblige, is_exposed, pool_at
from companion.systems.cain.mechanics.hunts.office import Office
from companion.systems.cain.mechanics.hunts.rest import Rest
from companion.systems.cain.mechanics.hunts.stores import Requisition, account_of
from companion.systems.cain.mechanics.hunts.travel import GoTo, ways_in
from companion.systems.cain.mechanics.leads import PALACE, Hunt
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.scenes import NextScene
from companion.systems.cain.mechanics.sheets import Ware
from companion.systems.cain.mechanics.state import CainState
from companion.world.attempts import approach_for
from companion.world.moving import Go
from companion.world.offers import Offer, offers, suggestion


class Leads(Query[CainState, Rules]):
    def reply(self, state: CainState, rules: Rules) -> Reply:
        hunt = current(state)
        lines = [Line(f"{hunt.title}. {hunt.briefing}", spoken=f"{hunt.title}.")]
        lines += [
            Line(f"Found, from {lead.name}: {lead.clue}", spoken="")
            for lead in hunt.leads.values()
            if lead.status == "solved"
        ]
        lines += [Line(f"Keepsakes: {listed(state.keepsakes)}.")] * bool(state.keepsakes)
        for key in hunt.with_status("open"):
            lead = hunt.leads[key]
            lines.append(Line(f"Open: {lead.name}, {lead.why}."))
            lines += ways_in(lead) if lead.visited else ()
        if hunt.palace_found:
            lines.append(Line(f"The palace: {hunt.leads[PALACE].name}."))
        return Reply(tuple(lines))


class Shop(Query[CainState, Rules]):
    def reply(self, state: CainState, rules: Rules) -> Reply:
        purses = listed(f"{state.name(who)} has {state.characters[who].scrip} scrip" for who in state.living)
        wares = (Line(f"- {it.name}, {it.scrip}: {account_of(it, rules)}.") for it in _shop())
        heading = Line(f"{purses or 'Nobody has scrip'}. Between hunts, say `buy` and a word of one of these:")
        return Reply((heading, *wares))


def _shop() -> tuple[Ware, ...]:
    return FILES.read(Office, "cain/office").shop


def _between_hunts(state: CainState, rules: Rules) -> Iterator[Command]:
    for who in state.active if state.off_duty else ():
        sheet = state.characters[who]
        yield from [TakeDayOff(who)] * (state.days_off < rules.days_off)
        wanted = (each for each in _shop() if each not in sheet.wares and (each.effect != "calm" or sheet.strain))
        yield from [Requisition(who, each.name) for each in wanted if each.scrip <= sheet.scrip][:3]


def best_way(state: CainState, rules: Rules, who: str, key: str) -> str:
    def chance_of_failing(skill: str) -> float:
        pool = pool_at(state, rules, Investigate(who, key, Effort(skill)))
        miss = (needed_for(pool, rules) - 1) / 6
        return miss**pool.dice if pool.dice else 1 - (1 - miss) ** rules.dice_with_no_skill

    return min(rules.skills, key=chance_of_failing)


def moves(state: CainState, rules: Rules) -> Iterator[Command]:
    """Between conflicts, best first."""
    beaten = state.quarry is not None and state.tags[state.quarry].full
    if not state.living:
        yield NewCharacter()
    elif beaten and state.quarry:
        yield from [EndHunt("spare")] * bool(state.foes[state.quarry].traumas_known)
        yield EndHunt("execute")
    elif state.hunt:
        yield from _investigation(state, rules, state.hunt)
    else:
        yield from [EndSession()] * (state.off_duty and not state.session_over)
        yield from (Advance(who) for who in state.active if state.characters[who].xp >= rules.advance_xp)
        standing = [
            StartConflict((foe,))
            for foe in state.foes
            if not state.tags[foe].full and state.active and state.is_near(foe)
        ]
        yield from (command for command, _ in exploring(state))
        fresh = [NewHunt(), NewCharacter()]
        yield from (*fresh, *standing) if state.outcome or state.off_duty else (*standing, *fresh)
        yield from _between_hunts(state, rules)
        yield NextScene()


def sensible(state: CainState, rules: Rules) -> Command:
    """For a simulation, which wants the scenario's own fight."""
    offered = list(moves(state, rules))
    fights: Iterator[Command] = (each for each in offered if isinstance(each, StartConflict))
    return Go(state.ambush.place) if state.ambush else next(fights, offered[0])


def next_step(state: CainState, rules: Rules) -> str:
    match next(moves(state, rules)):
        case NewCharacter():
            return f"Say `new character` for {'a successor' if state.characters else 'an executioner'}."
        case EndHunt(verdict) if state.quarry:
            verdicts = ["`execute`", *["`spare`"] * (verdict == "spare"), "`walk away`"]
            return f"{state.name(state.quarry)} is beaten. Say {listed(verdicts, 'or')}."
        case EndSession():
            return "Say `end session` for XP. Before a `new hunt` there is time for `downtime` and the `shop`."
        case Advance(who):
            return f"Say `{state.name(who)} advances` to spend XP, or `new hunt`."
        case NewHunt() if state.off_duty and state.days_off < rules.days_off:
            return "Say `downtime`, `shop` or `new hunt`."
        case NewHunt() if state.off_duty:
            return "Say `shop` or `new hunt`."
        case NewHunt():
            return "Say `new hunt`, or `new character` to add another executioner first."
        case StartConflict():
            return "Say `start a conflict` when you are ready, or `help`."
    if not state.hunt and state.outcome and state.quarry and state.is_near(state.quarry):
        return f"{state.name(state.quarry)} is not beaten. You can `rest` and attack again, or `walk away`."
    return _leads_step(state, state.hunt, rules) if state.hunt else suggestion(exploring(state))


def exploring(state: CainState) -> list[Offer]:
    return offers(state, lambda who, approach: Try(who, approach.deed, Effort(approach.skill)))


def notes(state: CainState) -> Iterator[Line]:
    if (hunt := state.hunt) and not state.conflict:
        clues, traumas = len(hunt.with_status("solved")), state.foes[hunt.foe].traumas_known
        found = f"{counted(clues, 'clue')}, {traumas} of {counted(len(hunt.traumas), 'trauma')}"
        yield Line(f"{hunt.title}: {found}, {counted(len(state.keepsakes), 'keepsake')}.")


def _leads_step(state: CainState, hunt: Hunt, rules: Rules) -> str:
    open_leads = hunt.with_status("open")
    for key in open_leads:
        if is_exposed(state, key) and (lie := hunt.leads[key].lie):
            return f"{lie.exposed} Say `confront {hunt.leads[key].name}`."
    steps = [f"`go to {hunt.leads[key].name}`" for key in open_leads if key != hunt.at]
    if hunt.at in open_leads:
        steps.insert(0, "`talk`" if hunt.leads[hunt.at].kind == "person" else "`search`")
    steps += ["`enter the palace`"] * hunt.palace_found + ["`rest`"] * _weary(state, rules)
    step = capitalised(f"{'say what you do, or' if hunt.at in open_leads else 'say'} {listed(steps, 'or')}.")
    unarmed = hunt.palace_found and open_leads and not state.foes[hunt.foe].traumas_known
    return step + " You know none of its traumas yet, and without one the fight is seldom won." * bool(unarmed)


def _is_a_lead(state: CainState, command: Command) -> bool:
    """Those are offered as investigations."""
    return isinstance(command, Go) or (isinstance(command, Try) and not approach_for(state, command.deed)[1].reveals)


def _weary(state: CainState, rules: Rules) -> bool:
    sheets = (state.characters[who] for who in state.active)
    return state.pressure < rules.most_pressure and any(each.stress >= 3 or not each.bursts for each in sheets)


def _investigation(state: CainState, rules: Rules, hunt: Hunt) -> Iterator[Command]:
    if not state.active:
        yield NextScene()
        return
    open_leads = sorted(hunt.with_status("open"), key=lambda key: key != hunt.at)
    yield from (Confront(state.active[0], key) for key in open_leads if is_exposed(state, key))
    ready = hunt.palace_found and (not open_leads or state.pressure >= rules.most_pressure - 2)
    if ready:
        yield from [Rest()] * _weary(state, rules)
        yield GoTo(PALACE)
    for key in open_leads:
        ways = ((who, best_way(state, rules, who, key)) for who in state.active)
        for who, skill in sorted(ways, key=lambda way: -state.characters[way[0]].skill(way[1])):
            yield Investigate(who, key, Effort(skill))
        lead = hunt.leads[key]
        if key != hunt.at:
            yield GoTo(key)
        elif lead.want:
            yield from (
                Oblige(who, key)
                for who in state.active
                if lead.price != "kit" or state.characters[who].kit >= PRICES["kit"]
            )
    yield from (command for command, _ in exploring(state) if not _is_a_lead(state, command))
    if not ready:
        yield from [Rest()] * _weary(state, rules)
        yield from [GoTo(PALACE)] * hunt.palace_found
    yield EndHunt("fail")
