"""Phrasings: a small notation for the ways to say a command, which can both read a line and write one.

(a|b)        one of these; the first is written, and an empty one makes the group optional
[a|b]        optional, and written only when it holds a value
<a; b>       any of these, in any order
{field}      a value, with `{field:kind}` where `slots` does not give its kind, and `kind+` for a list
{field=x}    the words around it mean that the field is x
$part        a piece of phrasing that has been given a name
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from companion.language.tokens import stem_of

Found = dict[str, Any]
_PIECE = re.compile(r"\{[^{}]*\}|\$\w+|'s|[^\W_]+|\S")
_CLOSERS = {"(": ")", "[": "]", "<": ">"}
_CONSTANTS: dict[str, Any] = {"true": True, "false": False, "none": None}


class Word(NamedTuple):
    text: str
    stem: str


class Slot(NamedTuple):
    field: str
    kinds: tuple[str, ...]
    many: bool = False


class Fixed(NamedTuple):
    field: str
    value: Any


@dataclass(frozen=True)
class Group:
    bracket: str
    runs: tuple[tuple["Piece", ...], ...]


Piece = Word | Slot | Fixed | Group
Show = Callable[[Slot, Any], str | None]
"""The words for a value, or None if the slot cannot hold it."""


class Source(Protocol):
    """A line that is being matched. Positions count its tokens."""

    def word(self, word: Word, at: int) -> int | None: ...
    def fill(self, slot: Slot, at: int) -> Iterator[tuple[Any, int]]: ...
    def ends_at(self, at: int) -> bool: ...


class Pattern:
    def __init__(self, run: tuple[Piece, ...]) -> None:
        self._run = run
        leaves = list(_leaves(run))
        self.words = [leaf for leaf in leaves if isinstance(leaf, Word)]
        self.fields = [leaf for leaf in leaves if isinstance(leaf, Slot | Fixed)]
        self.needs = [stems for piece in run if (stems := _needs(piece))]
        """A line cannot match unless it has a stem from each of these."""

    def read(self, source: Source) -> Found | None:
        return next((found for at, found in _match(self._run, source, 0, {}) if source.ends_at(at)), None)

    def write(self, values: Found, wanted: set[str], show: Show) -> tuple[str, set[str]] | None:
        """The wording for some values, and which of the wanted fields it states. None if it would misstate one."""
        written = _write(self._run, values, wanted, show)
        if written is None:
            return None
        text = "".join(word if word in (",", ":", "'s") else f" {word}" for word in written[0])
        return text.strip(), written[1]


def parse(text: str, parts: Mapping[str, str], slots: Mapping[str, str]) -> Pattern:
    """Raises ValueError with what is wrong, to follow "the phrasing"."""
    pieces = _PIECE.findall(text)[::-1]

    def runs(closer: str) -> tuple[tuple[Piece, ...], ...]:
        found: list[list[Piece]] = [[]]
        while (piece := pieces.pop() if pieces else "") != closer:
            if not piece or piece in ")]>}{":
                raise ValueError("has a bracket without its partner")
            if piece == (";" if closer == ">" else "|"):
                found.append([])
            elif piece in _CLOSERS:
                found[-1].append(Group(piece, runs(_CLOSERS[piece])))
            elif piece[0] == "$":
                if piece[1:] not in parts:
                    raise ValueError(f"names the unknown part {piece}")
                pieces.extend(_PIECE.findall(parts[piece[1:]])[::-1])
            else:
                found[-1].append(_field(piece[1:-1], slots) if piece[0] == "{" else Word(piece, stem_of(piece.lower())))
        return tuple(map(tuple, found))

    if sum(map(text.count, _CLOSERS)) > 100:
        raise ValueError("has more than 100 brackets")
    whole = runs("")
    return Pattern(whole[0] if len(whole) == 1 else (Group("(", whole),))


def _field(text: str, slots: Mapping[str, str]) -> Slot | Fixed:
    if "=" in text:
        name, _, value = text.partition("=")
        return Fixed(name, int(value) if value.lstrip("-").isdigit() else _CONSTANTS.get(value, value))
    name, _, kinds = text.partition(":")
    if not (kinds := kinds or slots.get(name, "")):
        raise ValueError(f"does not say what kind of thing {name} is")
    return Slot(name, tuple(kinds.rstrip("+").split()), kinds.endswith("+"))


def _leaves(run: tuple[Piece, ...]) -> Iterator[Piece]:
    for piece in run:
        if isinstance(piece, Group):
            for each in piece.runs:
                yield from _leaves(each)
        else:
            yield piece


def _needs(piece: Piece) -> frozenset[str]:
    if isinstance(piece, Word):
        return frozenset(() if piece.text in (",", "a", "an", "the", "'s") else (piece.stem,))
    if not isinstance(piece, Group) or piece.bracket != "(":
        return frozenset()
    firsts = [next(filter(None, map(_needs, run)), frozenset()) for run in piece.runs]
    return frozenset().union(*firsts) if all(firsts) else frozenset()


def _match(run: tuple[Piece, ...], source: Source, at: int, found: Found) -> Iterator[tuple[int, Found]]:
    if not run:
        yield at, found
        return
    piece, rest = run[0], run[1:]
    if isinstance(piece, Word):
        if (end := source.word(piece, at)) is not None:
            yield from _match(rest, source, end, found)
    elif isinstance(piece, Fixed):
        yield from _match(rest, source, at, {**found, piece.field: piece.value})
    elif isinstance(piece, Slot):
        for value, end in source.fill(piece, at):
            yield from _match(rest, source, end, {**found, piece.field: value})
    else:
        for index, each in enumerate(piece.runs):
            others = piece.runs[:index] + piece.runs[index + 1 :] if piece.bracket == "<" else ()
            yield from _match((*each, *[Group("<", others)] * bool(others), *rest), source, at, found)
        if piece.bracket != "(":
            yield from _match(rest, source, at, found)


def _write(run: tuple[Piece, ...], values: Found, wanted: set[str], show: Show) -> tuple[list[str], set[str]] | None:
    words: list[str] = []
    stated: set[str] = set()
    for piece in run:
        if isinstance(piece, Word):
            words.append(piece.text)
        elif isinstance(piece, Group):
            ways = [way for each in piece.runs if (way := _write(each, values, wanted - stated, show)) is not None]
            if piece.bracket == "(" and not ways:
                return None
            ways = ways if piece.bracket == "(" else [way for way in ways if way[1]]
            for more, fields in ways if piece.bracket == "<" else sorted(ways, key=lambda way: -len(way[1]))[:1]:
                words += more
                stated |= fields
        else:
            value = values.get(piece.field)
            if isinstance(piece, Slot) and value not in (None, "", ()) and (shown := show(piece, value)):
                words.append(shown)
            elif isinstance(piece, Slot) or value != piece.value:
                return None
            stated |= {piece.field} & wanted
    return words, stated
