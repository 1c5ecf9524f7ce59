"""The Solar System, as shared code knows it."""

from companion.systems.protocol import Chapters, System
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent
from companion.systems.solar.mechanics.begin import begin
from companion.systems.solar.mechanics.cast import AddCharacter, sheets_of
from companion.systems.solar.mechanics.decide import decide
from companion.systems.solar.mechanics.rules import Rules, Trouble
from companion.systems.solar.mechanics.scenario import SolarScenario
from companion.systems.solar.mechanics.sheets import CharacterSheet
from companion.systems.solar.mechanics.state import SolarState
from companion.systems.solar.mechanics.troubles import TROUBLES
from companion.systems.solar.telling.beats import beats, stage, with_beats
from companion.systems.solar.view.board import board, summary
from companion.systems.solar.view.controls import CONTROLS
from companion.systems.solar.view.moves import corrections, label, moves, next_step, sensible
from companion.systems.solar.view.odds import odds
from companion.systems.solar.view.wanderers import careful, faults_in, naive
from companion.systems.solar.words import WORDS
from companion.systems.solar.words.own_tables import as_foe

SYSTEM = System(
    name="solar",
    title="The Solar System",
    state=SolarState,
    rules=Rules,
    scenario=SolarScenario,
    foe=CharacterSheet,
    sheet=CharacterSheet,
    sheets=sheets_of,
    enlist=AddCharacter,
    command=SolarCommand,
    event=SolarEvent,
    begin=begin,
    decide=decide,
    moves=moves,
    sensible=sensible,
    chapters=Chapters("trouble", TROUBLES, Trouble, faults_in, {"careful": careful, "naive": naive}),
    words=WORDS,
    tabled=as_foe,
    beats=beats,
    stage=stage,
    style="plain",
    era="old",
    with_beats=with_beats,
    board=board,
    summary=summary,
    next_step=next_step,
    label=label,
    corrections=corrections,
    odds=odds,
    controls=CONTROLS,
)
