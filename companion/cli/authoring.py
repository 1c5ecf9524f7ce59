"""`companion new`, `check` and `schema`: writing foes and scenarios."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from companion.cli.flags import Encoding
from companion.cli.printing import show, write_out
from companion.engine.errors import CompanionError

if TYPE_CHECKING:
    from companion.systems.protocol import System

What = Annotated[Literal["foe", "scenario", "case", "trouble"], Argument(metavar="foe|scenario|case|trouble")]
Game = Annotated[str, Option("--system", metavar="GAME", help="cain or solar.")]


def new(
    what: What,
    file: Annotated[
        Path | None, Argument(metavar="FILE", help="Left out, it goes where every campaign finds it.")
    ] = None,
    system: Game = "cain",
) -> None:
    """Write a commented foe, scenario, case or trouble to make your own, and a schema for your editor."""
    from companion.content import folders
    from companion.content.authoring import schema_of

    game = _game(what, system)
    folder = game.chapters.folder if what == game.chapters.word else f"{game.name}/{what}s"
    file = file or folders.home() / "rules" / folder / f"my-{what}.yaml"
    file = file if file.suffix else file.with_suffix(".yaml")
    if file.exists():
        raise CompanionError(f"{file} is there already, and was left as it is. Name another file.")
    schema = file.with_name(f"{game.name}-{what}.schema.json")
    template = folders.bundled("rules", game.name, "templates", f"{what}.yaml").read_text(encoding="utf-8")
    write_out([f"# yaml-language-server: $schema={schema.name}", *template.splitlines()], file, make_folder=True)
    write_out([json.dumps(schema_of(game, what), indent=1)], schema)
    show(f"Wrote {file}\nEdit it, then: companion check {file}")


def check(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A scenario, foe, case, trouble, sheet, roll table or settings file.")
    ],
    system: Annotated[
        str | None, Option("--system", metavar="GAME", help="For a foe. Left out, it is guessed.")
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Read a file as play would, and explain what is wrong with it."""
    from companion.content.authoring import checked

    show("\n".join(checked(file, system)))


def schema(what: What, system: Game = "cain") -> None:
    """Print the JSON Schema of a file that `new` writes."""
    from companion.content.authoring import schema_of

    show(json.dumps(schema_of(_game(what, system), what), indent=1))


def _game(what: str, system: str) -> "System[Any, Any]":
    """A case or a trouble names its own."""
    from companion import systems

    return next(
        (each for each in map(systems.find, systems.names()) if each.chapters.word == what), systems.find(system)
    )
