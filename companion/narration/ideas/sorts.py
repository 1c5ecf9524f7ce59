"""What sort of thing, place or person a name is, and how somebody speaks, which decide the tables of ideas."""

import re
from collections.abc import Iterable

from companion.engine.beats import Actor
from companion.engine.text import one_line, words_in
from companion.narration import grammar, styles
from companion.narration.word_lists import word_lists
from companion.world.brief import Figure
from companion.world.entities import Kind

UNSORTED = "unsorted"
PORTABLE = frozenset(
    "book letter key jewel coin bottle food garment edged-weapon gun hand-tool toy bag rope map".split()
)
VOICELESS = ("dog", "horse", "bird", "vermin", "beast")

_FILES: dict[Kind, str] = {"person": "people", "thing": "things", "place": "places"}
_PET_NAME = re.compile(r"""(?i)\bcall(?:s|ing)? (?:every\w+|people|you|them|all \w+) ["“‘']?(my \w+|\w+)""")
_SENSES = {"smell": "smell", "sound": "sound|hear", "eerie": "creep|eeri|spook|sinister|ominous|unsettl|scar"}
_SENSES |= {"weather": "weather", "view": "view", "aftermath": "aftermath|is over", "find": "find"}
_SENSES |= {"dusk": "dusk|sunset", "dawn": "dawn|sunrise", "night": "night"}
_INTENTS = {
    "confessing": r"confess\w*|admit\w*|com\w+ clean|own\w* up|break\w* down|crack(?:s|ing)",
    "thanking": r"thank\w*|grateful\w*|gratitude|relieved",
    "dying": r"dying|dies|last words",
    "grieving": r"griev\w+|grief|mourn\w*|weep\w*|crying|tears|sad\w*|upset|bereaved",
    "warning": r"warn\w*|caution\w*",
    "bargaining": r"toll|payment|bargain\w*|haggl\w+|price|deal|brib(?:e|ing)|sell\w*|negotiat\w+|terms",
    "apologising": r"apolog\w+|sorry|ashamed|regret\w*",
    "accusing": r"accus(?:es|ing)|blam(?:es|ing)",
    "comforting": r"comfort\w*|consol\w+|reassur\w+|sooth\w+|encourag\w+",
    "boasting": r"boast\w*|brag\w*|proud\w*|showing off",
    "lying": r"lying|lies?|alibi|bluff\w*|cover\w* up",
    "beseeching": r"(?:ask|beg|plead)\w* .*\bhelp",
    "ordering": r"order(?:s|ing)|command\w*",
    "frightened": r"scared|afraid|frightened|terrified|panick\w+",
    "greeting": r"greet\w*|hello|welcom\w+|meets?|arriv\w+|walks? in|enters?|introduc\w+",
    "refusing": r"refus\w+|saying no|den(?:y|ies|ying)|declin\w+|reject\w*|won't|turn\w* (?:\w+ )?(?:down|away)",
    "agreeing": r"agree\w*|saying yes|accept\w*|relent\w*|giv\w+ in|persuaded|convinced|bribed",
    "threatening": r"threat(?:s|ens|ening)?|angr\w+|furious\w*|menac\w+",
    "pleading": r"plead\w*|beg(?:s|ging)?|desperate|mercy|threatened",
    "evading": r"eva[ds]\w+|hid\w+|dodg\w+|accus\w+|suspicious|pressed|confront\w*|caught|cornered|guilty",
    "parting": r"goodbye|leav\w+|parting|farewell|dismiss\w*",
    "taunting": r"taunt\w*|mock\w*|gloat\w*|jeer\w*|fight\w*",
}


def stranger(words: str, speaks: bool = False) -> Figure:
    """Whatever is only named, by what its name suggests."""
    name, known = one_line(words).rstrip(".?!") or "it", word_lists()
    head, first = grammar.head_of(name), name.split()[0]
    listed = next((kind for kind, file in _FILES.items() if _sort([head], file)), None)
    proper = first[0].isupper() and not known.has(first, "determiners") and (not listed or " " in name)
    kind: Kind = "person" if speaks or known.has(first, "titles") or (proper and not listed) else listed or "thing"
    owned = known.has(first, "determiners") or re.match(r"[A-Z]\w*['’]s ", name)
    if not (proper or owned or known.has(first, "titles")) or re.match(
        r"(?i)(?:an?|this|that|these|those|some) ", name
    ):
        name = re.sub(r"(?i)^(?:(?:an?|this|that|these|those|some) )?", "the ", name, count=1)
    human = kind == "person" and _sort([head], "people") not in (*VOICELESS, "ghost", "monster")
    return Figure(kind, Actor(name, known.pronouns_for(words_in(name)) if human else "it"))


def sort_of(figure: Figure) -> str:
    """By the noun in its name or an alias, and for somebody, by any word of those or by how they are described."""
    names, file = (figure.name, *figure.aliases), _FILES.get(figure.kind, "people")
    words = [grammar.head_of(name) for name in names]
    if file == "people" or names[0].istitle():
        words += [word for name in names for word in words_in(name)]
    if file == "people" and (described := figure.actor.description or next(iter(figure.facts), "")):
        words.append(grammar.head_of(re.sub(r"^.*?\b(?:is|was) (?=(?:an?|the) )", "", described)))
    return _sort(words, file) or ("monster" if figure.kind == "foe" and figure.actor.pronouns == "it" else UNSORTED)


def manner_of(figure: Figure) -> str:
    return _sort(words_in(figure.voice), "voices") or UNSORTED


def pet_name(figure: Figure) -> str:
    found = _PET_NAME.search(figure.voice)
    return f", {found[1]}" if found and found[1].lower() not in ("by", "a", "the") else ""


def intent_in(words: str) -> str:
    """The first that is named: "refusing to bargain" is a refusal."""
    found = ((re.search(rf"(?i)\b(?:{signs})\b", words), intent) for intent, signs in _INTENTS.items())
    return min(((at.start(), intent) for at, intent in found if at), key=lambda pair: pair[0], default=(0, ""))[1]


def senses_in(words: str) -> list[str]:
    """The tables for whatever is asked about a place."""
    return [sense for sense, signs in _SENSES.items() if re.search(signs, words)]


def _sort(words: Iterable[str], file: str) -> str:
    sorts = styles.tables().sorts.get(file, {})
    words = [each for word in words for each in (word, word.removesuffix("s"))]
    forms = (form for word in words for form in (word, *(re.sub(*it, word) for it in _SINGULARS)))
    return next((sorts[form] for form in forms if form in sorts), "")


_SINGULARS = (("s$", ""), ("es$", ""), ("ies$", "y"), ("men$", "man"), (".+(?=ship$|boat$)", ""), (".*-", ""))
