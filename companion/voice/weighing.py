"""A second opinion on a roll that the spotter doubts, from a larger Whisper.

Whisper base would not do: the spotter reads its encoder, so the two mistake an accent in the same way.
"""

from dataclasses import replace

import numpy as np

from companion.voice.expecting import written
from companion.voice.samples import Samples
from companion.voice.transcripts import Run, Spotted
from companion.voice.whisper import Whisper

_BEYOND_DOUBT = 0.995
_RIVALS, _FAINTEST = 5, 3e-4
_WHISPERS_SAY = 0.6
"""Its likelihood for a run counts to this power."""
_ITS_OWN = 0.9
"""A run that the spotter put below this may come first, and so be the one that is asked about, but gains no chance."""


def weighed(spotted: Spotted, samples: Samples, whisper: Whisper) -> Spotted:
    """Whisper only chooses among the runs that the spotter heard. Neither is told how many dice are wanted."""
    if not spotted.words[1:] or len(spotted.groups) != 1 or spotted.chance >= _BEYOND_DOUBT:
        return spotted
    runs = [run for run, chance in spotted.chances.items() if run and chance > _FAINTEST][:_RIVALS]
    if not runs[1:]:
        return spotted
    chances = _combined(spotted.chances, runs, whisper.likelihoods(samples, list(map(written, runs))))
    return replace(spotted, chances=chances, groups=(next(iter(chances)),))


def _combined(chances: dict[Run, float], runs: list[Run], likelihoods: list[float]) -> dict[Run, float]:
    """Some of the runs again, given a log likelihood for each. All others count as the least likely of them does."""
    weights = np.exp(_WHISPERS_SAY * (np.array(likelihoods) - max(likelihoods)))
    before = np.array([chances[run] for run in runs])
    after = before * weights / (before @ weights + max(0, 1 - before.sum()) * weights.min())
    kept = np.where(before < _ITS_OWN, np.minimum(before, after), after)
    return {runs[at]: float(kept[at]) for at in np.argsort(-after)}
