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

    def decide(self, referee: Referee[Any, Any], /) -> None:
        """The rule: refuse, or ask what must be asked and record what happens."""
        raise NotImplementedError
