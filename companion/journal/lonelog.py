"""Lonelog, Roberto Bisceglie's notation for solo play: `@` acts, `?` asks, `d:` rolls, `->` results, `=>` follows."""

from collections.abc import Iterator

from companion.engine.text import one_line
from companion.journal.chapters import Entry, chapters
from companion.journal.history import History
from companion.journal.markdown import escaped, front_matter
from companion.world.notebook import ThreadClosed, ThreadOpened
from companion.world.notes import PersonNoted
from companion.world.oracles import OracleAnswered

_NOT_NOTATION = str.maketrans("[]|`", "()/'")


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
    elif asked := next((event for event in turn.events if isinstance(event, OracleAnswered)), None):
        yield f"? {_plain(asked.question) or 'Yes or no?'}"
        yield f"-> {asked.answer}" + f" (d100={asked.face}, {asked.likelihood})" * mechanics
        yield from [f"=> {_plain(asked.twist)}"] * bool(asked.twist)
    elif entry.asides:
        yield from (f"=> {_plain(aside)}" for aside in entry.asides)
    elif entry.rulings:
        yield from [f"@ {_plain(turn.understood)}"] * bool(turn.understood)
        for line in entry.rulings if mechanics else ():
            faces = " ".join(die.face for die in line.dice)
            yield f"d: {_plain(line.label)} {faces} -> {_plain(line.text)}" if faces else f"=> {_plain(line.text)}"


def _tag(event: object) -> str:
    match event:
        case ThreadOpened(text) | ThreadClosed(text):
            return f"[Thread:{_plain(text)}|{'Open' if isinstance(event, ThreadOpened) else 'Closed'}]"
        case PersonNoted(person):
            return f"[N:{'|'.join(map(_plain, (person.name, *person.notes)))}]"
    return ""


def _plain(text: str) -> str:
    return one_line(text).translate(_NOT_NOTATION).replace("->", "→").replace("=>", "⇒")
