"""A save is whole or reported, and is never written to unless it could be read."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from companion import CompanionError, Game
from companion.campaign import migrations, shelf
from companion.campaign.verify import verify
from tests.playing import play_out, random_move

SAVED = Path(__file__).with_name("saved")


@pytest.fixture
def save():
    with Game.open("kept", "baggage", seed=1) as game:
        for number in range(25):
            game.say(f"set Nadia's stress to {number % 5}")
    return shelf.path_of("kept")


def sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def test_a_campaign_at_rest_is_one_file(save):
    assert list(save.parent.iterdir()) == [save]


def test_an_open_question_survives_a_restart(table):
    played = table("baggage")
    played.game.say("Nadia attacks with force")
    played.game.say("6 6 1")
    played.resume()
    assert played.game.look().question.about == "risk"
    played.say("5", reaction="none")
    assert played.state["tags"]["Execution"]["marked"] == 2


def test_a_second_writer_is_refused_while_readers_are_not(save):
    with Game.open("kept"):
        with pytest.raises(CompanionError, match="being played"):
            Game.open("kept")
        assert "is sound" in verify("kept")
    Game.open("kept").close()


DAMAGE = {
    "empty": (lambda file: file.write_bytes(b""), "is empty"),
    "text": (lambda file: file.write_text("my shopping list\n" * 99), "not a campaign"),
    "foreign": (lambda file: (file.unlink(), sql(file, "CREATE TABLE songs (title)")), "not a campaign"),
    "halved": (lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]), "cut short"),
    "clipped": (lambda file: file.write_bytes(file.read_bytes()[:-100]), "cut short"),
    "newer": (lambda file: sql(file, "PRAGMA user_version = 99"), "newer companion"),
    "edited": (lambda file: sql(file, "UPDATE entries SET body = replace(body, 'nadia', 'felix')"), "has changed"),
    "shortened": (lambda file: sql(file, "DELETE FROM entries WHERE id = 26"), "does not end"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_unreadable_save_is_reported_and_left_untouched(save, damage):
    spoil, cause = DAMAGE[damage]
    spoil(save)
    before = save.read_bytes()
    for use in (Game.open, verify):
        with pytest.raises(CompanionError, match=cause):
            use("kept")
    assert (save.read_bytes(), list(save.parent.iterdir())) == (before, [save])


def test_snapshots_are_only_a_cache(save):
    sql(save, "UPDATE snapshots SET state = '{}'")
    with Game.open("kept") as game:
        assert game.say("status").state["characters"]["Nadia"]["stress"] == 4


def test_a_migration_backs_up_first_and_a_failed_one_changes_nothing(save, monkeypatch):
    def fail(db):
        db.execute("DELETE FROM entries")
        raise sqlite3.OperationalError("no")

    entries = sql(save, "SELECT * FROM entries")
    monkeypatch.setattr(migrations, "STEPS", [fail])
    with pytest.raises(CompanionError):
        Game.open("kept")
    assert (sql(save, "PRAGMA user_version"), sql(save, "SELECT * FROM entries")) == ([(1,)], entries)

    monkeypatch.setattr(migrations, "STEPS", [lambda db: db.execute("CREATE TABLE later (x)")])
    assert "is sound" in verify("kept")
    assert sql(save, "PRAGMA user_version") == [(1,)]
    Game.open("kept").close()
    assert sql(save, "PRAGMA user_version") == [(2,)]
    backups = list(save.parent.glob("*.backup"))
    assert [(sql(each, "PRAGMA user_version"), sql(each, "SELECT * FROM entries")) for each in backups] == [
        ([(1,)], entries)
    ]


@pytest.mark.parametrize("name", ["../out", "a/b", "a\\b", "/etc/x", "..", "", "CON", "nul.txt", "x\x1b[2J", "x" * 99])
def test_a_name_cannot_lead_outside_the_data_folder(name, tmp_path):
    with pytest.raises(CompanionError, match="cannot be a campaign's name"):
        Game.open(name, "baggage")
    assert not [file for file in tmp_path.rglob("*") if file.is_file()]


def test_a_campaign_keeps_its_own_copy_of_the_scenario(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("system: cain\ncharacters: {Mara: {stress: 2}}", encoding="utf-8")
    Game.open("mine", file).close()
    file.unlink()
    with Game.open("mine") as game:
        assert game.say("status").state["characters"]["Mara"]["stress"] == 2


def within(old, new):
    """A later version may add to the state, and must keep all that was in it."""
    return (
        all(key in new and within(value, new[key]) for key, value in old.items())
        if isinstance(old, dict)
        else old == new
    )


@pytest.mark.parametrize("file", sorted(SAVED.glob("*.sqlite")), ids=lambda file: file.stem)
def test_a_campaign_saved_by_any_release_opens_whole_and_plays_on(file, home):
    """Never change or remove these files. Add a pair when the format changes."""
    (home / "campaigns").mkdir(parents=True)
    shutil.copy(file, home / "campaigns")
    expected = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    assert "is sound" in verify(file.stem)
    with Game.open(file.stem) as game:
        turn = game.say("status").as_json()
        assert within(expected["state"], turn["state"])
        assert turn["question"]["about"] == expected["question"]
        game.say("cancel")
        play_out(game, random_move(game, Random(1)), Random(1))
        assert all(game.say("undo").ok for _ in range(expected["turns"] + 1))


@pytest.mark.parametrize("name", ["hunt-format-1", "doubt-format-1", "trouble-format-1"])
def test_an_old_campaign_answers_its_open_question_and_remembers_its_notes(name, home):
    (home / "campaigns").mkdir(parents=True)
    shutil.copy(SAVED / f"{name}.sqlite", home / "campaigns")
    expected = json.loads((SAVED / f"{name}.json").read_text(encoding="utf-8"))
    with Game.open(name) as game:
        for answer in expected["answers"]:
            turn = game.say(answer)
            assert turn.ok, turn.ruling
        assert within(expected["then"], turn.as_json()["state"])
        for line, texts in expected["remembers"].items():
            turn = game.say(line)
            shown = " ".join([turn.ruling, *game.tell(turn)])
            assert [text for text in texts if text not in shown] == []
