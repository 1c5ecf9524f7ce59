"""Tables that programs have written: Foundry VTT's RollTable (v10 to v13) and Datasworn's oracles."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from companion.content.tables import markup
from companion.content.tables.drafts import LONGEST_CELL, Draft, Entry
from companion.content.tables.spans import DICE, dice_in
from companion.content.tables.values import Call, TableDice
from companion.engine.errors import FileError
from companion.engine.limits import FILE_DEPTH
from companion.engine.notation import Expression, Handful

Json = Mapping[str, Any]
_TEMPLATE_ROLL = re.compile(r"(\{\{(?:text[23]?|result)[>:]([^{}]{1,200}))\}\}")
_LINK = re.compile(r"\[([^\[\]{}]{1,200})\]\((?:id:|datasworn:)?([^()]{1,200})\)")


def read_export(data: object, source: object, name: str) -> list[Draft]:
    if isinstance(data, list) and data and all(isinstance(each, str) for each in data):
        return [Draft(source, name, [Entry("", each) for each in data], sure=False)]
    return list(_search(data, source, name, (), 0))


def _search(data: object, source: object, name: str, within: tuple[str, ...], depth: int) -> Iterator[Draft]:
    """Tables lie at any depth: in an adventure, a collection of oracles, a move or an asset."""
    if depth > FILE_DEPTH:
        raise FileError(source, f"This is nested deeper than the limit of {FILE_DEPTH} levels.")
    if isinstance(data, Mapping):
        title, parent = _text(data, "name"), within[-1] if within else ""
        ids = tuple(filter(None, (_text(data, "_id"), f"{parent} {title}" if parent and title else "")))
        if isinstance(data.get("results"), list) and _is_roll_table(data):
            yield _foundry_table(data, Draft(source, title or name, [], ids=ids, within=within, loose=True))
            return
        if isinstance(data.get("rows"), list):
            labels = data["column_labels"] if isinstance(data.get("column_labels"), Mapping) else {}
            rows = [row for each in _records(data["rows"], source, title or name) if (row := _oracle_row(each, labels))]
            heading = _text(labels, "text")
            if rows or not within:  # a package also has tables that are only to be read
                yield Draft(source, title or parent or name, rows, _text(data, "dice"), ids, heading, within=within)
            return
        data, within = list(data.values()), (*within, title) if title else within
    if isinstance(data, list):
        for each in data:
            if isinstance(each, Mapping | list):
                yield from _search(each, source, name, within, depth + 1)


def _is_roll_table(data: Json) -> bool:
    """Other programs' JSON has `results` too."""
    keys = {key for each in data["results"][:5] if isinstance(each, Mapping) for key in each}
    return "formula" in data or bool(keys & {"range", "weight", "text", "description"})


def _records(rows: list[Any], source: object, name: str) -> Iterator[Json]:
    for number, row in enumerate(rows, 1):
        if isinstance(row, str) and re.fullmatch("[A-Za-z0-9]{16}", row):
            raise FileError(
                source, f"{name[:80]}: This has only the ids of its rows. In Foundry, use Export Data on the table."
            )
        if not isinstance(row, Mapping):
            raise FileError(source, f"{name[:80]}, row {number}: This should hold a range and a text. Export it again.")
        yield row


def _foundry_table(table: Json, draft: Draft) -> Draft:
    results = list(_records(table["results"], draft.source, draft.name))
    draft.entries = [_foundry_result(each) for each in results]
    draft.replacement = table.get("replacement") is not False
    formula = _text(table, "formula")[:200].strip()
    if not formula and len({entry.numbers for entry in draft.entries}) < len(results):
        for entry in draft.entries:  # Foundry numbers them afresh, by their weights
            entry.numbers = ""
    if not draft.replacement:
        draft.notes += ("It is drawn from without replacement: a row stays out until all have come up.",)
    if drawn := sum(each.get("drawn") is True for each in results):
        draft.notes += (f"Foundry had marked {drawn} of its rows as drawn. They are back in.",)
    _read_formula(formula, draft)
    return draft


def _read_formula(formula: str, draft: Draft) -> None:
    bare = re.sub(r"\s|\[.*?\]|^/r(?:oll)?", "", formula).lower()
    if sheet := re.findall(r"[-+]@[\w.]+", bare):
        bare = re.sub(r"[-+]@[\w.]+", "", bare)
        draft.notes += (f"Its {' '.join(sheet)} is on a character's sheet. Add it as in `roll on {draft.title} +2`.",)
    scaled = re.fullmatch(r"(?:\((.+)\)|(\w+))\*([1-9][0-9]{0,3})", bare)
    if digits := re.fullmatch(r"\(?1?d([2-9])\*10\)?\+1?d([2-9])", bare):
        draft.formula = TableDice(Expression(tuple(Handful(1, int(sides)) for sides in digits.groups())), digits=True)
    elif scaled and DICE.fullmatch(inner := scaled[1] or scaled[2]) and (dice := dice_in(inner)):
        draft.formula = TableDice(dice, times=int(scaled[3]))
    elif DICE.fullmatch(bare) and (dice := dice_in(bare)):
        draft.dice = bare
        draft.formula = None if bare.endswith(("d66", "d666")) else TableDice(dice)
    elif re.fullmatch("[0-9]{1,6}", bare):
        draft.formula = TableDice(Expression((Handful(1, 1),), int(bare) - 1))
    elif bare:
        draft.notes += (f"Its formula `{formula}` cannot be rolled here, so the dice are taken from its rows.",)


def _foundry_result(result: Json) -> Entry:
    name, described = _text(result, "name"), _text(result, "description") or _text(result, "text")
    both = name and (words := markup.plain(described[:LONGEST_CELL])) and words != name
    text = f"{name}: {described}" if both else name or described
    address = _text(result, "documentUuid") or f"{_text(result, 'documentCollection')}.{_text(result, 'documentId')}"
    calls: tuple[Call, ...] = ()
    if result.get("type") not in (0, "text", None) and "table" in address.lower():
        label = markup.plain((name or described)[:LONGEST_CELL])
        calls = (Call(address.rpartition(".")[2] or label, at=(0, len(label)), optional=True),)
    ends, weight = result.get("range"), result.get("weight")
    numbers = _range(*ends) if isinstance(ends, list) and len(ends) == 2 else ""
    return Entry(numbers, text, calls=calls, weight=weight if isinstance(weight, int) and 0 < weight < 10**6 else 1)


def _oracle_row(row: Json, labels: Json) -> Entry | None:
    """None for a row that is only there to be read, and has no numbers."""
    ends = row["roll"] if isinstance(row.get("roll"), Mapping) else row
    if not (numbers := _range(ends.get("min"), ends.get("max"))):
        return None
    template = _text(row["template"], "text") if isinstance(row.get("template"), Mapping) else ""
    text, calls = _text(row, "text") or _text(row, "result"), []
    if template:
        names = {target: f"|{words}" for words, target in _LINK.findall(text)}
        text = _TEMPLATE_ROLL.sub(lambda found: f"{found[1]}{names.get(found[2], '')}}}}}", template)
    for roll in row["oracle_rolls"] if isinstance(row.get("oracle_rolls"), list) and not template else ():
        if isinstance(roll, Mapping) and roll.get("auto", True):
            times = roll.get("number_of_rolls")
            calls.append(Call(_text(roll, "oracle"), times=times if isinstance(times, int) else 1, optional=True))
    more = {_text(labels, key) or key: _text(row, key) for key in ("text2", "text3")}
    return Entry(numbers, text, columns=more, calls=tuple(calls))


def _range(low: object, high: object) -> str:
    ends = (int(end) if isinstance(end, float) and end.is_integer() else end for end in (low, high))
    return " to ".join(dict.fromkeys(str(end)[:40] for end in ends if end is not None))


def _text(record: Json, key: str) -> str:
    value = record.get(key)
    return str(value) if isinstance(value, str | int | float) else ""
