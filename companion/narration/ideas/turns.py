"""Turns of the story: complications, costs, hearsay, and what people do next."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.engine.beats import Beat
from companion.engine.drawing import shuffled
from companion.engine.text import bare_name
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import thing
from companion.world.brief import Figure
from companion.world.ideas import Keep

_BANDS = ("dire", "worse", "worse", "expected", "expected", "better")
"""By the face of a risk die."""
_MOODS = ("shock", "anger", "joy", "fear")
_OF_MATTERS = ("twist-on", "rumour-on")
_THE_ROLL = re.compile(r"|(?:(?:that|this|the|his|her|\w+['’]s) )?(?:\w+ )?(?:fail\w*|roll|miss|one|that|it)")
_PAST_ANSWERING = ("killing", "abandoning", "healing", "sparing", "shooting", "trusting", "dropping")
"""Deeds after which whoever they were done to does not take offence."""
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
    costs = _costs(muse, muse.about, "grave", "slight")
    apart = subject and subject.kind not in ("character", "foe")
    fighting = muse.struggle == "fight" and subject and subject.kind in ("thing", "place")
    bearing = bearing_on(muse, "twist-in-fight" if fighting else "twist-on", subject if apart else None)
    named = in_turn(bearing, costs)
    return map(Keep, chain(islice(named, 2), in_turn(general, named)))


def consequences(muse: Muse) -> Iterator[Keep]:
    risk = muse.asking.wanted.risk
    bands = [_BANDS[risk - 1]] if risk else ["expected", "worse", "dire"]
    weights = dict.fromkeys("grave" if band in ("dire", "worse") else "slight" for band in bands)
    struggle = "unsure" if muse.about and muse.struggle == "calm" else muse.struggle  # the deed may be of any kind
    general = in_turn(*(muse.rows("consequence", band, struggle) for band in bands))
    deed = muse.about
    if _THE_ROLL.fullmatch(deed) and (last := _last_roll(muse)):
        deed = f"{last.words} {last.target.name if last.target else ''}"
        rollers = (it for it in muse.brief.heroes if last.actor and it.name == last.actor.name)
        muse.subject = muse.subject or next(rollers, None)
    costs = _costs(muse, deed, *weights)
    backlash = _backlash(muse, deed, *weights) if muse.struggle in ("calm", "debate") else iter(())
    return map(Keep, chain(islice(backlash, 2), islice(costs, 2), in_turn(backlash, general, costs)))


def _last_roll(muse: Muse) -> Beat | None:
    """If it was in the last two turns. A fight has consequences of its own."""
    turns = muse.passage.earlier_beats()[-2:] if muse.struggle in ("calm", "debate") else ()
    return next(reversed([beat for turn in turns for beat in turn if beat.result]), None)


def _backlash(muse: Muse, deed: str, *weights: str) -> Iterator[str]:
    """From whoever here the deed was done to."""
    words, sort = set(re.findall(r"[\w-]+(?![\w'’])", deed)), _deed_in(deed)
    here = (*muse.brief.people, *muse.brief.foes)
    whom = next((it for it in here if words & {each for each in it.name.split() if each.istitle()}), None)
    if not whom or sort in _PAST_ANSWERING:
        return iter(())
    nouns = {**muse.scene(), "actor": muse.noun(whom)}
    return in_turn(*(muse.rows("backlash", sort, weight, nouns=nouns) for weight in weights))


def rumours(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject
    if figure and (figure.kind == "foe" or (figure.kind == "person" and sorts.sort_of(figure) in sorts.UNCANNY)):
        return map(Keep, muse.rows("rumour-on", "foe", nouns={"subject": muse.noun(figure)}))
    return map(Keep, chain(bearing_on(muse, "rumour-on", figure), muse.rows("rumour")))


def reactions(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject or next(iter((*muse.brief.people, *muse.brief.foes)), sorts.stranger("the onlookers"))
    noun, moods = muse.noun(figure), [it.sort for it in sorts.signs_in(muse.about, "deeds") if it.sort in _MOODS]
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
    subject = muse.noun(figure)
    nouns = {role: noun for role, noun in muse.scene().items() if role != "absent" or noun != subject}
    return chain(*(muse.rows(pool, each, nouns={**nouns, "subject": subject}) for each in kinds))


def _is_solid(muse: Muse, figure: Figure) -> bool:
    """Known to be a thing that one can stand beside, as "the company" and "the climb" are not."""
    return sorts.sort_of(figure) != sorts.UNSORTED or any(each.name == figure.name for each in muse.brief.things)


def _costs(muse: Muse, deed: str, *weights: str) -> Iterator[str]:
    return in_turn(*(muse.rows("cost", _deed_in(deed), weight) for weight in weights))


def _deed_in(words: str) -> str:
    if re.search(r"\b(?:leav|left)\w* .+ behind", words):
        return "abandoning"
    signs = [it for it in sorts.signs_in(words, "deeds") if it.sort not in (*_MOODS, "event")]
    # In "the fire doors" it is the last word that counts.
    return next((it.sort for it in signs if not any(other.start == it.end + 1 for other in signs)), "")
