"""From a file's bytes to its text, whatever wrote it."""

import re
import unicodedata
import warnings
from contextlib import suppress
from pathlib import Path

from companion.engine.errors import CompanionError, FileError, Notice, nearest
from companion.engine.limits import FILE_BYTES

_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_PAGES = "cp1252 cp1251 mac_roman cp850 cp1253 cp1255 cp1256 koi8_r cp932 gb18030 cp949 big5".split()
"""A few accents cannot tell these apart, so the earlier one wins a tie."""
_NOT_TEXT = (
    (b"PK\x03\x04", "a workbook, a word processor's document or an archive"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\x1f\x8b", "compressed"),
)
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")
_named_encoding: str | None = None


def use_encoding(name: str | None) -> None:
    """From now on, read in this encoding any file that is not UTF-8."""
    global _named_encoding
    try:
        "a".encode(name or "ascii")
    except (LookupError, ValueError):
        raise CompanionError(f"There is no encoding called {name}. Try cp1252, cp1250, cp1251 or mac-roman.") from None
    _named_encoding = name


def read_text(path: Path | str) -> str:
    """The text of a file, with no byte-order mark and with every line ended by a newline alone."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            raw = file.read(FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise FileError(path, _why_unreadable(path, error)) from None
    return decoded(raw, path)


def decoded(raw: bytes, source: object) -> str:
    if len(raw) > FILE_BYTES:
        raise FileError(source, f"This is larger than the limit of {FILE_BYTES // 2**20} MB.")
    for start, what in _NOT_TEXT:
        if raw.startswith(start):
            raise FileError(source, f"This is {what}, not plain text. Save it as plain text, or a table as CSV.")
    text = _decode(raw, source).rstrip("\x00\x1a").replace("\ufeff", "")
    if "\x00" in text:
        raise FileError(source, "This is not a text file.")
    text = _unfenced(_COLOUR.sub("", text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))
    return unicodedata.normalize("NFC", text) if not re.search("[\u0300-\u036f]{30}", text) else text


def _unfenced(text: str) -> str:
    """A file that was copied whole from a chat or a web page may have come with its code fence."""
    opening, _, rest = text.partition("\n")
    body, _, closing = rest.rstrip().rpartition("\n")
    fenced = re.fullmatch(r"```\w* *", opening) and closing == "```" and "\n```" not in body
    return f"\n{body}\n" if fenced else text


def _why_unreadable(path: Path, error: Exception) -> str:
    try:
        if path.is_dir():
            return "This is a folder, not a file."
        if isinstance(error, FileNotFoundError):
            hint = nearest(path.name, (each.name for each in path.parent.glob("*")))
            return "There is no such file." + (hint if hint.endswith("?") else "")
    except (OSError, ValueError):
        pass
    return f"This file cannot be read: {getattr(error, 'strerror', None) or error}."


def _decode(raw: bytes, source: object) -> str:
    wide = b"\x00" in raw.rstrip(b"\x00") or raw.startswith((b"\xff\xfe", b"\xfe\xff"))
    with suppress(UnicodeDecodeError):
        if not wide:
            return raw.decode()
    if _named_encoding:
        try:
            return raw.decode(_named_encoding)
        except UnicodeError:
            raise FileError(source, f"This is not in the encoding {_named_encoding}.") from None
    from charset_normalizer import from_bytes

    pages = _WIDE if wide else _PAGES
    guess = min(
        from_bytes(raw, cp_isolation=pages, threshold=0.2 if wide else 10, preemptive_behaviour=False),
        key=lambda each: (round(each.chaos, 1), min(map(pages.index, each.could_be_from_charset))),
        default=None,
    )
    if guess is None:
        raise FileError(source, "This is not a text file, or it is cut short. Save it again as UTF-8.")
    if not guess.bom:
        line = next((each.strip() for each in str(guess).splitlines() if not each.isascii()), "")
        warnings.warn(
            f"{source} is not UTF-8, and was read as {guess.encoding}{f': `{line[:60]}`' * bool(line)}. "
            "If its letters are wrong, name its encoding, as in --encoding cp1250.",
            Notice,
            stacklevel=1,
        )
    return str(guess)
