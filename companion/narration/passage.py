"""What a narrator is given."""

from collections.abc import Callable, Sequence

from companion.content.settings import ProseLength
from companion.engine.beats import Actor, Beat, Stage
from companion.engine.values import Value
from companion.world.brief import Brief, Figure
from companion.world.ideas import Suggest


class Passage(Value):
    """One turn to tell. Nothing in it is secret from those who will hear it."""

    beats: tuple[Beat, ...]
    stage: Stage = Stage()
    seed: str = ""
    """The same seed and history give the same template prose."""
    style: str = "plain"
    length: ProseLength = "medium"
    you: str | None = None
    """The name of the character to call "you"."""
    facts: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    earlier_prose: tuple[str, ...] = ()
    """What was told in the last turns, oldest first. It serves to avoid repeats, and never as fact."""
    earlier_beats: Callable[[], Sequence[tuple[Beat, ...]]] = tuple
    """The beats of the last turns, oldest first, rebuilt from events when called."""
    people: tuple[Actor, ...] = ()
    """Those who are here and have no sheet."""
    brief: Callable[[], Brief] = Brief
    """The world. It holds secrets only if every beat is the GM's."""
    wanted: Suggest | None = None
    """What its ideas are ideas for, or what a model may add to a look or an answer."""
    subject: Figure | None = None
    """Whom or what that is about, if the world holds it."""
    era: str = "modern"

    @property
    def everyone(self) -> list[Actor]:
        """Those in the beats and then the rest of the cast, each once and as the turn leaves them."""
        after = {actor.name: actor for actor in (*self.stage.cast, *self.people)}
        involved = (who for beat in self.beats for who in (beat.actor, beat.target, *beat.others) if who)
        return list(({who.name: after.get(who.name, who) for who in involved} | after).values())
