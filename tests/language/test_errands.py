"""A solo evening's ordinary business, in a player's own words."""

import pytest

MEADOW = {
    "system": "solar",
    "characters": {"Eshka": {"pronouns": "she"}},
    "world": {
        "here": "the meadow",
        "people": {
            "the surgeon": {"pronouns": "she", "topics": {"the duels": "He never hits anybody."}},
            "the second": {"pronouns": "he", "topics": {"the jelly": "It was cloudy."}},
        },
    },
}


@pytest.fixture
def hunt(table):
    played = table("cain", "solo", "auto", seed=3)
    played.say("just roll me up a quick character")
    assert played.say("ok, give me my first case").understood == "new hunt"
    return played


def test_a_name_and_skills_may_be_given_in_sentences(table):
    game = table("cain", "solo").game
    for line in ("new character", "Her name is Marit Voss", "she", "", "she's good at investigation and connection"):
        turn = game.say(line)
    assert "is Marit Voss bad at" in turn.question.text


def test_a_lead_is_known_by_what_was_said_of_it(hunt):
    assert hunt.game.say("Next stop, the staircase").understood == "go to the scene dock"


def test_none_of_those_drops_a_question(hunt):
    assert hunt.game.say("Next stop, the staircase").question
    turn = hunt.game.say("none of those")
    assert (turn.question, turn.events) == (None, ())


def test_what_is_added_to_an_answer_counts(hunt):
    hunt.say("go to the hamper store")
    assert hunt.game.say("What if I wrenched up the tightest lid?").question
    assert "spends a burst" in hunt.game.say("force, and I spend a burst").ruling


@pytest.mark.parametrize("line", ["I ask the second what the duels are about", "I ask Anjali about the duels"])
def test_nobody_answers_for_somebody_else(table, line):
    game = table(MEADOW, "solo").game
    assert "surgeon" not in (game.say(line).understood or "")


def test_a_lone_character_mends_and_moves_on(table):
    played = table(MEADOW, "solo")
    played.say("Eshka takes harm 1 in vigor")
    assert "is cleared" in played.game.say("I patch myself up").ruling
    assert played.say("another trouble please").understood == "seek trouble"


def test_a_request_to_the_companion_is_no_part_of_the_story(table):
    turn = table(MEADOW, "solo").game.say("export my journal")
    assert turn.events == ()


@pytest.mark.parametrize("game", ["cain", "solar"])
def test_an_evening_begins_in_plain_words(table, game):
    played = table(game, mode="solo")
    assert played.game.say("Can you just roll me up a quick character?").events
    name = next(iter(played.state["characters"]))
    assert name in played.game.say("what does my sheet look like?").ruling
    assert played.game.say("Okay, I'm ready. Have you got an adventure for me?").events


def test_an_interview_takes_natural_answers(table):
    game = table("cain", mode="solo").game
    game.say("make me a character, please")
    assert "Is Marit Osei she" in game.say("call her Marit Osei, she used to be a nurse").question.text
    assert "Is Marit she" in game.say("no, I meant her name is just Marit").question.text
    game.say("she")
    game.say("you pick for me")
    assert "bad at" in game.say("she's good at investigating and talking people round").question.text
    while game.say("whatever you think is best").question:
        pass
    sheet = game.say("status Marit").ruling
    assert "you pick" not in sheet
    assert "Investigation 2, Negotiation 2" in sheet


def test_wanting_to_do_something_asks_for_no_prompt(hunt):
    assert hunt.game.say("I want to shame somebody into opening the door").offer is None
    hunt.game.say("cancel")
    hunt.say("I take 2 stress")
    assert hunt.game.say("I need a breather").understood == "rest"


def test_what_the_player_knows_is_not_put_to_the_oracle(hunt):
    assert "oracle" not in hunt.game.say("do I know where he is hiding?").ruling.lower()


@pytest.mark.parametrize("reply", ["story", "just flavour", "no roll"])
def test_a_doubted_line_may_be_left_as_story(hunt, reply):
    hunt.say("go to the hamper store")
    assert hunt.game.say("What if I wrenched up the tightest lid?").question
    turn = hunt.game.say(reply)
    assert turn.ok and turn.question is None
    assert "dice" not in turn.ruling and "lid" in " ".join(hunt.game.tell(turn))


@pytest.mark.parametrize("answer", ["vigor 5, and 3 each in the other two", "5 in vigor and the others 3 each"])
def test_pools_may_be_shared_out_in_a_sentence(table, answer):
    played = table("solar", "solo")
    played.say("new character Eshka", pools=answer)
    assert "Vigor 5" in played.game.say("status Eshka").ruling.title()


@pytest.mark.parametrize(
    ("answer", "name"),
    [("Let's call her Marta Okonkwo.", "Marta Okonkwo"), ("Jo!", "Jo"), ("Abel Reed Jr.", "Abel Reed Jr.")],
)
def test_a_sentences_stop_is_no_part_of_a_name(table, answer, name):
    game = table("cain", "solo").game
    game.say("new character")
    assert game.say(answer).question.text.startswith(f"Is {name} she")


def test_a_skill_that_is_named_twice_counts_once(table):
    game = table("cain", "solo").game
    for line in ("new character", "Marit", "she", "", "force and connection"):
        game.say(line)
    turn = game.say("She's hopeless with computers, so interfacing, and also covert and authority.")
    assert "agenda" in turn.question.text


@pytest.mark.parametrize(("answer", "earned"), [("She certainly did, with both.", True), ("She didn't", False)])
def test_saying_that_she_did_is_a_yes(hunt, answer, earned):
    assert "did" in hunt.game.say("end session").question.text
    hunt.game.say(answer)
    assert ("followed the agenda" in hunt.game.say("no").ruling) is earned


@pytest.fixture
def lighthouse(table):
    played = table("wreckers", "solo", "auto", seed=1)
    played.say("go to the lighthouse")
    return played.game


def test_a_thing_called_it_is_taken_before_what_follows(lighthouse):
    lighthouse.say("describe the flask")
    lighthouse.say("pocket it. then ask nance who gave it to him")
    lighthouse.say("yes")
    assert "flask" in lighthouse.say("inventory").ruling


def test_an_appeal_is_no_gift(lighthouse):
    turn = lighthouse.say("nance my brother's on that ship, please. he'll drown")
    assert "Boathook" not in turn.ruling + (turn.question.text if turn.question else "")


def test_keys_are_on_the_sheet_and_not_in_a_pocket(lighthouse):
    assert lighthouse.say("what are my keys").understood == "status Kerra"


@pytest.mark.parametrize(("reply", "meant"), [("1 but spend a burst", "spends a burst"), ("force obv", "Force")])
def test_a_casual_reply_settles_a_doubt(hunt, reply, meant):
    hunt.say("go to the hamper store")
    assert hunt.game.say("What if I wrenched up the tightest lid?").question
    assert meant in hunt.game.say(reply).ruling


def test_a_yes_may_be_shouted_and_explained(hunt):
    hunt.game.say("end session")
    hunt.game.say("Yes! I kept at it all through the hunt")
    assert "followed the agenda" in hunt.game.say("no").ruling


def test_a_question_about_a_secret_is_not_its_name(table):
    game = table("solar", "solo").game
    turn = game.say("new character Odile")
    while turn.question.about != "secret":
        turn = game.say("")
    assert game.say("what does Specialty do?").question.about == "secret"
    while turn.question.about != "key":
        turn = game.say("")
    assert "obviously" not in game.say("the Old Debt, obviously").ruling + game.say("status Odile").ruling
