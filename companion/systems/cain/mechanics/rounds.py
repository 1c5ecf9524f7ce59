"""Taking an action in a round, and the round's passing."""

from collections.abc import Iterator
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import counted, listed
from companion.systems.cain.mechanics.base import CainEvent, with_conflict, with_scene, with_tag
from companion.systems.cain.mechanics.checks import present, under_way
from companion.systems.cain.mechanics.endings import FoeRetreated, end_conflict, end_if_over
from companion.systems.cain.mechanics.goals import must_retreat
from companion.systems.cain.mechanics.harm import take_stress
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState


class Acted(CainEvent):
    """They have had their action for the round, which ends any guard that they kept."""

    silent: ClassVar[bool] = True
    who: tuple[str, ...]

    def apply(self, state: CainState) -> CainState:
        if state.scene.guards:
            guards = tuple(guard for guard in state.scene.guards if guard.defender not in self.who)
            state = with_scene(state, guards=guards)
        return with_conflict(state, acted=state.conflict.acted + self.who) if state.conflict else state


class RoundPassed(CainEvent):
    round: int
    """The one that begins."""

    def apply(self, state: CainState) -> CainState:
        return with_conflict(state, round=self.round, acted=(), threats=0)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        limit = state.conflict and state.conflict.limit
        of = ", the last" if limit == self.round else f" of {limit}" if limit else ""
        yield Line(f"Round {self.round}{of}.", "The round passes when everyone has acted and no threat is open.")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        limit = state.conflict.limit if state.conflict else None
        yield Beat("round", degree=max(0, 3 - (limit - self.round)) if limit else 0)


class ComplicationBit(CainEvent):
    """At a round's end. The stress follows."""

    tag: str

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = f"Until its tag is filled, {state.name(self.tag)} deals stress at each round's end."
        yield Line(f"The round ends with {state.name(self.tag)} still in play.", why, spoken="", tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        tag = state.tags[self.tag]
        cues = tag.reaction.lands if tag.reaction else ()
        cause = state.someone(tag.foe)
        yield Beat("strike", others=(cause,) if cause else (), subject=tag.name, cues=cues)


class CountedDown(CainEvent):
    """At no rounds left the complication is spent, and its stress follows."""

    tag: str
    rounds_left: int

    def apply(self, state: CainState) -> CainState:
        tag = state.tags[self.tag]
        marked = tag.marked if self.rounds_left else tag.length
        return with_tag(state, self.tag, rounds_left=self.rounds_left, marked=marked)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        left = f"{counted(self.rounds_left, 'round')} left" if self.rounds_left else "time is up"
        yield Line(f"{state.name(self.tag)}: {left}.", "A countdown runs until its tag is filled.", tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        if not self.rounds_left:
            tag = state.tags[self.tag]
            cues = tag.reaction.lands if tag.reaction else ()
            cause = state.someone(tag.foe)
            yield Beat("strike", others=(cause,) if cause else (), subject=tag.name, cues=cues)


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


def move_on(admin: Admin) -> None:
    """After any command: end the conflict if it is over, or pass the round if everyone has acted."""
    for foe in admin.state.opponents:
        if must_retreat(admin.state, admin.rules, foe):
            admin.record(FoeRetreated(foe))
    if end_if_over(admin) or admin.state.to_act or admin.state.scene.threat:
        return
    conflict = under_way(admin)
    _complications_bite(admin)
    if end_if_over(admin):
        return
    if conflict.limit and conflict.round >= conflict.limit:
        end_conflict(admin, "time")
    else:
        admin.record(RoundPassed(conflict.round + 1))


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
