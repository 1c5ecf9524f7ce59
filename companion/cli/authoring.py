"""`companion new`, `check` and `schema`: writing foes and scenarios."""

import json
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from companion.cli.printing import show, write_out
from companion.engine.errors import CompanionError

What = Annotated[Literal["foe", "scenario"], Argument(metavar="foe|scenario")]
Game = Annotated[str, Option("--system", metavar="GAME", help="cain or solar.")]


def new(
    what: What,
    file: Annotated[
        Path | None, Argument(metavar="FILE", help="Left out, it goes where every campaign finds it.")
    ] = None,
    system: Game = "cain",
) -> None:
    """Write a commented foe or scenario to make your own, and a schema for your editor."""
    from companion import systems
    from companion.content import folders
    from companion.content.authoring import schema_of

    game = systems.find(system)
    file = file or folders.home() / "rules" / game.name / f"{what}s" / f"my-{what}.yaml"
    file = file if file.suffix else file.with_suffix(".yaml")
    if file.exists():
        raise CompanionError(f"{file} is there already, and was left as it is. Name another file.")
    schema = file.with_name(f"{game.name}-{what}.schema.json")
    template = folders.bundled("rules", game.name, "templates", f"{what}.yaml").read_text(encoding="utf-8")
    write_out([f"# yaml-language-server: $schema={schema.name}", *template.splitlines()], file, make_folder=True)
    write_out([json.dumps(schema_of(game, what), indent=1)], schema)
    show(f"Wrote {file}\nEdit it, then: companion check {file}")


def check(
    file: Annotated[Path, Argument(metavar="FILE", help="A scenario, foe, sheet, roll table or settings file.")],
    system: Annotated[
        str | None, Option("--system", metavar="GAME", help="For a foe. Left out, it is guessed.")
    ] = None,
) -> None:
    """Read a file as play would, and explain what is wrong with it."""
    from companion.content.authoring import checked

    show("\n".join(checked(file, system)))


def schema(what: What, system: Game = "cain") -> None:
    """Print the JSON Schema of a foe's or a scenario's file."""
    from companion import systems
    from companion.content.authoring import schema_of

    show(json.dumps(schema_of(systems.find(system), what), indent=1))
