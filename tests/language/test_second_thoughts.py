"""Lines that name a deed without doing it: a demand, a thing put off, a regret, a question for the oracle."""

import pytest

from tests.language.meaning import meanings

pytestmark = pytest.mark.usefixtures("encoder")


@pytest.fixture
def green(table):
    return table("switchboard", mode="solo", seed=5)


@pytest.fixture
def beaten(table):
    return table("ferry", mode="solo", seed=1)


@pytest.mark.parametrize("line", ["give up, Dray", "Dray, surrender!", "I tell him to surrender", "one more kick"])
def test_nobody_gives_for_being_told_to(beaten, line):
    beaten.say("bring down the pain")
    assert not [each for each in meanings(beaten, line) if each.endswith(" gives")]


def test_a_refusal_to_back_down_presses_the_contest(beaten):
    assert meanings(beaten, "no way im not backing down")[0] == "Isaude brings down the pain"


def test_a_refusal_to_fight_lets_the_contest_stand(beaten):
    assert meanings(beaten, "im not gonna fight him over it, i let it go") == ["accept"]


def test_what_is_put_off_is_not_done(green):
    assert meanings(green, "Before I go to the pub, I ask Pryce about the flood") == [
        "Tess asks Constable Pryce about the flood"
    ]


def test_a_regret_offers_to_take_the_line_back(green):
    green.say("go to the Ship Inn")
    assert meanings(green, "No, I didn't want to go there")[0] == "undo"


def test_a_regret_with_what_was_wanted_replaces_the_line(green):
    green.say("go to the Ship Inn")
    shown = green.shown("No, I didn't want to go there. I wanted to ask about the flood")
    assert "Undone: go to the Ship Inn" in shown
    assert "Enid Lovell" in shown


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Is the constable lying? I'd say it's likely.", "oracle, likely: Is the constable lying"),
        ("Is there anyone in the post office? Fifty-fifty.", "oracle: Is there anyone in the post office"),
        ("is it raining (probably not)", "oracle, unlikely: is it raining"),
    ],
)
def test_odds_in_passing_go_to_the_oracle(green, line, meant):
    assert meanings(green, line) == [meant]


def test_the_oracle_does_not_say_yes_to_either_of_two(green):
    assert "Is it raining? " in green.shown("Is it raining or snowing?")


def test_a_fact_that_only_names_a_place_does_not_answer_for_it(green):
    assert "oracle" in green.shown("Is the sea wall guarded?")


def test_a_greeting_raises_no_topic(green):
    assert meanings(green, "I walk up to Pryce and say hello") == ["Tess talks to Constable Pryce"]


def test_a_name_on_a_tag_makes_no_new_tag(table):
    line = "Felix calls each bag by the name on its tag, attacking with connection"
    assert meanings(table("baggage"), line) == ["Felix attacks Foundling with connection"]


@pytest.mark.parametrize(
    "line", ["Ida rolled covert last session and it went badly", "I tried that yesterday with covert, useless"]
)
def test_a_memory_of_a_roll_rolls_nothing(table, line):
    assert not table({"system": "cain", "characters": {"Ida": {}}}, dice="auto").game.say(line).events
