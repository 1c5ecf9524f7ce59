"""The front door's routes, and those that read the story back, on a real server in this process."""

import json
from contextlib import closing

import httpx
import jsonschema
import pytest

from companion import Game
from companion.web.server import Server, listening_on
from companion.web.venue import Venue
from tests.narration.llm.servers import COLOUR, Faulty
from tests.web.served import SCENE

FILE = {"Content-Type": "application/octet-stream"}


@pytest.fixture
def http():
    """Tokens are needed, as with --lan, though it listens only on loopback. Requests carry the GM's."""
    with listening_on("127.0.0.1", 0) as listener, closing(Venue({})) as venue, Server(venue, listener, lan=True):
        url, token = f"http://127.0.0.1:{listener.getsockname()[1]}/api", venue.tokens.of("", "gm")
        with httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, trust_env=False) as client:
            yield client


def token_of(http, title):
    return next(each["url"] for each in http.get("/gm/door").json()["links"] if each["title"] == title).split("#")[1]


def upload(http, content, name="mine.yaml", **query):
    return http.post("/gm/upload", params={"file": name, **query}, content=content, headers=FILE)


def test_campaigns_are_started_switched_and_exported_by_the_gm_alone(http):
    assert http.get("/gm/view").json()["campaign"] == ""
    assert http.post("/gm/say", json={"line": "look"}).json() == {"detail": "No campaign is open yet."}
    player = {"token": token_of(http, "Any player")}
    assert http.post("/gm/open", json={"scenario": "ferry", "style": "plain"}).json() == {"campaign": "ferry"}
    assert upload(http, SCENE.read_text().encode("utf-16"), campaign="Zoë's", mode="gm").is_success
    assert http.get("/player/view", params=player).json()["board"]["title"] == "The <i>Crypt</i>"

    for route in ("open", "model", "prefer", "network", "stop"):
        assert http.post(f"/player/{route}", params=player, json={}).status_code == 403
        assert http.post(f"/gm/{route}", params=player, json={}).status_code == 401
    assert http.get("/player/export", params=player | {"campaign": "ferry"}).status_code == 403
    assert http.get("/player/door", params=player).status_code == 403

    refused = [
        http.post("/gm/open", json={"scenario": "ferry", "campaign": "FERRY"}),
        http.post("/gm/open", json={"scenario": str(SCENE)}),
        http.post("/gm/open", json={"campaign": "a/b"}),
        upload(http, b"system: cain\ncharacters: {Mara: {skills: {luck: 2}}}"),
        upload(http, b"%PDF-1.7", "rules.pdf"),
        upload(http, b"system: cain\nfoes: {Rat: {use: ../rat}}"),
    ]
    causes = (
        "already a campaign",
        "no starter",
        "not a path",
        "mine.yaml, line 2",
        "rules.pdf: This is a PDF",
        "files",
    )
    for reply, cause in zip(refused, causes, strict=True):
        assert (reply.status_code, cause in reply.json()["detail"]) == (409, True), reply.text
    door = http.get("/gm/door").json()
    assert (door["campaign"], len(door["campaigns"])) == ("Zoë's", 2)

    assert http.post("/gm/open", json={"campaign": "ferry"}).is_success
    assert http.get("/gm/door").json()["preferences"]["style"] == "plain"
    assert "Crypt" in http.get("/gm/export", params={"campaign": "Zoë's", "format": "md"}).text
    Game.open("Zoë's").close()  # its lock has been let go


def test_a_characters_link_acts_for_nobody_else_and_buttons_are_ids(http):
    upload(http, SCENE.read_bytes(), mode="gm", dice="players")
    mara = {"token": token_of(http, "Mara")}
    view = http.get("/player/view", params=mara | {"character": "oren"}).json()
    jsonschema.validate(view, http.get("/schema").json())
    assert (view["me"]["name"], {move["who"] for move in view["moves"]}) == ("Mara", {"Mara"})

    def post(route, **body):
        return http.post(f"/player/{route}", params=mara, json=body).json()

    gms = http.get("/gm/view").json()
    for button in (*gms["moves"], *gms["corrections"]):
        assert (button["who"] == "Mara" and button["shelf"] == "move") or not post("tap", button=button["id"])["ok"]
    assert "nobody else" in post("say", line="Oren attacks with force", speaker="Oren")["ruling"]
    asked = post("tap", button=view["moves"][0]["id"], dials={"burst": True})["question"]
    assert "3 dice" in post("answer", question=asked["id"], faces=[6])["ruling"]
    assert post("answer", question=asked["id"], faces=[6, 1, 1])["ok"]
    cards = http.get("/player/view", params=mara).json()["board"]["sheets"]
    assert cards[-1]["tracks"][0]["marked"] == 1, "the cards do not lag behind the ruling"
    assert not post("answer", question=asked["id"], faces=[6, 6, 6])["ok"]
    assert not http.post("/gm/say", json={"line": "quit"}).json()["ok"]


def test_the_story_is_read_back_and_searched_without_secrets(http):
    with Game.open("long", "switchboard", mode="gm") as game:
        for number in range(60):
            game.say(f"journal: day {number}")
        for line in ("undo", "remember the vicar is a ghost", "Tess asks Pryce about the calls", "add foe Rats"):
            list(game.tell(game.say(line)))
    http.post("/gm/open", json={"campaign": "long"})
    table = {"token": token_of(http, "The table's screen")}
    turns = http.get("/table/view", params=table).json()["turns"]
    sizes = []
    while earlier := http.get("/table/turns", params=table | {"before": turns[0]["number"]}).json()["turns"]:
        turns = earlier + turns
        sizes.append(len(earlier))
    assert sizes == [50, 1]
    assert [each["understood"] for each in turns[1:60]] == [f"journal: day {number}" for number in range(59)]

    def found(role, words, query):
        return http.get(f"/{role}/search", params=query | {"words": words}).json()["found"]

    assert [found("table", words, table) for words in ("DAY 17", "day 59", "monday", "ghost")] == [1, 0, 1, 0]
    assert found("gm", "ghost", {}) == 1
    notebook = http.get("/table/notebook", params=table).json()
    pryce = next(each for each in notebook["entries"] if each["name"] == "Constable Pryce")
    assert ([clue["topic"] for clue in pryce["clues"]], pryce["at"]) == (["the calls"], "place:the-green")
    assert not [secret for secret in ("ghost", "Ada Lovell") if secret in json.dumps([turns, notebook])]
    assert "ghost" in http.get("/gm/notebook").text


def test_a_model_is_tried_before_it_is_used_and_is_kept_for_next_time(http):
    upload(http, SCENE.read_bytes())
    with closing(Faulty()) as model:
        model.reply, model.loading = COLOUR, 401
        assert http.post("/gm/model", json={"url": model.url, "model": "teller"}).status_code == 409
        assert Venue({}).settings.narration.narrator == "template"
        model.loading = "Yes."
        assert "teller" in http.post("/gm/model", json={"url": model.url, "model": "teller"}).json()["result"]
        assert Venue({}).settings.llm.url == model.url
        assert "No model" not in http.post("/gm/say", json={"line": "usage"}).json()["ruling"]
        http.post("/gm/model", json={})
        assert "No model" in http.post("/gm/say", json={"line": "usage"}).json()["ruling"]
