"""The part of a character's sheet that is the same in every game: who they are, and not their numbers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from companion.engine import dials
from companion.engine.display import Line
from companion.engine.text import one_line
from companion.engine.values import Pronouns
from companion.world.naming import Rename, SetPronouns
from companion.world.state import Keeper, WorldEvent, WorldState


class Redescribed(WorldEvent):
    subject: str
    description: str

    def apply(self, state: WorldState) -> WorldState:
        return state.with_world(state.world.changed(self.subject, description=self.description))

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"{state.name(self.subject)}: {self.description or 'no description.'}")


def rewrite(keeper: Keeper, who: str, name: str, pronouns: Pronouns, description: str) -> None:
    entity = keeper.state.entity(who)
    if one_line(name) != entity.name:
        Rename(who, name).decide(keeper)
    if pronouns != entity.pronouns:
        SetPronouns(who, pronouns).decide(keeper)
    if one_line(description) != entity.description:
        keeper.record(Redescribed(who, one_line(description)))


def profile_dials(sheet: Any) -> Iterator[dials.Turnable]:
    """For a command with a `name`, `pronouns` and a `description`."""
    pronouns = {each: each for each in get_args(Pronouns)}
    yield dials.text("name", "Name", sheet.name, lambda it: replace(sheet, name=it))
    yield dials.one("pronouns", "Pronouns", sheet.pronouns, pronouns, lambda it: replace(sheet, pronouns=it))
    yield dials.text("description", "In a sentence", sheet.description, lambda it: replace(sheet, description=it))
