"""Typing at a real terminal, with history and completion."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, ThreadedCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.patch_stdout import patch_stdout

from companion.cli.screen import Screen
from companion.content import folders
from companion.engine.display import Move
from companion.engine.limits import LINE_CHARACTERS
from companion.engine.text import one_line
from companion.play.host import Host

if TYPE_CHECKING:
    from companion.voice.session import Voice


def completions(typed: str, moves: Iterable[Move], hints: Iterable[str]) -> Iterator[Completion]:
    """Names and words that end what is being typed, and then whole lines that begin with it."""
    typed = typed.lstrip()
    lowered = typed.lower()
    tails = [lowered[at:] for at in range(len(lowered)) if lowered[at] != " " and lowered[at - 1 : at] in ("", " ")]
    offered = {lowered}
    for hint in map(one_line, hints):
        tail = next((tail for tail in tails[-6:] if hint.lower().startswith(tail)), None)
        if tail and (whole := lowered[: -len(tail)] + hint.lower()) not in offered:
            offered.add(whole)
            yield Completion(hint, -len(tail))
    if len(offered) > 1:
        return
    for move in moves:
        if (line := one_line(move.line)).lower().startswith(lowered) and line.lower() not in offered:
            offered.add(line.lower())
            yield Completion(line, -len(typed), display_meta=move.odds)


class _GameWords(Completer):
    def __init__(self, host: Host) -> None:
        self._host = host

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        moves, hints, turn = self._host.call(lambda game: (game.moves(), game.hints(), game.look())).result()
        if options := [option.name for option in getattr(turn.question, "options", ())]:
            moves, hints = [Move(name, name) for name in options], [*options, *hints]
        return completions(document.text_before_cursor, moves, hints)


class _History(FileHistory):
    """A history that cannot be kept is no reason to stop playing."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return ()

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(one_line(string)[:LINE_CHARACTERS])


class Keyboard:
    def __init__(self, host: Host, screen: Screen, voice: "Voice | None") -> None:
        self._screen = screen
        self._pasted: list[str] = []
        self._left = False
        encoder = host.call(lambda game: game.encoder).result()
        self._session: PromptSession[str] = PromptSession(
            [("bold", "> ")],
            history=_History(folders.home() / "history"),
            completer=ThreadedCompleter(_GameWords(host)),
            complete_while_typing=False,
            key_bindings=_keys(voice),
            placeholder=lambda: [("fg:ansibrightblack", encoder.progress or (one_line(voice.status) if voice else ""))],
            refresh_interval=0.5,
            color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None,
        )
        if voice:
            self._session.app.key_processor.before_key_press += lambda _: voice.hush()

    def read(self) -> str | None:
        """The next line, or None at Ctrl-D. Several lines pasted at once are taken one by one."""
        if not self._pasted:
            try:
                with patch_stdout(raw=True):
                    self._screen.prompting = True
                    typed = self._session.prompt(pre_run=self._leave_if_asked)
            except EOFError:
                return None
            finally:
                self._screen.prompting = False
            self._pasted = [line for line in typed.split("\n") if line.strip()] or [""]
        return self._pasted.pop(0)

    def leave(self) -> None:
        """End `read` from another thread."""
        self._left = True
        if loop := self._session.app.loop:
            with suppress(RuntimeError):  # the prompt has just ended by itself
                loop.call_soon_threadsafe(self._leave_if_asked)

    def _leave_if_asked(self) -> None:
        app = self._session.app
        if self._left and app.future and not app.is_done:
            app.exit(exception=EOFError())


def _keys(voice: "Voice | None") -> KeyBindings:
    keys = KeyBindings()

    @keys.add("c-c")
    def clear_or_leave(event: KeyPressEvent) -> None:
        if event.current_buffer.text:
            event.current_buffer.reset()
        else:
            event.app.exit(exception=KeyboardInterrupt())

    if voice:
        keys.add("c-t")(lambda event: voice.talk())
        keys.add("f2")(lambda event: voice.talk())
    return keys
