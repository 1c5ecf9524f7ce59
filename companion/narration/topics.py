"""Lines and veils: whether a piece of prose touches a topic that the table has asked to leave out."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from companion.content import files, folders

Stems = tuple[str, ...]

_IRREGULAR = {"children": "child", "teeth": "tooth", "mice": "mouse", "lice": "louse", "knives": "knife"} | {
    "wolves": "wolf",
    "feet": "foot",
    "dying": "die",
    "died": "die",
    "dies": "die",
    "bled": "bleed",
    "burnt": "burn",
}
# Words that frame a topic without being it: "any graphic descriptions of spiders" is about spiders.
_FRAMING = re.compile(
    r"\b(?:a|an|the|any|anything|all|no|of|to|about|with|involving|against|towards?|on|in|being|getting|graphic|"
    r"explicit|detailed|descriptions?|mentions?|scenes?|stuff|things?|please)\b"
)
_SOMETHING_DONE_TO = frozenset({"harm", "violenc", "cruelty", "abus", "hurt", "injury", "death", "danger", "horror"})


def touches(text: str, topics: Iterable[str]) -> str | None:
    """The first topic that the text names, in any form of its words or by a word that goes with it."""
    topics = tuple(topics)
    if not topics:
        return None
    said = f" {' '.join(_stems(text))} "
    prompts = folders.own("prompts")
    return next((topic for topic in topics if any(sign in said for sign in _signs(topic, prompts))), None)


@lru_cache(maxsize=256)
def _signs(topic: str, prompts: Path | None) -> frozenset[str]:
    """The runs of stems that give a topic away."""
    signs: set[Stems] = set()
    for part in re.split(r",|/|\band\b|\bor\b", topic.casefold()):
        core = _stems(_FRAMING.sub(" ", part))
        signs |= {_stems(part), core}
        if core in _clusters(prompts):
            signs |= _clusters(prompts)[core]
            continue
        # "Harm to animals" is about animals: taken word by word it would forbid every fight.
        victims = tuple(stem for stem in core if stem not in _SOMETHING_DONE_TO) or core
        signs.add(victims)
        for stem in victims:
            signs |= _clusters(prompts).get((stem,), set())
    return frozenset(f" {' '.join(sign)} " for sign in signs if sign)


@cache
def _clusters(prompts: Path | None) -> dict[Stems, set[Stems]]:
    """For each name of a common topic, the words that go with it."""
    bundled, *own = folders.layers("prompts", "topics.yaml")
    tables = [files.read_bundled(bundled), *(files.read_yaml(path).build(Mapping[str, str]) for path in own)]  # type: ignore[type-abstract]
    clusters: dict[Stems, set[Stems]] = {}
    for table in tables:
        for names, words in table.items():
            related = {_stems(word) for word in f"{names},{words}".split(",")}
            for name in names.split(","):
                clusters.setdefault(_stems(name), set()).update(related)
    return clusters


def _stems(text: str) -> Stems:
    return tuple(_stem(word) for word in re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.casefold())))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    word = re.sub(r"(?<=\w\w)ie[sd]$", "y", word)
    word = re.sub(r"(?<=\w\w[^su])s$", "", word)
    bare = re.sub(r"(?<=\w\w\w)(?:ing|(?<!e)ed)$", "", word)
    if bare != word and re.search("[aeiouy]", bare):
        if re.search(r"([^lsz])\1$", bare):
            return bare[:-1]
        # Rated is not about rats, nor scared about scars.
        return f"{bare}e" if re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]", bare) else bare
    return word if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]?e", word) else word.removesuffix("e")
