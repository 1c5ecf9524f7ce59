"""Starting a conflict, passing its rounds, and ending it."""

from dataclasses import replace

from companion.engine.errors import Refusal, nearest
from companion.engine.questions import Text
from companion.engine.text import listed
from companion.engine.values import Side
from companion.systems.cain.mechanics import cast
from companion.systems.cain.mechanics.commands import Goal, StartConflict
from companion.systems.cain.mechanics.events.scenes import (
    ComplicationBit,
    ConflictEnded,
    ConflictStarted,
    CountedDown,
    FoeJoined,
    FoeRecovered,
    FoeRetreated,
    PlaceSet,
    RoundPassed,
    StakesSet,
)
from companion.systems.cain.mechanics.harm import overflow_the_strained, take_stress
from companion.systems.cain.mechanics.pressure import recover
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.scenario import OpeningConflict
from companion.systems.cain.mechanics.state import Admin, CainState, Conflict, Outcome, Result


def start(admin: Admin, command: StartConflict, scripted: OpeningConflict | None = None) -> None:
    state = admin.state
    if state.conflict:
        raise Refusal("A conflict is already under way. Finish it first, or say `end the conflict`.")
    if state.scene.threat:
        raise Refusal("A threat is still open. Answer it, or say `let the threat land`.")
    if not state.active:
        raise Refusal("There is no executioner to take part. Add one, as in `add character Mara`.")
    if command.limit is not None and not 1 <= command.limit <= 99:
        raise Refusal("A limit is 1 to 99 rounds.")
    foes = tuple(dict.fromkeys(command.foes))
    if not foes and not command.goals:
        foes = tuple(foe for foe in state.foes if not state.tags[foe].full)
        if not foes:
            raise Refusal("A conflict needs a foe or a goal, as in `start a conflict with goal Escape of 5`.")
    for foe in foes:
        _meet(admin, foe)
    goals = tuple(dict.fromkeys(_goal_tag(admin, goal) for goal in command.goals))
    conflict = Conflict(command.kind or ("contest" if goals else "fight"), foes, goals, command.limit)
    if scripted:
        ours, theirs = _usual_stakes(admin.state, conflict)
        ours, theirs = scripted.stakes or ours, scripted.their_stakes or theirs
        conflict = replace(conflict, stakes=ours, their_stakes=theirs, opening=scripted.opening)
        admin.record(ConflictStarted(replace(conflict, endings=scripted.endings)))
    else:
        admin.record(ConflictStarted(conflict))
        _set_out(admin, conflict)


def join(admin: Admin, foe: str) -> None:
    if foe in under_way(admin).foes:
        raise Refusal(f"{admin.state.name(foe)} has already been in this conflict.")
    _meet(admin, foe)
    admin.record(FoeJoined(foe))


def under_way(admin: Admin) -> Conflict:
    if not admin.state.conflict:
        raise Refusal("There is no conflict. Begin one with `start a conflict`.")
    return admin.state.conflict


def must_retreat(state: CainState, rules: Rules, foe: str) -> bool:
    sheet, slashes = state.foes[foe], state.conflict.slashes.get(foe, 0) if state.conflict else 0
    return sheet.kind == "anomaly" and not sheet.in_palace and slashes >= rules.retreat_slashes


def goal_reached(state: CainState, rules: Rules) -> bool:
    if not state.conflict:
        return False
    if state.conflict.goals:
        return all(state.tags[goal].full for goal in state.conflict.goals)
    return all(must_retreat(state, rules, foe) for foe in state.opponents)


def move_on(admin: Admin) -> None:
    """After any command: end the conflict if it is over, or pass the round if everyone has acted."""
    for foe in admin.state.opponents:
        if must_retreat(admin.state, admin.rules, foe):
            admin.record(FoeRetreated(foe))
    if _end_if_over(admin) or admin.state.to_act or admin.state.scene.threat:
        return
    conflict = under_way(admin)
    _complications_bite(admin)
    if _end_if_over(admin):
        return
    if conflict.limit and conflict.round >= conflict.limit:
        end(admin, "time")
    else:
        admin.record(RoundPassed(conflict.round + 1))


def give_up(admin: Admin, side: Side) -> None:
    under_way(admin)
    end(admin, "lost" if side == "players" else "won", conceded=True)


def end(admin: Admin, result: Result, conceded: bool = False) -> None:
    state, conflict = admin.state, under_way(admin)
    living = [who for who, character in state.characters.items() if character.status != "dead"]
    winners = {"won": living, "lost": list(conflict.foes)}.get(result, [])
    admin.record(ConflictEnded(Outcome(result, tuple(map(state.name, winners))), conceded))
    overflow_the_strained(admin)


def _end_if_over(admin: Admin) -> bool:
    state = admin.state
    if state.conflict and goal_reached(state, admin.rules):
        end(admin, "retreated" if state.conflict.retreated and not state.conflict.goals else "won")
    elif state.conflict and not state.active:
        end(admin, "fled" if any(each.status == "fled" for each in state.characters.values()) else "lost")
    return admin.state.conflict is None


def _complications_bite(admin: Admin) -> None:
    """Equal effects do not add up, so only one of those that deal stress does so."""
    rules, tags = admin.rules, admin.state.tags
    if biting := next((key for key, tag in tags.items() if tag.trouble == "stress"), None):
        admin.record(ComplicationBit(biting))
        for who in admin.state.active:
            take_stress(admin, who, rules.complication_size, "complication")
    for key, tag in tags.items():
        if tag.trouble == "countdown" and tag.reaction and tag.rounds_left:
            admin.record(CountedDown(key, tag.rounds_left - 1))
            effect = tag.reaction.effect
            stress = rules.countdown_stress if effect.stress is None else effect.stress
            for who in admin.state.active if tag.rounds_left == 1 else ():
                take_stress(admin, who, stress, "complication", effect.nonlethal)


def _meet(admin: Admin, foe: str) -> None:
    """A lesser foe that was beaten can be fought again: more of them have come."""
    sheet = admin.state.foes[foe]
    if not admin.state.tags[foe].full:
        recover(admin, foe)
    elif sheet.kind == "lesser":
        admin.record(FoeRecovered(foe, 0))
    else:
        tag = admin.state.tag_name(foe)
        raise Refusal(f"{sheet.name} is already beaten. To fight it again, say `set {tag} to 0` first.")


def _goal_tag(admin: Admin, goal: Goal) -> str:
    if goal.length is not None:
        return cast.add_tag(admin, goal.name, goal.length, "goal", afresh=True)
    open_tags = {tag.name.casefold(): key for key, tag in admin.state.tags.items() if not tag.full}
    if goal.name.casefold() not in open_tags:
        hint = nearest(goal.name, map(admin.state.name, open_tags.values()))
        raise Refusal(f"The goal needs a length, as in `goal {goal.name} of 5`, or an unfilled tag's name.{hint}")
    return open_tags[goal.name.casefold()]


def _usual_stakes(state: CainState, conflict: Conflict) -> tuple[str, str]:
    if conflict.goals:
        return f"see {listed(map(state.name, conflict.goals))} through", "stop them"
    return f"defeat {listed(map(state.name, conflict.foes))}", "break the executioners"


def _set_out(admin: Admin, conflict: Conflict) -> None:
    ours, theirs = _usual_stakes(admin.state, conflict)
    ours = admin.ask(Text("stakes", "What do the executioners want from this?", ours, otherwise=""))
    theirs = admin.ask(Text("stakes", "What does the other side want?", theirs, side="opposition", otherwise=""))
    admin.record(StakesSet(ours.removeprefix("to "), theirs.removeprefix("to ")))
    if not admin.state.scene.place:
        place = admin.ask(Text("place", "Where is this?", "here", otherwise=""))
        if place != "here":
            admin.record(PlaceSet(place))
