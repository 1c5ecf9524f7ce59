"""The files under rules/ that only some commands need."""

import re
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from companion.content import folders
from companion.content.files import read_yaml
from companion.engine.content import RealDice, Spent
from companion.engine.errors import Refusal, nearest

T = TypeVar("T")


class Files:
    """A user's file takes the place of a bundled one of the same name."""

    def names(self, folder: str) -> list[str]:
        return sorted(folders.catalogue("rules", folder))

    def read(self, kind: type[T], name: str) -> T:
        folder, _, stem = name.rpartition("/")
        files = folders.catalogue("rules", folder)
        if stem not in files:
            raise Refusal(f"There is no {stem}.yaml in rules/{folder}.{nearest(stem, files)}")
        value: T = _built(kind, files[stem], files[stem].stat().st_mtime_ns)  # type: ignore[arg-type]
        return value

    def roll_on(self, table: str, chance: Random, real: RealDice, spent: Spent) -> tuple[tuple[str, ...], Spent]:
        from companion.content.tables.collection import Collection
        from companion.content.tables.rolling import Roller

        known = Collection()
        roller = Roller(known.find, chance, real, spent)
        added = re.fullmatch(r"(.+?)(?: ?\+| -)( ?[0-9]{1,4})\.?", table)
        if added and not any(each.title.casefold() == table.casefold() for each in known.kept.called(table)):
            draws = roller.roll_on(
                known.named(added[1]), int(added[2]) * (-1 if table[added.start(2) - 1] == "-" else 1)
            )
        else:
            draws = roller.roll_on(known.named(table))
        changed = {key: rows for key, rows in roller.spent.items() if rows != spent.get(key)}
        return tuple(f"{'  ' * draw.depth}{draw}" for draw in draws), changed


@cache
def _built(kind: type, file: Path, modified: int) -> Any:
    return read_yaml(file).build(kind)


FILES = Files()
