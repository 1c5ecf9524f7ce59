"""What the README and the manual show is what happens."""

import re
import shlex
from pathlib import Path

import pytest

from companion import systems
from companion.content import library
from companion.content.settings import load_settings
from tests.process import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def flat(text):
    return " ".join(text.split())


def check_transcript(transcript):
    for campaign in re.split(r"(?m)^\$ companion ", transcript)[1:]:
        command, _, shown = campaign.partition("\n")
        done = run(*shlex.split(command), lines=re.findall(r"(?m)^> ?(.*)", shown))
        assert done.returncode == 0, done.stderr
        printed = flat(done.stdout + done.stderr)
        for stretch in map(flat, shown.split("…")):
            assert stretch in printed
            printed = printed[printed.index(stretch) + len(stretch) :]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.stem)
def test_examples_run_as_shown(page, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, title, text in blocks(page):
        if title:
            file = Path(title.replace("DATA", str(home)))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
            load_settings()
        elif language == "console":
            check_transcript(text)
        elif language == "python":
            exec(text, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = re.sub(r"``.+?``|`.+?`", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize("game", systems.names())
def test_house_rules_are_listed_with_their_defaults(game):
    rules = library.rules_for(systems.find(game), {})
    section = (ROOT / "docs" / f"{game}.md").read_text(encoding="utf-8").split("## House rules")[1]
    listed = dict(re.findall(r"(?m)^\| `(\w+)` \| (\w+) \|", section))
    assert listed
    assert listed == {key: str(getattr(rules, key)).lower() for key in listed}
