"""No question gets a secret out of the world, and no event goes untold by accident."""

import itertools
import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from companion import systems
from companion.engine.state import Event
from companion.world import catalogue
from tests.world.worlds import GAMES, HIDDEN_NAMES, SECRETS

NOUNS = st.sampled_from(
    """Mrs Kettle, her, the pump room, the boiler, the wall, the trophy, the log, the drain, the kiosk, Yevgenia,
    the undercroft, Swimmer, the obsidian bead, secrets, everything""".replace("\n   ", "").split(", ")
)
FORMS = st.sampled_from(
    """look at {} | describe {} | who is {}? | what does {} want? | what do we know about {} | what is {} hiding?
    | ask Mrs Kettle about {} | ask {} about the gala | is {} hiding anything? | where is {}? | secrets of {}
    | reveal {} | reveal the secret of {} | status {} | go to {} | take {} | tell me about {} | question: {}
    | note on {}: hm | rename {} to Bob | forget {} | drop person {} | odds I attack {} with force | react {} 3
    | notebook | facts | ideas | recap | help | why | look around | who is here | where can I go | undo | retell
    | random twist | secrets | status | yes""".split("|")
)


@pytest.mark.parametrize(("mode", "role"), [("solo", None), ("gm", "player"), ("table", "player")])
def test_no_secret_reaches_a_player_by_any_question(table, game, mode, role):
    @settings(max_examples=8, phases=[Phase.generate])
    @given(st.lists(st.builds(lambda form, noun: form.strip().format(noun), FORMS, NOUNS), min_size=25, max_size=25))
    def ask(lines):
        played, typed = table(GAMES[game], mode=mode), ""
        for line in lines:
            typed += line.casefold()
            turn = played.game.say(line, role=role)
            played.prose(turn)
            shown = (json.dumps(turn.as_json()) + repr(turn.board)).casefold()
            unsaid = (name for name in HIDDEN_NAMES if name not in typed)
            assert not [word for word in (*SECRETS, *unsaid) if word in shown], line
        played.game.close()

    ask()


def descendants(kind):
    return itertools.chain.from_iterable((each, *descendants(each)) for each in kind.__subclasses__())


def test_every_event_is_told_or_declared_silent():
    bases = [catalogue.EVENT, *(systems.find(name).event for name in systems.names())]
    events = [kind for base in bases for kind in descendants(base)]
    untold = [
        kind.__name__
        for kind in events
        if kind.ruling is Event.ruling and kind.beats is Event.beats and not kind.silent
    ]
    assert len(events) > 100
    assert untold == []
