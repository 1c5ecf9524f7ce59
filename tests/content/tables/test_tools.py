"""Tables as Obsidian, Foundry and Datasworn mean them, and whole folders of them."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from companion import CompanionError
from companion.cli import app
from companion.content.files.decoding import read_text, use_encoding
from companion.content.tables.collection import Collection
from companion.content.tables.reading import read_drafts
from companion.content.tables.rolling import Roller
from companion.engine.errors import Notice


def read(name, text, header=None):
    return [draft.checked() for draft in read_drafts(Path(name), text, header)]


def rows(table):
    return [(row.min, row.max, row.text) for row in table.rows]


def results(name, known=None, times=40):
    known = known or Collection()
    roller = Roller(known.find, Random(1))
    return [roller.roll_on(known.named(name))[0].text for _ in range(times)]


def rolled(name, text, table, times=40):
    return results(table, Collection(read_drafts(Path(name), text)), times)


def command(*words):
    return CliRunner().invoke(app, ["table", *map(str, words)], catch_exceptions=False).output


def write(folder, **notes):
    for name, text in notes.items():
        file = folder / (name.replace("__", "/") + ".md")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


def one_row(text, block="main"):
    return f"| dice: 1d2 | Result |\n|---|---|\n| 1-2 | {text} |\n^{block}\n"


def foundry(formula, *results, **more):
    entries = [{"type": "text", "range": span, "description": text} for *span, text in results]
    return json.dumps({"name": "Omens", "formula": formula, "results": entries, **more})


@pytest.mark.parametrize(
    "link",
    ["`dice: [[Boats#^main]]`", "`dice: [[sea/Boats^main]]`", "`dice: [](../sea/Boats.md#^main)`", "[it](Boats.md)"],
)
def test_a_link_finds_the_table_in_the_file_that_it_names(tmp_path, link):
    write(tmp_path / "vault", land__Sights=one_row(f"A {link}"), sea__Boats=one_row("skiff"))
    command("import", tmp_path / "vault")
    assert set(results("sights")) == {"A skiff"}


def test_a_link_to_a_missing_file_never_takes_a_table_with_the_same_id(tmp_path):
    write(tmp_path, Sights=one_row("`dice: [[Boats#^main]]`"))
    assert "not an imported table: Boats#main" in command("import", tmp_path / "Sights.md")
    with pytest.raises(CompanionError, match="not here: Boats#main"):
        results("sights")


def test_a_file_finds_its_neighbours_unimported_and_itself_when_renamed(tmp_path):
    write(tmp_path, Sights=one_row("`dice: [[Boats^main]]`"), Boats=one_row("skiff"))
    assert command("roll", tmp_path / "Sights.md").splitlines()[0].endswith(": skiff")
    write(tmp_path, Own="# Top\n" + one_row("`dice: [[Own^b]]`") + "\n# Below\n" + one_row("ketch", "b"))
    command("import", tmp_path / "Own.md", "--name", "other")
    assert set(results("top")) == {"ketch"}


def test_a_plain_link_to_a_note_about_something_else_stays_words(tmp_path):
    write(tmp_path / "v", Meetings=one_row("A [[Goblin]]"), Goblin="## Pockets\n" + one_row("lint"))
    command("import", tmp_path / "v")
    assert set(results("meetings")) == {"A Goblin"}


FOLK = "\n| Name | Trade | Vice |\n|---|---|---|\n| Ada | smith | dice |\n| Bo | | `dice: [[n^vice]]` |\n^folk\n\n"


@pytest.mark.parametrize(
    ("selector", "cells"),
    [
        ("Name", {"Ada", "Bo"}),
        ("Trade", {"smith"}),
        ("vice\\|nodice", {"dice", "gin"}),
        ("xy", {"smith", "dice", "gin"}),
    ],
)
def test_a_column_selector_rolls_on_that_column(selector, cells):
    text = one_row(f"`dice: [[n^folk]]\\|{selector}`") + FOLK + one_row("gin", "vice")
    assert set(rolled("n.md", text, "main")) == cells


def test_a_column_can_be_asked_for_and_a_wrong_one_is_refused():
    assert set(rolled("n.md", FOLK, "folk | trade")) == {"smith"}
    with pytest.raises(CompanionError, match=r"no column called Trad. Did you mean Trade"):
        rolled("n.md", FOLK, "folk | Trad")


def test_dice_before_a_link_say_how_often_it_is_rolled():
    text = one_row("`dice: 1d2+1[[n^b]]`") + "\n" + one_row("x", "b")
    assert set(rolled("n.md", text, "main")) == {"x; x", "x; x; x"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "| dice: 1d6;1d6 | Result |\n|---|---|\n| 1;1-2 | A |\n| 1;3-6 | B |\n| 2-6;1-6 | C |"),
        ("a.csv", "Roll,Result\n1;1-2,A\n1;3-6,B\n2-6;1-6,C"),
        ("a.txt", "1d6;1d6 Result\n1;1-2 A\n1;3-6 B\n2-6;1-6 C"),
    ],
)
def test_two_dice_are_read_apart(name, text):
    (table,) = read(name, text)
    assert (str(table.dice), rows(table)) == ("d66", [(11, 12, "A"), (13, 16, "B"), (21, 66, "C")])


def test_two_dice_may_have_any_sides():
    text = "| 1d4;1d12 | Result |\n|---|---|\n| 1-4;1-11 | A |\n| 1-4;12 | B |"
    assert str(read("a.md", text)[0].dice) == "1d4;1d12"
    assert set(rolled("a.md", text, "a", 99)) == {"A", "B"}


@pytest.mark.parametrize(
    "text",
    [
        "| d4 | Bird | d4 | Bird |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |",
        "| | | | |\n|-|-|-|-|\n| **d4** | **Bird** | | |\n| **1** | a | **3** | c |\n| **2** | b | **4** | d |",
        "| d4 | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| Bird | a | b | c | d |",
        "| 1 | 2 | 3 | 4 |\n|-|-|-|-|\n| a | b | c | d |",
    ],
)
def test_halves_side_by_side_and_numbers_along_the_top_make_one_table(text):
    assert list(map(rows, read("birds.md", text))) == [[(1, 1, "a"), (2, 2, "b"), (3, 3, "c"), (4, 4, "d")]]


def test_a_table_may_go_on_in_another_with_no_headings():
    text = "| d4 | Bird |\n|-|-|\n| 1-2 | a |\n\n| | |\n|-|-|\n| 3-4 | b |\n"
    assert list(map(rows, read("birds.md", text))) == [[(1, 2, "a"), (3, 4, "b")]]


def test_stacked_tables_come_apart_under_their_own_names():
    text = "# Clerk\n| d2 | Hat |\n|-|-|\n| 1 | a |\n| 2 | b |\n| **d3** | **Pen** |\n| 1-3 | c |\n"
    assert [(each.name, str(each.dice)) for each in read("n.md", text)] == [
        ("Clerk: Hat", "1d2"),
        ("Clerk: Pen", "1d3"),
    ]


def test_tables_with_one_title_are_named_for_what_they_lie_under():
    text = "".join(f"# {land}\n## Night\n| d2 | Result |\n|-|-|\n| 1-2 | x |\n\n" for land in ("Fen", "Moor"))
    assert [each.name for each in read("n.md", text)] == ["Fen Night", "Moor Night"]


def test_every_name_offered_for_a_shared_title_works(tmp_path):
    write(tmp_path / "v", fen__Weather=one_row("mist"), moor__Weather=one_row("wind"))
    command("import", tmp_path / "v")
    with pytest.raises(CompanionError) as refusal:
        results("weather")
    assert [results(name)[0] for name in re.findall("`(.*?)`", str(refusal.value))] == ["mist", "wind"]


def test_what_may_be_no_roll_table_is_not_taken_for_one_silently():
    levels = "| Level | 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n" + "|-" * 8 + "|\n"
    levels += "".join(f"| {level} |{' x |' * 7}\n" for level in range(1, 9))
    for text in (levels, "Setting up:\n\n1. Shuffle\n2. Deal\n3. Play\n", "| Level | XP |\n|-|-|\n| 1-4 | x |\n"):
        (table,) = read("a.md", text)
        assert table.notes and not table.dice.digits


def test_a_row_may_begin_with_what_looks_like_a_range():
    (table,) = read("a.txt", "1 to 3 wolves\n2 A 10 foot pit\n3 Rain\n")
    assert [row.text for row in table.rows] == ["to 3 wolves", "A 10 foot pit", "Rain"]


def test_in_foundry_overlapping_rows_all_come_up_and_a_gap_is_rolled_again():
    text = foundry("1d6", (1, 1, "crow"), (2, 2, "owl"), (1, 2, "rain"))
    assert set(rolled("a.json", text, "omens")) == {"crow; rain", "rain; owl"}
    assert "No row covers 3 to 6" in read("a.json", text)[0].notes[1]


def test_without_replacement_every_row_comes_up_before_any_comes_twice():
    drawn = rolled("a.json", foundry("1d8", *((n, n, f"c{n}") for n in range(1, 9)), replacement=False), "omens", 16)
    assert len(set(drawn[:8])) == len(set(drawn[8:])) == 8


@pytest.mark.parametrize(
    ("formula", "spans", "dice", "note"),
    [
        ("1d6*10", [(10, 30), (40, 60)], "1d6*10", ""),
        ("1d6 * 10 + 1d6", [(11, 36), (41, 66)], "d66", ""),
        ("1d6 + @abilities.wis.mod", [(1, 3), (4, 9)], "1d6", "+@abilities.wis.mod"),
        ("max(1d6, 1d6)", [(1, 3), (4, 6)], "1d6", "max(1d6, 1d6)"),
    ],
)
def test_a_formula_is_followed_or_what_is_left_out_is_named(formula, spans, dice, note):
    text = foundry(formula, *((*span, words) for span, words in zip(spans, "ab", strict=True)))
    (table,) = read("a.json", text)
    assert (str(table.dice), bool(table.notes), note in "".join(table.notes)) == (dice, bool(note), True)
    assert set(rolled("a.json", text, "omens")) == {"a", "b"}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[[/save ability=con dc=15 format=long]]", "DC 15 Constitution saving throw"),
        ("[[/check skill=prc dc=9]] check", "DC 9 Perception check"),
        ("[[/damage 2d1 type=cold]] damage", "2 (2d1) cold damage"),
        ("[[/r 1d1 + 4#Toads]] toads", "5 (1d1 + 4) toads"),
        ("@Check[type:reflex|dc:20] or @Damage[3d1[fire]]", "DC 20 Reflex or 3 (3d1) fire"),
        ("&amp;Reference[condition=prone]", "prone"),
    ],
)
def test_foundrys_inline_markup_becomes_words(written, shown):
    assert rolled("a.json", foundry("1d1", (1, 1, f"<p>{written}</p>")), "omens", 1) == [shown]


def test_a_datasworn_template_takes_the_place_of_its_row():
    def oracle(name, **row):
        return {"_id": f"o/{name}", "name": name, "dice": "1d1", "rows": [{"min": 1, "max": 1, **row}]}

    inn = oracle("inn", text="The [Beast](id:o/beast)", template={"text": "The {{text:o/beast}}'s Head"})
    assert rolled("a.json", json.dumps([inn, oracle("beast", text="Boar")]), "inn", 1) == ["The Boar's Head"]


BEASTS = "Beast,Lair\nOwl,barn\nEel,weir\nFox,earth\nBat,belfry\n"


def test_a_doubtful_first_row_is_shown_and_a_flag_overrules_it_for_good(tmp_path):
    (tmp_path / "a.csv").write_text(BEASTS, encoding="utf-8")
    assert "`Beast, Lair`, is taken as a heading" in command("show", tmp_path / "a.csv")
    command("import", tmp_path / "a.csv", "--no-header")
    assert (len(Collection().named("a").rows), Collection().named("a").notes) == (5, ())
    assert "is taken as a row" in read("a.txt", "Fish\nEel\nCod")[0].notes[0]
    assert len(read("a.txt", "Fish\nEel\nCod", header=True)[0].rows) == 2


@pytest.mark.parametrize(
    "text",
    [
        "FISH\neel\ncod\nBIRDS\nowl\nwren",
        "Fish\neel\ncod\n\nBirds\nowl\nwren",
        "Fish\n  Eel\n  Cod\nBirds\n  Owl\n  Wren",
        "Fish\n----\nEel\nCod\n\nBirds\n-----\nOwl\nWren",
        "Fish\n- Eel\n- Cod\n\nBirds\n- Owl\n- Wren",
    ],
)
def test_a_lists_section_titles_name_its_tables(text):
    assert [(each.name.lower(), len(each.rows)) for each in read("a.txt", text)] == [("fish", 2), ("birds", 2)]


def test_a_folders_import_sums_up_what_it_took_left_out_and_passed_over(tmp_path):
    mixed = "# Good\n" + one_row("x") + "\n# Bad\n| d6 | Result |\n|-|-|\n| 1-2 | a |\n| 4-6 | b |\n"
    write(tmp_path / "v", Mixed=mixed, Diary="We met.\n\n- bought rope\n- slept\n", **{".trash__Old": one_row("y")})
    with pytest.raises(CompanionError, match=r"gap.*--partly"):
        command("import", tmp_path / "v" / "Mixed.md")
    report = command("import", tmp_path / "v")
    assert re.search("(?s)line 11: There is a gap.*Imported 1 table from 1 file.*Passed over 1 file", report)
    assert results("good", times=1) == ["x"]


def test_the_index_follows_the_files_and_can_be_lost(tmp_path, home):
    write(home / "tables", Tide=one_row("ebb"))
    assert results("tide", times=1) == ["ebb"]
    write(home / "tables", Tide=one_row("flood"))
    assert results("tide", times=1) == ["flood"]
    (home / "tables" / ".index.sqlite").write_bytes(b"x" * 5000)
    assert results("tide", times=1) == ["flood"]
    (home / "tables" / "Tide.md").unlink()
    with pytest.raises(CompanionError, match="no table called"):
        results("tide")


def test_a_guessed_encoding_is_told_and_a_named_one_is_kept(tmp_path):
    file = tmp_path / "las.txt"
    file.write_bytes("1-3 Żółta łódź\n4-6 Gęś\n".encode("cp1250"))
    with pytest.warns(Notice, match="was read as .*--encoding"):
        read_text(file)
    try:
        command("import", file, "--encoding", "cp1250")
    finally:
        use_encoding(None)
    assert set(results("las")) == {"Żółta łódź", "Gęś"}


def test_a_note_of_numbered_lists_gives_them_all_without_what_is_hidden_or_struck_out():
    note = "## Summer\n1. Hot\n1. ~~Hail~~ Haze\n1. Fog %%alive%%\n1. Rain[^1]\n## Winter\n1. A\n2. B\n3. C\n4. D\n"
    summer, winter = read_drafts(Path("Weather.md"), note, None)
    assert [row.text for row in summer.checked().rows] == ["Hot", "Haze", "Fog", "Rain"]
    assert (winter.name, summer.sure, winter.sure) == ("Winter", True, True)


def test_a_bulleted_list_that_is_passed_over_is_named():
    (draft,) = read_drafts(Path("Mixed.md"), "## Smells (d2)\n1. Tar\n2. Rot\n## Sights\n- a\n- b\n- c\n- d\n", None)
    assert "passed over (line 5)" in " ".join(draft.notes)
