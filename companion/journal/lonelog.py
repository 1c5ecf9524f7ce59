"""Lonelog, Roberto Bisceglie's notation for solo play: `@` acts, `?` asks, `d:` rolls, `->` results, `=>` follows.

It follows version 1.6.0, in which `tbl:` is a roll on a table and `gen:` the result of a generator.
"""

import re
from collections.abc import Iterator

from companion.engine.text import capitalised, one_line
from companion.journal.chapters import Entry, chapters
from companion.journal.history import History
from companion.journal.markdown import escaped, front_matter
from companion.world.notebook import ThreadClosed, ThreadOpened
from companion.world.notes import Noted, PersonNoted
from companion.world.oracles import IdeaDrawn, OracleAnswered, SceneFramed
from companion.world.table import DiceRolled, TableRolled

_NOT_A_TAG = str.maketrans("[]|", "()/")
_DRAW = re.compile(r" *(.+?) \((\S+): (-?\d+)\): (.*)")


def lines(history: History, mechanics: bool) -> Iterator[str]:
    yield from front_matter(history)
    for number, (heading, entries) in enumerate(chapters(history, mechanics=True), 1):
        yield f"\n### S{number} *{escaped(heading)}*"
        for entry in entries:
            if notation := list(_notation(entry, mechanics)):
                yield "\n```lonelog"
                yield from notation
                yield "```"
            if entry.prose:
                yield f"\n{escaped(entry.prose)}"


def _notation(entry: Entry, mechanics: bool) -> Iterator[str]:
    turn = entry.turn
    if tags := [tag for event in turn.events if (tag := _tag(event))]:
        yield from tags
    elif chance := [line for event in turn.events for line in _chance(event, mechanics)]:
        yield from chance
    elif entry.rulings:
        yield from [f"@ {_plain(turn.understood)}"] * bool(turn.understood)
        for line in entry.rulings if mechanics else ():
            faces = " ".join(die.face for die in line.dice)
            yield f"d: {_plain(line.label)} {faces} -> {_plain(line.text)}" if faces else f"=> {_plain(line.text)}"


def _chance(event: object, mechanics: bool) -> Iterator[str]:
    match event:
        case OracleAnswered(question, likelihood, chance, face, answer, twist):
            yield f"? {_plain(question) or 'Yes or no?'}" + f" ({capitalised(likelihood)})" * (likelihood != "even")
            yield f"d: d100={face} vs {chance} " * mechanics + f"-> {answer}"
            yield from [f"gen: Twist -> {_plain(twist)}"] * bool(twist)
        case IdeaDrawn(table, text):
            yield f"gen: {_plain(capitalised(table))} -> {_plain(text)}"
        case SceneFramed(_, _, result, change):
            yield f"gen: Scene -> {capitalised(result)}"
            yield from [f"=> {_plain(change)}"] * bool(change)
        case DiceRolled(expression, faces, total) if mechanics:
            yield f"d: {expression}={total}" + f" ({', '.join(map(str, faces))})" * (faces != (total,))
        case TableRolled(results):
            for table, dice, number, text in (found.groups() for found in map(_DRAW.fullmatch, results) if found):
                yield f"tbl: {_plain(table)}{f' {dice}={number}' * mechanics} -> {_plain(text)}"


def _tag(event: object) -> str:
    match event:
        case ThreadOpened(text) | ThreadClosed(text):
            return _tagged("Thread", text, "Open" if isinstance(event, ThreadOpened) else "Closed")
        case PersonNoted(person):
            return _tagged("N", person.name, *person.notes)
        case Noted(name, "person" | "place" as kind, text):
            return _tagged("N" if kind == "person" else "L", name, text)
    return ""


def _tagged(kind: str, *parts: str) -> str:
    return f"[{kind}:{'|'.join(_plain(part).translate(_NOT_A_TAG) for part in parts if part)}]"


def _plain(text: str) -> str:
    """The notation has no escapes, so what would be taken for one of its arrows or tags is written another way."""
    text = re.sub(r"\[(#?\w+:[^\]]*)\]", r"(\1)", one_line(text))
    return text.replace("->", "→").replace("=>", "⇒")
