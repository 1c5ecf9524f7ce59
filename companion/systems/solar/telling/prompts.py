"""Prompts for the Story Guide. They change nothing."""

from typing import ClassVar

from companion.engine.beats import Actor, Beat, BeatKind
from companion.engine.display import Line
from companion.engine.questions import Option
from companion.engine.requests import Query, Reply
from companion.engine.text import one_line
from companion.systems.solar.mechanics.abilities import fitting
from companion.systems.solar.mechanics.readback import DOES
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import Character, Kind
from companion.systems.solar.mechanics.state import SolarState

_OFFERED: dict[Kind, BeatKind] = {"perpendicular": "strike", "defensive": "lull", "supplementary": "threat"}


class React(Query[SolarState, Rules]):
    """Three things that a foe might do next, each with a line to read out. The foe needs no sheet."""

    gm_only: ClassVar[bool] = True
    foe: str = ""
    """An id, or any name. Empty is the foe at hand."""

    def again(self) -> "React":
        return self

    def reply(self, state: SolarState, rules: Rules) -> Reply:
        sheet = state.characters.get(self.foe) or (None if self.foe else _at_hand(state))
        actor = state.actor(sheet.id) if sheet else Actor(one_line(self.foe) or "foe", article=None)
        cues = sheet.cues if sheet else rules.generic.cues
        target = state.actor(state.players[0].id) if len(state.players) == 1 else Actor("you", player=True)
        options = []
        for kind, told in _OFFERED.items():
            ability = next(iter(fitting(sheet, kind, rules)), "") if sheet else ""
            pool = sheet.abilities[ability].pool if sheet and ability else "vigor"
            beat = Beat(
                told,
                actor,
                target,
                skill=ability,
                arena=state.arena_for(pool),
                cues=cues.for_action(kind, pool),
                audience="gm",
            )
            options.append(Option(DOES[kind].capitalize(), kind + f", with {ability}" * bool(ability), kind, beat=beat))
        return Reply((Line(f"What {actor.name} might do:", audience="gm"),), options=tuple(options))


def _at_hand(state: SolarState) -> Character | None:
    return next((each for each in state.foes if state.fighting(each.id)), None) or next(
        (each for each in reversed(state.foes) if state.is_near(each.id)), None
    )
