"""What concerns the table more than the story: the start of a campaign, house rules, and loose dice and tables."""

from collections.abc import Iterator, Mapping
from dataclasses import field, replace
from functools import partial
from itertools import groupby, islice
from typing import Any, ClassVar

from companion.engine.display import Line
from companion.engine.notation import Expression, Thrown, counted_up, throw
from companion.engine.questions import Dice
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState

LOOSE_DICE = ("roll", "table", "oracle")
"""What questions are about when their dice belong to no game's rules."""
_MOST_REAL_DICE = 30


def real_throw(keeper: Keeper, about: str, purpose: str, dice: Expression) -> Thrown | None:
    """Ask for the table's own dice, a kind at a time. None if it uses none, or could not hold so many."""
    if not keeper.real_dice or sum(each.count for each in dice.handfuls) > _MOST_REAL_DICE:
        return None
    faces: list[int] = []
    for (sides, fudge), alike in groupby(dice.handfuls, lambda each: (each.sides, each.fudge)):
        count = sum(each.count for each in alike)
        text = f"Roll {count}d{'F' if fudge else sides}{f' for {purpose}' * bool(purpose)}."
        question = Dice(about, text, count, 6 if fudge else sides, fudge)
        faces += (1,) * count if sides == 1 else keeper.roll(question).faces
    fallen = iter(faces)
    return counted_up(dice, lambda handful: list(islice(fallen, handful.count)))


class Began(WorldEvent):
    silent: ClassVar[bool] = True
    title: str
    style: str
    house_rules: Mapping[str, Any]
    summary: str = ""

    def apply(self, state: WorldState) -> WorldState:
        story = state.with_story(title=self.title, style=self.style, summary=self.summary)
        return replace(story, house_rules=self.house_rules)


class HouseRuleSet(WorldEvent):
    name: str
    value: bool | int | str

    def apply(self, state: WorldState) -> WorldState:
        return replace(state, house_rules={**state.house_rules, self.name: self.value})

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"House rule: {self.name} is now {str(self.value).lower()}.")


class SetHouseRule(WorldCommand):
    gm_only: ClassVar[bool] = True
    name: str
    value: bool | int | str

    def decide(self, keeper: Keeper) -> None:
        keeper.record(HouseRuleSet(self.name, self.value))


class DiceRolled(WorldEvent):
    expression: str
    faces: tuple[int, ...]
    total: int

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        faces = " ".join(map(str, self.faces))
        yield Line(f"{self.expression}: {faces} = {self.total}", spoken=f"{self.expression}: {self.total}.")


class RollDice(WorldCommand):
    communal: ClassVar[bool] = True
    expression: Expression

    def decide(self, keeper: Keeper) -> None:
        thrown = real_throw(keeper, "roll", "", self.expression) or throw(self.expression, keeper.chance("roll"))
        keeper.record(DiceRolled(str(self.expression), tuple(thrown.faces), thrown.total))


class TableRolled(WorldEvent):
    results: tuple[str, ...]
    """The roll, and then those that it led to."""
    spent: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

    def apply(self, state: WorldState) -> WorldState:
        return state.with_story(spent={**state.story.spent, **self.spent}) if self.spent else state

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield from (Line(text, spoken="" if index else None) for index, text in enumerate(self.results))


class RollOnTable(WorldCommand):
    communal: ClassVar[bool] = True
    table: str

    def decide(self, keeper: Keeper) -> None:
        real, spent = partial(real_throw, keeper, "table"), keeper.state.story.spent
        keeper.record(TableRolled(*keeper.content.roll_on(self.table, keeper.chance("table"), real, spent)))
