"""Passages to open an evening, to close it, and to tell what happened last time."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat
from typing import get_args

from companion.content.settings import ProseLength
from companion.engine.text import as_sentence, capitalised, listed
from companion.narration import recap
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse
from companion.world.ideas import Keep

_MOODS = {"won": "won", "retreated": "won", "lost": "lost", "fled": "lost", "time": "lost"}
_OCCASIONS = {"cliffhanger": "cliff", "epilogue": "epilogue", "victory": "victory", "defeat": "defeat"}


def openings(muse: Muse) -> Iterator[Keep]:
    if re.search(r"fight|battle|combat", muse.about):
        yield from map(Keep, muse.rows("battle-opening"))
    if re.search(r"transition|segue|cut", muse.about):
        yield from map(Keep, muse.rows("transition"))
    place, company = muse.brief.place, [muse.noun(it) for it in (*muse.brief.people, *muse.brief.foes)]
    written = as_sentence(place.actor.description) if place else ""
    many = len(company) > 1 or any(each.plural for each in company)
    here = capitalised(f"{listed(each.name for each in company)} {'are' if many else 'is'} here.") * bool(company)
    skies = muse.rows("weather", weather) if (weather := sorts.weather_in(muse.about)) else iter(())
    there = muse.place.get("there")
    details = muse.rows("detail", sort := sorts.sort_of(place) if place else sorts.UNSORTED)
    tale, hours = muse.brief.tale, [muse.rows(each, sorts.UNSORTED) for each in sorts.senses_in(muse.about)]
    firsts, lasts = muse.rows("curtain-up"), muse.rows("curtain-call")
    if hours or "scene" in muse.about:
        firsts, lasts = (
            hours[0] if hours else repeat(""),
            chain(muse.rows("sound", sort), muse.rows("sound", sorts.UNSORTED)),
        )
    elif tale.premise and not (tale.learned or tale.earlier):
        firsts = chain([as_sentence(tale.premise)], firsts)  # nothing has happened yet
    for first, last in zip(firsts, lasts, strict=False):
        placed = muse.passage.stage.place in first or written.startswith("You ")
        where = f"You are {there.name}." if there and not placed else ""
        yield Keep(" ".join(filter(None, (first, next(skies, ""), where, written or next(details, ""), here, last))))


def closings(muse: Muse) -> Iterator[Keep]:
    mood = _MOODS.get(muse.asking.outcome, "calm")
    asked = [pool for pool, sign in _OCCASIONS.items() if sign in muse.about] or ["cliffhanger"] * (
        muse.struggle != "calm"
    )
    rows = (muse.rows(pool, muse.struggle if pool == "cliffhanger" else mood) for pool in asked)
    own = muse.rows("piece-on", "epilogue", nouns={"subject": muse.noun(muse.subject)}) if muse.subject else ()
    return map(Keep, chain(own, *rows, muse.rows("curtain-down", mood)))


def recaps(muse: Muse) -> Iterator[Keep]:
    lengths = (replace(muse.passage, length=each) for each in get_args(ProseLength))
    told = dict.fromkeys(" ".join(recap.recap(passage)) for passage in lengths)
    return (Keep(f"{first} {story}") for story, first in zip(told, muse.rows("last-time"), strict=False) if story)
