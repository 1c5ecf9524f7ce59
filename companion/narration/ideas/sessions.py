"""Passages to open an evening, to close it, and to tell what happened last time."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat
from typing import get_args

from companion.content.settings import ProseLength
from companion.engine.text import as_sentence, capitalised, listed
from companion.narration import recap
from companion.narration.ideas import sorts, surroundings
from companion.narration.ideas.descriptions import descriptions
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import place_nouns
from companion.narration.slots import Noun
from companion.world.brief import Figure
from companion.world.ideas import Keep

_MOODS = {"won": "won", "retreated": "won", "lost": "lost", "fled": "lost", "time": "lost"}
_OCCASIONS = {"cliffhanger": "cliff", "epilogue": "epilogue", "victory": "victory", "defeat": "defeat"}


def openings(muse: Muse) -> Iterator[Keep]:
    if re.search(r"fight|battle|combat", muse.about):
        yield from map(Keep, muse.rows("battle-opening"))
    if re.search(r"transition|segue|cut", muse.about):
        yield from map(Keep, muse.rows("transition"))
    if muse.subject and muse.subject.kind != "place":
        yield from descriptions(Muse(replace(muse.asking, wanted=replace(muse.asking.wanted, about=""))))
        return
    place, tale = muse.subject or muse.brief.place, muse.brief.tale
    here = not muse.subject or bool(muse.brief.place and muse.brief.place.name == muse.subject.name)
    nouns = muse.place if here or not place else place_nouns(muse.noun(place).name, muse.passage)
    written = as_sentence(place.actor.description) if place else ""
    where = f"You are {nouns['there'].name}." if nouns and not written.startswith("You ") else ""
    hours = [muse.rows(each, sorts.UNSORTED, nouns=nouns) for each in sorts.senses_in(muse.about)]
    skies = muse.rows("weather", weather) if (weather := sorts.weather_in(muse.about)) else iter(())
    details = _details(muse, place, nouns) if place else muse.rows("detail", sorts.UNSORTED, nouns=nouns)
    firsts: Iterator[str] = hours[0] if hours else repeat("") if place else muse.rows("curtain-up")
    evening = here and "scene" not in muse.about
    if evening and not hours and recap.has_a_verb(tale.premise) and not (tale.learned or tale.earlier):
        firsts = chain([as_sentence(tale.premise)], firsts)  # nothing has happened yet
    company = _company(muse) if here else repeat("")
    lasts = muse.rows("curtain-call", nouns=nouns) if evening else repeat("")
    for first, detail, who, last in zip(firsts, details, company, lasts, strict=False):
        told = (first, where * (not hours), next(skies, ""), written, detail, who, last)
        yield Keep(" ".join(filter(None, told)))


def _details(muse: Muse, place: Figure, nouns: dict[str, Noun]) -> Iterator[str]:
    """What is written stands alone once. After that come sounds and smells, since a sight might gainsay it."""
    if not place.actor.description:
        return surroundings.sensed(muse, "detail", place, nouns)
    return chain([""], in_turn(*(surroundings.sensed(muse, pool, place, nouns) for pool in ("sound", "smell"))))


def _company(muse: Muse) -> Iterator[str]:
    company = [muse.noun(it) for it in (*muse.brief.people, *muse.brief.foes)]
    many = len(company) > 1 or any(each.plural for each in company)
    here = capitalised(f"{listed(each.name for each in company)} {'are' if many else 'is'} here.") * bool(company)
    alone = len(company) == 1 and muse.brief.people and muse.struggle == "calm"
    return chain(muse.rows("discovered", nouns={"actor": company[0]}) if alone else (), repeat(here))


def closings(muse: Muse) -> Iterator[Keep]:
    mood = _MOODS.get(muse.asking.outcome, "calm")
    asked = [pool for pool, sign in _OCCASIONS.items() if sign in muse.about] or ["cliffhanger"] * (
        muse.struggle != "calm"
    )
    rows = (muse.rows(pool, muse.struggle if pool == "cliffhanger" else mood) for pool in asked)
    own = muse.rows("piece-on", "epilogue", nouns={"subject": muse.noun(muse.subject)}) if muse.subject else ()
    toned = muse.rows("parting", sorts.sort_in(muse.about, "scenes"))
    return map(Keep, chain(own, toned, *rows, muse.rows("curtain-down", mood)))


def recaps(muse: Muse) -> Iterator[Keep]:
    lengths = (replace(muse.passage, length=each, seed=f"{muse.passage.seed}/{each}") for each in get_args(ProseLength))
    told = dict.fromkeys(" ".join(recap.recap(passage, premise=passage.length != "short")) for passage in lengths)
    return (Keep(f"{first} {story}") for story, first in zip(told, muse.rows("last-time"), strict=False) if story)
