"""How somebody, something or somewhere looks, sounds or smells, or how it does what the request says that it does."""

import re
from collections.abc import Iterator
from itertools import chain

from companion.engine.beats import Actor
from companion.engine.text import as_sentence, bare_name, capitalised
from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import place_nouns
from companion.narration.slots import Noun
from companion.world.brief import Figure
from companion.world.ideas import Keep

_DOING = re.compile(r"(?:\w+ly )?\w+ing\b")
_DEED = re.compile(
    r"(?:(\w+ly),? )?(?!\w*thing|morning|evening)([a-z]{2,}ing|[a-z]+s(?= (?:the|an?|his|her|them|that) ))\b(.*)"
)
_AND_DOING = re.compile(r" and (?!\w*thing)([a-z]{2,}ing)\b")
_WITH = re.compile(r"with (.+?) (\w+ing\b.*)")
_AS = re.compile(r"(?:as|when|while|how) (?:(s?he|it|they) )?(.+)")
_SO_DOING = re.compile(r"the (burning|collapsing|sinking|dying|fleeing|sleeping|flooded|flooding|falling|rising) ")
_INJURY = re.compile(r"(.+)['’]s? (?:\w+ )?(?:injury|injuries|wounds?)")
_SKY = re.compile(r"(?:the )?(?:\w+ )?(storm|thunder|rain|drizzle|downpour|snow|blizzard|fog|mist|wind|gale|heat|cold)")
_CHANGED = re.compile(r"(?:now(?: that)? it(?:['’]s| is| has been) |after the )?(\S+)(?: out| up| down)?")
_AFTER = {"fire": "burnt", "blaze": "burnt", "flood": "flooded", "explosion": "ruined", "earthquake": "ruined"}
_OWN = re.compile(r"(.+)['’]s? (\w+)|the (\w+) of (.+)")


def descriptions(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject or muse.brief.place or Figure("place", Actor(""))
    if hurt := _INJURY.fullmatch(figure.name):
        return map(Keep, muse.rows("injury", nouns={"subject": muse.noun(muse.known(hurt[1]))}))
    if (sky := _SKY.fullmatch(figure.name)) and not (muse.about or figure.actor.description):
        return map(Keep, muse.rows("weather", sorts.weather_in(sky[1])))
    changed = figure.kind in ("thing", "place") and _CHANGED.fullmatch(muse.about)
    if changed and (state := sorts.sort_in(_AFTER.get(changed[1], changed[1]), "states")):
        return map(Keep, muse.rows("state", state, nouns={"subject": muse.noun(figure)}))
    if happening := _happening(muse, figure):
        return map(Keep, happening)
    noun, written, sort = muse.noun(figure), as_sentence(figure.actor.description), sorts.sort_of(figure)
    if figure.kind == "place":
        pool, nouns = "detail", place_nouns(grammar.shortened(figure.name or "the place"), muse.passage)
    else:
        pool = f"portrait-of-{'thing' if figure.kind == 'thing' else 'group' if noun.plural else 'person'}"
        nouns = {"subject": noun, "target": noun}
    rows: Iterator[str] = chain(*(muse.rows(pool, each, nouns=nouns) for each in (sort, sorts.UNSORTED)))
    if not written and figure.kind in ("thing", "place") and (state := sorts.sort_in(figure.name, "states")):
        rows = in_turn(muse.rows("state", state, nouns={"subject": noun}), rows)
    senses = sorts.senses_in(muse.about or figure.name * (sort == sorts.UNSORTED and figure.kind == "thing"))
    if senses[:1] in (["sound"], ["smell"]) and muse.about and not sorts.is_a_place(figure):
        rows = muse.rows(f"{senses[0]}-of", nouns={"subject": noun})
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


def _happening(muse: Muse, figure: Figure) -> Iterator[str] | None:
    """The request as a sentence, and then a line that shows it."""
    noun, about, opening = muse.noun(figure), muse.about.strip(" ,.?"), ""
    if found := _WITH.fullmatch(about):
        figure, about = sorts.stranger(found[1]), found[2]
        noun = Noun(found[1], "they" if figure.actor.plural else "it", figure.actor.plural)
    if _DOING.match(about) and about not in ("morning", "evening", "unsettling"):
        opening = as_a_deed(about, noun, "subject")
    elif (found := _AS.fullmatch(about)) and not sorts.senses_in(about):
        if (found[1] == "they" and not noun.plural) or re.match("the (?:party|players)", found[2]):
            return None  # it is how the party finds it
        opening = f"{'{subject} ' * bool(found[1])}{_to_the_table(found[2], noun)}"
    elif not about and (found := _SO_DOING.match(figure.name)) and sorts.sort_in(found[1], "happenings"):
        about = found[1]
    elif not about and (found := _OWN.fullmatch(figure.name)) and _is_an_event(found[2] or found[3]):
        figure, about = muse.known(found[1] or found[4]), found[2] or found[3]
        noun = muse.noun(figure)
    elif about or sorts.sort_of(figure) != sorts.UNSORTED or figure.actor.description:
        return None
    elif sorts.sort_named(figure.name, "happenings") and muse.brief.place:
        figure, about, noun = muse.brief.place, figure.name, muse.noun(muse.brief.place)
    else:
        return None
    kind, sort = "thing" if figure.kind in ("thing", "place") else "being", sorts.sort_in(about, "happenings")
    nouns = {"subject": Noun(noun.name, noun.person, noun.plural, short=noun.short)}
    rows = chain(*(muse.rows("happening", each, kind, nouns=nouns, after=opening) for each in (sort, sorts.UNSORTED)))
    written = as_sentence(figure.actor.description) if kind == "being" and opening else ""
    return chain([f"{muse.cue(opening, nouns)} {written}"], rows) if written else rows


def as_a_deed(words: str, doer: Noun, role: str) -> str:
    """A cue in the present tense, from the likes of "slowly rising out of the bed". It is empty if they are no deed."""
    if not (found := _DEED.fullmatch(words.strip(" ,.?"))):
        return ""
    verb = grammar.from_participle(found[2]) if found[2].endswith("ing") else grammar.plain_form(found[2])
    rest = _AND_DOING.sub(lambda it: f" and {{+{grammar.from_participle(it[1])}}}", _to_the_table(found[3], doer))
    return f"{{{role}:{verb}}}{rest}{f', {found[1]}' if found[1] else ''}" if verb and verb != "be" else ""


def _is_an_event(noun: str) -> bool:
    """An entrance may be a door, but somebody's entrance is not. Somebody's wound or watch is a thing."""
    return bool(sorts.sort_in(noun, "happenings")) and sorts.sort_in(noun, "things") in ("", "door")


def _to_the_table(words: str, subject: Noun) -> str:
    """The party is "you" to its GM. Braces are dropped, since the words go into a cue."""
    words = re.sub(r"\b(?:them(?!sel)|the (?:party|players))\b", "you", re.sub(r"[{}\[\]]", "", words))
    words = re.sub(r"^they\b", "you", words)
    return words if subject.plural else re.sub(r"\btheir\b", "your", words)
