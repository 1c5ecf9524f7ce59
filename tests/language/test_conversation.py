"""Talking to people in the story, and lines that do several things on the way."""

import pytest

from tests.language.meaning import meanings
from tests.world.worlds import GAMES

pytestmark = pytest.mark.usefixtures("encoder")


@pytest.fixture
def green(table):
    return table("switchboard", mode="solo", seed=5)


@pytest.fixture
def office(green):
    green.say("go to the post office")
    return green


def test_a_yes_or_no_on_somebody_s_topic_goes_to_them_and_not_to_the_oracle(green):
    assert "oracle" not in green.shown("Hasn't anyone sent for an engineer?")


def test_a_question_is_passed_on_to_whoever_knows(office):
    assert "might know about the exchange" in office.shown("Ada, where was the exchange?")


def test_speech_without_quotation_marks_is_heard(table):
    shown = table(GAMES["cain"], mode="solo").shown("Oh, Mrs Kettle. It wasn't your fault.")
    assert shown.startswith("You say to Mrs Kettle, “Oh, Mrs Kettle. It wasn't your fault.” Mrs Kettle ")


def test_somebody_who_is_asked_along_comes(office):
    office.say("Ada, will you come with me?")
    assert "Ada Lovell" in office.shown("go to the Ship Inn")


def test_a_deed_and_then_a_question_are_both_answered(green):
    green.say("go to the sea wall")
    assert "carrying the fire axe, the torch and the brass plug" in green.shown("I take the plug. What am I carrying?")


def test_a_thing_that_is_taken_and_read_is_described_once(green):
    green.say("go to the Ship Inn")
    assert green.shown("I pick up the photograph and look at it").count("Enid and Frank") == 1


def test_how_a_foe_stands_is_asked_by_its_pronoun(table):
    assert meanings(table("baggage", mode="solo"), "how close is it to going down?") == ["status Foundling"]


def test_whoever_is_pulled_clear_is_not_the_one_who_rolls(table):
    played = table("baggage")
    assert meanings(played, "Felix steps in and shoves it away from Ruth with force")[0].startswith("Felix ")


def test_a_skill_may_follow_the_foe_with_no_comma(table):
    assert meanings(table("baggage"), "Ruth talks down the Foundling authority") == [
        "Ruth attacks Foundling with authority"
    ]


def test_somebody_who_storms_out_is_gone(table):
    house = table("wreckers")
    assert "Wenna storms out of the house." in house.shown("Wenna storms out of the house")
    assert "Wenna" not in house.shown("who is here")


def test_going_back_to_somebody_finds_them_where_there_is_no_hunt(office):
    office.say("go to the Ship Inn")
    assert "post office" in office.shown("go back to Ada")


@pytest.mark.parametrize(
    ("scenario", "line", "topic"),
    [
        ("switchboard", "Is there a time limit?", "Time limits"),
        ("switchboard", "Can I run away if it goes badly?", "Fleeing"),
        ("switchboard", "What happens when my stress fills up?", "Stress and injuries"),
        ("switchboard", "Can I spend my experience on anything yet?", "XP and advances"),
        ("wreckers", "Did that cost me any time?", "Time"),
        ("wreckers", "If it comes to a fight, can I die?", "Death"),
        ("wreckers", "Seven dice! What does defending do exactly?", "Defensive actions"),
    ],
)
def test_a_question_about_the_game_goes_to_the_rules_and_not_to_the_oracle(table, scenario, line, topic):
    assert table(scenario, mode="solo").shown(line).startswith(f"{topic}: ")


@pytest.mark.parametrize("line", ["Can I see anything at the Ship Inn from here?", "Is it safe to listen on the line?"])
def test_a_question_about_a_deed_does_not_do_it(green, line):
    turn = green.game.say(line)
    assert turn.question is None
    assert "On to" not in turn.ruling


@pytest.mark.parametrize(
    ("scenario", "line", "understood"),
    [
        ("wreckers", "Kerra swings across on a rope, roll react", "Kerra rolls react"),
        ("wreckers", "I take a cutting to grow later, roll endure", "Kerra rolls endure"),
        ("switchboard", "I study the floor plan, investigation", "Tess rolls investigation"),
    ],
)
def test_a_deed_that_calls_for_its_roll_gets_one(table, scenario, line, understood):
    assert table(scenario, mode="solo", dice="auto").game.say(line).understood == understood


@pytest.mark.parametrize("line", ["hey wenna whats going on with the light", "whos carts are these wenna"])
def test_somebody_is_hailed_without_commas(table, line):
    assert any(it.startswith("Kerra asks Wenna about") for it in meanings(table("wreckers", mode="solo"), line))


def test_an_accusation_gives_nothing_away(green):
    for line in ("go to the Ship Inn", "take the photograph", "go to the post office"):
        green.say(line)
    offered = meanings(green, "I put it to you, Miss Lovell, that Frank was with you that night.")
    assert not [each for each in offered if " gives " in each]


def test_a_thing_that_lies_here_is_picked_up_to_be_given(green):
    green.say("go to the Ship Inn")
    assert "gives the photograph to Mr Tuckett" in green.shown("I give the photograph to Mr Tuckett")


def test_a_topic_is_found_among_other_words(green):
    assert meanings(green, "Tess asks him about the calls at night") == ["Tess asks Constable Pryce about the calls"]


def test_the_only_woman_here_is_the_woman(office):
    assert meanings(office, "I take a good look at the woman") == ["describe Ada Lovell"]


def test_a_verb_that_sounds_like_a_name_is_nobody(table):
    played = table({"system": "cain", "characters": {"Imani": {}, "Callum": {}}})
    assert meanings(played, "Imani tries to calm the old lady down, with connection")[0].startswith("Imani ")


def test_a_question_is_not_lost_in_what_is_told_before_it(office):
    shown = office.shown("I gently tell Ada I'm sorry about her sister and ask her about the flood")
    assert "You tell Ada Lovell you are sorry about her sister." in shown
    assert "Ada Lovell says" in shown
