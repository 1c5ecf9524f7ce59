"""The parts of a command that can be set by tapping, in terms that belong to no one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from companion.engine.command import Command
from companion.engine.content import Content
from companion.engine.errors import Refusal
from companion.engine.limits import NOTE_CHARACTERS
from companion.engine.values import Audience

Setting = str | int | bool | list[str]
Kind = Literal["one", "many", "switch", "number", "text"]


@dataclass(frozen=True)
class Dial:
    name: str
    label: str
    kind: Kind
    value: Setting
    options: tuple[tuple[str, str], ...] = ()
    """Each a value and its label. For text they are only suggestions."""
    most: int = 0
    """For a number, which starts at 0."""
    group: str = ""
    audience: Audience = "table"


@dataclass(frozen=True)
class Turnable:
    dial: Dial
    turn: Callable[[Any], Any] = field(repr=False)
    """Gives the command with the dial at a value that it admits."""

    def admits(self, value: Setting) -> bool:
        dial = self.dial
        known = [each for each, _ in dial.options]
        match dial.kind:
            case "one":
                return value in known
            case "many":
                return isinstance(value, list) and len(set(value)) == len(value) and set(value) <= set(known)
            case "switch":
                return isinstance(value, bool)
            case "number":
                return type(value) is int and 0 <= value <= dial.most
        return isinstance(value, str) and len(value) <= NOTE_CHARACTERS


@dataclass(frozen=True)
class Controls:
    """A game's part in this. Each takes the state and the rules first."""

    dials: Callable[[Any, Any, Any], Iterable[Turnable]]
    """Those of a command. A later one may depend on an earlier one."""
    more: Callable[[Any, Any], Iterable[tuple[str, Command]]]
    """Commands that are open now, beyond the best moves, each with its label."""
    blank_sheet: Callable[[Any, Any, Content, Random], Command]
    """A new character, with every part suggested."""
    sheet_of: Callable[[Any, Any, str], Command]
    """An edit of a character's sheet that as yet changes nothing."""
    improvisations: Callable[[Any, Any], Iterable[str]] = lambda state, rules: ()
    """Words from which a GM can build an answer to a free choice. One that ends in a space needs finishing."""


def turned(
    dials: Callable[[Any], Iterable[Turnable]], command: Any, settings: Mapping[str, Setting], strict: bool = True
) -> Any:
    """The command with its dials set, in their own order. Unless `strict`, a setting that does not fit is left out."""
    left = dict(settings)
    while each := next((each for each in dials(command) if each.dial.name in left), None):
        if each.admits(value := left.pop(each.dial.name)):
            command = each.turn(value)
        elif strict:
            raise Refusal(f"{each.dial.label} cannot be set to that now. Choose again.")
    if left and strict:
        raise Refusal(f"There is no {min(left)[:40]} to choose now. Choose again.")
    return command


Setter = Callable[[Any], Any]


def one(name: str, label: str, value: str, options: Mapping[str, str], turn: Setter, **more: Any) -> Turnable:
    return Turnable(Dial(name, label, "one", value, tuple(options.items()), **more), turn)


def many(
    name: str, label: str, value: Sequence[str], options: Mapping[str, str], turn: Setter, **more: Any
) -> Turnable:
    return Turnable(Dial(name, label, "many", list(value), tuple(options.items()), **more), lambda it: turn(tuple(it)))


def switch(name: str, label: str, value: bool, turn: Setter, **more: Any) -> Turnable:
    return Turnable(Dial(name, label, "switch", value, **more), turn)


def number(name: str, label: str, value: int, most: int, turn: Setter, **more: Any) -> Turnable:
    return Turnable(Dial(name, label, "number", value, most=most, **more), turn)


def text(name: str, label: str, value: str, turn: Setter, ideas: Iterable[str] = (), **more: Any) -> Turnable:
    return Turnable(Dial(name, label, "text", value, tuple((each, each) for each in ideas), **more), turn)
