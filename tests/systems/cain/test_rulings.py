"""A GM's own rulings: improvised reactions, stakes that can be lost, and fewer lines."""

from random import Random

import pytest

from tests.playing import play_out

PARTY = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she", "skills": {"force": 2}, "gear": ["a gun"]}, "Oren": {}, "Old Tom": {}},
    "foes": {"Cultists": {"size": "horde"}, "Bellringer": {"kind": "anomaly", "in_palace": True, "traumas_known": 1}},
    "tags": {"Alarm": 4},
}
ATTACK = "Mara attacks Cultists with force"


@pytest.fixture
def fight(table):
    return table({**PARTY, "conflict": {}})


def react(played, words, risk=3, **answers):
    return played.say(ATTACK, action="4 1", risk=risk, reaction=words, **answers)


def sheets(played, what):
    return [sheet[what] for sheet in played.state["characters"].values()]


@pytest.mark.parametrize(
    ("words", "what", "after"),
    [
        ("an injury", "injuries", [1, 0, 0]),
        ("two stress", "stress", [2, 0, 0]),
        ("9 nonlethal stress", "stress", [5, 0, 0]),
        ("2 stress on Oren and an injury for Old Tom", "stress", [0, 2, 0]),
        ("2 stress on Oren and an injury for Old Tom", "injuries", [0, 0, 1]),
        ("1 stress and 2 strain on Oren", "stress", [0, 1, 0]),
        ("Mara and Oren take 1 stress", "stress", [1, 1, 0]),
        ("1 stress on Oren and Old Tom", "stress", [0, 1, 1]),
        ("Oren takes 1 stress and 3 sin", "strain", [0, 3, 0]),
        ("everyone takes 2 strain", "strain", [2, 2, 2]),
        ("attack on everyone", "stress", [3, 3, 3]),
        ("the hook Owes Oren a Favour", "hooks", [{"Owes Oren a Favour": 0}, {}, {}]),
        ("Oren gains the affliction Deafened", "afflictions", [[], ["Deafened"], []]),
        ("they stab her for 3 stress", "stress", [3, 0, 0]),
        ("a pew lands on Oren's foot for an injury", "injuries", [0, 1, 0]),
        ("a pew falls on her, 2 stress", "stress", [2, 0, 0]),
    ],
)
def test_an_improvised_reaction_is_any_mix_on_any_targets(fight, words, what, after):
    react(fight, words)
    assert sheets(fight, what) == after


@pytest.mark.parametrize(
    ("words", "marked"), [("tick the alarm", 1), ("slash Alarm by 2", 2), ("3 ticks on the alarm", 3)]
)
def test_a_reaction_may_slash_any_tag(fight, words, marked):
    react(fight, words)
    assert (fight.state["tags"]["Alarm"]["marked"], sheets(fight, "stress")) == (marked, [0, 0, 0])


def test_fiction_is_remembered_and_what_is_lost_is_left_lying(fight):
    assert "Mara loses her gun." in fight.prose(react(fight, "she loses her gun"))
    assert "Mara loses her gun" in fight.shown("what do we know")
    assert fight.state["scene"]["things"] == ["a gun"]


def test_a_threat_and_a_complication_in_the_gms_words(fight):
    react(fight, "threat: the roof is coming down")
    fight.say("let it land")
    assert sheets(fight, "stress")[0] == 5
    fight.say(
        "Oren attacks Cultists with force",
        action="1",
        risk=6,
        reaction="complication: Thick Smoke",
        complication="hard",
    )
    assert fight.state["tags"]["Thick Smoke"]["length"] == 2


def test_any_foe_may_react_and_counters_and_guards_apply(fight):
    fight.say("Oren defends Mara")
    react(fight, "Bellringer deals 4 stress", trauma="yes", counter=1, defend=6)
    assert sheets(fight, "stress") == [1, 0, 0]
    assert "About to land: 4 stress for Mara" in next(each.text for each in fight.asked if each.about == "trauma")


def test_whoever_helps_against_a_severe_attack_shares_it(fight):
    react(fight, "Bellringer severe, Oren helps, no counter", risk=1, severe="2 2 2 2 2 2")
    assert sheets(fight, "injuries") == [1, 1, 0]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("3 stres", "of what"),
        ("tick the siren", "no tag called"),
        ("severe", "only an anomaly"),
        ("um, ok", "not a reaction"),
    ],
)
def test_a_reaction_that_cannot_apply_is_refused_and_never_taken_for_a_rows_number(fight, words, reason):
    fight.game.say(f"{ATTACK}, I rolled 4 1, risk 3")
    assert reason in fight.refuses(words)


@pytest.mark.parametrize(
    "lines",
    [
        ["Mara attacks Bellringer with force, I rolled 6 1, risk 2, 4 stress on Oren, counter 1"],
        ["Mara attacks Bellringer with force", "6 1, risk 2, reaction: 4 stress on Oren, counter with a 1"],
    ],
)
def test_the_dice_the_reaction_and_the_counter_come_in_one_line(fight, lines):
    *_, turn = [fight.game.say(line) for line in lines]
    assert turn.question is None
    assert (sheets(fight, "stress"), fight.state["tags"]["Execution"]["marked"]) == ([0, 3, 0], 2)


def test_the_other_sides_goal_ends_the_scene_and_goes_with_it(table):
    played = table(PARTY)
    played.say("start a sneaking scene with goal Vestry of 5, their goal Uproar of 2")
    played.say("Mara acts on Vestry with force", action="4 1", risk=3, reaction="slash Uproar by 2")
    assert "Hit Back" not in [option.name for option in played.asked[-1].options]
    assert played.state["outcome"]["result"] == "lost"
    played.say("next scene")
    assert not {"Vestry", "Uproar"} & played.state["tags"].keys()


def test_the_solo_admin_uses_the_other_sides_goal(table):
    played = table(
        {**PARTY, "foes": {}, "conflict": {"kind": "sneaking", "goals": {"Vestry": 40}, "their_goals": {"Uproar": 40}}},
        mode="solo",
        dice="auto",
    )
    for _ in range(9):
        play_out(played.game, played.game.moves()[0].line, Random(1), usual=True)
    assert played.state["tags"]["Uproar"]["marked"] > 0


def test_ground_is_gained_and_lost_in_a_chase(table):
    played = table(PARTY)
    played.say("start a chase with goal Pursuit of 5")
    played.say("Mara acts on Pursuit with force", action="4 4", risk=3, reaction="lose ground")
    assert played.state["tags"]["Pursuit"]["marked"] == 1


@pytest.mark.parametrize(
    ("line", "result"), [("they win", "lost"), ("we win", "won"), ("we agree terms: the choir goes free", "draw")]
)
def test_the_stakes_can_be_settled(fight, line, result):
    fight.say(line)
    assert fight.state["outcome"]["result"] == result
    assert ("the choir goes free" in fight.shown("facts")) == (result == "draw")


def test_a_third_side_wins_by_its_own_goal(fight):
    fight.say("add side The Press, goal Scoop of 1")
    react(fight, "tick the scoop")
    assert fight.state["outcome"] == {"result": "lost", "winners": ["The Press"]}


def test_a_foe_who_changes_sides_helps_and_shares_the_win(fight):
    fight.say("Cultists changes sides")
    fight.say("Mara attacks Bellringer with force, helped by the Cultists", action="1 1 1", risk=6, reaction="none")
    fight.say("we win")
    assert "Cultists" in fight.state["outcome"]["winners"]


def test_a_friendly_contest_is_won_by_the_first_to_fill_their_own_tag(table):
    played = table(PARTY)
    played.say("start a contest between Mara and Oren, first to 2")
    assert played.state["conflict"]["waiting"] == ["Mara", "Oren"]
    played.say("Oren rolls force, not risky", action="6")
    played.say("Mara rolls force, not risky", action="6 6")
    assert played.state["outcome"] == {"result": "won", "winners": ["Mara"]}


def test_an_act_may_be_against_no_tag_or_make_one(table):
    played = table({**PARTY, "conflict": {"against": ["Bellringer"]}})
    played.say(
        "Oren drags a drowning kid out of the water, conditioning, 6, risk 4", clarify="nothing", reaction="none"
    )
    played.say("Mara acts on a new tag Rescue of 3 with force", action="4 4", risk=6, reaction="none")
    assert (played.state["tags"]["Execution"]["marked"], played.state["tags"]["Rescue"]) == (
        0,
        {"marked": 2, "length": 3},
    )


def test_an_attack_that_starts_the_fight_keeps_its_dice(table):
    played = table(PARTY)
    played.say(f"{ATTACK}, I rolled 4 4, risk 6", reaction="none")
    assert (played.state["conflict"]["round"], played.state["tags"]["Cultists"]["marked"]) == (1, 2)


def test_a_ruling_about_several_is_one_line_and_one_undo(table):
    played = table(PARTY)
    played.say("everyone takes 2 stress and 1 strain")
    played.say("Mara and Oren clear 1 stress")
    assert (sheets(played, "stress"), sheets(played, "strain")) == ([1, 1, 2], [1, 1, 1])
    played.say("undo")
    played.say("undo")
    assert sheets(played, "stress") == [0, 0, 0]


def test_a_correction_that_fits_two_rolls_asks_which(fight):
    fight.say("Oren attacks Cultists with force", action="2", risk=6, reaction="attack")
    assert fight.game.say("no, 5").question.about == "clarify"
    fight.say("action")
    assert fight.state["tags"]["Cultists"]["marked"] == 1


def test_cancelling_a_reroll_says_what_stands(fight):
    react(fight, "none")
    fight.game.say("reroll")
    assert "stands as it was first rolled" in fight.say("cancel").ruling


def test_an_action_skips_the_questions_that_open_a_conflict(table):
    played = table(PARTY)
    played.game.say("start a fight against Cultists")
    played.game.say("our stakes are to get the choir out")
    assert "At stake: to get the choir out." in played.game.say("Oren defends Mara").ruling
    assert played.game.look().question is None


def test_dice_and_a_reaction_outlast_a_question_about_the_line(fight):
    turn = fight.game.say("Oren does something about the Cultists, I rolled 5, risk 2, 1 stress on Mara")
    assert turn.question.about in ("clarify", "confirm")
    while turn.question and turn.question.about in ("clarify", "confirm"):
        turn = fight.game.say("yes")
    assert (turn.question, sheets(fight, "stress")) == (None, [1, 0, 0])


@pytest.mark.parametrize("words", ["the alarm goes up by two", "a verger gains 2 on the alarm"])
def test_a_tag_moves_however_that_is_put(fight, words):
    react(fight, f"1 stress and {words}")
    assert (fight.state["tags"]["Alarm"]["marked"], sheets(fight, "stress")) == (2, [1, 0, 0])


def test_harm_falls_on_whoever_the_fiction_is_aimed_at(fight):
    react(fight, "they round on Oren instead, 2 stress")
    assert sheets(fight, "stress") == [0, 2, 0]


@pytest.mark.parametrize("words", ["a cultist snatches her gun", "her gun breaks and she takes 1 stress"])
def test_gear_that_is_taken_or_broken_is_no_longer_carried(fight, words):
    react(fight, words)
    assert fight.state["scene"]["things"] == ["a gun"]


def test_another_reaction_takes_the_place_of_the_last_even_after_a_resume(fight):
    react(fight, "2 stress")
    fight.resume()
    fight.say("no, I meant 1 stress on Oren")
    assert (sheets(fight, "stress"), fight.state["tags"]["Cultists"]["marked"]) == ([0, 1, 0], 1)


def test_a_correction_that_cannot_be_made_changes_nothing(fight):
    react(fight, "the hook Marked")
    assert "no, I meant" in fight.refuses("actually that hook should be on Oren, not Mara")


@pytest.mark.parametrize(("words", "strain"), [("none", 0), ("2 strain", 2)])
def test_a_reaction_that_looks_like_dice_comes_with_its_action(fight, words, strain):
    fight.say(f"{ATTACK}, I rolled 4 1, risk 3, {words}")
    assert sheets(fight, "strain") == [strain, 0, 0]


def test_a_reaction_that_nothing_called_for_is_said_to_be_unused(table):
    assert "“2 stress” was not used" in table(PARTY).say("Oren rolls covert, I rolled 4, reaction: 2 stress").ruling


@pytest.mark.parametrize(
    "line",
    [
        "now it's a chase: you have to reach the ferry, 5 segments, before Nightfall fills at 4",
        "start a chase, our goal is Reach the ferry of 5 and their goal is Nightfall of 4",
    ],
)
def test_a_scene_is_set_out_in_the_gms_words(table, line):
    understood = table(PARTY).game.say(line).understood
    assert understood == "start a chase with goal Reach the ferry of 5, their goal Nightfall of 4"


def test_a_verb_that_sounds_like_a_name_is_the_doers_verb(table):
    played = table({**PARTY, "characters": {"Odile": {}, "Wren": {}}, "conflict": {}})
    assert played.game.say("Odile runs the Cultists through, force").understood.startswith("Odile")


def test_a_tag_can_be_filled_and_an_absent_foe_spoken_of(table):
    played = table({**PARTY, "conflict": {"against": ["Cultists"]}})
    react(played, "fill the alarm, and the Bellringer hears it all")
    assert played.state["tags"]["Alarm"]["marked"] == 4


def test_old_goals_go_when_the_next_conflict_begins(table):
    played = table(PARTY)
    for line in ("start a chase with goal Ferry of 5", "they win", "start a trial with goal Acquittal of 4"):
        played.say(line)
    assert "Acquittal" in played.state["tags"]
    assert "Ferry" not in played.state["tags"]


def test_a_doubtful_action_at_the_opening_questions_is_offered_with_its_odds(table):
    game = table(PARTY).game
    game.say("start a sneaking scene with goal Vestry of 5")
    turn = game.say("Oren picks the lock on the side door, I rolled 5, risk 3")
    assert turn.ok
    assert "Vestry" in turn.understood
