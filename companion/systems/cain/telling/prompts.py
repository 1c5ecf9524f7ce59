"""Prompts for the Admin. They change nothing."""

from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Actor
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.questions import Option
from companion.engine.requests import Query, Reply
from companion.engine.text import bare_name, one_line
from companion.systems.cain.mechanics.actors import foe_actor
from companion.systems.cain.mechanics.blows import reaction_beat
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Foe, Reaction, ReactionKind
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.mechanics.tables import describe_row, fitting_rows

_OFFERED = 3
_SOMEONE = Actor("you", player=True)
"""Whom a line is read to, when no executioner is named."""


class React(Query[CainState, Rules]):
    """Three reactions sized for a risk die. The foe needs no sheet in the campaign."""

    gm_only: ClassVar[bool] = True
    risk: int
    foe: str = ""
    """An id, or any name. Empty is the foe at hand."""
    target: str | None = None
    page: int = 0

    def again(self) -> "React":
        return replace(self, page=self.page + 1)

    def reply(self, state: CainState, rules: Rules) -> Reply:
        if not 1 <= self.risk <= len(rules.risk_scale):
            raise Refusal(f"A risk die shows 1 to {len(rules.risk_scale)}, not {self.risk}.")
        sheet = self._sheet(state)
        kinds: list[ReactionKind] = ["attack", "threat", "complication"]
        if sheet and sheet.kind == "anomaly" and self.risk in rules.severe_on:
            kinds.insert(0, "severe")
        by_kind = (
            fitting_rows(rules, sheet, self.risk, [kind], state.conflict.kind if state.conflict else None)
            for kind in kinds
        )
        # The die and the round choose among the rows, so that the same three do not come up all evening.
        turn = self.risk + self.page + (state.conflict.round + len(state.conflict.acted) if state.conflict else 0)
        rows = [fitting[turn % len(fitting)] for fitting in by_kind if fitting][:_OFFERED]
        who = f" for {sheet.name}" if sheet else ""
        heading = Line(f"Risk {self.risk}{who}: {rules.risk_scale[self.risk - 1]}.", audience="gm")
        return Reply((heading,), options=tuple(self._option(state, rules, sheet, row) for row in rows))

    def _option(self, state: CainState, rules: Rules, sheet: Foe | None, row: Reaction) -> Option:
        target = state.actor(self.target) if self.target and self.target in state.characters else _SOMEONE
        beat = reaction_beat(row.kind, row, foe_actor(sheet) if sheet else None, target)
        beat = replace(beat, arena=state.arena if state.conflict else "fight", audience="gm")
        return Option(row.name, describe_row(rules, sheet, row, self.risk), row.kind, beat=beat)

    def _sheet(self, state: CainState) -> Foe | None:
        from companion.content import library

        key = _key_of(state, self.foe) if self.foe else next(iter(state.opponents), "")
        if key in state.characters:
            raise Refusal(f"{state.name(key)} is an executioner. Name a foe, as in `react Cultist {self.risk}`.")
        if key in state.foes or not self.foe:
            return state.foes.get(key)
        stem = bare_name(self.foe).replace(" ", "-")
        if stem in library.foe_names("cain"):
            return library.load_foe("cain", stem, Foe)
        return Foe(one_line(self.foe), "anomaly" if stem == "anomaly" else "lesser")


def _key_of(state: CainState, said: str) -> str:
    if said in state.ids:
        return said
    return next((key for key in sorted(state.ids) if bare_name(state.name(key)) == bare_name(said)), "")
