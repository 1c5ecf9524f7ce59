"""The one way onto the terminal: wrapped, indented, in its encoding, and with nothing that it would obey."""

import os
import sys
from collections.abc import Iterable

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.text import Text

from companion.cli.printing import encodable
from companion.engine.text import printable

MARGIN = "  "
_WIDEST = 88  # longer lines are hard to read


class Screen:
    def __init__(self, plain: bool = False) -> None:
        self.plain = plain
        self.encoding = sys.stdout.encoding or "utf-8"
        self.prompting = False
        """A prompt holds the last line, so only whole lines can be put above it."""
        bare = plain or bool(os.environ.get("NO_COLOR"))
        self._console = Console(color_system=None if bare else "auto", markup=False, emoji=False, highlight=False)
        self._column = 0
        self._unwritten = Text()
        self._gap_due = False
        self._after_prompt = False

    @property
    def width(self) -> int:
        """What a line may hold within the margin. The last column stays free, since some terminals wrap on it."""
        return max(20, min(self._console.width, _WIDEST) - len(MARGIN) - 1)

    def text(self, words: str, style: str = "") -> Text:
        return Text.assemble((encodable(printable(words), self.encoding), style))

    def can_show(self, signs: str) -> bool:
        return encodable(signs, self.encoding) == signs

    def write(self, *lines: Text, indent: int = 0, hang: int = 0) -> None:
        """Whole lines. What wraps is indented by `hang` more."""
        self.end_paragraph()
        for line in (part for each in lines for part in each.split("\n")):
            self._open_gap()
            for number, piece in enumerate(self._wrapped(line, self.width - indent, hang)):
                piece.rstrip()
                self._unwritten += Text.assemble(MARGIN, " " * (indent + hang * bool(number)), piece, "\n")
        self._flush()

    def say(self, words: str, style: str = "", indent: int = 0) -> None:
        self.write(self.text(words, style), indent=indent)

    def side_by_side(self, pieces: Iterable[Text], indent: int = 0) -> None:
        """As many to a line as fit, none of them split if it need not be."""
        rows: list[Text] = []
        for piece in pieces:
            if rows and not self.plain and rows[-1].cell_len + 4 + piece.cell_len <= self.width - indent:
                rows[-1] = Text.assemble(rows[-1], "    ", piece)
            else:
                rows.append(piece)
        self.write(*rows, indent=indent, hang=2)

    def flow(self, sentence: str, style: str = "") -> None:
        """Add to the open paragraph, which then wraps just as if it had come whole."""
        for word in self.text(sentence).plain.split():
            for part in chop_cells(word, self.width):
                self._open_gap()
                if self._column and self._column + 1 + cell_len(part) > self.width:
                    self.end_paragraph()
                self._unwritten.append(" " if self._column else MARGIN).append(part, style)
                self._column += bool(self._column) + cell_len(part)
        if not self.prompting:
            self._flush()

    def end_paragraph(self) -> None:
        if self._column:
            self._unwritten.append("\n")
            self._column = 0
            self._flush()

    def gap(self) -> None:
        """One empty line before whatever comes next."""
        self.end_paragraph()
        self._gap_due = True

    def close_gap(self) -> None:
        self._gap_due = False

    def echo(self, lead: str, line: str) -> None:
        """A line of input, where typing it would have put it."""
        self.end_paragraph()
        self._open_gap()
        self._unwritten += Text.assemble(self.text(lead, "bold"), self.text(line[:300]), "\n")
        self._flush()

    def prompt(self) -> None:
        """Ask for a line where there is no line editor."""
        self.end_paragraph()
        self._open_gap()
        self._unwritten.append("> ", "bold")
        self._flush()
        self._after_prompt = True

    def entered(self, line: str | None, shown: bool) -> None:
        """A line has come without a line editor. Unless the terminal has `shown` it, the transcript needs it."""
        if line is None:
            return
        prompted, self._after_prompt = self._after_prompt, False
        if not shown:
            self.echo("" if prompted else "> ", line)

    def _wrapped(self, line: Text, width: int, hang: int) -> list[Text]:
        first, *others = line.wrap(self._console, max(8, width))
        if not others or not hang:
            return [first, *others]
        rest = line[len(first.plain.rstrip()) :]
        return [first, *rest[len(rest) - len(rest.plain.lstrip()) :].wrap(self._console, max(8, width - hang))]

    def _open_gap(self) -> None:
        if self._gap_due:
            self._unwritten.append("\n")
            self._gap_due = False

    def _flush(self) -> None:
        ready, self._unwritten = self._unwritten, Text()
        if ready:
            ready, self._after_prompt = Text("\n" * self._after_prompt) + ready, False
            # Not Console.print, which ends the program from whatever thread finds that a pipe has closed.
            with self._console.capture() as drawn:
                self._console.print(ready, end="", soft_wrap=True)
            sys.stdout.write(drawn.get())
            sys.stdout.flush()
