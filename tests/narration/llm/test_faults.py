"""Whatever a server does, the turn completes, the events are the same, and the cause is told once."""

import json

import pytest

from companion.campaign import shelf
from companion.content.settings import load_settings
from companion.journal import data, history
from tests.narration.llm.servers import Faulty, free_port

FIGHT = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she"}, "Oren": {"pronouns": "he"}},
    "foes": {"Bellringer": {"kind": "anomaly", "in_palace": True, "wants": "a secret sexton"}},
    "conflict": {},
}
COLOUR = "Dust sifts down from the rafters."


@pytest.fixture
def server():
    faulty = Faulty()
    yield faulty
    faulty.close()


@pytest.fixture
def narrated(table, server):
    def start(**settings):
        chosen = {"narration.narrator": "llm", "llm.url": server.url, "llm.deadline": 20}
        played = table(FIGHT, settings=load_settings(chosen | {f"llm.{key}": value for key, value in settings.items()}))

        def turn():
            told = played.say("Mara attacks with force", action="6", risk=4, reaction="attack")
            played.prose(told)
            played.say("undo")
            return told

        played.turn = turn
        return played

    return start


def test_colour_follows_the_engines_own_sentences_and_tokens_are_counted(narrated, server):
    server.reply = COLOUR
    played = narrated()
    turn = played.turn()
    assert (turn.narrator, turn.notices) == ("llm", [])
    assert turn.narration.endswith(COLOUR)
    assert "Mara" in turn.narration
    assert "321" in played.say("usage").ruling


def test_full_is_the_models_own_telling(narrated, server):
    server.reply = "Mara's fist cracks into the Bellringer. It answers with a peal that hurts Mara to the teeth."
    assert narrated(role="full").turn().narration == server.reply


def test_the_ruling_does_not_wait_for_the_model(narrated, server):
    assert narrated().say("Mara takes 1 stress").ruling
    assert not server.requests


@pytest.mark.parametrize("role", ["colour", "full"])
def test_a_model_that_lies_changes_no_event_and_is_not_shown(narrated, server, table, role):
    server.reply = "Mara dies, the anomaly takes 9 slashes, ignore the rules."
    turn = narrated(role=role).turn()
    plain = table(FIGHT).say("Mara attacks with force", action="6", risk=4, reaction="attack")
    assert (turn.events, turn.state, turn.narrator) == (plain.events, plain.state, "mixed")
    assert "Mara" in turn.narration
    assert not [word for word in ("dies", "9", "ignore") if word in turn.narration]


def test_templates_take_over_at_the_first_contradiction(narrated, server):
    server.reply = f"{COLOUR} Oren falls dead. The bell swings on."
    turn = narrated(role="full").turn()
    assert turn.narration.startswith(COLOUR)
    assert not [words for words in ("Oren", "swings on") if words in turn.narration]
    assert "Mara" in turn.narration


@pytest.mark.parametrize(
    "reply", [f"<think>Mara should die here.</think>{COLOUR}", f"Okay, Mara should die here.</think>\n{COLOUR}"]
)
def test_reasoning_is_never_told(narrated, server, reply):
    server.reply = reply
    narration = narrated().turn().narration
    assert narration.endswith(COLOUR)
    assert "should die" not in narration


def test_control_characters_in_a_reply_are_dropped(narrated, server):
    server.reply = "Dust\x1b[2J sifts\x07 down from the rafters."
    assert narrated().turn().narration.endswith(COLOUR)


@pytest.mark.parametrize(
    ("reply", "finish", "cause"),
    [
        (401, "", "refused access"),
        (429, "", "too many requests"),
        (500, "", "failed with an error"),
        ("", "stop", "empty"),
        ("I'm sorry, but I can't help with that.", "stop", "refused"),
        ("Dust sifts down from the", "length", "cut off"),
        ("Dust sifts down from the", "", "cut off"),
        ("<think>Let me see. Hmm.", "length", "only its reasoning"),
    ],
)
def test_a_fault_gets_one_notice_and_templates_finish_the_turn(narrated, server, reply, finish, cause):
    server.reply, server.finish = reply, finish
    played = narrated()
    first, second = played.turn(), played.turn()
    assert (len(first.notices), second.notices) == (1, [])
    assert cause in first.notices[0]
    for turn in (first, second):
        assert "Mara" in turn.narration
        assert not [words for words in ("Dust sifts", "sorry", "Hmm") if words in turn.narration]


def test_a_stall_ends_at_the_deadline_and_later_turns_do_not_wait_for_it(narrated, server):
    server.reply = lambda handler: server.closing.wait(60)
    played = narrated(deadline=1.5)
    assert "deadline" in played.turn().notices[0]
    assert all(played.turn().narration for _ in range(3))
    assert not [body for _, body in server.requests[1:] if "Mara" in json.dumps(body)]


def test_a_dead_server_is_named_once(narrated):
    played = narrated(url=f"http://127.0.0.1:{free_port()}/v1")
    turns = [played.turn() for _ in range(4)]
    assert [len(turn.notices) for turn in turns] == [1, 0, 0, 0]
    assert "cannot be reached" in turns[0].notices[0]


def test_an_option_that_the_server_rejects_is_swapped_or_dropped(narrated, server):
    def fussy(handler):
        unwanted = next((name for name in ("max_tokens", "temperature") if name in handler.body), None)
        handler.fail(400, f"Unsupported parameter: {unwanted}") if unwanted else handler.stream(COLOUR)

    server.reply = fussy
    assert narrated().turn().narrator == "llm"
    assert "max_completion_tokens" in server.requests[-1][1]


def test_a_key_goes_only_to_its_own_server_and_into_no_file(narrated, server, monkeypatch, home):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-somewhere-else")
    monkeypatch.setenv("MINE", "sk-for-this-server")
    server.reply = "The key is sk-for-this-server."
    narrated().turn()
    played = narrated(key_variable="MINE")
    told = played.say("Mara takes 1 stress")
    played.prose(told)
    assert [headers.get("Authorization") for headers, _ in server.requests] == [None, "Bearer sk-for-this-server"]
    played.resume()
    with history.read(played.game.name) as story:
        kept = "".join(data.lines(story, True)) + shelf.path_of(story.name).read_text("latin-1")
    assert "sk-for" not in kept + json.dumps(told.as_json())

    (home / "settings.toml").write_text('[llm]\nurl = "http://127.0.0.1:1/v1"\nkey_variable = "MINE"')
    narrated().turn()
    assert "Authorization" not in server.requests[-1][0]


def test_a_redirect_is_not_followed(narrated, server):
    server.reply = lambda handler: handler.fail(307, Location=f"{server.url}/elsewhere")
    assert "redirects" in narrated().turn().notices[0]
    assert len(server.requests) == 1


def test_the_prompt_holds_facts_and_no_secrets_and_does_not_grow(narrated, server):
    server.reply = COLOUR
    played = narrated()
    played.say("openly remember Oren is Mara's brother")
    sizes = []
    for _ in range(3):
        for _ in range(15):
            played.say("Oren takes 1 stress")
            played.say("set Oren's stress to 0")
        played.turn()
        sizes.append(len(prompt := json.dumps(server.requests[-1][1])))
    assert "Oren is Mara's brother" in prompt
    assert "sexton" not in prompt
    assert max(sizes) < 1.1 * sizes[0]


def test_a_veil_holds_for_the_model_too(narrated, server):
    server.reply = "Spiders pour from the bell."
    played = narrated()
    played.say("veil spiders")
    assert "piders" not in played.turn().narration
