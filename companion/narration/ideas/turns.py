"""Turns of the story: complications, costs, hearsay, and what people do next."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.engine.drawing import shuffled
from companion.engine.text import bare_name
from companion.narration.ideas import sorts
from companion.narration.ideas.consequences import MOODS, costs
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import thing
from companion.world.brief import Figure
from companion.world.ideas import Keep

_OF_MATTERS = ("twist-on", "rumour-on")
_OUTDOORS = "river sea shore road bridge wood field marsh mountain desert snowfield".split()
_GATHERINGS = ("wedding", "feast", "dance", "funeral")
_STAGES = {"weather": "weather", "chase": "chase", "pursuit": "chase", "argument": "debate", "debate": "debate"}
"""What has complications of its own, whether or not it is under way."""
_TAKEN = {
    "accused": "accusing blaming catching cornered arresting",
    "mocked": "taunting insulting sarcastic scolding",
    "flattered": "praising flirting loving thanking",
    "tempted": "bribing bargaining recruiting",
    "refused": "refusing",
    "softened": "apologising comforting forgiving offering vouching",
    "fear": "threatening",
    "anger": "betrayed lying",
}
"""How somebody takes each intent, when they are on the other end of it."""
_MET_WITH = {
    "grief": r"\b(?:is dead|died|death of|['’]s death|(?:been|was) (?:killed|murdered))",
    "reunited": r"\b(?:(?:find|found|rescu)\w* [A-Z]\w+$|(?:find|found|bring|brought)\w* .+ (?:back|alive|safe)$)",
    "paid": r"\b(?:being paid|pays? (?:him|her)|the (?:money|payment|gift|present))\b",
    "mishap": r"(?<!night )\b(?:falls|faints|trips|slips|collapses|drops)\b",
    "shown": r"\b(?:show(?:s|n|ing)?|produc\w+|hands? (?:him|her)) "
    r"|\b(?:find|found)s? (?:the|an?) (?!.*\b(?:body|corpse))"
    r"|^to the (?:photo|picture|letter|note|ledger|evidence|badge|ring)",
    "struck": r"\b(?:(?:punch|slap|kick|hit|shov)\w* (?:him|her)|being (?:punched|slapped|kicked|hit))\b",
    "softened": r"\b(?:hug|embrac|sav\w+ (?:his|her|their) life)",
    "event": r"\bthe (?:scream|noise|crash|bang|knocking|alarm)\b"
    r"|\b(?:when|as|if) the (?!party|players)\w+ (?:go|goes|fail|start|stop|ring|slam|shake|open|fall|burst)",
    "fear": r"\b(?:draw|drew|pull|point|brandish)\w* .*\b(?:gun|pistol|knife|sword|blade|weapon)",
}


def complications(muse: Muse) -> Iterator[Keep]:
    if muse.subject and (stage := _STAGES.get(bare_name(muse.subject.name))):
        return map(Keep, muse.rows("twist", stage))
    own = filter(None, map(muse.cue, shuffled(muse.chance, muse.asking.twists)))
    general, subject = in_turn(own, muse.rows("twist", muse.struggle)), muse.subject
    apart = subject and subject.kind not in ("character", "foe")
    fighting = muse.struggle == "fight" and subject and subject.kind in ("thing", "place")
    bearing = bearing_on(muse, "twist-in-fight" if fighting else "twist-on", subject if apart else None)
    named = in_turn(bearing, costs(muse, muse.about, "grave", "slight"))
    return map(Keep, chain(islice(named, 3 if apart else 2), in_turn(general, named)))


def rumours(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject
    if figure and (figure.kind == "foe" or (figure.kind == "person" and sorts.sort_of(figure) in sorts.UNCANNY)):
        return map(Keep, muse.rows("rumour-on", "foe", nouns={"subject": muse.noun(figure)}))
    return map(Keep, chain(bearing_on(muse, "rumour-on", figure), muse.rows("rumour")))


def reactions(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject or next(iter((*muse.brief.people, *muse.brief.foes)), sorts.stranger("the onlookers"))
    noun, moods = muse.noun(figure), [it.sort for it in sorts.signs_in(muse.about, "deeds") if it.sort in MOODS]
    if muse.herd(figure) == "beasts":
        return map(Keep, muse.rows("reaction", "beasts", nouns={"subject": noun}))
    many = noun.plural or sorts.sort_of(figure) == "crowd"
    who = "foe" if figure.kind == "foe" else "crowd" if many else "person"
    usual = ["calm"] if muse.struggle == "calm" else ["shock", "anger", "fear"]
    nouns = {**muse.scene(), "actor": noun}
    general = in_turn(*(muse.rows("reaction", who, mood, nouns=nouns) for mood in moods[:1] or usual))
    staged = muse.rows("reaction", who, _occasion(muse), nouns=nouns) if not moods else ()
    return map(Keep, chain(muse.rows("reaction", who, _taken(muse.about), nouns=nouns), staged, general))


def _occasion(muse: Muse) -> str:
    """The kind of scene that onlookers are watching."""
    if muse.struggle != "calm":
        return muse.struggle
    if re.search(r"\b(?:song|music|danc|joke|toast|perform|speech)", muse.about):
        return "performance"
    signs = sorts.signs_in(muse.brief.place.name if muse.brief.place and not muse.about else "", "elements")
    return next((sign.sort for sign in signs if sign.sort in _GATHERINGS), "")


def _taken(occasion: str) -> str:
    met = (mood for mood, words in _MET_WITH.items() if re.search(words, occasion))
    intents = [sign.sort for sign in sorts.signs_in(occasion, "intents")]
    return next(chain(met, (mood for it in intents for mood, causes in _TAKEN.items() if it in causes.split())), "")


def next_moves(muse: Muse) -> Iterator[Keep]:
    """Of one person, if the request names one."""
    if not (figure := muse.subject):
        usual = muse.rows("next", muse.struggle)
        return map(Keep, in_turn(usual, _from_afar(muse), usual))
    nouns = {**muse.scene(), "actor": muse.noun(figure)}
    if others := [each for each in muse.brief.absent if each.name != figure.name]:
        nouns["absent"] = muse.noun(muse.chance.choice(others))
    else:
        nouns.pop("absent", None)
    if herd := muse.herd(figure):
        return map(Keep, muse.rows("move", herd, nouns={**nouns, "subject": nouns["actor"]}))
    if figure.kind == "foe" and all(each.name != figure.name for each in muse.brief.foes):
        return map(Keep, muse.rows("move", "foe-away", nouns=nouns))
    if len(others) < len(muse.brief.absent):
        return map(Keep, muse.rows("move", "away", nouns=nouns))
    return map(Keep, muse.rows("move", "foe" if figure.kind == "foe" else "person", muse.struggle, nouns=nouns))


def _from_afar(muse: Muse) -> Iterator[str]:
    """What those who are elsewhere do to get what they want."""
    for figure in shuffled(muse.chance, muse.brief.absent if muse.struggle == "calm" else ()):
        if aim := muse.aim(figure):
            yield from islice(muse.rows("next-from-afar", nouns={"absent": muse.noun(figure), "aim": thing(aim)}), 1)


def bearing_on(muse: Muse, pool: str, figure: Figure | None) -> Iterator[str]:
    if not figure:
        return iter(())
    kind = figure.kind if figure.kind in ("thing", "place") else "person"
    kinds: list[str] = ["matter" if kind == "thing" and pool in _OF_MATTERS and not _is_solid(muse, figure) else kind]
    if kind == "thing" and sorts.sort_named(figure.name, "deeds") == "event":
        kinds.insert(0, "event")
    if kind == "place" and pool == "twist-on" and sorts.sort_of(figure) in _OUTDOORS:
        kinds = ["outdoors"]
    if (herd := muse.herd(figure)) and (pool == "twist-on" or (pool, herd) == ("rumour-on", "beasts")):
        kinds = [herd]
    subject = muse.noun(figure)
    nouns = {role: noun for role, noun in muse.scene().items() if role != "absent" or noun != subject}
    nouns["subject"] = subject
    rows = chain(*(muse.rows(pool, each, nouns=nouns) for each in kinds))
    if pool == "twist-on" and kind != "person" and (matter := sorts.sort_named(figure.name, "matters")):
        return chain(islice(muse.rows(pool, matter, nouns=nouns), 2), muse.rows(pool, "anything", nouns=nouns), rows)
    if (pool, kinds) == ("rumour-on", ["person"]):
        return in_turn(muse.rows(pool, "anybody", nouns=nouns), rows)
    unsure = kinds == ["matter"] or (kind != "person" and sorts.is_doubtful(figure))
    return in_turn(muse.rows(pool, "anything", nouns=nouns), rows) if unsure else rows


def _is_solid(muse: Muse, figure: Figure) -> bool:
    """Known to be a thing that one can stand beside, as "the company" and "the climb" are not."""
    return sorts.sort_of(figure) != sorts.UNSORTED or any(each.name == figure.name for each in muse.brief.things)
