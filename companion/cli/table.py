"""`companion table show|import|roll`"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from companion.cli.flags import AsJson, Encoding, Seed
from companion.cli.printing import complain, show, show_json
from companion.engine.errors import CompanionError, FileError, Refusal
from companion.engine.text import counted, fresh_id

if TYPE_CHECKING:
    from companion.content.tables.collection import Collection
    from companion.content.tables.values import Table

PASTED = "-"
table = Typer(help="Show, import and roll on your own tables.", no_args_is_help=True)
Header = Annotated[
    bool | None, Option("--header/--no-header", help="Whether rows that have no numbers begin with a heading.")
]


@table.command("show")
def show_tables(
    file: Annotated[
        str | None, Argument(metavar="FILE", help="A file, an imported table's name, or - for pasted text.")
    ] = None,
    header: Header = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Show a file's tables as they are read. With no file, list those imported."""
    from companion.content.tables import collection, reading

    if file is None:
        _list_imported(collection.Collection(), as_json)
        return
    if file == PASTED or collection.is_file(file):
        path, text = (Path("pasted text"), _pasted()) if file == PASTED else (Path(file), None)
        drafts = reading.read_drafts(path, text, header)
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
    file: Annotated[
        Path,
        Argument(metavar="FILE", help="CSV, TSV, Markdown, text or JSON, a folder or vault, or - for pasted text."),
    ],
    name: Annotated[str, Option("--name", metavar="NAME", help="Keep it under this name.")] = "",
    replace: Annotated[bool, Option("--replace", help="Replace an earlier import of the same name.")] = False,
    partly: Annotated[bool, Option("--partly", help="Keep a file's sound tables even if others are faulty.")] = False,
    header: Header = None,
    encoding: Encoding = None,
) -> None:
    """Check the tables in a file or a folder and keep them, for use in every campaign."""
    from companion.content import files
    from companion.content.tables import collection, importing, reading

    if os.path.isdir(file):  # noqa: PTH112 - Path's own raises for a name that is too long
        _import_folder(file, fresh_id(name, ()) if name else file.resolve().name.lstrip("."), replace, header)
        return
    if str(file) == PASTED:
        if not name:
            raise CompanionError("Pasted text needs a name, as in: companion table import - --name Weather")
        file, text = Path(f"{fresh_id(name, ())}.txt"), _pasted()
    else:
        text = files.read_text(file)
    drafts, faults = reading.read_drafts(file, text, header), []
    for draft in drafts:
        try:
            draft.checked()
        except FileError as fault:
            faults.append(str(fault))
    if len(faults) == len(drafts) or (faults and not partly):
        raise CompanionError(faults[0] + " To import its sound tables, add --partly." * (len(faults) < len(drafts)))
    target = Path(f"{fresh_id(name, ())}{file.suffix}" if name else file.name)
    kept = importing.keep(target, text, replace, header, was=file.stem if target.stem != file.stem else "")
    known = collection.Collection()
    names = _report(known, [kept], every=True)
    for cause in faults:
        show(f"Left out: {cause}")
    show(f"Kept as {kept}")
    show(f"In play, say: roll on {names[0]}")


def _import_folder(folder: Path, name: str, replace: bool, header: bool | None) -> None:
    from tqdm import tqdm

    from companion.content.tables import collection, importing

    found = list(importing.files_in(folder))
    outcomes = [
        importing.import_from_folder(file, name / file.relative_to(folder), replace, header)
        for file in tqdm(found, "Reading", unit=" files", leave=False, disable=None)
    ]
    kept = [each.kept for each in outcomes if each.kept]
    faults = [f"Left out: {fault}" for each in outcomes for fault in each.faults]
    if not kept:
        raise FileError(folder, "\n".join(("No roll table could be imported from this folder.", *faults)))
    if sys.stderr.isatty():
        complain("Following the links between tables.")
    names = _report(collection.Collection(), kept, every=False)
    others = sum(not (each.kept or each.faults) for each in outcomes)
    show("\n".join((*faults, f"Imported {counted(len(names), 'table')} from {counted(len(kept), 'file')}.")))
    if faults:
        show(f"Left out for the faults above: {len(faults)}.")
    if others:
        show(f"Passed over {counted(others, 'file')} with no roll table. To take a plain list, import its file alone.")
    show(f"Kept in {collection.folder() / name}")
    show(f"`companion table show` lists them. In play, say: roll on {names[0]}")


def _report(known: "Collection", files: list[Path], every: bool) -> list[str]:
    """Show how the sound tables in some kept files were read, or only those with a note. Gives their names."""
    names = []
    for listed in (listed for file in files for listed in known.kept.in_file(str(file))):
        with suppress(Refusal):
            notes = _notes(listed.table, known)
            names.append(known.name_for(listed))
            if every or notes:
                show("\n  ".join((f"Imported {_summary(listed.table, names[-1])}", *notes)))
    return names


@table.command("roll")
def roll_table(
    source: Annotated[str, Argument(metavar="TABLE", help="An imported table's name, or a file.")],
    name: Annotated[list[str] | None, Argument(metavar="NAME", help="Which, if the file holds several.")] = None,
    times: Annotated[int, Option(min=1, max=1000, metavar="N", help="Roll this many times.")] = 1,
    plus: Annotated[int, Option(metavar="N", help="Add this to the roll.")] = 0,
    header: Header = None,
    encoding: Encoding = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll on a table, and on those that it calls."""
    from companion.content.tables.collection import table_at
    from companion.content.tables.rolling import Roller

    chosen, known = table_at(source, Path(), " ".join(name or ()), header)
    roller = Roller(known.find, Random(seed))
    for first, *further in [roller.roll_on(chosen, plus) for _ in range(times)]:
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
    return {"name": shown.name, "dice": str(shown.dice), "rows": rows} | ({"notes": shown.notes} if shown.notes else {})


def _list_imported(known: "Collection", as_json: bool) -> None:
    tables, faults = [], list(known.kept.unreadable().values())
    for listed in known.kept.everything():
        try:
            tables.append((listed.table, known.name_for(listed)))
        except Refusal as fault:
            faults.append(str(fault))
    if as_json:
        show_json([_as_json(each) for each, _ in tables])
    else:
        none = "No tables have been imported. Bring one in with `companion table import FILE`."
        show("\n".join(_summary(*each) for each in tables) or none)
    for cause in faults:
        (complain if as_json else show)(cause)


def _summary(shown: "Table", name: str = "") -> str:
    return f"{name or shown.name} ({shown.dice}, {counted(len(shown.rows), 'row')})"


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
    results = shown.dice.results
    beyond = [row for row in shown.rows if row.max < results[0] or row.min > results[-1]]
    notes = [*shown.notes, *[f"{counted(len(beyond), 'row')} cannot come up on {shown.dice} alone."] * bool(beyond)]
    missing = set()
    for row in shown.rows:
        for cell, calls in (
            (row.text, row.calls),
            *((row.columns[key], more) for key, more in row.column_calls.items()),
        ):
            for call in (call for call in calls if call.at and (call.table or call.file)):
                try:
                    if not known.find(call, call.words_in(cell), shown):
                        missing.add(call.words_in(cell) if call.optional else call.target)
                except Refusal as fault:
                    notes.append(f"A link in it fails: {fault}")
    if missing:
        notes.append(f"It links to what is not an imported table: {', '.join(sorted(missing)[:8])}.")
    return list(dict.fromkeys(notes))
