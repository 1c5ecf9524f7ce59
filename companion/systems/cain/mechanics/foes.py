"""Adding foes, and giving them their reactions."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import counted, fresh_id, one_line
from companion.engine.values import Audience
from companion.systems.cain.mechanics.actors import foe_actor
from companion.systems.cain.mechanics.base import AdminCommand, CainEvent, with_conflict, with_foe
from companion.systems.cain.mechanics.checks import known_skills
from companion.systems.cain.mechanics.names import free_name
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Foe, Reaction, Standing, Tag
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tags import TagAdded
from companion.world.entities import Entity


class AddFoe(AdminCommand):
    """During a conflict, it joins in."""

    foe: Foe

    def decide(self, admin: Admin) -> None:
        foe = add_foe(admin, self.foe)
        if admin.state.conflict:
            admin.record(FoeJoined(foe))


class FoeAdded(CainEvent):
    """The sheet is the Admin's. The table learns of the foe from its tag, which follows."""

    silent: ClassVar[bool] = True
    audience: ClassVar[Audience] = "gm"
    foe: str
    sheet: Foe

    def apply(self, state: CainState) -> CainState:
        sheet = self.sheet
        entity = Entity(self.foe, "foe", sheet.name, sheet.nicknames, foe_actor(sheet).pronouns, sheet.description)
        return replace(
            state,
            world=state.world.with_cast(entity),
            foes={**state.foes, self.foe: replace(sheet, description="")},
            standings={**state.standings, self.foe: Standing()},
            quarry=state.quarry or (self.foe if self.sheet.kind == "anomaly" else None),
        )


class FoeJoined(CainEvent):
    foe: str

    def apply(self, state: CainState) -> CainState:
        state = state.with_world(state.world.met(self.foe))
        return with_conflict(state, foes=(*state.conflict.foes, self.foe)) if state.conflict else state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"Now in the conflict: {state.name(self.foe)}.", tone="bad")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        yield Beat("arrival", state.actor(self.foe), cues=state.foes[self.foe].cues.enters)


class SetReactions(AdminCommand):
    """Give a foe the rows of the table called `table`, in place of its own."""

    foe: str
    table: str
    rows: tuple[Reaction, ...]

    def decide(self, admin: Admin) -> None:
        if self.foe not in admin.state.foes:
            raise Refusal(f"{admin.state.name(self.foe)} is not a foe, and only a foe has a reaction table.")
        rows, table = checked_rows(admin.state.name(self.foe), self.rows, admin.rules), one_line(self.table)
        admin.record(ReactionsSet(self.foe, table, rows), TableTaken(self.foe, table, len(rows)))


class ReactionsSet(CainEvent):
    silent: ClassVar[bool] = True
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

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.foe)} now reacts from {self.table} ({counted(self.rows, 'row')}).")


def add_foe(admin: Admin, sheet: Foe) -> str:
    name, rules = free_name(admin, sheet.name), admin.rules
    length = tag_length(sheet, admin.state.pressure, rules)
    if sheet.marked > length:
        raise Refusal(f"{name}'s tag has {length} segments, so {sheet.marked} cannot be marked.", at=("marked",))
    rows = checked_rows(name, sheet.reactions, rules)
    foe = fresh_id(name, admin.state.ids)
    admin.record(FoeAdded(foe, replace(sheet, name=name, marked=0, reactions=rows)))
    admin.record(TagAdded(foe, Tag(name, length, sheet.marked, "foe")))
    return foe


def tag_length(foe: Foe, pressure: int, rules: Rules) -> int:
    if foe.kind == "anomaly":
        return rules.execution_base + pressure + foe.category
    length: int = getattr(rules.lesser_length, foe.size)
    return length


def rounded_out(foe: Foe, rules: Rules, name: str) -> Foe:
    """A foe with only a few reactions of its own, given the generic ones of every kind that it lacks."""
    kinds, names = {row.kind for row in foe.reactions}, {row.name.casefold() for row in foe.reactions}
    generic = getattr(rules.generic, foe.kind).reactions if foe.reactions else ()
    lacking = (row for row in generic if row.kind not in kinds and row.name.casefold() not in names)
    return replace(foe, name=name, reactions=(*foe.reactions, *lacking))


def checked_rows(name: str, given: tuple[Reaction, ...], rules: Rules) -> tuple[Reaction, ...]:
    rows = tuple(
        replace(row, name=one_line(row.name), effect=replace(row.effect, hard=known_skills(row.effect.hard, rules)))
        for row in given
    )
    taken = {"attack", "threat", "complication", "severe", "none", "stress", ""}
    for row in rows:
        if row.name.casefold() in taken:
            raise Refusal(f"Each reaction of {name} needs a name of its own, not {row.name!r}.", at=("reactions",))
        taken.add(row.name.casefold())
    return rows
