"""Characters, foes and tags being added, corrected and removed."""

from dataclasses import replace
from typing import Any, ClassVar

from companion.engine.values import Audience, Pronouns
from companion.systems.cain.mechanics.events.base import (
    CainEvent,
    with_character,
    with_conflict,
    with_foe,
    with_scene,
    with_tag,
    without,
)
from companion.systems.cain.mechanics.sheets import Character, Foe, Reaction, ReactionKind, Standing, Tag
from companion.systems.cain.mechanics.state import CainState


class CharacterAdded(CainEvent):
    who: str
    character: Character

    def apply(self, state: CainState) -> CainState:
        return replace(state, characters={**state.characters, self.who: self.character})


class FoeAdded(CainEvent):
    """The sheet is the Admin's. The table learns of the foe from its tag, which follows."""

    audience: ClassVar[Audience] = "gm"
    foe: str
    sheet: Foe

    def apply(self, state: CainState) -> CainState:
        return replace(
            state,
            foes={**state.foes, self.foe: self.sheet},
            standings={**state.standings, self.foe: Standing()},
            quarry=state.quarry or (self.foe if self.sheet.kind == "anomaly" else None),
        )


class ReactionsSet(CainEvent):
    audience: ClassVar[Audience] = "gm"
    foe: str
    table: str
    rows: tuple[Reaction, ...]

    def apply(self, state: CainState) -> CainState:
        return with_foe(state, self.foe, reactions=self.rows)


class TableTaken(CainEvent):
    """What the table is told of `ReactionsSet`."""

    foe: str
    table: str
    rows: int


class RowSorted(CainEvent):
    """The Admin has said what kind of reaction a row is."""

    foe: str
    row: str
    kind: ReactionKind

    def apply(self, state: CainState) -> CainState:
        rows = (replace(row, kind=self.kind) if row.name == self.row else row for row in state.foes[self.foe].reactions)
        return with_foe(state, self.foe, reactions=tuple(rows))


class TagAdded(CainEvent):
    tag: str
    sheet: Tag

    def apply(self, state: CainState) -> CainState:
        if state.conflict and self.sheet.kind == "goal" and self.tag not in state.conflict.goals:
            state = with_conflict(state, goals=(*state.conflict.goals, self.tag))
        return replace(state, tags={**state.tags, self.tag: self.sheet})


class Corrected(CainEvent):
    """`what` is as in the command `Correct`."""

    subject: str | None
    what: str
    value: int

    def apply(self, state: CainState) -> CainState:
        change: dict[str, Any] = {self.what: bool(self.value) if self.what == "in_palace" else self.value}
        if self.subject is None:
            return with_conflict(state, limit=self.value or None) if self.what == "limit" else replace(state, **change)
        if character := state.characters.get(self.subject):
            if self.what in character.skills:
                change = {"skills": {**character.skills, **change}}
            return with_character(state, self.subject, **change)
        return (with_tag if self.what in ("marked", "length") else with_foe)(state, self.subject, **change)


class Renamed(CainEvent):
    subject: str
    name: str

    def apply(self, state: CainState) -> CainState:
        if self.subject in state.characters:
            return with_character(state, self.subject, name=self.name)
        if self.subject in state.foes:
            state = with_foe(state, self.subject, name=self.name)
        return with_tag(state, self.subject, name=self.name)


class PronounsSet(CainEvent):
    subject: str
    pronouns: Pronouns

    def apply(self, state: CainState) -> CainState:
        change = with_character if self.subject in state.characters else with_foe
        return change(state, self.subject, pronouns=self.pronouns)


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
                acted=others(fight.acted),
                retreated=others(fight.retreated),
                slashes=without(fight.slashes, gone),
            )
        guards = tuple(guard for guard in state.scene.guards if gone not in (guard.defender, guard.ally))
        foes = without(state.foes, gone)
        anomalies = (foe for foe, sheet in foes.items() if sheet.kind == "anomaly")
        return replace(
            with_scene(state, guards=guards, set_ups=without(state.scene.set_ups, gone)),
            characters=without(state.characters, gone),
            foes=foes,
            standings=without(state.standings, gone),
            tags={key: tag for key, tag in state.tags.items() if gone not in (key, tag.foe)},
            quarry=next(anomalies, None) if state.quarry == gone else state.quarry,
            hunt=None if state.hunt and state.hunt.foe == gone else state.hunt,
        )
