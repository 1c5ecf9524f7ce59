"""How a conflict ends."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.engine.text import as_sentence, listed
from companion.engine.values import Side
from companion.systems.cain.mechanics.actors import as_cue, own_stakes
from companion.systems.cain.mechanics.base import AdminCommand, CainCommand, CainEvent, with_conflict, with_standing
from companion.systems.cain.mechanics.checks import under_way
from companion.systems.cain.mechanics.death import overflow_the_strained
from companion.systems.cain.mechanics.goals import goal_reached
from companion.systems.cain.mechanics.hunts.places import entity_of
from companion.systems.cain.mechanics.leads import PALACE
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState, Outcome, Result, Scene
from companion.world.notes import fitted
from companion.world.pins import AGREED, Pinned

OUTCOMES: dict[Result, str] = {
    "won": "The executioners win.",
    "lost": "The executioners lose.",
    "draw": "The conflict ends with no winner.",
    "fled": "The executioners have fled.",
    "retreated": "The conflict ends in the anomaly's retreat.",
    "time": "Time has run out.",
}


_ENDINGS: dict[Result, str] = {
    "won": "A conflict is won when its goal tags are full or, with none, every foe's tag.",
    "lost": "A conflict is lost when a goal of the other side is full, or every executioner is dead.",
    "draw": "The Admin may end a conflict whose stakes are settled.",
    "fled": "A conflict ends when all the living are out.",
    "retreated": "With the anomaly gone, no foe is left.",
    "time": "A conflict with a limit ends when its last round passes.",
}


class GiveUp(CainCommand):
    ends_scene: ClassVar[bool] = True
    side: Side = "players"

    def decide(self, admin: Admin) -> None:
        under_way(admin)
        end_conflict(admin, "lost" if self.side == "players" else "won", conceded=True)


class SettleConflict(AdminCommand):
    """End it with no winner. Any terms become a fact."""

    ends_scene: ClassVar[bool] = True
    terms: str = ""

    def decide(self, admin: Admin) -> None:
        end_conflict(admin, "draw")
        if self.terms:
            admin.record(Pinned("facts", as_sentence(f"{AGREED}{fitted(self.terms)}")))


class ConflictEnded(CainEvent):
    outcome: Outcome
    conceded: bool = False

    def apply(self, state: CainState) -> CainState:
        characters = {
            who: replace(character, status="active") if character.status == "fled" else character
            for who, character in state.characters.items()
        }
        tags = {key: tag for key, tag in state.tags.items() if tag.kind not in ("created", "complication", "exit")}
        goals = (*state.conflict.goals, *state.conflict.their_goals) if state.conflict else ()
        goals = tuple(key for key in goals if state.tags[key].kind != "obstacle")
        scene = Scene(aftermath=True, goals=(*state.scene.goals, *goals))
        if state.hunt and not state.tags[state.hunt.foe].full and (palace := entity_of(state.world, PALACE)):
            state = state.with_world(state.world.changed(state.hunt.foe, at=palace.id))
        return replace(state, characters=characters, tags=tags, scene=scene, conflict=None, outcome=self.outcome)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        result = self.outcome.result
        why = "Either side may give up." if self.conceded else _ENDINGS[result]
        alone = state.conflict and set(self.outcome.winners) & set(state.conflict.owners.values())
        yield Line(
            f"It goes to {listed(self.outcome.winners)}." if alone else OUTCOMES[result],
            why,
            tone="good" if result == "won" else "bad" if result in ("lost", "time") else "plain",
        )

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield from _ending_beats(self, turn.before)
        for event in turn.later:
            if isinstance(event, Pinned) and event.text.startswith(AGREED):
                yield Beat("text", text=f"The struggle stops, and it is agreed that {event.text.removeprefix(AGREED)}")


class FoeRetreated(CainEvent):
    foe: str

    def apply(self, state: CainState) -> CainState:
        state = with_standing(state, self.foe, recovering=True)
        return with_conflict(state, retreated=(*state.conflict.retreated, self.foe)) if state.conflict else state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = f"Outside its palace an anomaly retreats after {rules.retreat_slashes} slashes in one fight."
        yield Line(f"{state.name(self.foe)} retreats.", why)

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        yield Beat("retreat", target=state.actor(self.foe), cues=state.foes[self.foe].cues.retreats)


def end_conflict(admin: Admin, result: Result, conceded: bool = False) -> None:
    state, conflict = admin.state, under_way(admin)
    living = [who for who, character in state.characters.items() if character.status != "dead"]
    winners = {"won": living, "lost": list(conflict.foes)}.get(result, [])
    names = (*map(state.name, winners), *conflict.allies * (result == "won"))
    owners = tuple(name for key, name in conflict.owners.items() if key in state.tags and state.tags[key].full)
    admin.record(ConflictEnded(Outcome(result, owners[:1] or names), conceded))
    overflow_the_strained(admin)


def end_if_over(admin: Admin) -> bool:
    state = admin.state
    if state.conflict and goal_reached(state, admin.rules):
        end_conflict(admin, "retreated" if state.conflict.retreated and not state.conflict.goals else "won")
    elif state.conflict and any(state.tags[key].full for key in state.conflict.their_goals):
        end_conflict(admin, "lost")
    elif state.conflict and not set(state.active) & set(state.conflict.entrants or state.characters):
        end_conflict(admin, "fled" if any(each.status == "fled" for each in state.characters.values()) else "lost")
    return admin.state.conflict is None


def _ending_beats(event: ConflictEnded, state: CainState) -> Iterator[Beat]:
    conflict, result = state.conflict, event.outcome.result
    assert conflict
    if event.conceded and result == "won":
        yield from (Beat("surrender", target=state.actor(foe)) for foe in state.opponents)
    theirs = result in ("lost", "time")
    living = [who for who, sheet in state.characters.items() if sheet.status != "dead"]
    winners = state.opponents if theirs else living if result == "won" else []
    triumphs = state.foes[winners[0]].cues.triumphs if theirs and winners else ()
    stakes = conflict.their_stakes if theirs else conflict.stakes if result == "won" else ""
    yield Beat(
        "ending",
        others=tuple(state.actor(key) for key in winners),
        outcome=result,
        text=own_stakes(stakes),
        cues=as_cue(conflict.endings.get(result, ())) or triumphs,
    )
