"""Prompts that answer what the GM asked, and not only what kind of thing was asked for."""

import re

import pytest

from companion.engine.beats import Actor
from companion.narration import styles
from companion.narration.ideas.cues import Cue, cue_in

LOCK = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she"}},
    "foes": {"Pale Rowers": {"size": "group"}},
    "world": {
        "here": "the lock",
        "places": {
            "the lock": {
                "description": "Black gates, a lamp on a pole and a row of mooring rings.",
                "facts": ["Both gates have been chained shut."],
            },
            "the boathouse": {},
        },
        "people": {"Abel": {"at": "the lock", "pronouns": "he", "voice": "Gruff."}},
    },
}


def ideas(played, line):
    turn = played.game.say(line)
    assert turn.ok, turn.ruling
    return [text[3:] for text in played.game.tell(turn)]


@pytest.mark.parametrize(
    ("cue", "read"),
    [
        ("complaining about his knees", Cue("complaining", "about", "my knees")),
        ("as he begs them not to open the gates", Cue("pleading", "not-to", "open the gates")),
        ("furious that they have woken him", Cue("raging", "that", "you have woken me")),
        ("admitting he is afraid", Cue("confessing", "that", "I am afraid")),
        ("admitting that he never locks up", Cue("confessing", "that", "I never lock up")),
        ("demanding their papers", Cue("demanding", "object", "your papers")),
        ("thanking Mara for the tobacco", Cue("thanking", "for", "the tobacco")),
        ("admitting defeat", Cue("conceding")),
        ("when they accuse him of theft", Cue("denying")),
        ("if he's threatened", Cue("frightened")),
    ],
)
def test_a_cue_is_put_into_the_speakers_mouth(cue, read):
    assert cue_in(cue, Actor("Abel", "he")) == read


@pytest.mark.parametrize(
    ("line", "held"),
    [
        ("a line for Abel, grumbling about the herons", "the herons"),
        ("something for Abel to say as he warns them not to row at night", "row at night"),
        ("a toast from Abel", "Abel says, “"),
        ("a secret for Abel", "Abel"),
        ("how do the anglers react?", "anglers"),
        ("what does Abel do next?", "Abel"),
        ("a rumour about the boathouse", "boathouse"),
        ("something goes wrong with the regatta", "regatta"),
        ("describe the footbridge collapsing behind them", "The footbridge collapses behind you."),
        ("describe the lock with something turning under the water", "Something turns under the water."),
        ("describe Mara's wound", "Mara"),
        ("a name for the film", "The film is called"),
    ],
)
def test_most_options_hold_what_the_request_was_about(table, line, held):
    options = ideas(table(LOCK, mode="gm"), line)
    assert len(options) == 3
    assert sum(held in each for each in options) >= 2, options


@pytest.mark.parametrize(
    ("line", "pool", "tag"),
    [
        ("a creepy announcement over the loudspeaker", "eerie-piece", "announcement"),
        ("what's written on the noticeboard?", "piece", "notice"),
        ("end the session on a cliffhanger", "cliffhanger", "calm"),
        ("a consequence for forcing the fire door", "cost", "forcing"),
        ("a battle cry for Mara", "speech", "rallying"),
        ("Abel's last words", "speech", "dying"),
        ("describe the Pale Rowers", "portrait-of-group", ""),
    ],
)
def test_a_request_draws_on_the_table_that_it_calls_for(table, line, pool, tag):
    pools = (each for each in styles.tables().pools[pool] if not tag or tag in each.needs[0])
    marks = [row.mark for each in pools for row in each.templates()]
    first = ideas(table(LOCK, mode="gm"), line)[0].lower()
    assert any(mark in first for mark in marks if len(mark) > 9), first


def test_a_gms_narration_is_not_taken_for_a_request(table):
    played = table(LOCK, mode="gm")
    for line in ("A scream from the boathouse.", "a warning is painted on the gates"):
        assert played.game.say(line).offer is None


def test_a_request_is_not_taken_for_the_answer_to_a_question(table):
    played = table(LOCK, mode="gm")
    asked = played.game.say("start a conflict against Pale Rowers").question
    turn = played.game.say("describe the Pale Rowers rising from the water")
    assert turn.question == asked
    assert "rise from the water" in played.prose(turn)


def test_a_part_of_the_place_is_described_by_what_is_written_of_it(table):
    played = table(LOCK, mode="gm")
    assert played.prose(played.game.say("describe the gates")) == "Both gates have been chained shut."
    assert "mooring" not in played.shown("describe the lamp")


def test_a_users_own_sort_calls_for_their_own_lines(table, home):
    file = home / "prompts" / "ideas" / "rivers.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("sorts: {weir: weir spillway}\npools:\n  detail weir: Foam stands in a ring.\n", encoding="utf-8")
    assert ideas(table(LOCK, mode="gm"), "describe the spillway")[0] == "Foam stands in a ring."


def test_what_each_side_declared_is_told_when_the_round_is_rolled(table):
    duel = {
        "system": "solar",
        "characters": {"Kessa": {"pronouns": "she", "abilities": {"sway": {"rank": 2, "pool": "instinct"}}}},
        "foes": {"Varn": {"pronouns": "he", "abilities": {"law": {"rank": 1, "pool": "reason"}}}},
    }
    played, dice = table(duel, mode="gm", dice="ask"), {"Kessa": "0 0 0", "Varn": "0 0 0"}
    played.say("Kessa contests Varn with sway against law", **dice)
    played.say("Kessa brings down the pain")
    played.say("Kessa attacks with sway, telling the crowd about the tolls")
    turn = played.say("Varn waves the charter, attacking with law", Kessa="level 3", Varn="level 1")
    assert re.match(r"Kessa tells the crowd about the tolls\. .* (Varn|He) waves the charter\.", played.prose(turn))
    played.say("Kessa attacks with sway")
    assert "tolls" not in played.prose(played.say("Varn attacks with law", Kessa="level 3", Varn="level 1"))


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("Mara picks the padlock and botches it, what goes wrong", "consequence ideas for Mara"),
        ("she has kicked over his tea lol how does Abel react", "reaction of Abel"),
        ("Dialogue: Abel refuses to open the gates", "line for Abel"),
        ("nearly time, wrap it up", "closing"),
    ],
)
def test_a_request_may_follow_the_situation_and_rolls_nothing(table, line, understood):
    turn = table(LOCK, mode="gm").game.say(line)
    assert turn.understood.startswith(understood)
    assert (turn.events, len(turn.offer.ideas)) == ((), 3)


@pytest.mark.parametrize(
    ("line", "wanted", "pasted"),
    [
        ("something goes wrong at the lock, give me a twist", "the lock", "give me"),
        ("a taunt from Abel, something about rowing", "about rowing", "“Something about"),
        ("a line for Abel, demanding thirty crowns a boat", "thirty crowns a boat", "demanding"),
        (
            "a line for Abel, welcoming the new crews to the river",
            "Abel welcomes the new crews to the river.",
            "“The new",
        ),
        ("a line for Abel, desperately offering Mara a bribe", "Abel offers Mara a bribe", "with a bribe"),
        ("give me a parting blessing from Abel for the road", "Abel says", "Abel for the road"),
        ("describe what's showing on the monitors", "the monitors", "what's showing"),
        ("a name for one of the missing rowers, a retired woman", ", ", "is called"),
    ],
)
def test_the_wording_of_a_request_is_not_pasted_into_its_answer(table, line, wanted, pasted):
    options = ideas(table(LOCK, mode="gm"), line)
    assert any(wanted in each for each in options), options
    assert not any(pasted in each for each in options), options


@pytest.mark.parametrize(
    ("line", "subject"),
    [
        ("describe the sound of the ice against the hull", "the ice"),
        ("describe the boathouse from outside", "the boathouse"),
    ],
)
def test_one_side_of_a_thing_may_be_asked_for(table, line, subject):
    offered = ideas(table(LOCK, "gm"), line)
    assert len(set(offered)) == 3
    assert all(subject in each.lower() for each in offered)


def test_a_toast_is_to_whom_it_was_asked_for(table):
    assert any("To the lock-keeper" in each for each in ideas(table(LOCK, "gm"), "a toast to the lock-keeper"))


def test_the_weather_is_not_the_place(table):
    offered = ideas(table(LOCK, "gm"), "describe the weather")
    assert len(offered) == 3
    assert not any("gates" in each for each in offered)


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("describe the lock after the fire", "state burnt"),
        ("describe the boathouse, abandoned", "state abandoned"),
        ("describe the lock now that it is flooded", "state flooded"),
        ("describe the rain", "weather rain"),
        ("describe the thick fog", "weather fog"),
    ],
)
def test_a_state_or_the_weather_is_told_from_its_own_table(table, home, line, key):
    own = home / "prompts" / "ideas" / "own.yaml"
    own.parent.mkdir(parents=True)
    own.write_text(f"pools:\n  {key}: |\n" + "".join(f"    This is line {word} of mine.\n" for word in "abcdefghijkl"))
    assert any("of mine" in each for each in ideas(table(LOCK, "gm"), line))
