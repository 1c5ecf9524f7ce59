"""How somebody, something or somewhere looks, sounds or smells."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.engine.beats import Actor
from companion.engine.text import as_sentence, bare_name, capitalised
from companion.narration import grammar
from companion.narration.ideas import sorts, surroundings
from companion.narration.ideas.happenings import DOING, element_of, happening, to_the_table
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import place_nouns, thing
from companion.narration.slots import Noun
from companion.world.brief import Figure
from companion.world.ideas import Keep

_INJURY = re.compile(r"(.+)['’]s? (?:\w+ )?(?:injury|injuries|wounds?)")
_MEANWHILE = re.compile(r"(?:as|when|while) (?:they|we|the (?:party|players))\b|during |on an? |at ")
_DARKNESS = re.compile(r"the (?:dark|darkness|gloom|blackness)(?: (?:of|in|under|below|beyond|behind|at)\b|$)")
_FAR_LIGHTS = re.compile(r"the lights of (?:the (?:harbour|town|city|village|coast|shore|port|camp)|[A-Z])")
_MANY = re.compile(
    r"(?:the )?(?:(?:wall|row|rows|gallery|display|collection) of )?"
    r"((?:\w+ )?(?:photographs|photos|portraits|pictures|paintings|posters|trophies))"
)
_SEEN_FROM = re.compile(r"(?:seen )?(?:from the (?!.*side)|(?:through|out of) the .*(?:window|porthole))")
_BELOW = re.compile(r"(.+?) (?:(?:far|spread out|down) )?(?:below|beneath|(?:seen )?from above)(?: them| us)?")
_AFLOAT = re.compile(r"(?i)\b(?:sea|ocean|waves)$")
_ABOARD = re.compile(r"(?i)\b(?:deck|ship|ferry|boat|stern|bows?|mast|porthole)\b")
_IN_A_MOOD = ("bride-groom", "mourner", "reveller", "victim")
"""Their portraits might gainsay what is written."""
_VAST = ("desert", "marsh", "snowfield", "field")
_A_FIGHT = re.compile(r"\b(?:fight|battle|brawl|struggle)$")
_SKY = re.compile(
    r"(?:the )?(?:\w+ )?(weather|storm|thunder|rain|drizzle|downpour|snow|blizzard|fog|mist|wind|gale|heat|cold)"
)
_CHANGED = re.compile(r"(?:now(?: that)? it(?:['’]s| is| has been) |after the )?(\S+)(?: out| up| down)?")
_AFTER = {"fire": "burnt", "blaze": "burnt", "flood": "flooded", "explosion": "ruined", "earthquake": "ruined"}
_AFTER |= dict.fromkeys(("raid", "attack", "siege", "riot", "massacre", "bombing"), "ravaged")
_DURING = re.compile(r"(?:during |in |at |on |(?=after [hce]))(.+)")
_A_TIME_OF_DAY = re.compile(r"(?<!market) (?:morning|day|night|evening)$")
_AFAR = re.compile(r"(?:seen )?(?:from (?!.*(?:side|within)).+|in the distance|on the horizon)")
_NOISE = re.compile(
    r"(?:the )?(?:\w+ )?(?:hum|buzz|creak|groan|roar|howl|crackle|rumble|whine|rattle|clatter|tick|drip|knock"
    r"|scream|shriek|growl|footstep|hoofbeat|gunshot|whisper|laugh|laughter|noise|sound|echo|static)(?:s|t?ing)?"
    r"(?: (?:of|in|on|at|from|behind|upstairs|outside|overhead)\b|$)"
)
_SOURCES = {"sound": "sounds", "smell": "smells", "taste": "tastes", "touch": "textures"}


def descriptions(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject or muse.brief.place or Figure("place", Actor(""))
    if asked := _as_asked(muse, figure) or happening(muse, figure):
        return map(Keep, asked)
    noun, written, sort = muse.noun(figure), as_sentence(figure.actor.description), sorts.sort_of(figure)
    if figure.kind == "place":
        pool, nouns = "detail", place_nouns(grammar.shortened(figure.name or "the place"), muse.passage)
    else:
        pool = f"portrait-of-{'thing' if figure.kind == 'thing' else 'group' if noun.plural else 'person'}"
        nouns = {"subject": noun, "target": noun}
    sort = sorts.UNSORTED if written and sort in _IN_A_MOOD else sort
    usual, anywhere = (muse.rows(pool, each, nouns=nouns) for each in (sort, sorts.UNSORTED))
    rows: Iterator[str] = in_turn(anywhere, usual) if sorts.is_doubtful(figure) else chain(usual, anywhere)
    if not written and figure.kind in ("thing", "place") and (state := sorts.sort_in(figure.name, "states")):
        stated = muse.rows("state", state, figure.kind, nouns={"subject": noun})
        rows = chain(islice(stated, 2), in_turn(rows, stated))
    if figure.kind not in ("thing", "place") and sort not in (*sorts.VOICELESS, *sorts.UNCANNY):
        bearing = sorts.sort_in(f"{muse.about} {figure.name * (not written)}", "bearings")
        if bearing and muse.about:
            return map(Keep, muse.rows("bearing", bearing, nouns=nouns))
        rows = chain(muse.rows("bearing", bearing, nouns=nouns), rows)
    senses = sorts.senses_in(muse.about or figure.name * (sort == sorts.UNSORTED and figure.kind == "thing"))
    if senses[:1] in (["sound"], ["smell"]) and muse.about and not sorts.is_a_place(figure):
        rows = _sensed(muse, figure, senses[0]) or rows
    elif "find" in senses:
        rows = muse.rows("find", sorts.UNSORTED, nouns=nouns)
    elif senses and (figure.kind == "place" or not muse.about):
        place = figure if figure.kind == "place" else muse.brief.place or figure
        told = (
            surroundings.weather(muse)
            if sense == "weather"
            else surroundings.sensed(muse, sense, place, nouns if figure.kind == "place" else None)
            for sense in senses
        )
        rows = map(" ".join, zip(*told, strict=False))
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
    asked = f"{figure.name} {muse.about}"
    if not written and _SKY.match(figure.name) and surroundings.COMING.search(asked) and sorts.weather_in(asked):
        return muse.rows("weather-coming", sorts.weather_in(asked))
    if (below := _BELOW.fullmatch(asked.strip())) and not written:
        if seen := surroundings.from_above(muse, sorts.stranger(below[1])):
            return seen
    if (sky := _SKY.fullmatch(figure.name)) and not written and (not muse.about or _MEANWHILE.match(muse.about)):
        return muse.rows("weather", named) if (named := sorts.weather_in(sky[1])) else surroundings.weather(muse)
    if _FAR_LIGHTS.match(figure.name) and not muse.about:
        return muse.rows("far-lights", nouns={"subject": Noun(figure.name, "they", plural=True)})
    if _DARKNESS.match(figure.name) and not muse.about:
        return muse.rows("darkness")
    if (shown := _MANY.fullmatch(figure.name)) and not (muse.about or written):
        return muse.rows("display", nouns={"subject": thing(f"the {shown[1]}")})
    aboard = muse.about == "view" and _ABOARD.search(figure.name)
    if aboard or (_AFLOAT.search(figure.name) and _SEEN_FROM.match(muse.about)):
        return muse.rows("view", "afloat")
    if figure.kind not in ("thing", "place") or DOING.match(muse.about):
        return None
    if _SEEN_FROM.match(muse.about) and (sort := sorts.sort_of(figure)) in _VAST:
        return muse.rows("detail", sort, nouns=place_nouns(muse.noun(figure).name, muse.passage))
    if _AFAR.fullmatch(muse.about) or _SEEN_FROM.match(muse.about):
        return muse.rows("afar", nouns=place_nouns(muse.noun(figure).name, muse.passage))
    at_an_hour = sorts.senses_in(muse.about) and sorts.sort_in(muse.about, "states") != "crowded"
    if figure.kind == "place" and not at_an_hour and (found := _DURING.fullmatch(muse.about)):
        return _during(muse, figure, found[1])
    changed = not element_of(figure) and _CHANGED.fullmatch(muse.about)
    state = sorts.sort_in(_AFTER.get(changed[1], changed[1]), "states") if changed else ""
    return muse.rows("state", state, nouns=nouns) if state else None


def _sensed(muse: Muse, figure: Figure, sense: str = "") -> Iterator[str] | None:
    """By whatever makes the sound or has the smell, the taste or the feel. A place has tables of its own."""
    sense, said = sense or muse.about, muse.asking.wanted.subject
    words = to_the_table(said, Noun("")) if " " in said and not figure.actor.description else muse.noun(figure).name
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
    details = surroundings.sensed(muse, "detail", place, nouns)
    occasion = "empty" if occasion.startswith("after every") else _A_TIME_OF_DAY.sub("", occasion)
    if weather := sorts.weather_in(occasion):
        return map(" ".join, zip(muse.rows("weather", weather), details, strict=False))
    if _A_FIGHT.search(occasion):
        return muse.rows("fought-in", nouns=nouns)
    return chain(
        muse.rows("element", sorts.sort_named(occasion, "elements"), "steady", nouns=nouns),
        muse.rows("state", sorts.sort_in(occasion, "states"), nouns=nouns),
        muse.rows("happening", sorts.sort_in(occasion, "happenings"), "place", nouns=nouns),
        details,
    )
