"""What a model is told of the world, and what becomes of what it invents."""

import json
import tomllib

import pytest

from tests.narration.llm.scenes import labelled, objection
from tests.narration.llm.servers import COLOUR, FIGHT
from tests.process import run

LIDO = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she"}},
    "world": {
        "places": {"the pump room": {"description": "Green tiles, and three pumps under dust sheets."}},
        "people": {
            "Mrs Kettle": {
                "pronouns": "she",
                "description": "Small and upright.",
                "voice": "Calls everyone dear.",
                "wants": "to lock up",
                "secrets": ["She opened the drain."],
                "topics": {"the gala": "It was the last good day.", "the keys": "They are under the mat."},
            }
        },
    },
}


def sent(server):
    return json.dumps(server.requests[-1][1]["messages"], ensure_ascii=False)


def test_it_knows_the_scene_the_voices_and_what_was_learned_but_no_secret(narrated, server):
    server.reply = COLOUR
    played = narrated(LIDO, "solo")
    played.shown("ask Mrs Kettle about the gala")
    played.shown("story: I warm my hands on the pipes")
    for words in ("dust sheets", "Calls everyone dear", "to lock up", "last good day", "warm my hands on the pipes"):
        assert words in sent(server)
    assert not [words for words in ("drain", "under the mat") if words in sent(server)]


def test_a_gms_prompts_may_use_a_secret_and_are_true_only_when_kept(narrated, server):
    server.reply = '1. "Mind the step, dear," says Mrs Kettle.\n2. "Not the drain," she says.\n3. Mrs Kettle sniffs.'
    played = narrated(LIDO)
    turn = played.say("a line for Mrs Kettle")
    assert list(played.game.tell(turn))[1] == '2. "Not the drain," she says.'
    assert "opened the drain" in sent(server)
    assert not turn.for_audience("table").narration
    assert "Mind the step" not in played.shown("notebook")
    played.say("keep 1")
    assert "Mind the step" in played.shown("notebook")


def test_it_voices_a_person_and_adds_to_a_look(narrated, server):
    played = narrated(LIDO, "solo")
    server.reply = '"I never go up there, dear," says Mrs Kettle.'
    assert "never go up there" in played.shown("ask Mrs Kettle about the roof")
    server.reply = "Her cardigan is buttoned wrong."
    assert played.shown("look at Mrs Kettle").endswith("small and upright. Her cardigan is buttoned wrong.")
    assert "cardigan" not in played.shown("notebook")
    played.say("keep")
    assert "cardigan" in played.shown("notebook")


def test_it_retells_a_recap(narrated, server):
    played = narrated(LIDO, "solo")
    played.say("ask Mrs Kettle about the gala")
    server.reply = "Mrs Kettle remembered the gala fondly."
    assert played.prose(played.say("recap")) == server.reply
    assert "last good day" in sent(server)


@pytest.mark.parametrize(
    ("verdict", "shown"), [("FAITHFUL", True), ("CONTRADICTS", False), ("Perhaps.", False), (500, False)]
)
def test_what_is_only_implied_is_shown_only_if_the_server_vouches_for_it(narrated, server, verdict, shown):
    implied = "The tower will need a new ringer."

    def reply(handler):
        answer = verdict if implied in handler.body["messages"][-1]["content"] else implied
        handler.fail(answer) if isinstance(answer, int) else handler.stream(answer)

    server.reply = reply
    turn = narrated(FIGHT, role="full", verify=True).turn()
    assert (implied in turn.narration, "Mara" in turn.narration) == (shown, not shown)


def test_recorded_replies_that_only_imply_a_falsehood_mostly_pass_the_patterns():
    """This is why `llm.verify` exists."""
    false = [each for each in labelled("held-out-oblique") if each.label != "faithful"]
    assert sum(objection(each) is None for each in false) > len(false) / 2


def test_setup_tries_a_model_and_saves_the_choice_beside_the_users_own_settings(server, home):
    home.mkdir()
    (home / "settings.toml").write_text('# mine\n[narration]\nlength = "long"\n')
    server.reply = "Mara dies."
    done = run("setup", "--llm-url", server.url, "--yes")
    assert (done.returncode, done.stdout.count("Stopped")) == (0, 3), done.stderr
    text = (home / "settings.toml").read_text()
    saved = tomllib.loads(text)
    assert (saved["llm"]["model"], saved["llm"]["role"]) == ("teller", "colour")
    assert saved["narration"] == {"length": "long", "narrator": "llm"}
    assert text.startswith("# mine")
