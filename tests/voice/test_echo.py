"""The companion's voice is taken out of a simulated room, and a person's is left."""

import pytest

from tests.voice.fetch import VOICES
from tests.voice.speech import RATE, joined, require_models, silence, spoken

pytestmark = pytest.mark.real


def test_a_person_is_recovered_from_under_a_louder_echo():
    require_models()
    import numpy as np

    from companion.voice.recovering import recovered

    played = spoken("The thing waits for her to breathe out, and then it strikes from the dark.", VOICES[0])
    room = np.random.default_rng(0).standard_normal(2000) * np.exp(-np.arange(2000) / 400) * 0.05
    echo = np.convolve(joined(silence(0.15), played), joined([1.0], room))[: len(played)].astype(np.float32)
    person = joined(silence(2), spoken("Four, six.") / 3, silence(5))[: len(played)]
    left = recovered(echo + person, joined(silence(1), played), 0).samples
    assert left[: 2 * RATE].std() < echo.std() / 20
    assert np.corrcoef(left, person)[0, 1] > 0.85 > 0.5 > np.corrcoef(echo + person, person)[0, 1]


@pytest.mark.parametrize(("line", "hushed"), [("Stop.", True), (None, False)])
def test_stop_is_heard_over_the_companions_voice_and_its_echo_is_not(line, hushed, monkeypatch):
    require_models()
    words = "The thing waits for her to breathe out, and then it strikes from the top of the stairs, and does not stay."
    person = joined(silence(3), spoken(line) / 2) if line else silence(1)
    assert ("hush" in actions(words, person, (), monkeypatch)) == hushed


@pytest.mark.parametrize("stalls", [[(1.2, 0.1)], [(2.0, 0.04), (3.1, 0.12)], [(2.6, 0.15)], [(3.6, 0.07)]])
def test_an_echo_that_falls_behind_is_not_taken_for_a_person(stalls, monkeypatch):
    require_models()
    words = (
        "3 stress for Nadia. She starts, steps back to the top of the stairs, and stuffs it in her pocket. Roll 3 dice."
    )
    assert actions(words, silence(1), stalls, monkeypatch) <= {"ignore"}


def actions(words, person, stalls, monkeypatch):
    from companion.voice import echo, listening
    from tests.voice.looped import Looped
    from tests.voice.playing import playing

    microphone = Looped(words, person, stalls)
    for module in (echo, listening):
        monkeypatch.setattr(module, "monotonic", lambda: microphone.now)
    with playing("baggage") as table:
        table.type("Nadia attacks with force")
        table.host.settle()
        return {verdict.action for verdict in table.verdicts(microphone)}
