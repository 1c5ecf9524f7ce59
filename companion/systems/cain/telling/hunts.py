"""What a hunt's events add to the story. Most carry words that were written for them."""

from collections.abc import Iterator
from typing import Any

from companion.engine.beats import Beat
from companion.engine.state import Event
from companion.systems.cain.mechanics.hunts import events as e
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.telling.actors import actor_of

_WRITTEN = (
    *(e.LeadOpened, e.LeadVisited, e.SetbackSuffered, e.WantMet, e.ClueFound, e.TruthSeen),
    *(e.AdminMoved, e.HookCameDue, e.RestBegan, e.HuntEnded, e.Enlisted),
)


def beats_of(event: Event[Any], state: CainState) -> Iterator[Beat]:
    if isinstance(event, e.HuntBegan) and event.briefing:
        yield Beat("text", text=event.briefing)
    elif isinstance(event, e.PowerUsed) and event.power.text:
        yield Beat("text", text=event.power.text)
    elif isinstance(event, e.Rested) and event.use == "stress" and event.amount >= state.characters[event.who].stress:
        yield Beat("recovery", target=actor_of(state, event.who))
    elif isinstance(event, _WRITTEN) and (text := getattr(event, "text", "")):
        yield Beat("text", text=text)
