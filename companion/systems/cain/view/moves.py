"""What can be done now, and what a sensible player would do."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from companion.engine.codec import type_name
from companion.engine.command import Command
from companion.engine.text import capitalised, listed
from companion.systems.cain.mechanics.actions.act import Act
from companion.systems.cain.mechanics.actions.analyze import Analyze
from companion.systems.cain.mechanics.actions.answer import AnswerThreat
from companion.systems.cain.mechanics.actions.defend import Defend
from companion.systems.cain.mechanics.actions.flee import Flee
from companion.systems.cain.mechanics.actions.set_up import SetUp
from companion.systems.cain.mechanics.actions.trying import Try
from companion.systems.cain.mechanics.base import CainCommand
from companion.systems.cain.mechanics.conflict import StartConflict
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.dice import Effort, needed_for, pool_for, why_hard
from companion.systems.cain.mechanics.endings import GiveUp
from companion.systems.cain.mechanics.hunts import climax
from companion.systems.cain.mechanics.hunts.career import Advance
from companion.systems.cain.mechanics.hunts.climax import FreeVictim, ShowKeepsake, SpeakTruth
from companion.systems.cain.mechanics.hunts.course import EndHunt
from companion.systems.cain.mechanics.hunts.downtime import TakeDayOff
from companion.systems.cain.mechanics.hunts.investigation import Confront, Investigate, Oblige
from companion.systems.cain.mechanics.hunts.powers import Invoke
from companion.systems.cain.mechanics.hunts.stores import Requisition
from companion.systems.cain.mechanics.hunts.travel import GoTo, price_of
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.sides import own_goal
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.mechanics.tags import exit_tag
from companion.systems.cain.mechanics.threats import LetThreatLand
from companion.systems.cain.view import hunts

STRAIN_KEPT_SPARE = 4


def moves(state: CainState, rules: Rules) -> Iterator[Command]:
    if state.scene.threat:
        answers = [AnswerThreat(who, best_effort(state, rules, who, None)) for who in state.active]
        yield from sorted(answers, key=lambda it: -state.characters[it.who].skill(it.effort.skill))
        yield LetThreatLand()
    elif state.conflict:
        for who in state.to_act:
            yield from mystery_moves(state, who)
            yield from (Act(who, best_effort(state, rules, who, tag), tag) for tag in _targets(state, who))
        for who in state.to_act:
            yield from _other_actions(state, rules, who)
        yield GiveUp()
    else:
        yield from hunts.moves(state, rules)


def sensible(state: CainState, rules: Rules, chance: Random) -> Command:
    """Press the goal with the best dice, spend what there is to spend, and let the dying defend."""
    if state.scene.threat:
        return next(moves(state, rules))
    if not state.conflict:
        return hunts.sensible(state, rules)
    who, fit = chance.choice(state.to_act), [each for each in state.active if not _dying(state, rules, each)]
    if fit and who not in fit:
        return Defend(who, next((each for each in fit if each in state.to_act), fit[0]))
    tag, character = _targets(state, who)[0], state.characters[who]
    effort = best_effort(state, rules, who, tag)
    spare = character.bursts > (effort.skill == MENTAL) and (tag not in state.foes or state.foes[tag].kind == "lesser")
    return Act(who, replace(effort, burst=spare, agony=character.pathos >= 2 and not character.agony_used), tag)


def next_step(state: CainState, rules: Rules) -> str:
    if state.scene.threat and isinstance(answer := next(moves(state, rules)), AnswerThreat):
        example = f"{state.name(answer.who)} answers the threat with {answer.effort.skill}"
        return f"Anyone may roll against the threat, as in `{example}`, or `let it land`."
    if state.conflict:
        ways = {SpeakTruth: "`speak the truth`", ShowKeepsake: "`show a keepsake`", FreeVictim: "`free the victim`"}
        open_now = dict.fromkeys(ways[type(each)] for who in state.to_act[:1] for each in mystery_moves(state, who))
        mystery = f" You can also {listed(open_now, 'or')}." * bool(open_now)
        return f"Still to act: {listed(map(state.name, state.to_act))}.{mystery}"
    return hunts.next_step(state, rules)


def label(state: CainState, command: Command) -> tuple[str | None, str]:
    match command:
        case Act(who, effort, tag) if tag:
            verb = "Work at" if tag not in state.foes else "Blast" if effort.skill == MENTAL else "Attack"
            return state.name(who), f"{verb} {state.name(tag)} ({effort.skill.title()})"
        case Defend(who, ally):
            return state.name(who), f"Defend {state.name(ally)}"
        case SetUp(who, effort, ally):
            return state.name(who), f"Set up {state.name(ally)} ({effort.skill.title()})"
        case Analyze(who, effort, foe=foe) if foe:
            return state.name(who), f"Study {state.name(foe)} ({effort.skill.title()})"
        case Flee(who):
            return state.name(who), "Flee"
        case AnswerThreat(who, effort):
            return state.name(who), f"Answer the threat ({effort.skill.title()})"
        case StartConflict(foes) if foes:
            return None, f"Confront {listed(map(state.name, foes))}"
        case Invoke(who, power):
            return state.name(who), f"Use {power}"
        case Try(who, deed, effort):
            return state.name(who), f"{capitalised(deed)} ({effort.skill.title()})"
    return _hunt_label(state, command)


def _hunt_label(state: CainState, command: Command) -> tuple[str | None, str]:
    match command:
        case Investigate(who, key, effort) if state.hunt:
            lead = state.hunt.leads[key]
            return state.name(
                who
            ), f"{'Talk to' if lead.kind == 'person' else 'Search'} {lead.name} ({effort.skill.title()})"
        case GoTo(key) if state.hunt:
            return None, f"Go to {state.hunt.leads[key].name}"
        case SpeakTruth(who, trauma):
            return state.name(who), f"Speak of {trauma}"
        case ShowKeepsake(who, keepsake):
            return state.name(who), f"Show {keepsake}"
        case FreeVictim(who) if state.hunt and state.hunt.victim:
            return state.name(who), capitalised(state.hunt.victim.deed)
        case Confront(who, key) if state.hunt:
            return state.name(who), f"Confront {state.hunt.leads[key].name}"
        case TakeDayOff(who):
            return state.name(who), "Downtime"
        case Requisition(who, ware):
            return state.name(who), f"Buy {ware}"
        case Oblige(who, key) if state.hunt:
            return state.name(who), f"Oblige, for {price_of(state.hunt.leads[key])}"
        case Advance(who):
            return state.name(who), "Advance"
        case EndHunt(verdict):
            return None, "Abandon the hunt" if verdict == "fail" else verdict.title()
    return None, type_name(type(command)).replace("_", " ").capitalize()


def corrections(state: CainState) -> Iterator[tuple[str, str, CainCommand]]:
    long_beaten = [foe for foe in state.foes if state.tags[foe].full and foe != state.quarry][:-2]
    tags = [tag for tag in state.tags if tag not in long_beaten]
    for by, sign in ((-1, "−"), (1, "+")):
        yield from ((state.name(who), f"{sign}1 stress", Correct(who, "stress", by, True)) for who in state.living)
        yield from ((state.name(tag), f"{sign}1 slash", Correct(tag, "marked", by, True)) for tag in tags)


def mystery_moves(state: CainState, who: str) -> Iterator[SpeakTruth | ShowKeepsake | FreeVictim]:
    yield from (SpeakTruth(who, each.name) for each in climax.truths_left(state))
    yield from (ShowKeepsake(who, each) for each in climax.keepsakes_left(state))
    yield from [FreeVictim(who)] * climax.can_free(state)


def best_effort(state: CainState, rules: Rules, who: str, tag: str | None) -> Effort:
    """The skill with the most successes to expect. Mental only where it is better, and can be paid for."""
    character = state.characters[who]
    can_pay = character.bursts or character.strain <= character.strain_cap(rules) - STRAIN_KEPT_SPARE

    def by_skill(skill: str) -> int:
        needed = rules.hard_success_on if why_hard(state, who, skill, tag) else rules.success_on
        return character.skill(skill) * (7 - needed)

    def by_pool(skill: str) -> int:
        pool = pool_for(state, rules, who, Effort(skill), "act", tag)
        return pool.dice * (7 - needed_for(pool, rules))

    best = max(rules.skills, key=by_skill)
    return Effort(max((best, MENTAL), key=by_pool) if tag and can_pay else best)


def _targets(state: CainState, who: str) -> list[str]:
    """The goals first, then the foes, then whatever else is in the way."""
    goals = (own,) if (own := own_goal(state, who)) else state.conflict.goals if state.conflict else ()
    others = [key for key, tag in state.tags.items() if tag.kind in ("complication", "obstacle", "created")]
    return [key for key in dict.fromkeys((*goals, *state.opponents, *others)) if not state.tags[key].full]


def _other_actions(state: CainState, rules: Rules, who: str) -> Iterator[CainCommand]:
    effort, allies = best_effort(state, rules, who, None), [each for each in state.active if each != who]
    for tag in state.opponents:
        best = best_effort(state, rules, who, tag)
        if state.foes[tag].kind == "anomaly":
            yield Act(who, effort if best.skill == MENTAL else Effort(MENTAL), tag)
    yield from (Defend(who, ally) for ally in allies)
    yield from (SetUp(who, effort, ally) for ally in allies if ally not in state.scene.set_ups)
    study = Effort("investigation") if "investigation" in rules.skills else effort
    yield from (Analyze(who, study, foe=foe) for foe in state.opponents if not state.standings[foe].revealed)
    character = state.characters[who]
    for power in (each for each in character.powers if each.cost <= character.bursts):
        if power.effect in ("attack", "slash"):
            yield from (Invoke(who, power.name, tag) for tag in _targets(state, who)[:1])
        elif character.stress if power.effect == "heal" else power.effect != "story" and who not in state.scene.set_ups:
            yield Invoke(who, power.name)
    yield Flee(who, effort if exit_tag(state) else None)


def _dying(state: CainState, rules: Rules, who: str) -> bool:
    return state.characters[who].on_the_brink(rules)
