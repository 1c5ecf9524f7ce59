import pytest

from companion.content.settings import load_settings
from tests.narration.llm.servers import FIGHT, Faulty


@pytest.fixture
def server():
    faulty = Faulty()
    yield faulty
    faulty.close()


@pytest.fixture
def narrated(table, server):
    def start(scenario=FIGHT, mode="gm", **settings):
        chosen = {"narration.narrator": "llm", "llm.url": server.url, "llm.deadline": 20}
        played = table(
            scenario, mode, settings=load_settings(chosen | {f"llm.{key}": value for key, value in settings.items()})
        )

        def turn():
            told = played.say("Mara attacks with force", action="6", risk=4, reaction="attack")
            played.prose(told)
            played.say("undo")
            return told

        played.turn = turn
        return played

    return start
