"""Lines from a pipe or a file, whatever their length or encoding."""

import sys
from collections.abc import Iterator

from companion.limits import LINE_CHARACTERS

_LONGEST = 8 * LINE_CHARACTERS  # bytes: well past the limit in any encoding


def piped_lines() -> Iterator[str]:
    """One string for each line of standard input. An endless line is cut, but stays long enough to be refused."""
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
