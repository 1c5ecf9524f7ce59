"""`companion world import`"""

import pytest

from tests.process import play, refusal, run


@pytest.fixture
def notes(tmp_path):
    (folder := tmp_path / "lido").mkdir()
    (folder / "Kiosk.md").write_text("#place\n\nThe prices are old.", encoding="utf-8")
    (folder / "Zoë.md").write_text("#npc\nlocation:: [[Kiosk]]\n\nTall.\n\n%%She has the plug.%%", encoding="utf-8")
    play("game", "--from", "solar", lines=[])
    return folder


def test_notes_are_played_and_undone_and_keep_their_secrets(notes):
    assert run("world", "import", "game", notes).stdout == "Added 1 place, 1 person and 0 things.\n"
    assert run("world", "import", "game", notes / "Zoë.md").stdout == "Nothing is new in 1 note.\n"
    assert run("verify", "game").returncode == 0
    assert "plug" not in run("export", "game", "--format", "md").stdout
    turns = play("game", lines=["go to the kiosk", "undo", "undo"])
    assert turns[0]["state"]["scene"]["people"] == ["Zoë"]
    assert "plug" not in str(turns)
    assert run("world", "import", "game", notes).stdout.startswith("Added 1 place")


def test_a_dry_run_changes_nothing_and_prints_a_scenarios_world(notes, home, tmp_path):
    saved = {file: file.read_bytes() for file in (home / "campaigns").iterdir()}
    done = run("world", "import", "game", notes, "--dry-run")
    assert done.stderr.startswith("Would add 1 place")
    assert saved == {file: file.read_bytes() for file in (home / "campaigns").iterdir()}
    (tmp_path / "mine.yaml").write_text(f"system: cain\n{done.stdout}", encoding="utf-8")
    assert "Its world has 1 place, 1 person and 0 things." in run("check", tmp_path / "mine.yaml").stdout


def test_nothing_to_import_is_an_error(notes):
    (empty := notes / "empty").mkdir()
    assert "no campaign called gmae" in refusal("world", "import", "gmae", notes)
    assert "no such file" in refusal("world", "import", "game", notes / "lost")
    assert "no Markdown notes" in refusal("world", "import", "game", empty)
    (empty / "Milk.md").write_text("Two pints.", encoding="utf-8")
    assert "Milk.md: Nothing says what this is" in refusal("world", "import", "game", empty)
