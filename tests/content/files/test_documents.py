import subprocess
import sys
from collections.abc import Mapping
from dataclasses import field

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.content.files import merged, read_toml, read_yaml
from companion.engine.errors import FileError
from companion.engine.values import Count, Name, Pronouns, Value


class Hero(Value):
    pronouns: Pronouns = "they"
    stress: Count = 1
    brave: bool = False
    gear: tuple[str, ...] = ()
    skills: Mapping[str, Count] = field(default_factory=dict)


class Tale(Value):
    system: str
    house_style: str = "plain"
    heroes: Mapping[Name, Hero] = field(default_factory=dict)
    foe: Hero | Count | None = None


CLEAN = """\
system: cain
house_style: "Act 1: the café"
heroes:
  Mara:
    stress: 2
    gear: ["rope, knotted", "Oren's axe"]
"""
TALE = Tale("cain", "Act 1: the café", {"Mara": Hero(stress=2, gear=("rope, knotted", "Oren's axe"))})


@pytest.fixture
def read(tmp_path):
    def read(text, reader=read_yaml):
        (tmp_path / "tale").write_bytes(text if isinstance(text, bytes) else text.encode())
        return reader(tmp_path / "tale")

    return read


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("    stress", "\t\tstress"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace(' "', " “").replace('["', "[“").replace('"', "”"),
        CLEAN.replace("house_style", "House style").replace("stress", "Stress"),
        f"---\n{CLEAN}---\n",
    ],
    ids=lambda saved: "",
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved).build(Tale) == TALE


def test_text_in_another_alphabet_is_recognised(read):
    title = "Старый маяк стоит на краю земли, и никто не помнит его смотрителя"
    assert read(f"system: {title}".encode("cp1251")).data == {"system": title}


def test_quotes_inside_a_sentence_are_kept(read):
    text = "a: It says, “come”, and waits\nb: |\n  She said: “no”\nc: “Run,” it says, “now”\n"
    assert read(text).data == {"a": "It says, “come”, and waits", "b": "She said: “no”\n", "c": "“Run,” it says, “now”"}


def test_names_that_look_like_something_else_stay_text(read):
    tale = read("system: No\nheroes: {No: {gear: [007, 1:30, 2024-01-02, 1.10]}, 1984: {brave: yes}, null: }").build(
        Tale
    )
    assert tale.system == "No"
    assert tale.heroes == {
        "No": Hero(gear=("007", "1:30", "2024-01-02", "1.10")),
        "1984": Hero(brave=True),
        "null": Hero(),
    }


def test_an_empty_value_means_the_default(read):
    tale = read("system: x\nhouse_style:\nheroes:\n  Mara:\n  Oren:\n    stress:\n    skills:\n      force:\n")
    assert tale.build(Tale) == Tale("x", heroes={"Mara": Hero(), "Oren": Hero()})


def test_one_item_is_a_list_and_a_choice_may_have_capitals(read):
    assert read("gear: rope\npronouns: She").build(Hero) == Hero("she", gear=("rope",))
    assert read("gear:\n- Note: it bites").build(Hero).gear == ("Note: it bites",)


def test_aliases_and_merges_work(read):
    heroes = read("system: x\nheroes:\n  A: &a {stress: 3, brave: true}\n  B: {<<: *a, stress: 4}").build(Tale).heroes
    assert heroes["B"] == Hero(stress=4, brave=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("system: x\nheroes:\n  Mara:\n    stres: 2", "line 4: heroes > Mara > stres: .* Did you mean stress?"),
        ("system: x\nheroes:\n  Mara:\n    Stress: lots", "line 4: .* should be a whole number, not `lots`"),
        ("system: x\nheroes:\n  Mara: {stress: true}", "line 3: .* should be a whole number"),
        ("system: x\nheroes:\n  Mara: {stress: -1}", "line 3: .* at least 0, not `-1`"),
        ("system: x\nheroes:\n  Mara: {pronouns: shee}", "he, she, they or it, not `shee`. Did you mean she?"),
        ("system: x\nfoe:\n  gear:\n  - a\n  - [b]", "line 5: foe > gear > item 2: This should be text, not a list"),
        ("system: x\nfoe: 100", "line 2: foe: This should be at most 99"),
        ("system:", "`system` is missing"),
        ("- a", "should be keys with values"),
        ("system: x\nheroes:\n  Mara:\n  Mara:", "line 4: `Mara` is given twice, here and on line 3"),
        ("system: x\nhouse_style: Act 1: flood", "line 2: There is a second colon"),
        ("system: x\nhouse_style: {foe} lunges", "line 2: Text that starts with {"),
        ('system: "x\nheroes:\n', "line 1: A quote opens here"),
        ("system: [x\nheroes:\n", "line 1: A bracket opens here"),
        ("system:x\nheroes:\n", "line 1: This line needs a colon and a space"),
        ("heroes:\n    Mara:\n  Oren:\n", "line 3: This line does not line up"),
        ("system: x\n---\nsystem: y", "line 3: A second document"),
        ("system: !!python/object/apply:os.getcwd []", "tags are not read"),
        ("é: é\nsystem: \x1b[2J", "line 2: There is a control character"),
        ("a: &a [*a]", "refers to nothing complete"),
        (b"PK\x03\x04\x00\x00", "a workbook"),
        (bytes(range(256)), "not a text file"),
    ],
)
def test_a_fault_names_its_line_and_cause(read, text, message):
    with pytest.raises(FileError, match=message):
        read(text).build(Tale)


def test_a_missing_file_names_its_nearest_neighbour(tmp_path):
    (tmp_path / "flood.yaml").touch()
    with pytest.raises(FileError, match=r"no such file. Did you mean flood.yaml"):
        read_yaml(tmp_path / "flod.yaml")
    with pytest.raises(FileError, match="a folder"):
        read_yaml(tmp_path)


def test_files_past_a_limit_are_refused(read):
    laughs = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
    ladder = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))
    long = f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 300}]"
    for text, limit in [
        ("[" * 200_000, "50 levels"),
        ("- " * 200_000, "50 levels"),
        (laughs, "300,000 values"),
        (ladder, "50 levels"),
        (long, "20 MB"),
        (b"#" * (20 * 2**20 + 1), "20 MB"),
    ]:
        with pytest.raises(FileError, match=f"limit of {limit}"):
            read(text)
    assert read("[" * 50 + "]" * 50).data


def test_toml_is_read_as_saved_and_its_faults_have_lines(read):
    assert read("[a]\r\nb\u00a0= “c”\r\n".encode("utf-16"), read_toml).data == {"a": {"b": "c"}}
    with pytest.raises(FileError, match=r"line 4: heroes > Mara > stress: .* whole number"):
        read('system = "x"\n\n[heroes.Mara]\nstress = "a"', read_toml).build(Tale)
    with pytest.raises(FileError, match=r"line 2: .* Text goes in quotes"):
        read("[a]\nb = plain\n", read_toml)
    for deep in ("a = " + "[" * 5000, "a." * 5000 + "a = 1"):
        with pytest.raises(FileError, match="50 levels"):
            read(deep, read_toml)


def test_merging_is_deep_and_an_empty_value_changes_nothing():
    base = {"a": {"b": 1, "c": [1]}, "d": 2}
    assert merged(base, {"a": {"c": [2]}, "d": None}) == {"a": {"b": 1, "c": [2]}, "d": 2}
    assert base == {"a": {"b": 1, "c": [1]}, "d": 2}


PIECES = [*"[]{}:,-?&*!|>'\"#“”\t\n ", ": ", "\n  ", "- ", "system", "heroes", "foe", "gear", "1", "<<", "&a ", "*a"]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_gives_a_value_or_a_fault_that_names_the_file(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text(f"system: x\n{text}", encoding="utf-8")
    try:
        assert read_yaml(path).build(Tale).system.startswith("x")
    except FileError as error:
        assert str(error).startswith(str(path))


def test_importing_the_readers_loads_no_parser():
    code = "import sys, companion.content.files; print({'yaml', 'pydantic', 'charset_normalizer'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
