import pytest

MISS = {"action": "1 1"}
SWING = "Mara attacks with force"


def offered(t):
    return [option.name for question in t.asked if question.about == "reaction" for option in question.options]


def complication(effect, **more):
    return {"reactions": [{"name": "Smoke", "kind": "complication", "effect": {"complication": effect, **more}}]}


@pytest.mark.parametrize(("foe", "stress"), [("Bellringer", [5, 3, 3, 2, 2, 2]), ("Cultists", [4, 3, 3, 2, 2, 2])])
def test_the_risk_die_sizes_an_attack(fight, foe, stress):
    t, taken = fight(foe), []
    for risk in range(1, 7):
        t.say(SWING, **MISS, risk=risk, reaction="attack")
        taken.append(t.of("Mara", "stress"))
        t.say("undo")
    assert taken == stress


def test_the_risk_die_sizes_a_threat_that_lands(fight):
    t, taken = fight(), []
    for risk in range(1, 7):
        t.say(SWING, **MISS, risk=risk, reaction="threat")
        t.say("let the threat land")
        taken.append(t.of("Mara", "injuries", "stress"))
        t.say("undo")
        t.say("undo")
    assert taken == [(1, 0), (0, 5), (0, 5), (0, 3), (0, 3), (0, 3)]


def test_the_risk_die_sizes_a_complications_tag(fight):
    t, lengths = fight(Cultists=complication("scene")), []
    for risk in range(1, 7):
        t.say(SWING, **MISS, risk=risk, reaction="Smoke")
        lengths.append(t.state["tags"]["Smoke"]["length"])
        t.say("undo")
    assert lengths == [6, 4, 4, 4, 2, 2]


def test_the_gm_may_aim_elsewhere_or_improvise(fight):
    t = fight()
    t.say(SWING, **MISS, risk=4, reaction="attack Oren")
    t.say("Ines attacks with force", action=1, risk=4, reaction="1 stress")
    assert [t.of(name, "stress") for name in ("Mara", "Oren", "Ines")] == [0, 2, 1]


def test_only_rows_that_fit_the_risk_die_are_offered_each_with_its_effect_and_a_line(fight):
    rows = [{"name": "Pile On", "faces": [1, 2]}, {"name": "Jostle", "faces": [5, 6]}]
    t = fight(Cultists={"reactions": rows})
    t.say(SWING, **MISS, risk=2, reaction="Pile On")
    assert offered(t) == ["Pile On", "attack", "threat", "complication", "none"]
    assert t.asked[-1].options[0].effect == "3 stress"
    assert t.asked[-1].options[0].line


def test_you_choose_hands_one_reaction_to_the_policy_and_a_setting_hands_over_all(fight):
    t = fight(Cultists={"reactions": [{"name": "Pile On"}]})
    assert "Pile On" in t.say(SWING, **MISS, risk=4, reaction="you choose").ruling
    t.say("set foes companion")
    assert "Pile On" in t.say("Ines attacks with force", action=1, risk=4).ruling
    assert not offered(t)


def test_the_policy_does_not_use_one_row_twice_running(fight):
    rows = [{"name": name, "effect": {"stress": 0}} for name in ("Jeer", "Shove", "Spit")]
    t, picked = fight(mode="solo", Cultists={"reactions": rows}), []
    for name in ("Mara", "Oren", "Ines") * 4:
        turn = t.say(f"{name} attacks with authority", action=1, risk=4)
        picked += [row["name"] for row in rows if row["name"] in turn.ruling]
    assert len(picked) == 12 and len(set(picked)) == 3
    assert all(picked[at] != picked[at + 1] for at in range(11))


def test_a_free_roll_cancels_a_threat_and_only_one_comes_a_round(fight):
    t = fight()
    t.say(SWING, **MISS, risk=2, reaction="threat")
    assert "threat" in t.refuses("Oren attacks with conditioning")
    t.say("Mara answers the threat with force", action="6 6")
    assert (t.of("Mara", "stress"), t.marks("Cultists")) == (0, 0)
    t.say("Oren attacks with conditioning", **MISS, risk=2, reaction="none")
    assert "threat" not in offered(t)


def test_the_round_passes_only_once_the_threat_is_settled(fight):
    t = fight()
    t.say("Oren defends Mara")
    t.say("Ines defends Oren")
    t.say(SWING, **MISS, risk=2, reaction="threat")
    assert t.state["conflict"]["round"] == 1
    t.say("Ines answers the threat with force", action=1, defend=6)
    assert (t.state["conflict"]["round"], t.of("Mara", "stress")) == (2, 3)


def test_a_house_rule_makes_the_roll_against_a_threat_risky(fight):
    t = fight(house_rules={"threat_roll_risky": True})
    t.say(SWING, **MISS, risk=2, reaction="threat")
    t.say("Ines answers the threat with force", action=6, risk=4, reaction="attack")
    assert t.of("Ines", "stress") == 2


def test_a_complication_makes_rolls_hard_until_its_tag_is_filled(fight):
    t = fight(Cultists=complication("hard", hard=["surveillance"]))
    t.say(SWING, **MISS, risk=6, reaction="Smoke")
    t.say("Ines attacks Cultists with surveillance, not risky", action="5 5")
    t.say("Oren acts on Smoke with conditioning, not risky", action="4 4")
    assert t.marks("Cultists") == 0
    t.say("Ines attacks Cultists with surveillance, not risky", action="5 5")
    assert t.marks("Cultists") == 2


def test_equal_complications_do_not_add_up_and_three_is_the_most(fight):
    t = fight(Cultists=complication("stress"))
    for name in ("Mara", "Oren", "Ines"):
        t.say(f"{name} attacks Cultists with authority", action=1, risk=6, reaction="Smoke")
    assert [t.of(name, "stress") for name in ("Mara", "Oren", "Ines")] == [1, 1, 1]
    t.say("Mara attacks Cultists with force", **MISS, risk=6, reaction="none")
    assert "complication" not in offered(t)


@pytest.mark.parametrize(("effect", "result"), [("shield", (1, 2)), ("fury", (2, 3))])
def test_a_complication_can_shield_a_foe_or_enrage_it(fight, effect, result):
    t = fight(Cultists=complication(effect))
    t.say(SWING, **MISS, risk=6, reaction="Smoke")
    t.say("Oren attacks Cultists with conditioning", action="4 4", risk=6, reaction="attack")
    assert (t.marks("Cultists"), t.of("Oren", "stress")) == result


def test_a_countdown_strikes_everyone_when_it_runs_out(fight):
    t = fight(Cultists=complication("countdown", rounds=1, stress=2))
    t.say(SWING, **MISS, risk=6, reaction="Smoke")
    t.say("Oren defends Mara")
    t.say("Ines defends Mara")
    assert [t.of(name, "stress") for name in ("Mara", "Oren", "Ines")] == [2, 2, 2]


def test_a_severe_attack_needs_a_one_comes_once_and_loses_a_die_for_each_condition(fight):
    row = {"name": "Great Peal", "kind": "severe", "conditions": ["ears stopped", "rope cut"], "effect": {"strain": 2}}
    t = fight("Bellringer", Bellringer={"reactions": [row]})
    t.say("Ines attacks with force", action=1, risk=2, reaction="none")
    assert "severe" not in offered(t)
    t.say(SWING, **MISS, risk=1, reaction="severe", conditions=2, severe="1 2 3 4")
    assert t.of("Mara", "stress", "strain") == (4, 2)
    t.say("Oren attacks with conditioning", **MISS, risk=1, reaction="none")
    assert "severe" not in offered(t)


def test_a_trauma_counters_once_before_the_defence(fight):
    t = fight("Bellringer", Bellringer={"traumas_known": 1})
    t.say("Oren defends Mara")
    t.say(SWING, action="6 1", risk=1, reaction="attack", trauma="yes", counter=3, defend=4)
    assert (t.of("Mara", "stress"), t.marks("Execution")) == (1, 4)
    t.say("Ines attacks with force", action=1, risk=4, reaction="attack")
    assert "trauma" not in [question.about for question in t.asked]


def test_a_counter_never_fills_the_last_segment(fight):
    t = fight("Bellringer", Bellringer={"traumas_known": 1, "marked": 5})
    t.say(SWING, **MISS, risk=4, reaction="attack", trauma="yes", counter=3)
    assert (t.of("Mara", "stress"), t.marks("Execution")) == (0, 6)
