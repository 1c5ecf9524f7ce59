import json
from html.parser import HTMLParser
from importlib import import_module

import pytest
import yaml
from markdown_it import MarkdownIt

from companion.journal import history, lonelog, markdown

HOSTILE = "<script>alert(1)</script> [[link]] ![x](http://example.invalid/x) #tag **bold** ==hi== %%gone%% ``` | d: 6"
WRITERS = ["markdown", "page", "lonelog", "data"]


@pytest.fixture
def exported(table):
    scenario = {
        "system": "cain",
        "title": 'The "<b>Bell</b>": a tale',
        "place": "the tower",
        "characters": {"Mara": {"description": HOSTILE}},
        "foes": {"Hound": {"kind": "anomaly", "wants": "a secret bone", "traumas": ["the secret kennel"]}},
        "conflict": {},
    }
    played = table(scenario)
    played.prose(played.say("Mara attacks with force", action="6", risk=4, reaction="attack"))
    for line in (
        "journal: an undone thought",
        "undo",
        f"journal: {HOSTILE}",
        "oracle: is it hungry?",
        "thread: feed it",
    ):
        played.say(line, **{"oracle": 60} if line.startswith("oracle") else {})
    played.say("new foe called Rats", **{"foe wants": "the secret cheese"})

    def export(writer, mechanics=True):
        with history.read(played.game.name) as story:
            return "\n".join(import_module(f"companion.journal.{writer}").lines(story, mechanics))

    return export


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("writer", WRITERS)
def test_undone_turns_and_secrets_stay_out_and_the_mechanics_are_optional(exported, writer):
    whole, story = exported(writer), exported(writer, mechanics=False)
    assert "secret" not in whole
    assert "undone thought" not in whole
    assert ("1 success" in whole, "1 success" in story) == (True, False)
    assert "hungry" in story


@pytest.mark.parametrize("writer", ["markdown", "lonelog"])
def test_users_text_stays_text_in_markdown(exported, writer):
    _, properties, body = exported(writer).split("---\n", 2)
    assert yaml.safe_load(properties)["title"] == 'The "<b>Bell</b>": a tale'
    page = Page(MarkdownIt().render(body))
    assert HOSTILE in page.text
    assert not page.tags & {"script", "img", "a", "b"}
    assert not [sign for sign in ("[[", " #tag", "==", "%%") if sign in body]


def test_users_text_stays_text_in_html(exported):
    page = Page(exported("page"))
    assert HOSTILE in page.text
    assert not page.tags & {"script", "img", "a", "b", "link"}


def test_lonelog_has_actions_rolls_questions_and_threads(exported):
    lines = exported("lonelog").splitlines()
    for expected in (
        "### S1 *The tower*",
        "@ Mara attacks Hound with force",
        "d: Mara, Force (hard) 6 -> 1 success.",
        "? is it hungry?",
        "d: d100=60 vs 50 -> No, but",
        "[Thread:feed it|Open]",
    ):
        assert expected in lines


def test_lonelog_marks_dice_tables_and_generators(table, home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "tides.csv").write_text("d4,Result\n1-4,Ebb [N:x] | -> out\n", encoding="utf-8")
    played = table("baggage")
    played.say("roll 2d8+1", roll="7 2")
    played.say("roll on tides", table=3)
    played.say("inspire me")
    with history.read(played.game.name) as story:
        lines = list(lonelog.lines(story, True))
    assert {"d: 2d8+1=10 (7, 2)", "tbl: Tides 1d4=3 -> Ebb (N:x) | → out"} <= set(lines)
    assert any(line.startswith("gen: Inspiration -> ") for line in lines)


@pytest.mark.parametrize("text", ["100. gold", "123456) x", "- a", "+ a", "> a", "# a", "---", "a_b_ <i> &amp; ~~c~~"])
def test_no_line_of_text_becomes_markdown(text):
    page = Page(MarkdownIt().enable("strikethrough").render(markdown.escaped(text)))
    assert (page.tags, page.text.strip()) == ({"p"}, text)


def test_json_has_every_turn_with_prose_even_for_those_that_were_never_told(exported):
    turns = json.loads(exported("data"))["turns"]
    assert [bool(turn["narration"]) for turn in turns[:3]] == [True] * 3
    assert turns[2]["narration"] == HOSTILE
