"""`companion play`"""

from companion.cli.flags import PlayFlags, takes_play_flags
from companion.cli.piped import piped_lines
from companion.cli.printing import show_json


@takes_play_flags
def play(flags: PlayFlags) -> None:
    """Play a campaign. With none named, choose from a menu."""
    with flags.open_game() as game:
        for line in piped_lines():
            turn = game.say(line)
            for _ in game.tell(turn):
                pass
            show_json(turn.as_json())
