"""Scenarios, foes and sheets as people write them."""

import json

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import CompanionError, systems
from companion.content import authoring, folders, sheets
from companion.content.scenarios import read_scenario

BUNDLED = [
    (game, kind, file)
    for game in systems.names()
    for kind in ("foe", "scenario")
    for file in (
        *folders.bundled("rules", game, f"{kind}s").iterdir(),
        folders.bundled("rules", game, "templates", f"{kind}.yaml"),
    )
]


@pytest.mark.parametrize(("game", "kind", "file"), BUNDLED, ids=[f"{game}-{file.stem}" for game, _, file in BUNDLED])
def test_what_is_bundled_is_sound_and_fits_its_schema(game, kind, file):
    (verdict,) = authoring.checked(file, None)
    assert f"sound {kind} for {systems.find(game).title}" in verdict
    data = json.loads(json.dumps(yaml.safe_load(file.read_text(encoding="utf-8"))))
    jsonschema.validate(data, authoring.schema_of(systems.find(game), kind))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("system: cane", "line 1: .*Did you mean cain"),
        ("system: cain\ncharacters:\n  Mara:\n    skills: {forse: 2}", "line 4: .*Did you mean force"),
        ("system: cain\ncharacters:\n  Mara:\n    skils: {}", "line 4: .*Did you mean skills"),
        ("system: cain\nfoes:\n  Rats: {}\nconflict:\n  against: [Rat]", "line 5: .*Did you mean Rats"),
        ("system: solar\nhouse_rules:\n  broken: some", "line 3: .*pool"),
        ("system: solar\nfoes:\n  Varn:\n    abilities: {knitting: 2}", "line 4: .*Give knitting a pool"),
        ("system: cain\nfoes:\n  Rats: {table: rats.csv}", "rats.csv"),
        ("system: cain\ncharacters: [", "line"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, text, cause):
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(CompanionError, match=cause):
        read_scenario(tmp_path / "mine.yaml").set_out()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_scenario_saved_on_windows_reads_the_same(tmp_path, encoding):
    text = "system: cain\nplace: the café’s cellar\ncharacters:\n  Zoë:\n    skills: {force: 2}\n"
    (tmp_path / "clean.yaml").write_text(text, encoding="utf-8")
    (tmp_path / "saved.yaml").write_bytes(text.replace("\n", " \r\n").encode(encoding))
    assert read_scenario(tmp_path / "saved.yaml").scenario == read_scenario(tmp_path / "clean.yaml").scenario


def test_a_slot_that_would_not_be_filled_is_pointed_out(tmp_path):
    (tmp_path / "rats.yaml").write_text("name: Rats\ncues: {hit: ['{victim} hears a squeal.']}\nsize: horde")
    assert "{victim}" in authoring.checked(tmp_path / "rats.yaml", None)[1]


@pytest.mark.parametrize(("starter", "name"), [("baggage", "Nadia"), ("ferry", "Isaude")])
def test_a_sheet_goes_from_one_campaign_to_another_unchanged(table, tmp_path, starter, name):
    source = table(starter)
    (tmp_path / "sheet.yaml").write_text(sheets.exported(source.game.name, name), encoding="utf-8")
    system, command = sheets.read(tmp_path / "sheet.yaml")
    target = table({"system": system.name})
    assert target.game.order(command).ok
    assert sheets.exported(target.game.name, name) == sheets.exported(source.game.name, name)
    assert target.state["characters"][name] == source.state["characters"][name]


def places(data, path=()):
    yield path
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield from places(value, (*path, key))


ODD = st.sampled_from(
    [None, -1, 0, 10**30, 1.5, True, "", " ", "\x1b[2J", "{x", "Execution", [], [[]], {}, {"": None}, {1: 2}, "x" * 300]
)


@pytest.mark.parametrize("game", systems.names())
@settings(max_examples=150)
@given(data=st.data())
def test_any_damage_to_a_scenario_is_played_or_explained(game, tmp_path, data):
    scenario = yaml.safe_load(folders.bundled("rules", game, "templates", "scenario.yaml").read_text(encoding="utf-8"))
    *path, last = data.draw(st.sampled_from(list(places(scenario))[1:]))
    holder = scenario
    for key in path:
        holder = holder[key]
    if isinstance(holder, dict) and data.draw(st.booleans()):
        holder[str(data.draw(ODD))] = holder.pop(last)
    else:
        holder[last] = data.draw(ODD)
    (tmp_path / "odd.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False), encoding="utf-8")
    try:
        assert "sound" in authoring.checked(tmp_path / "odd.yaml", None)[0]
    except CompanionError as error:
        assert "odd.yaml" in str(error)


@pytest.mark.parametrize("game", ["cain", "solar"])
def test_a_games_name_gives_an_empty_table(table, game):
    turn = table(game).game.say("status")
    assert (turn.state["system"], turn.state["characters"]) == (game, {})
    assert "new character" in turn.next_step
