"""Whatever happens that needs no roll and moves nothing."""

from collections.abc import Iterator
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import one_line
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState


class Narrated(WorldEvent):
    text: str
    who: str | None = None

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        yield Beat("deed", turn.after.actor(self.who) if self.who else None, text=self.text)


class Narrate(WorldCommand):
    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    text: str
    who: str | None = None
    """Whom "I" means in it."""

    def decide(self, keeper: Keeper) -> None:
        if not (text := one_line(self.text)):
            raise Refusal("Say what happens, as in `story: The rain comes on.`")
        keeper.record(Narrated(text, self.who))
