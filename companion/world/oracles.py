"""Chance as a partner for solo play: a yes/no oracle, scenes that may go astray, and tables of ideas and names."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Annotated, Any, ClassVar, Literal

from annotated_types import Interval, Len

from companion.engine.display import Die, Line
from companion.engine.drawing import draw
from companion.engine.errors import Refusal, nearest
from companion.engine.limits import TABLE_DEPTH
from companion.engine.notation import Expression, Handful
from companion.engine.text import capitalised, one_line, words_in
from companion.engine.values import Audience, Value
from companion.world.entities import SETTING, Fact
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState
from companion.world.table import real_throw

Likelihood = Literal["almost certain", "likely", "even", "unlikely", "almost impossible"]
Percent = Annotated[int, Interval(ge=0, le=100)]
Rows = Annotated[tuple[str, ...], Len(1)]

_SLOT = re.compile(r"\{([a-z ]+)\}")
_MOST_DRAWS = 200
_REMEMBERED = 24
_GLOSSES = {
    "Yes, and": "Yes, and more besides.",
    "Yes, but": "Yes, but there is a catch.",
    "No, but": "No, but not altogether.",
    "No, and": "No, and it goes further.",
}
_IDLE_WORDS = frozenset("a an the this that any so and still really here there".split())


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


def _remembering(state: WorldState, rows: tuple[str, ...]) -> WorldState:
    return state.with_story(drawn=(*state.story.drawn, *rows)[-_REMEMBERED:])


class OracleAnswered(WorldEvent):
    question: str
    likelihood: Likelihood
    chance: int
    face: int
    answer: str
    twist: str = ""
    rows: tuple[str, ...] = ()
    """The rows of tables that were used, which are passed over for a while."""

    def apply(self, state: WorldState) -> WorldState:
        """The answer is a fact of the place from now on, in place of any earlier answer."""
        if self.question:
            world, key = state.world, state.world.here or SETTING
            world = world.without_fact(key, earlier_answer(state, self.question))
            state = state.with_world(world.learned(key, f"{self._asked}{self._said}"))
        return _remembering(state, self.rows)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        why = (
            f"At {self.likelihood} odds a d100 of {self.chance} or less is a yes. A roll near that line adds a but, "
            "one far from it adds an and, and a double brings a twist."
        )
        dice = (Die(str(self.face)),)
        yield Line(f"{self._asked}{self._said}", why, dice, f"oracle, {self.chance}%", spoken=self._said)
        if self.twist:
            yield Line(f"Twist: {self.twist}")

    @property
    def _asked(self) -> str:
        return f"{capitalised(self.question).rstrip('?.')}? " if self.question else ""

    @property
    def _said(self) -> str:
        return _GLOSSES.get(self.answer, f"{self.answer}.")


class OracleAnsweredInSecret(OracleAnswered):
    audience: ClassVar[Audience] = "gm"

    def apply(self, state: WorldState) -> WorldState:
        if self.question:
            fact = Fact(f"{self._asked}{self._said}", "gm")
            state = state.with_world(state.world.with_fact(state.world.here or SETTING, fact))
        return _remembering(state, self.rows)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        return (replace(line, audience="gm") for line in super().ruling(state, rules))


class IdeaDrawn(WorldEvent):
    table: str
    text: str
    rows: tuple[str, ...] = ()

    def apply(self, state: WorldState) -> WorldState:
        return _remembering(state, self.rows)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"{capitalised(self.table)}: {self.text}", spoken=self.text)


class SceneFramed(WorldEvent):
    number: int
    expected: str
    result: Literal["as expected", "altered", "interrupted"]
    change: str = ""
    rows: tuple[str, ...] = ()

    def apply(self, state: WorldState) -> WorldState:
        return _remembering(state.with_story(scenes=self.number, scene=self.expected), self.rows)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"Scene {self.number}: {self.expected}", spoken=f"Scene {self.number}.")
        yield Line(f"It is {self.result}. {self.change}" if self.change else "It begins as you expect.")


class AskOracle(WorldCommand):
    communal: ClassVar[bool] = True
    question: str = ""
    likelihood: Likelihood = "even"
    secret: bool = False
    """A GM asks it behind the screen."""

    def decide(self, keeper: Keeper) -> None:
        real = real_throw(keeper, "oracle", "the oracle", Expression((Handful(1, 100),)))
        self.answer(keeper, real.total if real else None)

    def answer(self, keeper: Keeper, face: int | None = None) -> None:
        """With no face, the companion rolls."""
        drawing = _Drawing(keeper)
        chance, face = drawing.oracles.odds.get(self.likelihood, 50), face or drawing.d100()
        twist = drawing.sentence("twist") if face % 11 == 0 else ""
        answer = answer_for(face, chance)
        kind = OracleAnsweredInSecret if self.secret else OracleAnswered
        keeper.record(kind(one_line(self.question), self.likelihood, chance, face, answer, twist, drawing.rows))


class Inspire(WorldCommand):
    communal: ClassVar[bool] = True
    table: str = "inspiration"

    def decide(self, keeper: Keeper) -> None:
        drawing = _Drawing(keeper)
        keeper.record(IdeaDrawn(self.table, drawing.sentence(self.table), drawing.rows))


class FrameScene(WorldCommand):
    ends_scene: ClassVar[bool] = True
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


def earlier_answer(state: WorldState, question: str) -> str:
    """The fact that the oracle gave when it was asked this here, or an empty text."""
    wanted = set(words_in(question)) - _IDLE_WORDS
    for fact in state.world[state.world.here or SETTING].facts:
        asked, mark, _ = fact.text.partition("? ")
        if fact.known and mark and set(words_in(asked)) - _IDLE_WORDS == wanted:
            return fact.text
    return ""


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
            "someone": tuple(
                each.name for each in keeper.state.world.of_kind("person") if each.at is None or each.seen
            ),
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
