"""Prompts for the Story Guide. They change nothing."""

from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Actor, Beat, BeatKind
from companion.engine.display import Line
from companion.engine.questions import Option
from companion.engine.requests import Query, Reply
from companion.engine.text import names_the_place, one_line
from companion.systems.solar.mechanics.abilities import fitting
from companion.systems.solar.mechanics.actors import actor_of, arena_of
from companion.systems.solar.mechanics.intentions import intentions_of
from companion.systems.solar.mechanics.readback import DOES
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import Character, Kind
from companion.systems.solar.mechanics.state import SolarState

_OFFERED: dict[Kind, BeatKind] = {"perpendicular": "strike", "defensive": "lull", "supplementary": "threat"}


class Ideas(Query[SolarState, Rules]):
    """A detail, a complication and what the foe wants."""

    def reply(self, state: SolarState, rules: Rules) -> Reply:
        foe = _at_hand(state)
        actor = actor_of(state, foe.id) if foe else None
        motives = [Beat("motive", actor)]
        if foe and state.conflict and state.conflict.has(foe.id):
            motives.insert(0, Beat("motive", actor, text=state.conflict.party_of(foe.id).intention))
        elif foe and state.players and foe.intentions:
            wants = intentions_of(state, foe, state.players[0].id)[0]
            motives.insert(0, Beat("motive", actor, text=wants, audience="gm"))
        beats = (Beat("detail"), Beat("twist", actor if state.conflict else None), *motives)
        return Reply(beats=tuple(replace(beat, arena=arena_of(state)) for beat in beats))


class Describe(Query[SolarState, Rules]):
    subject: str = ""
    """An id, or the words as they were said."""

    def reply(self, state: SolarState, rules: Rules) -> Reply:
        beat = Beat("portrait", arena=arena_of(state))
        if self.subject in state.characters:
            beat = replace(beat, target=actor_of(state, self.subject))
        elif not names_the_place(self.subject, state.scene.place):
            beat = replace(beat, subject=one_line(self.subject))
        return Reply(beats=(beat,))


class React(Query[SolarState, Rules]):
    """Three things that a foe might do next, each with a line to read out. The foe needs no sheet."""

    gm_only: ClassVar[bool] = True
    foe: str = ""
    """An id, or any name. Empty is the foe at hand."""

    def reply(self, state: SolarState, rules: Rules) -> Reply:
        sheet = state.characters.get(self.foe) or (None if self.foe else _at_hand(state))
        actor = actor_of(state, sheet.id) if sheet else Actor(one_line(self.foe) or "foe", article=None)
        cues = sheet.cues if sheet else rules.generic.cues
        target = actor_of(state, state.players[0].id) if len(state.players) == 1 else Actor("you", player=True)
        options = []
        for kind, told in _OFFERED.items():
            ability = next(iter(fitting(sheet, kind, rules)), "") if sheet else ""
            pool = sheet.abilities[ability].pool if sheet and ability else "vigor"
            beat = Beat(
                told,
                actor,
                target,
                skill=ability,
                arena=arena_of(state, pool),
                cues=cues.for_action(kind, pool),
                audience="gm",
            )
            options.append(Option(DOES[kind].capitalize(), kind + f", with {ability}" * bool(ability), kind, beat=beat))
        return Reply((Line(f"What {actor.name} might do:", audience="gm"),), options=tuple(options))


def _at_hand(state: SolarState) -> Character | None:
    return next((each for each in state.foes if state.fighting(each.id)), None) or next(reversed(state.foes), None)
