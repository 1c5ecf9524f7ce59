"""Every command's wording gives the command back, and no text can break the reader."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine import requests as r
from companion.engine.questions import Choice, Dice, Option, Roll, Text, Total
from companion.engine.referee import Volunteered
from companion.language import understand
from companion.language.lexicon import lexicon_for
from companion.language.readings import Doubt, Order, Reading, Unclear
from companion.story import mechanics, notebook, oracles, own_tables
from companion.systems.cain.mechanics import commands as c
from companion.systems.cain.mechanics import sheets as cs
from companion.systems.cain.mechanics.hunts import commands as h
from companion.systems.solar.mechanics import commands as s
from companion.systems.solar.mechanics import sheets as ss
from companion.systems.solar.mechanics.state import Attempt
from tests.language.situations import CAIN, SOLAR, situation

build, one_of, just, pick = st.builds, st.one_of, st.just, st.sampled_from
few, maybe = st.integers(1, 9), pick([None, True, False])
names = pick(
    [
        "Weak Spot",
        "Éowyn's Luck",
        "Hard Rain",
        "the long way round",
        "Ace of 5",
        "Fire and Ice",
        "O'Neill",
        "Room 101",
        "Risk",
        "St. Jude",
    ]
)
texts = pick(["the door is locked", "hold the bridge, whatever it costs", "never attack with force", "find 3 keys"])


def some(strategy):
    return st.none() | strategy


def every(kind, /, **parts):
    """With the fields that are not given left at their defaults."""
    return st.fixed_dictionaries(parts).map(lambda values: kind(**values))


who, ally, foe, tag = pick(["mara", "old-tom"]), just("will"), pick(["cultists", "bell-ringer"]), just("escape")
effort = every(
    c.Effort, skill=pick(["force", "covert", "mental", "connection"]), advantages=st.integers(0, 5), hard=maybe, risky=maybe,
    burst=st.booleans(), strain=st.booleans(), agony=st.booleans(), helpers=pick([(), ("zoë",), ("zoë", "will")]),
)  # fmt: skip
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
        c.StartConflict, foes=pick([(), ("cultists",), ("cultists", "bell-ringer")]), limit=some(few), kind=pick([None, "chase", "trial"]),
        goals=st.lists(every(c.Goal, name=names, length=some(few)), max_size=3).map(tuple),
    ),
    **{kind: every(kind, foe=foe) for kind in (c.JoinConflict, c.DiscoverTrauma)},
    c.SetStakes: every(c.SetStakes, stakes=texts, side=pick(["players", "opposition"])),
    c.SetPlace: every(c.SetPlace, place=texts),
    c.NextScene: every(c.NextScene, place=texts | just("")),
    c.AddCharacter: every(c.AddCharacter, sheet=every(cs.CharacterSheet, name=names)),
    c.AddFoe: every(c.AddFoe, foe=every(cs.Foe, name=names, size=pick(["one", "group", "horde"]))
    | every(cs.Foe, name=names, kind=just("anomaly"), category=few, in_palace=st.booleans())),
    c.AddTag: every(c.AddTag, name=names, length=few, kind=pick(["goal", "obstacle", "exit"])),
    c.Slash: every(c.Slash, tag=foe | tag, by=few),
    c.Correct: every(c.Correct, subject=who, what=pick(["stress", "force", "strain_marks"]), value=few | few.map(int.__neg__), relative=just(True))
    | every(c.Correct, subject=foe | tag, what=pick(["marked", "length"]), value=st.integers(0, 9))
    | every(c.Correct, subject=st.none(), what=pick(["tension", "limit"]), value=few, relative=st.booleans()),
    c.Rename: every(c.Rename, subject=who | foe | tag, name=names),
    c.SetPronouns: every(c.SetPronouns, subject=who | foe, pronouns=pick(["he", "she", "they", "it"])),
    c.Remove: every(c.Remove, subject=who | foe | tag),
    h.NewCharacter: every(h.NewCharacter, name=names | just(""), quick=st.booleans()),
    h.NewFoe: every(h.NewFoe, name=names | just("")),
    h.NewHunt: every(h.NewHunt, own=st.booleans()),
    h.Invoke: every(h.Invoke, who=just("mara"), power=just("Cold Touch"), target=some(foe | ally), strain=st.booleans()),
    h.Produce: every(h.Produce, who=who, gear=names, points=few),
    h.Buy: every(h.Buy, who=who, gear=names, scrip=few),
    h.EndHunt: every(h.EndHunt, verdict=pick(["execute", "spare", "fail"])),
    h.Advance: every(h.Advance, who=who, buy=pick(["", "force", "power", "scrip"])),
}  # fmt: skip
NEED_A_HUNT_OR_A_TABLE = {h.GoTo, h.Investigate, h.Oblige, c.SetReactions}

pool, kind = pick(ss.POOLS), pick(ss.KINDS)


def attempt(name, ability="dueling"):
    spending = pick([(0, None, None), (1, "vigor", None), (2, "vigor", "tam")])
    rest = dict(
        bonus=st.integers(0, 2), penalty=st.integers(0, 2), gifts=pick([(), ("tam",)]), mighty=st.integers(0, 2)
    )
    rest["using"] = pick(
        [(), ("Whip",), ("broken bottle",), ("Whip", "Specialty (rooftops)")] if name == "kessa" else [()]
    )
    return build(lambda paid, more: Attempt(name, ability, *paid, **more), spending, st.fixed_dictionaries(rest))


anyone, helpers = pick(["kessa", "varn"]), just(()) | st.tuples(attempt("bram", "brawling") | just(Attempt("bram")))
IN_PEACE = {
    s.Check: build(lambda first, last: s.Check((*first, last)), helpers, attempt("kessa")),
    s.Contest: every(s.Contest, attempt=attempt("kessa"), against=attempt("varn", "brawling"), helpers=helpers, intention=texts | just("")),
    s.Heal: every(s.Heal, attempt=attempt("bram", "first aid"), patient=just("kessa")),
    **{kind: just(kind()) for kind in (s.AcceptResult, s.RollRound, s.EndConflict, s.EndSession, s.SeekTrouble)},
    s.GiveGift: every(s.GiveGift, who=just("bram"), to=anyone, dice=few),
    s.UseSecret: every(s.UseSecret, who=anyone, secret=names),
    s.BringDownThePain: every(s.BringDownThePain, who=anyone, intention=texts | just("")),
    s.FormSides: every(s.FormSides, side=pick([("kessa",), ("kessa", "bram", "tam")]), against=just(("varn",))),
    s.JoinAgainst: every(s.JoinAgainst, who=just("bram"), target=anyone, intention=texts | just("")),
    s.JoinSide: every(s.JoinSide, who=pick([("bram",), ("bram", "tam")]), ally=anyone),
    **{kind: every(kind, who=anyone) for kind in (s.Lead, s.Transcend, s.Remove)},
    s.SameAgain: every(s.SameAgain, who=some(anyone)),
    s.ChangeIntention: every(s.ChangeIntention, who=anyone, intention=texts | just(""), target=some(just("bram"))),
    s.Give: every(s.Give, who=anyone, whole_side=st.booleans()),
    s.TakeHarm: every(s.TakeHarm, who=anyone, level=few, pool=some(pool)),
    s.HealSelf: every(s.HealSelf, who=anyone, box=few),
    s.Refresh: every(s.Refresh, who=anyone, pool=pool, company=texts | just("")),
    s.HitKey: every(s.HitKey, who=anyone, key=names | just(""), xp=some(few)),
    s.BuyOffKey: every(s.BuyOffKey, who=anyone, key=names),
    s.RaisePool: every(s.RaisePool, who=anyone, pool=pool),
    s.RaiseAbility: every(s.RaiseAbility, who=anyone, ability=pick(["dueling", "knot tying"])),
    **{kind: every(kind, who=anyone, name=names) for kind in (s.LearnSecret, s.TakeKey, s.Rename)},
    s.Grant: every(s.Grant, who=anyone, kind=pick(["secret", "key"]), name=names),
    s.NextScene: every(s.NextScene, place=texts | just("")),
    s.SetPlace: every(s.SetPlace, place=texts),
    s.Create: every(s.Create, side=pick(["players", "opposition"]), name=names | just("")),
    s.SetPronouns: every(s.SetPronouns, who=anyone, pronouns=pick(["he", "they"])),
    s.AddCharacter: every(s.AddCharacter, sheet=every(ss.CharacterSheet, name=names), side=just("opposition"), number=few)
    | every(s.AddCharacter, sheet=every(ss.CharacterSheet, name=names)),
    s.SetAbility: every(s.SetAbility, who=anyone, ability=pick(["dueling", "knot tying"]), rank=st.integers(0, 4), pool=some(pool)),
    s.SetPool: every(s.SetPool, who=anyone, pool=pool, points=st.integers(0, 9), full=st.booleans()),
    s.ClearHarm: every(s.ClearHarm, who=anyone, box=some(few)),
    s.SetGear: every(s.SetGear, who=anyone, kind=pick(["weapon", "armour"]), name=names, bonus=st.integers(0, 3), against=pick(["", "nobles"])),
    s.AwardXp: every(s.AwardXp, who=anyone, xp=few),
}  # fmt: skip
IN_PAIN = {
    s.Declare: every(s.Declare, attempt=attempt("kessa"), kind=pick(ss.ATTACKS), target=some(just("tam")), harming=some(pool), helpers=helpers)
    | every(s.Declare, attempt=attempt("varn", "endure"), kind=kind),
    s.DeclareSide: every(s.DeclareSide, who=just(("kessa", "bram")), kind=kind, ability=pick(["", "brawling"])),
    s.Help: every(s.Help, attempts=st.tuples(attempt("bram", "brawling")) | just((Attempt("bram"), Attempt("tam"))), ally=some(just("kessa"))),
}  # fmt: skip
SHARED = one_of(
    *(build(kind, texts) for kind in (mechanics.Remember, mechanics.Forget, mechanics.Allow, oracles.FrameScene, r.RuleQuestion)),
    *(build(kind, texts) for kind in (notebook.OpenThread, notebook.CloseThread, notebook.DropPerson, notebook.Journal, own_tables.RollOnTable)),
    every(mechanics.LeaveOut, topic=texts, kind=pick(["line", "veil"])),
    every(mechanics.SetHouseRule, name=just("late_dice"), value=pick([True, False, 8, "level"])),
    every(notebook.NotePerson, name=names, note=texts | just("")),
    every(oracles.AskOracle, question=texts | just(""), likelihood=pick(["even", "likely", "almost impossible"])),
    every(oracles.Inspire, table=pick(["inspiration", "name", "place"])),
    build(r.Simple, pick(["undo", "redo", "cancel", "why", "help", "retell", "recap", "usage", "settings", "quit", "pause listening"])),
    every(r.Prefer, name=pick(["style", "wake word"]), value=just("plain")),
    every(r.Asking, on=st.booleans(), about=some(just("trauma"))),
    every(r.Reroll, about=some(just("risk")), who=some(just("Old Tom"))),
    every(r.Status, name=some(just("Old Tom"))),
    just(r.Correction(Volunteered(Roll((4, 6)), "action"))),
    build(r.Odds, CAIN_COMMANDS[c.Act]),
)  # fmt: skip
CASES = [("fight", CAIN_COMMANDS), ("peace", IN_PEACE), ("pain", IN_PAIN)]


def gives_back(where, what):
    words, scene = situation(where)
    wording = words.wording(what, scene.state)
    reading = understand(wording, scene, words)
    assert (reading.command if isinstance(reading, Order) else reading) == what, wording


@pytest.mark.parametrize(
    ("where", "commands"),
    [
        pytest.param(where, each, id=f"{where}-{kind.__name__}")
        for where, table in CASES
        for kind, each in table.items()
    ],
)
@settings(max_examples=25)
@given(data=st.data())
def test_a_commands_wording_gives_it_back(where, commands, data):
    gives_back(where, data.draw(commands))


@settings(max_examples=200)
@given(SHARED)
def test_the_wording_of_what_every_game_has_gives_it_back(what):
    gives_back("fight", what)


def test_no_command_is_left_out_of_the_round_trip():
    def leaves(base):
        return {leaf for kind in base.__subclasses__() for leaf in leaves(kind) or {kind}}

    assert leaves(c.CainCommand) == CAIN_COMMANDS.keys() | NEED_A_HUNT_OR_A_TABLE
    assert leaves(s.SolarCommand) == IN_PEACE.keys() | IN_PAIN.keys()


def soup(game, scenario):
    lexicon = lexicon_for(game)
    known = [phrase for values in lexicon.words.values() for phrases in values.values() for phrase in phrases[:4]]
    cast = [*scenario["characters"], *scenario["foes"]]
    grammar = [word.text for _, pattern in lexicon.patterns for word in pattern.words]
    parts = one_of(pick(known), pick(cast), pick(grammar), pick([*"0123456+-,.?\"'", "no wait", "'s", "xyzzy"]))
    return st.lists(parts, max_size=12).map(" ".join)


QUESTIONS = [
    None,
    Dice("action", "?", 2, total=Total("successes", 0, 2)),
    Dice("check", "?", 4, fudge=True, total=Total("level", 0, 5)),
    Choice("reaction", "?", (Option("attack", aimed=True), Option("none")), "attack", ("Mara",), "stress"),
    Text("name", "?"),
]


@pytest.mark.parametrize("where", ["fight", "peace", "pain"])
@settings(max_examples=400)
@given(data=st.data())
def test_any_text_gives_a_command_a_question_or_a_clear_refusal(where, data):
    words, scene = situation(where)
    line = data.draw(st.text(max_size=40) | SOUPS[words.game] | SOUPS[words.game])
    reading = understand(line, replace(scene, question=data.draw(st.none() | pick(QUESTIONS))), words)
    assert isinstance(reading, Reading)
    assert not isinstance(reading, Unclear) or reading.reason.endswith((".", "?"))
    assert not isinstance(reading, Doubt) or reading.default in reading.options


SOUPS = {"cain": soup("cain", CAIN), "solar": soup("solar", SOLAR)}
