"""What sort of thing a name is, how somebody speaks and what a request is about, which decide the tables of ideas."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from companion.content import folders
from companion.engine.beats import Actor
from companion.engine.text import one_line, words_in
from companion.language.tokens import stem_of
from companion.narration import grammar, styles
from companion.narration.word_lists import word_lists
from companion.world.brief import Figure
from companion.world.entities import Kind

UNSORTED = "unsorted"
PORTABLE = frozenset(
    "book letter key jewel coin bottle food garment edged-weapon gun hand-tool toy bag rope map".split()
    + "mask medicine photograph recording desk-papers pole-tool flowers armour lens wand bow cup".split()
)
UNCANNY = ("ghost", "monster", "undead", "puppet")
VOICELESS = ("dog", "horse", "bird", "vermin", "beast", "reptile", "swimmer")

_BODIES = (
    "army staff crew gang flock swarm herd choir pack troupe band family gallery audience congregation jury".split()
)
_PARTS = "fragment fragments piece pieces shard shards scrap scraps set collection part parts frame pane face".split()
"""A compound that ends in one of these is of its first word's sort. A fish tank is no fish."""
_FILES: dict[Kind, str] = {"person": "people", "thing": "things", "place": "places"}
_PET_NAME = re.compile(r"""(?i)\bcall(?:s|ing)? (?:every\w+|people|you|them|all \w+) ["“‘']?(my \w+|\w+)""")
_SENSES = {"smell": "smell|stench|stink|scent", "sound": "sound|hear|noise", "weather": "weather", "view": "view"}
_SENSES |= {"exterior": "from (?:the )?outside"}
_SENSES |= {
    "eerie": "creep|eeri|spook|sinister|ominous|unsettl|scar[yi]|disturb|haunt|wrong",
    "find": "find|inside|contents",
}
_SENSES |= {"aftermath": "aftermath|is over|after the (?:fight|battle)"}
_SENSES |= {"dusk": "dusk|sunset|evening|twilight", "dawn": "dawn|sunrise|morning|daybreak|first light"}
_SENSES |= {"night": "night|in the dark|after dark|moonlight"}
_WEATHERS = {"storm": "storm|thunder", "rain": "rain|drizzl|downpour", "snow": "snow|blizzard", "fog": "fog|mist"}
_WEATHERS |= {"wind": r"wind[ys]?\b|gale", "heat": r"heat|hot\b|swelter", "cold": "cold|frost|freezing"}
_BEFORE_A_LINK = re.compile(
    r",| (?:for|from|of|to|by|about|over|on|in|at|with|that|as|when|which|who|they|she|he|the(?<=\w the)"
    r"|after|during|under|behind|through|near|against|(?<!\bthe )(?:out|in)side$|(?<!\bthe )(?<!\ba )(?<!\ban )\w+ed)\b"
)
_AFTER_THE_NAME = re.compile(r" (?:that|which|who|but|where|s?he|they) |, (?=an? |the |and )| (?=[A-Z]\w+ \w+s \w+$)")
_WHEREABOUTS = re.compile(r" (?:in|on|at|under|behind|after|before|from|by) ")
_LIFELESS = re.compile(r"(?:the|an?) (?:dead|drowned|murdered|slain|hanged) ")
_WITHOUT_VERBS = ("people", "places", "things", "names", "folk", "states", "bearings", "elements", "traces", "matters")
_A_TRADE = re.compile(r"\w{3}(?:ist|wife|man|men|keeper|maker|monger|smith|ician)s?$")
_LONGEST_PHRASE = 4
_SKIPPED = frozenset("him her them it his their my your the a an".split())


class Sign(NamedTuple):
    """Some words of a request that call for a sort."""

    sort: str
    start: int
    end: int


def stranger(words: str, speaks: bool = False) -> Figure:
    """Whatever is only named, by what its name suggests."""
    words = re.sub(r"(?i)^what\b.*? (?:on|in|at|under|behind|inside) (?=the |an? )", "", one_line(words))
    words = re.sub(r"(?<=^an )\d+0s |(?<=^a )\d+0s ", "", words)  # a decade is no plural
    name, known = _AFTER_THE_NAME.split(words)[0].rstrip(".?!,") or "it", word_lists()
    head, first = grammar.head_of(name), name.split()[0]
    phrased = (kind for kind, file in _FILES.items() if " " in _phrase_named(name, file))
    listed = next(phrased, None) or next((kind for kind, file in _FILES.items() if _sort([head], file)), None)
    somewhere = known.has(head, "rooms") or sort_in(_WHEREABOUTS.split(name)[0], "places")
    placed = somewhere and not (listed or sort_named(name, "elements"))
    listed = "place" if head == "room" or placed else listed
    listed = (
        "thing" if re.match(r"(?:(?:the|an?) )?(?:mountain|sea|forest|river|wall|field) of [a-z]", name) else listed
    )
    owned = known.has(first, "determiners") or re.match(r"(?:[A-Z]\w* )*[A-Z]\w*['’]s ", name)
    proper = first[0].isupper() and not owned and (speaks or not listed or " " in name)
    human = (
        (known.has(first, "titles") and not owned)
        or known.has(re.sub("men$", "man", head), "women", "men")
        or (proper and not listed)
    )
    human = human or bool(not listed and (known.has(head, "roles", "titles") or _A_TRADE.search(head)))
    kind: Kind = (
        "person"
        if speaks
        else "thing"
        if _LIFELESS.match(name) and listed != "place"
        else "person"
        if human
        else listed or "thing"
    )
    if not (proper or owned or known.has(first, "titles")) or re.match(
        r"(?i)(?:an?|this|that|these|those|some) ", name
    ):
        name = re.sub(r"(?i)^(?:(?:an?|this|that|these|those|some) )?", "the ", name, count=1)
    inhuman = kind != "person" or _sort([head], "people") in (*VOICELESS, *UNCANNY)
    many = kind == "person" and not proper and (grammar.seems_plural(name) or head in _BODIES or head.endswith("men"))
    return Figure(kind, Actor(name, "they" if many else "it" if inhuman else known.pronouns_for([head, first]), many))


def sort_of(figure: Figure) -> str:
    """By the noun in its name or an alias, and for somebody, by any word of those or by how they are described."""
    names, file = (figure.name, *figure.aliases), _FILES.get(figure.kind, "people")
    if figure.kind == "thing" and _LIFELESS.match(figure.name):
        return _sort([grammar.head_of(figure.name)], "things") or "corpse"
    last_two = words_in(_BEFORE_A_LINK.split(figure.name)[0])[-2:]
    words = ["".join(last_two), *(grammar.head_of(name) for name in names)]  # a water skin is a waterskin
    if file == "people" or names[0].istitle():
        words += [word for name in names for word in words_in(re.sub(r"^.*['’]s? (?=[a-z])", "", name))]
    if file == "people" and (described := figure.actor.description or next(iter(figure.facts), "")):
        words.append(grammar.head_of(re.sub(r"^.*?\b(?:is|was) (?=(?:an?|the) )", "", described)))
    return (
        (sort_named(figure.name, file) if file == "places" or " " in _phrase_named(figure.name, file) else "")
        or _sort(words, file)
        or (sort_in(figure.name, file) if file == "places" else "")
        or (_sort(last_two[:-1], file) if file == "things" and "".join(last_two[-1:]) in _PARTS else "")
        or ("monster" if figure.kind == "foe" and figure.actor.pronouns == "it" else UNSORTED)
    )


def is_doubtful(figure: Figure) -> bool:
    """Its noun has another common sense, as a cell and a station have."""
    phrased = " " in _phrase_named(figure.name, _FILES.get(figure.kind, "people"))
    return not phrased and bool(_sort([grammar.head_of(figure.name)], "doubts"))


def is_a_place(figure: Figure) -> bool:
    """By its own noun, and not by where it is: "the ice against the hull" is none."""
    return figure.kind == "place" and bool(figure.actor.description or not re.search(" against | on ", figure.name))


def manner_of(figure: Figure, asked: str = "") -> str:
    """As they are asked to speak, or by their voice, or else by what they are."""
    sort, adverbs = sort_of(figure), (each.removesuffix("ly") for each in words_in(asked) if each.endswith("ly"))
    usual = "uncanny" if sort in UNCANNY or "eerie" in senses_in(f"{figure.name} {asked}") else UNSORTED
    return _sort((*adverbs, *words_in(figure.voice)), "voices") or ("childlike" if sort == "child" else usual)


def pet_name(figure: Figure) -> str:
    found = _PET_NAME.search(figure.voice)
    return f", {found[1]}" if found and found[1].lower() not in ("by", "a", "the") else ""


def signs_in(text: str, file: str) -> list[Sign]:
    """In order, and in any tense. The longest phrase wins, and a pronoun or an article inside one is passed over."""
    phrases, signs = _phrases(file, folders.own("prompts")), list[Sign]()
    words = [it for it in re.finditer(r"[^\W_]+(?:['’]t)?", text) if it[0].lower() not in _SKIPPED]
    stems = [_stem(each[0].lower(), file) for each in words]
    for at, word in enumerate(words):
        ends = (end for end in range(min(at + _LONGEST_PHRASE, len(words)), at, -1) if tuple(stems[at:end]) in phrases)
        if (not signs or signs[-1].end <= word.start()) and (end := next(ends, 0)):
            signs.append(Sign(phrases[tuple(stems[at:end])], word.start(), words[end - 1].end()))
    return signs


def sort_in(text: str, file: str) -> str:
    return next((sign.sort for sign in signs_in(text, file)), "")


def sort_named(phrase: str, file: str) -> str:
    """By the noun that a phrase is about, which is the last word before any preposition."""
    head = _BEFORE_A_LINK.split(one_line(phrase))[0]
    return next((sign.sort for sign in signs_in(head, file) if sign.end == len(head)), "")


def _phrase_named(phrase: str, file: str) -> str:
    """The words by which `sort_named` knows it, as "dinner lady"."""
    head = _BEFORE_A_LINK.split(one_line(phrase))[0]
    return next((head[sign.start :] for sign in signs_in(head, file) if sign.end == len(head)), "")


@cache
def _phrases(file: str, prompts: Path | None) -> dict[tuple[str, ...], str]:
    sorts = styles.tables().sorts.get(file, {})
    return {tuple(_stem(it, file) for it in key.split("-") if it not in _SKIPPED): sort for key, sort in sorts.items()}


def _stem(word: str, file: str) -> str:
    """Tills are not tiles, and a tower is not towering."""
    if file not in _WITHOUT_VERBS:
        return stem_of(word)
    return re.sub(r"(?:(?<=[sxh])e|(?<=[sxh])es|(?<!s)s)$", "", re.sub(r"ies$", "y", word))


def senses_in(words: str) -> list[str]:
    """The tables for whatever is asked about a place."""
    return [sense for sense, signs in _SENSES.items() if re.search(signs, words)]


def weather_in(words: str) -> str:
    return next((sort for sort, signs in _WEATHERS.items() if re.search(rf"\b(?:{signs})", words)), "")


def _sort(words: Iterable[str], file: str) -> str:
    sorts = styles.tables().sorts.get(file, {})
    words = [each for word in words for each in (word, word.removesuffix("s"))]
    forms = (form for word in words for form in (word, *(re.sub(*it, word) for it in _SINGULARS)))
    return next((sorts[form] for form in forms if form in sorts), "")


_SINGULARS = (("s$", ""), ("es$", ""), ("ies$", "y"), ("men$", "man"), (".+(?=ship$|boat$)", ""), (".*-", ""))
