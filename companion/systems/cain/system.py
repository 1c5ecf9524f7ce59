"""CAIN, as shared code knows it."""

from companion.systems.cain.mechanics.base import CainCommand, CainEvent
from companion.systems.cain.mechanics.begin import begin
from companion.systems.cain.mechanics.cast import AddCharacter, sheets_of
from companion.systems.cain.mechanics.decide import decide
from companion.systems.cain.mechanics.hunts.material import CASES, Case
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.scenario import CainScenario
from companion.systems.cain.mechanics.sheets import CharacterSheet, Foe
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.telling.beats import beats, stage, with_beats
from companion.systems.cain.view.board import board, summary
from companion.systems.cain.view.controls import CONTROLS
from companion.systems.cain.view.hunters import careful, faults_in, naive
from companion.systems.cain.view.moves import corrections, label, moves, next_step, sensible
from companion.systems.cain.view.odds import odds
from companion.systems.cain.words import WORDS
from companion.systems.cain.words.foundry import from_foundry
from companion.systems.cain.words.own_tables import as_foe
from companion.systems.protocol import Chapters, System

SYSTEM = System(
    name="cain",
    title="CAIN",
    state=CainState,
    rules=Rules,
    scenario=CainScenario,
    foe=Foe,
    sheet=CharacterSheet,
    sheets=sheets_of,
    enlist=AddCharacter,
    command=CainCommand,
    event=CainEvent,
    begin=begin,
    decide=decide,
    moves=moves,
    sensible=sensible,
    chapters=Chapters("case", CASES, Case, faults_in, {"careful": careful, "naive": naive}),
    words=WORDS,
    tabled=as_foe,
    beats=beats,
    stage=stage,
    style="dread",
    era="modern",
    with_beats=with_beats,
    board=board,
    summary=summary,
    next_step=next_step,
    label=label,
    corrections=corrections,
    odds=odds,
    controls=CONTROLS,
    from_foundry=from_foundry,
)
