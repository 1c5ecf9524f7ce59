"""The open stage of a round, in which everyone says what they do and may think again."""

from dataclasses import replace
from typing import Literal

from companion.engine.errors import Refusal
from companion.engine.questions import Choice, Option, Pick
from companion.engine.text import listed
from companion.systems.solar.mechanics import harm, sides
from companion.systems.solar.mechanics.abilities import fitting, worth
from companion.systems.solar.mechanics.attempts import check_affordable, settled
from companion.systems.solar.mechanics.commands import (
    Declare,
    DeclareSide,
    Heal,
    HealSelf,
    Help,
    JoinSide,
    Lead,
    SameAgain,
)
from companion.systems.solar.mechanics.conflict import check_free_to_change, check_target, enemies_of, party_in, turn_on
from companion.systems.solar.mechanics.events.conflict import ActionDeclared, ActionWithdrawn
from companion.systems.solar.mechanics.rolls import Chain, roll_together
from companion.systems.solar.mechanics.state import Action, Attempt, Guide, SolarState


def declare(guide: Guide, command: Declare) -> None:
    who = command.attempt.who
    party_in(guide.state, who)
    if who in (each.who for each in command.helpers):
        raise Refusal(f"{guide.state.name(who)} cannot both lead and help.")
    aim = _take_aim(guide, who, command.target)
    action = Action(settled(guide, command.attempt, command.kind), command.kind, command.harming, aim)
    if command.harming and not action.attacks:
        raise Refusal("Only a perpendicular or a parallel action does harm. Leave the pool out.")
    if command.helpers:
        help_out(guide, Help(command.helpers, who))
    _record(guide, action)


def help_out(guide: Guide, command: Help) -> None:
    """Anyone who is not yet on the ally's side joins it."""
    state, conflict = guide.state, guide.state.pain
    for attempt in command.attempts:
        friends = [who for who in conflict.fighters if state[who].side == state[attempt.who].side]
        ally = command.ally or (friends[0] if friends and not conflict.has(attempt.who) else attempt.who)
        if attempt.who not in party_in(guide.state, ally).members:
            sides.join_side(guide, JoinSide((attempt.who,), ally))
        party_in(guide.state, attempt.who)
        _record(guide, Action(settled(guide, attempt, "supplementary"), "supplementary"), "helping")


def declare_side(guide: Guide, command: DeclareSide) -> None:
    state, rules = guide.state, guide.rules
    named = [who for who in command.who if state.fighting(who)] or command.who

    def skill(who: str) -> tuple[float, int]:
        character, dice = state[who], state.pain.banked.get(who, 0) - state.pain.bruises.get(who, 0)
        if command.ability:
            return character.rank(command.ability.lower()), dice
        return max((worth(character, it, rules) for it in fitting(character, command.kind, rules)), default=-1), dice

    for party in dict.fromkeys(party_in(state, who) for who in named):
        members = [who for who in party.members if who in named]
        leader = max(members, key=skill)
        helpers = tuple(
            Attempt(who, command.ability if state[who].rank(command.ability.lower()) else "")
            for who in members
            if who != leader
        )
        declare(guide, Declare(Attempt(leader, command.ability), command.kind, helpers=helpers))


def lead(guide: Guide, command: Lead) -> None:
    """The new leader rolls last. One who was only helping takes over the kind of action that the group had chosen."""
    state, party = guide.state, party_in(guide.state, command.who)
    own, led = state.pain.action_of(command.who), state.pain.lead(party)
    if led is None or (own and own.kind == "healing"):
        name = state.name(command.who)
        raise Refusal(f"Whoever declares last leads. Say what {name} does, as in `{name} attacks`.")
    if own and (own == led or own.kind != "supplementary"):
        guide.record(ActionDeclared(own))
        return
    attempt = own.attempt if own and led.kind != "defensive" else Attempt(command.who)
    helping = replace(led.attempt, mighty=0)
    guide.record(ActionDeclared(Action(helping, "supplementary"), "helping"))
    _record(guide, replace(led, attempt=settled(guide, attempt, led.kind)))


def same_again(guide: Guide, command: SameAgain) -> None:
    """Gift dice were for one roll, and points that have run out are not spent."""
    state, conflict = guide.state, guide.state.pain
    if command.who:
        party_in(state, command.who)
    wanted = (command.who,) if command.who else conflict.undeclared
    actions = [action for action in conflict.last_actions if action.who in wanted]
    if not actions:
        raise Refusal(f"There is nothing to repeat{f' for {listed(state.names(wanted))}' if wanted else ''}.")
    for action in actions:
        party = guide.state.pain.party_of(action.who)
        attempt = replace(action.attempt, gifts=())
        if attempt.payer and attempt.payer not in guide.state.pain.standing(party):
            attempt = replace(attempt, spend=0, payer=None)
        _take_aim(guide, action.who, None)
        again = replace(action, attempt=attempt, aim=action.aim if action.aim in conflict.fighters else None)
        if _objection(guide, again):
            secrets = {secret.title for secret in state[action.who].secrets if secret.cost}
            using = tuple(name for name in attempt.using if name not in secrets)
            again = replace(again, attempt=replace(attempt, spend=0, payer=None, mighty=0, using=using))
        _record(guide, again, "helping" if command.who and action.kind == "supplementary" else "last")


def heal(guide: Guide, command: Heal) -> None:
    state, who = guide.state, command.attempt.who
    if who == command.patient:
        name = state.name(who)
        raise Refusal(
            f"A check heals someone else. With the house rule `self_healing`, {name} can pay a mark off: "
            f"`{name} heals own harm {min(state[who].harm, default=1)}`."
        )
    harm.check_healing(state, guide.rules, who, command.patient)
    attempt = settled(guide, command.attempt, "healing")
    if state.fighting(who):
        _record(guide, Action(attempt, "healing", patient=command.patient))
        return
    if attempt.payer:
        raise Refusal(f"Only someone in the same group can spend points for {state.name(who)}.")
    check_affordable(state, guide.rules, [attempt])
    harm.heal_with(guide, who, command.patient, roll_together(guide, Chain([attempt], "healing"))[0].level)


def heal_self(guide: Guide, command: HealSelf) -> None:
    harm.check_self_healing(guide.state, guide.rules, command)
    if guide.state.fighting(command.who):
        _record(guide, Action(Attempt(command.who), "healing", patient=command.who, box=command.box))
    else:
        harm.pay_off(guide, command.who, command.box)


def withdraw_the_impossible(guide: Guide) -> None:
    """After a correction, or someone's giving, what was declared may no longer be possible."""
    for action in reversed(guide.state.pain.actions):
        alone = not guide.state.pain.opponent(guide.state.pain.party_of(action.who))
        if reason := "Their target is out." if action.attacks and alone else _objection(guide, action):
            guide.record(ActionWithdrawn(action.who, reason))


def _take_aim(guide: Guide, who: str, target: str | None) -> str | None:
    """Turn on a new target if there is one, and give the member of a group who was singled out."""
    state, party = guide.state, guide.state.pain.party_of(who)
    opponent = state.pain.opponent(party)
    if target is not None:
        check_target(state, party, target)
        if not opponent or target not in opponent.members:
            check_free_to_change(state, party, who)
            turn_on(guide, party, target)
        return target if len(state.pain.standing(state.pain.party_of(target))) > 1 else None
    if not opponent:
        enemies = {state.name(each): each for each in enemies_of(state, party)}
        text = f"{state.name(who)}'s target is out. Who is next?"
        options = tuple(map(Option, enemies))
        choice = Choice("target", text, options, options[0].name, who=state.name(who), side=state[who].side)
        turn_on(guide, party, enemies[guide.choose(choice, lambda chance: Pick(chance.choice(options).name)).option])
    return None


def _record(guide: Guide, action: Action, place: Literal["last", "helping"] = "last") -> None:
    if reason := _objection(guide, action):
        raise Refusal(reason)
    guide.record(ActionDeclared(action, place))


def _objection(guide: Guide, action: Action) -> str:
    state, rules, attempt = guide.state, guide.rules, action.attempt
    if attempt.payer and attempt.payer not in state.pain.standing(state.pain.party_of(action.who)):
        return f"Only a member of the same group can spend points for {state.name(action.who)}. Give a gift die."
    actions = [*(other for other in state.pain.actions if other.who != action.who), action]
    try:
        if action.box:
            harm.check_self_healing(state, rules, HealSelf(action.who, action.box))
        elif action.patient:
            harm.check_healing(state, rules, action.who, action.patient)
        check_affordable(_after_paying_off(state, actions), rules, (each.attempt for each in actions if not each.box))
    except Refusal as refusal:
        return str(refusal)
    return ""


def _after_paying_off(state: SolarState, actions: list[Action]) -> SolarState:
    """Points that are going to clear a mark cannot also be lent to an ally."""
    for action in actions:
        if action.box and (pool := state[action.who].harm.get(action.box)):
            sheet = state[action.who]
            state = state.with_character(replace(sheet, pools={**sheet.pools, pool: sheet.pools[pool] - action.box}))
    return state
