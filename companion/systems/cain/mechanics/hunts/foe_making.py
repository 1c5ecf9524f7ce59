"""Making a foe in play by answering a few questions."""

import re
from dataclasses import replace
from typing import ClassVar

from companion.engine.names import clean_name
from companion.engine.questions import Choice, Option, Text
from companion.engine.text import capitalised, one_line
from companion.engine.values import Audience
from companion.systems.cain.mechanics.base import CainCommand
from companion.systems.cain.mechanics.foes import FoeJoined, add_foe, rounded_out
from companion.systems.cain.mechanics.names import free_name, spare_name
from companion.systems.cain.mechanics.sheets import Foe, Reaction, ReactionKind
from companion.systems.cain.mechanics.state import Admin

_USUAL = "the usual"


_ROWS: dict[ReactionKind, str] = {
    "attack": "How does it attack? Name one way or several, with commas between.",
    "threat": "What does it threaten, that can still be stopped?",
    "complication": "What trouble does it cause?",
}


_OWN_WEIGHT = 4


class NewFoe(CainCommand):
    gm_only: ClassVar[bool] = True
    name: str = ""

    def decide(self, admin: Admin) -> None:
        new_foe(admin, self.name)


def new_foe(admin: Admin, name: str) -> None:
    """Whatever is left unanswered comes from the generic table."""
    rules = admin.rules
    audience: Audience = "gm" if admin.gm else "table"

    def ask(about: str, text: str, default: str = "") -> str:
        return one_line(admin.ask(Text(about, text, default, audience=audience)))

    def pick(about: str, text: str, options: tuple[Option, ...]) -> str:
        return admin.choose(Choice(about, text, options, options[0].name, audience=audience)).option

    name = name or ask("foe name", "What is the foe called?", spare_name(admin.state, "Stranger"))
    name = free_name(admin, name)
    sizes = {size: Foe(name, size=size) for size in ("one", "group", "horde")}
    options = [Option(size, f"a lesser foe with a tag of {getattr(rules.lesser_length, size)}") for size in sizes]
    foe = sizes.get(pick("foe kind", f"What is {name}?", (*options, Option("anomaly", "the quarry of a hunt"))))
    if foe is None:
        category = int(pick("foe category", "Of what category?", tuple(Option(str(each)) for each in range(1, 8))))
        traumas = _several(ask("foe traumas", "What are its traumas, with commas between?", _USUAL))
        traumas += ("a trauma yet to be named",) * (rules.traumas - len(traumas)) * bool(traumas)
        foe = Foe(name, "anomaly", category=category, traumas=traumas)
    look, wants = ask("foe look", "What does it look like?"), ask("foe wants", "What does it want?")
    rows = {
        way.casefold(): Reaction(capitalised(clean_name(way)), kind, weight=_OWN_WEIGHT)
        for kind, text in _ROWS.items()
        for way in _several(ask(f"foe {kind}", text, _USUAL))
    }
    foe = replace(foe, description=look, wants=wants, reactions=tuple(rows.values()))
    key = add_foe(admin, rounded_out(foe, rules, name))
    if admin.state.conflict:
        admin.record(FoeJoined(key))


def _several(answer: str) -> tuple[str, ...]:
    parts = (part.strip(" .") for part in re.split(r"[,;]", answer))
    return tuple(part.removeprefix("and ") for part in parts if part.casefold() not in ("", _USUAL, "none", "nothing"))
