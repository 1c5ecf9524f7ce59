"""Answers in sentences, corrections of them, and stepping back."""

import pytest

pytestmark = pytest.mark.usefixtures("encoder")

BRINK = {"system": "cain", "characters": {"Tess": {"injuries": 3}}}
PARTY = {"system": "solar", "characters": {"Isa": {"pronouns": "she"}, "Rox": {"pronouns": "she"}}}


@pytest.fixture
def dying(table):
    played = table(BRINK, mode="solo")
    assert played.game.say("Tess takes 3 stress").question.about == "defy"
    return played


def making(table, until):
    game = table("solar", mode="solo").game
    turn = game.say("new character called Rox")
    while turn.question.about != until:
        turn = game.say("")
    return game


@pytest.mark.parametrize("line", ["Oh no! I don't want to die, I defy fate!", "no way am I dying here, I defy fate"])
def test_dismay_is_no_refusal(dying, line):
    assert "defies fate" in dying.game.say(line).ruling


def test_death_is_never_guessed_at(dying):
    assert dying.game.say("Oh no! I don't want to die").question.about == "defy"
    assert "Tess dies" in dying.game.say("I won't defy fate").ruling


def test_the_last_answer_can_be_put_right_once_it_is_played(dying):
    dying.game.say("no")
    assert "defies fate" in dying.game.say("What?! No, I meant yes, I want to live!").ruling


def test_after_a_refused_line_i_meant_takes_nothing_back(table):
    played = table("baggage", mode="solo", dice="auto")
    played.say("Felix defends Ruth")
    played.refuses("Nadia attacks Zombies with force")
    assert "Undone" not in played.game.say("no, I mean Nadia attacks with force").ruling


@pytest.mark.parametrize(
    ("about", "line", "shown"),
    [
        ("secret", "Mighty Blow sounds like her.", "knows the Secret of Mighty Blow. Each point"),
        ("secret", "I'll take mighty blow, please", "knows the Secret of Mighty Blow. Each point"),
        ("secret", "Enhancement (dueling)", "Secret of Enhancement (dueling)"),
        ("key", "The Long Odds.", "has the Key of the Long Odds. "),
    ],
)
def test_a_listed_name_is_found_in_a_sentence(table, about, line, shown):
    assert shown in making(table, about).say(line).ruling


def test_an_option_is_found_in_a_sentence(table):
    question = making(table, "innate").say("She is quick as a cat, so react.").question
    assert [each.name for each in question.options] == ["endure", "resist"]


def test_talk_around_a_list_is_no_part_of_it(table):
    assert "3 abilities" in making(table, "abilities").say("Dueling, of course.").question.text


@pytest.mark.parametrize("line", ["undo", "go back", "no wait, go back"])
def test_making_a_character_can_step_back(table, line):
    assert making(table, "pools").say(line).question.about == "description"


def test_a_character_who_is_asked_for_by_name_is_made_and_not_left_blank(table):
    turn = table("solar", mode="solo").game.say("I would like to make a character, a swordswoman called Isa Marchand.")
    assert turn.question.text.startswith("Is Isa Marchand he, she")


def test_a_solo_player_says_whom_i_means(table):
    played = table(PARTY, mode="solo")
    played.say("Switch to Rox, please.")
    played.resume()
    assert played.game.say("I roll endure").understood == "Rox rolls endure"


def test_a_character_is_removed_only_after_a_yes(table):
    played = table(PARTY, mode="solo")
    assert played.game.say("Please remove Isa from the game, as I only want the one").question.about == "confirm"
    assert "Isa leaves the story" in played.game.say("Onward!").ruling


def test_dice_may_come_with_the_answer_to_a_menu(table):
    game = table("flit", mode="table").game
    assert game.say("Hugo attacks").question.about in ("confirm", "clarify")
    assert "Hugo, Force [5] [2]" in game.say("force, five, two").ruling


def test_the_foe_s_answer_may_follow_the_dice(table):
    turn = table("flit", mode="table", dice="players", seed=1).game.say("Hugo attacks with force, 6 4, the foe attacks")
    assert "[6] [4]" in turn.ruling
    assert "Hugo takes 2 stress" in turn.ruling


def test_the_only_complication_goes_by_that_word(table):
    game = table("flit", mode="gm", dice="players", seed=1).game
    for line in ("Hugo attacks with force, 6 4", "complication", "stress each round"):
        assert game.say(line).ok
    turn = game.say("Wendy deals with the complication, she calls the neighbours, with connection")
    assert turn.understood == "Wendy acts on Complication with connection"


def test_whatever_follows_a_skill_at_a_menu_is_kept(table):
    game = table("flit", mode="table", dice="auto", seed=1).game
    assert game.say("Hugo has a go at the removal men somehow").question.about in ("confirm", "clarify")
    assert "Hugo spends a burst" in game.say("negotiation, and add a burst").ruling


def test_a_skill_may_be_preferred_in_a_sentence(table):
    game = table("flit", mode="table", dice="auto", seed=1).game
    assert game.say("Hugo has a go at the removal men somehow").question.about in ("confirm", "clarify")
    assert "Hugo, Authority" in game.say("I would rather use my authority for this.").ruling


def test_a_new_character_is_named_without_what_describes_them(table):
    assert "Jax is here." in table("solar", mode="solo").shown("make me a quick character, a thief called jax")


@pytest.mark.parametrize("line", ["lol no his name is just jax", "rename him to jax"])
def test_one_s_own_character_is_renamed_by_a_pronoun(table, line):
    played = table("solar", mode="solo")
    played.say("quick character Jacques")
    assert "Jacques is now called Jax." in played.shown(line)


def test_an_action_refused_for_its_cost_is_taken_for_less(table):
    played = table("ferry", mode="solo", dice="auto")
    played.say("bring down the pain")
    assert "at most 1 pool point" in played.refuses("Isaude attacks with brawling, spending 3 vigor")
    assert played.game.say("Fine, just one then.").understood.endswith("with brawling, spending 1 vigor")


def test_a_yes_needs_no_comma(dying):
    assert "defies fate" in dying.game.say("omg yes i dont wanna die").ruling
