"""Lines, reactions, pieces and turns that fit what was asked and who is there."""

import pytest

from companion.engine.beats import Actor
from companion.narration import styles
from companion.narration.ideas.cues import Cue, cue_in

MILL = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she"}},
    "world": {
        "here": "the loft",
        "places": {"the loft": {"description": "Sacks and cobwebs."}, "the yard": {}},
        "people": {
            "Abel": {"at": "the loft", "pronouns": "he", "wants": "his wages"},
            "Tess": {"at": "the yard", "pronouns": "she", "wants": "to sell the mill"},
        },
    },
}


def ideas(played, line):
    turn = played.game.say(line)
    assert turn.ok, turn.ruling
    return [text[3:] for text in played.game.tell(turn)]


def drawn_from(option, pool, tag):
    pools = (each for each in styles.tables().pools[pool] if any(tag in need for need in each.needs))
    return any(row.mark in option.lower() for each in pools for row in each.templates() if len(row.mark) > 9)


@pytest.mark.parametrize(
    ("cue", "read"),
    [
        ("explaining why he lied", Cue("explaining", "why", "I lied")),
        ("asking where they are going", Cue("asking", "wh", "where you are going")),
        ("screams a warning", Cue("alarming")),
        ("screaming at them to get back", Cue("alarming", "to", "get back")),
        ("blaming Tess", Cue("blaming", "object", "Tess")),
        ("cheering Mara up", Cue("comforting")),
        ("while changing the subject", Cue("evading")),
        ("telling them what he saw", Cue("recounting")),
        ("when they surrender", Cue("reacting")),
    ],
)
def test_a_cue_is_read_in_the_sense_that_was_meant(cue, read):
    assert cue_in(cue, Actor("Abel", "he")) == read


@pytest.mark.parametrize(
    ("line", "pool", "tag"),
    [
        ("a line for Abel, justifying what he has done", "speech", "justifying"),
        ("what does Abel want, in his own words?", "speech", "wanting"),
        ("how does Abel react to being accused?", "reaction", "accused"),
        ("a letter from Tess asking for help", "written", "beseeching"),
        ("give me a letter", "piece", "letter"),
        ("what is Tess doing meanwhile?", "move", "away"),
        ("a rumour about the merger talks", "rumour-on", "matter"),
    ],
)
def test_every_option_is_to_the_purpose(table, line, pool, tag):
    options = ideas(table(MILL, mode="gm"), line)
    assert len(options) == 3
    assert all(drawn_from(each, pool, tag) for each in options), options


@pytest.mark.parametrize(("line", "pool"), [("what happens next?", "next"), ("give me a complication", "twist")])
def test_no_strangers_bustle_through_a_quiet_place(table, line, pool):
    played = table(MILL, mode="gm")
    assert not [each for _ in range(6) for each in ideas(played, line) if drawn_from(each, pool, "busy")]


def test_somebody_elsewhere_acts_on_what_they_want(table):
    played = table(MILL, mode="gm")
    played.say("We go to the yard")
    assert any("get his wages" in each for each in ideas(played, "what happens next?"))
