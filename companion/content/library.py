"""A game's data: its numbers and its foes, bundled and the user's own."""

import json
from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from companion.content import files, folders
from companion.engine.errors import Refusal, nearest
from companion.engine.text import fresh_id

if TYPE_CHECKING:
    from companion.systems.protocol import System

T = TypeVar("T")


def rules_for(system: "System[Any, T]", house_rules: Mapping[str, Any]) -> T:
    """The bundled numbers, under the user's rules.yaml, under a campaign's house rules."""
    rules: T = _rules(system.name, system.rules, json.dumps(house_rules, default=str), folders.own("rules"))  # type: ignore[arg-type]
    return rules


def rules_data(system_name: str, kind: type) -> dict[str, Any]:
    """rules/GAME/rules.yaml. A field that it lacks comes from the file of that name beside it."""
    data: dict[str, Any] = files.read_bundled(folders.bundled("rules", system_name, "rules.yaml"))
    apart = [field.name for field in fields(kind) if field.name not in data]
    apart = [name for name in apart if folders.bundled("rules", system_name, f"{name}.yaml").exists()]
    data |= {name: files.read_bundled(folders.bundled("rules", system_name, f"{name}.yaml")) for name in apart}
    for name in ("rules", *apart):
        if (own := folders.home() / "rules" / system_name / f"{name}.yaml").exists():
            document = files.read_yaml(own)
            if name == "rules":
                data = files.merged(data, document.data)
                document.build(kind, data)
            else:
                data[name] = files.merged(data[name] | _amended(system_name, document.data), document.data)
                document.build(next(field.type for field in fields(kind) if field.name == name), data[name])  # type: ignore[arg-type]
    return data


def _amended(system_name: str, own: Any) -> dict[str, Any]:
    """The bundled files that a user's `troubles` change a part of."""
    troubles = own.get("troubles") if isinstance(own, dict) else None
    stems = (
        {name: str(name).replace("'", "").replace(" ", "-") for name in troubles} if isinstance(troubles, dict) else {}
    )
    filed = {name: folders.bundled("rules", system_name, "troubles", f"{stem}.yaml") for name, stem in stems.items()}
    found = {name: files.read_bundled(file) for name, file in filed.items() if file.exists()}
    return {"troubles": found} if found else {}


def foe_names(system_name: str) -> list[str]:
    """The stems of the files in rules/GAME/foes/."""
    return list(folders.catalogue("rules", system_name, "foes"))


def foe_file(system_name: str, name: str) -> Path:
    known = folders.catalogue("rules", system_name, "foes")
    for stem, file in known.items():
        if fresh_id(stem, ()) == fresh_id(name, ()):
            return file
    raise Refusal(f"There is no foe called {name}.{nearest(name, known)}")


def load_foe(system_name: str, name: str, kind: type[T]) -> T:
    return files.read_yaml(foe_file(system_name, name)).build(kind)


@lru_cache(maxsize=16)
def _rules(system_name: str, kind: type, house_rules: str, own: Path | None) -> Any:
    """`own` is only part of the cache's key."""
    data = files.merged(rules_data(system_name, kind), json.loads(house_rules))
    return files.Document("The house rules", data).build(kind)
