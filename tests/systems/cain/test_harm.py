import pytest


@pytest.mark.parametrize(
    ("sheet", "stress", "after"),
    [
        ({}, 5, (0, 5, 6)),
        ({}, 6, (1, 0, 5)),
        ({"stress": 4}, 5, (1, 3, 5)),
        ({"stress": 5}, 6, (2, 0, 4)),
        ({"injuries": 2, "stress": 3}, 4, (3, 0, 3)),
    ],
)
def test_full_stress_is_an_injury_and_the_excess_carries_over_short_of_the_brink(scene, sheet, stress, after):
    t = scene(Mara=sheet)
    t.say(f"Mara takes {stress} stress")
    assert t.of("Mara", "injuries", "stress", "max_stress") == after
    assert t.of("Mara", "status") == "active"


def test_an_injury_dealt_directly_clears_stress_and_gives_pathos(scene):
    t = scene(Mara={"stress": 4})
    t.say("Mara takes an injury")
    assert t.of("Mara", "injuries", "stress", "pathos") == (1, 0, 1)


@pytest.mark.parametrize(
    ("sheet", "harm"), [({"injuries": 3}, "1 stress"), ({"injuries": 3}, "an injury"), ({}, "7 stress")]
)
def test_any_harm_at_the_brink_kills_and_so_does_seven_at_once(scene, sheet, harm):
    t = scene(Mara=sheet)
    t.say(f"Mara takes {harm}", defy="no")
    assert t.of("Mara", "status") == "dead"
    assert "dead" in t.refuses("Mara rolls force")


def test_defying_fate_heals_an_injury_and_overflows(scene):
    t = scene(Mara={"injuries": 3, "strain": 4})
    t.say("Mara takes 1 stress", defy="yes")
    assert t.of("Mara", "status", "injuries", "strain", "strain_marks") == ("active", 2, 0, 1)


def test_nonlethal_stress_stops_one_short(scene):
    t = scene(Mara={"stress": 3})
    t.say("Mara takes 9 nonlethal stress")
    assert t.of("Mara", "stress", "injuries") == (5, 0)


def test_an_affliction_makes_its_rolls_hard(fight):
    row = {"name": "Ash", "effect": {"stress": 0, "affliction": "Blinded", "hard": ["force"]}}
    t = fight(Cultists={"reactions": [row]})
    t.say("Oren attacks with conditioning", action="4 1", risk=4, reaction="Ash Mara")
    t.say("Mara attacks with force, not risky", action="5 6")
    assert (t.marks("Cultists"), t.of("Mara", "afflictions", "pathos")) == (2, (["Blinded"], 1))


def test_a_hook_is_slashed_by_a_risk_of_one_by_tension_and_by_being_gained_again(scene):
    t = scene(Mara={"hooks": {"Debt": 0}}, tension=1)
    t.say("Mara rolls force, risky", action="4 4", risk=1, reaction="none")
    assert t.of("Mara", "hooks") == {"Debt": 1}
    assert "full hook" in t.refuses("spring Mara's hook Debt")
    t.say("next scene")
    t.say("Mara gains the hook Debt")
    assert t.of("Mara", "hooks", "pathos") == ({"Debt": 3}, 1)
    t.say("spring Mara's hook Debt")
    assert t.of("Mara", "hooks") == {}


def test_a_risk_of_one_raises_tension_once_a_scene_and_never_in_a_conflict(scene):
    t = scene()
    for _ in range(2):
        t.say("Mara rolls force, risky", action="4 4", risk=1, reaction="none")
    t.say("start a conflict against Cultists")
    t.say("Mara attacks with force", action="4 4", risk=1, reaction="none")
    t.say("we give up")
    t.say("next scene")
    assert t.state["tension"] == 1


def test_full_tension_raises_pressure_and_the_execution_tag_follows(scene):
    t = scene(tension=2, pressure=5)
    assert t.state["tags"]["Execution"]["length"] == 6 + 5 + 1
    t.say("next scene")
    assert (t.state["tension"], t.state["pressure"], t.state["tags"]["Execution"]["length"]) == (0, 6, 6 + 6 + 2)


@pytest.mark.parametrize(("size", "length"), [("one", 2), ("group", 4), ("horde", 6)])
def test_a_lesser_foes_tag_follows_its_number(scene, size, length):
    assert scene(Cultists={"size": size}).state["tags"]["Cultists"]["length"] == length


@pytest.mark.parametrize(("marks", "face", "status"), [(2, 4, "active"), (2, 5, "dead"), (7, 1, "active")])
def test_strain_of_ten_overflows_at_the_scenes_end(scene, marks, face, status):
    t = scene(Mara={"strain": 10, "strain_marks": marks})
    t.say("next scene", resist=face)
    assert t.of("Mara", "status", "strain_marks") == (status, marks + (status == "active"))


def test_the_first_overflow_is_always_resisted(scene):
    t = scene(Mara={"strain": 10}, Oren={"strain": 9})
    t.say("next scene")
    assert (t.of("Mara", "strain", "strain_marks"), t.of("Oren", "strain")) == ((0, 1), 9)
