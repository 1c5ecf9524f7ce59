"""The notebook as a page shows it: what has been met and learned, and how it connects."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.text import bare_name, words_in
from companion.engine.values import Audience
from companion.world.entities import Entity, Kind, World
from companion.world.state import WorldState

_TITLES = {"mrs", "miss", "sir", "lady", "lord", "old", "young", "captain", "doctor", "father", "mother", "sister"}


@dataclass(frozen=True)
class Clue:
    text: str
    topic: str
    secret: bool
    mentions: tuple[str, ...]
    """The ids of other entries that it names."""


@dataclass(frozen=True)
class Entry:
    id: str
    kind: Kind
    name: str
    description: str
    at: str | None
    """The id of the entry where it is."""
    here: bool
    secret: bool
    clues: tuple[Clue, ...]


@dataclass(frozen=True)
class Notebook:
    threads: tuple[str, ...]
    entries: tuple[Entry, ...]


def notebook(state: WorldState, audience: Audience) -> Notebook:
    """The table's holds what the party has come across. The GM's holds everything."""
    world = state.world
    shown = {each.id: each for each in world if audience == "gm" or _is_met(state, each)}
    shown = {key: each for key, each in shown.items() if each.facts or not (each.scenery or each.kind == "setting")}
    by_word: dict[str, list[tuple[str, str]]] = {}
    for each in shown.values():
        for name in _names(each):
            by_word.setdefault(name.split()[0], []).append((name, each.id))

    def clues(entity: Entity) -> Iterator[Clue]:
        for fact in sorted(entity.facts, key=lambda fact: (not fact.known, fact.order)):
            if fact.known or audience == "gm":
                words = words_in(re.sub(r"['’]s\b", "", f"{fact.topic} {fact.text}"))
                text = f" {' '.join(words)} "
                named = (key for word in words for name, key in by_word.get(word, ()) if f" {name} " in text)
                yield Clue(
                    fact.text, fact.topic, not fact.known, tuple(dict.fromkeys(k for k in named if k != entity.id))
                )

    entries = (
        Entry(
            each.id,
            each.kind,
            each.name or "In general",
            each.description if audience == "gm" or each.seen or each.kind == "character" else "",
            each.at if each.at in shown and (audience == "gm" or _is_seen_there(world, each)) else None,
            each.id == world.here,
            not state.is_known(each.id),
            tuple(clues(each)),
        )
        for each in shown.values()
    )
    return Notebook(state.story.threads, tuple(each for each in entries if each.clues or each.kind != "setting"))


def _is_met(state: WorldState, entity: Entity) -> bool:
    if not state.is_known(entity.id):
        return False
    learned = entity.seen or any(fact.known for fact in entity.facts)
    return learned or entity.kind in ("place", "character") or _is_seen_there(state.world, entity)


def _is_seen_there(world: World, entity: Entity) -> bool:
    holder = world.entities.get(entity.at or "")
    if holder is None:
        return entity.at in (None, world.here)
    return holder.kind == "character" or (holder.kind == "place" and (holder.seen or holder.id == world.here))


def _names(entity: Entity) -> set[str]:
    """A person also goes by each word of their name. Aliases are left out: they are often everyday words."""
    names = {" ".join(words_in(bare_name(entity.name)))}
    if entity.kind == "person" and entity.name.istitle():
        names |= set(words_in(bare_name(entity.name))) - _TITLES
    return {name for name in names if len(name) > 2}
