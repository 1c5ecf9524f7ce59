"""Every command. A stored one is found by its class, so its module must have been imported, as it is here."""

from companion.systems.cain.mechanics.actions.act import Act, Hold
from companion.systems.cain.mechanics.actions.analyze import Analyze
from companion.systems.cain.mechanics.actions.answer import AnswerThreat
from companion.systems.cain.mechanics.actions.defend import Defend
from companion.systems.cain.mechanics.actions.flee import Flee
from companion.systems.cain.mechanics.actions.set_up import SetUp
from companion.systems.cain.mechanics.actions.trying import Try
from companion.systems.cain.mechanics.afflictions import Cure, GainAffliction, GainHook, SpringHook
from companion.systems.cain.mechanics.base import CainCommand
from companion.systems.cain.mechanics.bursts import UsePower
from companion.systems.cain.mechanics.cast import AddCharacter
from companion.systems.cain.mechanics.conflict import JoinConflict, SetStakes, StartConflict
from companion.systems.cain.mechanics.consequences import CorrectSeveral, RuleOnSeveral
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.endings import GiveUp, SettleConflict
from companion.systems.cain.mechanics.foes import AddFoe, SetReactions
from companion.systems.cain.mechanics.harm import TakeInjury, TakeStrain, TakeStress
from companion.systems.cain.mechanics.hunts.career import Advance, EndSession
from companion.systems.cain.mechanics.hunts.climax import FreeVictim, ShowKeepsake, SpeakTruth
from companion.systems.cain.mechanics.hunts.course import EndHunt, NewHunt
from companion.systems.cain.mechanics.hunts.creation import NewCharacter
from companion.systems.cain.mechanics.hunts.downtime import TakeDayOff
from companion.systems.cain.mechanics.hunts.foe_making import NewFoe
from companion.systems.cain.mechanics.hunts.investigation import Confront, Investigate, Oblige
from companion.systems.cain.mechanics.hunts.kit import Buy, Produce
from companion.systems.cain.mechanics.hunts.powers import AddPower, Invoke
from companion.systems.cain.mechanics.hunts.rest import Rest
from companion.systems.cain.mechanics.hunts.stores import Requisition
from companion.systems.cain.mechanics.hunts.travel import GoTo
from companion.systems.cain.mechanics.lines import SetLine
from companion.systems.cain.mechanics.removing import Remove
from companion.systems.cain.mechanics.risk import RollFate
from companion.systems.cain.mechanics.scenes import NextScene
from companion.systems.cain.mechanics.sheet_writing import EditSheet, FillInSheet
from companion.systems.cain.mechanics.sides import AddAlly, AddSide, StartRivalry
from companion.systems.cain.mechanics.tags import AddTag, Slash
from companion.systems.cain.mechanics.threats import LetThreatLand
from companion.systems.cain.mechanics.traumas import DiscoverTrauma

COMMANDS: tuple[type[CainCommand], ...] = (
    Act,
    AddAlly,
    AddCharacter,
    AddFoe,
    AddPower,
    AddSide,
    AddTag,
    Advance,
    Analyze,
    AnswerThreat,
    Buy,
    Confront,
    Correct,
    CorrectSeveral,
    Cure,
    Defend,
    DiscoverTrauma,
    EditSheet,
    EndHunt,
    EndSession,
    FillInSheet,
    Flee,
    FreeVictim,
    GainAffliction,
    GainHook,
    GiveUp,
    GoTo,
    Hold,
    Investigate,
    Invoke,
    JoinConflict,
    LetThreatLand,
    NewCharacter,
    NewFoe,
    NewHunt,
    NextScene,
    Oblige,
    Produce,
    Remove,
    Requisition,
    Rest,
    RollFate,
    RuleOnSeveral,
    SetLine,
    SetReactions,
    SetStakes,
    SetUp,
    SettleConflict,
    ShowKeepsake,
    Slash,
    SpeakTruth,
    SpringHook,
    StartConflict,
    StartRivalry,
    TakeDayOff,
    TakeInjury,
    TakeStrain,
    TakeStress,
    Try,
    UsePower,
)
