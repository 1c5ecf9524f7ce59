"""Lines in a player's own words. Each runs by shared words, and again with the real encoder."""

import pytest

from companion.language.encoding import EncoderSource
from companion.language.readings import Doubt, Several
from tests.language.meaning import meanings
from tests.world.worlds import GAMES

pytestmark = pytest.mark.usefixtures("encoder")

DUEL = {
    "system": "solar",
    "characters": {"Yeva": {"pronouns": "she", "abilities": {"dueling": 2, "orate": 2, "taunt": 1}}},
    "foes": {"Merrow": {"pronouns": "he", "abilities": {"deceit": 2}}},
}


@pytest.fixture
def fight(table):
    return table("baggage")


@pytest.fixture
def lido(table):
    return table(GAMES["cain"], mode="solo")


@pytest.fixture
def pain(table):
    played = table(DUEL, mode="solo", dice="auto")
    played.say("I contest Merrow with orate")
    played.say("I bring down the pain")
    return played


@pytest.mark.parametrize(
    "line",
    ["Nadia jams the signals so the train runs it down", "Ruth runs to Felix", "Nadia pretends to flee"],
)
def test_flight_is_never_guessed(fight, line):
    turn = fight.game.say(line)
    assert turn.question.about in ("confirm", "clarify") if "flees" in turn.understood else turn.ok


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Nadia hurls a bolt of psychic force at it", "Nadia attacks Foundling with mental"),
        ("Nadia hands Felix her crowbar", "Nadia gives a crowbar to Felix"),
        ("Nadia attacks with force help by Felix", "Nadia attacks Foundling with force, helped by Felix"),
        ("Nadia punches it as hard as she can", "Nadia attacks Foundling with force"),
        ("Nadia's psychic bolt at the Foundling", "Nadia attacks Foundling with mental"),
        ("Ruth says she's covering Felix", "Ruth defends Felix"),
        ("+1d, Nadia attacks with force", "Nadia attacks Foundling with force, 1 advantage"),
        ("add a clock called Police with 6 segments", "add their goal Police of 6"),
        ("make a new tag, Dawn, 4 boxes", "add tag Dawn of 4"),
        ("Felix shoots it", "Felix attacks Foundling with coordination"),
    ],
)
def test_a_deed_in_a_fight(fight, line, meant):
    assert meanings(fight, line)[0].replace("a crowbar", "crowbar") == meant.replace("a crowbar", "crowbar")


def test_what_is_passed_over_is_not_taken(lido):
    thing = lido.state["scene"]["things"][0]
    assert not any("takes" in each for each in meanings(lido, f"I don't need {thing}, it is only dead weight"))


def test_to_help_is_to_set_up_or_defend(fight):
    assert any(each.startswith("Ruth sets up Nadia") for each in meanings(fight, "Ruth helps Nadia"))


def test_two_characters_actions_are_both_played_in_order(fight):
    turn = fight.game.say("Nadia attacks with force and Felix defends Ruth")
    assert turn.question.who == "Nadia"
    fight.resume()
    for answer in ("1 1 1", "6", "none", "no"):
        turn = fight.game.say(answer)
    assert turn.understood == "Nadia attacks Foundling with force; Felix defends Ruth"
    assert fight.state["conflict"]["waiting"] == ["Ruth"]
    fight.say("undo")
    assert fight.state["conflict"]["waiting"] == ["Nadia", "Felix", "Ruth"]


def test_the_rest_of_a_line_is_named_when_it_is_not_done(fight):
    fight.game.say("Nadia attacks with force, then Felix defends Ruth")
    assert "Not done: “Felix defends Ruth”" in fight.game.say("cancel").ruling


def test_a_later_action_is_read_where_the_first_has_left_things(lido):
    assert (
        lido.say("I go to the kiosk and take the whistle").understood == "go to the kiosk; Mara takes the brass whistle"
    )


def test_a_close_call_offers_wordings_and_the_answer_is_remembered(fight):
    line = "Ruth deals with the Foundling somehow"
    asked = fight.game.say(line).question
    assert asked.about == "clarify"
    chosen = asked.options[1].name
    assert fight.game.say("2").understood == chosen
    fight.game.say("cancel")
    fight.resume()
    assert meanings(fight, line) == [chosen]


@pytest.mark.parametrize(
    ("reply", "ending"), [("covert", "with covert"), ("yes, and she has an advantage", "1 advantage")]
)
def test_one_word_changes_the_skill_and_a_yes_may_add_to_the_roll(fight, reply, ending):
    assert fight.game.say("Ruth goes for the Foundling somehow").question.about in ("confirm", "clarify")
    assert fight.game.say(reply).understood.endswith(ending)


def test_one_word_changes_a_skill_that_was_taken_for_granted(fight):
    assert fight.game.say("Nadia punches the Foundling in the face").question.about == "action"
    assert fight.game.say("no, covert").understood == "Nadia attacks Foundling with covert"


def test_no_i_meant_replaces_the_last_line(lido):
    lido.say("go to the kiosk")
    assert "cannot be carried" in lido.refuses("no, I meant take the boiler")
    assert lido.state["scene"]["place"] == "the kiosk"
    assert "last good day" in lido.shown("no, I meant ask Mrs Kettle about the gala")
    assert lido.state["scene"]["place"] == "the pump room"


def test_a_name_alone_corrects_what_it_was_done_to(lido):
    lido.say("look at the boiler")
    assert lido.say("no, I meant Mrs Kettle").understood == "describe Mrs Kettle"


def test_a_line_that_fits_nothing_joins_the_story(lido):
    turn = lido.say("I shiver and turn up my collar")
    assert lido.prose(turn) == "You shiver and turn up your collar."


def test_a_question_about_the_scene_is_not_one_about_the_rules(lido):
    assert "Mrs Kettle" in lido.shown("Is there anyone around?")
    assert lido.say("how does stress work?").understood.startswith("rule")


def test_whatever_has_just_been_offered_is_understood(table):
    for starter in ("switchboard", "wreckers"):
        played = table(starter, mode="solo")
        offers = played.game.look().next_step.removeprefix("You could ").rstrip(".").replace(" or ", ", ").split(", ")
        assert len(offers) > 2
        assert all(not played.game.read(f"I {each}").guessed for each in offers)


def test_speech_in_solo_play_is_the_players(table):
    played = table(DUEL, mode="solo")
    assert not any(
        str(each).startswith("Merrow") for each in meanings(played, '"That\'s a lie, Merrow, and you know it."')
    )


def test_a_deed_in_the_pain_takes_the_ability_that_fits_it_even_untrained(pain):
    assert "Yeva takes a perpendicular action with brawling" in meanings(pain, "I hit him with a stool")


def test_nothing_is_spent_by_a_turn_of_phrase(pain):
    first = meanings(pain, "Yeva spends the round circling him to set up her next attack")[0]
    assert "supplementary" in first
    assert "spending" not in first


def test_a_yes_goes_ahead_and_is_not_asked_again(pain):
    turn = pain.game.say("I tell the aldermen that the metal was bad")
    if turn.question and turn.question.about in ("confirm", "clarify"):
        turn = pain.game.say("yes")
    assert turn.ok
    assert not turn.question or turn.question.about not in ("confirm", "clarify")


@pytest.mark.parametrize("name", ["The Oracle", "Veil"])
def test_a_foe_with_the_name_of_a_command_still_acts(table, name):
    played = table({**DUEL, "foes": {name: {"abilities": {"deceit": 2}}}}, dice="auto")
    played.say(f"Yeva contests {name} with orate")
    played.say("Yeva brings down the pain")
    assert meanings(played, f"{name} attacks")[0].startswith(f"{name} takes a perpendicular action")


def test_a_word_of_the_users_own_gives_its_skill(table, home):
    (home / "rules/cain").mkdir(parents=True)
    (home / "rules/cain/phrasings.yaml").write_text("words: {deed: {interfacing: [frobnicate]}}", encoding="utf-8")
    assert meanings(table("baggage"), "Ruth frobnicates the Foundling")[0] == "Ruth attacks Foundling with interfacing"


def test_without_the_encoder_play_goes_on_with_one_notice(table, tmp_path):
    lido = table(GAMES["cain"], mode="solo")
    lido.game._campaign.encoder = EncoderSource(str(tmp_path / "nowhere"))
    assert lido.say("look around").notices == []
    assert "has no model_quantized.onnx" in lido.say("I shiver a little").notices[0]
    assert lido.say("I shiver again").notices == []


def test_a_name_alone_corrects_whose_stress_it_was(fight):
    fight.say("Ruth takes 1 stress")
    fight.say("no, I meant Felix")
    assert [fight.state["characters"][name]["stress"] for name in ("Ruth", "Felix")] == [0, 1]


def test_a_yes_with_a_number_is_not_the_second_option(fight):
    fight.game.say("Nadia attacks with force, I rolled 6 2 6, risk 2, attack")
    assert fight.game.say("yes, 2").question.about == "counter"


def test_a_surrender_after_an_action_is_not_dropped(fight):
    assert isinstance(fight.game.read("Nadia attacks with force; they give up"), Several)


@pytest.mark.parametrize("label", ["secret note", "note to self", "GM only", "private"])
def test_a_gms_note_under_any_label_stays_the_gms(fight, label):
    turn = fight.game.say(f"{label}: the clock is a bomb")
    assert turn.events and all(each.audience == "gm" for each in turn.events)


@pytest.mark.parametrize("line", ["The fire is out. Everyone got out. You can stop now.", "It's over. You can leave."])
def test_nobody_flees_because_others_are_said_to(fight, line):
    assert isinstance(fight.game.read(line), Doubt) or "flees" not in meanings(fight, line)[0]


def test_an_order_not_to_keeps_its_not(table):
    village = table("switchboard", mode="solo")
    village.say("go to the post office")
    told = [each for each in meanings(village, "I tell Ada not to pick up, whoever rings") if "tells" in each]
    assert told and all("not to pick up" in each for each in told)


@pytest.mark.parametrize("line", ["I swing my fire axe at him", "I don't trust him, so I keep my fire axe ready"])
def test_a_weapon_is_not_given_away_for_being_named(table, line):
    village = table("switchboard", mode="solo")
    assert not any("gives" in each for each in meanings(village, line))


def test_what_was_handed_over_is_taken_back(table):
    village = table("switchboard", mode="solo")
    village.say("I hand Pryce my fire axe")
    assert "Tess takes fire axe" in meanings(village, "I take my axe back from Pryce")


def test_a_foes_surrender_is_never_offered_as_the_players(pain):
    assert "Yeva gives" not in meanings(pain, "Merrow lets his hands fall and surrenders")
