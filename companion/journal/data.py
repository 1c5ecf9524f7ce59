"""JSON, for other programs: one object, with a line for each turn."""

import json
from collections.abc import Iterator

from companion.engine import codec
from companion.journal.chapters import chapters
from companion.journal.history import History


def lines(history: History, mechanics: bool) -> Iterator[str]:
    heading = {"campaign": history.name, "title": history.title, "system": history.system.name}
    state = {"state": history.system.summary(history.state)} if mechanics else {}
    yield json.dumps(heading | state)[:-1] + ', "turns": ['
    comma = ""
    for chapter, entries in chapters(history, mechanics):
        for entry in entries:
            past = entry.turn
            turn: dict[str, object] = {"number": past.number, "at": past.at.isoformat(), "chapter": chapter}
            turn |= {"part": entry.part, "words": entry.words}
            turn |= {"narration": entry.prose, "asides": entry.asides}
            if mechanics:
                turn |= {"understood": past.understood, "ruling": "\n".join(map(str, entry.rulings))}
                turn |= {"events": [{"type": codec.type_name(type(event))} for event in past.events]}
            yield comma + json.dumps(turn)
            comma = ","
    yield "]}"
