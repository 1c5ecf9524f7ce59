"""The command line as scripts rely on it."""

import json

import pytest

from tests.process import play, refusal, run

KEYS = {"ok", "understood", "ruling", "narration", "narrator", "events", "question", "state"}


def test_each_line_gives_one_line_of_json():
    lines = ["Nadia attacks with force", "6 6", "6 6 1", "", "\x00\xff", "5", "attack", "no", "status"]
    turns = play("night", "--from", "baggage", "--mode", "gm", "--dice", "ask", lines=lines)
    assert [turn["ok"] for turn in turns] == [True, False, True, False, False, True, True, True, True]
    assert all(turn.keys() >= KEYS for turn in turns)
    assert {turn["understood"] for turn in turns[:8]} == {"Nadia attacks Foundling with force"}
    assert turns[0]["question"] | {"kind": "dice", "about": "action", "who": "Nadia", "dice": 3} == turns[0]["question"]
    assert [bool(turn["events"]) for turn in turns] == [False] * 7 + [True, False]
    assert turns[7]["narration"]
    assert turns[8]["state"]["tags"]["Execution"] == {"marked": 2, "length": 9}


def test_nothing_is_printed_without_input_and_a_campaign_is_not_begun_twice():
    assert play("night", "--from", "ferry", lines=[]) == []
    assert "already a campaign" in refusal("play", "night", "--from", "ferry", "--json")
    assert "night" in run("campaigns").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("play", "x", "--from", "bagage", "--json"), "Did you mean baggage?"),
        (("play", "x", "--narrator", "llm", "--json"), "--llm-url"),
        (("verify", "nothing"), "no campaign called nothing"),
        (("roll", "2d"), "how many sides"),
        (("table", "show", "missing.csv"), "missing.csv"),
    ],
)
def test_a_users_error_exits_2_with_one_message(arguments, cause):
    assert cause in refusal(*arguments)


def test_roll_is_seeded():
    first, second = (json.loads(run("roll", "2d6+1", "--seed", 4, "--json").stdout) for _ in range(2))
    assert first == second
    assert (first["expression"], first["total"]) == ("2d6+1", sum(first["faces"]) + 1)


def test_a_table_with_a_fault_is_not_half_imported(tmp_path, home):
    (tmp_path / "two.md").write_text("| d2 | A |\n|-|-|\n| 1-2 | x |\n\n| d4 | B |\n|-|-|\n| 1 | y |\n| 3-4 | z |\n")
    assert "line 8" in refusal("table", "import", tmp_path / "two.md")
    assert not list(home.glob("tables/*"))


def test_a_gm_brings_in_a_foe_of_their_own(home):
    assert run("new", "foe").returncode == 0
    assert "there already" in refusal("new", "foe")
    assert "sound foe" in run("check", home / "rules" / "cain" / "foes" / "my-foe.yaml").stdout
    (turn,) = play("night", "--from", "flit", lines=["add foe my foe"])
    assert turn["state"]["tags"]["Night Nurse"]["length"] == 2


def test_simulate_counts_every_game():
    tally = json.loads(run("simulate", "flit", "-n", 60, "--json").stdout)
    assert sum(tally["results"].values()) == sum(tally["rounds"].values()) == 60
    assert 0 < tally["results"]["won"] < 60
