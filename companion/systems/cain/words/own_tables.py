"""A user's own roll table as a foe's reactions."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any, get_args

from companion.engine import codec
from companion.engine.codec import Json
from companion.engine.errors import Refusal
from companion.engine.text import capitalised, listed, one_line
from companion.systems.cain.mechanics.sheets import Effect, Reaction, ReactionKind, Trouble

if TYPE_CHECKING:
    from companion.content.tables.values import Row, Table

_NAME_LENGTH = 48
_RESERVED = ("attack", "threat", "complication", "severe", "none", "stress")
_EFFECTS = "`3 stress`, `nonlethal`, `injury`, `2 strain`, `hook NAME`, `affliction NAME`, " + listed(
    (f"`{each}`" for each in get_args(Trouble) if each != "stress"), "or"
)


def reactions_in(name: str) -> tuple[str, tuple[Reaction, ...]]:
    """An imported table's own name, and its rows."""
    from companion.content.tables.collection import Collection

    table = Collection().named(name)
    return table.name, _reactions(table)


def as_foe(table: "Table") -> Json:
    return {"reactions": [codec.dump(row) for row in _reactions(table)]}


def _reactions(table: "Table") -> tuple[Reaction, ...]:
    """A row is as likely as its numbers make it. A row with no kind and no effect is asked about when it comes up."""
    ways = table.dice.ways()
    reactions: dict[str, Reaction] = {}
    for row in table.rows:
        weight = (
            sum(ways.get(each, 0) for each in range(row.min, row.max + 1)) if ways and row.max - row.min < 1000 else 1
        )
        try:
            reaction = _reaction(row, max(1, min(1000, weight)))
        except ValueError as error:
            raise Refusal(f"{table.name}, the row for {row.min}: {error}") from None
        name = (
            reaction.name if reaction.name.casefold() not in (*reactions, *_RESERVED) else f"{reaction.name} {row.min}"
        )
        reactions[name.casefold()] = replace(reaction, name=name)
    return tuple(reactions.values())


def _reaction(row: "Row", weight: int) -> Reaction:
    cells = {heading.casefold(): one_line(cell) for heading, cell in row.columns.items() if cell.strip("-–— ")}
    text, effect = one_line(row.text), _effect(cells.get("effect", ""))
    title, _, told = text.partition(": ") if text.find(": ") < _NAME_LENGTH else (text, "", "")
    told = cells.get("cue") or cells.get("description") or told or (text if len(text.split()) > 4 else "")
    name = (
        title.rstrip(".")
        if len(title) <= _NAME_LENGTH
        else title[:_NAME_LENGTH].rpartition(" ")[0] or title[:_NAME_LENGTH]
    )
    said = (cells.get("kind") or cells.get("type", "")).casefold()
    kind: Any = next((kind for kind in get_args(ReactionKind) if said.startswith(kind)), None)
    if said and not kind:
        raise ValueError(f"its kind is {said}, and a kind is {listed(get_args(ReactionKind), 'or')}.")
    if kind is None:
        troubled = effect.complication != "scene" or cells.get("effect", "").casefold() == "scene"
        kind = "complication" if troubled else "attack" if "effect" in cells else "ask"
    cue = capitalised(told) + "." * (not told.endswith((".", "!", "?", '"')))
    reaction = Reaction(
        capitalised(name) or f"Row {row.min}", kind, weight=weight, effect=effect, cues=(cue,) if told else ()
    )
    risk = cells.get("risk") or cells.get("faces") or cells.get("risk die")
    return replace(reaction, faces=_faces(risk)) if risk else reaction


def _faces(cell: str) -> tuple[int, ...]:
    spans = re.findall(r"(\d)\s*(?:[-–]|to)\s*(\d)|(\d+)", cell)
    faces = sorted({face for low, high, lone in spans for face in range(int(low or lone), int(high or lone) + 1)})
    if not faces or faces[0] < 1 or faces[-1] > 6:
        raise ValueError(f"its risk faces are {cell}, and a risk die shows 1 to 6.")
    return tuple(faces)


def _effect(cell: str) -> Effect:
    changes: dict[str, Any] = {}
    for part in filter(None, (each.strip(" .") for each in re.split(r"[,;]|\band\b", cell))):
        lower = part.casefold()
        if found := re.fullmatch(r"(\d\d?) (non-?lethal )?(stress|strain)|(stress|strain) (\d\d?)", lower):
            changes[found[3] or found[4]] = int(found[1] or found[5])
            changes |= {"nonlethal": True} if found[2] else {}
        elif found := re.fullmatch(r"(hook|affliction):? (.{1,80})", part, re.IGNORECASE):
            changes[found[1].casefold()] = found[2]
        elif re.fullmatch(r"(an? |1 )?injury|non-?lethal", lower):
            changes["injury" if "injury" in lower else "nonlethal"] = True
        elif lower in get_args(Trouble):
            changes["complication"] = lower
        else:
            raise ValueError(f"its effect `{part[:60]}` is not one of {_EFFECTS}.")
    return Effect(**changes)
