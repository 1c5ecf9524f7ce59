"""Executioners, foes and the scene as a narrator sees them."""

import re

from companion.engine.beats import Actor, Arena, Stage, Standing
from companion.systems.cain.mechanics.sheets import Character, Foe, Tag
from companion.systems.cain.mechanics.state import CainState, ConflictKind

_ARENAS: dict[ConflictKind, Arena] = {
    "fight": "fight",
    "chase": "chase",
    "sneaking": "stealth",
    "contest": "contest",
    "trial": "debate",
}
_MANY = re.compile(r"(?:[^sui'’]s|men|folk|people|children|dead)(?: of .*)?$| and ", re.IGNORECASE)


def stage(state: CainState) -> Stage:
    foes = state.conflict.foes if state.conflict else ()
    cast = tuple(actor_of(state, key) for key in (*state.characters, *foes))
    stakes = state.conflict.stakes if state.conflict else ""
    return Stage(state.scene.place, state.scene.details, stakes, cast, arena_of(state))


def arena_of(state: CainState) -> Arena:
    """Outside a conflict nobody is trading blows, so trouble is told as it would be in a contest."""
    return _ARENAS[state.conflict.kind] if state.conflict else "contest"


def actor_of(state: CainState, key: str) -> Actor:
    if foe := state.foes.get(key):
        return foe_actor(foe, state.tags.get(key), bool(state.conflict and key in state.conflict.retreated))
    sheet = state.characters[key]
    return Actor(
        sheet.name,
        sheet.pronouns,
        player=True,
        description=sheet.description,
        status=sheet.status,
        wounds=sheet.injuries,
        standing=composure(sheet),
    )


def foe_actor(foe: Foe, tag: Tag | None = None, retreated: bool = False) -> Actor:
    pronouns = foe.pronouns or ("it" if foe.size == "one" else "they")
    standing = progress(tag) if tag else "fresh"
    return Actor(
        foe.name,
        pronouns,
        plural=pronouns == "they" and foe.size != "one" and bool(_MANY.search(foe.name)),
        description=foe.description,
        article=None if foe.article is None else bool(foe.article),
        status="out" if standing == "finished" else "fled" if retreated else "active",
        standing=standing,
    )


def progress(tag: Tag) -> Standing:
    if tag.full:
        return "finished"
    if tag.marked * 3 >= tag.length * 2:
        return "failing"
    return "worn" if tag.marked * 3 >= tag.length else "fresh"


def composure(sheet: Character) -> Standing:
    if sheet.stress and sheet.stress >= sheet.max_stress - 1:
        return "failing"
    return "worn" if sheet.injuries or sheet.stress * 2 >= sheet.max_stress else "fresh"
