"""The JSON routes and their guards, on the real server."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.process import refusal
from tests.web.served import SCENE

GM = ("--from", SCENE, "--mode", "gm", "--dice", "ask")


def test_secrets_and_the_gms_commands_are_withheld_by_the_server(serve):
    served = serve(*GM)
    replies = [served.say("player", line, speaker="Mara") for line in ("status Cultists", "I attack with force", "4 4")]
    served.say("gm", "2")
    replies += [served.say("player", line, speaker="Mara") for line in ("help", "why", "Knives", "undo", "ideas")]
    assert "Unchosen Hymn" in json.dumps(served.view("gm"))
    assert "hidden purpose" in json.dumps(served.view("gm"))
    seen = json.dumps([replies, served.view("player"), served.view("table")])
    assert not [secret for secret in ("Unchosen", "hidden purpose", "draw <b>") if secret in seen]
    assert served.view("gm")["question"]["about"] == "reaction"
    assert served.say("table", "undo") == {"detail": "The table's screen only shows the game."}


def test_a_repeated_key_and_a_stale_answer_change_nothing(serve):
    served = serve(*GM)
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: served.say("gm", "Mara takes 1 stress", key="tap"), range(6)))
        assert {reply["state"]["characters"]["Mara"]["stress"] for reply in replies} == {1}
        assert served.say("gm", "status")["state"]["characters"]["Mara"]["stress"] == 1

        at_once = pool.map(
            lambda name: served.say("player", "I attack with force", speaker=name, question=""), ("Mara", "Oren")
        )
        assert sorted(reply["waiting"] for reply in at_once) == [False, True]
        asked = served.view("gm")["question"]
        other = "Oren" if asked["who"] == "Mara" else "Mara"
        assert "is for" in served.say("player", "1 success", speaker=other, question=asked["id"])["ruling"]
        answers = pool.map(lambda _: served.say("gm", "1 success", question=asked["id"]), range(4))
        assert sum(reply["ok"] for reply in answers) == 1
    assert served.view("gm")["question"]["about"] == "risk"


def test_host_origin_size_and_shape_are_checked(serve):
    served = serve(*GM)
    post, body = served.http.post, {"line": "Mara takes 1 stress"}
    statuses = [
        post("/api/gm/say", json=body, headers={"Host": "rebound.example"}),
        served.http.get("/api/gm/view", headers={"Host": f"192.168.1.9:{served.port}"}),
        post("/api/gm/say", json=body, headers={"Origin": "http://other.example"}),
        post("/api/gm/say", json=body, headers={"Origin": "null"}),
        post("/api/gm/say", content=json.dumps(body), headers={"Content-Type": "text/plain"}),
        post("/api/gm/say", json={"line": "x" * 40_000}),
        post("/api/gm/say", content=iter([b"{}"]), headers={"Content-Type": "application/json"}),
        post("/api/gm/say", json={"line": 5}),
        post("/api/gm/say", content="[" * 30_000, headers={"Content-Type": "application/json"}),
        post("/api/admin/say", json=body),
        served.http.get("/static/%2e%2e/app.py"),
    ]
    codes = [each.status_code for each in statuses]
    assert codes.pop(8) in (400, 422)  # a newer Python's parser goes that deep
    assert codes == [421, 421, 403, 403, 415, 413, 411, 422, 404, 404]
    assert len(served.view("gm")["turns"]) == 1
    assert "2,000" in served.say("gm", "x" * 2001)["ruling"]
    assert "default-src 'self'" in served.http.get("/gm").headers["content-security-policy"]
    assert "is in use" in refusal("serve", "other", "--port", served.port)


def test_on_a_network_each_role_needs_its_own_token_which_outlasts_a_restart(serve):
    served = serve(*GM, "--lan")
    tokens = served.tokens
    assert len(set(tokens.values())) == 3
    assert "█" in served.printed
    for route in ("view", "events"):
        for token in ("", tokens["player"], tokens["table"], "é"):
            assert served.http.get(f"/api/gm/{route}", params={"token": token}).status_code == 401
    assert served.http.post("/api/gm/say", params={"token": tokens["player"]}, json={"line": "undo"}).status_code == 401
    assert served.http.get("/api/gm/view", headers={"Authorization": f"Bearer {tokens['gm']}"}).is_success
    served.close()
    assert serve("--lan").tokens == tokens


def test_a_solo_player_is_shown_no_secrets_even_in_the_gms_view(serve):
    served = serve("--from", SCENE)
    assert "hidden purpose" not in json.dumps([served.view("gm"), served.say("gm", "status Cultists")])
    assert served.say("gm", "describe Mara")["narration"]
