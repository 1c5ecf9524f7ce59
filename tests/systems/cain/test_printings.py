"""The house rules of a later printing, each both ways."""

import pytest


@pytest.mark.parametrize(("loss", "marks"), [(0, 1), (2, 2)])
def test_an_overflow_may_bring_the_next_nearer(scene, loss, marks):
    t = scene(Mara={"strain": 10}, house_rules={"overflow_cap_loss": loss})
    t.say("next scene")
    t.say("Mara takes 8 strain")
    t.say("next scene", resist=[1] if loss else [])
    assert t.of("Mara", "strain_marks", "max_strain") == (marks, 6 if loss else None)


@pytest.mark.parametrize(("rule", "pathos"), [(False, 2), (True, 0)])
def test_pathos_may_clear_with_the_session(scene, rule, pathos):
    t = scene(Mara={"pathos": 2}, house_rules={"session_clears_pathos": rule})
    t.say("end session")
    assert t.of("Mara", "pathos") == pathos


@pytest.mark.parametrize(("most", "offered"), [(10, True), (2, False)])
def test_only_so_many_skills_may_reach_3(scene, most, offered):
    t = scene(Mara={"xp": 4, "skills": {"authority": 3}}, house_rules={"most_highest_skills": most})
    t.say("Mara advances", advance="covert")
    assert ("force" in [option.name for option in t.asked[-1].options]) == offered


@pytest.mark.parametrize(("rule", "status"), [(False, "active"), (True, "dead")])
def test_nonlethal_stress_may_kill_at_the_brink(scene, rule, status):
    t = scene(Mara={"injuries": 3}, Oren={"injuries": 2}, house_rules={"nonlethal_kills_at_brink": rule})
    t.say("Mara takes 1 nonlethal stress")
    t.say("Oren takes 9 nonlethal stress")
    assert (t.of("Mara", "status"), t.of("Oren", "status", "injuries")) == (status, ("active", 2))


@pytest.mark.parametrize(("rule", "injuries"), [(False, 0), (True, 2)])
def test_defying_fate_may_leave_two_injuries(scene, rule, injuries):
    t = scene(Mara={"injuries": 1}, house_rules={"defy_fate_sets_injuries": rule})
    t.say("Mara takes 7 stress", defy="yes")
    assert t.of("Mara", "injuries") == injuries


@pytest.mark.parametrize(("rule", "category"), [(False, 1), (True, 4)])
def test_a_sheets_hunts_may_set_its_category(scene, rule, category):
    oren = {"hunts_survived": 1, "category": 5}
    t = scene(Mara={"hunts_survived": 4}, Oren=oren, house_rules={"hunts_set_category": rule})
    assert (t.of("Mara", "category"), t.of("Oren", "category")) == (category, 5)


@pytest.mark.parametrize(("rule", "stress"), [(False, 3), (True, 0)])
def test_stress_may_clear_when_a_hunt_ends(scene, rule, stress):
    t = scene(Mara={"stress": 3}, house_rules={"hunt_end_clears_stress": rule})
    t.say("abandon the hunt")
    assert t.of("Mara", "stress") == stress


def test_strain_buys_an_extra_die_unless_it_needs_a_burst(fight):
    line = "Mara attacks Cultists with force, spending a burst"
    t = fight(Mara={"bursts": 0})
    t.say(line, action="4 1 1", risk=6, strain=2, reaction="none")
    assert t.of("Mara", "strain") == 2
    assert "no burst left" in fight(Mara={"bursts": 0}, house_rules={"advantage_needs_burst": True}).refuses(line)


def test_the_last_burst_buys_the_die_and_strain_fuels_the_power(fight):
    t = fight(Mara={"bursts": 1}, house_rules={"advantage_needs_burst": True})
    t.say("Mara attacks Cultists with mental, spending an extra burst", action="4 1", risk=6, strain=2, reaction="none")
    assert t.of("Mara", "bursts", "strain") == (0, 2)


@pytest.mark.parametrize(("rule", "bursts"), [(False, 1), (True, 2)])
def test_mental_with_an_extra_die_may_cost_one_burst(fight, rule, bursts):
    t = fight(house_rules={"one_burst_a_roll": rule})
    t.say("Mara attacks Cultists with mental, spending an extra burst", action="4 1", risk=6, reaction="none")
    assert t.of("Mara", "bursts") == bursts
