import pytest

CALM = {"risk": 4, "reaction": "none"}


@pytest.mark.parametrize(("faces", "slashes"), [("1 2 3", 0), ("3 4 1", 1), ("4 5 6", 3)])
def test_each_four_five_or_six_slashes_once(fight, faces, slashes):
    t = fight()
    t.say("Mara attacks Cultists with coordination", action=faces, **CALM)
    assert t.marks("Cultists") == slashes


def test_a_skill_that_is_not_on_the_sheet_is_one(fight):
    t = fight()
    t.say("Mara attacks Cultists with authority", action=5, **CALM)
    assert t.asked[0].count == 1


@pytest.mark.parametrize(("category", "dice"), [(1, 1), (2, 1), (3, 2), (5, 3)])
def test_mental_is_half_the_category_rounded_up_and_costs_a_burst(fight, category, dice):
    t = fight("Bellringer", Mara={"category": category})
    t.say("Mara attacks Bellringer with mental", action=" ".join("4" * dice), **CALM)
    assert (t.marks("Execution"), t.of("Mara", "bursts")) == (dice, 2)


@pytest.mark.parametrize(("faces", "slashes"), [("6 3", 0), ("6 4", 1), ("6 6", 1)])
def test_with_no_dice_the_lower_of_two_counts(fight, faces, slashes):
    t = fight()
    t.say("Oren attacks Cultists with force", action=faces, **CALM)
    assert t.marks("Cultists") == slashes


def test_an_advantage_on_no_skill_is_one_plain_die(fight):
    t = fight()
    t.say("Oren attacks Cultists with force, 1 advantage", action=4, **CALM)
    assert t.marks("Cultists") == 1


def test_advantages_past_three_are_ignored_and_no_burst_is_wasted(fight):
    t = fight()
    t.say("Mara attacks Cultists with force, 4 advantages, spending a burst", action="1 1 1 1 4", **CALM)
    assert t.of("Mara", "bursts") == 3


def test_a_burst_buys_one_advantage(fight):
    t = fight()
    t.say("Mara attacks Cultists with force, spending a burst", action="4 4 4", **CALM)
    assert (t.marks("Cultists"), t.of("Mara", "bursts")) == (3, 2)


def test_strain_stands_in_when_no_burst_is_left(fight):
    t = fight("Bellringer", Mara={"bursts": 0})
    t.say("Mara attacks Bellringer with mental", action=4, strain=3, **CALM)
    assert t.of("Mara", "bursts", "strain") == (0, 3)


def test_a_player_may_take_strain_and_keep_the_burst(fight):
    t = fight("Bellringer")
    t.say("Mara attacks Bellringer with mental, with strain", action=4, strain=2, **CALM)
    assert t.of("Mara", "bursts", "strain") == (3, 2)


def test_mundane_attacks_on_an_anomaly_are_hard_unless_the_admin_says_not(fight):
    t = fight("Bellringer")
    t.say("Mara attacks Bellringer with coordination", action="4 5 6", **CALM)
    assert t.marks("Execution") == 1
    t.say("Oren attacks Bellringer with conditioning, not hard", action="4 5", **CALM)
    assert t.marks("Execution") == 3


def test_an_action_that_is_not_risky_draws_no_reaction(fight):
    t = fight()
    t.say("Mara attacks Cultists with force, not risky", action="1 1")
    assert t.of("Mara", "stress") == 0


def test_the_worst_risk_cancels_no_success(fight):
    t = fight()
    t.say("Mara attacks Cultists with force", action="4 4", risk=1, reaction="attack")
    assert t.marks("Cultists") == 2


def test_a_tag_is_never_slashed_past_its_length(scene):
    t = scene(tags={"Door": 2})
    t.say("Mara acts on Door with coordination", action="6 6 6")
    assert t.marks("Door") == 2
    assert "already full" in t.refuses("Oren acts on Door with conditioning")


def test_pathos_comes_from_failure_and_stops_at_three(scene):
    t = scene(Mara={"pathos": 2})
    for _ in range(2):
        t.say("Mara rolls force", action="1 3")
        assert t.of("Mara", "pathos") == 3


def test_extreme_agony_goes_past_the_limit_once_a_game_session(scene):
    t = scene(Mara={"pathos": 2})
    t.say("Mara rolls force, 3 advantages, extreme agony", action="1 1 1 1 1 1 1")
    assert t.of("Mara", "pathos") == 1
    assert "end session" in t.refuses("Mara rolls force, extreme agony")
    t.say("end session")
    t.say("Mara rolls force, extreme agony", action="4 1 1")
    assert t.of("Mara", "pathos") == 0


def test_a_fate_roll_reads_like_the_risk_die(scene):
    assert "better than expected" in scene().say("roll fate", fate=6).ruling


def test_the_successes_will_do_in_place_of_the_faces(fight):
    t = fight()
    t.say("Mara attacks Cultists with force", action="2 successes", **CALM)
    assert t.marks("Cultists") == 2


@pytest.mark.parametrize(
    ("answer", "cause"), [("4", "2 dice"), ("4 5 6", "2 dice"), ("4 7", "1 to 6"), ("3 successes", "0 to 2")]
)
def test_physical_dice_are_checked_for_count_and_range(fight, answer, cause):
    t = fight()
    t.game.say("Mara attacks Cultists with force")
    assert cause in t.refuses(answer)


def test_players_roll_their_own_dice_and_the_companion_the_rest(fight):
    t = fight(mode="solo", dice="players")
    turn = t.say("Mara attacks Cultists with force", action="4 2")
    assert [question.about for question in t.asked] == ["action"]
    assert "Risk [" in turn.ruling


def test_a_house_rule_changes_any_number(fight):
    t = fight(house_rules={"success_on": 5, "lesser_attack": [1, 1, 1, 1, 1, 1]})
    t.say("Mara attacks Cultists with force", action="4 5", risk=1, reaction="attack")
    assert (t.marks("Cultists"), t.of("Mara", "stress")) == (1, 1)
