"""What prose may call each person: "the Drowned Choir" is also "the choir", and "the creature"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.beats import Actor
from companion.narration.grammar import called
from companion.narration.llm.vocabulary import vocabulary

_ARTICLE = r"(?i:\b(?:the|this|that|these|those) (?:[a-z]+(?:ed|ing|ful|ous) |old |great |tall |young )?)"


@dataclass(frozen=True)
class Mention:
    names: tuple[str, ...]
    """Everyone whom it could mean."""
    one_of_many: bool = False
    together: bool = False
    """It means all of them."""


def aliases(cast: list[Actor]) -> list[tuple[re.Pattern[str], Mention]]:
    """In the order to try them: whole names before their parts, and those before common nouns."""
    owners: dict[str, list[str]] = {}
    for actor in cast:
        for pattern in _names(actor):
            owners.setdefault(pattern, []).append(actor.name)
    found = [(pattern, Mention((actor.name,), one_of_many=True)) for actor in cast for pattern in _members(actor)]
    found += [(f"{_ARTICLE}?{each}", Mention(tuple(owners[each]))) for each in sorted(owners, key=len, reverse=True)]
    sorts = {
        "foe": [actor for actor in cast if not actor.player],
        "monster": [actor for actor in cast if not actor.player and actor.pronouns == "it"],
        "man": [actor for actor in cast if actor.pronouns == "he"],
        "woman": [actor for actor in cast if actor.pronouns == "she"],
        "party": [actor for actor in cast if actor.player],
    }
    for sort, actors in sorts.items():
        if actors:
            pattern = rf"(?:{_ARTICLE}|\b(?i:his|her|their|your) )(?i:{vocabulary().any_of(sort)})"
            found.append((pattern, Mention(tuple(actor.name for actor in actors), together=sort == "party")))
    return [(re.compile(rf"(?:{pattern})(?![\w-])"), mention) for pattern, mention in found]


def _names(actor: Actor) -> Iterator[str]:
    name = _bare(actor)
    if actor.plural or called(actor).startswith("the "):
        yield from (rf"(?<![\w@])(?i:{re.escape(each)})" for each in dict.fromkeys((name, _head(name))))
        return
    # These keep their capitals, so that Ash is not ash.
    parts = [part for part in re.findall(r"[^\W\d_][\w'-]+", name) if not vocabulary().has(part.lower(), "afterobject")]
    yield from (rf"(?<![\w@]){re.escape(each)}" for each in dict.fromkeys((name, *parts)))
    yield from (rf"\b[Tt]he {re.escape(title.lower())}" for title in parts[:-1])


def _members(actor: Actor) -> Iterator[str]:
    many = _head(_bare(actor))
    one = re.sub(r"(?i)men$", "man", many).removesuffix("s")
    if actor.plural and one != many:
        yield rf"(?i:\b(?:(?:an?|one|the|another) (?:\w+ )?{re.escape(one)}|one of the {re.escape(many)}))"


def _bare(actor: Actor) -> str:
    return re.sub(r"^[Tt]he ", "", actor.name.replace("’", "'"))


def _head(name: str) -> str:
    return re.split(r" (?:of|in|from|under|with) ", name)[0].rpartition(" ")[2] or name
