"""Named lines of text on a sheet: bonds, and what each strain mark gives. The table applies them, not the rules."""

from collections.abc import Iterator, Mapping
from typing import Literal

from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.text import one_line
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Character
from companion.systems.cain.mechanics.state import Admin, CainState

Shelf = Literal["bond", "mark"]


class SetLine(CainCommand):
    """It takes the place of any line of the same name. With no text, that line is removed."""

    who: str
    shelf: Shelf
    name: str
    text: str = ""

    def decide(self, admin: Admin) -> None:
        character, name, text = admin.state.characters[self.who], clean_name(self.name), one_line(self.text)
        lines = _lines(character, self.shelf)
        name = next((each for each in lines if each.casefold() == name.casefold()), name)
        if not text and name not in lines:
            raise Refusal(f"{character.name} has no {self.shelf} called {name}.{nearest(name, lines)}")
        admin.record(LineSet(self.who, self.shelf, name, text))


class LineSet(CainEvent):
    who: str
    shelf: Shelf
    name: str
    text: str = ""

    def apply(self, state: CainState) -> CainState:
        lines = {**_lines(state.characters[self.who], self.shelf), self.name: self.text}
        if not self.text:
            del lines[self.name]
        if self.shelf == "bond":
            return with_character(state, self.who, bonds=lines)
        return with_character(state, self.who, marks=lines)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        owner = state.name(self.who)
        if self.text:
            yield Line(f"{owner} has the {self.shelf} {self.name}: {self.text}")
        else:
            yield Line(f"{owner} no longer has the {self.shelf} {self.name}.")


def line_account(shelf: Shelf, name: str, text: str) -> str:
    return f"{shelf.title()}: {name}. {text}".strip()


def tidied_lines(lines: Mapping[str, str]) -> dict[str, str]:
    """A file's lines, as `SetLine` would have written them."""
    return {clean_name(name): one_line(text) for name, text in lines.items()}


def _lines(character: Character, shelf: Shelf) -> Mapping[str, str]:
    return character.bonds if shelf == "bond" else character.marks
