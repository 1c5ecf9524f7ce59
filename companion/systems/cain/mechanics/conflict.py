"""Starting a conflict, and joining one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.questions import Text
from companion.engine.state import Unfolding
from companion.engine.text import counted, listed, one_line
from companion.engine.values import Side, Value
from companion.systems.cain.mechanics.actors import as_cue, own_stakes
from companion.systems.cain.mechanics.base import AdminCommand, CainEvent, with_conflict, with_scene
from companion.systems.cain.mechanics.checks import under_way
from companion.systems.cain.mechanics.foes import FoeJoined
from companion.systems.cain.mechanics.leads import ConflictKind
from companion.systems.cain.mechanics.pressure import FoeRecovered, recover
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.scenes import drop_old_goals
from companion.systems.cain.mechanics.sheets import TagKind
from companion.systems.cain.mechanics.state import Admin, CainState, Conflict, OpeningConflict
from companion.systems.cain.mechanics.tags import add_tag
from companion.world.moving import PlaceSet
from companion.world.reach import at_hand, check_known

_LEAD_IN = re.compile(r"^(?:(?:(?:our|their|the) stakes are|(?:we|they|it|he|she) wants?) )?to ", re.IGNORECASE)


class Goal(Value):
    name: str
    length: int | None = None
    """Left out, it is a tag that exists."""


class StartConflict(AdminCommand):
    """With neither foes nor goals, it is against every foe still standing."""

    foes: tuple[str, ...] = ()
    goals: tuple[Goal, ...] = ()
    limit: int | None = None
    kind: ConflictKind | None = None
    their_goals: tuple[Goal, ...] = ()

    def decide(self, admin: Admin) -> None:
        start_conflict(admin, self)


class ConflictStarted(CainEvent):
    conflict: Conflict

    def apply(self, state: CainState) -> CainState:
        quarry = next((foe for foe in self.conflict.foes if state.foes[foe].kind == "anomaly"), state.quarry)
        state = replace(state, conflict=self.conflict, outcome=None, quarry=quarry, off_duty=False)
        if state.ambush and (
            state.ambush.place == state.world.here or set(state.ambush.foes) & set(self.conflict.foes)
        ):
            state = replace(state, ambush=None)
        state = state.with_world(state.world.met(*self.conflict.foes))
        return with_scene(state, aftermath=False)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        conflict = self.conflict
        kind = "Sneaking" if conflict.kind == "sneaking" else f"A {conflict.kind}"
        against = f" against {listed(map(state.name, conflict.foes))}" * bool(conflict.foes)
        goals = f" Fill {listed(map(state.name, conflict.goals), 'or' if conflict.entrants else 'and')} to win." * bool(
            conflict.goals
        )
        goals += f" It is lost if {listed(map(state.name, conflict.their_goals), 'or')} fills." * bool(
            conflict.their_goals
        )
        limit = f" The limit is {counted(conflict.limit, 'round')}." if conflict.limit else ""
        why = "Executioners act once a round, in any order. Foes have no turns: each risky action draws one reaction."
        yield Line(f"{kind} begins{against}.{goals}{limit}", why)

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        foes = tuple(state.actor(foe) for foe in self.conflict.foes)
        stakes = own_stakes((turn.states[-1].conflict or self.conflict).stakes)
        yield Beat(
            "opening",
            others=foes,
            subject=turn.states[-1].world.place_name,
            text=stakes,
            cues=as_cue(self.conflict.opening),
        )
        yield from (Beat("arrival", state.actor(foe), cues=state.foes[foe].cues.enters) for foe in self.conflict.foes)


class SetStakes(AdminCommand):
    stakes: str
    side: Side = "players"

    def decide(self, admin: Admin) -> None:
        now, stakes = under_way(admin), one_line(self.stakes)
        admin.record(StakesSet(stakes, now.their_stakes) if self.side == "players" else StakesSet(now.stakes, stakes))


class StakesSet(CainEvent):
    stakes: str
    their_stakes: str

    def apply(self, state: CainState) -> CainState:
        return with_conflict(state, stakes=self.stakes, their_stakes=self.their_stakes)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"At stake: to {self.stakes}. The other side wants to {self.their_stakes}.", spoken="")


class JoinConflict(AdminCommand):
    foe: str

    def decide(self, admin: Admin) -> None:
        if self.foe in under_way(admin).foes:
            raise Refusal(f"{admin.state.name(self.foe)} has already been in this conflict.")
        _meet(admin, self.foe)
        admin.record(FoeJoined(self.foe))


def start_conflict(admin: Admin, command: StartConflict, scripted: OpeningConflict | None = None) -> None:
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
        foes = tuple(foe for foe in state.foes if not state.tags[foe].full and state.is_near(foe))
        if not foes:
            raise Refusal("A conflict needs a foe or a goal, as in `start a conflict with goal Escape of 5`.")
    for foe in foes:
        if not (scripted or admin.private or state.is_near(foe)):
            at_hand(state, foe)
        _meet(admin, foe)
    drop_old_goals(admin, keeping=[each.name for each in (*command.goals, *command.their_goals)])
    goals = tuple(dict.fromkeys(_goal_tag(admin, goal) for goal in command.goals))
    conflict = Conflict(command.kind or ("contest" if goals else "fight"), foes, goals, command.limit)
    conflict = replace(
        conflict, their_goals=tuple(_goal_tag(admin, goal, "their goal") for goal in command.their_goals)
    )
    if scripted:
        ours, theirs = _usual_stakes(admin.state, conflict)
        ours, theirs = scripted.stakes or ours, scripted.their_stakes or theirs
        conflict = replace(conflict, stakes=ours, their_stakes=theirs, opening=scripted.opening)
        admin.record(ConflictStarted(replace(conflict, endings=scripted.endings)))
    else:
        admin.record(ConflictStarted(conflict))
        _set_out(admin, conflict)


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


def _goal_tag(admin: Admin, goal: Goal, kind: TagKind = "goal") -> str:
    if goal.length is not None:
        return add_tag(admin, goal.name, goal.length, kind, afresh=True)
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
    admin.record(StakesSet(_LEAD_IN.sub("", ours), _LEAD_IN.sub("", theirs)))
    if not admin.state.world.place:
        place = admin.ask(Text("place", "Where is this?", "here", otherwise=""))
        if place != "here":
            check_known(admin, place)
            admin.record(PlaceSet(place))
