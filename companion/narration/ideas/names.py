"""Names for people, and for whatever else a GM must call something."""

import re
from collections.abc import Iterator

from companion.content.drawn import FILES
from companion.engine.drawing import shuffled
from companion.engine.text import as_sentence
from companion.narration import grammar, styles
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse
from companion.world.brief import Figure
from companion.world.ideas import Keep
from companion.world.oracles import Names

_BY_SORT = {"tavern": "inn", "boat": "ship", "crowd": "gang", **dict.fromkeys(sorts.VOICELESS, "animal")}
_A_CALLING = re.compile(r"(?:er|or|ist|ian|man|ess|ant|ent|ee|ard)s?$")


def names(muse: Muse) -> Iterator[Keep]:
    what, known, pools = muse.subject, FILES.read(Names, "oracles/names"), styles.tables().pools
    if what and (kind := _kind_of(what)):
        tags = frozenset((kind, muse.passage.era))
        rows = [row for pool in pools["name"] if pool.fits(tags) for row in pool.lines] or list(known.towns)
        one = grammar.seems_plural(what.name) and kind not in ("gang", "band", "order")
        verb = grammar.agreeing("be", grammar.seems_plural(what.name) and not one)
        for name in shuffled(muse.chance, rows):
            yield Keep(as_sentence(f"{'one' if one else what.name} {verb} called {name}"), name, what.kind)
        return
    modern = muse.passage.era == "modern"
    sexed = {"she": known.she, "he": known.he}.get(what.actor.pronouns if what else "")
    firsts = sexed or ((*known.she, *known.he, *known.they) if modern else known.faraway)
    sketches = [row for pool in pools["sketch"] for row in pool.lines]
    role = f"{'one of ' * what.actor.plural}{what.name}, " if what else ""
    drawn = (shuffled(muse.chance, each) for each in (firsts, known.surnames, sketches))
    for first, last, sketch in zip(*drawn, strict=False):
        name = f"{first} {last}" if modern else first
        yield Keep(f"{name}, {role}{sketch}.", name, "person")


def _kind_of(what: Figure) -> str:
    """Empty for a person."""
    if kind := sorts.sort_named(what.name, "names") or _BY_SORT.get(sorts.sort_of(what), ""):
        return kind
    if what.kind == "person" or (
        sorts.sort_of(what) == sorts.UNSORTED and _A_CALLING.search(grammar.head_of(what.name))
    ):
        return ""
    return "town" if what.kind == "place" else "relic"
