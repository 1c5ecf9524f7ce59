"""From a file's bytes to its text, whatever wrote it."""

import codecs
import re
import unicodedata
from pathlib import Path

from companion.engine.errors import FileError, nearest
from companion.engine.limits import FILE_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (
    (b"PK\x03\x04", "a workbook, a word processor's document or an archive"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\x1f\x8b", "compressed"),
)
_SAMPLE = 100_000
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")
# What Western text looks like in the wrong code page: a capital or a sign inside a word, or a letter for a dash.
_GARBLED = re.compile(
    r"[a-z][À-ÖØ-ÞŠŽŒŸ]|[A-Za-z][‚„ˆ‰‹›˜¡-©«¬¯-±¶¸»-¿÷][a-z]|(?<![A-Za-z])[Ž‚‡ˆ][a-z ]|[0-9][ÐÑñ][0-9]| [ÐÑ] "
    r"|[\x80-\x9f]"
)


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
    if wide := next((name for mark, name in _MARKS if raw.startswith(mark)), None) or _unmarked_utf16(raw[:2000]):
        try:
            return raw.decode(wide)
        except UnicodeDecodeError:
            raise FileError(source, "This file is cut short, or is not text. Save it again as UTF-8.") from None
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        pass
    sample = raw[:_SAMPLE].decode("utf-8", "replace")
    strays = sample.count("\ufffd")
    if len(re.findall(r"[^\x00-\x7f]", sample)) >= 2 * strays > 0:
        # UTF-8 with a line or two pasted in from an older program.
        return raw.decode("utf-8", "surrogateescape").translate({0xDC00 + n: _western(n) for n in range(128, 256)})
    encoding = _code_page(raw[:_SAMPLE])
    return raw.decode(encoding, "replace")


def _unmarked_utf16(head: bytes) -> str | None:
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 8 and min(even, odd) * 10 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _western(byte: int) -> str:
    return bytes([byte]).decode("cp1252", "ignore") or chr(byte)


def _code_page(sample: bytes) -> str:
    """Detection is poor on a few accents in a short file, so it is kept for text in other alphabets."""
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    if in_runs * 4 > len(re.findall(rb"[A-Za-z]", sample)):
        from charset_normalizer import from_bytes

        pages = ["cp1251", "cp1253", "cp1255", "cp1256", "koi8_r", "cp932", "gb18030", "cp949", "big5"]
        if best := from_bytes(sample, cp_isolation=pages).best():
            return best.encoding

    def oddities(page: str) -> int:
        text = sample.decode(page, "replace")
        return len(_GARBLED.findall(text)) + len(re.findall("[\ufffd\u2200-\u25ff]", text))

    return min(("cp1252", "mac_roman", "cp850"), key=oddities)
