"""Plain output that any terminal can show, and that none will obey."""

import codecs
import json
import os
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from companion.engine.errors import FileError
from companion.engine.text import printable

_LIKE = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "--", "−": "-", "·": "-", "×": "x", "→": "->"}
    | {"ß": "ss", "æ": "ae", "Æ": "Ae", "ø": "o", "Ø": "O", "œ": "oe", "ł": "l", "Ł": "L", "đ": "d"}
)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Where the output's encoding lacks a letter, Zoe reads better than Zo? and far better than a crash."""
    assert isinstance(error, UnicodeEncodeError)
    apart = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_LIKE))
    return "".join(each if each.isascii() else "?" for each in apart if not unicodedata.combining(each)), error.end


codecs.register_error("companion.nearest", _nearest_ascii)


def encodable(text: str, encoding: str) -> str:
    return text.encode(encoding, "companion.nearest").decode(encoding)


def show(text: str = "") -> None:
    print(printable(text), flush=True)


def write_out(lines: Iterable[str], file: Path | None, make_folder: bool = False) -> None:
    """A document, always in UTF-8, to standard output or to a file that appears whole or not at all."""
    encoded = (f"{printable(line)}\n".encode() for line in lines)
    if file is None:
        sys.stdout.buffer.writelines(encoded)
        sys.stdout.buffer.flush()
        return
    draft = file.parent / f".{os.getpid()}.writing"
    try:
        if make_folder:
            file.parent.mkdir(parents=True, exist_ok=True)
        if file.exists() and not file.is_file():
            draft = file  # a device, or a folder that will refuse
        try:
            with draft.open("wb") as stream:
                stream.writelines(encoded)
            draft.replace(file)
        finally:
            if draft != file:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(file, f"This cannot be written: {(error.strerror or 'it is not a file').lower()}.") from None


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def show_json(data: object) -> None:
    """One line, all ASCII, so that it is the same in every encoding and no reader finds a line break within it."""
    print(json.dumps(data), flush=True)
