"""Whatever a server does, the turn completes, the events are the same, and the cause is told once."""

import json
import select
import threading
import time

import pytest

from companion.campaign import shelf
from companion.journal import data, history
from tests.narration.llm.servers import COLOUR, FIGHT, free_port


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


@pytest.mark.parametrize("false", ["Oren falls dead.", "Oren drops dead on the spot."])
def test_nothing_of_a_reply_is_shown_once_any_of_it_is_stopped(narrated, server, false):
    server.reply = f"{COLOUR} {false} The bell swings on."
    turn = narrated(role="full").turn()
    assert not [words for words in (COLOUR, "Oren", "swings on") if words in turn.narration]
    assert "Mara" in turn.narration


@pytest.mark.parametrize(
    "reply",
    [
        f"<think>Mara should die here.</think>{COLOUR}",
        f"Okay, Mara should die here.</think>\n{COLOUR}",
        f"<|START_THINKING|>Mara should die here.<|END_THINKING|><|START_RESPONSE|>{COLOUR}<|END_RESPONSE|>",
        f"analysisMara should die here. Or not.assistantfinal{COLOUR}",
        f"{COLOUR}\nUser: What next? Mara should die here.",
    ],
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
    server.loading = lambda handler: handler.stream("Yes.") if len(server.trials) == 1 else server.closing.wait(60)
    played = narrated(deadline=1.5)
    loading = played.game._campaign.passages.narrator._model._first
    while not loading.ended:  # a model that finishes loading after a stall is rightly waited for once more
        time.sleep(0.01)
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
    for _ in range(5):
        for _ in range(7):
            played.say("Oren takes 1 stress")
            played.say("set Oren's stress to 0")
        played.turn()
        sizes.append(len(prompt := json.dumps(server.requests[-1][1])))
    assert "Oren is Mara's brother" in prompt
    assert "sexton" not in prompt
    assert max(sizes) < 1.1 * sizes[2]


def test_a_veil_holds_for_the_model_too(narrated, server):
    server.reply = "Spiders pour from the bell."
    played = narrated()
    played.say("veil spiders")
    assert "piders" not in played.turn().narration


def test_a_model_that_thinks_in_secret_is_given_room_to(narrated, server):
    def thinker(handler):
        server.finish = "stop" if handler.body["max_tokens"] > 1000 else "length"
        handler.stream(COLOUR * (server.finish == "stop"))

    server.reply = thinker
    assert narrated().turn().narration.endswith(COLOUR)


def test_a_slow_start_gets_one_request_that_outlasts_the_deadline(narrated, server):
    loaded, hung_up = threading.Event(), []

    def load(handler):
        loaded.wait(30)
        hung_up.append(bool(select.select([handler.connection], [], [], 0)[0]))
        handler.stream("Yes.")

    server.loading, server.reply = load, lambda handler: loaded.wait(30) and handler.stream(COLOUR)
    played = narrated(deadline=0.5)
    assert "loading" in played.turn().notices[0]
    loaded.set()
    assert any(played.turn().narrator == "llm" or time.sleep(0.05) for _ in range(200))
    assert hung_up[0] is False


def test_less_thinking_is_asked_for_and_extra_fields_are_sent(narrated, server):
    def fussy(handler):
        unknown = handler.body.get("reasoning_effort") == "none"
        handler.fail(400, "reasoning_effort must be low or high") if unknown else handler.stream(COLOUR)

    server.reply = fussy
    assert narrated(extra={"top_k": 7}).turn().narrator == "llm"
    assert [(body["reasoning_effort"], body["top_k"]) for _, body in server.requests] == [("none", 7), ("low", 7)]


@pytest.mark.parametrize(("status", "message"), [(200, "Unexpected endpoint or method"), (402, "Add credits\x1b[2J")])
def test_a_servers_own_message_is_passed_on_as_plain_text(narrated, server, status, message):
    server.reply = lambda handler: handler.fail(status, message)
    (notice,) = narrated().turn().notices
    assert message[:11] in notice
    assert "\x1b" not in notice
