"""Rulings on what the opposition does, and on what blunts it."""

from collections.abc import Iterator

from companion.engine.display import Die, Line
from companion.engine.text import counted, listed
from companion.systems.cain.mechanics import tables
from companion.systems.cain.mechanics.events import reactions as e
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Effect
from companion.systems.cain.mechanics.state import Blow, CainState
from companion.systems.cain.telling.rulings.register import rules_on


def threat_account(state: CainState, blow: Blow) -> str:
    harm = tables.describe_harm(blow.stress, blow.injury, blow.reaction.effect if blow.reaction else Effect())
    return f"{harm} for {listed(map(state.name, blow.targets))}"


@rules_on(e.Reacted)
def _reacted(state: CainState, event: e.Reacted, rules: Rules) -> Iterator[Line]:
    if event.kind == "none":
        yield Line("No reaction.", "The Admin may let a risk pass.")
        return
    what = {"severe": "severe attack", "stress": "improvised stress"}.get(event.kind, event.kind)
    aimed = f" on {listed(map(state.name, event.targets))}" * (event.kind != "complication")
    row = f"{event.reaction.name}, " if event.reaction and event.reaction.name.casefold() != what else ""
    source = state.name(event.foe) if event.foe else "Reaction"
    article = "" if event.kind == "stress" else "an " if what == "attack" else "a "
    spoken = "A severe attack." if event.kind == "severe" else ""
    yield Line(f"{source}: {row}{article}{what}{aimed}.", _size(state, event, rules), spoken=spoken, tone="bad")


def _size(state: CainState, event: e.Reacted, rules: Rules) -> str:
    row, risk, stress = event.reaction, f"On a risk die of {event.risk}", event.stress - event.fury
    anomaly = event.foe is not None and state.foes[event.foe].kind == "anomaly"
    if event.kind == "stress":
        size = "The Admin may improvise any amount of stress."
    elif event.kind == "complication":
        size = f"{risk} a complication's tag has {rules.complication_length[event.risk - 1]} segments."
    elif event.kind == "severe":
        size = f"A severe attack comes once a hunt, on a risk die of {listed(rules.severe_on, 'or')}."
    elif row and row.effect.stress is not None:
        size = f"{row.name} deals {stress} stress, whatever the risk die."
    elif event.kind == "threat":
        size = f"{risk} a threat that lands deals {f'{stress} stress' if stress else 'an injury'}."
    else:
        size = f"{risk} {'an anomaly' if anomaly else 'a lesser foe'}'s attack deals {stress} stress."
    team = " Everyone in a team takes it in full." * (len(event.targets) > 1 and event.kind != "complication")
    return size + f" A complication adds {event.fury}." * bool(event.fury) + team


@rules_on(e.SevereRolled)
def _severe_rolled(state: CainState, event: e.SevereRolled, rules: Rules) -> Iterator[Line]:
    why = f"It throws {rules.severe_dice} dice, less the {counted(event.conditions_met, 'condition')} met."
    why += " Each die is 1 stress, and any 1 adds the effect on the sheet."
    dice = tuple(Die(str(face), "bad" if face == 1 else "plain") for face in event.faces)
    ones = counted(event.faces.count(1), "one") if 1 in event.faces else "no ones"
    yield Line(f"{ones}." if dice else "It has no dice left.", why, dice, "Severe", tone="bad")


@rules_on(e.Countered)
def _countered(state: CainState, event: e.Countered, rules: Rules) -> Iterator[Line]:
    why = "A known trauma counters once: its die comes off the stress and slashes the tag, but never the last segment."
    text = f"{event.relief} less stress." if event.relief else "the trauma bites."
    yield Line(text, why, (Die(str(event.face), "good"),), f"{state.name(event.who)} counters", tone="good")


@rules_on(e.Defended)
def _defended(state: CainState, event: e.Defended, rules: Rules) -> Iterator[Line]:
    who, ally = state.name(event.who), state.name(event.ally)
    why = f"A defence of {event.face} takes {event.relief} off the stress"
    why += f", and the defender takes {event.cost}" * bool(event.cost) + ". The guard is then spent."
    die = Die(str(event.face), "plain" if event.cost else "good")
    yield Line(f"{event.relief} less for {ally}.", why, (die,), f"{who} defends", tone="good")


@rules_on(e.ThreatMade)
def _threat_made(state: CainState, event: e.ThreatMade, rules: Rules) -> Iterator[Line]:
    why = "Before anyone acts, one executioner may make a free roll against a threat. Any success cancels it."
    account = threat_account(state, event.blow)
    yield Line(f"Unless it is answered: {account}.", why, spoken=f"A threat: {account}.", tone="bad")


@rules_on(e.FlightDelayed)
def _flight_delayed(state: CainState, event: e.FlightDelayed, rules: Rules) -> Iterator[Line]:
    yield Line(f"{listed(map(state.name, event.who))} is not out until the threat is settled.")


@rules_on(e.ThreatSettled)
def _threat_settled(state: CainState, event: e.ThreatSettled, rules: Rules) -> Iterator[Line]:
    if event.landed:
        yield Line("The threat lands.", "A threat that nobody stops lands in full.", tone="bad")
    else:
        yield Line("The threat is stopped.", "Any success cancels a threat, and does nothing else.", tone="good")
