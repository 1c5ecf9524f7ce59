"""The roll of a round: disputes, the dice, and then harm and bonus dice for everyone at once."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from companion.engine.errors import Refusal
from companion.engine.questions import Choice, Option, Pick
from companion.engine.text import listed
from companion.systems.solar.mechanics import clash, harm
from companion.systems.solar.mechanics.abilities import fitting
from companion.systems.solar.mechanics.attempts import check_affordable, pool_of
from companion.systems.solar.mechanics.commands import Help
from companion.systems.solar.mechanics.conflict import end_if_over
from companion.systems.solar.mechanics.declarations import help_out
from companion.systems.solar.mechanics.events.base import Modifier
from companion.systems.solar.mechanics.events.conflict import (
    ActionDeclared,
    Clashed,
    DiceBanked,
    RoundBegun,
    RoundRolled,
)
from companion.systems.solar.mechanics.events.harm import HarmTaken
from companion.systems.solar.mechanics.events.rolls import PoolSpent
from companion.systems.solar.mechanics.gear import harm_parts, harm_with, weapon_of
from companion.systems.solar.mechanics.readback import answer_of, disputes, read_back, rivals_of
from companion.systems.solar.mechanics.rolls import Chain, roll_together
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import INNATE, LAST_BOX
from companion.systems.solar.mechanics.state import Action, Attempt, Conflict, Guide, Party, SolarState

_READY = (Option("roll", "everyone rolls at once"), Option("wait", "someone wants to change"))


def roll_if_ready(guide: Guide) -> None:
    """A table hears it all read back first. A lone player has had the last word already."""
    if guide.state.conflict and not guide.state.conflict.undeclared:
        ready = Choice("ready", read_back(guide.state), _READY, "roll", otherwise="wait") if guide.gm else None
        if ready is None or guide.choose(ready).option == "roll":
            _roll(guide)


def roll_now(guide: Guide) -> None:
    """Members of a group who have said nothing help whoever leads it."""
    state, conflict = guide.state, guide.state.pain
    if silent := [who for who in conflict.undeclared if not conflict.lead(conflict.party_of(who))]:
        names = state.names(silent)
        raise Refusal(f"{listed(names)} must declare first, as in `{names[0]} attacks` or `{names[0]} defends`.")
    help_out(guide, Help(tuple(map(Attempt, conflict.undeclared))))
    _roll(guide)


def forced_defence(state: SolarState, rules: Rules, action: Action, against: Action) -> Action:
    """With the innate ability of the opponent's pool, if it can be paid for. A point goes with it if it still fits."""
    character, was = state[action.who], action.attempt
    others = [each.attempt for each in state.pain.actions if each.who != action.who and not each.box]
    for ability in (INNATE[pool_of(against.attempt)], *fitting(character, "defensive", rules)):
        pool = character.abilities[ability].pool
        spend, payer = (min(was.spend, rules.points_a_check), was.payer) if pool == was.pool else (0, None)
        attempt = Attempt(was.who, ability, spend, pool, payer, was.bonus, was.penalty, was.gifts)
        try:
            check_affordable(state, rules, (*others, attempt))
        except Refusal:
            continue
        return Action(attempt, "defensive")
    raise AssertionError("whoever could pay to attack can pay to defend with the same pool")


def _roll(guide: Guide) -> None:
    declared = guide.state.pain.actions
    for action, against in disputes(guide.state.pain):
        _settle_dispute(guide, action, against)
    conflict = guide.state.pain
    parties = [party for party in conflict.parties_left if conflict.lead(party)]
    healers = [action for action in conflict.actions if action.kind == "healing" and not action.box]
    chains = [Chain([each.attempt for each in conflict.chain(it)], "action", facing(conflict, it)) for it in parties]
    results = roll_together(guide, *chains, *(Chain([action.attempt], "healing") for action in healers))
    levels = {rolled.attempt.who: rolled.level for rolled in results}
    clashes = [_clash(conflict, party, levels, guide.rules) for party in parties]
    free = (it for it in clashes if clash.frees_intention(it.action.kind, it.level, _kind(it.answer), it.answer_level))
    guide.record(RoundRolled(tuple(each.action.who for each in free)))
    for action in conflict.actions:
        if action.box:
            harm.pay_off(guide, action.who, action.box)
    for action in healers:
        harm.heal_with(guide, action.who, action.patient or "", levels[action.who])
    wounds = [wound for each in clashes if (wound := _resolve(guide, each))]
    for wound in wounds:
        harm.drop_out(guide, wound)
    if len(guide.state.pain.fighters) < len(conflict.fighters):
        end_if_over(guide)
    if guide.state.conflict:
        guide.record(RoundBegun(conflict.round + 1, declared))


def facing(conflict: Conflict, party: Party) -> tuple[str, ...]:
    opponent = conflict.opponent(party)
    return conflict.standing(opponent) if opponent else ()


def _settle_dispute(guide: Guide, action: Action, against: Action) -> None:
    state, character = guide.state, guide.state[action.who]
    defence, rival = forced_defence(state, guide.rules, action, against), state.name(against.who)
    options = (
        Option("defend", f"roll {defence.attempt.ability}: take only the margin, and deal no harm"),
        Option("parallel", f"roll {action.attempt.ability}: each takes the other's whole level"),
    )
    text = f"{rival} will not be hindered and goes parallel. Does {character.name} defend, or go parallel too?"
    choice = Choice("dispute", text, options, "defend", who=character.name, side=character.side)

    def policy(_: Random) -> Pick:
        stronger = character.rank(action.attempt.ability) >= state[against.who].rank(against.attempt.ability)
        return Pick("parallel" if stronger and character.worst_harm <= state[against.who].worst_harm else "defend")

    defends = guide.choose(choice, policy).option == "defend"
    guide.record(ActionDeclared(defence if defends else replace(action, kind="parallel"), "same"))


def _clash(conflict: Conflict, party: Party, levels: Mapping[str, int], rules: Rules) -> Clashed:
    *helping, action = conflict.chain(party)
    level, helpers = levels[action.who], tuple(each.who for each in helping)
    if action.attacks:
        target = conflict.opponent(party)
        opponent, answer = conflict.leader(target) if target else None, answer_of(conflict, party)
        against = levels[answer.who] if answer else 0
        gain = clash.harm_dealt(action.kind, level, _kind(answer), against, rules)
    else:
        answer = max(rivals_of(conflict, party), key=lambda each: levels[each.who], default=None)
        opponent, against = answer.who if answer else None, levels[answer.who] if answer else 0
        gain = clash.dice_earned(action.kind, level, against, rules)
    tied = answer is not None and level == against and not (action.attacks and answer.kind == "parallel")
    return Clashed(
        action, level, opponent, answer, against, "success" if gain else "tie" if tied else "failure", helpers
    )


def _resolve(guide: Guide, clashed: Clashed) -> HarmTaken | None:
    guide.record(clashed)
    action, rules = clashed.action, guide.rules
    if clashed.result != "success":
        return None
    if action.kind == "defensive" or action.kind == "supplementary":
        dice = clash.dice_earned(action.kind, clashed.level, clashed.answer_level, rules)
        guide.record(DiceBanked(action.who, dice, action.kind))
        return None
    if clashed.opponent is None:
        return None
    dealt = clash.harm_dealt(action.kind, clashed.level, _kind(clashed.answer), clashed.answer_level, rules)
    victim = _victim(guide, action, guide.state.pain.party_of(clashed.opponent), dealt)
    if action.attempt.mighty:
        guide.record(PoolSpent(action.who, "vigor", action.attempt.mighty, "a Mighty Blow"))
    wound = _wound(guide.state, rules, action, victim, dealt)
    guide.record(wound)
    return wound


def _wound(state: SolarState, rules: Rules, action: Action, victim: str, dealt: int) -> HarmTaken:
    pool = action.harming or pool_of(action.attempt)
    parts, weapon = (
        harm_parts(state, rules, action.attempt, victim, pool),
        weapon_of(state, rules, action.attempt, victim),
    )
    return replace(
        harm.harm_of(state, rules, victim, harm_with(dealt, parts, rules), pool),
        by=action.who,
        ability=action.attempt.ability,
        weapon=weapon.reason if weapon else "",
        parts=(Modifier(dealt, "the roll"), *parts),
    )


def _victim(guide: Guide, action: Action, party: Party, dealt: int) -> str:
    """One hit is never split. Winners put it where it hurts most, and losers where it hurts least."""
    state, members, by_winners = guide.state, guide.state.pain.standing(party), guide.rules.group_harm == "winners"
    if len(members) == 1:
        return members[0]
    if by_winners and action.aim in members:
        return action.aim
    wounds = {state.name(who): _wound(state, guide.rules, action, who, dealt) for who in members}
    options = tuple(
        Option(name, f"box {wound.box}, {wound.severity}" if wound.box else "forced to give")
        for name, wound in wounds.items()
    )
    leader, chooser = (
        state.name(state.pain.leader(party)),
        state[action.who if by_winners else state.pain.leader(party)],
    )
    sign = 1 if by_winners else -1
    best = max(wounds, key=lambda name: (sign * (wounds[name].box or LAST_BOX + 1), sign * (name == leader)))
    text = f"Who takes the harm from {state.name(action.who)}: {listed(wounds, 'or')}?"
    choice = Choice("harmed", text, options, best, who=chooser.name, side=chooser.side)
    picked = guide.choose(choice, lambda chance: Pick(chance.choice((best, leader)) if by_winners else best))
    return wounds[picked.option].who


def _kind(action: Action | None) -> str | None:
    return action.kind if action else None
