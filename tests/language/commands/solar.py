"""Every command of the Solar System, for the cast in situations.py."""

from hypothesis import strategies as st

from companion.systems.solar.mechanics import commands as s
from companion.systems.solar.mechanics import sheets as ss
from companion.systems.solar.mechanics.state import Attempt
from tests.language.commands.parts import build, every, few, just, names, pick, some, texts

pool, kind = pick(ss.POOLS), pick(ss.KINDS)


def attempt(name, ability="dueling"):
    spending = pick([(0, None, None), (1, "vigor", None), (2, "vigor", "tam")])
    rest = {**dict.fromkeys(("bonus", "penalty", "mighty"), st.integers(0, 2)), "gifts": pick([(), ("tam",)])}
    rest["using"] = pick(
        [(), ("Whip",), ("broken bottle",), ("Whip", "Specialty (rooftops)")] if name == "kessa" else [()]
    )
    return build(lambda paid, more: Attempt(name, ability, *paid, **more), spending, st.fixed_dictionaries(rest))


anyone, helpers = pick(["kessa", "varn"]), just(()) | st.tuples(attempt("bram", "brawling") | just(Attempt("bram")))
IN_PEACE = {
    s.Check: build(lambda first, last: s.Check((*first, last)), helpers, attempt("kessa")),
    s.Contest: every(
        s.Contest,
        attempt=attempt("kessa"),
        against=attempt("varn", "brawling"),
        helpers=helpers,
        intention=texts | just(""),
    ),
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
    s.AddCharacter: every(
        s.AddCharacter, sheet=every(ss.CharacterSheet, name=names), side=just("opposition"), number=few
    )
    | every(s.AddCharacter, sheet=every(ss.CharacterSheet, name=names)),
    s.SetAbility: every(
        s.SetAbility, who=anyone, ability=pick(["dueling", "knot tying"]), rank=st.integers(0, 4), pool=some(pool)
    ),
    s.SetPool: every(s.SetPool, who=anyone, pool=pool, points=st.integers(0, 9), full=st.booleans()),
    s.ClearHarm: every(s.ClearHarm, who=anyone, box=some(few)),
    s.SetGear: every(
        s.SetGear,
        who=anyone,
        kind=pick(["weapon", "armour"]),
        name=names,
        bonus=st.integers(0, 3),
        against=pick(["", "nobles"]),
    ),
    s.AwardXp: every(s.AwardXp, who=anyone, xp=few),
}
IN_PAIN = {
    s.Declare: every(
        s.Declare,
        attempt=attempt("kessa"),
        kind=pick(ss.ATTACKS),
        target=some(just("tam")),
        harming=some(pool),
        helpers=helpers,
    )
    | every(s.Declare, attempt=attempt("varn", "endure"), kind=kind),
    s.DeclareSide: every(s.DeclareSide, who=just(("kessa", "bram")), kind=kind, ability=pick(["", "brawling"])),
    s.Help: every(
        s.Help,
        attempts=st.tuples(attempt("bram", "brawling")) | just((Attempt("bram"), Attempt("tam"))),
        ally=some(just("kessa")),
    ),
}
