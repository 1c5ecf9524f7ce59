"""Every command of CAIN, for the cast in situations.py."""

from hypothesis import strategies as st

from companion.systems.cain.mechanics import commands as c
from companion.systems.cain.mechanics import sheets as cs
from companion.systems.cain.mechanics.hunts import commands as h
from tests.language.commands.parts import every, few, just, maybe, names, pick, some, texts

who, ally, foe, tag = pick(["mara", "old-tom"]), just("will"), pick(["cultists", "bell-ringer"]), just("escape")
effort = every(
    c.Effort,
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
    c.Act: every(c.Act, who=who, effort=effort, tag=some(foe | tag)),
    c.Defend: every(c.Defend, who=who, ally=ally),
    c.SetUp: every(c.SetUp, who=who, effort=effort.filter(lambda it: "will" not in it.helpers), ally=ally, boon=boon),
    c.Analyze: every(c.Analyze, who=who, effort=effort, tag=foe | tag)
    | every(c.Analyze, who=who, effort=effort, foe=foe)
    | every(c.Analyze, who=who, effort=effort, create=names, boon=boon, length=some(few)),
    c.Flee: every(c.Flee, who=who, risky=maybe),
    c.Hold: every(c.Hold, who=who, risky=maybe),
    c.AnswerThreat: every(c.AnswerThreat, who=who, effort=effort),
    **{kind: just(kind()) for kind in (c.LetThreatLand, c.RollFate, c.SettleConflict, c.EndSession, h.Rest)},
    c.UsePower: every(c.UsePower, who=who, strain=st.booleans()),
    c.TakeStress: every(c.TakeStress, who=who, amount=few, nonlethal=st.booleans()),
    c.TakeInjury: every(c.TakeInjury, who=who),
    c.TakeStrain: every(c.TakeStrain, who=who, amount=few),
    c.GainAffliction: every(c.GainAffliction, who=who, name=names, hard=pick([(), ("force",), ("force", "covert")])),
    **{kind: every(kind, who=who, name=names) for kind in (c.GainHook, c.SpringHook, c.Cure, h.AddPower)},
    c.GiveUp: every(c.GiveUp, side=pick(["players", "opposition"])),
    c.StartConflict: every(
        c.StartConflict,
        foes=pick([(), ("cultists",), ("cultists", "bell-ringer")]),
        limit=some(few),
        kind=pick([None, "chase", "trial"]),
        goals=st.lists(every(c.Goal, name=names, length=some(few)), max_size=3).map(tuple),
    ),
    **{kind: every(kind, foe=foe) for kind in (c.JoinConflict, c.DiscoverTrauma)},
    c.SetStakes: every(c.SetStakes, stakes=texts, side=pick(["players", "opposition"])),
    c.SetPlace: every(c.SetPlace, place=texts),
    c.NextScene: every(c.NextScene, place=texts | just("")),
    c.AddCharacter: every(c.AddCharacter, sheet=every(cs.CharacterSheet, name=names)),
    c.AddFoe: every(
        c.AddFoe,
        foe=every(cs.Foe, name=names, size=pick(["one", "group", "horde"]))
        | every(cs.Foe, name=names, kind=just("anomaly"), category=few, in_palace=st.booleans()),
    ),
    c.AddTag: every(c.AddTag, name=names, length=few, kind=pick(["goal", "obstacle", "exit"])),
    c.Slash: every(c.Slash, tag=foe | tag, by=few),
    c.Correct: every(
        c.Correct,
        subject=who,
        what=pick(["stress", "force", "strain_marks"]),
        value=few | few.map(int.__neg__),
        relative=just(True),
    )
    | every(c.Correct, subject=foe | tag, what=pick(["marked", "length"]), value=st.integers(0, 9))
    | every(c.Correct, subject=st.none(), what=pick(["tension", "limit"]), value=few, relative=st.booleans()),
    c.Rename: every(c.Rename, subject=who | foe | tag, name=names),
    c.SetPronouns: every(c.SetPronouns, subject=who | foe, pronouns=pick(["he", "she", "they", "it"])),
    c.Remove: every(c.Remove, subject=who | foe | tag),
    h.NewCharacter: every(h.NewCharacter, name=names | just(""), quick=st.booleans()),
    h.NewFoe: every(h.NewFoe, name=names | just("")),
    h.NewHunt: every(h.NewHunt, own=st.booleans()),
    h.Invoke: every(
        h.Invoke, who=just("mara"), power=just("Cold Touch"), target=some(foe | ally), strain=st.booleans()
    ),
    h.Produce: every(h.Produce, who=who, gear=names, points=few),
    h.Buy: every(h.Buy, who=who, gear=names, scrip=few),
    h.EndHunt: every(h.EndHunt, verdict=pick(["execute", "spare", "fail"])),
    h.Advance: every(h.Advance, who=who, buy=pick(["", "force", "power", "scrip"])),
}
NEED_A_HUNT_OR_A_TABLE = {h.GoTo, h.Investigate, h.Oblige, c.SetReactions}
