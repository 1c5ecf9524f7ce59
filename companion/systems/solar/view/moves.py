"""What can be done now, and what a sensible player would do."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from companion.engine.codec import type_name
from companion.engine.text import listed
from companion.systems.solar.mechanics import commands as c
from companion.systems.solar.mechanics.abilities import answer_to, fitting, points_to_spare
from companion.systems.solar.mechanics.growth import advances_of
from companion.systems.solar.mechanics.policy import armed
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import ATTACKS, KINDS, POOLS, Character, Kind
from companion.systems.solar.mechanics.state import Attempt, SolarState

_VERBS = {"perpendicular": "Attack", "parallel": "Trade blows", "defensive": "Defend", "supplementary": "Prepare"}


def moves(state: SolarState, rules: Rules) -> Iterator[c.SolarCommand]:
    if conflict := state.conflict:
        waiting = sorted(conflict.undeclared, key=lambda who: not state[who].player)
        if not waiting:
            yield c.RollRound()
        for who in waiting:
            yield from _declarations(state, rules, who)
        yield from (c.Give(who) for who in sorted(conflict.fighters, key=lambda who: not state[who].player))
        friends = [who for who in conflict.fighters if state[who].player]
        yield from (
            c.JoinSide((each.id,), friends[0]) for each in state.players if friends and not conflict.has(each.id)
        )
        return
    if state.contest and (players := [who for who in state.contest.rivals if state[who].player]):
        pain = [c.BringDownThePain(who) for who in players]
        yield from (c.AcceptResult(), *pain) if state[state.contest.winner].player else (*pain, c.AcceptResult())
        return
    yield from _between_conflicts(state, rules)


def sensible(state: SolarState, rules: Rules, chance: Random) -> c.SolarCommand:
    """Attack with the best ability, spend points while they last, and weather a round in which the foe has dice."""
    conflict = state.conflict
    if not conflict:
        offered = list(moves(state, rules))
        return next((each for each in offered if isinstance(each, c.BringDownThePain | c.Contest)), offered[0])
    waiting = [who for who in conflict.undeclared if state[who].player]
    if not waiting:
        return c.RollRound()
    who = min(waiting, key=lambda who: max(each.rank for each in state[who].abilities.values()))
    party = conflict.party_of(who)
    if not fitting(state[who], "check", rules):
        return c.Give(who)
    if any(each != who and each in waiting for each in party.members):
        return c.Help((Attempt(who),))
    opponent = conflict.opponent(party)
    answer = conflict.lead(opponent) if opponent else None
    kind: Kind = "parallel" if answer and answer.kind == "parallel" else "perpendicular"
    attempt = _best(state, rules, who, kind)
    pool = state[who].abilities[attempt.ability].pool
    if points_to_spare(state[who], pool, rules) > 1 and rules.points_a_check and chance.random() < 0.8:
        attempt = replace(attempt, spend=1, pool=pool)
    return c.Declare(attempt, kind)


def next_step(state: SolarState, rules: Rules) -> str:
    if conflict := state.conflict:
        if not conflict.undeclared:
            return "Say `roll`, or change a declaration."
        free = any(party.may_change and state[party.members[0]].player for party in conflict.parties_left)
        choices = "attack, trade blows, defend, prepare" + ", change intention" * free
        return f"To declare: {listed(state.names(conflict.undeclared))} ({choices} or give)."
    match next(moves(state, rules)):
        case c.BringDownThePain():
            return "Say `bring down the pain` to fight it out, or `accept` the result."
        case c.AcceptResult():
            return "Say `accept` to take the win, or `bring down the pain` to press it further."
        case c.Create():
            return "Say `new character` to make one."
        case c.Contest(attempt, against):
            return f"Say what {state.name(attempt.who)} does about {state.name(against.who)}, or `help`."
    hurt = any(each.harm or each.pools != each.full_pools for each in state.players)
    return (
        f"Say {'`help` for ways to recover, or ' * hurt}`seek trouble` for a new scene. `new character` makes your own."
    )


def label(state: SolarState, command: c.SolarCommand) -> tuple[str | None, str]:
    match command:
        case c.Declare(attempt, kind):
            return state.name(
                attempt.who
            ), f"{_VERBS[kind]} ({attempt.ability}{f', 1 {attempt.pool}' * bool(attempt.spend)})"
        case c.Help((attempt,)):
            return state.name(attempt.who), "Help"
        case c.Contest(attempt, against):
            return state.name(attempt.who), f"Contest {state.name(against.who)} ({attempt.ability})"
        case c.Heal(attempt, patient):
            return state.name(attempt.who), f"Heal {state.name(patient)}"
        case c.HealSelf(who, box):
            return state.name(who), f"Heal harm {box}"
        case c.Refresh(who, pool):
            return state.name(who), f"Refresh {pool}"
        case c.RaisePool(who, pool):
            return state.name(who), f"Raise {pool}"
        case c.HitKey(who, key):
            return state.name(who), f"Hit the Key of {key}"
        case c.JoinSide((who,), ally):
            return state.name(who), f"Join {state.name(ally)}"
        case c.Create():
            return None, "New character"
    doer = getattr(command, "who", None)
    return state.name(doer) if isinstance(doer, str) else None, type_name(type(command)).replace("_", " ").capitalize()


def corrections(state: SolarState) -> Iterator[tuple[str, str, c.SolarCommand]]:
    for each in state.cast:
        yield from ((each.name, f"clear harm {box}", c.ClearHarm(each.id, box)) for box in sorted(each.harm))
        spent = (pool for pool in POOLS if each.pools[pool] < each.full_pools[pool])
        yield from ((each.name, f"+1 {pool}", c.SetPool(each.id, pool, each.pools[pool] + 1)) for pool in spent)


def _best(state: SolarState, rules: Rules, who: str, kind: Kind) -> Attempt:
    attempt = Attempt(who, fitting(state[who], kind, rules)[0])
    return armed(state, rules, attempt) if kind in ATTACKS else attempt


def _declarations(state: SolarState, rules: Rules, who: str) -> Iterator[c.SolarCommand]:
    party = state.pain.party_of(who)
    for kind in (kind for kind in KINDS if fitting(state[who], kind, rules)):
        attempt = _best(state, rules, who, kind)
        yield c.Declare(attempt, kind)
        pool = state[who].abilities[attempt.ability].pool
        if kind == "perpendicular" and rules.points_a_check and points_to_spare(state[who], pool, rules) > 0:
            yield c.Declare(replace(attempt, spend=1, pool=pool), kind)
    if len(state.pain.standing(party)) > 1 and fitting(state[who], "supplementary", rules):
        yield c.Help((Attempt(who),))


def _between_conflicts(state: SolarState, rules: Rules) -> Iterator[c.SolarCommand]:
    if not state.players:
        yield c.Create()
        return
    rivals = [foe for foe in state.foes if foe.id in state.scene.visitors] or state.foes[-3:]
    contests = [contest for player in state.players for foe in rivals for contest in _contest(player, foe, rules)]
    settled = state.scene.settled or state.outcome is not None or bool(state.troubles)
    pressing = bool(state.scene.stakes) or not settled
    yield from contests if pressing else ()
    for player in state.players:
        yield from [c.Transcend(player.id)] * player.transcendent
        yield from (c.Refresh(player.id, pool) for pool in POOLS if player.pools[pool] < player.full_pools[pool])
        payable = (box for box, pool in player.harm.items() if rules.self_healing and player.pools[pool] >= box)
        yield from (c.HealSelf(player.id, box) for box in sorted(payable, reverse=True))
        for ability in fitting(player, "healing", rules)[:1]:
            hurt = (each for each in state.players if each.harm and each is not player)
            yield from (c.Heal(Attempt(player.id, ability), each.id) for each in hurt)
    yield c.SeekTrouble()
    for player in state.players:
        yield from (c.HitKey(player.id, key.name) for key in player.keys)
        yield from [c.RaisePool(player.id, min(POOLS, key=player.full_pools.__getitem__))] * bool(
            advances_of(player, rules)
        )
    yield from () if pressing else contests
    yield c.Create()


def _contest(player: Character, foe: Character, rules: Rules) -> Iterator[c.Contest]:
    for ability in fitting(player, "check", rules)[:1]:
        if answer := answer_to(foe, ability, player.abilities[ability].pool, rules):
            yield c.Contest(Attempt(player.id, ability), Attempt(foe.id, answer))
