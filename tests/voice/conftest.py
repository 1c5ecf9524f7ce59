from contextlib import ExitStack

import pytest

from tests.voice.listener import Listener


@pytest.fixture
def at(table):
    with ExitStack() as held:
        yield lambda scenario, *lines, **options: Listener(held, table(scenario, "table", "players"), lines, **options)
