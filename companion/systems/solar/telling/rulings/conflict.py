"""Rulings on Bringing Down the Pain."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.text import listed
from companion.systems.solar.mechanics.events import conflict as e
from companion.systems.solar.mechanics.events.base import SolarEvent
from companion.systems.solar.mechanics.readback import DOES
from companion.systems.solar.mechanics.rolls import modifiers_for
from companion.systems.solar.mechanics.rounds import facing
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Action, Party, SolarState
from companion.systems.solar.telling.rulings.rolls import bonus_dice, dice_account

_RISKS = {
    "perpendicular": "The lower roll takes the difference as harm.",
    "parallel": "Each takes the other's whole level as harm.",
    "defensive": "No harm is dealt. If lower, take the difference; if higher, bank it as dice.",
    "supplementary": "No harm is dealt. If lower, take the whole attack; if higher, bank the whole level as dice.",
    "healing": "It is the whole action, and attacks land in full.",
}
_UNCONTESTED = "No harm is dealt. Take the attack's whole level, and bank the whole roll as dice."
_BANKED = {
    "contest": "The winner of the contest opens with bonus dice.",
    "defensive": "A defence that beats the attack banks the difference.",
    "supplementary": "A supplementary action that succeeds banks its whole level.",
}
_OUT = {
    "gave": ("gives", "Whoever gives lets the other side have its intention."),
    "forced": ("is forced to give", "Harm of 7 or more, dealt or pushed there, marks nothing and forces a give."),
    "broken": ("drops out", "A member of a group who takes harm at 6 or higher is out."),
}


def deed_of(state: SolarState, action: Action) -> str:
    """`attacks with dueling, using Whip`."""
    if action.patient:
        return f"pays off harm {action.box}" if action.box else f"heals {state.name(action.patient)}"
    using = f", using {listed(action.attempt.using)}" if action.attempt.using else ""
    return f"{DOES[action.kind]} with {action.attempt.ability}{using}"


def ruling(state: SolarState, event: SolarEvent, rules: Rules) -> Iterator[Line]:
    match event:
        case e.PainBroughtDown(who, parties):
            why = (
                "The contest's result is set aside. Rounds go on until one side gives, and the other has its intention."
            )
            yield Line(f"{state.name(who)} brings down the pain.", why)
            yield from (_intention(state, party) for party in parties)
        case e.SidesChanged(parties, joining):
            yield Line(f"Joining in: {listed(state.names(joining))}.")
            yield from (_intention(state, party) for party in parties if set(party.members) & set(joining))
        case e.IntentionChanged(who, intention):
            why = "An intention can change after a defensive action, a perpendicular tie, or once its target is out."
            yield Line(f"{state.name(who)} now intends to {intention}.", why)
        case e.ActionDeclared():
            yield from _declared(event.apply(state), event, rules)
        case e.ActionWithdrawn(who, reason):
            yield Line(f"{state.name(who)} must declare again. {reason}", tone="bad")
        case e.RoundRolled(free) if players := [state.name(who) for who in free if state[who].player]:
            yield Line("", f"{listed(players)} may now change intention, after a defence or a perpendicular tie.")
        case e.Clashed(action, result="tie") if action.kind == "perpendicular" and state[action.who].player:
            yield Line("A tie: nobody is harmed.", "On a tie between perpendicular actions, both may change intention.")
        case e.Clashed(action, level, str(opponent), None) if action.attacks and level:
            yield Line(
                "", f"{state.name(opponent)} did nothing about {state.name(action.who)}, so the attack lands in full."
            )
        case e.DiceBanked(who, dice, source):
            text = f"{state.name(who)} has {bonus_dice(dice)} for the next action."
            yield Line(
                text, f"{_BANKED[source]} They last for one action.", tone="good" if state[who].player else "bad"
            )
        case e.DroppedOut(who, cause):
            yield Line(
                f"{state.name(who)} {_OUT[cause][0]}.", _OUT[cause][1], tone="bad" if state[who].player else "good"
            )
        case e.RoundBegun(number):
            yield Line(f"Round {number}.")
        case e.ConflictEnded(outcome) if outcome.winners:
            gains = listed(f"to {each}" for each in dict.fromkeys(outcome.intentions))
            verb = "wins, and gets" if len(outcome.winners) == 1 else "win, and get"
            yield Line(f"{listed(outcome.winners)} {verb} {gains}.", tone="good" if outcome.result == "won" else "bad")
        case e.ConflictEnded():
            yield Line("It is a draw: the table settles what comes of the intentions.")


def _intention(state: SolarState, party: Party) -> Line:
    return Line(f"{listed(state.names(party.members))} intend{'s' * (len(party.members) == 1)} to {party.intention}.")


def _declared(state: SolarState, event: e.ActionDeclared, rules: Rules) -> Iterator[Line]:
    """`state` has the action in it."""
    action, conflict = event.action, state.pain
    name, party = state.name(action.who), conflict.party_of(action.who)
    helping = (
        action.kind == "supplementary"
        and len(conflict.standing(party)) > 1
        and (event.place == "helping" or any(who in conflict.undeclared for who in party.members))
    )
    deed = f"helps with {action.attempt.ability}" if helping else deed_of(state, action)
    kind = "" if helping or action.patient else f" ({action.kind})"
    dice = (
        "" if action.box else f": {dice_account(modifiers_for(state, rules, action.attempt, facing(conflict, party)))}"
    )
    risk = _UNCONTESTED if action.kind == "supplementary" and rules.supplementary == "parallel" else _RISKS[action.kind]
    risk = "Its level is bonus dice for the next roll of the group, and a 0 is a penalty die." if helping else risk
    if event.place == "same":
        why = "Where one wants perpendicular and the other parallel, the first must defend or go parallel too."
        yield Line(f"So {name} {deed}{dice}.", f"{why} {risk}", spoken=f"So {name} {deed}.")
    else:
        yield Line(f"{name} {deed}{kind}{dice}." + f" {risk}" * (not helping), risk, spoken=f"{name} {deed}.")
