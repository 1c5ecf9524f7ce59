"""Ideas that heed the speaker, the last roll, the stated subject and the setting."""

import pytest

from tests.narration.test_spoken_ideas import drawn_from, ideas

OASIS = {
    "system": "cain",
    "characters": {"Samira": {"pronouns": "she"}, "Idris": {"pronouns": "he"}},
    "world": {
        "here": "the wedding tent",
        "places": {"the wedding tent": {"description": "Carpets and lamps."}},
        "people": {
            "Leyla": {"at": "the wedding tent", "pronouns": "she", "description": "The bride, hennaed and furious."},
        },
    },
}


@pytest.mark.parametrize(
    ("line", "pool", "tag"),
    [
        ("a line for Leyla, plaiting a halter", "aside", "person"),
        ("a line for Leyla, claiming the well as her own", "speech", "laying-claim"),
        ("how does the crowd react?", "reaction", "wedding"),
        ("describe the weather as they set out", "weather", "unsorted"),
        ("describe the sea through the window", "view", "afloat"),
    ],
)
def test_every_option_comes_from_the_apt_table(table, line, pool, tag):
    options = ideas(table(OASIS, mode="gm"), line)
    assert len(options) == 3
    assert all(drawn_from(each, pool, tag) for each in options), options


@pytest.mark.parametrize(
    ("line", "held"),
    [
        ("a line for the drovers, complaining about the heat", "one of the drovers"),
        ("a notice about the tolls", "the tolls"),
        ("a prayer for rain", "rain"),
        ("a line for the bride, refusing to dance", "Leyla"),
    ],
)
def test_every_option_holds_what_was_asked_for(table, line, held):
    assert all(held in each.lower() or held in each for each in ideas(table(OASIS, mode="gm"), line))


def test_a_relative_clause_is_not_taken_for_news(table):
    options = ideas(table(OASIS, mode="gm"), "a line for Leyla, demanding the money she is owed")
    assert "the money I am owed" in options[0]
    assert not any("that the money" in each for each in options)


def test_a_role_is_whoever_is_written_as_it(table):
    assert "hennaed and furious" in ideas(table(OASIS, mode="gm"), "describe the bride")[0]


def test_a_consequence_comes_from_whoever_the_last_roll_concerned(table):
    played = table(OASIS, mode="gm", dice="auto")
    played.game.say("Idris rolls authority to order Leyla out")
    assert all("Leyla" in each and "Idris" in each for each in ideas(played, "a consequence")[:2])


def test_names_follow_the_scenarios_own(table):
    names = {"Qamar", "Sahab", "Anbar", "Zaytun", "Rih", "Sukkar"}
    assert all(each.split()[-1][:-1] in names for each in ideas(table(OASIS, mode="gm"), "names for a camel"))
