"""Rulings on the harm track."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.text import listed
from companion.systems.solar.mechanics.events import harm as e
from companion.systems.solar.mechanics.events.base import SolarEvent
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import SolarState
from companion.systems.solar.telling.rulings.rolls import bonus_dice


def ruling(state: SolarState, event: SolarEvent, rules: Rules) -> Iterator[Line]:
    match event:
        case e.HarmTaken():
            yield _harm(state, event, rules)
        case e.Healed(who, None):
            yield Line(
                f"None of {state.name(who)}'s harm is within reach.",
                "Healing clears the mark at its level, or the highest below.",
            )
        case e.Healed(who, box, by):
            why = "Healing clears the mark at its level, or the highest below." if by not in (None, who) else ""
            yield Line(f"{state.name(who)}'s harm {box} is cleared.", why, tone="good")
        case e.HarmShakenOut(who, harm):
            why = "By the house rule `shake_out`, marks slide to the lowest boxes when a conflict ends."
            yield Line(f"{state.name(who)}'s harm shakes out to {listed(harm)}.", why)


def _harm(state: SolarState, event: e.HarmTaken, rules: Rules) -> Line:
    name, pool = state.name(event.who), event.pool
    costly = "every action costs" if rules.broken == "all" else f"{pool} abilities cost"
    effect = {
        "bruised": f": {bonus_dice(-event.bruise_dice)} on the next action" * bool(event.bruise_dice),
        "bloodied": f": {bonus_dice(-rules.bloodied_dice)} on {pool} abilities",
        "broken": f": {costly} a point, with a penalty die",
    }[event.severity]
    bumped = f", bumped to box {event.box}" * (event.box != event.level)
    result = f"{bumped}, {event.severity}{effect}" if event.box else ", past the last box"
    parts = ", ".join(f"{each.amount:+} from {each.reason}" for each in event.parts).lstrip("+")
    why = (
        f"Harm {event.level} is {parts}. " * (len(event.parts) > 1)
        + "It marks the box of its level, or the next free one above."
    )
    spoken = f"{name} takes harm {event.box or event.level}, {event.severity if event.box else 'past the last box'}."
    return Line(
        f"{name} takes harm {event.level} in {pool}{result}.",
        why,
        spoken=spoken,
        tone="bad" if state[event.who].player else "good",
    )
