"""A sheet's own limits and lines, and corrections at those limits."""

from companion.content import sheets
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.lines import SetLine

VETERAN = {
    "max_stress": 7,
    "max_injuries": 4,
    "max_strain": 8,
    "skills": {"force": 4},
    "bonds": {"Oren": "He owes her a life."},
    "marks": {"Glass Eye": "Sees through one wall."},
}


def test_a_veteran_has_a_longer_track_and_a_skill_of_4(fight):
    t = fight(Mara=VETERAN)
    t.say("Mara takes 6 stress")
    assert t.of("Mara", "stress", "max_stress", "injuries") == (6, 7, 0)
    t.say("Mara attacks Cultists with force", action="4 4 1 1", risk=6, reaction="none")
    assert t.marks("Cultists") == 2


def test_the_brink_comes_at_the_sheets_own_injuries(scene):
    t = scene(Mara={**VETERAN, "injuries": 3})
    assert "(4 of 4), and on the brink" in t.say("Mara takes 4 stress").ruling
    t.say("Mara takes 1 stress", defy="no")
    assert t.of("Mara", "status") == "dead"


def test_strain_overflows_at_the_sheets_own_cap(scene):
    t = scene(Mara={**VETERAN, "strain": 8}, Oren={"strain": 8})
    t.say("next scene")
    assert (t.of("Mara", "strain", "strain_marks"), t.of("Oren", "strain")) == ((0, 1), 8)


def test_the_sheet_shows_its_limits_and_lines(scene):
    shown = scene(Mara=VETERAN).say("sheet Mara").ruling
    assert "Limits: 7 stress; the brink at 4 injuries; overflow at 8 strain." in shown
    assert "Bond: Oren. He owes her a life." in shown
    assert "Mark: Glass Eye. Sees through one wall." in shown


def test_limits_and_lines_go_to_another_campaign(scene, table, tmp_path):
    source, target = scene(Mara={**VETERAN, "injuries": 1, "kit": 2}), table({"system": "cain"})
    (file := tmp_path / "mara.yaml").write_text(sheets.exported(source.game.name, "Mara"), encoding="utf-8")
    assert target.game.order(sheets.read(file)[1]).ok
    assert target.state["characters"]["Mara"] == source.state["characters"]["Mara"]
    assert "max_" not in sheets.exported(source.game.name, "Oren")


def test_the_admin_sets_limits_in_play(scene):
    t = scene(Mara={"stress": 3, "injuries": 2})
    for what, value in (("max_stress", 4), ("max_injuries", 5), ("max_strain", 6)):
        assert t.game.order(Correct("mara", what, value)).ok
    assert t.game.order(Correct("mara", "max_stress", 1, relative=True)).ok
    assert not t.game.order(Correct("mara", "max_injuries", 1)).ok
    t.resume()
    assert t.of("Mara", "stress", "max_stress", "max_injuries", "max_strain") == (1, 3, 5, 6)


def test_a_line_is_written_replaced_and_removed(scene):
    t = scene(Mara=VETERAN)
    assert t.game.order(SetLine("mara", "bond", "oren", "They are even.")).ok
    assert t.game.order(SetLine("mara", "mark", "glass eye", "")).ok
    assert "Did you mean Oren" in t.game.order(SetLine("mara", "bond", "Orem", "")).ruling
    t.resume()
    assert t.of("Mara", "bonds", "marks") == ({"Oren": "They are even."}, {})


def test_added_stress_that_fills_the_track_injures(scene):
    t = scene(Mara={"stress": 4})
    t.say("raise Mara's stress by 1")
    assert t.of("Mara", "stress", "injuries") == (5, 0)
    t.say("raise Mara's stress by 2")
    assert t.of("Mara", "stress", "injuries") == (1, 1)


def test_the_slash_that_ended_a_conflict_is_taken_back_with_undo(fight):
    t = fight(Cultists={"marked": 5})
    t.say("Mara attacks Cultists with force", action="4 1", risk=6, reaction="none")
    turn = t.game.order(Correct("cultists", "marked", -1, relative=True))
    assert (turn.ok, "`undo`" in turn.ruling, t.marks("Cultists")) == (False, True, 6)
    t.say("set Cultists to 5")
    assert t.marks("Cultists") == 5
