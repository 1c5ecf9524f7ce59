"""Ideas that heed the speaker, the last roll, the stated subject and the setting."""

import re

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
        ("a complication with the camels", "twist-on", "beasts"),
        ("what do the drovers do next", "move", "crowd"),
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
        ("a line for Leyla, plaiting a halter", "a halter"),
        ("a line for Leyla, calling the goats to supper", "supper"),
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


PIER = {
    "system": "cain",
    "characters": {"Samira": {"pronouns": "she"}, "Idris": {"pronouns": "he"}},
    "world": {"here": "the station", "places": {"the station": {"description": "Rain drums on a row of beehives."}}},
}


def test_what_is_written_of_a_place_outweighs_its_sort(table):
    played = table(PIER, mode="gm")
    assert all(re.search("(?i)rain|drizzle|drops", each) for each in ideas(played, "describe the weather"))
    assert sum(drawn_from(each, "smell", "station") for each in ideas(played, "what does it smell like")) == 1


def test_a_consequence_tells_the_deed_and_falls_on_nobody_who_did_not_act(table):
    options = ideas(table(PIER, mode="gm"), "a consequence for crossing the thin ice")
    assert any(each.startswith("You cross the thin ice. ") for each in options)
    assert not any(re.search("Samira|Idris|the other side", each) for each in options)


def test_wrapping_up_gives_a_closing(table):
    assert len(ideas(table(PIER, mode="gm"), "wrap up the session")) == 3


def test_a_characters_look_is_told_once(table):
    played = table(PIER, mode="gm")
    assert len(played.game.say("Idris looks at the signal box").offer.ideas) == 1
    assert len(ideas(played, "more")) == 3
