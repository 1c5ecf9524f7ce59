"""Descriptions, names and openings that take a request in the sense that it was meant."""

import pytest

from companion.narration import styles
from companion.narration.ideas import sorts

YARD = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she"}},
    "world": {
        "here": "the yard",
        "places": {"the yard": {"description": "Wet cobbles."}, "the dairy": {"description": "Rows of churns."}},
        "people": {"Abel": {"at": "the yard", "pronouns": "he"}},
    },
}


def ideas(table, line):
    game = table(YARD, mode="gm").game
    turn = game.say(line)
    assert turn.ok, turn.ruling
    return [text[3:] for text in game.tell(turn)]


@pytest.mark.parametrize(
    ("line", "pool", "tags"),
    [
        ("describe the taste of the dark ale", "taste-of", "beer"),
        ("what does the velvet feel like?", "touch-of", "cloth"),
        ("describe the sound of the nuns chanting", "sound-of", "chanting"),
        ("describe the footsteps in the loft", "sound-of", "footsteps"),
        ("describe the smell of frying bacon", "smell-of", "cooking"),
        ("describe the streetlight going out", "element", "lamp waning"),
        ("describe the wind howling through the pass", "element", "wind busy"),
        ("describe the dairy as the sun comes up", "element", "sun waxing"),
        ("describe the dairy during the wedding", "element", "wedding steady"),
        ("describe Abel looking exhausted", "bearing", "tired"),
        ("what does the journalist look like?", "portrait-of-person", "reporter"),
        ("end the session on a hopeful note", "parting", "hopeful"),
        ("a name for a smugglers' cove", "name", "coast"),
        ("a name for a cursed sword", "name", "weapon modern"),
    ],
)
def test_every_option_comes_from_the_table_for_what_was_meant(table, line, pool, tags):
    pools = (each for each in styles.tables().pools[pool] if each.fits(frozenset(tags.split())))
    marks = [row.mark for each in pools for row in each.templates()]
    options = ideas(table, line)
    assert len(options) == 3
    assert all(any(mark in option.lower() for mark in marks) for option in options), options


def test_a_sound_is_heard_and_does_nothing_itself(table):
    options = ideas(table, "describe the sound of a child singing")
    assert all(each.startswith("You hear a child singing. ") for each in options)


def test_a_scene_is_set_where_the_gm_says(table):
    assert all("Rows of churns." in each and "Abel" not in each for each in ideas(table, "set the scene in the dairy"))


@pytest.mark.parametrize(("name", "sort"), [("the tills", "roof"), ("the rest of it", "sea")])
def test_a_noun_is_not_taken_for_another_with_its_stem(name, sort):
    assert sorts.sort_in(name, "places") != sort
