"""The engine's own account of events and of the board, as plain lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from companion.engine.display import Board, Line, Sheet, Track
from companion.engine.state import Event
from companion.engine.text import listed

_SKILLS = re.compile(r"(?:Skills|Abilities): (.+)")
_RANKED = re.compile(r"(\w[^,;()]*?) (\d+)\b")
_SKILLS_SPOKEN = 3


def ruling(state: Any, events: Iterable[Event[Any]], rules: Any) -> tuple[Line, ...]:
    lines: list[Line] = []
    for event in events:
        lines += event.ruling(state, rules)
        state = event.apply(state)
    return tuple(lines)


def board_lines(board: Board) -> Iterator[Line]:
    if board.round is not None:
        yield Line(
            f"Round {board.round}" + (f", {board.place}." if board.place else "."), spoken=f"Round {board.round}."
        )
    elif board.place:
        yield Line(f"Place: {board.place}.", spoken="")
    yield from (Line(stake, spoken="") for stake in board.stakes)
    yield from map(track_line, board.tracks)
    for sheet in board.sheets:
        yield from sheet_lines(sheet)
    yield from board.notes


def sheet_lines(sheet: Sheet, whole: bool = False) -> Iterator[Line]:
    """The table's part on one line, and the GM's on lines of their own."""
    status = [sheet.status] * (sheet.status != "active")
    tracks = [_track(track, sheet.name) for track in sheet.tracks if track.audience == "table"]
    notes = [note.text.rstrip(".") for note in sheet.notes if note.audience == "table"]
    yield Line(f"{sheet.name}: {'; '.join([*status, *tracks, *notes]) or 'ready'}.", audience=sheet.audience)
    yield from (
        Line(f"{sheet.name}: {_track(track)}.", audience="gm") for track in sheet.tracks if track.audience == "gm"
    )
    yield from (
        Line(f"{sheet.name}: {note.text}", spoken="", audience="gm") for note in sheet.notes if note.audience == "gm"
    )
    if whole:
        shown = (each for each in sheet.details if sheet.audience == "table" or each.audience == "gm")
        yield from map(_with_best_skills, shown)


def _with_best_skills(detail: Line) -> Line:
    """A list of skills, which has the best first, is too long to be spoken whole."""
    if not (found := _SKILLS.match(detail.text)):
        return detail
    ranked = [(name, int(rank)) for name, rank in _RANKED.findall(found[1])]
    usual = next((rank for name, rank in ranked if name in ("others", "every skill")), 0)
    best = [f"{name} {rank}" for name, rank in ranked if rank > usual][:_SKILLS_SPOKEN]
    return replace(detail, spoken=f"Best at {listed(best)}." if best else "No skill stands out.")


def track_line(track: Track) -> Line:
    goal = (
        f"The goal is {track.name}: {track.marked} of {track.length} successes." if track.note == "the goal" else None
    )
    return Line(f"{_track(track)}.", spoken=goal, audience=track.audience)


def _track(track: Track, owner: str = "") -> str:
    filled = [f"{number} ({held})" for number, held in enumerate(track.boxes, 1) if held]
    amount = (f"at {listed(filled)}" if filled else "none") if track.boxes else f"{track.marked} of {track.length}"
    name = "" if track.name == owner else f"{track.name} "
    return f"{name}{amount}" + (f" ({track.note})" if track.note else "")
