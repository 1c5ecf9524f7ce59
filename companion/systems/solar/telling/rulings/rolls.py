"""Rulings on checks and contests."""

from collections import Counter
from collections.abc import Iterator, Sequence

from companion.engine.display import Die, Line, Tone
from companion.engine.text import counted, listed
from companion.systems.solar.mechanics.events import rolls as e
from companion.systems.solar.mechanics.events.base import Modifier, SolarEvent
from companion.systems.solar.mechanics.rolls import KEPT, link_dice, net_of
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import LEVELS
from companion.systems.solar.mechanics.state import SolarState

_FACES: dict[int, tuple[str, str, Tone]] = {
    -1: ("-", "minus", "bad"),
    0: ("0", "blank", "plain"),
    1: ("+", "plus", "good"),
}


def dice_account(modifiers: Sequence[Modifier]) -> str:
    """How many dice, which are kept, and why: `4 dice, keep the best 3 (+2 banked, -1 bruised)`."""
    net = net_of(modifiers)
    keeping = f", keep the {'best' if net > 0 else 'worst'} {KEPT}" if net else ""
    reasons = ", ".join(f"{each.amount:+} {each.reason}" for each in modifiers)
    return f"{KEPT + abs(net)} dice{keeping}" + f" ({reasons})" * bool(reasons)


def bonus_dice(dice: int) -> str:
    kind = "bonus" if dice > 0 else "penalty"
    return counted(abs(dice), f"{kind} die", f"{kind} dice")


def ruling(state: SolarState, event: SolarEvent, rules: Rules) -> Iterator[Line]:
    match event:
        case e.Rolled():
            yield from _rolled(state, event, rules)
        case e.PoolSpent(who, pool, points, reason):
            left = state[who].pools[pool] - points
            yield Line(f"{state.name(who)} spends {points} {pool} on {reason} ({left} left).", spoken="")
        case e.SecretUsed(who, secret):
            yield Line(f"{state.name(who)} uses the Secret of {secret}.")
        case e.GiftGiven(who, to, dice):
            gift, left = counted(dice, "gift die", "gift dice"), state.gifts_left(who) - dice
            why = "Each player has as many gift dice a game session as there are people playing."
            yield Line(f"{state.name(who)} gives {state.name(to)} {gift} ({left} left).", why)
        case e.ContestDecided(result, attempts):
            winner, loser = state.name(result.winner), state.name(result.loser)
            why = "The higher level wins, by the difference. Whoever started the contest loses a tie."
            tone: Tone = "good" if state[result.winner].player else "bad"
            margin = f"by {result.margin}" if result.margin else "on a tie"
            yield Line(
                f"{winner} {'wins' if attempts else 'has won'} the contest with {loser} {margin}.", why, tone=tone
            )
        case e.ResultAccepted() if state.contest:
            yield Line(f"The result stands: {state.name(state.contest.winner)} wins.")


def _rolled(state: SolarState, event: e.Rolled, rules: Rules) -> Iterator[Line]:
    sheet, ability, kept = state[event.attempt.who], event.attempt.ability, Counter(event.kept)
    dice = []
    for face in event.faces:
        counts = kept[face] > 0
        kept[face] -= 1
        dice.append(Die(_FACES[face][0], _FACES[face][2] if counts else "plain", counts))
    label, result = (
        f"{sheet.name}, {ability} {event.rank}",
        f"level {event.level}, {LEVELS[min(event.level, len(LEVELS) - 1)]}",
    )
    if event.purpose == "chain" and (link := link_dice(event.level, rules)):
        result += f": {bonus_dice(link)} for the next roll"
    why = f"{sheet.name} rolls {dice_account(event.modifiers)} and adds rank {event.rank}. A level is never below 0."
    faces = f"{listed(_FACES[face][1] for face in event.faces).replace(' and ', ', ')}. " * bool(event.faces)
    yield Line(
        f"{result}." if dice else f"{label}: {result}.",
        why,
        tuple(dice),
        label,
        f"{sheet.name}: {faces}Level {event.level}.",
    )
    if sheet.player and event.level == len(LEVELS) - 1 and not sheet.transcendent:
        yield Line(
            f"Transcendent! Once no conflict is under way, `{sheet.name} transcends` ends this story, if you wish.",
            tone="good",
        )
