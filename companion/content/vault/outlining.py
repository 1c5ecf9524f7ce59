"""From notes to an outline of what a campaign's world does not yet hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from companion.content.vault.folder import read_notes
from companion.content.vault.kinds import kind_called
from companion.content.vault.note import Note
from companion.content.vault.secrecy import is_only_a_marker
from companion.engine.errors import FileError, Refusal, nearest
from companion.engine.limits import ENTITIES, NAME_CHARACTERS
from companion.engine.names import clean_name
from companion.engine.text import bare_name, fresh_id, words_in
from companion.world.entities import SETTING, Entity, World
from companion.world.outline import Outline, PersonOutline, PlaceOutline, ThingOutline

_SECTIONS = {"place": "places", "person": "people", "thing": "things"}
_MOST_HINTS = 50  # each searches every name


@dataclass
class Import:
    left_out: list[FileError]
    outline: Outline = field(default_factory=Outline)
    new: list[Note] = field(default_factory=list)
    grown: list[Note] = field(default_factory=list)
    unchanged: list[Note] = field(default_factory=list)
    remarks: list[FileError] = field(default_factory=list)
    """Parts that were not taken, of notes that were."""


def outlined(path: Path, world: World) -> Import:
    notes, left_out = read_notes(path)
    result, existing = Import(left_out), _Existing(world)
    _infer_kinds(notes, existing)
    chosen = _chosen(notes, left_out)
    entities = {note.file: existing.of(note) for note in chosen}
    newcomers = [note for note in chosen if not entities[note.file]]
    if newcomers[(room := max(0, ENTITIES - len(world.entities) + 1)) :]:
        cause = f"A world holds at most {ENTITIES:,} places, people and things, and this is the first too many."
        raise FileError(newcomers[room].file, f"{cause} Nothing was imported: choose a smaller folder.")
    shown = {bare_name(note.name) for note in chosen if not note.hidden}
    hidden = [note.name for note in notes if note.hidden and bare_name(note.name) not in shown]
    unspoken = _Unspoken([*hidden, *(each.name for each in world if each.audience == "gm")])
    for note in chosen:
        unspoken.move_to_secrets(note)
        note.name = entity.name if (entity := entities[note.file]) else note.name
    holders = _Holders(chosen, world, result.remarks)
    sections: dict[str, dict[str, Any]] = {section: {} for section in _SECTIONS.values()}
    for note in chosen:
        entry, entity = _entry(note, holders, result.remarks), entities[note.file]
        if entity and note.hidden and entity.audience == "table":
            result.remarks.append(FileError(note.file, f"The table already knows of {note.name}, so it is not hidden."))
        if entity and (entry := _news(entry, entity)) == type(entry)():
            result.unchanged.append(note)
        else:
            (result.grown if entity else result.new).append(note)
            sections[_SECTIONS[note.kind or ""]][note.name] = entry
    result.outline = Outline(None, **sections)
    return result


def _key(kind: str | None, name: str) -> tuple[str | None, str]:
    return "person" if kind in ("character", "foe") else kind, bare_name(name)


class _Existing:
    def __init__(self, world: World) -> None:
        self._world = world
        self.named = {_key(each.kind, each.name): each for each in reversed(list(world))}

    def of(self, note: Note) -> Entity | None:
        """By its name, or by the name that it had before it was renamed in play."""
        if entity := self.named.get(_key(note.kind, note.name)):
            return entity
        entity = self._world.entities.get(fresh_id(note.name, (), f"{note.kind}:"))
        return entity if entity and fresh_id(entity.name, ()) != fresh_id(note.name, ()) else None


def _infer_kinds(notes: list[Note], existing: _Existing) -> None:
    homes = {bare_name(name) for note in notes if note.kind == "person" for name, _ in note.whereabouts}
    for note in notes:
        namesake = next((kind for kind in _SECTIONS if _key(kind, note.name) in existing.named), None)
        if note.kind is None:
            is_home = not homes.isdisjoint(map(bare_name, (note.name, note.file.stem)))
            note.kind = namesake or ("place" if is_home else "person" if note.pronouns in ("he", "she") else None)
        elif note.kind in ("player's character", "foe") and namesake == "person":
            note.kind = "person"


def _chosen(notes: list[Note], left_out: list[FileError]) -> list[Note]:
    """Of two notes with one name, the players' copy is preferred."""
    chosen: dict[object, Note] = {}
    for note in sorted(notes, key=lambda note: note.hidden):
        try:
            _check(note)
            if (first := chosen.setdefault(_key(note.kind, note.name), note)) is not note:
                raise Refusal(f"{first.file} has the same name. Rename one, or join them.")
        except Refusal as refusal:
            left_out.append(FileError(note.file, str(refusal)))
    return list(chosen.values())


def _check(note: Note) -> None:
    name = note.name.casefold()
    plural = len(name.split()) == 1 and name.endswith(("s", "people")) and kind_called(name)
    if plural or name in ("index", "readme") or is_only_a_marker(name):
        raise Refusal("This seems to be a list. Give each place, person and thing a note of its own.")
    if note.kind is None:
        raise Refusal("Nothing says what this is. Give it `type: place`, `type: person` or `type: thing`.")
    if note.kind not in _SECTIONS:
        raise Refusal(f"This is marked as a {note.kind}. To import it, give it `type: place`, `person` or `thing`.")
    clean_name(note.name)


class _Unspoken:
    """The names of what is hidden. Text that has one would give it away."""

    def __init__(self, names: Iterable[str]) -> None:
        self._words, self._phrases = set[str](), dict[str, set[str]]()
        for name in names:
            if len(words := words_in(bare_name(name))) < 2:
                words = words_in(name)
            if len(words) > 1:
                self._phrases.setdefault(words[0], set()).add(" ".join(words))
            else:
                self._words.add(name)

    def move_to_secrets(self, note: Note) -> None:
        told = (note.description, *note.facts, note.voice, note.wants)
        moved = [text for text in told if self._is_in(text, note.name)]
        note.description, *facts, note.voice, note.wants = ("" if text in moved else text for text in told)
        note.facts = list(filter(None, facts))
        note.secrets += moved
        note.unsure += ["text that names something hidden"] * bool(moved)

    def _is_in(self, text: str, own: str) -> bool:
        words, own_words = words_in(text), f" {' '.join(words_in(own))} "
        spaced = f" {' '.join(words)} "
        phrases = (f" {phrase} " for word in set(words) for phrase in self._phrases.get(word, ()))
        if any(phrase in spaced and phrase not in own_words for phrase in phrases):
            return True
        return bool(self._words.intersection(re.findall(r"\w+", text)) - set(own.split()))


class _Holders:
    """What a note's location may name: by a name, a file's name or an alias, in that order."""

    def __init__(self, notes: list[Note], world: World, remarks: list[FileError]) -> None:
        self._remarks = remarks
        entities = [each for each in world if each.id != SETTING]
        self._names: dict[tuple[str | None, str], str] = {}
        called: list[tuple[Note | Entity, str]] = [
            *((each, each.name) for each in notes),
            *((each, each.name) for each in entities),
            *((note, note.file.stem) for note in notes),
            *((each, alias) for each in notes for alias in each.aliases),
            *((each, alias) for each in entities for alias in each.aliases),
        ]
        for each, name in called:
            self._names.setdefault(_key(each.kind, name), each.name)

    def of(self, note: Note) -> str | None:
        kinds = ("place",) if note.kind == "person" else ("place", "person")
        found = (self._names.get(_key(kind, name)) for name, _ in note.whereabouts for kind in kinds)
        holder = next(filter(None, found), None)
        if holder is None and note.whereabouts:
            name, line = note.whereabouts[0]
            known = (each for (kind, _), each in self._names.items() if kind in kinds)
            hint = nearest(name, known) if len(self._remarks) < _MOST_HINTS else ""
            cause = f"There is no {' or '.join(kinds)} called {name}, so {note.name} has no location."
            self._remarks.append(FileError(note.file, cause + (hint if hint.endswith("?") else ""), line))
        return holder


def _entry(note: Note, holders: _Holders, remarks: list[FileError]) -> PlaceOutline:
    aliases = [alias for alias in dict.fromkeys(note.aliases) if alias != note.name]
    if any(len(alias) > NAME_CHARACTERS for alias in aliases):
        remarks.append(FileError(note.file, f"An alias of more than {NAME_CHARACTERS} characters was left out."))
    secrets = list(note.secrets)
    if note.kind != "person":
        secrets += [f"{key}: {text}" for key, text in (("Voice", note.voice), ("Wants", note.wants)) if text]
    if note.kind == "place":
        secrets += [f"Location or owner: {name}" for name, _ in note.whereabouts]
    common: dict[str, Any] = {
        "aliases": tuple(alias for alias in aliases if len(alias) <= NAME_CHARACTERS),
        "description": "" if note.description in secrets else note.description,
        "facts": tuple(fact for fact in dict.fromkeys(note.facts) if fact not in secrets),
        "secrets": tuple(dict.fromkeys(secrets)),
        "hidden": note.hidden,
    }
    if note.kind == "place":
        return PlaceOutline(**common)
    if note.kind == "thing":
        return ThingOutline(**common, at=holders.of(note), fixed=note.fixed)
    wants = re.sub(r"^To ", "to ", note.wants).rstrip(".")
    return PersonOutline(**common, at=holders.of(note), pronouns=note.pronouns, voice=note.voice, wants=wants)


def _news(entry: PlaceOutline, entity: Entity) -> PlaceOutline:
    """Without what the entity has, and without what play may since have changed: where it is and who knows of it."""
    texts = {fact.text for fact in entity.facts}
    settled = {fact.text for fact in entity.facts if fact.known or fact.audience == "gm"}
    has_sheet = entity.kind in ("character", "foe")
    described = entry.description == entity.description or (has_sheet and entity.description)
    entry = replace(
        entry,
        aliases=tuple(alias for alias in entry.aliases if alias not in entity.aliases),
        description="" if described else entry.description,
        facts=tuple(text for text in entry.facts if text not in texts),
        secrets=tuple(text for text in entry.secrets if text not in settled),
        hidden=False,
    )
    is_placed = entity.at is not None or has_sheet
    if isinstance(entry, ThingOutline):
        return replace(entry, at=None if is_placed else entry.at, fixed=entry.fixed and not entity.fixed)
    if isinstance(entry, PersonOutline):
        return replace(
            entry,
            at=None if is_placed else entry.at,
            pronouns=entry.pronouns if entity.pronouns == "they" != entry.pronouns and not has_sheet else None,
            voice="" if entry.voice == entity.voice else entry.voice,
            wants="" if entry.wants == entity.wants else entry.wants,
        )
    return entry
