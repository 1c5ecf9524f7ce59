"""Executioners and foes, as a beat names them."""

import re

from companion.engine.beats import Actor, Standing
from companion.engine.values import Pronouns
from companion.systems.cain.mechanics.sheets import Character, Foe, Tag

_ITS = re.compile(r"^An? (?!.* of ).*\bits\b")
_SEXED = re.compile(r"(?i)\b(?:(he|his)|she|her)\b")
_MANY = re.compile(r"(?:[^sui'’]s|men|folk|people|children|dead)(?: of .*)?$| and ", re.IGNORECASE)


def character_actor(sheet: Character) -> Actor:
    return Actor(
        sheet.name, sheet.pronouns, player=True, status=sheet.status, wounds=sheet.injuries, standing=composure(sheet)
    )


def foe_actor(foe: Foe, tag: Tag | None = None, retreated: bool = False) -> Actor:
    many = foe.size != "one" and bool(_MANY.search(foe.name))
    sexed = _SEXED.search(foe.description) if foe.size == "one" and not _ITS.search(foe.description) else None
    usual: Pronouns = "it" if not sexed else "he" if sexed[1] else "she"
    pronouns = foe.pronouns or ("they" if many and not _ITS.search(foe.description) else usual)
    standing = progress(tag) if tag else "fresh"
    return Actor(
        foe.name,
        pronouns,
        plural=pronouns == "they" and many,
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


def degree_of(stress: int) -> int:
    return 1 if stress <= 2 else 2 if stress <= 4 else 3


def as_cue(sentences: tuple[str, ...]) -> tuple[str, ...]:
    """A scenario's sentences are all told, in order, so they make one cue."""
    return (" ".join(sentences),) if sentences else ()


def own_stakes(stakes: str) -> str:
    """The stakes that the rules supply when nobody names any say nothing worth telling."""
    usual = stakes in ("stop them", "break the executioners") or stakes.startswith("defeat ")
    return "" if usual or (stakes.startswith("see ") and stakes.endswith(" through")) else stakes
