"""Lines from a pipe or a file, whatever their length or encoding."""

import sys
from collections.abc import Iterator
from itertools import chain

from companion.engine.limits import LINE_CHARACTERS

_LONGEST = 8 * LINE_CHARACTERS  # bytes: well past the limit in any encoding


class Lines:
    """Standard input, which the menu and then the game read from."""

    def __init__(self) -> None:
        self._lines = _read()

    def __iter__(self) -> Iterator[str]:
        return self._lines

    def read(self) -> str | None:
        return next(self._lines, None)

    def put_back(self, line: str) -> None:
        self._lines = chain([line], self._lines)


def at_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _read() -> Iterator[str]:
    """An endless line is cut, but stays long enough to be refused."""
    if sys.stdin is None:
        return
    # A reader of its own, because Python cannot shut down while a thread waits on sys.stdin's.
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        while raw := stream.readline(_LONGEST):
            rest, cut = raw, False
            while len(rest) == _LONGEST and not rest.endswith(b"\n"):
                rest, cut = stream.readline(_LONGEST), True
            yield f"…{_decoded(raw)}…" if cut else _decoded(raw)


def _decoded(raw: bytes) -> str:
    try:
        return raw.decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace").rstrip("\r\n")


STDIN = Lines()
