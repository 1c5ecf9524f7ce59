"""`companion serve`"""

from contextlib import closing
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

from typer import Option

from companion.cli.flags import PlayFlags, takes_play_flags
from companion.cli.piped import at_terminal
from companion.cli.printing import complain, show
from companion.engine.errors import CompanionError

if TYPE_CHECKING:
    from companion.play.host import Host
    from companion.web.venue import Venue


@takes_play_flags
def serve(
    flags: PlayFlags,
    port: Annotated[int | None, Option(min=0, max=65535, metavar="N", help="0 takes any that is free.")] = None,
    lan: Annotated[bool, Option("--lan", help="Let other devices in, by a link for each role.")] = False,
    browser: Annotated[bool, Option(help="With no campaign named, open the front door in a browser.")] = True,
) -> None:
    """Play in browsers: alone, or with a table's screen, players' phones and a GM's view."""
    if not all(map(find_spec, ("fastapi", "ifaddr", "segno", "uvicorn", "wsproto"))):
        raise CompanionError("This needs the web extra: run `make serve`, or pip install 'narration-companion[web]'.")
    import webbrowser

    from companion.cli.loop import play_at_terminal
    from companion.cli.menu import model_settings, open_game
    from companion.content.settings import load_settings
    from companion.web.server import Server, listening_on
    from companion.web.venue import Venue

    named = flags.campaign is not None or flags.scenario is not None or flags.as_json or flags.audio is not None
    venue = Venue(model_settings(flags), *((None, None, None) if named else (flags.mode, flags.dice, flags.seed)))
    port = load_settings({**venue.flags, "web.port": port}).web.port
    with listening_on("0.0.0.0" if lan else "127.0.0.1", port) as listener, closing(venue):
        if named:
            venue.begin_with(open_game(flags, venue.flags))
        with Server(venue, listener, lan) as server:
            (complain if flags.as_json else show)("\n".join(server.directions()))
            if not named and browser and at_terminal():
                webbrowser.open(server.front_door)
            if not (host := venue.host if named else _chosen_at_the_door(venue)):
                return
            if flags.as_json:  # a program is not greeted, but the screens want the opening scene
                host.greet()
                host.settle()
            if not named:  # table mode, chosen on a page, does not open this machine's microphone
                flags = replace(flags, listen=bool(flags.listen), speak=bool(flags.speak))
            play_at_terminal(host, flags, stay=True, greet=named)


def _chosen_at_the_door(venue: "Venue") -> "Host | None":
    try:
        while not venue.ready.wait(0.2):  # on Windows a wait with no end is deaf to Ctrl-C
            pass
    except KeyboardInterrupt:
        return None
    return None if venue.stopped else venue.host
