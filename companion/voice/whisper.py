"""Whisper, kept loaded, and driven through CTranslate2 directly so that it can be given a short window."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from speech_recognition import AudioData
from tokenizers import Tokenizer

from companion.engine.errors import CompanionError
from companion.engine.text import one_line
from companion.voice.samples import RATE, Samples, evened, samples_of
from companion.voice.transcripts import Transcript

# Whisper was trained on 30 s. Ten take a quarter of the time and lose little; much fewer make it repeat itself.
_SHORT_WINDOW, _FULL_WINDOW = 10, 30
_SILENCE_AFTER = 3
_FRAMES_A_SECOND = 100
_MOST_PRIMING_TOKENS = 150
_BASE_WIDTH = 512
_FRAMES_ALIGNED, _LEAST_CHANCE = 20, 1e-4
"""Aligning is the only way to have a given text scored. Its timings are not wanted, so few are asked for."""
_NOT_SPEECH = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*|♪")


class Whisper:
    eager = True

    def __init__(self, folder: Path, name: str, *, seldom: bool = False) -> None:
        """One that is `seldom` used takes every core. Otherwise half are left for the voice and the game."""
        self.name = name
        threads = max(1, min(4, (os.cpu_count() or 2) // (1 if seldom else 2)))
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            self._tokens = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # the tokenizer raises nothing narrower
            cause = one_line(str(error))[:200]
            raise CompanionError(f"The model in {folder} is damaged ({cause}). Delete or replace it.") from None
        self.spectrum = FeatureExtractor(feature_size=self._model.n_mels)
        task = ["en", "transcribe"] if self._model.is_multilingual else []
        self._task = [self._special(token) for token in ("startoftranscript", *task, "notimestamps")]

    def hear(self, sound: AudioData, priming: str) -> Transcript:
        samples = samples_of(sound)[: _FULL_WINDOW * RATE]
        prompt, most_tokens = self._prompt(priming), min(200, 10 + round(7 * len(samples) / RATE))
        for window in sorted({_window(samples), _FULL_WINDOW}):
            if heard := self._decode(self._encode(samples, window), prompt, most_tokens):
                return heard
        return Transcript("")

    def states(self, spectrum: Samples) -> Samples:
        """What the encoder makes of just this sound, a row for each fiftieth of a second."""
        batch = ctranslate2.StorageView.from_array(np.ascontiguousarray(spectrum[None]))
        states: Samples = np.array(self._model.encode(batch))[0]
        return states

    def likelihoods(self, samples: Samples, texts: Sequence[str]) -> list[float]:
        """The log probability of each text, for this sound."""
        states = self.states(self.spectrum(np.pad(evened(samples), (0, RATE // 2))))
        tokens = [self._tokens.encode(f" {text}", add_special_tokens=False).ids for text in texts]
        encoded = ctranslate2.StorageView.from_array(np.repeat(states[None], len(texts), axis=0))
        aligned = self._model.align(encoded, self._task[:-1], tokens, _FRAMES_ALIGNED)
        return [float(np.log(np.array(each.text_token_probs) + _LEAST_CHANCE).sum()) for each in aligned]

    @property
    def is_base(self) -> bool:
        silence = self.spectrum(np.zeros(RATE // 10, np.float32))
        return bool(self._model.is_multilingual) and self.states(silence).shape[1] == _BASE_WIDTH

    def _prompt(self, priming: str) -> list[int]:
        primed = self._tokens.encode(f" {priming}", add_special_tokens=False).ids[:_MOST_PRIMING_TOKENS]
        return [self._special("startofprev"), *primed, *self._task]

    def _encode(self, samples: Samples, window: int) -> Any:
        spectrum = self.spectrum(np.pad(samples, (0, RATE // 10)))
        # Silence comes out as the spectrum's floor, so the rest of the window need not be analysed.
        padded = np.full((1, len(spectrum), window * _FRAMES_A_SECOND), spectrum.min(), np.float32)
        padded[0, :, : spectrum.shape[1]] = spectrum[:, : padded.shape[2]]
        return self._model.encode(ctranslate2.StorageView.from_array(padded))

    def _decode(self, encoded: Any, prompt: list[int], most_tokens: int) -> Transcript | None:
        """None if it ran on to the limit, which is Whisper going round in a loop."""
        # CTranslate2 writes at most half of max_length, and counts the prompt within the whole.
        length = max(2 * most_tokens, len(prompt) + most_tokens)
        (result,) = self._model.generate(encoded, [prompt], beam_size=1, max_length=length, return_scores=True)
        (tokens,), (score,) = result.sequences_ids, result.scores
        if len(tokens) >= most_tokens:
            return None
        return Transcript(one_line(_NOT_SPEECH.sub(" ", self._tokens.decode(tokens))), score)

    def _special(self, name: str) -> int:
        if (token := self._tokens.token_to_id(f"<|{name}|>")) is None:
            raise CompanionError(f"{self.name} has a tokenizer that is not Whisper's. Delete or replace it.")
        return int(token)


def _window(samples: Samples) -> int:
    return min(_FULL_WINDOW, max(_SHORT_WINDOW, round(len(samples) / RATE) + _SILENCE_AFTER))
