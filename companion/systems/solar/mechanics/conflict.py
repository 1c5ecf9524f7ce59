"""Bringing down the pain: how a conflict starts, who is on which side, what each wants, and how it ends."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import Refusal
from companion.engine.questions import Choice, Option, Text
from companion.engine.text import listed, one_line
from companion.systems.solar.mechanics.commands import BringDownThePain, ChangeIntention, Give
from companion.systems.solar.mechanics.events.conflict import (
    ConflictEnded,
    DiceBanked,
    DroppedOut,
    IntentionChanged,
    PainBroughtDown,
)
from companion.systems.solar.mechanics.events.harm import HarmShakenOut
from companion.systems.solar.mechanics.harm import shaken_out
from companion.systems.solar.mechanics.sheets import Character
from companion.systems.solar.mechanics.state import Guide, Outcome, Party, Result, SolarState

INTENTION_CHARACTERS = 200


def bring_down(guide: Guide, command: BringDownThePain, sides: Sequence[Party] = ()) -> None:
    """The sides are those of the contest, unless others are given."""
    state, character = guide.state, guide.state.present(command.who)
    if state.conflict:
        raise Refusal("The pain is already down. Declare an action, or give.")
    if not character.player:
        raise Refusal(f"A character of the Story Guide never brings down the pain: {character.name} takes the result.")
    contest = state.contest
    if contest is None or command.who not in contest.rivals:
        rival = next((each.name for each in reversed(state.foes)), "NAME")
        raise Refusal(
            f"The pain is brought down on a contest that {character.name} has just been in. "
            f"Say `{character.name} contests {rival}` first."
        )
    parties = []
    for side in sorted(sides or contest.sides, key=lambda side: command.who not in side.members):
        stated = command.intention if command.who in side.members else ""
        parties.append(with_intention(guide, replace(side, intention=stated or side.intention)))
    guide.record(PainBroughtDown(command.who, tuple(parties)))
    dice = contest.margin if guide.rules.opening_bonus == "margin" else contest.level
    if dice and guide.state.fighting(contest.winner):
        guide.record(DiceBanked(contest.winner, dice, "contest"))


def with_intention(guide: Guide, party: Party) -> Party:
    """Ask what a party wants, unless that has been said or the scenario has it."""
    state, first = guide.state, guide.state[party.members[-1]]
    written = state.scene.stakes if first.player and not state[party.target].player else ""
    intention = party.intention or written or next(iter(intentions_of(state, first, party.target)), "")
    if not intention:
        wants = "does" if len(party.members) == 1 and not first.plural else "do"
        text = f"What {wants} {listed(state.names(party.members))} intend to get from this?"
        intention = guide.ask(Text("intention", text, _beat(state, party.target), who=first.name, side=first.side))
    return replace(party, intention=_worded(intention))


def intentions_of(state: SolarState, character: Character, target: str) -> list[str]:
    return [_worded(each.replace("{target}", state.name(target))) for each in character.intentions]


def change_intention(guide: Guide, command: ChangeIntention) -> None:
    state, party = guide.state, party_in(guide.state, command.who)
    target = party.target if command.target is None else command.target
    if command.target is not None:
        check_target(state, party, target)
    check_free_to_change(state, party, command.who)
    intention = command.intention
    if not intention and command.target is None:
        text = f"What does {state.name(command.who)} intend now?"
        intention = guide.ask(Text("intention", text, party.intention, who=state.name(command.who)))
    guide.record(IntentionChanged(command.who, _worded(intention or _beat(state, target)), target))


def check_free_to_change(state: SolarState, party: Party, who: str) -> None:
    if not party.may_change and state.pain.opponent(party):
        name = state.name(who)
        raise Refusal(
            "An intention, and with it the target, can change only after a defensive action or a tie between "
            f"perpendicular ones. Say `{name} defends`, and change it next round."
        )


def check_target(state: SolarState, party: Party, target: str) -> None:
    if target in party.members:
        raise Refusal(f"{state.name(target)} is on the same side. Name an opponent.")
    party_in(state, target)


def turn_on(guide: Guide, party: Party, target: str) -> None:
    """A new target is a change of intention."""
    state, leader = guide.state, guide.state.pain.leader(party)
    intention = next(iter(intentions_of(state, state[leader], target)), _beat(state, target))
    guide.record(IntentionChanged(leader, intention, target))


def party_in(state: SolarState, who: str) -> Party:
    """The party of someone who is still standing."""
    conflict, name = state.pain, state.name(who)
    if who in conflict.out:
        raise Refusal(f"{name} is out of this conflict. Still in it: {listed(state.names(conflict.fighters))}.")
    if not conflict.has(who):
        allies = [each for each in conflict.fighters if state[each].side == state[who].side]
        how = (
            f"{state.name(allies[0])}'s side" if allies else f"the conflict against {state.name(conflict.fighters[0])}"
        )
        raise Refusal(f"{name} is not in this conflict. Say `{name} joins {how}` first.")
    return conflict.party_of(who)


def enemies_of(state: SolarState, party: Party) -> list[str]:
    """The leaders of the parties that this one might turn on: first those that are against it or across the table."""
    conflict, side = state.pain, state[party.members[0]].side
    others = [other for other in conflict.parties_left if other != party]
    hostile = [it for it in others if conflict.opponent(it) == party or state[it.members[0]].side != side]
    return [conflict.leader(other) for other in hostile or others]


def give(guide: Guide, command: Give) -> None:
    party = party_in(guide.state, command.who)
    givers = guide.state.pain.standing(party) if command.whole_side else (command.who,)
    guide.record(*(DroppedOut(who, "gave") for who in givers))


def end_if_over(guide: Guide) -> None:
    """It is over when one party is left standing. Allies who are left together may end it too."""
    state, left = guide.state, guide.state.pain.parties_left
    sides = {state[who].side for who in state.pain.fighters}
    at_peace = len(sides) == 1 and not any(map(state.pain.opponent, left))
    if len(left) <= 1 or (not guide.gm and "players" not in sides) or (at_peace and _allies_agree(guide)):
        end(guide, left)


def end(guide: Guide, winners: Sequence[Party]) -> None:
    state, conflict = guide.state, guide.state.pain
    standing = [who for party in winners for who in conflict.standing(party)]
    result: Result = "draw" if not standing else "won" if any(state[who].player for who in standing) else "lost"
    guide.record(ConflictEnded(Outcome(result, state.names(standing), tuple(each.intention for each in winners))))
    for who in (who for party in conflict.parties for who in party.members) if guide.rules.shake_out else ():
        if (harm := shaken_out(state[who].harm)) != state[who].harm:
            guide.record(HarmShakenOut(who, harm))


def call_off(guide: Guide) -> None:
    """Those who are left win if none is against another. If not, the table settles the intentions."""
    conflict = guide.state.pain
    end(guide, () if any(map(conflict.opponent, conflict.parties_left)) else conflict.parties_left)


def _allies_agree(guide: Guide) -> bool:
    names = listed(guide.state.names(guide.state.pain.fighters))
    options = (Option("yes", "each has their intention"), Option("no", "they turn on each other"))
    return guide.agrees(Choice("end", f"Only {names} are left. Does it end here?", options, "yes", side="opposition"))


def _beat(state: SolarState, target: str) -> str:
    return f"get the better of {f'the {group}' if (group := state[target].group) else state.name(target)}"


def _worded(intention: str) -> str:
    """To follow "to"."""
    words = one_line(intention).rstrip(".")
    words = words[3:] if words.casefold().startswith("to ") else words
    if not 0 < len(words) <= INTENTION_CHARACTERS:
        raise Refusal(f"Put the intention in 1 to {INTENTION_CHARACTERS} characters.")
    return words
