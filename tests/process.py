"""The real `companion` program, in a process of its own."""

import json
import subprocess
import sys

COMPANION = [sys.executable, "-m", "companion"]


def run(*arguments, lines=(), **options):
    given = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        [*COMPANION, *map(str, arguments)], input=given, capture_output=True, encoding="utf-8", timeout=120, **options
    )


def play(campaign, *arguments, lines, **options):
    """The turns of `play --json`."""
    done = run("play", campaign, "--json", *arguments, lines=lines, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def refusal(*arguments, **options):
    """The one message of a run that ends in a user's error."""
    done = run(*arguments, **options)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr.strip()


class Playing:
    """`play --json`, a line at a time."""

    def __init__(self, campaign, *arguments, **options):
        command = [*COMPANION, "play", campaign, "--json", *map(str, arguments)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, encoding="utf-8", **pipes, **options)

    def say(self, line):
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate(timeout=60)
