"""Turns of the story: complications, costs, hearsay, and what people do next."""

from collections.abc import Iterator
from itertools import chain

from companion.engine.drawing import shuffled
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse, in_turn
from companion.world.brief import Figure
from companion.world.ideas import Keep

_BANDS = ("dire", "worse", "worse", "expected", "expected", "better")
"""By the face of a risk die."""
_MOODS = ("shock", "anger", "joy", "fear")


def complications(muse: Muse) -> Iterator[Keep]:
    own = filter(None, map(muse.cue, shuffled(muse.chance, muse.asking.twists)))
    general, subject = in_turn(own, muse.rows("twist", muse.struggle)), muse.subject
    costs = _costs(muse, "grave", "slight")
    apart = subject and subject.kind not in ("character", "foe")
    fighting = muse.struggle == "fight" and subject and subject.kind in ("thing", "place")
    bearing = bearing_on(muse, "twist-in-fight" if fighting else "twist-on", subject if apart else None)
    return map(Keep, in_turn(in_turn(bearing, costs), general))


def consequences(muse: Muse) -> Iterator[Keep]:
    risk = muse.asking.wanted.risk
    bands = [_BANDS[risk - 1]] if risk else ["expected", "worse", "dire"]
    weights = dict.fromkeys("grave" if band in ("dire", "worse") else "slight" for band in bands)
    general = in_turn(*(muse.rows("consequence", band, muse.struggle) for band in bands))
    return map(Keep, in_turn(_costs(muse, *weights), general))


def rumours(muse: Muse) -> Iterator[Keep]:
    return map(Keep, chain(bearing_on(muse, "rumour-on", muse.subject), muse.rows("rumour")))


def reactions(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject or next(iter((*muse.brief.people, *muse.brief.foes)), sorts.stranger("the onlookers"))
    noun, moods = muse.noun(figure), (it.sort for it in sorts.signs_in(muse.about, "deeds") if it.sort in _MOODS)
    many = noun.plural or sorts.sort_of(figure) == "crowd"
    who = "foe" if figure.kind == "foe" else "crowd" if many else "person"
    usual = ["calm", "shock"] if muse.struggle == "calm" else ["shock", "anger", "fear"]
    nouns = {**muse.scene(), "actor": noun}
    return map(Keep, in_turn(*(muse.rows("reaction", who, mood, nouns=nouns) for mood in [*moods][:1] or usual)))


def next_moves(muse: Muse) -> Iterator[Keep]:
    """Of one person, if the request names one."""
    if not (figure := muse.subject):
        return map(Keep, muse.rows("next", muse.struggle))
    nouns = {**muse.scene(), "actor": muse.noun(figure)}
    return map(Keep, muse.rows("move", "foe" if figure.kind == "foe" else "person", muse.struggle, nouns=nouns))


def bearing_on(muse: Muse, pool: str, figure: Figure | None) -> Iterator[str]:
    if not figure:
        return iter(())
    kind = figure.kind if figure.kind in ("thing", "place") else "person"
    kinds = ("event", kind) if kind == "thing" and sorts.sort_named(figure.name, "deeds") == "event" else (kind,)
    return chain(*(muse.rows(pool, each, nouns={**muse.scene(), "subject": muse.noun(figure)}) for each in kinds))


def _costs(muse: Muse, *weights: str) -> Iterator[str]:
    """Of the very deed that the request names."""
    signs = [it for it in sorts.signs_in(muse.about, "deeds") if it.sort not in (*_MOODS, "event")]
    # In "the fire doors" it is the last word that counts.
    deed = next((it.sort for it in signs if not any(other.start == it.end + 1 for other in signs)), "")
    return in_turn(*(muse.rows("cost", deed, weight) for weight in weights))
