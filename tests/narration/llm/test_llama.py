"""Against a real llama.cpp server on loopback."""

from random import Random

import pytest

from companion import Game
from companion.content.settings import load_settings
from tests.narration.llm.servers import llama
from tests.playing import play_out, random_move
from tests.process import run

pytestmark = pytest.mark.real


@pytest.fixture(scope="module")
def url():
    with llama() as address:
        yield address


@pytest.mark.parametrize(("starter", "role"), [("baggage", "colour"), ("ferry", "full")])
def test_a_fight_has_the_same_events_with_a_model_as_without(url, starter, role):
    def fight(name, settings):
        chance = Random(2)
        with Game.open(name, starter, seed=2, settings=load_settings(settings)) as game:
            turns = [play_out(game, random_move(game, chance), chance, usual=True) for _ in range(8)]
            return turns, game.say("usage").ruling

    plain, _ = fight("plain", {})
    told, usage = fight("told", {"narration.narrator": "llm", "llm.url": url, "llm.role": role, "llm.deadline": 30})
    assert [turn.events for turn in told] == [turn.events for turn in plain]
    assert [bool(turn.narration) for turn in told] == [bool(turn.narration) for turn in plain]
    assert {turn.narrator for turn in told} & {"llm", "mixed"}
    assert not [notice for turn in told for notice in turn.notices if "server" in notice]
    assert "tokens" in usage


def test_doctor_finds_the_server(url):
    report = run("doctor", "--llm-url", url).stdout
    assert next(line for line in report.splitlines() if line.startswith("LLM")).split()[2] == "ok"
