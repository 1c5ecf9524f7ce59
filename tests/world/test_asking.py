"""Questions about the world, and sentences that add to it."""

import pytest

from tests.process import run
from tests.world.worlds import GAMES


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who is here?", "Mrs Kettle is here"),
        ("where am I?", "Green tiles"),
        ("who is Mrs Kettle?", "the caretaker"),
        ("what does she want?", "lock up and go home"),
        ("what do we know?", "ten past four"),
        ("what am I carrying?", "a torch"),
        ("when did the clock stop?", "ten past four"),
    ],
)
def test_a_question_is_answered_from_the_world_in_a_few_sentences(lido, question, answer):
    shown = lido.shown(question)
    assert answer in shown
    assert len(shown) < 500


def test_the_oracle_answers_what_the_world_cannot_and_its_answer_stays_true(lido):
    first = lido.say("Is it raining outside?")
    assert [type(event).__name__ for event in first.events] == ["OracleAnswered"]
    answer = first.events[0].answer
    lido.say("go to the kiosk")
    lido.say("go to the pump room")
    assert all(answer in lido.shown("Is it raining outside?") for _ in range(5))


def test_a_gm_is_not_answered_by_the_oracle(table, game):
    assert "GM's call" in table(GAMES[game]).shown("Is it raining outside?")


def test_the_notebook_fills_itself(lido):
    assert "gala" not in lido.shown("notebook")
    lido.say("ask Mrs Kettle about the gala")
    assert "Mrs Kettle: on the gala" in lido.shown("notebook")


def test_a_sentence_adds_somebody_who_can_then_be_described(lido):
    lido.say("Mrs Abara is the lifeguard, she has a wooden leg")
    assert "wooden leg" in lido.shown("describe the lifeguard")
    assert "Mrs Abara" in lido.state["scene"]["people"]
    lido.say("secretly, she forged the rota")
    assert "forged" not in lido.shown("describe Mrs Abara") + lido.shown("notebook") + lido.shown("what do we know")
    assert "Mrs Abara forged the rota" in lido.shown("reveal forged the rota")


def test_what_a_gm_notes_is_secret_until_it_is_revealed(table, game):
    lido = table(GAMES[game])

    def seen(line):
        turn = lido.game.say(line, role="player")
        return turn.ruling + lido.prose(turn)

    lido.say("note on Mrs Kettle: She is deaf in one ear")
    lido.say("person Dobbs: owes the bank")
    lido.say("remember the council wants it closed")
    lido.say("openly note on Mrs Kettle: She limps")
    everything = seen("describe Mrs Kettle") + seen("notebook") + seen("facts")
    assert "limps" in everything
    assert not any(word in everything for word in ("deaf", "Dobbs", "council"))
    assert "deaf" in lido.shown("describe Mrs Kettle")
    lido.say("reveal Mrs Kettle")
    assert "deaf" in seen("describe Mrs Kettle")
    assert "jubilee" not in seen("describe Mrs Kettle")


def test_a_hidden_place_cannot_be_reached_by_guessing_its_name(lido):
    for line in ("place: the undercroft", "next scene in the undercroft"):
        assert "Nobody knows the way" in lido.refuses(line)


@pytest.mark.parametrize(
    "line",
    ["Mrs Kettle secretly loves the mayor", "she secretly loves the mayor", "Nobody knows that Kettle loves the mayor"],
)
def test_a_secret_is_kept_however_it_is_worded(table, game, line):
    lido = table(GAMES[game])
    assert lido.prose(lido.say(line)) == ""
    assert "mayor" in lido.shown("what is Mrs Kettle hiding?")
    assert "mayor" not in run("export", lido.game.name).stdout


def test_reveal_brings_out_the_secret_that_is_meant_and_no_other(table, game):
    lido = table(GAMES[game])
    lido.say("secretly note on Yevgenia: She spies on Kettle")
    lido.say("secretly note on Kettle: He owes the Khan")
    assert "jubilee" in lido.shown("reveal the secret of Kettle", secret="1")
    assert "Khan" in lido.shown("reveal that Kettle owes the Khan")
    assert "no secret of Mrs Kettle left" in lido.refuses("reveal the secret of Kettle")


def test_the_gm_moves_people_and_what_they_hold(table, game):
    lido = table(GAMES[game])
    lido.say("There is a meat hook hanging by the door")
    lido.say("Mrs Kettle takes the hook")
    assert not lido.game.say("Mrs Kettle hands Mara the hook", role="player").ok
    lido.say("Mrs Kettle hands Mara the hook")
    lido.say("Yevgenia walks in")
    lido.say("Mrs Kettle goes to the kiosk")
    assert lido.state["scene"]["people"] == ["Yevgenia"]
    assert "the meat hook" in lido.state["scene"]["carried"]["Mara"]
    assert "at the kiosk" in lido.shown("where is Mrs Kettle?")
