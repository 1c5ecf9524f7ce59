"""The places, people and things that a line could be naming."""

import re
from collections.abc import Collection
from functools import lru_cache

from companion.engine.text import bare_name, words_in
from companion.language.lexicon import Lexicon
from companion.language.names import Named, Roster
from companion.language.readings import Situation
from companion.world.entities import Entity

KINDS = ("person", "place", "thing")
_MOST = 40
_PRONOUNS = {"her": "she", "she": "she", "him": "he", "he": "he", "them": "they", "it": "it"}
_IDLE = frozenset("a an the of in at on and to mr mrs ms".split())


def known_to(situation: Situation, entity: Entity) -> bool:
    return situation.private or bool(situation.state.is_known(entity.id))


def mentioned(situation: Situation, line: str) -> list[Entity]:
    """Those that share a word with the line, the nearest and the most fully named first."""
    world, words = situation.state.world, set(words_in(line))
    words = (words | {word.removesuffix("s") for word in words} | {f"{word}s" for word in words}) - _IDLE
    found = [each for each in world if not words.isdisjoint(each.words)]
    found = [each for each in found if each.kind in KINDS and known_to(situation, each)]
    return sorted(found, key=lambda each: (-len(words & each.words), not world.in_reach(each)))[:_MOST]


def nouns_for(situation: Situation, line: str, lexicon: Lexicon) -> Roster:
    world = situation.state.world
    near = [each for each in world.scene if each.kind == "person" and known_to(situation, each)][:_MOST]
    entities = {each.id: each for each in (*mentioned(situation, line), *near)}
    return _roster(
        tuple(
            Named(each.id, each.name, each.kind, (*each.aliases, *_head(each)), each.pronouns)
            for each in entities.values()
        ),
        lexicon,
    )


def wants_nouns(kinds: Collection[str]) -> bool:
    return any(kind in KINDS for kind in kinds)


def standing_for(situation: Situation, word: str, kinds: Collection[str]) -> list[Named]:
    """Whatever a pronoun surely means: the last of its kind to be spoken of, or the only such person here."""
    if word not in _PRONOUNS:
        return []
    world = situation.state.world

    def fits(entity: Entity | None) -> bool:
        return bool(
            entity and entity.kind in kinds and entity.pronouns == _PRONOUNS[word] and known_to(situation, entity)
        )

    recent = [world[key] for key in situation.focus if fits(world.entities.get(key)) and world.in_reach(world[key])]
    present = [each for each in situation.state.company if fits(each)]
    found = recent[:1] or (present if len(present) == 1 else [])
    return [Named(each.id, each.name, each.kind) for each in found]


@lru_cache(maxsize=8)
def _roster(named: tuple[Named, ...], lexicon: Lexicon) -> Roster:
    return Roster(named, lexicon.nicknames, lexicon.common)


def _head(entity: Entity) -> list[str]:
    """What a thing is, without what is said of it: the bench, for "a bench worn pale at one end"."""
    phrase = re.split(
        r"(?<=\w)(?:,| (?:of|in|on|at|with|from|under|that|which|by|for|to|\w{3,}ing|\w{2,}ed|worn)\b)",
        bare_name(entity.name),
    )[0]
    return words_in(phrase)[-1:] if entity.kind == "thing" else []
