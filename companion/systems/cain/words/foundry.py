"""An actor exported from the Foundry VTT system for CAIN, as the keys of a sheet.

An export holds the actor's own items, such as gear and most powers. For its agenda, afflictions, marks and bonds it
often holds only the ids of items that stay behind in the Foundry world.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from companion.content.files import Document
from companion.content.files.faults import KeyPath, shown
from companion.content.tables.markup import plain
from companion.engine.codec import Json
from companion.engine.limits import NAME_CHARACTERS
from companion.engine.text import counted, listed, one_line

_ID = re.compile(r"[A-Za-z0-9]{16}")
_NO_AGENDA = "INVALID"
# A new actor's limits. One that is unchanged is not the sheet's own, so it follows the campaign's rules.
_STRESS, _INJURIES, _STRAIN, _PATHOS, _HOOK = 6, 3, 10, 3, 3
_MOST = 99
_UNKEPT_NUMBERS = (
    (("divineAgony", "max"), _PATHOS, "The maximum pathos"),
    (("psycheBurst", "max"), 3, "The maximum bursts"),
    (("kitPoints", "max"), 5, "The maximum kit"),
    (("xp", "max"), 4, "The XP that an advance costs"),
    (("advancements", "value"), 0, "Unspent advances"),
    (("extraDice", "value"), 0, "Extra dice"),
    (("restDiceModifier",), 0, "The modifier to rest dice"),
)
_UNKEPT_TEXTS = {
    "biography": "biography",
    "XID": "ID number",
    "sex": "sex",
    "height": "height",
    "weight": "weight",
    "hair": "hair",
    "eyes": "eyes",
}


def from_foundry(document: Document) -> tuple[Json, list[str]]:
    actor = _Part(document, document.data)
    if (kind := actor.text("type")).casefold() != "character":
        what = f"is of the type {shown(kind)}" if kind else "has no type"
        raise document.fault((), f"This export {what}. Only an actor of the type `character` can be imported.")
    if not actor.part("system", "skills").names():
        raise document.fault((), "This actor has no CAIN skills. Export it from a world that uses the system for CAIN.")
    reader = _Reader(actor)
    return reader.sheet(), reader.left_out


class _Part:
    """Some of an export. What is missing is empty, and what is of the wrong kind is a fault that says where."""

    def __init__(self, document: Document, data: Any, path: KeyPath = ()) -> None:
        self.document, self.data, self.path = document, data, path

    def names(self) -> list[str]:
        if self.data is not None and not isinstance(self.data, Mapping):
            raise self._wrong("a set of keys")
        return list(self.data or ())

    def part(self, *keys: str) -> "_Part":
        part = self
        for key in keys:
            part = _Part(self.document, part.data[key] if key in part.names() else None, (*part.path, key))
        return part

    def each(self, *keys: str) -> list["_Part"]:
        part = self.part(*keys)
        if part.data is not None and not isinstance(part.data, list):
            raise part._wrong("a list")
        entries = enumerate(part.data or ())
        return [_Part(self.document, each, (*part.path, index)) for index, each in entries if each is not None]

    def text(self, *keys: str) -> str:
        part = self.part(*keys)
        if isinstance(part.data, Mapping | list):
            raise part._wrong("text")
        return "" if part.data is None else one_line(str(part.data))

    def prose(self, *keys: str) -> str:
        return plain(self.text(*keys))

    def number(self, *keys: str, usual: int = 0) -> int:
        if not (text := self.text(*keys)):
            return usual
        if not (whole := re.fullmatch(r"(-?[0-9]{1,9})(?:\.0+)?", text)):
            raise self.part(*keys)._wrong("a whole number")
        return int(whole[1])

    def flag(self, *keys: str) -> bool:
        return self.text(*keys).casefold() in ("true", "1")

    def _wrong(self, wanted: str) -> Exception:
        return self.document.fault(self.path, f"This should be {wanted}, not {shown(self.data)}.")


class _Reader:
    def __init__(self, actor: _Part) -> None:
        self.actor, self.system = actor, actor.part("system")
        self.items = actor.each("items")
        self.by_id = {key: item for item in self.items for key in _ids(item) if key}
        self.used: set[_Part] = set()
        self.left_out: list[str] = []

    def sheet(self) -> Json:
        system = self.system
        sheet = {
            "name": self.actor.text("name"),
            "skills": self._skills(),
            "category": system.number("CATLEVEL", "value", usual=1),
            **self._harm(),
            **self._means(),
            **self._agenda(),
            **self._defiance(),
            **self._marks(),
            "afflictions": [{"name": name} for name in self._afflictions()],
            "hooks": self._hooks(),
            "bonds": self._bonds(),
            "gear": self._gear(),
        }
        self.left_out += self._the_rest()
        return sheet

    def _skills(self) -> dict[str, int]:
        skills = self.system.part("skills")
        blank = [name for name in skills.names() if not skills.text(name, "value")]
        if blank:
            self.left_out.append(f"Skills with no number, which take the usual one: {listed(blank)}.")
        return {name: skills.number(name, "value") for name in skills.names() if name not in blank}

    def _harm(self) -> Json:
        """Foundry's stress track does not shorten with injuries, and it may be left full."""
        system = self.system
        track = max(1, system.number("stress", "max", usual=_STRESS))
        brink = max(1, system.number("injuries", "max", usual=_INJURIES))
        cap = max(1, system.number("sinOverflow", "max", usual=_STRAIN))
        injuries = self._at_most(brink, "Injuries", system.number("injuries", "value"))
        if injuries and track < _STRESS:
            self.left_out.append(
                f"Whether the maximum stress of {track} already allows for injuries. They are taken off it here."
            )
        return {
            "stress": self._at_most(max(0, track - injuries - 1), "Stress", system.number("stress", "value")),
            "injuries": injuries,
            "strain": system.number("sinOverflow", "value"),
            "max_stress": None if track == _STRESS else track,
            "max_injuries": None if brink == _INJURIES else brink,
            "max_strain": None if cap == _STRAIN else cap,
        }

    def _means(self) -> Json:
        system = self.system
        return {
            "pathos": self._at_most(_PATHOS, "Pathos", system.number("divineAgony", "value")),
            "bursts": system.number("psycheBurst", "value") if system.text("psycheBurst", "value") else None,
            "kit": system.number("kitPoints", "value") if system.text("kitPoints", "value") else None,
            "scrip": self._at_most(_MOST, "Scrip", system.number("scrip")),
            "xp": system.number("xp", "value"),
        }

    def _agenda(self) -> Json:
        def tasks(key: str, what: str) -> str:
            found = self._found(self._references(key), what)
            return listed((each.prose("system", "task").rstrip(".") or each.text("name") for each in found), "or")

        chosen = self.system.text("currentAgenda")
        agendas = self._found([chosen] if chosen not in ("", _NO_AGENDA) else [], "agenda")
        name = _name(agendas[0], "agendaName") if agendas else self.system.text("agenda")
        always = tasks("currentUnboldedAgendaTasks", "agenda item")
        bold = tasks("currentBoldedAgendaTasks", "bold agenda item")
        if name and always:
            self.left_out.append(f"The agenda's name, {name}. The sheet has what it asks.")
        abilities = self._found(self._references("currentAgendaAbilities"), "ability", "abilities")
        return {
            "agenda": always or (f"follow the agenda {name}" if name else ""),
            "bold_agenda": bold,
            "abilities": [_ability(each) for each in abilities],
        }

    def _defiance(self) -> Json:
        defiances = self._found(self._references("currentBlasphemies"), "blasphemy", "blasphemies")
        powers = self._found(self._references("currentBlasphemyPowers"), "power")
        if powers:
            self.left_out.append("What powers do to rolls. Each has its text, and costs one burst unless it is free.")
        return {
            "defiance": listed(_name(each, "blasphemyName") for each in defiances) or self.system.text("blasphemy"),
            "powers": [
                {
                    "name": _name(each, "powerName"),
                    "text": each.prose("system", "powerDescription"),
                    "cost": 0 if each.flag("system", "isPassive") or each.flag("system", "psycheBurstNoCost") else 1,
                }
                for each in powers
            ],
        }

    def _marks(self) -> Json:
        references = self._references("sinMarks") or self._references("currentSinMarks")
        marks = self._found(references, "sin mark's name", "sin marks' names")
        gifts: dict[str, list[str]] = {_name(each, "bodyPartName"): [] for each in marks}
        for each in self._found(self._references("sinMarkAbilities"), "sin mark's ability", "sin marks' abilities"):
            gifts.setdefault(_name(each, "bodyPartName"), []).append(_ability(each))
        if described := self.system.prose("sinMarkDescription"):
            gifts.setdefault("Description", []).append(described)
        return {"strain_marks": len(references), "marks": {name: " ".join(texts) for name, texts in gifts.items()}}

    def _afflictions(self) -> list[str]:
        """Older actors hold an affliction's name in place of an id."""
        references = self._references("afflictions")
        written = [each for each in references if each not in self.by_id and not _ID.fullmatch(each)]
        found = self._found([each for each in references if each not in written], "affliction")
        names = [*(each[:NAME_CHARACTERS] for each in written), *(_name(each, "afflictionName") for each in found)]
        if names:
            self.left_out.append("What afflictions do. Each has only its name, and makes no roll hard.")
        return names

    def _hooks(self) -> dict[str, int]:
        """Foundry has no hooks, so tables keep them as talismans on the actor."""
        hooks: dict[str, int] = {}
        for each in self.system.each("talismans"):
            name = each.text("name")[:NAME_CHARACTERS] or "Unnamed"
            marked, length = each.number("currMarkAmount"), each.number("maxMarkAmount")
            if length == _HOOK and name not in hooks:
                hooks[name] = self._at_most(_HOOK, name, marked)
            elif marked or name != "Execution":
                why = f"A hook has {_HOOK} segments and a name of its own."
                self.left_out.append(f"The talisman {name} ({marked} of {length}). {why}")
        return hooks

    def _bonds(self) -> dict[str, str]:
        bonds = {}
        for entry in self.system.each("bonds"):
            level = entry.number("currentLevel")
            for bond in self._found([entry.text("bondId")], f"bond of level {level}"):
                strictures = [each.prose() for each in bond.each("system", "strictures")]
                gifts = self._found(
                    [each.text() for each in bond.each("system", "abilities")], "bond's ability", "bond's abilities"
                )
                earned = [_ability(each) for each in gifts if each.number("system", "bondLevel") <= level]
                bonds[_name(bond, "virtueName")] = " ".join((f"Level {level}.", *strictures, *earned))
        return bonds

    def _gear(self) -> list[str]:
        gear = [each for each in self.items if each.text("type") == "item"]
        self.used.update(gear)
        if any(each.text("system", "description") or each.number("system", "quantity") > 1 for each in gear):
            self.left_out.append("The descriptions and quantities of gear.")
        return [_name(each, "name") for each in gear]

    def _the_rest(self) -> Iterator[str]:
        for keys, usual, what in _UNKEPT_NUMBERS:
            if (number := self.system.number(*keys, usual=usual)) != usual:
                yield f"{what} ({number})."
        if unused := [_name(each, "name") for each in self.items if each not in self.used]:
            yield f"Items that the actor holds but its sheet does not use: {listed(unused)}."
        if effects := self.actor.each("effects"):
            yield f"{counted(len(effects), 'active effect')}."
        if texts := [word for key, word in _UNKEPT_TEXTS.items() if self.system.text(key)]:
            yield f"Personal details: {listed(texts)}."
        yield "Pronouns and hunts survived, which Foundry does not keep."

    def _references(self, key: str) -> list[str]:
        return [each.text() for each in self.system.each(key) if each.text()]

    def _found(self, references: Sequence[str], one: str, many: str = "") -> list[_Part]:
        found = [self.by_id[each] for each in references if each in self.by_id]
        self.used.update(found)
        if missing := len(references) - len(found):
            self.left_out.append(f"{counted(missing, one, many)}, which the export gives only by id.")
        return list(dict.fromkeys(found))

    def _at_most(self, most: int, what: str, number: int) -> int:
        if number > most:
            self.left_out.append(f"{what} above {most}: the actor has {number}.")
        return min(number, most)


def _ids(item: _Part) -> list[str]:
    """Its own, and those of the item that it is a copy of."""
    sources = (
        item.text("flags", "cain", "originWorldId"),
        item.text("flags", "core", "sourceId"),
        item.text("_stats", "compendiumSource"),
        item.text("_stats", "duplicateSource"),
    )
    return [item.text("_id"), *(each.rpartition(".")[2] for each in sources)]


def _name(item: _Part, key: str) -> str:
    return (item.text("system", key) or item.text("name") or "Unnamed")[:NAME_CHARACTERS]


def _ability(item: _Part) -> str:
    name, text = _name(item, "abilityName"), item.prose("system", "abilityDescription")
    return f"{name}: {text}" if text else name
