"""A user's own roll table as what a foe is seen to do."""

from typing import TYPE_CHECKING

from companion.engine.codec import Json
from companion.engine.errors import Refusal
from companion.engine.text import listed, one_line
from companion.systems.solar.mechanics.readback import DOES
from companion.systems.solar.mechanics.sheets import KINDS

if TYPE_CHECKING:
    from companion.content.tables.values import Table


def as_foe(table: "Table") -> Json:
    """A `kind` column says which kind of action a row tells. A row without one is an attack of either kind."""
    actions: dict[str, list[str]] = {}
    for row in table.rows:
        said = next((cell for heading, cell in row.columns.items() if heading.casefold() in ("kind", "type")), "")
        said = one_line(said).casefold()[:5]
        kinds = [kind for kind in KINDS if said in (kind[:5], DOES[kind][:5])] if said else KINDS[:2]
        if not kinds:
            raise Refusal(f"{table.name}, the row for {row.min}: a kind is {listed(KINDS, 'or')}.")
        for kind in kinds:
            actions.setdefault(kind, []).append(one_line(row.text))
    return {"cues": {"actions": actions}}
