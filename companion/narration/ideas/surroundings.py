"""What a place is like by its author's own words, which are surer than its sort."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import place_nouns, thing
from companion.narration.slots import Noun
from companion.narration.word_lists import word_lists
from companion.world.brief import Figure

_LACKING = re.compile(r"(?i)\b(?:no|not|never|without|once|dry|dead|stopped|painted|carved|stuffed|plastic)\b")
_SKIES = {
    "storm": r"(?:thunder)?storm|lightning",
    "snow": r"snow(?:s|ing|fall)?|blizzard",
    "rain": r"rain(?:s|ing)?|drizzle|downpour|sleet",
    "fog": r"fog|mist",
    "wind": r"gale|wind(?= \w+s\b)",
    "heat": r"(?:blazing|burning|hot|noon|white) sun|sun (?:beats|blazes|hammers)|heat[ -]haze|sweltering|drought",
    "cold": r"frost|icicles|glacier|pack ice",
}
COMING = re.compile(
    r"(?i)\b(?:build(?:s|ing)(?= (?:up|in|over|to|on)\b|\W*$)|gather(?:s|ing)|brew(?:s|ing)|approach(?:es|ing)|threaten"
    r"|(?:on|in)?coming(?! (?:down|through|in at))|on (?:the|its) way|on the horizon|distant|far off|forecast|expected"
    r"|(?:is|are) due|before the|will|holds? off|smell of|promise of)"
)
"""Weather that has not broken yet."""
_STUFFS = ("rain", "snow", "salt", "straw", "sand", "metal", "timber", "canvas")
_OPEN = "town street market harbour camp river sea shore road wood field marsh desert snowfield".split()
_LANDS = "valley land country countryside world courtyard yard square garden gardens rooftops".split()
_CLIMATES = {"desert": "heat", "snowfield": "cold"}
_GATHERINGS = {"wedding": r"wedding|bride|groom|marri(?:es|age)", "funeral": r"funeral|mourners|the wake"}


def sensed(muse: Muse, pool: str, place: Figure, nouns: dict[str, Noun] | None) -> Iterator[str]:
    """From its written words, from its sort and from what is true anywhere, so that one wrong guess spoils one row."""
    sort = sorts.sort_of(place)
    usual, anywhere = (muse.rows(pool, each, nouns=nouns) for each in (sort, sorts.UNSORTED))
    written = _traces(muse, pool, place)
    if sorts.is_doubtful(place):
        return in_turn(chain(islice(written, 2), anywhere), usual, anywhere)
    return chain(islice(written, 1), islice(usual, 2), anywhere, usual)


def _traces(muse: Muse, sense: str, place: Figure) -> Iterator[str]:
    clauses = (each for each in _clauses(place) if not _LACKING.search(each))
    named = {
        sign.sort: thing(f"the {each[sign.start : sign.end].lower()}")
        for each in clauses
        for sign in sorts.signs_in(each, "traces")
        if _is_there(sign, each)
    }
    return in_turn(*(muse.rows(f"{sense}-from", sort, nouns={"text": noun}) for sort, noun in named.items()))


def _is_there(sign: sorts.Sign, clause: str) -> bool:
    """There is straw in "straw hives", but no camel in "camel bones"."""
    after = clause[sign.end :].split()[:1]
    return sign.sort in _STUFFS or clause[sign.end - 1] == "s" or not after or word_lists().is_grammar(after[0])


def weather(muse: Muse) -> Iterator[str]:
    """As it is written of this place, or else of the story or the places round about."""
    brief = muse.brief
    places = [each for each in (brief.place, *brief.elsewhere) if each]
    written = (*(clause for each in places for clause in _clauses(each)[::-1]), brief.tale.premise)
    stated = (
        (sky, bool(COMING.search(clause)))
        for clause in written
        for sky, words in _SKIES.items()
        if re.search(rf"(?i)\b(?:{words})\b", clause) and not _LACKING.search(clause)
    )
    climates = ((_CLIMATES[sort], False) for sort in map(sorts.sort_of, places) if sort in _CLIMATES)
    sky, coming = next(chain(stated, climates), ("", False))
    if coming:
        return muse.rows("weather-coming", sky)
    if sky:
        return in_turn(muse.rows("weather-still", sky), muse.rows("weather", sky))
    return muse.rows("weather", sorts.UNSORTED)


def from_above(muse: Muse, seen: Figure) -> Iterator[str] | None:
    """None for a room, which cannot be seen from the floor above it."""
    sort, nouns = sorts.sort_of(seen), place_nouns(seen.name, muse.passage)
    head = grammar.head_of(seen.name)
    if not (sort in _OPEN or (word_lists().has(head, "surfaces") and head not in ("floor", "deck")) or head in _LANDS):
        return None
    written = " ".join(_clauses(muse.brief.place)) if muse.brief.place else ""
    lit = sort == "town" and re.search(r"\b(?:lit|lights|night)\b", written)
    return in_turn(
        *(muse.rows("view-down", each, nouns=nouns) for each in ("lit" if lit else "", sort, sorts.UNSORTED))
    )


def gathering(muse: Muse) -> str:
    """The occasion that the story is set at, if it is one."""
    written = " ".join((muse.about, muse.brief.tale.premise, *(_clauses(muse.brief.place) if muse.brief.place else ())))
    return next((each for each, words in _GATHERINGS.items() if re.search(rf"(?i)\b(?:{words})\b", written)), "")


def _clauses(place: Figure) -> list[str]:
    return re.split(r"[.,;] ", ". ".join((place.name, place.actor.description, *place.facts)))
