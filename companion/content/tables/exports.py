"""Tables that programs have written: Foundry VTT's RollTable (v10 to v13) and Datasworn's oracles."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from companion.content.tables import markup
from companion.content.tables.drafts import LONGEST_CELL, Draft, Entry
from companion.content.tables.values import Call
from companion.engine.errors import FileError
from companion.engine.limits import FILE_DEPTH

Json = Mapping[str, Any]
_TEMPLATE_ROLL = re.compile(r"\{\{(?:text|result)[>:]([^{}]{1,200})\}\}")


def read_export(data: object, source: object, name: str) -> list[Draft]:
    if isinstance(data, list) and data and all(isinstance(each, str) for each in data):
        return [Draft(source, name, [Entry("", each) for each in data])]
    return list(_search(data, source, name, "", 0))


def _search(data: object, source: object, name: str, parent: str, depth: int) -> Iterator[Draft]:
    """Tables lie at any depth: in an adventure, a collection of oracles, a move or an asset."""
    if depth > FILE_DEPTH:
        raise FileError(source, f"This is nested deeper than the limit of {FILE_DEPTH} levels.")
    if isinstance(data, Mapping):
        title = _text(data, "name")
        ids = tuple(filter(None, (_text(data, "_id"), f"{parent} {title}" if parent and title else "")))
        if isinstance(data.get("results"), list) and (data["results"] or "formula" in data):
            entries = [_foundry_result(each) for each in _records(data["results"], source, title or name)]
            yield Draft(source, title or name, entries, _formula(data), ids)
            return
        if isinstance(data.get("rows"), list):
            labels = data["column_labels"] if isinstance(data.get("column_labels"), Mapping) else {}
            rows = (_oracle_row(each, labels) for each in _records(data["rows"], source, title or name))
            yield Draft(source, title or parent or name, [row for row in rows if row], _text(data, "dice"), ids)
            return
        data, parent = list(data.values()), title or parent
    if isinstance(data, list):
        for each in data:
            if isinstance(each, Mapping | list):
                yield from _search(each, source, name, parent, depth + 1)


def _records(rows: list[Any], source: object, name: str) -> Iterator[Json]:
    for number, row in enumerate(rows, 1):
        if not isinstance(row, Mapping):
            raise FileError(source, f"{name[:80]}, row {number}: This should hold a range and a text. Export it again.")
        yield row


def _formula(table: Json) -> str:
    """One that does more than add dice, such as `1d6*10`, leaves the dice to be read from the rows."""
    formula = _text(table, "formula")
    return "" if re.search(r"[*/(){}]", formula) else formula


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
    calls = [Call(target, optional=True) for target in _TEMPLATE_ROLL.findall(template)]
    for roll in row["oracle_rolls"] if isinstance(row.get("oracle_rolls"), list) and not calls else ():
        if isinstance(roll, Mapping) and roll.get("auto", True):
            times = roll.get("number_of_rolls")
            calls.append(Call(_text(roll, "oracle"), times=times if isinstance(times, int) else 1, optional=True))
    more = {_text(labels, key) or key: _text(row, key) for key in ("text2", "text3")}
    return Entry(numbers, _text(row, "text") or _text(row, "result"), columns=more, calls=tuple(calls))


def _range(low: object, high: object) -> str:
    ends = (int(end) if isinstance(end, float) and end.is_integer() else end for end in (low, high))
    return " to ".join(dict.fromkeys(str(end)[:40] for end in ends if end is not None))


def _text(record: Json, key: str) -> str:
    value = record.get(key)
    return str(value) if isinstance(value, str | int | float) else ""
