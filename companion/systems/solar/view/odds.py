"""The exact chances of a check, a contest or a round."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache

from companion.engine.display import Line
from companion.engine.referee import Answers, Referee
from companion.engine.text import percent
from companion.systems.solar.mechanics import clash
from companion.systems.solar.mechanics.attempts import settled
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.checks import Check
from companion.systems.solar.mechanics.contests import Contest
from companion.systems.solar.mechanics.declarations import Declare, DeclareSide
from companion.systems.solar.mechanics.dice import link_dice, modifiers_for
from companion.systems.solar.mechanics.disputes import forced_defence, would_trade_blows
from companion.systems.solar.mechanics.healing import Heal
from companion.systems.solar.mechanics.modifiers import KEPT, net_of
from companion.systems.solar.mechanics.parties import facing
from companion.systems.solar.mechanics.readback import answer_of
from companion.systems.solar.mechanics.rolls import Chain
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Action, Guide, Party, SolarState

Chances = Mapping[int, Fraction]


@cache
def levels(rank: int, net: int) -> Chances:
    """The chance of each level, with `net` bonus dice or, below 0, penalty dice."""
    import icepool

    pool = icepool.Die([-1, 0, 1]).pool(KEPT + abs(net))
    level = (pool.highest(KEPT) if net >= 0 else pool.lowest(KEPT)).sum().map(lambda kept: max(0, rank + kept))
    return {each: Fraction(ways, level.denominator()) for each, ways in level.items()}


def chain_levels(state: SolarState, rules: Rules, chain: Chain) -> Chances:
    links: Chances = {0: Fraction(1)}
    for attempt in chain.attempts:
        net, rank = net_of(modifiers_for(state, rules, attempt, chain.facing)), state[attempt.who].rank(attempt.ability)
        result: dict[int, Fraction] = defaultdict(Fraction)
        for link, likelihood in links.items():
            for level, chance in levels(rank, net + link).items():
                result[level] += likelihood * chance
        links = defaultdict(Fraction)
        for level, chance in result.items():
            links[link_dice(level, rules)] += chance
    return result


def odds(state: SolarState, rules: Rules, command: SolarCommand) -> list[Line]:
    guide: Guide = Referee(state, rules, Answers(unasked=("pool", "target")))
    match command:
        case Check():
            return _alone(chain_levels(state, rules, command.chain(guide)), 1, "to succeed")
        case Heal(attempt, patient) if state[patient].harm:
            chances = chain_levels(state, rules, Chain([settled(guide, attempt, "healing")], "healing"))
            return _alone(chances, min(state[patient].harm), "to clear a mark")
        case Contest():
            ours, theirs = (chain_levels(state, rules, chain) for chain in command.chains(guide))
            wins = percent(_chance(ours, theirs, lambda one, other: one > other))
            return [Line(f"{wins} to win. Whoever starts a contest loses a tie.", label=wins), _spread(ours)]
        case Declare(attempt):
            command.decide(guide)
            return list(_round(guide.state, rules, guide.state.pain.party_of(attempt.who)))
        case DeclareSide(who):
            command.decide(guide)
            return list(_round(guide.state, rules, guide.state.pain.party_of(who[0])))
    return []


def _alone(chances: Chances, least: int, purpose: str) -> list[Line]:
    chance = percent(sum((each for level, each in chances.items() if level >= least), Fraction()))
    return [Line(f"{chance} {purpose}.", label=chance), _spread(chances)]


def _spread(chances: Chances) -> Line:
    return Line(f"Levels: {', '.join(f'{level}: {percent(chances[level])}' for level in sorted(chances))}.", spoken="")


def _chance(ours: Chances, theirs: Chances, holds: Callable[[int, int], object]) -> Fraction:
    return sum((ours[one] * theirs[other] for one in ours for other in theirs if holds(one, other)), Fraction())


def _party_levels(state: SolarState, rules: Rules, party: Party, lead: Action) -> Chances:
    attempts = [*(each.attempt for each in state.pain.chain(party)[:-1]), lead.attempt]
    return chain_levels(state, rules, Chain(attempts, "action", facing(state.pain, party)))


def _round(state: SolarState, rules: Rules, party: Party) -> Iterator[Line]:
    """Against what the opponent has declared. A dispute can go two ways, and the expected one comes first."""
    conflict = state.pain
    action, answer, opponent = conflict.lead(party), answer_of(conflict, party), conflict.opponent(party)
    assert action
    if not (answer and opponent):
        ours = _party_levels(state, rules, party, action)
        average = sum(level * chance for level, chance in ours.items())
        yield Line(f"Level {float(average):.1f} on average.", label=f"about level {float(average):.1f}")
        yield _spread(ours)
        return
    if (action.kind, answer.kind) == ("perpendicular", "parallel"):
        ways = [(_way(state, each), each, answer) for each in _settlements(state, rules, action, answer)]
    elif (action.kind, answer.kind) == ("parallel", "perpendicular"):
        ways = [(_way(state, each), action, each) for each in _settlements(state, rules, answer, action)]
    else:
        ways = [("", action, answer)]
    for way, own, met in ways:
        ours, theirs = _party_levels(state, rules, party, own), _party_levels(state, rules, opponent, met)
        gain, taken = _stakes(rules, own, ours, met, theirs)
        expected = way == ways[0][0]
        yield Line(f"{gain}, and {taken} to be harmed{way}.", label=f"{gain}, {taken} hurt" if expected else "")
    yield _spread(_party_levels(state, rules, party, ways[0][1]))


def _settlements(state: SolarState, rules: Rules, action: Action, against: Action) -> list[Action]:
    """A foe does as the companion would have them do, and a player's character is taken to defend."""
    ways = [forced_defence(state, rules, action, against), replace(action, kind="parallel")]
    return ways[::-1] if not state[action.who].player and would_trade_blows(state, action, against) else ways


def _way(state: SolarState, action: Action) -> str:
    return f", if {state.name(action.who)} {'goes parallel too' if action.attacks else 'defends'}"


def _stakes(rules: Rules, action: Action, ours: Chances, answer: Action, theirs: Chances) -> tuple[str, str]:
    """The chance of what the action is for, and the chance of being harmed."""
    own, met = action.kind, answer.kind
    taken = percent(_chance(ours, theirs, lambda one, other: clash.harm_dealt(met, other, own, one, rules)))
    if action.attacks:
        chance = _chance(ours, theirs, lambda one, other: clash.harm_dealt(own, one, met, other, rules))
    else:
        chance = _chance(ours, theirs, lambda one, other: clash.dice_earned(own, one, other, rules))
    return f"{percent(chance)} to {'harm' if action.attacks else 'bank dice'}", taken
