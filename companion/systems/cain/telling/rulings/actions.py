"""Rulings on what executioners do."""

from collections.abc import Iterator

from companion.engine.display import Die, Line, Tone
from companion.engine.text import capitalised, counted, listed
from companion.systems.cain.mechanics import tables
from companion.systems.cain.mechanics.events import actions as e
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, Boon
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.telling.rulings.register import rules_on

BOONS: dict[Boon, str] = {"advantage": "gains an advantage", "not hard": "is not hard", "not risky": "is not risky"}


def pool_account(pool: e.Pool, rules: Rules, team: bool = False) -> str:
    """Where the dice come from, and what they need."""
    skill = f"{pool.skill.title()} {pool.points}" + " (the best in the team)" * team
    bought = {"advantage": "an advantage", "burst": "a burst"}
    sources = [skill, *(bought.get(each, each) for each in pool.advantages)]
    sources += [f"{pool.agony} pathos of extreme agony"] * bool(pool.agony)
    dice = (
        counted(pool.dice, "die", "dice")
        if pool.dice
        else f"no dice: roll {rules.dice_with_no_skill} and keep the lowest"
    )
    sentences = [f"{listed(sources)} {'gives' if len(sources) == 1 else 'give'} {dice}."]
    if pool.ignored:
        sentences.append(f"At most {rules.most_advantages} advantages count.")
    if pool.hard:
        sentences.append(f"It is hard ({pool.hard}), so only {_faces(rules.hard_success_on)} succeeds.")
    else:
        sentences += [f"It is not hard, thanks to {pool.eased}."] * bool(pool.eased)
        sentences.append(f"Each {_faces(rules.success_on)} succeeds.")
    sentences += [f"It is not risky, thanks to {pool.safe}, so nothing reacts."] * bool(pool.safe)
    return " ".join(sentences)


def _faces(least: int) -> str:
    return listed(range(least, 7), "or") if least < 6 else "a 6"


def _on_the_scale(label: str, face: int, rules: Rules, why: str) -> Line:
    tone: Tone = "bad" if face <= 3 else "good" if face == 6 else "plain"
    return Line(f"{rules.risk_scale[face - 1]}.", why, (Die(str(face), tone),), label, f"{label} {face}.", tone)


@rules_on(e.Rolled)
def _rolled(state: CainState, event: e.Rolled, rules: Rules) -> Iterator[Line]:
    pool, faces = event.pool, event.faces
    lowest = faces.index(min(faces)) if faces and not pool.dice else None
    dice = tuple(
        Die(str(face), "good" if face >= event.needed and lowest in (None, at) else "plain", lowest in (None, at))
        for at, face in enumerate(faces)
    )
    team = listed(map(state.name, (event.who, *event.helpers)))
    label = f"{team}, {pool.skill.title()}{' (hard)' * bool(pool.hard)}"
    result = f"{counted(event.successes, 'success', 'successes') if event.successes else 'no successes'}."
    yield Line(
        result if dice else f"{label}: {result}",
        pool_account(pool, rules, bool(event.helpers))
        + " Mental is a power, so it costs a burst." * (pool.skill == MENTAL),
        dice,
        label,
        f"{', '.join(map(str, faces))}. {capitalised(result)}".removeprefix(". "),
        "good" if event.successes else "bad",
    )


@rules_on(e.RiskRolled)
def _risk_rolled(state: CainState, event: e.RiskRolled, rules: Rules) -> Iterator[Line]:
    why = "A risky action draws one reaction, hit or miss. The risk die sets its size, and never cancels a success."
    yield _on_the_scale("Risk", event.face, rules, why)


@rules_on(e.FateRolled)
def _fate_rolled(state: CainState, event: e.FateRolled, rules: Rules) -> Iterator[Line]:
    line = _on_the_scale("Fate", event.face, rules, "A fate roll is one die, read like the risk die.")
    yield Line(line.text, line.why, line.dice, line.label, tone=line.tone)


@rules_on(e.Held)
def _held(state: CainState, event: e.Held, rules: Rules) -> Iterator[Line]:
    why = "In a conflict even an action with no roll draws the risk die."
    yield Line(f"{state.name(event.who)} acts without a roll.", why, spoken="")


@rules_on(e.FlightBegan)
def _flight_began(state: CainState, event: e.FlightBegan, rules: Rules) -> Iterator[Line]:
    why = "Fleeing takes a roll only while an exit tag is unfilled, but it is risky, and the reaction lands first."
    yield Line(f"{state.name(event.who)} runs for it.", why, spoken="")


@rules_on(e.Fled)
def _fled(state: CainState, event: e.Fled, rules: Rules) -> Iterator[Line]:
    yield Line(
        f"{state.name(event.who)} is out.", "One who has fled is safe, and stays out for the scene.", tone="good"
    )


@rules_on(e.BurstSpent)
def _burst_spent(state: CainState, event: e.BurstSpent, rules: Rules) -> Iterator[Line]:
    character = state.characters[event.who]
    why = "A burst fuels a power or buys one advantage. Say `with strain` to take strain instead."
    yield Line(f"{character.name} spends a burst ({character.bursts - 1} left).", why, spoken="")


@rules_on(e.AgonySpent)
def _agony_spent(state: CainState, event: e.AgonySpent, rules: Rules) -> Iterator[Line]:
    character = state.characters[event.who]
    why = "Extreme agony spends all pathos for a die a point, once a game session."
    yield Line(f"{character.name} spends {character.pathos} pathos on extreme agony.", why, spoken="Extreme agony.")


@rules_on(e.Slashed)
def _slashed(state: CainState, event: e.Slashed, rules: Rules) -> Iterator[Line]:
    tag, name = state.tags[event.tag], state.tag_name(event.tag)
    slashes, marked = counted(event.by, "slash", "slashes"), tag.marked + event.by
    done = {"foe": "beaten", "complication": "cleared"}.get(tag.kind, "full") if marked >= tag.length else ""
    blocked = f", {event.blocked} blocked" * bool(event.blocked)
    why = "Each success slashes a tag once, never past its length."
    why += f" A complication takes {event.blocked} away." * bool(event.blocked)
    yield Line(
        f"{name}: {slashes}{blocked} ({marked} of {tag.length}){f', {done}' * bool(done)}.",
        why,
        spoken=f"{name}, {done or f'{marked} of {tag.length}'}.",
        tone="good" if event.by else "plain",
    )


@rules_on(e.GuardRaised)
def _guard_raised(state: CainState, event: e.GuardRaised, rules: Rules) -> Iterator[Line]:
    who, ally = state.name(event.who), state.name(event.ally)
    why = f"Defending draws no reaction. When one next deals {ally} stress, {who} rolls a die to lessen it."
    yield Line(f"{who} defends {ally}.", why)


@rules_on(e.SetUpMade)
def _set_up_made(state: CainState, event: e.SetUpMade, rules: Rules) -> Iterator[Line]:
    why = "Any success on a set-up helps the ally's next roll."
    yield Line(f"{state.name(event.ally)}'s next roll {BOONS[event.boon]}.", why, tone="good")


@rules_on(e.FoeRevealed)
def _foe_revealed(state: CainState, event: e.FoeRevealed, rules: Rules) -> Iterator[Line]:
    foe = state.foes[event.foe]
    why = "Any success on an analysis reveals what a foe can do."
    yield Line(f"{foe.name} is revealed." if foe.size == "one" else f"Revealed: {foe.name}.", why, tone="good")
    if foe.wants:
        yield Line(f"Wants: {foe.wants}.")
    for kind in ("attack", "threat", "complication", "severe"):
        rows = [row for row in foe.reactions if row.kind == kind]
        names = [
            f"{row.name} ({tables.describe_trouble(rules, row.effect)})" if kind == "complication" else row.name
            for row in rows
        ]
        if names:
            yield Line(f"{'Severe attack' if kind == 'severe' else f'{kind.title()}s'}: {', '.join(names)}.", spoken="")
    if not foe.reactions:
        yield Line("Only ordinary attacks, threats and complications.")
