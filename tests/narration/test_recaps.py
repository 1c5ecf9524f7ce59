"""The story so far, whatever the wording of its facts."""

import pytest

from companion.narration import grammar, recap
from tests.narration.test_spoken_ideas import drawn_from, ideas

MILL = {
    "system": "cain",
    "summary": "A mill where the wheel turns backwards.",
    "characters": {"Asa": {"pronouns": "he"}},
    "foes": {"Miller": {}},
    "world": {
        "here": "the loft",
        "places": {
            "the loft": {"description": "A storm is brewing.", "secrets": ["A boy died here.", "The will was forged."]},
            "the captain's cabin": {},
        },
        "people": {"Old Silas": {"at": "the loft", "pronouns": "he", "secrets": ["He forged the will."]}},
    },
}


def test_last_time_tells_each_thing_once_and_the_terms(table):
    played = table(MILL, mode="gm")
    for line in ("reveal the secret of the loft",) * 2 + ("reveal the secret of Silas", "start a fight"):
        played.say(line)
    played.say("we agree terms: the Miller keeps the wheel")
    for told in ideas(played, "last time"):
        assert "boy died in the loft" in told
        assert told.count("forged") == told.count("It was agreed that the Miller keeps the wheel.") == 1
        assert "that It" not in told
        assert "A mill where" not in told


@pytest.mark.parametrize(
    ("text", "whole"),
    [("Murder at the vicarage.", False), ("A hunt for the king.", False), ("A circus is snowed in.", True)],
)
def test_a_blurb_is_no_sentence(text, whole):
    assert recap.has_a_verb(text) == whole


def test_the_plain_form_of_a_participle():
    verbs = "explode hope writhe waste engage assume complete create explore require blossom purr buzz swell".split()
    pairs = {f"{verb.removesuffix('e')}ing": verb for verb in verbs} | {"travelling": "travel", "untying": "untie"}
    assert {each: grammar.from_participle(each) for each in pairs} == pairs


@pytest.mark.parametrize(
    ("line", "pool", "tag"),
    [
        ("describe the weather", "weather-coming", "storm"),
        ("a consequence for getting lost", "cost", "straying"),
        ("a complication with the radio", "twist-on", "signal"),
    ],
)
def test_the_first_option_is_of_its_sort(table, line, pool, tag):
    assert drawn_from(ideas(table(MILL, mode="gm"), line)[0], pool, tag)


@pytest.mark.parametrize(
    ("line", "held", "lacked"),
    [
        ("a line for Silas, warning them", "Silas", "Asa"),
        ("a rumour about the captain", "the captain", "cabin"),
        ("a name for a lighthouse", "Lighthouse", "{"),
        ("describe the city below", "the city", "city below"),
    ],
)
def test_options_are_of_what_was_asked_for(table, line, held, lacked):
    told = " ".join(ideas(table(MILL, mode="gm"), line))
    assert held in told
    assert lacked not in told
