"""Names and notes keep every character, and loose dice are the table's own when it uses real ones."""

import json

import pytest


@pytest.mark.parametrize("command", ["journal:", "thread:", "remember:", "person Edda:"])
def test_text_after_a_colon_stays_as_typed(table, command):
    game = table("baggage").game
    for text in ("-5 scrip", "...and so on", "# day two", '"Run."', "= 12 (approx.)"):
        assert game.say(f"{command} {text}").ruling.endswith(f" {text}")


NAMES = [
    "Guard (right)",
    "Mr Right",
    "Dr. Well",
    "Jack, the Lad",
    "Unit #7",
    "mr right",
    "The Oracle",
    "Journal",
    "Undo",
]


@pytest.mark.parametrize("scenario", ["baggage", "ferry"])
def test_a_name_is_kept_whole_and_can_be_used(table, scenario):
    game = table(scenario).game
    for name in NAMES:
        assert game.say(f"add foe {name}").ruling.startswith(name)
        assert name in game.say(f"remove {name}").ruling
        assert game.say(f"person {name}: owes us").ruling.endswith(f" {name}, owes us")
        game.say("undo")


def test_a_courtesy_or_a_size_is_no_part_of_a_name(table):
    game = table("baggage").game
    assert game.say("add foe Rats please").understood == "add foe Rats"
    assert game.say("add foe Moths, a horde").ruling.startswith("Moths: a lesser foe, with a tag of 6")


@pytest.mark.parametrize("name", ["Journal", "Undo", "Roll", "Veil", "Remember", "Status", "Help", "Scene"])
def test_a_character_called_by_a_command_word_still_acts(table, name):
    game = table("baggage").game
    game.say(f"rename Nadia to {name}")
    assert game.say(f"{name} takes 1 stress").state["characters"][name]["stress"] == 1
    assert game.say(f"{name} attacks with force").question.who == name


ROLLS = [
    ("d100", "00 2", 2),
    ("d100", "90 0", 90),
    ("d100", "00 0", 100),
    ("d100", "forty seven", 47),
    ("2d20", "12 15", 27),
    ("d10", "0", 10),
    ("4dF", "+ - + +", 2),
    ("3d6kh2+1", "1 4 6", 11),
    ("d1000", "512", 512),
]


@pytest.mark.parametrize("scenario", ["baggage", "ferry"])
def test_real_dice_of_any_kind_are_asked_for(table, scenario):
    game = table(scenario, dice="players").game
    for dice, faces, total in ROLLS:
        assert game.say(f"roll {dice}").question.about == "roll"
        assert game.say(faces).ruling.endswith(f"= {total}")
    game.say("roll 2d20")
    assert not game.say("21 3").ok
    game.say("1 1")
    assert game.say("no, 3 17").ruling.endswith("3 17 = 20")
    game.say("oracle: is it dark?")
    assert "[47]" in game.say("40 7").ruling


def test_a_deck_is_drawn_with_real_dice_and_remembered_by_the_campaign(table, home):
    cards = [{"range": [n, n], "text": f"card {n}"} for n in (1, 2, 3)]
    (home / "tables").mkdir(parents=True)
    deck = {"name": "Deck", "formula": "1d3", "replacement": False, "results": cards}
    (home / "tables" / "deck.json").write_text(json.dumps(deck), encoding="utf-8")
    (home / "tables" / "Deck 2.txt").write_text("1 another table", encoding="utf-8")
    played = table("baggage")
    assert "card 2" in played.say("roll on deck", table=2).ruling
    played.resume()
    assert "card 3 (that row had been drawn" in played.say("roll on deck", table=2).ruling
    played.say("undo")
    assert "(1d3+2: 3): card 3" in played.say("roll on deck +2", table=1).ruling


@pytest.mark.parametrize("name", ["Westward Ho!", "Sam, Jr."])
def test_a_name_keeps_its_last_mark_before_a_colon(table, name):
    assert f"{name}, by the sea" in table("baggage", "solo").game.say(f"person {name}: by the sea").ruling


def test_a_word_with_its_own_capitals_and_a_smile_are_told_as_typed(table):
    assert table("baggage").shown("story: iPhone rings :)") == "iPhone rings :)"
