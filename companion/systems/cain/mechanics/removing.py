"""Taking a character, a foe or a tag off the table."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.limits import BEATEN_FOES
from companion.engine.text import listed
from companion.systems.cain.mechanics.base import AdminCommand, CainEvent, with_conflict, with_scene, without
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState


class Remove(AdminCommand):
    subject: str

    def decide(self, admin: Admin) -> None:
        state = admin.state
        if state.scene.threat and self.subject in (state.scene.threat.blow.foe, *state.scene.threat.blow.targets):
            raise Refusal(f"{state.name(self.subject)} is part of the open threat. Settle that first.")
        if state.conflict and self.subject in (state.conflict.goals or state.conflict.foes):
            left = [each for each in state.conflict.goals or state.opponents if not state.tags[each].full]
            if left == [self.subject]:
                raise Refusal(
                    f"{state.name(self.subject)} is all that this conflict is about. Say `end the conflict` first."
                )
        admin.record(Removed(self.subject))


class Removed(CainEvent):
    subject: str

    def apply(self, state: CainState) -> CainState:
        gone = self.subject

        def others(ids: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(each for each in ids if each != gone)

        if fight := state.conflict:
            state = with_conflict(
                state,
                foes=others(fight.foes),
                goals=others(fight.goals),
                their_goals=others(fight.their_goals),
                entrants=others(fight.entrants),
                acted=others(fight.acted),
                retreated=others(fight.retreated),
                slashes=without(fight.slashes, gone),
            )
        guards = tuple(guard for guard in state.scene.guards if gone not in (guard.defender, guard.ally))
        foes = without(state.foes, gone)
        anomalies = (foe for foe, sheet in foes.items() if sheet.kind == "anomaly")
        return replace(
            with_scene(state, guards=guards, set_ups=without(state.scene.set_ups, gone)),
            world=state.world.without([gone]),
            characters=without(state.characters, gone),
            foes=foes,
            standings=without(state.standings, gone),
            tags={key: tag for key, tag in state.tags.items() if gone not in (key, tag.foe)},
            quarry=next(anomalies, None) if state.quarry == gone else state.quarry,
            hunt=None if state.hunt and state.hunt.foe == gone else state.hunt,
        )

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"Removed: {state.name(self.subject)}.")


class FoesLeft(CainEvent):
    """Their numbers go. What is known of them stays."""

    foes: tuple[str, ...]

    def apply(self, state: CainState) -> CainState:
        for foe in self.foes:
            state = Removed(foe).apply(state.with_world(state.world.without_sheet(foe)))
        return state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        names = listed(map(state.name, self.foes))
        yield Line(f"Beaten earlier, and now out of the story: {names}. Any notes stay with the name.", spoken="")


def make_way_for(admin: Admin, name: str) -> None:
    """A beaten foe gives up its name."""
    if namesakes := [foe for foe in _beaten(admin.state) if admin.state.name(foe).casefold() == name.casefold()]:
        admin.record(FoesLeft(tuple(namesakes)))


def clear_the_beaten(admin: Admin, before: CainState) -> None:
    """The latest stay, since a correction or a rematch may bring them back."""
    if len(admin.state.foes) > BEATEN_FOES and len(beaten := _beaten(admin.state)) > BEATEN_FOES:
        earlier = [foe for foe in beaten if foe in before.tags and before.tags[foe].full]
        if leaving := earlier[: -BEATEN_FOES // 2]:
            admin.record(FoesLeft(tuple(leaving)))


def _beaten(state: CainState) -> list[str]:
    """But for any that a hunt or an open threat still needs."""
    needed = (state.hunt and state.hunt.foe, state.scene.threat and state.scene.threat.blow.foe)
    return [foe for foe in state.foes if state.tags[foe].full and foe not in needed and state.is_known(foe)]
