"""What comes of one party's roll in a round: harm for an opponent, or dice in the bank."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Literal

from companion.engine.display import Line
from companion.engine.questions import OWN_WORDS, Choice, Option, Pick
from companion.engine.text import listed, words_in
from companion.systems.solar.mechanics import clash
from companion.systems.solar.mechanics.attempts import pool_of
from companion.systems.solar.mechanics.base import SolarEvent, with_conflict
from companion.systems.solar.mechanics.gear import harm_parts, harm_with, weapon_of
from companion.systems.solar.mechanics.harm import HarmTaken, harm_of
from companion.systems.solar.mechanics.modifiers import Modifier, bonus_dice
from companion.systems.solar.mechanics.pools import PoolSpent
from companion.systems.solar.mechanics.readback import answer_of, rivals_of
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.shares import shared_out, shares_in
from companion.systems.solar.mechanics.sheets import LAST_BOX, POOLS
from companion.systems.solar.mechanics.state import Action, Conflict, Guide, Party, SolarState

_BANKED = {
    "contest": "The winner of the contest opens with bonus dice.",
    "defensive": "A defence that beats the attack banks the difference.",
    "supplementary": "A supplementary action that succeeds banks its whole level.",
}


class Clashed(SolarEvent):
    """How one party's action went. Harm and banked dice follow as events of their own.

    `RoundRolled` tells its story, with the rest of the round.
    """

    action: Action
    level: int
    opponent: str | None
    """The leader of the party that it was aimed at, or held against."""
    answer: Action | None
    """What the opponent did about it. None if they were busy with someone else, or healing."""
    answer_level: int
    result: Literal["success", "failure", "tie"]
    """An attack succeeds if it harms, and any other action if it earns dice."""
    helpers: tuple[str, ...] = ()

    @property
    def frees_intention(self) -> bool:
        return clash.frees_intention(self.action.kind, self.level, _kind(self.answer), self.answer_level)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        action = self.action
        if self.result == "tie" and action.kind == "perpendicular" and state[action.who].player:
            yield Line("A tie: nobody is harmed.", "On a tie between perpendicular actions, both may change intention.")
        elif action.attacks and self.level and self.opponent is not None and self.answer is None:
            opponent, attacker = state.name(self.opponent), state.name(action.who)
            yield Line("", f"{opponent} did nothing about {attacker}, so the attack lands in full.")


class DiceBanked(SolarEvent):
    who: str
    dice: int
    source: Literal["contest", "defensive", "supplementary"]

    def apply(self, state: SolarState) -> SolarState:
        return with_conflict(state, banked={**state.pain.banked, self.who: self.dice})

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        text = f"{state.name(self.who)} has {bonus_dice(self.dice)} for the next action."
        why = f"{_BANKED[self.source]} They last for one action."
        yield Line(text, why, tone="good" if state[self.who].player else "bad")


def clash_of(conflict: Conflict, party: Party, levels: Mapping[str, int], rules: Rules) -> Clashed:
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


def resolve(guide: Guide, clashed: Clashed) -> list[HarmTaken]:
    guide.record(clashed)
    action, rules = clashed.action, guide.rules
    if clashed.result != "success":
        return []
    if action.kind == "defensive" or action.kind == "supplementary":
        dice = clash.dice_earned(action.kind, clashed.level, clashed.answer_level, rules)
        guide.record(DiceBanked(action.who, dice, action.kind))
        return []
    if clashed.opponent is None:
        return []
    dealt = clash.harm_dealt(action.kind, clashed.level, _kind(clashed.answer), clashed.answer_level, rules)
    wounds = _wounds(guide, action, guide.state.pain.party_of(clashed.opponent), dealt)
    if action.attempt.mighty:
        guide.record(PoolSpent(action.who, "vigor", action.attempt.mighty, "a Mighty Blow"))
    guide.record(*wounds)
    return wounds


def _wound(state: SolarState, rules: Rules, action: Action, victim: str, dealt: int) -> HarmTaken:
    pool = action.harming or pool_of(action.attempt)
    parts, weapon = (
        harm_parts(state, rules, action.attempt, victim, pool),
        weapon_of(state, rules, action.attempt, victim),
    )
    return replace(
        harm_of(state, rules, victim, harm_with(dealt, parts, rules), pool),
        by=action.who,
        ability=action.attempt.ability,
        weapon=weapon.reason if weapon else "",
        parts=(Modifier(dealt, "the roll"), *parts),
    )


def _share(state: SolarState, rules: Rules, action: Action, victim: str, share: int) -> HarmTaken:
    """The weapon is in the share already. Each one's armour comes off their own."""
    whole = _wound(state, rules, action, victim, share)
    armour = [part for part in whole.parts if part.amount < 0]
    harm = harm_of(state, rules, victim, harm_with(share, armour, rules), whole.pool)
    return replace(
        harm, by=whole.by, ability=whole.ability, weapon=whole.weapon, parts=(Modifier(share, "the share"), *armour)
    )


def _harm_to_share(state: SolarState, rules: Rules, action: Action, victims: Iterable[str], dealt: int) -> int:
    """Before armour. A weapon counts once, at the rating that holds against all who share."""
    wounds = (_wound(state, rules, action, who, dealt) for who in victims)
    return min((sum(part.amount for part in wound.parts if part.amount > 0) for wound in wounds), default=dealt)


def _wounds(guide: Guide, action: Action, party: Party, dealt: int) -> list[HarmTaken]:
    """All on one, or in shares. Left to themselves, winners put it where it hurts most, and losers where least."""
    state, rules, members = guide.state, guide.rules, guide.state.pain.standing(party)
    by_winners = rules.group_harm == "winners"
    if len(members) == 1:
        return [_wound(state, rules, action, members[0], dealt)]
    if by_winners and action.aim and action.aim in members:
        return [_wound(state, rules, action, action.aim, dealt)]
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
    if (harm := _harm_to_share(state, rules, action, members, dealt)) > 1:
        text += f" Or share out the {harm}, as in `{harm - 1} on {options[0].name} and 1 on {options[1].name}`."
    choice = Choice("harmed", text, options, best, free=True, who=chooser.name, side=chooser.side)
    picked = guide.choose(choice, lambda chance: Pick(chance.choice((best, leader)) if by_winners else best))
    if picked.option != OWN_WORDS:
        return [wounds[picked.option]]
    shares = shares_in(picked.words, [state[who] for who in members])
    levels = shared_out(shares, _harm_to_share(state, rules, action, shares, dealt))
    pool = next((each for each in POOLS if each in words_in(picked.words)), None)
    shared = (_share(state, rules, action, who, level) for who, level in levels.items())
    return [replace(each, pool=pool or each.pool) for each in shared]


def _kind(action: Action | None) -> str | None:
    return action.kind if action else None
