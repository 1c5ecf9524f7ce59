"""Play at a real pseudo-terminal, 80 columns wide."""

import os
import re
import select
import subprocess
from contextlib import contextmanager, suppress

import pytest

from tests.process import COMPANION

pty = pytest.importorskip("pty", reason="needs a pseudo-terminal")
CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Screen:
    def __init__(self, terminal):
        self.terminal, self.raw, self.read_to = terminal, b"", 0

    def until(self, words):
        """All that has appeared since the last wait, up to some words."""
        while (found := (text := CODES.sub("", self.raw.decode(errors="ignore"))).find(words, self.read_to)) < 0:
            assert select.select([self.terminal], [], [], 60)[0], f"no {words!r} in {text!r}"
            self.raw += os.read(self.terminal, 1 << 16)
        seen, self.read_to = text[self.read_to : found + len(words)], found + len(words)
        return seen

    def type(self, keys, prompt=">"):
        self.until(prompt)
        os.write(self.terminal, keys.encode())


@contextmanager
def terminal(*arguments, **variables):
    ours, theirs = pty.openpty()
    environment = (
        os.environ | {"TERM": "xterm", "COLUMNS": "80", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": ""} | variables
    )
    process = subprocess.Popen(
        [*COMPANION, "play", *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    os.close(theirs)
    try:
        yield Screen(ours)
        with suppress(OSError):
            while select.select([ours], [], [], 60)[0] and os.read(ours, 1 << 16):
                pass
        assert process.wait(60) == 0
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def test_a_newcomer_picks_a_starter_plays_quits_and_is_offered_continue_first():
    with terminal() as screen:
        assert "First Blood at Low Water" in screen.until("Enter")
        screen.type("\r", prompt="")
        screen.until("Still to act")
        screen.type("Nad\t takes 2 stress\r")
        assert "▰▰▱▱▱▱" in screen.until("Still to act")
        screen.type("quit\r")
        screen.until("Saved.")
    with terminal() as screen:
        assert re.search(r"1\W+Continue", screen.until("Enter"))
        screen.type("\r", prompt="")
        assert "2/6" in screen.until("Still to act")
        screen.type("\x04")


@pytest.mark.parametrize(
    ("arguments", "variables", "coloured"), [((), {}, True), ((), {"NO_COLOR": "1"}, False), (("--plain",), {}, False)]
)
def test_colour_can_be_switched_off_and_markup_in_a_name_stays_text(arguments, variables, coloured):
    with terminal("night", "--from", "ferry", *arguments, **variables) as screen:
        screen.until("the result.")
        screen.type('rename Isaude to "[red]Isa[/red]"\r')
        screen.until("now called [red]Isa[/red].")
        screen.type("quit\r")
        assert bool(re.search(rb"\x1b\[(?:\d+;)*(?:3[1-7]|9[1-7])[;m]", screen.raw)) == coloured
