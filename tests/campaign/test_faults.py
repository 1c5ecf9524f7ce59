"""What can go wrong on a game night, done to the real process."""

import json
import os
import random
import select
import signal
import subprocess
import sys
import time

import pytest

from companion import Game
from companion.campaign import shelf
from companion.campaign.verify import verify
from tests.process import COMPANION, Playing, play, refusal, run

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and resource limits")

# Starts the program over and over, without paying for its imports each time.
FORKING = """
import os, sys
from companion import Game, cli
Game.open("warm", "baggage").say("Nadia takes 1 stress")
sys.argv = ["companion", "play", "night", "--json"]
orders, reports = (open(int(fd), mode, buffering=1) for fd, mode in zip(os.environ["PIPES"].split(), "rw"))
for _ in orders:
    if not (child := os.fork()):
        sys.stdin = open(os.environ["SCRIPT"])
        cli.main()
    print(child, file=reports)
    os.waitpid(child, 0)
    print("gone", file=reports)
"""


def test_200_kills_at_random_moments_lose_no_turn_that_was_shown_and_half_apply_none(tmp_path):
    """Each `next scene` is a turn of several events, and tension and pressure count how many there have been."""
    (tmp_path / "s.yaml").write_text("system: cain\nhouse_rules: {tension_length: 99, most_pressure: 99}")
    (tmp_path / "lines").write_text("next scene\n" * 40)
    Game.open("night", tmp_path / "s.yaml").close()
    (ordered, orders), (reports, reported) = os.pipe(), os.pipe()
    environment = os.environ | {"PIPES": f"{ordered} {reported}", "SCRIPT": str(tmp_path / "lines")}
    chance, before, cut_short = random.Random(1), 0, 0
    with (
        subprocess.Popen(
            [sys.executable, "-c", FORKING],
            env=environment,
            pass_fds=(ordered, reported),
            stdout=subprocess.PIPE,
            bufsize=0,
        ) as forker,
        os.fdopen(orders, "w", buffering=1) as order,
        os.fdopen(reports) as report,
    ):
        for kill in range(200):
            print(file=order)
            child, output = int(report.readline()), b""
            if kill % 5:  # most kills come during play, and the rest while the campaign is being opened
                output = forker.stdout.read(1 << 16)
            time.sleep(chance.uniform(0, 0.012))
            os.kill(child, signal.SIGKILL)
            report.readline()
            while select.select([forker.stdout], [], [], 0)[0]:
                output += forker.stdout.read(1 << 16)
            shown = [json.loads(line) for line in output.split(b"\n")[:-1]]
            with shelf.reading("night") as log:
                turns, state = log.entry(log.bookmark.head).depth, log.state
            assert all(turn["ok"] for turn in shown)
            assert before + len(shown) <= turns <= before + len(shown) + 1
            assert state.pressure * 99 + state.tension == turns
            cut_short, before = cut_short + (0 < len(shown) < 40), turns
    for end in (ordered, reported):
        os.close(end)
    assert cut_short > 100
    assert "is sound" in verify("night")


def limited(name, most):
    import resource

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(getattr(resource, name), (most, most))

    return limit


def test_a_full_disk_refuses_the_turn_and_keeps_every_earlier_one():
    """A limit on the size of files fails writes as a full disk does, and needs no privileges."""
    play("night", "--from", "baggage", lines=[])
    with Playing("night", preexec_fn=limited("RLIMIT_FSIZE", 150_000)) as game:
        turns = [game.say(f"set Nadia's xp to {number}") for number in range(1, 30)]
    kept = sum(turn["ok"] for turn in turns)
    assert 0 < kept < 29
    assert "disk is full" in turns[-1]["ruling"]
    assert turns[-1]["state"] == play("night", lines=["status"])[0]["state"] == turns[kept - 1]["state"]
    assert run("verify", "night").returncode == 0


def test_a_read_only_folder_is_reported_and_can_still_be_read(home):
    play("night", "--from", "baggage", lines=["Nadia takes 1 stress"])
    file, before = shelf.path_of("night"), shelf.path_of("night").read_bytes()
    # Root may write anywhere, unless it gives up that power.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    file.chmod(0o444)
    file.parent.chmod(0o555)
    try:
        for name, code in (("play", 2), ("verify", 0), ("export", 0)):
            done = subprocess.run([*unprivileged, *COMPANION, name, "night"], input="", capture_output=True, text=True)
            assert (done.returncode, "read-only" in done.stderr) == (code, code == 2), done.stderr
    finally:
        file.parent.chmod(0o755)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_a_second_process_is_refused_until_the_first_is_killed():
    with Playing("night", "--from", "ferry") as first:
        first.say("status")
        assert "being played" in refusal("play", "night", "--json")
        first.process.kill()
    assert play("night", lines=["status"])[0]["ok"]


def test_ctrl_c_loses_nothing():
    with Playing("night", "--from", "baggage") as game:
        shown = game.say("Nadia takes 2 stress")
        game.process.send_signal(signal.SIGINT)
        assert "Traceback" not in game.process.stderr.read()
    assert play("night", lines=["status"])[0]["state"] == shown["state"]


LAUGHS = "system: cain\na0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)
PAST_A_LIMIT = {
    "big.yaml": (lambda: "system: cain\n#" + "x" * 21_000_000, "20 MB"),
    "deep.yaml": (lambda: "system: cain\nfacts: " + "[" * 50_000 + "]" * 50_000, "50"),
    "laughs.yaml": (lambda: LAUGHS, "alias"),
    "deep.json": (lambda: "[" * 100_000 + "]" * 100_000, "50"),
    "big.csv": (lambda: "1,a\n" * 6_000_000, "20 MB"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_under_a_cap_on_memory_and_time(name, tmp_path):
    text, limit = PAST_A_LIMIT[name]
    (tmp_path / name).write_text(text())
    assert limit in refusal("check", tmp_path / name, preexec_fn=capped)


def capped():
    limited("RLIMIT_DATA", 400_000_000)()
    limited("RLIMIT_CPU", 10)()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_a_line_past_a_limit_is_refused_under_a_cap_on_memory_and_time(home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "loop.md").write_text("| d2 | Loop |\n|---|---|\n| 1-2 | `dice: [[loop#^again]]` |\n^again\n")
    lines = ["x" * 30_000_000, "roll 999999999999d6", "roll on loop", "Nadia and " * 199, "no, " * 499]
    long, dice, loop, *babble = play("night", "--from", "baggage", lines=lines, preexec_fn=capped)
    assert ("2,000" in long["ruling"], "1,000" in dice["ruling"], "20 deep" in loop["ruling"]) == (True,) * 3
    assert not any(turn["events"] for turn in babble)
