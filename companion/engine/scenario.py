"""What the scenario files of every game have in common."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from companion.engine.values import Value


class Scenario(Value):
    """Each game adds `characters`, `foes` and the rest, all with defaults."""

    system: str
    title: str = ""
    summary: str = ""
    """One line for the menu of starters."""
    style: str = ""
    facts: tuple[str, ...] = ()
    house_rules: Mapping[str, Any] = field(default_factory=dict)
