"""What a place is like by its author's own words, which are surer than its sort."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import thing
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
_STUFFS = ("rain", "snow", "salt", "straw", "sand", "metal", "timber", "canvas")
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
        sky
        for clause in written
        for sky, words in _SKIES.items()
        if re.search(rf"(?i)\b(?:{words})\b", clause) and not _LACKING.search(clause)
    )
    climates = (_CLIMATES[sort] for sort in map(sorts.sort_of, places) if sort in _CLIMATES)
    if sky := next(chain(stated, climates), ""):
        return in_turn(muse.rows("weather-still", sky), muse.rows("weather", sky))
    return muse.rows("weather", sorts.UNSORTED)


def gathering(muse: Muse) -> str:
    """The occasion that the story is set at, if it is one."""
    written = " ".join((muse.about, muse.brief.tale.premise, *(_clauses(muse.brief.place) if muse.brief.place else ())))
    return next((each for each, words in _GATHERINGS.items() if re.search(rf"(?i)\b(?:{words})\b", written)), "")


def _clauses(place: Figure) -> list[str]:
    return re.split(r"[.,;] ", ". ".join((place.name, place.actor.description, *place.facts)))
