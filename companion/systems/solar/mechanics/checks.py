"""Rolls outside Bringing Down the Pain: checks, chains and contests, with gift dice and Secrets."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import Refusal, nearest
from companion.engine.text import one_line
from companion.systems.solar.mechanics.abilities import answer_to
from companion.systems.solar.mechanics.attempts import (
    MOST_DICE,
    ask_pool,
    check_affordable,
    check_gifts,
    pool_of,
    settled,
)
from companion.systems.solar.mechanics.cast import bare
from companion.systems.solar.mechanics.commands import Check, Contest, GiveGift, UseSecret
from companion.systems.solar.mechanics.events.rolls import (
    ContestDecided,
    GiftGiven,
    PoolSpent,
    ResultAccepted,
    SecretUsed,
)
from companion.systems.solar.mechanics.rolls import Chain, roll_together
from companion.systems.solar.mechanics.state import Attempt, ContestResult, Guide, Party


def check(guide: Guide, command: Check) -> None:
    roll_together(guide, chain_for(guide, command))


def contest(guide: Guide, command: Contest) -> None:
    """The one who started it loses a tie."""
    chains = chains_for(guide, command)
    ours, theirs = roll_together(guide, *chains)
    winner, loser = (ours, theirs) if ours.level > theirs.level else (theirs, ours)
    sides = (
        Party(tuple(chains[1].facing), one_line(command.intention), theirs.attempt.who),
        Party(tuple(chains[0].facing), "", ours.attempt.who),
    )
    result = ContestResult(winner.attempt.who, loser.attempt.who, winner.level, winner.level - loser.level, sides)
    guide.record(ContestDecided(result, (ours.attempt, theirs.attempt)))


def chain_for(guide: Guide, command: Check) -> Chain:
    if not command.attempts:
        raise Refusal("Say who rolls, and what.")
    attempts = _chained(guide, command.attempts)
    check_affordable(guide.state, guide.rules, attempts)
    return Chain(attempts, "check")


def chains_for(guide: Guide, command: Contest) -> tuple[Chain, Chain]:
    ours, rival = _chained(guide, (*command.helpers, command.attempt)), guide.state[command.against.who]
    side = tuple(dict.fromkeys(each.who for each in reversed(ours)))[::-1]
    if rival.id in side:
        raise Refusal(f"{rival.name} cannot be on both sides of a contest. Name someone else, or roll a plain check.")
    ability = command.against.ability or answer_to(rival, ours[-1].ability, pool_of(ours[-1]), guide.rules)
    theirs = _chained(guide, [replace(command.against, ability=ability)])
    check_affordable(guide.state, guide.rules, (*ours, *theirs))
    return Chain(ours, "contest", (rival.id,)), Chain(theirs, "contest", side)


def accept_result(guide: Guide) -> None:
    if not guide.state.contest:
        raise Refusal("There is no contest waiting to be accepted.")
    guide.record(ResultAccepted())


def give_gift(guide: Guide, command: GiveGift) -> None:
    receiver = guide.state.present(command.to)
    if command.who == command.to:
        raise Refusal(f"A gift die goes to another's check. {receiver.name} can spend a pool point instead.")
    if not 1 <= command.dice <= MOST_DICE:
        raise Refusal(f"Give 1 to {MOST_DICE} gift dice.")
    check_gifts(guide.state, command.who, command.dice)
    guide.record(GiftGiven(command.who, command.to, command.dice))


def use_secret(guide: Guide, command: UseSecret) -> None:
    character = guide.state.present(command.who)
    secret = character.secret(bare(command.secret))
    if secret is None:
        hint = nearest(command.secret, (each.title for each in character.secrets))
        raise Refusal(f"{character.name} knows no Secret of {bare(command.secret)}.{hint}")
    if secret.in_rolls:
        verb = "attacks" if guide.state.fighting(command.who) else "rolls endure"
        raise Refusal(f"{secret.title} works as part of a roll, as in `{character.name} {verb}, using {secret.name}`.")
    guide.record(SecretUsed(command.who, secret.title, secret.text))
    if secret.cost:
        pool = secret.pool or ask_pool(guide, character, secret.title)
        if character.pools[pool] < secret.cost:
            has = f"{character.name} has {character.pools[pool]}"
            raise Refusal(f"{secret.title} costs {secret.cost} {pool}, and {has}. Refresh the pool first.")
        guide.record(PoolSpent(command.who, pool, secret.cost, secret.title))


def _chained(guide: Guide, attempts: Sequence[Attempt]) -> list[Attempt]:
    """A helper who names no ability rolls the one that is being helped."""
    state, team = guide.state, {each.who for each in attempts}
    for attempt in attempts:
        name, using = state.name(attempt.who), f" with {attempt.ability}" if attempt.ability else ""
        if state.fighting(attempt.who):
            raise Refusal(f"{name} is in the conflict, where every roll is an action. Say `{name} attacks{using}`.")
        if attempt.payer and attempt.payer not in team:
            raise Refusal(f"Only someone in the same group can spend points for {name}. Give a gift die instead.")
    last = settled(guide, attempts[-1], "check")
    alike = (each if each.ability else replace(each, ability=last.ability, pool=last.pool) for each in attempts[:-1])
    return [*(settled(guide, each, "check") for each in alike), last]
