"""`companion table show|import|roll`"""

import sys
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from companion.cli.flags import AsJson, Seed
from companion.cli.printing import show, show_json
from companion.engine.errors import CompanionError, FileError
from companion.engine.text import counted, fresh_id

if TYPE_CHECKING:
    from companion.content.tables.collection import Collection
    from companion.content.tables.values import Table

PASTED = "-"
table = Typer(help="Show, import and roll on your own tables.", no_args_is_help=True)


@table.command("show")
def show_tables(
    file: Annotated[
        str | None, Argument(metavar="FILE", help="A file, an imported table's name, or - for pasted text.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a file's tables as they are read. With no file, list those imported."""
    from companion.content.tables import collection, reading

    if file is None:
        _list_imported(collection.Collection(), as_json)
        return
    if file == PASTED or collection.is_file(file):
        drafts = (
            reading.read_drafts(Path("pasted text"), _pasted()) if file == PASTED else reading.read_drafts(Path(file))
        )
        tables, known = [draft.checked() for draft in drafts], collection.Collection(drafts)
    else:
        known = collection.Collection()
        tables = [known.named(file)]
    if as_json:
        show_json([_as_json(each) for each in tables])
        return
    for each in tables:
        _draw(each, known)


@table.command("import")
def import_tables(
    file: Annotated[Path, Argument(metavar="FILE", help="CSV, TSV, Markdown, text or JSON, or - for pasted text.")],
    name: Annotated[str, Option("--name", metavar="NAME", help="Keep it under this name.")] = "",
    replace: Annotated[bool, Option("--replace", help="Replace an earlier import of the same name.")] = False,
) -> None:
    """Check a file's tables and keep them, for use in every campaign."""
    from companion.content.tables import collection, reading

    if str(file) == PASTED:
        if not name:
            raise CompanionError("Pasted text needs a name, as in: companion table import - --name Weather")
        text = _pasted()
        drafts, content, suffix = reading.read_drafts(Path(fresh_id(name, ())), text), text.encode(), ".txt"
    else:
        drafts, content, suffix = reading.read_drafts(file), file.read_bytes(), file.suffix
    for draft in drafts:
        draft.checked()
    kept = collection.keep(f"{fresh_id(name, ())}{suffix}" if name else file.name, content, replace)
    known = collection.Collection(reading.read_drafts(kept))
    tables = [known.checked(draft) for draft in known.at_hand]
    for each in tables:
        show(f"Imported {_summary(each)}")
        for note in _notes(each, known):
            show(f"  {note}")
    show(f"Kept as {kept}")
    show(f"In play, say: roll on {tables[0].name}")


@table.command("roll")
def roll_table(
    source: Annotated[str, Argument(metavar="TABLE", help="An imported table's name, or a file.")],
    name: Annotated[list[str] | None, Argument(metavar="NAME", help="Which, if the file holds several.")] = None,
    times: Annotated[int, Option(min=1, max=1000, metavar="N", help="Roll this many times.")] = 1,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll on a table, and on those that it calls."""
    from companion.content.tables.collection import table_at
    from companion.content.tables.rolling import roll_on

    chosen, known = table_at(source, Path(), " ".join(name or ()))
    chance = Random(seed)
    for first, *further in [roll_on(chosen, known.find, chance) for _ in range(times)]:
        if as_json:
            calls = [
                {"name": each.table, "dice": each.dice, "roll": each.result, "text": each.text} for each in further
            ]
            show_json(
                {"name": first.table, "dice": first.dice, "roll": first.result, "text": first.text, "calls": calls}
            )
        else:
            show("\n".join(f"{'  ' * draw.depth}{draw}" for draw in (first, *further)))


def _pasted() -> str:
    from companion.content.files.decoding import decoded
    from companion.engine.limits import FILE_BYTES

    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Paste the table, then press {end} on a line of its own.", file=sys.stderr)
    return decoded(sys.stdin.buffer.read(FILE_BYTES + 1), "pasted text")


def _as_json(shown: "Table") -> dict[str, object]:
    rows = [
        {"min": row.min, "max": row.max, "text": row.text} | ({"columns": row.columns} if row.columns else {})
        for row in shown.rows
    ]
    return {"name": shown.name, "dice": str(shown.dice), "rows": rows}


def _list_imported(known: "Collection", as_json: bool) -> None:
    if as_json:
        show_json([_as_json(known.checked(draft)) for draft in known.kept])
        return
    for draft in known.kept:
        try:
            show(_summary(draft.checked()))
        except FileError as fault:
            show(str(fault))
    for unreadable in known.unreadable.values():
        show(str(unreadable))
    if not known.kept:
        show("No tables have been imported. Bring one in with `companion table import FILE`.")


def _summary(shown: "Table") -> str:
    return f"{shown.name} ({shown.dice}, {counted(len(shown.rows), 'row')})"


def _draw(shown: "Table", known: "Collection") -> None:
    from companion.cli.screen import Screen

    screen = Screen()
    screen.say(_summary(shown), "bold")
    joiner = " to " if shown.rows[0].min < 0 else "-"
    numbers = [str(row.min) if row.min == row.max else f"{row.min}{joiner}{row.max}" for row in shown.rows]
    width = max(map(len, numbers))
    for number, row in zip(numbers, shown.rows, strict=True):
        others = screen.text("".join(f" | {heading}: {cell}" for heading, cell in row.columns.items()), "dim")
        screen.write(screen.text(f"{number:>{width}}  ", "cyan") + screen.text(row.text) + others, hang=width + 2)
    for note in _notes(shown, known):
        screen.say(note, "yellow")
    show()


def _notes(shown: "Table", known: "Collection") -> list[str]:
    """What is allowed, but may not be meant."""
    from companion.content.tables.rolling import called

    results = shown.dice.results
    beyond = [row for row in shown.rows if row.max < results[0] or row.min > results[-1]]
    notes = [f"{counted(len(beyond), 'row')} cannot come up on {shown.dice} alone."] if beyond else []
    links = ((call, row) for row in shown.rows for call in row.calls if call.table and call.at)
    missing = {row.text[slice(*call.at or ())] for call, row in links if not called(call, row, shown, known.find)}
    if missing:
        notes.append(f"It links to what is not an imported table: {', '.join(sorted(missing)[:8])}.")
    return notes
