"""Rolling in play on a table that the user has imported."""

from companion.world.mechanics import Keeper, StoryCommand, StoryEvent


class TableRolled(StoryEvent):
    results: tuple[str, ...]
    """The roll, and then those that it led to."""


class RollOnTable(StoryCommand):
    table: str

    def decide(self, keeper: Keeper) -> None:
        keeper.record(TableRolled(keeper.content.roll_on(self.table, keeper.chance("table"))))
