"""How somebody, something or somewhere looks, sounds or smells, or how it does what the request says that it does."""

import re
from collections.abc import Iterator
from itertools import chain

from companion.engine.beats import Actor
from companion.engine.text import as_sentence, bare_name, capitalised
from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import place_nouns, thing
from companion.narration.slots import Noun
from companion.world.brief import Figure
from companion.world.ideas import Keep

_DOING = re.compile(r"(?:\w+ly )?(?!during)\w+ing\b")
_DEED = re.compile(
    r"(?:(\w+ly),? )?(?!(?:some|any|no|every)?thing|morning|evening)"
    r"([a-z]{2,}ing|[a-z]+s(?= (?:the|an?|his|her|them|that) ))\b(.*)"
)
_AND_DOING = re.compile(r" and (?!\w*thing)([a-z]{2,}ing)\b")
_WITH = re.compile(r"with (.+?) (\w+ing\b.*)")
_AS = re.compile(r"(?:as|when|while|how) (?:(s?he|it|they) )?(.+)")
_SO_DOING = re.compile(r"the (burning|collapsing|sinking|dying|fleeing|sleeping|flooded|flooding|falling|rising) ")
_INJURY = re.compile(r"(.+)['’]s? (?:\w+ )?(?:injury|injuries|wounds?)")
_SKY = re.compile(r"(?:the )?(?:\w+ )?(storm|thunder|rain|drizzle|downpour|snow|blizzard|fog|mist|wind|gale|heat|cold)")
_CHANGED = re.compile(r"(?:now(?: that)? it(?:['’]s| is| has been) |after the )?(\S+)(?: out| up| down)?")
_AFTER = {"fire": "burnt", "blaze": "burnt", "flood": "flooded", "explosion": "ruined", "earthquake": "ruined"}
_AFTER |= dict.fromkeys(("raid", "attack", "siege", "riot", "massacre", "bombing"), "ravaged")
_DURING = re.compile(r"(?:during |in |at |on |(?=after [hce]))(.+)")
_A_TIME_OF_DAY = re.compile(r"(?<!market) (?:morning|day|night|evening)$")
_AFAR = re.compile(r"(?:seen )?(?:from (?!.*(?:side|within)).+|in the distance|on the horizon)")
_NOISE = re.compile(
    r"(?:the )?(?:\w+ )?(?:hum|buzz|creak|groan|roar|howl|crackle|rumble|whine|rattle|clatter|tick|drip|knock"
    r"|scream|shriek|growl|footstep|hoofbeat|gunshot|whisper|laugh|laughter|noise|sound|echo)(?:s|t?ing)?"
    r"(?: (?:of|in|on|at|from|behind|upstairs|outside|overhead)\b|$)"
)
_WAYS = {"past": "passing", "by": "passing", "into": "arriving", "away": "leaving", "towards": "approaching"}
_WAYS |= dict.fromkeys(("across", "along", "down", "through", "over", "up"), "moving")
_AUXILIARY = re.compile(r"^(?:(?:is|are|being|\w+ly|(?:start|begin)\w* to) )+")
_VIOLENT = ("exploding", "collapsing", "burning", "freezing", "transforming")
_SOURCES = {"sound": "sounds", "smell": "smells", "taste": "tastes", "touch": "textures"}
_CLAUSE = re.compile(
    r"((?:the|an?|his|her|their|its) (?:[\w'’-]+ ){1,3}?|[\w'’-]+ )"
    r"((?:is|are|[a-z]+[^s]s)\b(?! (?:is|are|[a-z]+[^s]s)\b).*|(?<=s )\w+.*)"
)
_OWN = re.compile(r"(.+)['’]s? (\w+)|the (\w+) of (.+)")


def descriptions(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject or muse.brief.place or Figure("place", Actor(""))
    if asked := _as_asked(muse, figure) or _happening(muse, figure):
        return map(Keep, asked)
    noun, written, sort = muse.noun(figure), as_sentence(figure.actor.description), sorts.sort_of(figure)
    if figure.kind == "place":
        pool, nouns = "detail", place_nouns(grammar.shortened(figure.name or "the place"), muse.passage)
    else:
        pool = f"portrait-of-{'thing' if figure.kind == 'thing' else 'group' if noun.plural else 'person'}"
        nouns = {"subject": noun, "target": noun}
    rows: Iterator[str] = chain(*(muse.rows(pool, each, nouns=nouns) for each in (sort, sorts.UNSORTED)))
    if not written and figure.kind in ("thing", "place") and (state := sorts.sort_in(figure.name, "states")):
        rows = in_turn(muse.rows("state", state, nouns={"subject": noun}), rows)
    if figure.kind not in ("thing", "place") and sort not in (*sorts.VOICELESS, *sorts.UNCANNY):
        bearing = sorts.sort_in(f"{muse.about} {figure.name * (not written)}", "bearings")
        if bearing and muse.about:
            return map(Keep, muse.rows("bearing", bearing, nouns=nouns))
        rows = chain(muse.rows("bearing", bearing, nouns=nouns), rows)
    senses = sorts.senses_in(muse.about or figure.name * (sort == sorts.UNSORTED and figure.kind == "thing"))
    if senses[:1] in (["sound"], ["smell"]) and muse.about and not sorts.is_a_place(figure):
        rows = _sensed(muse, figure, senses[0]) or rows
    elif senses and (figure.kind == "place" or "find" in senses or not muse.about):
        sort = sort if figure.kind == "place" or not muse.brief.place or muse.about else sorts.sort_of(muse.brief.place)
        told = (
            chain(
                *(
                    muse.rows(sense, each, nouns=nouns if figure.kind == "place" else None)
                    for each in (sort, sorts.UNSORTED)
                )
            )
            for sense in senses
        )
        rows = map(
            " ".join,
            zip(*told, *[rows] * (bool(muse.subject) and figure.kind == "place" and "find" in senses), strict=False),
        )
        if weather := sorts.weather_in(muse.about):
            rows = map(" ".join, zip(muse.rows("weather", weather), rows, strict=False))
    elif written:
        named = figure.kind == "place" or bare_name(figure.name) in written.casefold()
        fresh = not any(written in each for each in muse.passage.earlier_prose[-9:])
        rows = chain([written if named else f"{capitalised(noun.name)}. {written}"] * fresh, rows)
    fixed = figure.kind == "thing" and sort not in (*sorts.PORTABLE, sorts.UNSORTED)
    return (Keep(row, figure.name, figure.kind, fixed=fixed) for row in rows)


def _as_asked(muse: Muse, figure: Figure) -> Iterator[str] | None:
    """To one sense, from afar, at some time or in some state."""
    written, nouns = figure.actor.description, {"subject": muse.noun(figure)}
    if muse.subject and muse.about in _SOURCES:
        return _sensed(muse, figure)
    if not (muse.about or written) and _NOISE.match(figure.name):
        return _sensed(muse, figure, "sound")
    if hurt := _INJURY.fullmatch(figure.name):
        return muse.rows("injury", nouns={"subject": muse.noun(muse.known(hurt[1]))})
    if (sky := _SKY.fullmatch(figure.name)) and not (muse.about or written):
        return muse.rows("weather", sorts.weather_in(sky[1]))
    if figure.kind not in ("thing", "place") or _DOING.match(muse.about):
        return None
    if _AFAR.fullmatch(muse.about):
        return muse.rows("afar", nouns=place_nouns(muse.noun(figure).name, muse.passage))
    at_an_hour = sorts.senses_in(muse.about) and sorts.sort_in(muse.about, "states") != "crowded"
    if figure.kind == "place" and not at_an_hour and (found := _DURING.fullmatch(muse.about)):
        return _during(muse, figure, found[1])
    changed = not _element(figure) and _CHANGED.fullmatch(muse.about)
    state = sorts.sort_in(_AFTER.get(changed[1], changed[1]), "states") if changed else ""
    return muse.rows("state", state, nouns=nouns) if state else None


def _sensed(muse: Muse, figure: Figure, sense: str = "") -> Iterator[str] | None:
    """By whatever makes the sound or has the smell, the taste or the feel. A place has tables of its own."""
    sense, said = sense or muse.about, muse.asking.wanted.subject
    words = _to_the_table(said, Noun("")) if " " in said and not figure.actor.description else muse.noun(figure).name
    signs, being = sorts.signs_in(words, _SOURCES[sense]), figure.kind not in ("thing", "place")
    deeds = [sign.sort for sign in signs if re.search(r"ing\b", words[sign.start : sign.end])]
    deeds = deeds if not re.search(r"\bthe \w+ing$", words) else []  # "the wind in the rigging"
    doing = bool(re.search(r"(?<!\bthe) [a-z]{2,}ing\b", words))
    if (
        sense in ("sound", "smell")
        and sorts.is_a_place(figure)
        and (figure.actor.description or not (signs or doing or _NOISE.match(figure.name)))
    ):
        return None
    named = sorts.sort_named(words, _SOURCES[sense]) or next((sign.sort for sign in signs), "")
    sort = deeds[0] if deeds and sense == "sound" else "" if being and doing and sense == "sound" else named
    if sense == "sound" and being and not (sort or doing) and sorts.sort_of(figure) not in sorts.VOICELESS:
        sort, words = "voice", f"{grammar.possessive(words, figure.actor.plural)} voice"
    nouns = {"subject": muse.noun(figure), "text": thing(words)}
    rows = chain(*(muse.rows(f"{sense}-of", each, nouns=nouns) for each in (sort, sorts.UNSORTED)))
    return (f"You hear {words}. {row}" for row in rows) if sense == "sound" else rows


def _during(muse: Muse, place: Figure, occasion: str) -> Iterator[str]:
    """A place in some weather, at a busy or an empty time, or with something going on in it."""
    noun = muse.noun(place)
    nouns = {"subject": noun, **place_nouns(noun.name, muse.passage)}
    details = chain(*(muse.rows("detail", each, nouns=nouns) for each in (sorts.sort_of(place), sorts.UNSORTED)))
    occasion = "empty" if occasion.startswith("after every") else _A_TIME_OF_DAY.sub("", occasion)
    if weather := sorts.weather_in(occasion):
        return map(" ".join, zip(muse.rows("weather", weather), details, strict=False))
    return chain(
        muse.rows("element", sorts.sort_named(occasion, "elements"), "steady", nouns=nouns),
        muse.rows("state", sorts.sort_in(occasion, "states"), nouns=nouns),
        muse.rows("happening", sorts.sort_in(occasion, "happenings"), "place", nouns=nouns),
        details,
    )


def _happening(muse: Muse, figure: Figure) -> Iterator[str] | None:
    """The request as a sentence, and then a line that shows it."""
    noun, about, opening = muse.noun(figure), muse.about.strip(" ,.?"), ""
    setting = place_nouns(noun.name, muse.passage) if figure.kind == "place" else muse.place
    if re.fullmatch(r"(?i)the some(?:thing|one|body)", noun.name):
        noun = Noun(noun.name.split()[1], noun.person)
    if found := _WITH.fullmatch(about):
        figure, about = sorts.stranger(found[1]), found[2]
        noun = Noun(found[1], "they" if figure.actor.plural else "it", figure.actor.plural)
    if about.startswith("looking ") and sorts.sort_in(about, "bearings") and figure.kind not in ("thing", "place"):
        return None
    if _DOING.match(about) and about not in ("morning", "evening", "unsettling"):
        opening = as_a_deed(about, noun, "subject")
        opening = f"{{subject:be}} {_to_the_table(about, noun)}" if about.startswith("being ") else opening
    elif (found := _AS.fullmatch(about)) and not (found[1] in ("it", "they") and sorts.senses_in(about)):
        if (found[1] == "they" and not noun.plural) or re.match("the (?:party|players)", found[2]):
            return None  # it is how the party finds it
        opening, about = f"{'{subject} ' * bool(found[1])}{_to_the_table(found[2], noun)}", found[2]
        if found[1] == "it" and (sky := re.search(r"\b(rain|snow|hail|thunder)(?:s|ing)?$", about)):
            figure, opening, about = sorts.stranger(sky[1]), f"it {about}", "start"
        elif not found[1] and (clause := _CLAUSE.fullmatch(about)):
            figure, about = muse.known(clause[1].strip()), clause[2]
            noun = muse.noun(figure)
    elif not about and (found := _SO_DOING.match(figure.name)) and sorts.sort_in(found[1], "happenings"):
        about = found[1]
    elif not about and (found := _OWN.fullmatch(figure.name)) and _is_an_event(found[2] or found[3]):
        figure, about = muse.known(found[1] or found[4]), found[2] or found[3]
        noun = muse.noun(figure)
    elif (about and not about.startswith("after ")) or figure.actor.description:
        return None
    elif steady := _peeked(muse.rows("element", _element(figure), "steady", nouns=muse.place)):
        return steady
    elif sorts.sort_of(figure) == sorts.UNSORTED and sorts.sort_named(figure.name, "happenings") and muse.brief.place:
        figure, about, noun = muse.brief.place, figure.name, muse.noun(muse.brief.place)
    else:
        return None
    kind, sort = "thing" if figure.kind in ("thing", "place") else "being", _by_its_verb(about, "happenings")
    way = next((_WAYS[word] for word in about.split()[1:2] if word in _WAYS), "")
    way = "" if way == "moving" and len(about.split()) < 3 else way
    sort = (
        way
        if way
        and (not sort or (kind, sort) == ("thing", "stalking") or sorts.sort_of(figure) in ("vehicle", "cart", "train"))
        else sort
    )
    hushed = figure.kind == "place" and re.search(r"silent|quiet", about)
    nouns = {**setting, "subject": Noun(noun.name, noun.person, noun.plural, short=noun.short)}
    switched = {"on": "waxing", "off": "waning", "out": "waning"}.get("".join(about.split()[1:]), "busy")
    phase = _by_its_verb(about, "phases") or ("" if sort in _VIOLENT else switched)
    own = "detail" if figure.kind == "place" else f"portrait-of-{'thing' if kind == 'thing' else 'person'}"
    own, nouns["target"] = own * (kind == "thing" or not noun.plural), nouns["subject"]
    tables = (
        ("element", "silence" if hushed else _element(figure), phase),
        ("happening", sort, figure.kind),
        ("happening", sort, kind),
        (own, sorts.sort_of(figure).replace(sorts.UNSORTED, "")),
        ("happening", sorts.UNSORTED, kind),
    )
    rows = chain(*(muse.rows(*each, nouns=nouns, after=opening) for each in tables))
    written = as_sentence(figure.actor.description) if figure.kind == "foe" and opening else ""
    return chain([f"{muse.cue(opening, nouns)} {written}"], rows) if written else rows


def _by_its_verb(deed: str, file: str) -> str:
    """Wind that is "howling through the pass" does not pass."""
    deed = _AUXILIARY.sub("", deed)
    return next((sign.sort for sign in sorts.signs_in(deed, file) if not sign.start), "")


def _element(figure: Figure) -> str:
    name = re.sub(r"^the (?:first|last) \w+ of ", "the ", figure.name)
    return sorts.sort_named(re.split(r" (?:before|between) ", name)[0], "elements")


def _peeked(rows: Iterator[str]) -> Iterator[str] | None:
    """None if there are no rows."""
    return chain([first], rows) if (first := next(rows, "")) else None


def as_a_deed(words: str, doer: Noun, role: str) -> str:
    """A cue in the present tense, from the likes of "slowly rising out of the bed". It is empty if they are no deed."""
    if not (found := _DEED.fullmatch(words.strip(" ,.?"))):
        return ""
    verb = grammar.from_participle(found[2]) if found[2].endswith("ing") else grammar.plain_form(found[2])
    rest = _AND_DOING.sub(lambda it: f" and {{+{grammar.from_participle(it[1])}}}", _to_the_table(found[3], doer))
    return f"{{{role}:{verb}}}{rest}{f', {found[1]}' if found[1] else ''}" if verb and verb != "be" else ""


def _is_an_event(noun: str) -> bool:
    """An entrance may be a door, but somebody's entrance is not. Somebody's wound or watch is a thing."""
    solid = sorts.sort_in(noun, "things") or sorts.sort_in(noun, "places")
    return bool(sorts.sort_in(noun, "happenings")) and solid in ("", "door")


def _to_the_table(words: str, subject: Noun) -> str:
    """The party is "you" to its GM. Braces are dropped, since the words go into a cue."""
    words = re.sub(r"\b(?:them(?!sel)|the (?:party|players))\b", "you", re.sub(r"[{}\[\]]", "", words))
    words = re.sub(r"^they\b" if subject.plural else r"(?:^|(?<=\bas )|(?<=\bwhen ))they\b", "you", words)
    return words if subject.plural else re.sub(r"\btheir\b", "your", words)
