"""The table at a glance, for people and for scripts."""

from collections.abc import Iterator

from companion.engine.codec import Json
from companion.engine.display import Board, Line, Sheet, Track
from companion.engine.text import counted, listed
from companion.engine.values import Audience
from companion.systems.cain.mechanics.cast import skills_account
from companion.systems.cain.mechanics.endings import OUTCOMES
from companion.systems.cain.mechanics.hunts.powers import power_account
from companion.systems.cain.mechanics.lines import line_account
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, Character
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.mechanics.tables import threat_account
from companion.systems.cain.mechanics.tags import BOONS, tag_account
from companion.systems.cain.view import hunts


def board(state: CainState, rules: Rules) -> Board:
    conflict = state.conflict
    stakes = (f"The executioners: {conflict.stakes}.", f"The other side: {conflict.their_stakes}.") if conflict else ()
    characters = (_character(state, rules, who) for who in state.characters)
    foes = (_foe(state, foe) for foe in _on_the_board(state))
    return Board(
        place=state.world.place_name,
        stakes=stakes,
        round=conflict.round if conflict else None,
        waiting=tuple(map(state.name, state.to_act)),
        tracks=tuple(_tracks(state, rules)),
        sheets=(*characters, *foes),
        notes=(*_notes(state), *hunts.notes(state)),
    )


def _on_the_board(state: CainState) -> list[str]:
    """Of the beaten, only a conflict's last two, and an anomaly until play has moved on."""
    if state.conflict:
        earlier = [foe for foe in state.conflict.foes if state.tags[foe].full][:-2]
        return [foe for foe in state.conflict.foes if foe not in earlier]
    return [foe for foe in state.foes if not state.tags[foe].full or (foe == state.quarry and state.scene.aftermath)]


def summary(state: CainState) -> Json:
    conflict, outcome = state.conflict, state.outcome
    return {
        "system": "cain",
        "conflict": conflict and {"round": conflict.round, "waiting": list(map(state.name, state.to_act))},
        "outcome": outcome and {"result": outcome.result, "winners": list(outcome.winners)},
        "threat": state.scene.threat and {"targets": list(map(state.name, state.scene.threat.blow.targets))},
        "tension": state.tension,
        "pressure": state.pressure,
        "tags": {
            state.tag_name(key): {"marked": tag.marked, "length": tag.length}
            for key, tag in state.tags.items()
            if state.is_known(key)
        },
        "scene": state.scene_summary(),
        "characters": {character.name: _numbers(character) for character in state.characters.values()},
    }


def _numbers(character: Character) -> Json:
    plain: tuple[str, ...] = (
        "stress",
        "max_stress",
        "injuries",
        "pathos",
        "bursts",
        "strain",
        "strain_marks",
        "category",
        "status",
    )
    plain += ("xp", "scrip", "kit", "hunts_survived", "max_injuries", "max_strain")
    return {name: getattr(character, name) for name in plain} | {
        "skills": dict(character.skills),
        "afflictions": [affliction.name for affliction in character.afflictions],
        "hooks": dict(character.hooks),
        "bonds": dict(character.bonds),
        "marks": dict(character.marks),
    }


def _tracks(state: CainState, rules: Rules) -> Iterator[Track]:
    for tag in state.tags.values():
        if tag.kind != "foe" and not (tag.kind == "complication" and tag.full):
            note = tag_account(tag, rules)
            yield Track(tag.name, tag.marked, tag.length, "bad" if tag.kind == "their goal" else "good", note=note)
    if state.tension or state.pressure:
        yield Track("Tension", state.tension, rules.tension_length, "bad")
        yield Track("Pressure", state.pressure, rules.most_pressure, "bad")


def _notes(state: CainState) -> Iterator[Line]:
    if threat := state.scene.threat:
        yield Line(f"Threat: {threat_account(state, threat.blow)}.", tone="bad")
    if state.conflict and state.conflict.limit:
        yield Line(f"The limit is {counted(state.conflict.limit, 'round')}.")
    if state.conflict and state.conflict.allies:
        yield Line(f"On your side: {', '.join(state.conflict.allies)}.")
    if state.outcome and state.scene.aftermath:
        yield Line(OUTCOMES[state.outcome.result])


def _character(state: CainState, rules: Rules, who: str) -> Sheet:
    character = state.characters[who]
    injuries, strain = counted(character.injuries, "injury", "injuries"), f"{character.strain} strain"
    if character.max_injuries:
        injuries += f" of {character.max_injuries}"
    if character.max_strain:
        strain += f" of {character.max_strain}"
    harms = [
        character.injuries and injuries + ", on the brink" * character.on_the_brink(rules),
        character.strain and strain,
        *(
            each.name + f" ({listed(map(str.title, each.hard))} hard)" * bool(each.hard)
            for each in character.afflictions
        ),
        *(f"hook {name} {marked} of {rules.hook_length}" for name, marked in character.hooks.items()),
    ]
    means = [
        counted(character.bursts, "burst"),
        character.pathos and f"{character.pathos} pathos",
        *(f"defending {state.name(guard.ally)}" for guard in state.scene.guards if guard.defender == who),
        who in state.scene.set_ups and f"next roll {BOONS[state.scene.set_ups[who]]}",
    ]
    details = [
        state.world[who].description,
        f"Skills: {skills_account(character, rules)}; Mental {character.skill(MENTAL)}.",
        f"Category {character.category}; {character.xp} XP; {character.scrip} scrip; {character.kit} kit.",
        _own_limits(character),
        character.agenda
        and f"Agenda: {character.agenda}" + f"; boldly, {character.bold_agenda}" * bool(character.bold_agenda) + ".",
        character.defiance and f"Defiance: {character.defiance}.",
        *(f"Power: {power.name} ({power_account(power)}). {power.text}".strip() for power in character.powers),
        *(f"Ability: {ability}" for ability in character.abilities),
        state.gear(who) and f"Gear: {listed(state.gear(who))}.",
        character.strain_marks and f"Strain marks: {character.strain_marks}.",
        *(line_account("mark", name, text) for name, text in character.marks.items()),
        *(line_account("bond", name, text) for name, text in character.bonds.items()),
        character.agony_used and "Extreme agony is used for this game session.",
    ]
    notes = (*(Line(text, tone="bad") for text in harms if text), *(Line(text) for text in means if text))
    return Sheet(
        character.name,
        "players",
        character.status,
        (Track("stress", character.stress, character.max_stress, "bad"),),
        () if character.status == "dead" else notes,
        tuple(Line(text, spoken="") for text in details if text),
    )


def _own_limits(character: Character) -> str:
    limits = [
        character.own_track and f"{character.stress_track} stress",
        character.max_injuries and f"the brink at {counted(character.max_injuries, 'injury', 'injuries')}",
        character.max_strain and f"overflow at {character.max_strain} strain",
    ]
    return f"Limits: {'; '.join(text for text in limits if text)}." if any(limits) else ""


def _foe(state: CainState, key: str) -> Sheet:
    foe, tag, standing = state.foes[key], state.tags[key], state.standings[key]
    known: Audience = "table" if standing.revealed else "gm"
    description = state.world[key].description
    details = [Line(description, spoken="")] * bool(description)
    details += [Line(f"Wants: {foe.wants}.", audience=known)] * bool(foe.wants)
    for number, trauma in enumerate(foe.traumas):
        found = number < foe.traumas_known
        details.append(Line(f"Trauma{' (undiscovered)' * (not found)}: {trauma}", audience="table" if found else "gm"))
    if foe.reactions:
        rows = ", ".join(f"{row.name} ({row.kind})" for row in foe.reactions)
        details.append(Line(f"Reactions: {rows}.", spoken="", audience=known))
    notes = (
        [Line(f"{counted(ready, 'trauma')} to counter with", tone="good")]
        if (ready := state.traumas_ready(key)) > 0
        else []
    )
    if foe.kind == "anomaly":
        details.append(
            Line(f"An anomaly of category {foe.category}, {'in' if foe.in_palace else 'outside'} its palace.")
        )
    retreated = state.conflict is not None and key in state.conflict.retreated
    status = "beaten" if tag.full else "retreated" if retreated else "active"
    track = Track(state.tag_name(key), tag.marked, tag.length, "good")
    return Sheet(
        foe.name,
        "opposition",
        status,
        (track,),
        () if tag.full else tuple(notes),
        tuple(details),
        "table" if state.is_near(key) else "gm",
    )
