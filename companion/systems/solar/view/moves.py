"""What can be done now, and what a sensible player would do."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from companion.engine.codec import type_name
from companion.engine.command import Command
from companion.engine.text import capitalised, listed
from companion.systems.solar.mechanics.abilities import answer_to, fitting, points_to_spare
from companion.systems.solar.mechanics.advances import RaisePool, advances_of
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.checks import Try
from companion.systems.solar.mechanics.contests import AcceptResult, Contest
from companion.systems.solar.mechanics.corrections import ClearHarm, SetPool
from companion.systems.solar.mechanics.creation import Create
from companion.systems.solar.mechanics.declarations import Declare, Help
from companion.systems.solar.mechanics.giving import Give
from companion.systems.solar.mechanics.healing import Heal, HealSelf
from companion.systems.solar.mechanics.keys import HitKey
from companion.systems.solar.mechanics.pain import BringDownThePain
from companion.systems.solar.mechanics.patients import payable_marks
from companion.systems.solar.mechanics.policy import armed
from companion.systems.solar.mechanics.pools import Refresh
from companion.systems.solar.mechanics.rounds import RollRound
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import ATTACKS, KINDS, POOLS, Character, Kind
from companion.systems.solar.mechanics.sides import JoinSide
from companion.systems.solar.mechanics.state import Attempt, SolarState
from companion.systems.solar.mechanics.transcendence import Transcend
from companion.systems.solar.mechanics.troubles import SeekTrouble
from companion.world.moving import Go
from companion.world.offers import Offer, offers, suggestion

VERBS = {"perpendicular": "Attack", "parallel": "Trade blows", "defensive": "Defend", "supplementary": "Prepare"}


def moves(state: SolarState, rules: Rules) -> Iterator[Command]:
    if conflict := state.conflict:
        waiting = sorted(conflict.undeclared, key=lambda who: not state[who].player)
        if not waiting:
            yield RollRound()
        for who in waiting:
            yield from _declarations(state, rules, who)
        yield from (Give(who) for who in sorted(conflict.fighters, key=lambda who: not state[who].player))
        friends = [who for who in conflict.fighters if state[who].player]
        yield from (JoinSide((each.id,), friends[0]) for each in state.players if friends and not conflict.has(each.id))
        return
    if state.contest and (players := [who for who in state.contest.rivals if state[who].player]):
        pain = [BringDownThePain(who) for who in players]
        yield from (AcceptResult(), *pain) if state[state.contest.winner].player else (*pain, AcceptResult())
        return
    yield from _between_conflicts(state, rules)


def sensible(state: SolarState, rules: Rules, chance: Random) -> Command:
    """Attack with the best ability, spend points while they last, and weather a round in which the foe has dice."""
    conflict = state.conflict
    if not conflict:
        offered = list(moves(state, rules))
        lairs = [Go(lair) for foe in state.foes if (lair := state.world[foe.id].at) and not state.is_near(foe.id)]
        return next((each for each in offered if isinstance(each, BringDownThePain | Contest)), (*lairs, *offered)[0])
    waiting = [who for who in conflict.undeclared if state[who].player]
    if not waiting:
        return RollRound()
    who = min(waiting, key=lambda who: max(each.rank for each in state[who].abilities.values()))
    party = conflict.party_of(who)
    if not fitting(state[who], "check", rules):
        return Give(who)
    if any(each != who and each in waiting for each in party.members):
        return Help((Attempt(who),))
    opponent = conflict.opponent(party)
    answer = conflict.lead(opponent) if opponent else None
    kind: Kind = "parallel" if answer and answer.kind == "parallel" else "perpendicular"
    attempt = _best(state, rules, who, kind)
    pool = state[who].abilities[attempt.ability].pool
    if points_to_spare(state[who], pool, rules) > 1 and rules.points_a_check and chance.random() < 0.8:
        attempt = replace(attempt, spend=1, pool=pool)
    return Declare(attempt, kind)


def next_step(state: SolarState, rules: Rules) -> str:
    if conflict := state.conflict:
        if not conflict.undeclared:
            return "Say `roll`, or change a declaration."
        free = any(party.may_change and state[party.members[0]].player for party in conflict.parties_left)
        choices = "attack, trade blows, defend, prepare" + ", change intention" * free
        return f"To declare: {listed(state.names(conflict.undeclared))} ({choices} or give)."
    match next(moves(state, rules)):
        case BringDownThePain():
            return "Say `bring down the pain` to fight it out, or `accept` the result."
        case AcceptResult():
            return "Say `accept` to take the win, or `bring down the pain` to press it further."
        case Create():
            return "Say `new character` to make one."
        case Contest(attempt, against):
            more = (
                f" {suggestion(others)}"
                if (others := [each for each in _exploring(state) if not isinstance(each[0], Go)])
                else ""
            )
            return f"Say what {state.name(attempt.who)} does about {state.name(against.who)}, or `help`.{more}"
    if not (state.outcome or state.scene.settled) and (offered := _exploring(state)):
        return suggestion(offered)
    if offered := [each for each in _exploring(state) if state.world.place and state.world.place.description]:
        return f"{suggestion(offered)} Or say `seek trouble` for a new scene."
    hurt = any(each.harm or each.pools != each.full_pools for each in state.players)
    own = " `new character` adds another." * (not state.episodes)
    return f"Say {'`help` for ways to recover, or ' * hurt}`seek trouble` for a new scene.{own}"


def label(state: SolarState, command: Command) -> tuple[str | None, str]:
    match command:
        case Declare(attempt, kind):
            return state.name(
                attempt.who
            ), f"{VERBS[kind]} ({attempt.ability}{f', 1 {attempt.pool}' * bool(attempt.spend)})"
        case Help((attempt,)):
            return state.name(attempt.who), "Help"
        case Contest(attempt, against):
            return state.name(attempt.who), f"Contest {state.name(against.who)} ({attempt.ability})"
        case Heal(attempt, patient):
            return state.name(attempt.who), f"Heal {state.name(patient)}"
        case HealSelf(who, box):
            return state.name(who), f"Heal harm {box}"
        case Refresh(who, pool):
            return state.name(who), f"Refresh {pool}"
        case RaisePool(who, pool):
            return state.name(who), f"Raise {pool}"
        case HitKey(who, key):
            return state.name(who), f"Hit the Key of {key}"
        case JoinSide((who,), ally):
            return state.name(who), f"Join {state.name(ally)}"
        case Try((attempt,), deed):
            return state.name(attempt.who), f"{capitalised(deed)} ({attempt.ability})"
        case Create():
            return None, "New character"
    doer = getattr(command, "who", None)
    return state.name(doer) if isinstance(doer, str) else None, type_name(type(command)).replace("_", " ").capitalize()


def corrections(state: SolarState) -> Iterator[tuple[str, str, SolarCommand]]:
    for each in state.cast:
        yield from ((each.name, f"clear harm {box}", ClearHarm(each.id, box)) for box in sorted(each.harm))
        spent = (pool for pool in POOLS if each.pools[pool] < each.full_pools[pool])
        yield from ((each.name, f"+1 {pool}", SetPool(each.id, pool, each.pools[pool] + 1)) for pool in spent)


def _best(state: SolarState, rules: Rules, who: str, kind: Kind) -> Attempt:
    attempt = Attempt(who, fitting(state[who], kind, rules)[0])
    return armed(state, rules, attempt) if kind in ATTACKS else attempt


def _declarations(state: SolarState, rules: Rules, who: str) -> Iterator[SolarCommand]:
    party = state.pain.party_of(who)
    for kind in (kind for kind in KINDS if fitting(state[who], kind, rules)):
        attempt = _best(state, rules, who, kind)
        yield Declare(attempt, kind)
        pool = state[who].abilities[attempt.ability].pool
        if kind == "perpendicular" and rules.points_a_check and points_to_spare(state[who], pool, rules) > 0:
            yield Declare(replace(attempt, spend=1, pool=pool), kind)
    if len(state.pain.standing(party)) > 1 and fitting(state[who], "supplementary", rules):
        yield Help((Attempt(who),))


def _between_conflicts(state: SolarState, rules: Rules) -> Iterator[Command]:
    if not state.players:
        yield Create()
        return
    rivals = [foe for foe in state.foes if foe.id in state.scene.visitors] or [
        foe for foe in state.foes if state.is_near(foe.id)
    ][-3:]
    contests = [contest for player in state.players for foe in rivals for contest in _contest(player, foe, rules)]
    settled = state.scene.settled or state.outcome is not None or bool(state.troubles)
    pressing = bool(state.scene.stakes) or not settled
    yield from contests if pressing else ()
    exploring = [command for command, _ in _exploring(state) if _is_affordable(state, rules, command)]
    yield from exploring if pressing else ()
    for player in state.players:
        yield from [Transcend(player.id)] * player.transcendent
        yield from (Refresh(player.id, pool) for pool in POOLS if player.pools[pool] < player.full_pools[pool])
        yield from (HealSelf(player.id, box) for box in payable_marks(state, rules, player.id))
        for ability in fitting(player, "healing", rules)[:1]:
            hurt = (each for each in state.players if each.harm and each is not player)
            yield from (Heal(Attempt(player.id, ability), each.id) for each in hurt)
    yield SeekTrouble()
    for player in state.players:
        yield from (HitKey(player.id, key.name) for key in player.keys)
        yield from [RaisePool(player.id, min(POOLS, key=player.full_pools.__getitem__))] * bool(
            advances_of(player, rules)
        )
    yield from () if pressing else (*exploring, *contests)
    yield Create()


def _contest(player: Character, foe: Character, rules: Rules) -> Iterator[Contest]:
    for ability in fitting(player, "check", rules)[:1]:
        if answer := answer_to(foe, ability, player.abilities[ability].pool, rules):
            yield Contest(Attempt(player.id, ability), Attempt(foe.id, answer))


def _is_affordable(state: SolarState, rules: Rules, command: Command) -> bool:
    """A broken character pays a point for every check."""
    if not isinstance(command, Try):
        return True
    character = state[command.attempts[-1].who]
    ability = character.abilities.get(command.attempts[-1].ability)
    pools = [ability.pool] if ability else POOLS
    return all(points_to_spare(character, pool, rules) >= 0 for pool in pools)


def _exploring(state: SolarState) -> list[Offer]:
    return offers(state, lambda who, approach: Try((Attempt(who, approach.skill),), approach.deed))
