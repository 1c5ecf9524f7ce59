import pytest

CALM = {"risk": 4, "reaction": "none"}


@pytest.mark.parametrize(("face", "stress"), [(1, (2, 1)), (3, (2, 1)), (4, (2, 0)), (5, (2, 0)), (6, (1, 0))])
def test_a_defender_lessens_the_hurt_and_on_a_low_roll_shares_it(fight, face, stress):
    t = fight()
    t.say("Oren defends Mara")
    t.say("Mara attacks Cultists with force", action="4 2", risk=2, reaction="attack", defend=face)
    assert (t.of("Mara", "stress"), t.of("Oren", "stress")) == stress


def test_only_the_earliest_defender_rolls(fight):
    t = fight()
    t.say("Ines defends Mara")
    t.say("Oren defends Mara")
    t.say("Mara attacks Cultists with force", action="4 2", risk=2, reaction="attack", Ines=1)
    assert [t.of(name, "stress") for name in ("Mara", "Oren", "Ines")] == [2, 0, 1]


def test_a_guard_is_not_rolled_without_stress_and_ends_with_the_defenders_next_action(fight):
    t = fight()
    t.say("Oren defends Mara")
    t.say("Mara attacks Cultists with force", action="1 1", **CALM)
    t.say("Ines attacks Cultists with force", action=1, **CALM)
    t.say("Oren attacks Cultists with conditioning", action="1 1", **CALM)
    t.say("Mara attacks Cultists with force", action="1 1", risk=4, reaction="attack")
    assert t.of("Mara", "stress") == 2


def test_nobody_defends_themselves(fight):
    assert "ally" in fight().refuses("Mara defends Mara")


def test_a_team_rolls_its_best_skill_once_and_shares_what_follows(fight):
    t = fight()
    t.say("Oren attacks Cultists with force, helped by Mara", action="1 2", risk=4, reaction="attack")
    assert t.of("Oren", "stress", "pathos") == t.of("Mara", "stress", "pathos") == (2, 1)
    assert "already acted" in t.refuses("Mara attacks Cultists with force")


def test_a_set_up_gives_one_roll_an_advantage(fight):
    t = fight()
    t.say("Ines sets up Mara with surveillance", action="4 1", **CALM)
    assert "already set up" in t.refuses("Oren sets up Mara with conditioning")
    t.say("Mara attacks Cultists with force", action="1 1 4", **CALM)
    t.say("Oren defends Ines")
    t.say("Mara attacks Cultists with force", action="1 4", **CALM)
    assert t.marks("Cultists") == 2


def test_a_failed_set_up_gives_nothing(fight):
    t = fight()
    t.say("Ines sets up Mara with surveillance", action="1 1", **CALM)
    t.say("Mara attacks Cultists with force", action="1 4", **CALM)
    assert t.asked[0].count == 2


def test_a_set_up_can_take_away_the_risk(fight):
    t = fight()
    t.say("Ines sets up Mara with surveillance for less risk", action="4 1", **CALM)
    t.say("Mara attacks Cultists with force", action="4 4")
    assert t.marks("Cultists") == 2


def test_a_created_tag_helps_every_act_roll_until_the_scene_ends(fight):
    t = fight()
    t.say("Oren analyzes with investigation to create Loose Rope for advantage", action="4 1", **CALM)
    t.say("Mara attacks Cultists with force", action="1 1 4", **CALM)
    t.say("Ines sets up Mara with surveillance", action="1 1", **CALM)
    assert t.asked[0].count == 2
    t.say("we give up")
    assert "Loose Rope" not in t.state["tags"]


def test_analysis_reveals_what_a_foe_can_do(fight):
    t = fight(mode="solo", Cultists={"wants": "to ring the bell", "reactions": [{"name": "Censer Swing"}]})
    assert "Censer" not in t.say("status Cultists").ruling
    ruling = t.say("Oren analyzes Cultists with investigation", action="4 1", risk=6).ruling
    assert "to ring the bell" in ruling
    assert "Censer Swing" in t.say("status Cultists").ruling


def test_one_who_flees_takes_the_reaction_first_and_then_stays_out(fight):
    t = fight()
    t.say("Mara flees", risk=2, reaction="attack")
    assert t.of("Mara", "stress", "status") == (3, "fled")
    assert "fled" in t.refuses("Oren defends Mara")


def test_each_acts_once_in_any_order_and_then_the_round_passes(fight):
    t = fight()
    t.say("Ines defends Oren")
    assert "Mara and Oren" in t.refuses("Ines defends Mara")
    t.say("Mara defends Oren")
    assert t.state["conflict"]["round"] == 1
    t.say("Oren defends Mara")
    assert t.state["conflict"]["round"] == 2


def test_a_conflict_asks_for_its_stakes_and_shows_them(scene):
    t = scene()
    t.say("start a conflict against Cultists", stakes=["save the choirboy", "finish the rite"])
    assert "save the choirboy" in t.say("status").ruling


def test_the_winning_blow_draws_only_an_attack(fight):
    t = fight(Cultists={"marked": 5})
    t.say("Mara attacks Cultists with force", action="6 6", risk=2, reaction="attack")
    assert not {"threat", "complication"} & {option.name for option in t.asked[-1].options}
    assert (t.state["outcome"]["result"], t.state["conflict"], t.of("Mara", "stress")) == ("won", None, 3)


def test_a_chase_is_lost_to_its_limit(scene):
    t = scene(conflict={"kind": "chase", "against": [], "goals": {"Escape": 5}, "limit": 1})
    t.say("Mara acts on Escape with coordination", action="4 4 4", risk=2, reaction="attack")
    t.say("Oren defends Mara")
    t.say("Ines defends Mara")
    assert (t.state["outcome"]["result"], t.of("Mara", "stress")) == ("time", 3)


def test_a_trial_is_won_by_its_goal_and_not_by_beating_the_foe(fight):
    t = fight(conflict={"kind": "trial", "goals": {"Verdict": 2}}, Cultists={"marked": 5})
    t.say("Mara attacks Cultists with force", action="6 6", **CALM)
    assert t.state["outcome"] is None
    t.say("Oren acts on Verdict with investigation", action="4 4", **CALM)
    assert t.state["outcome"]["result"] == "won"


def test_the_scene_is_fled_when_the_living_are_all_out(fight):
    t = fight()
    t.say("Ines takes 7 stress")
    t.say("Mara flees", **CALM)
    t.say("Oren flees", **CALM)
    assert (t.state["outcome"]["result"], t.of("Mara", "status")) == ("fled", "active")


def test_the_scene_is_lost_when_all_are_dead(fight):
    t = fight()
    for name in ("Mara", "Oren", "Ines"):
        t.say(f"{name} takes 7 stress")
    assert t.state["outcome"] == {"result": "lost", "winners": ["Cultists"]}


def test_an_anomaly_outside_its_palace_retreats_and_heals_when_next_met(fight):
    t = fight("Bellringer", Bellringer={"in_palace": False})
    t.say("Mara attacks Bellringer with coordination, 1 advantage", action="6 6 6 6", **CALM)
    assert t.state["outcome"]["result"] == "retreated"
    t.say("start a conflict against Bellringer", recover=3)
    assert t.marks("Execution") == 1


def test_characters_foes_and_tags_are_added_and_corrected_in_play(fight):
    t = fight()
    t.say("add character Tobias")
    t.say("add tag Barricade of 3")
    t.say("set Tobias's stress to 4")
    t.say("rename Tobias to Toby")
    t.say("remove Ines")
    assert (t.of("Toby", "stress"), t.state["tags"]["Barricade"]["length"]) == (4, 3)
    assert t.state["conflict"]["waiting"] == ["Mara", "Oren", "Toby"]
    assert "0 to 5" in t.refuses("set Toby's stress to 6")
