"""From a file to its tables. What is in the file counts for more than its name."""

import json
import re
from pathlib import Path

from companion.content import files
from companion.content.tables import delimited
from companion.content.tables.drafts import Draft
from companion.content.tables.exports import read_export
from companion.content.tables.naming import tell_apart
from companion.content.tables.pasted import read_pasted
from companion.content.tables.spans import dice_in
from companion.engine.errors import FileError
from companion.engine.limits import FILE_DEPTH
from companion.engine.text import capitalised

MOST_LINES = 50_000
_LONGEST_LINE = 50_000
_MARKDOWN_TABLE = re.compile(r"^[> ]{0,9}(?=.*\|)\|?[ :]{0,9}-[-:| ]*$", re.MULTILINE)
_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')


class NoTable(FileError):
    """The file can be read, and is about something else."""


def read_drafts(path: Path, text: str | None = None, header: bool | None = None) -> list[Draft]:
    """With `text`, the path only names it. `header` says whether rows without numbers begin with a heading."""
    name = capitalised(re.sub(r"[\s_-]+", " ", path.stem).strip())
    if path.suffix.lower() in (".yaml", ".yml"):
        drafts = read_export(files.read_yaml(path, text).data, path, name)
    else:
        drafts = _drafts(files.read_text(path) if text is None else text, path, name, header)
    if not drafts:
        raise NoTable(
            path,
            "There is no table here. Give numbered rows or a plain list, a Foundry RollTable or Datasworn oracles.",
        )
    tell_apart(drafts, name)
    return drafts


def _drafts(text: str, path: Path, name: str, header: bool | None) -> list[Draft]:
    suffix = path.suffix.lower()
    if suffix == ".json" or _LOOKS_LIKE_JSON.match(text):
        return read_export(_json(text, path), path, name)
    if text.rstrip().count("\n") >= MOST_LINES:
        raise FileError(path, f"This is longer than the limit of {MOST_LINES:,} lines for tables.")
    for number, line in enumerate(text.split("\n", MOST_LINES), 1):
        if len(line) > _LONGEST_LINE:
            raise FileError(path, f"This line is longer than the limit of {_LONGEST_LINE:,} characters.", number)
    if re.match(r"\s*<(?:!doctype|html|\?xml|table)", text, re.IGNORECASE):
        raise FileError(path, "This is a web page or XML. Copy the table from the page and save it as text or CSV.")
    if re.search(r"(?m)^\.\. [\w-]+::|^\+-[-+]+\+$", text):
        if suffix not in (".md", ".markdown"):
            raise FileError(path, "This is reStructuredText, or is drawn in a grid. Save the table as CSV or Markdown.")
    if suffix in (".md", ".markdown") or _MARKDOWN_TABLE.search(text):
        from companion.content.tables.markdown import read_markdown

        if drafts := read_markdown(text.replace("\u00a0", " "), path, name):
            return drafts
        text = _MARKDOWN_TABLE.sub("", text)
    spreadsheet = suffix in (".csv", ".tsv", ".tab")
    if separator := delimited.separator_of(text, spreadsheet):
        drafts = delimited.read_delimited(text, separator, path, name, spreadsheet, header)
    else:
        drafts = read_pasted(delimited.unquoted(text, path) if spreadsheet else text, path, name, header)
    for draft in drafts:
        if not spreadsheet and not any(entry.numbers for entry in draft.entries):
            if suffix in (".md", ".markdown") or not (draft.notes or dice_in(draft.dice)):
                draft.notes = ("It has no numbers, so each line is taken as a row.", *draft.notes)
            draft.sure = suffix == ".txt" and not re.match("(?i)readme|licen[cs]e|change|requirements", path.stem)
    return drafts


def _json(text: str, path: Path) -> object:
    """One document, or one after another as in a Foundry compendium."""
    decoder, documents, at = json.JSONDecoder(strict=False), [], 0
    try:
        while following := re.compile(r"\S").search(text, at):
            document, at = decoder.raw_decode(text, following.start())
            documents.append(document)
    except json.JSONDecodeError as error:
        cause = "it is cut short" if error.pos >= len(text.rstrip()) else f"{error.msg.lower()} (column {error.colno})"
        raise FileError(path, f"This is not valid JSON: {cause}.", error.lineno) from None
    except RecursionError:
        raise FileError(path, f"This is nested deeper than the limit of {FILE_DEPTH} levels.") from None
    except ValueError:
        raise FileError(path, "This holds a number that is far too long.") from None
    return documents[0] if len(documents) == 1 else documents
