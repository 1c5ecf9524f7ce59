"""What can be asked of the rules."""

from typing import Any, ClassVar

from companion.engine.referee import Referee
from companion.engine.values import Value


class Command(Value):
    """What someone wants to happen, complete and free of wording. Characters are named by id."""

    gm_only: ClassVar[bool] = False
    """Corrections and set-up, which a player at a GM's table may not give."""

    aside: ClassVar[bool] = False
    """It concerns only the telling, so it does not shift the dice that follow."""

    enquiry: ClassVar[bool] = False
    """It asks about the world. It is logged only if it teaches something, so that `undo` passes over the rest."""

    def decide(self, referee: Referee[Any, Any], /) -> None:
        """The rule: refuse, or ask what must be asked and record what happens."""
        raise NotImplementedError
