"""How turns reach standard output: drawn for people, or as JSON for scripts."""

import re

from companion.cli import drawing
from companion.cli.printing import complain, show_json
from companion.cli.screen import Screen
from companion.play.host import Listener, Said
from companion.play.turn import Turn

KEYBOARD = "keyboard"


class Terminal(Listener):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._answering = False
        self._telling = False
        self._hinted = ""
        """Outside a conflict, the same hint is not given twice running."""
        self._greeted = False

    def turn(self, said: Said, turn: Turn) -> None:
        screen, opening = self._screen, not self._greeted
        self._greeted, self._telling = True, False
        if said.line and said.source != KEYBOARD:
            screen.echo(f"{'heard' if said.heard else said.speaker or said.source}> ", said.line)
        screen.close_gap()
        if turn.ok and turn.understood and not self._answering and _is_news(turn, turn.understood, said.line):
            screen.say(turn.understood, "dim")
        self._answering = turn.question is not None
        if opening:
            screen.gap()
        if turn.show_board and not screen.plain:
            drawing.draw_board(screen, turn.board)
            return
        lines = [line for line in turn.lines[turn.told if turn.ok else 0 :] if str(line)]
        if turn.ok:
            screen.write(*(drawing.ruling_line(screen, line) for line in lines), hang=2)
        else:
            screen.write(*(drawing.quoting(screen, str(line), "yellow") for line in lines))
        screen.side_by_side(drawing.track(screen, owner, track) for owner, track in turn.changed_tracks())

    def sentence(self, turn: Turn, text: str) -> None:
        if not self._telling:
            self._screen.gap()
        elif turn.listed:
            self._screen.end_paragraph()
        self._telling = True
        self._screen.flow(text, drawing.SECRET if turn.secret else "")

    def told(self, turn: Turn) -> None:
        screen = self._screen
        if self._telling:
            screen.gap()
        for notice in turn.notices:
            self.notify(notice)
        if turn.signal == "quit":
            return
        if turn.question:
            drawing.draw_question(screen, turn.question)
        elif turn.next_step and (turn.next_step != self._hinted or turn.board.round or not turn.ok):
            screen.write(drawing.quoting(screen, turn.next_step, "dim"))
        self._hinted = turn.next_step
        screen.close_gap()

    def notify(self, notice: str) -> None:
        self._screen.write(drawing.quoting(self._screen, notice, "yellow"))


class JsonLines(Listener):
    def __init__(self) -> None:
        self._heard: str | None = None

    def turn(self, said: Said, turn: Turn) -> None:
        self._heard = said.line if said.heard else None

    def told(self, turn: Turn) -> None:
        show_json(turn.as_json() | ({} if self._heard is None else {"heard": self._heard}))

    def notify(self, notice: str) -> None:
        complain(notice)


def _is_news(turn: Turn, understood: str, line: str) -> bool:
    """Whether neither the line itself, nor the question or the ruling, already says what was understood."""
    words = _words(understood)
    stated = turn.lines and not turn.lines[0].dice and _words(turn.lines[0].text)[:1] == words[:1]
    return not (words == _words(line) or stated or (turn.question and turn.question.about == "confirm"))


def _words(line: str) -> list[str]:
    return re.findall(r"\w+", line.casefold())
