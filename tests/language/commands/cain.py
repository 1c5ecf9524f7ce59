"""Every command of CAIN, for the cast in situations.py."""

from hypothesis import strategies as st

from companion.systems.cain.mechanics.actions.act import Act, Hold
from companion.systems.cain.mechanics.actions.analyze import Analyze
from companion.systems.cain.mechanics.actions.answer import AnswerThreat
from companion.systems.cain.mechanics.actions.defend import Defend
from companion.systems.cain.mechanics.actions.flee import Flee
from companion.systems.cain.mechanics.actions.set_up import SetUp
from companion.systems.cain.mechanics.actions.trying import Try
from companion.systems.cain.mechanics.afflictions import Cure, GainAffliction, GainHook, SpringHook
from companion.systems.cain.mechanics.bursts import UsePower
from companion.systems.cain.mechanics.cast import AddCharacter
from companion.systems.cain.mechanics.conflict import Goal, JoinConflict, SetStakes, StartConflict
from companion.systems.cain.mechanics.consequences import CorrectSeveral, RuleOnSeveral
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.dice import Effort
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
from companion.systems.cain.mechanics.sheets import CharacterSheet, Foe
from companion.systems.cain.mechanics.sides import AddAlly, AddSide, StartRivalry
from companion.systems.cain.mechanics.tags import AddTag, Slash
from companion.systems.cain.mechanics.threats import LetThreatLand
from companion.systems.cain.mechanics.traumas import DiscoverTrauma
from tests.language.commands.parts import every, few, just, maybe, names, pick, some, texts

who, ally, foe, tag = pick(["mara", "old-tom"]), just("will"), pick(["cultists", "bell-ringer"]), just("escape")
effort = every(
    Effort,
    skill=pick(["force", "covert", "mental", "connection"]),
    advantages=st.integers(0, 5),
    hard=maybe,
    risky=maybe,
    burst=st.booleans(),
    strain=st.booleans(),
    agony=st.booleans(),
    helpers=pick([(), ("zoë",), ("zoë", "will")]),
)
boon = pick(["advantage", "not hard", "not risky"])
CAIN_COMMANDS = {
    Act: every(Act, who=who, effort=effort, tag=some(foe | tag)),
    Defend: every(Defend, who=who, ally=ally),
    SetUp: every(SetUp, who=who, effort=effort.filter(lambda it: "will" not in it.helpers), ally=ally, boon=boon),
    Analyze: every(Analyze, who=who, effort=effort, tag=foe | tag)
    | every(Analyze, who=who, effort=effort, foe=foe)
    | every(Analyze, who=who, effort=effort, create=names, boon=boon, length=some(few)),
    Flee: every(Flee, who=who, risky=maybe),
    Hold: every(Hold, who=who, risky=maybe),
    AnswerThreat: every(AnswerThreat, who=who, effort=effort),
    **{kind: just(kind()) for kind in (LetThreatLand, RollFate, SettleConflict, EndSession, Rest)},
    UsePower: every(UsePower, who=who, strain=st.booleans()),
    TakeStress: every(TakeStress, who=who, amount=few, nonlethal=st.booleans()),
    TakeInjury: every(TakeInjury, who=who),
    TakeStrain: every(TakeStrain, who=who, amount=few),
    GainAffliction: every(GainAffliction, who=who, name=names, hard=pick([(), ("force",), ("force", "covert")])),
    **{kind: every(kind, who=who, name=names) for kind in (GainHook, SpringHook, Cure, AddPower)},
    GiveUp: every(GiveUp, side=pick(["players", "opposition"])),
    StartConflict: every(
        StartConflict,
        foes=pick([(), ("cultists",), ("cultists", "bell-ringer")]),
        limit=some(few),
        kind=pick([None, "chase", "trial"]),
        goals=st.lists(every(Goal, name=names, length=some(few)), max_size=3).map(tuple),
    ),
    **{kind: every(kind, foe=foe) for kind in (JoinConflict, DiscoverTrauma)},
    SetStakes: every(SetStakes, stakes=texts, side=pick(["players", "opposition"])),
    NextScene: every(NextScene, place=texts | just("")),
    AddCharacter: every(AddCharacter, sheet=every(CharacterSheet, name=names)),
    AddFoe: every(
        AddFoe,
        foe=every(Foe, name=names, size=pick(["one", "group", "horde"]))
        | every(Foe, name=names, kind=just("anomaly"), category=few, in_palace=st.booleans()),
    ),
    AddTag: every(AddTag, name=names, length=few, kind=pick(["goal", "obstacle", "exit"])),
    Slash: every(Slash, tag=foe | tag, by=few),
    Correct: every(
        Correct,
        subject=who,
        what=pick(["stress", "force", "strain_marks"]),
        value=few | few.map(int.__neg__),
        relative=just(True),
    )
    | every(Correct, subject=foe | tag, what=pick(["marked", "length"]), value=st.integers(0, 9))
    | every(Correct, subject=st.none(), what=pick(["tension", "limit"]), value=few, relative=st.booleans()),
    Remove: every(Remove, subject=who | foe | tag),
    NewCharacter: every(NewCharacter, name=names | just(""), quick=st.booleans()),
    NewFoe: every(NewFoe, name=names | just("")),
    NewHunt: every(NewHunt, own=st.booleans()),
    Invoke: every(Invoke, who=just("mara"), power=just("Cold Touch"), target=some(foe | ally), strain=st.booleans()),
    Produce: every(Produce, who=who, gear=names, points=few),
    Buy: every(Buy, who=who, gear=names, scrip=few),
    EndHunt: every(EndHunt, verdict=pick(["execute", "spare", "fail"])),
    Advance: every(Advance, who=who, buy=pick(["", "force", "power", "scrip"])),
}
NEED_A_HUNT_OR_A_TABLE = {Try, GoTo, Investigate, Oblige, SetReactions}
NEED_A_HUNT_OR_A_TABLE |= {Confront, SpeakTruth, ShowKeepsake, FreeVictim, TakeDayOff, Requisition}
ONLY_ON_A_SHEET = {FillInSheet, EditSheet}

several = just(("mara", "old-tom"))
CAIN_COMMANDS |= {
    AddSide: every(AddSide, name=names, goal=names, length=just(4)),
    AddAlly: every(AddAlly, name=names),
    StartRivalry: every(StartRivalry, who=several, length=pick([3, 5])),
    RuleOnSeveral: every(RuleOnSeveral, who=several, words=pick(["1 stress", "an injury and 2 strain"])),
    CorrectSeveral: every(CorrectSeveral, who=several, what=just("stress"), by=just(-2)),
}
CAIN_COMMANDS[SetLine] = every(
    SetLine, who=who, shelf=pick(["bond", "mark"]), name=names, text=pick(["", "Once a hunt, she hides you"])
)
