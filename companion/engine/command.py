"""What can be asked of the rules."""

from typing import Any, ClassVar

from companion.engine.referee import Referee
from companion.engine.values import Value


class Command(Value):
    """What someone wants to happen, complete and free of wording. Characters are named by id."""

    gm_only: ClassVar[bool] = False
    """Corrections and set-up, which a player at a GM's table may not give."""

    ends_scene: ClassVar[bool] = False
    """It ends a scene for everyone. That is the GM's to do, and a button for it asks first."""

    leaves_scene: ClassVar[bool] = False
    """It takes its doer out of a scene. A button for it asks first."""

    communal: ClassVar[bool] = False
    """Any player may give it, though it is no one character's. Without this, one that has no `doers` is the GM's."""

    personal: ClassVar[bool] = False
    """Its questions concern only whoever gave it, so the others play on meanwhile."""

    aside: ClassVar[bool] = False
    """It concerns only the telling, so it does not shift the dice that follow."""

    enquiry: ClassVar[bool] = False
    """It asks about the world. It is logged only if it teaches something, so that `undo` passes over the rest."""

    def decide(self, referee: Referee[Any, Any], /) -> None:
        """The rule: refuse, or ask what must be asked and record what happens."""
        raise NotImplementedError

    def doers(self) -> tuple[str, ...]:
        """The characters whose deed it is."""
        who = getattr(self, "who", None) or ()
        return (who,) if isinstance(who, str) else tuple(who)

    def backers(self) -> tuple[str, ...]:
        """Any others whose turn, points or dice it spends."""
        return ()

    def is_gm_call(self, state: Any, rules: Any, /) -> bool:
        """Whether this one decides something for the GM, though others of its kind do not."""
        return False
