"""The companion's voice is taken out of a simulated room, and a person's is left."""

import pytest

from tests.voice.fetch import VOICES
from tests.voice.speech import RATE, joined, require_models, silence, spoken

pytestmark = pytest.mark.real


def test_a_person_is_recovered_from_under_a_louder_echo():
    require_models()
    import numpy as np

    from companion.voice.echo import subtract

    played = spoken("The thing waits for her to breathe out, and then it strikes from the dark.", VOICES[0])
    room = np.random.default_rng(0).standard_normal(2000) * np.exp(-np.arange(2000) / 400) * 0.05
    echo = np.convolve(joined(silence(0.15), played), joined([1.0], room))[: len(played)].astype(np.float32)
    person = joined(silence(2), spoken("Four, six.") / 3, silence(5))[: len(played)]
    left = subtract(echo + person, joined(silence(1), played))
    assert left[: 2 * RATE].std() < echo.std() / 20
    assert np.corrcoef(left, person)[0, 1] > 0.85 > 0.5 > np.corrcoef(echo + person, person)[0, 1]


@pytest.mark.parametrize(("line", "hushed"), [("Stop.", True), (None, False)])
def test_stop_is_heard_over_the_companions_voice_and_its_echo_is_not(line, hushed, monkeypatch):
    require_models()
    from companion.voice import listening
    from tests.voice.looped import Looped
    from tests.voice.playing import playing

    words = "The thing waits for her to breathe out, and then it strikes from the top of the stairs, and does not stay."
    microphone = Looped(words, joined(silence(3), spoken(line) / 2) if line else silence(1))
    monkeypatch.setattr(listening, "monotonic", lambda: microphone.now)
    with playing("baggage") as table:
        assert ("hush" in [verdict.action for verdict in table.verdicts(microphone)]) == hushed
