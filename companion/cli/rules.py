"""`companion rules`"""

from typing import Annotated

from typer import Argument

from companion.cli.printing import show


def rules(
    game: Annotated[str, Argument(metavar="GAME", help="The game's name, such as cain or solar.")],
    topic: Annotated[list[str] | None, Argument(metavar="TOPIC", help="A word or a question.")] = None,
) -> None:
    """Look up a rule, or list the topics."""
    from companion import systems
    from companion.content import library, rulebook

    system = systems.find(game.casefold())
    for line in rulebook.look_up(system.name, " ".join(topic or ()), library.rules_for(system, {})):
        show(str(line))
