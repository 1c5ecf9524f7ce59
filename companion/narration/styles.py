"""Prose styles: pools of templates in prompts/styles/, which users can change and add to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from companion.content import files, folders
from companion.engine.errors import CompanionError, nearest
from companion.engine.values import Value
from companion.narration.slots import SLOT, Template, template

BASE = "plain"
ROLES: tuple[str, ...] = (
    "actor",
    "target",
    "foe",
    "others",
    "means",
    "subject",
    "aim",
    "text",
    "place",
    "there",
    "deed",
)
ROLES += ("hurt", "exists", "absent", "elsewhere", "dear", "news")
_RETIRED: tuple[str, ...] = (
    "own-words",
    "whole-attack",
    "setting",
    "recap-nothing",
    "prize",
    "recap-prize",
    "so",
    "in-vain",
)
_RETIRED += ("for-all-that",)
"""Pools that a user's older style may have, though nothing is told from them."""
_SORTED_WITH = {"detail": "places", "portrait-of-thing": "things", "portrait-of-person": "people", "name": "names"}
_SORTED_WITH |= {"speech": "intents", "piece": "pieces", "happening": "happenings", "cost": "deeds"}
_SORTED_WITH |= {"sound-of": "sounds", "smell-of": "smells", "taste-of": "tastes", "touch-of": "textures"}
_SORTED_WITH |= {"element": "elements", "bearing": "bearings"}
"""The bundled file that a sort of the user's own joins, by the pool that it is used in."""


class _Ideas(Value):
    sorts: Mapping[str, str] = field(default_factory=dict)
    pools: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict)


class _File(Value):
    voice: str = ""
    extends: str = ""
    pools: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Pool:
    """`attack success words/wits` is the pool `attack`, for a success by words or by wits."""

    needs: tuple[frozenset[str], ...]
    lines: tuple[str, ...]
    borrowed: bool
    """It comes from the style that this one extends."""

    def fits(self, tags: frozenset[str]) -> bool:
        return not any(need.isdisjoint(tags) for need in self.needs)

    def templates(self) -> list[Template]:
        return [template(line) for line in self.lines]


@dataclass(frozen=True)
class Style:
    voice: str
    """How it sounds, in a line."""
    pools: Mapping[str, tuple[Pool, ...]]


@dataclass(frozen=True)
class Tables:
    """prompts/ideas/, which every style shares."""

    sorts: Mapping[str, Mapping[str, str]]
    """By file, the tag that each word calls for."""
    pools: Mapping[str, tuple[Pool, ...]]


def tables() -> Tables:
    return _tables(folders.own("prompts"))


@cache
def _tables(prompts: Path | None) -> Tables:
    """A user's file adds to the bundled one of its name."""
    sorts: dict[str, dict[str, str]] = {}
    pools: dict[str, tuple[Pool, ...]] = {}
    for name, own in folders.catalogue("prompts", "ideas").items():
        bundled = folders.bundled("prompts", "ideas", f"{name}.yaml")
        layers = [(_Ideas(**files.read_bundled(bundled)), True)] if bundled.exists() else []
        if own != bundled:
            layers.append(((document := files.read_yaml(own)).build(_Ideas), False))
            for key, lines in layers[-1][0].pools.items():
                if cause := _slot_fault(_lines(lines)):
                    raise document.fault(("pools", key), cause)
        for file, borrowed in layers:
            kept_with = {tag: _SORTED_WITH.get(key.split()[0]) for key in file.pools for tag in key.split()[1:2]}
            for sort, words in file.sorts.items():
                table = name if bundled.exists() else kept_with.get(sort) or name
                sorts.setdefault(table, {}).update(dict.fromkeys(words.lower().split(), sort))
            _add(pools, file.pools, borrowed)
    return Tables(sorts, pools)


def _add(pools: dict[str, tuple[Pool, ...]], written: Mapping[str, str | tuple[str, ...]], borrowed: bool) -> None:
    for key, lines in written.items():
        pool, *needs = key.split() or [""]
        own = Pool(tuple(frozenset(need.split("/")) for need in needs), _lines(lines), borrowed)
        pools[pool] = (*pools.get(pool, ()), own)


def names() -> list[str]:
    return sorted(folders.catalogue("prompts", "styles"))


def load(name: str) -> Style:
    """Raises CompanionError for an unknown name or a faulty file."""
    return _load(name or BASE, folders.own("prompts"), ())


@cache
def _load(name: str, prompts: Path | None, heirs: tuple[str, ...]) -> Style:
    file = _read(name)
    pools: dict[str, tuple[Pool, ...]] = {}
    _add(pools, file.pools, borrowed=False)
    if name == BASE:
        return Style(file.voice, pools)
    if name in heirs:
        raise CompanionError(f"The style {name} extends itself, by way of {heirs[-1]}.")
    parent = _load(file.extends or BASE, prompts, (*heirs, name))
    for pool, inherited in parent.pools.items():
        pools[pool] = (*pools.get(pool, ()), *(Pool(each.needs, each.lines, borrowed=True) for each in inherited))
    return Style(file.voice or parent.voice, pools)


def _read(name: str) -> _File:
    """A user's file of a bundled style's name takes the place of the pools that it has."""
    known = folders.catalogue("prompts", "styles")
    if name not in known:
        raise CompanionError(f"There is no style called {name}.{nearest(name, known)}")
    bundled = folders.bundled("prompts", "styles", f"{name}.yaml")
    base = _File(**files.read_bundled(bundled)) if bundled.exists() else _File()
    if known[name] == bundled:
        return base
    document = files.read_yaml(known[name])
    own = document.build(_File)
    for key, lines in own.pools.items():
        if cause := _fault(key, _lines(lines)):
            raise document.fault(("pools", key), cause)
    return _File(own.voice or base.voice, own.extends or base.extends, {**base.pools, **own.pools})


def _lines(lines: str | tuple[str, ...]) -> tuple[str, ...]:
    return tuple(line.strip() for line in (lines.splitlines() if isinstance(lines, str) else lines) if line.strip())


def _fault(key: str, lines: tuple[str, ...]) -> str | None:
    pools, tags = _vocabulary()
    pool, *needs = key.replace("/", " ").split() or [""]
    if pool not in pools:
        return f"there is no pool called {pool}.{nearest(pool, pools)}"
    if unknown := [need for need in needs if need not in tags]:
        return f"there is no tag called {unknown[0]}.{nearest(unknown[0], tags)}"
    return _slot_fault(lines)


def _slot_fault(lines: tuple[str, ...]) -> str | None:
    for line in lines:
        if strange := sorted(template(line).roles.difference(ROLES)):
            return f"there is no slot called {strange[0]}.{nearest(strange[0], ROLES)}"
        if any(brace in SLOT.sub("", line) for brace in "{}"):
            return f"a slot is misspelt in `{line}`. Slots look like {{actor}}, {{actor:swing}} or {{target.their}}."
    return None


@cache
def _vocabulary() -> tuple[list[str], list[str]]:
    from companion.narration.moments import known_tags

    keys = files.read_bundled(folders.bundled("prompts", "styles", f"{BASE}.yaml"))["pools"]
    ideas = tables().pools
    tags = {tag for pools in ideas.values() for pool in pools for need in pool.needs for tag in need}
    return sorted({*(key.split()[0] for key in keys), *ideas, *_RETIRED}), sorted({*known_tags(), *tags})
