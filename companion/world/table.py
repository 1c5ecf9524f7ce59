"""What concerns the table more than the story: the start of a campaign, house rules, and loose dice and tables."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from companion.engine.display import Line
from companion.engine.notation import Expression, throw
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState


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
    expression: Expression

    def decide(self, keeper: Keeper) -> None:
        thrown = throw(self.expression, keeper.chance("roll"))
        keeper.record(DiceRolled(str(self.expression), tuple(thrown.faces), thrown.total))


class TableRolled(WorldEvent):
    results: tuple[str, ...]
    """The roll, and then those that it led to."""

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield from (Line(text, spoken="" if index else None) for index, text in enumerate(self.results))


class RollOnTable(WorldCommand):
    table: str

    def decide(self, keeper: Keeper) -> None:
        keeper.record(TableRolled(keeper.content.roll_on(self.table, keeper.chance("table"))))
