"""What an executioner can do: act, defend, set up, analyze and flee, alone or as a team, and answer a threat."""

from collections.abc import Callable

from companion.engine.errors import Refusal
from companion.engine.text import listed
from companion.systems.cain.mechanics import cast
from companion.systems.cain.mechanics.commands import Act, Analyze, AnswerThreat, Defend, Effort, Flee, Hold, SetUp
from companion.systems.cain.mechanics.conflict import under_way
from companion.systems.cain.mechanics.events.actions import (
    Acted,
    Fled,
    FlightBegan,
    FoeRevealed,
    GuardRaised,
    Held,
    Pool,
    Purpose,
    SetUpMade,
    Slashed,
)
from companion.systems.cain.mechanics.events.reactions import FlightDelayed, ThreatSettled
from companion.systems.cain.mechanics.harm import gain_pathos
from companion.systems.cain.mechanics.reactions import land, react, reacting_foe, roll_risk
from companion.systems.cain.mechanics.rolls import bursts_for, pay_burst, pool_for, roll_pool
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Tag
from companion.systems.cain.mechanics.state import Admin, CainState, Threat

Rolling = Act | SetUp | Analyze | Flee | AnswerThreat


def aim_of(state: CainState, command: Rolling) -> tuple[Purpose, str | None]:
    """What a roll is for, and the tag that it would slash."""
    match command:
        case Act():
            return "act", command.tag
        case Analyze():
            return "analyze", command.tag
        case Flee():
            return "flee", exit_tag(state)
    return "set up" if isinstance(command, SetUp) else "threat", None


def exit_tag(state: CainState) -> str | None:
    return next((key for key, tag in state.tags.items() if tag.kind == "exit" and not tag.full), None)


def act(admin: Admin, command: Act) -> None:
    take_action(admin, command.who, *command.effort.helpers)
    check_open(admin, command.tag)
    _attempt(admin, command, command.effort, command.tag, lambda successes: slash(admin, command.tag, successes))


def defend(admin: Admin, command: Defend) -> None:
    take_action(admin, command.who)
    _check_ally(admin, command.who, command.ally, "defend")
    admin.record(GuardRaised(command.who, command.ally))


def set_up(admin: Admin, command: SetUp) -> None:
    take_action(admin, command.who, *command.effort.helpers)
    _check_ally(admin, command.who, command.ally, "set up")
    if command.ally in admin.state.scene.set_ups:
        raise Refusal(f"{admin.state.name(command.ally)} is already set up, and a roll takes only one set-up.")
    made = SetUpMade(command.who, command.ally, command.boon)
    _attempt(admin, command, command.effort, command.ally, lambda _: admin.record(made))


def analyze(admin: Admin, command: Analyze) -> None:
    take_action(admin, command.who, *command.effort.helpers)
    if command.create is not None:
        name, length = cast.free_name(admin.state, command.create), 1 if command.length is None else command.length
        cast.check_length(length)

        def create(successes: int) -> None:
            cast.place_tag(admin, Tag(name, length, min(successes, length), "created", command.boon))

        _attempt(admin, command, command.effort, command.foe, create)
    elif command.tag is not None:
        check_open(admin, command.tag)
        _attempt(admin, command, command.effort, command.tag, lambda successes: slash(admin, command.tag, successes))
    elif foe := command.foe or reacting_foe(admin.state, None):
        _attempt(admin, command, command.effort, foe, lambda _: admin.record(FoeRevealed(foe)))
    else:
        raise Refusal("There is no foe to study. Name a tag to slash, or add `to create Weak Spot for advantage`.")


def flee(admin: Admin, command: Flee) -> None:
    """The reaction lands first, so a threat must be settled before they are out."""
    who, way_out = command.who, exit_tag(admin.state)
    under_way(admin)
    take_action(admin, who, *(command.effort.helpers if command.effort and way_out else ()))
    admin.record(FlightBegan(who))
    if way_out is None:
        unrolled(admin, who, command.effort.risky if command.effort and command.risky is None else command.risky)
    elif command.effort is None:
        tag, name = admin.state.name(way_out), admin.state.name(who)
        raise Refusal(f"{tag} must be filled first, so this takes a roll, as in `{name} flees with conditioning`.")
    else:
        _attempt(admin, command, command.effort, way_out, lambda successes: slash(admin, way_out, successes))
    if who in admin.state.active and (way_out is None or admin.state.tags[way_out].full):
        threat = admin.state.scene.threat
        admin.record(FlightDelayed((who,)) if threat and who in threat.blow.targets else Fled(who))


def hold(admin: Admin, command: Hold) -> None:
    take_action(admin, command.who)
    admin.record(Held(command.who))
    unrolled(admin, command.who, command.risky)


def answer_threat(admin: Admin, command: AnswerThreat) -> None:
    """A free roll by one executioner. It uses nobody's action."""
    _open_threat(admin)
    present(admin, command.who)
    if command.effort.helpers:
        raise Refusal("One executioner answers a threat, without helpers.")
    _attempt(admin, command, command.effort, None, lambda _: settle_threat(admin, False), lambda: settle_threat(admin))


def settle_threat(admin: Admin, landed: bool = True) -> None:
    threat = _open_threat(admin)
    admin.record(ThreatSettled(threat.blow, landed))
    if landed:
        land(admin, threat.blow)
    admin.record(*(Fled(who) for who in threat.fleeing if who in admin.state.active))


def slash(admin: Admin, tag: str | None, successes: int) -> None:
    if tag is None:
        return
    blocked = min(successes, slashes_blocked(admin.state, admin.rules, tag))
    room = admin.state.tags[tag].length - admin.state.tags[tag].marked
    admin.record(Slashed(tag, min(successes - blocked, room), blocked))


def slashes_blocked(state: CainState, rules: Rules, tag: str) -> int:
    return rules.complication_size * any(each.foe == tag for each in state.troubles("shield"))


def present(admin: Admin, who: str) -> None:
    character = admin.state.characters[who]
    if character.status == "dead":
        raise Refusal(f"{character.name} is dead.")
    if character.status == "fled":
        raise Refusal(f"{character.name} has fled, and is safe and out of it until the scene ends.")


def _attempt(
    admin: Admin,
    command: Rolling,
    effort: Effort,
    subject: str | None,
    succeed: Callable[[int], object],
    fail: Callable[[], object] = lambda: None,
) -> None:
    purpose, tag = aim_of(admin.state, command)
    pool = pool_for(admin.state, admin.rules, command.who, effort, purpose, tag)
    resolve(admin, command.who, effort, purpose, pool, subject, succeed, fail)


def resolve(
    admin: Admin,
    who: str,
    effort: Effort,
    purpose: Purpose,
    pool: Pool,
    subject: str | None,
    succeed: Callable[[int], object],
    fail: Callable[[], object],
) -> None:
    """One roll for the whole team, its result, and then the reaction if it was risky."""
    team = (who, *effort.helpers)
    if successes := roll_pool(admin, who, effort, purpose, pool, subject):
        succeed(successes)
    else:
        for each in team:
            gain_pathos(admin, each, "failure")
        fail()
    risk = roll_risk(admin, who) if pool.risky and who in admin.state.active else None
    for _ in range(bursts_for(pool)):
        pay_burst(admin, who, effort.strain)
    if risk:
        react(admin, team, reacting_foe(admin.state, subject), risk)


def unrolled(admin: Admin, who: str, risky: bool | None, subject: str | None = None) -> None:
    if admin.state.conflict is not None if risky is None else risky:
        react(admin, (who,), reacting_foe(admin.state, subject), roll_risk(admin, who))


def take_action(admin: Admin, *team: str) -> None:
    state = admin.state
    if len(set(team)) < len(team):
        raise Refusal("Nobody can take part in one action twice.")
    for who in team:
        present(admin, who)
    if state.scene.threat:
        answer = f"{state.name(team[0])} answers the threat with force"
        raise Refusal(f"The threat comes first: say `{answer}` (any skill will do), or `let the threat land`.")
    for who in team:
        if state.conflict and who in state.conflict.acted:
            waiting = listed(map(state.name, state.to_act))
            raise Refusal(f"{state.name(who)} has already acted this round. Still to act: {waiting}.")
    admin.record(Acted(team))


def _check_ally(admin: Admin, who: str, ally: str, verb: str) -> None:
    if ally == who:
        raise Refusal(f"{admin.state.name(who)} can only {verb} an ally. Act, analyze or flee instead.")
    present(admin, ally)


def check_open(admin: Admin, tag: str | None) -> None:
    state = admin.state
    if tag is None:
        return
    name = state.name(tag)
    if state.tags[tag].full:
        raise Refusal(f"{name} is already beaten." if tag in state.foes else f"{name} is already full.")
    if tag not in state.foes or tag in state.opponents:
        return
    if not state.conflict:
        raise Refusal(f"There is no conflict yet. Say `start a conflict against {name}` first.")
    if tag in state.conflict.retreated:
        raise Refusal(f"{name} has retreated from this conflict.")
    raise Refusal(f"{name} is not in this conflict. Say `{name} joins the conflict` first.")


def _open_threat(admin: Admin) -> Threat:
    if not admin.state.scene.threat:
        raise Refusal("There is no threat to settle.")
    return admin.state.scene.threat
