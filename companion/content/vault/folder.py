"""Finding the notes in a folder."""

from collections.abc import Iterator
from pathlib import Path

from companion.content.vault.note import Note, read_note
from companion.engine.errors import FileError
from companion.engine.text import words_in

_ENDINGS = (".md", ".markdown", ".txt")


def read_notes(path: Path) -> tuple[list[Note], list[FileError]]:
    """The notes in a folder or the one in a file, and what was passed over."""
    whole = path.resolve()
    vault = next((each for each in (whole, *whole.parents) if (each / ".obsidian").is_dir()), None)
    if not path.is_dir():
        return [read_note(path, whole.parent.relative_to(vault).parts if vault else (whole.parent.name,))], []
    above = whole.relative_to(vault).parts if vault else (whole.name,)
    notes, left_out = [], list[FileError]()
    for file in _files(path, left_out):
        try:
            notes.append(read_note(file, (*above, *file.parent.relative_to(path).parts)))
        except FileError as error:
            left_out.append(error)
    if not notes and not left_out:
        raise FileError(path, "There are no Markdown notes (.md) in this folder.")
    return notes, left_out


def _files(folder: Path, left_out: list[FileError]) -> Iterator[Path]:
    try:
        entries = sorted(each for each in folder.iterdir() if not each.name.startswith("."))
    except OSError as error:
        left_out.append(FileError(folder, f"This folder cannot be read: {error.strerror}."))
        return
    for entry in entries:
        is_folder = entry.is_dir()
        if not is_folder and entry.suffix.lower() not in _ENDINGS:
            continue
        if not {"template", "templates", "templater"}.isdisjoint(words_in(entry.name)):
            left_out.append(FileError(entry, "This is a folder of templates." if is_folder else "This is a template."))
        elif is_folder and entry.is_symlink():
            left_out.append(FileError(entry, "This is a link to a folder. Import that folder by itself."))
        elif is_folder:
            yield from _files(entry, left_out)
        elif entry.name.lower().endswith(".excalidraw.md") or not entry.is_file():
            left_out.append(FileError(entry, "This is not a note."))
        else:
            yield entry
