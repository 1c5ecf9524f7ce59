"""`companion play`"""

from companion.cli.flags import PlayFlags, takes_play_flags
from companion.cli.piped import STDIN
from companion.cli.printing import show_json


@takes_play_flags
def play(flags: PlayFlags) -> None:
    """Play a campaign. With none named, choose from a menu."""
    from companion.cli.menu import open_game

    with open_game(flags) as game:
        if flags.as_json and not flags.asks_for_voice:
            for line in STDIN:
                turn = game.say(line)
                for _ in game.tell(turn):
                    pass
                show_json(turn.as_json())
            return

        from companion.cli.loop import play_at_terminal
        from companion.play.host import Host

        with Host(game) as host:
            play_at_terminal(host, flags)
