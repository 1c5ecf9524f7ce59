"""Names for people, and for whatever else a GM must call something."""

import re
from collections.abc import Iterator

from companion.content.drawn import FILES
from companion.engine.drawing import shuffled
from companion.engine.text import as_sentence, words_in
from companion.narration import grammar, styles
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse
from companion.narration.word_lists import word_lists
from companion.world.brief import Figure
from companion.world.ideas import Keep
from companion.world.oracles import Names

_BY_SORT = {
    "tavern": "inn",
    "boat": "ship",
    "ship": "ship",
    "crowd": "gang",
    **dict.fromkeys(sorts.VOICELESS, "animal"),
}
_MOST_WORDS = 5
_A_CALLING = re.compile(r"(?:er|or|ist|ian|man|ess|ant|ent|ee|ard)s?$")
_COUNT = re.compile(r"(?<=^the )(?:\d+|two|three|four|five|six|few|couple of) ")


def names(muse: Muse) -> Iterator[Keep]:
    what, known, pools = muse.subject, FILES.read(Names, "oracles/names"), styles.tables().pools
    said = words_in(muse.asking.wanted.subject)
    human = "," in muse.asking.wanted.subject and word_lists().has(said[-1], "women", "men")
    folk = sorts.sort_in(muse.asking.wanted.subject, "folk")
    if what and not human and not (folk and sorts.sort_named(what.name, "folk")) and (kind := _kind_of(what)):
        tags = frozenset((kind, muse.passage.era))
        rows = [row for pool in pools["name"] if pool.fits(tags) for row in pool.lines] or list(known.towns)
        one = grammar.seems_plural(what.name) and kind not in ("gang", "band", "order")
        verb = grammar.agreeing("be", grammar.seems_plural(what.name) and not one)
        for name in shuffled(muse.chance, rows):
            called = f"{'one' if one else what.name} {verb} called " * _is_short(what.name)
            yield Keep(as_sentence(f"{called}{name}"), name, what.kind)
        return
    modern = muse.passage.era == "modern"
    pronouns = word_lists().pronouns_for([each for word in said[::-1] for each in (word, word.removesuffix("s"))])
    sexed = {"she": known.she, "he": known.he}.get(pronouns if pronouns != "they" or not what else what.actor.pronouns)
    firsts = sexed or ((*known.she, *known.he, *known.they) if modern else known.faraway)
    lasts = known.surnames
    if folk:
        firsts = _listed("forenames", folk, *([pronouns] if pronouns in ("she", "he") else ["she", "he"]))
        lasts = _listed("surnames", folk)
    sketches = [row for pool in pools["sketch"] for row in pool.lines]
    many = bool(what and (what.actor.plural or grammar.seems_plural(_COUNT.sub("", what.name))))
    role = f"{'one of ' * many}{_COUNT.sub('', what.name)}, " if what and _is_short(what.name) else ""
    drawn = (shuffled(muse.chance, each) for each in (firsts, lasts, sketches))
    for first, last, sketch in zip(*drawn, strict=False):
        name = f"{first} {last}" if modern or folk else first
        yield Keep(f"{name}, {role}{sketch}.", name, "person")


def _listed(pool: str, *tags: str) -> tuple[str, ...]:
    pools = (each for each in styles.tables().pools[pool] if each.fits(frozenset(tags)))
    return tuple(name for each in pools for line in each.lines for name in line.split())


def _kind_of(what: Figure) -> str:
    """Empty for a person."""
    kind = sorts.sort_named(what.name, "names") or _BY_SORT.get(sorts.sort_of(what), "")
    if kind and not (kind == "gang" and what.kind == "person" and what.name.endswith("s")):
        return kind
    head = grammar.head_of(what.name)
    calling = _A_CALLING.search(what.name if what.name.startswith("the one of") else head)
    if what.kind == "person" or (calling and (sorts.sort_of(what) == sorts.UNSORTED or head == "one")):
        return ""
    if kind := sorts.sort_in(what.name, "names"):
        return kind
    if sorts.sort_of(what) == sorts.UNSORTED and sorts.sort_in(what.name, "people"):
        return ""
    return "town" if what.kind == "place" else "relic" if sorts.sort_of(what) != sorts.UNSORTED else sorts.UNSORTED


def _is_short(name: str) -> bool:
    return len(name.split()) <= _MOST_WORDS and not re.search(r"\b(?:one|for)\b|,", name)
