"""Actors exported from Foundry VTT, and checking files as play would."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.cli.sheet import sheet as sheet_commands
from companion.content import authoring, sheets
from companion.content.files import merged
from companion.engine.errors import FileError

ACTOR = Path(__file__).with_name("foundry-actor.json")


@pytest.fixture
def actor(tmp_path):
    def write(**changes):
        file = tmp_path / "actor.json"
        file.write_text(json.dumps(merged(json.loads(ACTOR.read_bytes()), changes)), encoding="utf-8")
        return file

    return write


def test_an_actor_joins_with_its_numbers_and_the_import_says_what_it_left_out(table):
    played = table({"system": "cain"})
    played.game.close()
    said = CliRunner().invoke(sheet_commands, ["import", played.game.name, str(ACTOR)]).output
    played.resume()
    zoe = played.state["characters"]["Zoë Marsh"]
    expected = {
        "category": 3,
        "stress": 2,
        "max_stress": 6,
        "injuries": 1,
        "max_injuries": 4,
        "pathos": 2,
        "bursts": 1,
        "strain": 5,
        "max_strain": 8,
        "strain_marks": 2,
        "kit": 0,
        "xp": 3,
        "scrip": 12,
        "hooks": {"Followed": 2},
        "afflictions": ["Soaked"],
        "bonds": {"Thrift": "Level 1. Waste no rope."},
        "marks": {"Hair": "Weed: It can tie a knot."},
    }
    assert {key: zoe[key] for key in expected} == expected
    assert [zoe["skills"][skill] for skill in ("force", "covert", "connection")] == [4, 0, 1]
    left_out = said.partition("Left out:")[2]
    for words in ("1 bold agenda item", "1 affliction", "1 sin mark's name", "Night School", "bursts (4)", "hair"):
        assert words in left_out
    assert "Execution" not in left_out


def test_powers_keep_their_own_text_without_its_markup():
    sheet = sheets.imported(ACTOR)[1].sheet
    assert [(each.name, each.text, each.cost) for each in sheet.powers] == [
        ("Undertow", "The floor pulls & holds.", 1),
        ("Gills", "She needn’t breathe.", 0),
    ]
    assert (sheet.agenda, sheet.defiance, sheet.gear) == ("bring someone home", "Tide", ("boat hook",))


def test_a_number_that_play_cannot_hold_is_lowered_and_said(actor):
    _, command, left_out = sheets.imported(actor(system={"stress": {"value": 7}, "scrip": 400}))
    assert (command.sheet.stress, command.sheet.scrip) == (5, 99)
    assert {"Stress above 5: the actor has 7.", "Scrip above 99: the actor has 400."} <= set(left_out)


def test_a_skill_with_no_number_is_said_and_not_guessed(actor):
    _, command, left_out = sheets.imported(actor(system={"skills": {"force": {"value": ""}}}))
    assert "force" not in command.sheet.skills
    assert "Skills with no number, which take the usual one: force." in left_out


def test_limits_that_were_never_changed_follow_the_campaign(actor):
    usual = {"stress": {"max": 6}, "injuries": {"max": 3}, "sinOverflow": {"max": 10}}
    sheet = sheets.imported(actor(system=usual))[1].sheet
    assert (sheet.max_stress, sheet.max_injuries, sheet.max_strain) == (None, None, None)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"type": "sin"}, "type .sin.*Only an actor of the type `character`"),
        ({"_stats": {"systemId": "dnd5e"}}, "dnd5e.*Only actors of CAIN"),
        ({"system": {"stress": {"value": "lots"}}}, "stress.*whole number"),
        ({"system": {"stress": 3}}, "stress.*set of keys"),
        ({"items": "none"}, "items.*a list"),
        ({"name": " "}, "needs a `name`"),
    ],
)
def test_what_is_no_sound_character_is_refused_with_its_cause(actor, changes, cause):
    with pytest.raises(FileError, match=cause):
        sheets.imported(actor(**changes))


def test_an_export_that_is_cut_short_is_refused_with_its_line(tmp_path):
    (file := tmp_path / "actor.json").write_bytes(ACTOR.read_bytes()[:600])
    with pytest.raises(FileError, match="line"):
        sheets.imported(file)


def test_an_export_that_an_editor_saved_again_reads_the_same(tmp_path):
    (file := tmp_path / "actor.json").write_text(ACTOR.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    assert sheets.imported(file) == sheets.imported(ACTOR)


def test_check_lists_what_an_import_would_leave_out():
    assert authoring.checked(ACTOR, None)[:2] == [f"{ACTOR} is a Foundry actor for CAIN.", "Left out:"]


@pytest.mark.parametrize("system", ["cain", "solar"])
def test_check_refuses_a_foe_with_no_name(tmp_path, system):
    (file := tmp_path / "rat.yaml").write_text("description: Wet.", encoding="utf-8")
    with pytest.raises(FileError, match="needs a `name`"):
        authoring.checked(file, system)
