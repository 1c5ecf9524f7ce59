"""Moonshine, a small recogniser whose time goes with the length of the sound. It is the second opinion on dice."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from speech_recognition import AudioData
from tokenizers import Tokenizer

from companion.engine.errors import CompanionError
from companion.engine.text import one_line
from companion.voice.models import MOONSHINE_FILES
from companion.voice.samples import RATE, samples_of
from companion.voice.transcripts import Odds, Run, Spellings

_START, _END = 1, 2
_MARKS = (",", ".", "-", "!", "▁")
_BEAM_WIDTH = 4.0
_SHORTEST = RATE // 2

Tokens = tuple[int, ...]


class _Row(NamedTuple):
    score: float
    parent: int
    token: int
    run: Run
    begun: Tokens
    """The tokens of a word that is not finished."""


class Moonshine:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        tokens, *halves = (str(folder / name) for name in MOONSHINE_FILES)
        try:
            self._tokens = Tokenizer.from_file(tokens)
            self._encoder, self._decoder = (
                onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"]) for file in halves
            )
        except Exception as error:  # neither library raises anything narrower
            cause = one_line(str(error))[:200]
            raise CompanionError(f"The model in {folder} is damaged ({cause}). Delete or replace it.") from None
        self._memory = [each for each in self._decoder.get_inputs() if each.name.startswith("past")]
        self._paths = lru_cache(maxsize=8)(self._paths_for)

    def weigh(
        self, sound: AudioData, spellings: Spellings, *, beam: int, least: float = -12.0, open_ended: bool = False
    ) -> Odds:
        """The log probability that the sound is each of the likeliest runs of these words, down to `least`.

        It is a beam search that may only write those words. The rest keep their share of the probability, so even the
        best run scores low if something else was said. The ways to spell and punctuate a run are added together.
        If it is `open_ended`, other words may follow the run.
        """
        samples, (words, onward) = samples_of(sound), self._paths(spellings)
        samples = np.pad(samples, (0, max(0, _SHORTEST - len(samples))))
        encoded = self._encoder.run(None, {"input_values": samples[None]})[0]
        memory = {each.name: np.zeros((0, each.shape[1], 1, each.shape[3]), np.float32) for each in self._memory}
        found: dict[Run, float] = {}
        rows = [_Row(0.0, 0, _START, (), ())]
        for step in range(6 + 5 * len(samples) // RATE):
            scores = self._step([row.token for row in rows], [row.parent for row in rows], encoded, memory, step == 0)
            longer = []
            for at, row in enumerate(rows):
                tokens = list(onward[row.begun])
                if row.run and not row.begun:
                    ends = np.log(max(1e-9, 1 - np.exp(scores[at, tokens]).sum())) if open_ended else scores[at, _END]
                    found[row.run] = float(np.logaddexp(found.get(row.run, -np.inf), row.score + ends))
                for token in tokens:
                    word = words.get(begun := (*row.begun, token))
                    run = (*row.run, word) if word else row.run
                    longer.append(_Row(row.score + float(scores[at, token]), at, token, run, begun * (word is None)))
            merged: dict[tuple[Run, Tokens], _Row] = {}
            for row in sorted(longer, reverse=True):
                if best := merged.get((row.run, row.begun)):
                    row = best._replace(score=float(np.logaddexp(best.score, row.score)))
                merged[row.run, row.begun] = row
            floor = max(
                least,
                max([*(() if open_ended else found.values()), *(row.score for row in merged.values())]) - _BEAM_WIDTH,
            )
            if not (rows := [row for row in sorted(merged.values(), reverse=True)[:beam] if row.score > floor]):
                break
        return {run: score for run, score in found.items() if score > least}

    def _step(self, tokens: list[int], rows: list[int], encoded: Any, memory: dict[str, Any], first: bool) -> Any:
        """The log probabilities of each row's next token. `memory` is brought up to date."""
        given = {
            "input_ids": np.array(tokens, np.int64)[:, None],
            "encoder_hidden_states": encoded.repeat(len(rows), axis=0),
            "use_cache_branch": np.array([not first]),
        }
        for name, kept in memory.items():
            given[name] = kept if first else kept[rows] if "decoder" in name else kept.repeat(len(rows), axis=0)
        logits, *present = self._decoder.run(None, given)
        memory.update((name, new) for name, new in zip(memory, present, strict=True) if first or "decoder" in name)
        logits = logits[:, -1]
        if first:
            logits[:, _END] = -np.inf  # it takes many a single word for silence
        logits -= logits.max(axis=1, keepdims=True)
        return logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))

    def _paths_for(self, spellings: Spellings) -> tuple[Mapping[Tokens, str], Mapping[Tokens, set[int]]]:
        """The word that each run of tokens spells, or "" for punctuation, and the tokens that may follow a part."""
        words: dict[Tokens, str] = {(self._tokens.token_to_id(mark) or 0,): "" for mark in _MARKS}
        for spelling, word in spellings:
            for form in (spelling, spelling.title()):
                tokens = self._tokens.encode(form, add_special_tokens=False).ids
                words[tuple(tokens[spelling.isdigit() :])] = word  # a space before a digit is a token by itself
        onward = defaultdict(set)
        for path in words:
            for at, token in enumerate(path):
                onward[path[:at]].add(token)
        return words, onward
