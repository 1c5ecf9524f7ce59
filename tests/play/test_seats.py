"""Several players at once: their own questions, and actions that wait their turn."""

from contextlib import closing

import pytest

from companion import Game
from companion.play import seats
from companion.play.host import Host, Said


class Evening:
    def __init__(self, scenario, **options):
        self.host = Host(Game.open("evening", scenario, mode="gm", seed=1, **options))

    @property
    def campaign(self):
        self.host.settle()
        return self.host.game.campaign

    def say(self, who, line, question="", **more):
        """`who` is a character, a phone with no character, or None for the GM."""
        speaker = who if who and who.istitle() else None
        said = Said(line, speaker, "player" if who else "gm", question, seat=who or "", **more)
        return self.host.play(said, lambda game: game.take(said)).result()

    def answer(self, who, line):
        own = seats.questions(self.campaign).get(who)
        return self.say(who, line, own[1] if own else self.campaign.question_id)

    def played(self):
        log = self.campaign.log
        return [log.entry(act).attempt.understood for act in log.in_effect()[1:]]

    def restart(self):
        self.close()
        self.host = Host(Game.open("evening"))

    def close(self):
        self.host.close()
        self.host.game.close()


@pytest.fixture
def evening():
    playing = Evening("baggage", dice="players")
    assert playing.say(None, "stop asking about trauma").ok
    yield playing
    playing.close()


def test_an_action_during_anothers_roll_waits_through_a_restart_and_is_played_once(evening):
    asked = evening.say("Nadia", "I attack with force")
    assert evening.say("Ruth", "I defend Nadia", key="tap").waiting
    assert "already waiting" in evening.say("Ruth", "I defend Nadia").ruling
    evening.restart()
    assert "already been played" in evening.say("Ruth", "I defend Nadia", key="tap").ruling
    assert evening.say("Nadia", "6 1 1", asked.question_id).ok
    assert evening.played() == []
    evening.answer(None, "none")
    assert evening.played() == ["Nadia attacks Foundling with force", "Ruth defends Nadia"]
    assert evening.campaign.log.bookmark.waiting == ()


def test_an_action_that_can_no_longer_be_played_is_kept_with_the_reason(evening):
    evening.say("Nadia", "I attack with force, I rolled 1 1 1")
    evening.say("Ruth", "I defend Nadia")
    evening.say("Ruth", "I defend Felix")
    evening.answer(None, "none")
    (kept,) = evening.campaign.log.bookmark.waiting
    assert (kept.understood, "Ruth" in kept.refusal) == ("Ruth defends Felix", True)
    assert evening.played()[1:] == ["Ruth defends Nadia"]


def test_a_roll_that_the_gm_began_for_nobody_is_not_a_players_to_answer(evening):
    assert evening.say(None, "oracle is it raining?").question.about == "oracle"
    assert not evening.answer("Ruth", "50").ok
    assert evening.answer(None, "50").ok


def test_a_look_that_teaches_something_waits_so_that_it_is_kept(evening):
    evening.say(None, "openly thing the ticket: punched twice")
    evening.say("Nadia", "I attack with force")
    assert evening.say("Ruth", "look at the ticket").waiting
    assert not evening.say("Ruth", "status").waiting


def test_the_rest_of_a_players_line_is_theirs_though_the_gm_answers_in_between(evening):
    evening.say("Nadia", "Nadia attacks with force and then Ruth defends Felix", bound=True)
    evening.answer("Nadia", "1 1 1")
    evening.answer(None, "none")
    assert evening.played() == ["Nadia attacks Foundling with force"]
    assert "acts for nobody else" in evening.campaign.log.bookmark.waiting[0].refusal


def test_each_has_their_own_doubt_even_during_a_roll(evening):
    doubts = {who: evening.say(who, "I defend") for who in ("Ruth", "Felix")}
    gms = evening.say(None, "Nadia defends")
    assert {turn.question.about for turn in (*doubts.values(), gms)} == {"clarify"}
    roll = evening.say("Nadia", "I attack with force")
    assert evening.say("Ruth", "Felix", doubts["Ruth"].question_id).waiting
    assert evening.say("Ruth", "I set up").question
    assert evening.say("Nadia", "1 1 1", roll.question_id).ok
    evening.answer(None, "none")
    assert "Ruth" in seats.questions(evening.campaign)
    assert evening.campaign.question.text == gms.question.text
    assert evening.say("Felix", "Nadia", doubts["Felix"].question_id).ok
    assert evening.played()[1:] == ["Ruth defends Felix", "Felix defends Nadia"]


def test_two_players_make_characters_at_once_while_a_third_rolls(evening):
    roll = evening.say("Nadia", "I attack with force")
    for phone, name in (("one", "Ann"), ("two", "Bob")):
        assert evening.say(phone, "new character").question.about == "name"
        assert name in evening.answer(phone, name).question.text
    evening.restart()
    while asking := seats.questions(evening.campaign):
        for phone in asking:
            assert evening.answer(phone, "").ok
    assert evening.say("Nadia", "6 1 1", roll.question_id).ok
    assert {"Ann", "Bob"} < evening.answer(None, "none").state["characters"].keys()


def test_a_player_whose_name_is_taken_meanwhile_is_told(evening):
    evening.say("one", "new character called Ann")
    evening.say("two", "new quick character called Ann")
    assert not seats.questions(evening.campaign)
    assert [(each.seat, "taken" in each.refusal) for each in evening.campaign.log.bookmark.waiting] == [("one", True)]


def test_a_player_with_a_character_can_make_another_whose_questions_name_the_new_one():
    with closing(Evening("ferry")) as evening:
        evening.say("Isaude", "new character called Ann")
        while seats.questions(evening.campaign):
            assert evening.answer("Isaude", "").ok
        assert evening.campaign.log.state.world.called("Ann")


def test_a_sheet_that_breaks_the_rules_goes_to_the_gm_and_then_back_to_its_player(evening):
    roll = evening.say("Nadia", "I attack with force")
    evening.say("one", "new character called Ann")
    for line in ("she", "", "force, covert and authority"):
        evening.answer("one", line)
    assert evening.campaign.question.about == "overrule"
    evening.answer(None, "yes")
    assert "bad at" in seats.questions(evening.campaign)["one"][0].text
    assert evening.campaign.question_id == roll.question_id
