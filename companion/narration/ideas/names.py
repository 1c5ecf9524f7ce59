"""Names for people, and for whatever else a GM must call something."""

import re
from collections.abc import Iterator, Sequence

from companion.content.drawn import FILES
from companion.engine.drawing import shuffled
from companion.engine.text import as_sentence, words_in
from companion.narration import grammar, styles
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.word_lists import word_lists
from companion.world.brief import Figure
from companion.world.ideas import Keep
from companion.world.oracles import Names

_BY_SORT = {
    "puppet": "animal",
    "tavern": "inn",
    "boat": "ship",
    "ship": "ship",
    "crowd": "gang",
    **dict.fromkeys(sorts.VOICELESS, "animal"),
}
_TRADES = ("company", "shop", "theatre", "school", "hospital", "festival")
"""Their tables are of many trades, so one name is made of the trade that is asked for."""
_FIRMS = ("company", "firm", "business", "corporation", "agency", "shop", "store", "school", "festival")
_MOST_WORDS, _LOCAL_SHARE = 5, 0.4
_A_CALLING = re.compile(r"(?:er|or|ist|ian|man|ess|ant|ent|ee|ard)s?$")
_COUNT = re.compile(r"(?<=^the )(?:\d+|two|three|four|five|six|few|couple of) ")


def names(muse: Muse) -> Iterator[Keep]:
    what, known = muse.subject, FILES.read(Names, "oracles/names")
    said = words_in(muse.asking.wanted.subject)
    human = "," in muse.asking.wanted.subject and word_lists().has(said[-1], "women", "men")
    folk = sorts.sort_in(muse.asking.wanted.subject, "folk")
    human, folk = human or bool(folk and what and sorts.sort_named(what.name, "folk")), folk or _local_folk(muse)
    if what and not human and (kind := _kind_of(what)):
        kind = "for-children" if kind == "title" and {"children", "kids"}.intersection(said) else kind
        rows = _lines("local-name", kind, folk) or _lines("name", kind, muse.passage.era) or known.towns
        one = grammar.seems_plural(what.name) and kind not in ("gang", "band", "order")
        verb = grammar.agreeing("be", grammar.seems_plural(what.name) and not one)
        for name in _with_its_noun(muse, what, kind, shuffled(muse.chance, rows)):
            called = f"{'one' if one else what.name} {verb} called " * _is_short(what.name)
            yield Keep(as_sentence(f"{called}{name}"), name, what.kind)
        return
    modern = muse.passage.era == "modern"
    pronouns = word_lists().pronouns_for([each for word in said[::-1] for each in (word, word.removesuffix("s"))])
    sexed = {"she": known.she, "he": known.he}.get(pronouns if pronouns != "they" or not what else what.actor.pronouns)
    firsts: Sequence[str] = sexed or ((*known.she, *known.he, *known.they) if modern else known.faraway)
    lasts = known.surnames
    if folk:
        firsts = _listed("forenames", folk, *([pronouns] if pronouns in ("she", "he") else ["she", "he"]))
        lasts = _listed("surnames", folk)
        firsts = [each for each in firsts if each not in _cast(muse)]
    many = bool(what and (what.actor.plural or grammar.seems_plural(_COUNT.sub("", what.name))))
    role = f"{'one of ' * many}{_COUNT.sub('', what.name)}, " if what and _is_short(what.name) else ""
    drawn = (shuffled(muse.chance, each) for each in (firsts, lasts, _lines("sketch")))
    for first, last, sketch in zip(*drawn, strict=False):
        name = f"{first} {last}" if modern or folk else first
        yield Keep(f"{name}, {role}{sketch}.", name, "person")


def _with_its_noun(muse: Muse, what: Figure, kind: str, usual: Sequence[str]) -> Iterator[str]:
    """Where no table is surely of its kind, some names are built around its own noun: "the Blackwater Lighthouse"."""
    head, words = grammar.head_of(what.name), what.name.lower().split()
    before = words[words.index(head) - 1] if head in words[2:] else ""
    noun = f"{before} {head}" if before.endswith("ing") or (before and head in _FIRMS) else head
    listed = sorts.sort_named(what.name, "names") or _BY_SORT.get(sorts.sort_of(what))
    if listed and (kind not in _TRADES or noun in (kind, *_FIRMS)):
        return iter(usual)
    forms = shuffled(muse.chance, _lines("name-around", "trade" if kind in _TRADES else what.kind))
    built = (each.replace("{text}", noun.title()) for each in forms)
    return in_turn(built, iter(usual), built)


def _lines(pool: str, *tags: str) -> tuple[str, ...]:
    return tuple(line for each in styles.tables().pools[pool] if each.fits(frozenset(tags)) for line in each.lines)


def _listed(pool: str, *tags: str) -> tuple[str, ...]:
    return tuple(name for line in _lines(pool, *tags) for name in line.split())


def _cast(muse: Muse) -> set[str]:
    brief = muse.brief
    return {word for each in (*brief.heroes, *brief.people, *brief.foes, *brief.absent) for word in each.name.split()}


def _local_folk(muse: Muse) -> str:
    """The people whom most of the story's own names belong to, if there is one."""
    cast, brief = _cast(muse), muse.brief
    counts = {
        folk: len(cast.intersection((*_listed("forenames", folk, "she", "he"), *_listed("surnames", folk))))
        for folk in dict.fromkeys(styles.tables().sorts["folk"].values())
    }
    folk = max(counts, key=counts.__getitem__)
    return folk if counts[folk] >= max(2, len((*brief.heroes, *brief.people, *brief.absent)) * _LOCAL_SHARE) else ""


def _kind_of(what: Figure) -> str:
    """Empty for a person."""
    kind = sorts.sort_named(what.name, "names") or _BY_SORT.get(sorts.sort_of(what), "")
    if kind == "gang" and re.search(r"(?:er|it)$" if what.kind != "person" else r"(?:er|it|s)$", what.name):
        return ""  # a smuggler, or some bandits
    if kind:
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
