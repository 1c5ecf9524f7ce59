"""`companion serve`"""

from importlib.util import find_spec
from typing import Annotated

from typer import Option

from companion.cli.flags import PlayFlags, takes_play_flags
from companion.cli.printing import complain, show
from companion.engine.errors import CompanionError


@takes_play_flags
def serve(
    flags: PlayFlags,
    port: Annotated[int | None, Option(min=0, max=65535, metavar="N", help="0 takes any that is free.")] = None,
    lan: Annotated[bool, Option("--lan", help="Let other devices in, by a link for each role.")] = False,
) -> None:
    """Play a campaign in browsers as well: a table's screen, players' phones and a GM's view."""
    if not all(map(find_spec, ("fastapi", "ifaddr", "segno", "uvicorn"))):
        raise CompanionError("This needs the web extra: run `make serve`, or pip install 'narration-companion[web]'.")
    from companion.cli.loop import play_at_terminal
    from companion.cli.menu import open_game
    from companion.content.settings import load_settings
    from companion.play.host import Host
    from companion.web.server import listening_on, serving

    with (
        listening_on(load_settings({"web.port": port}).web.port, lan) as listener,
        open_game(flags) as game,
        Host(game) as host,
        serving(host, listener, lan) as directions,
    ):
        (complain if flags.as_json else show)("\n".join(directions))
        if flags.as_json:  # a program is not greeted, but the screens want the opening scene
            host.call(lambda game: list(game.tell(game.greeting()))).result()
        play_at_terminal(host, flags, stay=True)
