"""Chance as a partner for solo play: a yes/no oracle, scenes that may go astray, and tables of ideas and names."""

import re
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Annotated, Literal

from annotated_types import Interval, Len

from companion.engine.drawing import draw
from companion.engine.errors import Refusal, nearest
from companion.engine.limits import TABLE_DEPTH
from companion.engine.state import State
from companion.engine.text import capitalised, one_line
from companion.engine.values import Value
from companion.world.mechanics import Keeper, StoryCommand, StoryEvent

Likelihood = Literal["almost certain", "likely", "even", "unlikely", "almost impossible"]
Percent = Annotated[int, Interval(ge=0, le=100)]
Rows = Annotated[tuple[str, ...], Len(1)]

_SLOT = re.compile(r"\{([a-z ]+)\}")
_MOST_DRAWS = 200
_REMEMBERED = 24


class Names(Value):
    """rules/oracles/names.yaml."""

    she: Rows
    he: Rows
    they: Rows
    surnames: Rows
    towns: Rows
    faraway: Rows


class Oracles(Value):
    """rules/oracles/tables.yaml."""

    odds: Mapping[Likelihood, Percent]
    scene_altered: Percent
    scene_interrupted: Percent
    tables: Mapping[str, Rows]


def names(keeper: Keeper) -> Names:
    return keeper.content.read(Names, "oracles/names")


def _remembering(state: State, rows: tuple[str, ...]) -> State:
    return replace(state, story=replace(state.story, drawn=(*state.story.drawn, *rows)[-_REMEMBERED:]))


class OracleAnswered(StoryEvent):
    question: str
    likelihood: Likelihood
    chance: int
    face: int
    answer: str
    twist: str = ""
    rows: tuple[str, ...] = ()
    """The rows of tables that were used, which are passed over for a while."""

    def apply(self, state: State) -> State:
        return _remembering(state, self.rows)


class IdeaDrawn(StoryEvent):
    table: str
    text: str
    rows: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        return _remembering(state, self.rows)


class SceneFramed(StoryEvent):
    number: int
    expected: str
    result: Literal["as expected", "altered", "interrupted"]
    change: str = ""
    rows: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        return _remembering(
            replace(state, story=replace(state.story, scenes=self.number, scene=self.expected)), self.rows
        )


class AskOracle(StoryCommand):
    question: str = ""
    likelihood: Likelihood = "even"

    def decide(self, keeper: Keeper) -> None:
        drawing = _Drawing(keeper)
        chance, face = drawing.oracles.odds.get(self.likelihood, 50), drawing.d100()
        twist = drawing.sentence("twist") if face % 11 == 0 else ""
        answer = answer_for(face, chance)
        keeper.record(
            OracleAnswered(one_line(self.question), self.likelihood, chance, face, answer, twist, drawing.rows)
        )


class Inspire(StoryCommand):
    table: str = "inspiration"

    def decide(self, keeper: Keeper) -> None:
        drawing = _Drawing(keeper)
        keeper.record(IdeaDrawn(self.table, drawing.sentence(self.table), drawing.rows))


class FrameScene(StoryCommand):
    expected: str

    def decide(self, keeper: Keeper) -> None:
        if not (expected := one_line(self.expected)):
            raise Refusal("Say what you expect, as in `scene: I question the night porter`.")
        drawing, number = _Drawing(keeper), keeper.state.story.scenes + 1
        face, oracles = drawing.d100(), drawing.oracles
        if face <= oracles.scene_interrupted:
            keeper.record(SceneFramed(number, expected, "interrupted", drawing.sentence("twist"), drawing.rows))
        elif face <= oracles.scene_interrupted + oracles.scene_altered:
            keeper.record(SceneFramed(number, expected, "altered", drawing.sentence("alteration"), drawing.rows))
        else:
            keeper.record(SceneFramed(number, expected, "as expected"))


def answer_for(face: int, chance: int) -> str:
    """A d100 at or under the chance is a yes. Each side's fifth farthest from the line is strong, the nearest weak."""
    word, from_line, size = (
        ("Yes", chance - face, chance) if face <= chance else ("No", face - chance - 1, 100 - chance)
    )
    return word + {0: ", but", 4: ", and"}.get(from_line * 5 // size, "")


class _Drawing:
    """One command's draws. A row may call on other tables, on the names, and on the tracked threads and people."""

    def __init__(self, keeper: Keeper) -> None:
        self.oracles = keeper.content.read(Oracles, "oracles/tables")
        self.rows: tuple[str, ...] = ()
        self._chance: Random = keeper.chance("oracle")
        self._drawn = keeper.state.story.drawn
        table, story = names(keeper), keeper.state.story
        self._tables: dict[str, tuple[str, ...]] = {
            "first name": (*table.she, *table.he, *table.they),
            "surname": table.surnames,
            "town": table.towns,
            "faraway name": table.faraway,
            **self.oracles.tables,
        }
        self._tracked: dict[str, tuple[str, ...]] = {
            "thread": story.threads,
            "someone": tuple(person.name for person in story.people),
        }

    def d100(self) -> int:
        return draw(self._chance, range(1, 101))

    def sentence(self, table: str) -> str:
        text = capitalised(self._from(table, 0))
        return text if text.endswith((".", "?", "!")) else f"{text}."

    def _from(self, table: str, depth: int) -> str:
        if table in self._tracked and depth:
            return draw(self._chance, self._tracked[table])
        if table not in self._tables:
            raise Refusal(f"There is no table of ideas called {table}.{nearest(table, self._tables)}")
        if depth > TABLE_DEPTH or len(self.rows) > _MOST_DRAWS:
            raise Refusal(f"The table {table} calls on tables beyond the limit of {TABLE_DEPTH} deep.")
        usable = [row for row in self._tables[table] if all(self._tracked.get(s, 1) for s in _SLOT.findall(row))]
        if not usable:
            raise Refusal(f"The table {table} needs a thread or a person to be tracked first.")
        row = draw(self._chance, usable, (*self._drawn, *self.rows))
        self.rows += (row,)
        return _SLOT.sub(lambda slot: self._from(slot[1], depth + 1), row)
