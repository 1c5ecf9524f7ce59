"""One note, sorted into what the world can hold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from companion.content import files
from companion.content.vault.body import Passage, read_body
from companion.content.vault.inline import linked, plain
from companion.content.vault.kinds import kind_of
from companion.content.vault.properties import read_properties
from companion.content.vault.secrecy import Secrecy, gives_away, is_marked, is_only_a_marker, under
from companion.engine.errors import FileError
from companion.engine.text import capitalised, one_line, words_in
from companion.engine.values import Pronouns

_KEYS = {
    "type": "type kind category categories notetype fileclass",
    "tags": "tags tag",
    "name": "name title",
    "aliases": "aliases alias aka",
    "pronouns": "pronouns pronoun gender sex",
    "at": "at location currentlocation place where whereabouts",
    "owner": "owner holder heldby carriedby",
    "description": "description summary appearance",
    "voice": "voice speech accent",
    "wants": "wants want",
    "fixed": "fixed",
    "hidden": "hidden",
    "known": "known revealed discovered visible",
    "published": "publish dgpublish public share playervisible",
    "audience": "audience visibility access",
    "facts": "facts fact",
    "trait": "species race ancestry occupation job profession age height hair eyes personality mannerisms population",
    "ignored": "cssclass cssclasses art image img cover banner icon portrait token created modified updated date "
    "datecreated datemodified dateadded id uid permalink obsidianuimode noteicon",
}
_MEANINGS = {key: meaning for meaning, keys in _KEYS.items() for key in keys.split()}
_PRONOUNS: dict[str, Pronouns] = {
    **dict.fromkeys(("she", "her", "female", "woman", "f"), "she"),
    **dict.fromkeys(("he", "him", "male", "man", "m"), "he"),
    **dict.fromkeys(("they", "them", "nonbinary", "non"), "they"),
    "it": "it",
}
_ANSWERS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(("false", "no", "n", "off", "0"), False)
_UNFILLED = re.compile(r"<%.{0,500}?%>|\{\{(?:title|date|time|name|value)\b", re.IGNORECASE)
_EXPORT_ID = re.compile(r" [0-9a-f]{32}$")


@dataclass
class Note:
    file: Path
    name: str
    kind: str | None = None
    aliases: list[str] = field(default_factory=list)
    description: str = ""
    facts: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    whereabouts: list[tuple[str, int]] = field(default_factory=list)
    """Each name that is given, with its line."""
    pronouns: Pronouns | None = None
    voice: str = ""
    wants: str = ""
    fixed: bool = False
    hidden: bool = False
    unsure: list[str] = field(default_factory=list)
    """The headings and keys whose text is among the secrets only because nothing says that it is open."""
    skipped: int = 0


def read_note(file: Path, folders: Sequence[str]) -> Note:
    text = files.read_text(file)
    if unfilled := _UNFILLED.search(text):
        raise FileError(file, "This is a template, with a gap to fill.", text.count("\n", 0, unfilled.start()) + 1)
    properties, start = read_properties(text, file)
    stem = one_line(_EXPORT_ID.sub("", file.stem))
    given = next((name for each in properties if _meaning(each) == "name" and (name := plain(each.written))), "")
    body = read_body(text[start:], text.count("\n", 0, start) + 1, given or stem)
    titled = stem == stem.lower() and set(words_in(stem)) <= set(words_in(body.title))
    note = Note(file, given or (body.title if titled else stem.replace("_", " ")), skipped=body.skipped)
    passages = [*properties, *body.passages]
    types = [plain(each.written) for each in passages if _meaning(each) == "type"]
    tags = [tag for each in passages if _meaning(each) == "tags" for tag in re.findall(r"[\w/-]+", each.written)]
    note.kind = kind_of(types, tags, folders)
    labels = (*types, *tags, *folders, *([] if _says(passages, "hidden", False) else [stem, note.name]))
    marked = [label for label in labels if is_marked(label)]
    sealed = any(words_in(label) != ["hidden"] for label in marked) or any(map(_seals, passages))
    note.hidden = sealed or bool(marked)
    first = next((each for each in passages if each.form == "paragraph" and each.secrecy == Secrecy.OPEN), None)
    for passage in passages:
        passage = passage.beneath("", Secrecy.SECRET) if sealed else passage
        if passage.form == "field":
            _take_field(note, passage, sealed)
        elif passage.form != "tags":
            _take_text(note, passage, first=passage is first)
    return note


def _meaning(passage: Passage) -> str | None:
    return "tags" if passage.form == "tags" else _MEANINGS.get("".join(words_in(passage.key)))


def _answer(passage: Passage) -> bool | None:
    return _ANSWERS.get(passage.written.strip().casefold())


def _says(passages: Sequence[Passage], meaning: str, answer: bool) -> bool:
    return any(_meaning(each) == meaning and _answer(each) is answer for each in passages)


def _seals(passage: Passage) -> bool:
    """Whether a field says that the whole note is for the GM's eyes."""
    meaning = _meaning(passage)
    if meaning == "audience":
        return not {"public", "player", "players", "table", "all", "everyone"} >= set(words_in(passage.written))
    if meaning == "published":
        return _answer(passage) is False
    return meaning is None and is_marked(_spaced(passage.key)) and _answer(passage) is True


def _take_text(note: Note, passage: Passage, first: bool) -> None:
    text = plain(passage.written)
    if first and not note.description:
        note.description = text
    elif passage.secrecy == Secrecy.OPEN and (passage.form == "bullet" or passage.section):
        note.facts.append(text)
    else:
        _keep_secret(note, passage, text, passage.section or "later paragraphs")


def _take_field(note: Note, passage: Passage, sealed: bool) -> None:
    meaning, text, answer = _meaning(passage), plain(passage.written), _answer(passage)
    label = capitalised(_spaced(passage.key))
    if not text or meaning in ("type", "tags", "published", "audience", "ignored") or text == note.name:
        return
    is_open = passage.secrecy == Secrecy.OPEN and not gives_away(text)
    if meaning == "hidden" and passage.secrecy != Secrecy.UNSURE and answer is None:
        note.hidden = True
    if meaning in ("hidden", "known") and answer is not None:
        note.hidden = note.hidden or answer == (meaning == "hidden")
    elif meaning == "fixed" and answer is not None:
        note.fixed = answer
    elif meaning in ("at", "owner") and (sealed or passage.secrecy != Secrecy.SECRET):
        names = [(name, passage.line) for name in linked(passage.written) or [text]]
        note.whereabouts = [*names, *note.whereabouts] if meaning == "owner" else [*note.whereabouts, *names]
    elif meaning == "pronouns" and (pronouns := _PRONOUNS.get(words_in(text)[0])):
        note.pronouns = pronouns if passage.key.casefold().startswith("pronoun") else note.pronouns or pronouns
    elif meaning == "aliases" and is_open:
        note.aliases += filter(None, map(str.strip, text.split(",")))
    elif meaning in ("description", "voice", "wants") and is_open and not getattr(note, meaning):
        setattr(note, meaning, text)
    elif meaning in ("facts", "description", "trait") and is_open:
        note.facts.append(f"{label}: {text}" if meaning == "trait" else text)
    elif is_only_a_marker(label):
        note.secrets += [text] if answer is None else []
    elif answer is not False:
        why = label if passage.secrecy == Secrecy.OPEN else passage.section
        _keep_secret(note, passage.beneath("", under(label)), f"{label}: {text}", why)


def _keep_secret(note: Note, passage: Passage, text: str, why: str) -> None:
    if why and passage.secrecy != Secrecy.SECRET:
        note.unsure.append(why)
    needs_context = passage.section not in ("", text) and under(passage.section) == Secrecy.UNSURE
    note.secrets.append(f"{passage.section}: {text}" if needs_context else text)


def _spaced(key: str) -> str:
    return one_line(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", key)).casefold()
