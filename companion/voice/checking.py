"""Dice, and yes or no, by two recognisers that make different mistakes.

Whisper repeats and drops numbers, and is as confident when it does. So a roll counts only if Moonshine is sure of it
alone, or both together are. Neither is told how many dice are wanted, so neither can add one to make up the number.
"""

from math import exp

from speech_recognition import AudioData

from companion.voice import wake
from companion.voice.expecting import FACES, runs_in, strays_in, written
from companion.voice.moonshine import Moonshine
from companion.voice.samples import seconds_of
from companion.voice.transcripts import Odds, Run, Spellings, Transcript
from companion.voice.whisper import Whisper

_LONGEST_QUICK, _LONGEST = 4.5, 12.0
_SURE_ALONE = -0.5
_SURE = 0.85
_AGREED = 0.6
_HEARD_TWICE = 1.0
_UNLISTED = -4.0
"""The log odds, against its best, that a recogniser is taken to give a run that it did not list."""
_PLAIN, _DISTINCT, _FAINT = -4.0, -7.0, -9.0
"""Moonshine's log probability for words that were plainly said, that were said, and that may have been."""


class Checker:
    def __init__(self, whisper: Whisper, moonshine: Moonshine | None) -> None:
        self._whisper, self._moonshine = whisper, moonshine

    def quickly(self, sound: AudioData, spellings: Spellings) -> Transcript | None:
        """The words, if they are too clear to be worth waiting for Whisper."""
        if not self._moonshine or seconds_of(sound) > _LONGEST_QUICK:
            return None
        odds = self._moonshine.weigh(sound, spellings, beam=1, least=_SURE_ALONE)
        return Transcript(written(_best(odds))) if odds else None

    def is_stop(self, sound: AudioData) -> bool:
        """Said over the companion's voice, the word is often too faint for Whisper."""
        if not self._moonshine or seconds_of(sound) > _LONGEST_QUICK:
            return False
        return bool(self._moonshine.weigh(sound, (("stop", "stop"),), beam=1, least=_PLAIN))

    def check(self, sound: AudioData, spellings: Spellings, text: str, wake_word: str) -> Transcript:
        """What to make of Whisper's `text`, which is the expected words or something like them."""
        line = wake.addressed(text, wake_word)
        call, line = ("", text) if line is None else (f"{wake_word}, ", line)
        runs, strays = runs_in(line, spellings), strays_in(line, spellings)
        heard = max(runs, key=len, default=())
        if seconds_of(sound) > _LONGEST:
            return Transcript(text, sure=not heard)
        among_talk = len(strays) > 1
        spellings = (*spellings, *((word, "") for word in wake.words(call)))
        second = self._moonshine.weigh(sound, spellings, beam=3, open_ended=among_talk) if self._moonshine else {}
        run, chance = _together(second)
        first: dict[Run, float] = {}
        if run == heard and chance > _AGREED:
            chance = 1.0
        else:
            first.update(self._whisper.weigh(sound, _listing(spellings), spellings))
            unheard = max(second.values(), default=-99) < _PLAIN and _best(first) != _best(second)
            if heard and not strays and heard not in {*first, *second} and unheard:
                return Transcript("")  # Whisper has copied its prompt
            favoured = dict(first)
            if heard and among_talk:  # made to write only dice, it takes the rest of the talk for more of them
                favoured[heard] = max(first.values(), default=0)
            elif heard in first and not strays:
                favoured[heard] += _HEARD_TWICE
            run, chance = _together(favoured, second)
        evidence = second.get(run, _FAINT) if self._moonshine else _PLAIN
        if run == heard:
            said = evidence > _FAINT or len(run) > 2
        else:
            said = evidence > (_FAINT if len(run) > 2 and heard else _PLAIN)
        if not (run and said) or (len(run) == 1 and among_talk):
            return Transcript(text, sure=not heard)
        borne_out = evidence > _DISTINCT or (run == heard and first.get(run, -99) > -1)
        # One word cannot be miscounted, so Whisper's two hearings are enough unless Moonshine is sure of another.
        lone = run in (("yes",), ("no",)) and run == heard == _best(first) and max(second.values(), default=-99) < -2
        return Transcript(call + written(run), sure=(lone or chance >= _SURE) and borne_out, among_talk=among_talk)


def _listing(spellings: Spellings) -> str:
    """A prompt with no example of a roll, which Whisper might copy."""
    words = list(dict.fromkeys(word for _, word in spellings if word))
    return f"{' '.join(words).capitalize()}.{' The dice are:' * (FACES[0] in words)}"


def _best(odds: Odds) -> Run:
    return max(odds, key=odds.__getitem__, default=())


def _together(*opinions: Odds) -> tuple[Run, float]:
    """The likeliest run, and its share of the probability."""
    given = [(odds, max(odds.values())) for odds in opinions if odds]
    weights = {
        run: exp(sum(max(odds.get(run, -99) - best, _UNLISTED) for odds, best in given))
        for listed, _ in given
        for run in listed
    }
    run = _best(weights)
    return run, weights[run] / sum(weights.values()) if weights else 0.0
