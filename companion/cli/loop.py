"""Play at the terminal: lines go to the host until the input ends or someone quits."""

import os
import shlex
import sys
from contextlib import AbstractContextManager, nullcontext
from queue import Empty, Queue
from threading import Event, Thread
from typing import TYPE_CHECKING, Protocol

from companion.cli.flags import PlayFlags
from companion.cli.listeners import KEYBOARD, JsonLines, Terminal
from companion.cli.piped import STDIN, at_terminal
from companion.cli.screen import Screen
from companion.play.host import Host, Listener
from companion.play.turn import Turn

if TYPE_CHECKING:
    from companion.voice.session import Voice

_GLANCE = 0.2  # seconds: on Windows a wait with no end is deaf to Ctrl-C


class Source(Protocol):
    def read(self) -> str | None: ...

    def leave(self) -> None:
        """End `read` from another thread."""


class PlainInput:
    """Lines from a pipe, or from a terminal whose cursor is left alone."""

    def __init__(self, screen: Screen | None) -> None:
        self._screen = screen
        self._lines: Queue[str | None] = Queue()

    def read(self) -> str | None:
        typed = sys.stdin is not None and sys.stdin.isatty()
        if self._screen and typed:
            self._screen.prompt()
        Thread(target=lambda: self._lines.put(STDIN.read()), daemon=True).start()
        while True:
            try:
                line = self._lines.get(timeout=_GLANCE)
            except Empty:
                continue
            if self._screen:
                self._screen.entered(line, shown=typed and at_terminal())
            return line

    def leave(self) -> None:
        self._lines.put(None)


class Quitting(Listener):
    """`quit` may be typed or heard."""

    def __init__(self, source: Source) -> None:
        self.asked = Event()
        self._source = source

    def told(self, turn: Turn) -> None:
        if turn.signal == "quit":
            self.asked.set()
            self._source.leave()


def play_at_terminal(host: Host, flags: PlayFlags, stay: bool = False, greet: bool = True) -> None:
    """With `stay`, or while the microphone is open, the end of piped input is not the end of play."""
    name, mode = host.call(lambda game: (game.name, game.preferences.mode)).result()
    screen = None if flags.as_json else Screen(flags.plain)
    output = Terminal(screen) if screen else JsonLines()
    host.listen(output)
    try:
        with _voice(host, flags, mode == "table" and not flags.as_json, output) as voice:
            if screen and greet:
                host.greet()
            if at_terminal() or stay or voice:
                host.call(lambda game: game.prepare())
            if voice and flags.audio:
                voice.hear_recordings()
            else:
                _converse(host, _source(host, screen, voice), stay or bool(voice and voice.listening and screen))
            host.settle()
            if voice:
                voice.finish()
    except KeyboardInterrupt:
        host.hurry()
    if screen:
        name = host.call(lambda game: game.name).result()  # the screen is the host's until its last turn is out
        screen.gap()
        screen.write(screen.text("Saved. To carry on: ") + screen.text(f"companion play {shlex.quote(name)}", "cyan"))


def _converse(host: Host, source: Source, stay: bool) -> None:
    quitting = Quitting(source)
    host.listen(quitting)
    _settle(host)
    while not quitting.asked.is_set() and (line := source.read()) is not None:
        host.submit(line, source=KEYBOARD).result()
        _settle(host)
    while stay and not at_terminal() and not quitting.asked.wait(_GLANCE):
        pass


def _settle(host: Host) -> None:
    """A first Ctrl-C gives up on a slow model and stays in the game."""
    try:
        host.settle()
    except KeyboardInterrupt:
        if not at_terminal():
            raise
        host.hurry()
        host.settle()


def _source(host: Host, screen: Screen | None, voice: "Voice | None") -> Source:
    if screen and not screen.plain and at_terminal() and os.environ.get("TERM") != "dumb":
        from companion.cli.keyboard import Keyboard

        return Keyboard(host, screen, voice)
    return PlainInput(screen)


def _voice(
    host: Host, flags: PlayFlags, hands_free: bool, output: Terminal | JsonLines
) -> AbstractContextManager["Voice | None"]:
    implied = hands_free and not flags.audio
    listen = implied if flags.listen is None else flags.listen
    speak = implied and not flags.speak_to if flags.speak is None else flags.speak
    if not (listen or speak or flags.asks_for_voice):
        return nullcontext()
    from companion.voice.session import Voice

    return Voice(host, listen=listen, speak=speak, audio=flags.audio, speak_to=flags.speak_to, notify=output.notify)
