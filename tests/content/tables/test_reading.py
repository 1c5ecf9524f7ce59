"""Roll tables as people save and paste them."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import CompanionError
from companion.content.tables.collection import Collection
from companion.content.tables.reading import read_drafts
from companion.content.tables.rolling import Roller

ROWS = [(1, 2, "Fog, then rain"), (3, 5, "Café weather"), (6, 6, "Hail")]
FOUNDRY = {"name": "Weather", "formula": "1d6"}
SAVED = {
    "plain.csv": 'd6,Weather\n1-2,"Fog, then rain"\n3-5,Café weather\n6,Hail\n',
    "excel.csv": "Weather table;\r\n;\r\nd6;Result\r\n1–2;Fog, then rain\r\n3 – 5;Café weather\r\n6;Hail\r\n;\r\n",
    "ends.tsv": "Min\tMax\tResult\n1\t2\tFog, then rain\n3\t5\tCafé weather\n6\t6\tHail\n",
    "notes.md": "# Weather\n\nSome words.\n\n| d6 | Result |\n|:-:|---|\n"
    "| 1-2 | **Fog**, then rain |\n| 3-5 | Café weather |\n| 6 | *Hail* |\n",
    "pasted.txt": "Weather (d6)\n1-2. Fog, then\nrain\n3-5. Café weather\n6. Hail\n",
    "v10.json": json.dumps(
        FOUNDRY | {"results": [{"type": 0, "text": f"<p>{text}</p>", "range": span} for *span, text in ROWS]}
    ),
    "v13.json": json.dumps(
        FOUNDRY
        | {"results": [{"type": "text", "name": "", "description": text, "range": span} for *span, text in ROWS]}
    ),
    "datasworn.json": json.dumps(
        {
            "type": "oracle_rollable",
            "name": "Weather",
            "dice": "1d6",
            "rows": [{"roll": {"min": low, "max": high}, "text": text} for low, high, text in ROWS],
        }
    ),
}


def roll(table, seed):
    return Roller(Collection().find, Random(seed)).roll_on(table)[0]


def read(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return [draft.checked() for draft in read_drafts(folder / name)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", SAVED)
def test_every_format_and_encoding_gives_the_same_rows(tmp_path, name, encoding):
    (table,) = read(tmp_path, name, SAVED[name], encoding)
    assert (str(table.dice), [(row.min, row.max, row.text) for row in table.rows]) == ("1d6", ROWS)


def test_00_is_a_hundred_and_d66_is_read_as_digits(tmp_path):
    (hundred,) = read(tmp_path, "a.txt", "01-50 Low\n51-00 High\n")
    assert (str(hundred.dice), hundred.rows[-1].max) == ("1d100", 100)
    (digits,) = read(tmp_path, "b.csv", "d66,Find\n11-36,Low\n41-66,High\n")
    assert {roll(digits, seed).result % 10 for seed in range(99)} == set(range(1, 7))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("1-2,A\n4-6,B", "line 3.*3"), ("1-4,A\n4-6,B", "line 3.*4"), ("2-Jan,A\n3-6,B", "line 2.*date")],
    ids=["gap", "overlap", "date"],
)
def test_a_gap_an_overlap_or_a_date_is_refused_with_its_row(tmp_path, rows, cause):
    with pytest.raises(CompanionError, match=cause):
        read(tmp_path, "bad.csv", f"d6,Result\n{rows}\n")


def test_a_table_calls_another(tmp_path):
    text = "| d2 | Loot |\n|---|---|\n| 1-2 | A box of `dice: [[loot#^gems]]` |\n^loot\n\n"
    text += "| d2 | Gems |\n|---|---|\n| 1-2 | opals |\n^gems\n"
    (tmp_path / "loot.md").write_text(text, encoding="utf-8")
    known = Collection(read_drafts(tmp_path / "loot.md"))
    assert Roller(known.find, Random(1)).roll_on(known.named("loot"))[0].text == "A box of opals"


PIECES = st.sampled_from(
    [*'0123456789,;|\t\n\n"-–.#*`[]{}: ', "d6", "d66", "00", "9" * 30, "---", "<p>", "null", "\x00", "Result"]
)


@pytest.mark.parametrize("name", SAVED)
@settings(max_examples=120)
@given(edits=st.lists(st.tuples(st.integers(0, 300), st.integers(0, 6), PIECES), min_size=1, max_size=4))
def test_any_damage_gives_a_whole_table_or_a_refusal(name, edits):
    text = SAVED[name]
    for at, cut, piece in edits:
        text = text[: at % len(text)] + piece + text[at % len(text) + cut :]
    try:
        tables = [draft.checked() for draft in read_drafts(Path(name), text)]
    except CompanionError:
        return
    for table in (table for table in tables if not name.startswith("v1")):  # Foundry rolls again at a gap
        ends = [*table.dice.results[:200], table.dice.results[-1]]
        assert all(sum(row.min <= result <= row.max for row in table.rows) == 1 for result in ends)


def test_a_code_fence_and_terminal_colours_are_not_part_of_a_table(tmp_path):
    file = tmp_path / "weather.csv"
    file.write_text("```csv\nd6,Result\n1-3,\x1b[32mRain\x1b[0m\n4-6,Fog\n```\n", encoding="utf-8")
    (table,) = [draft.checked() for draft in read_drafts(file)]
    assert (table.name, [row.text for row in table.rows]) == ("Weather", ["Rain", "Fog"])
