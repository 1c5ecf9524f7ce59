"""The sentence encoder: MiniLM, run by ONNX Runtime on one thread."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from companion.language.ranking.pooling import pooled
from companion.language.tokens import LIGHT

Vector = NDArray[np.float32]

SIZE = 384
_MOST_TOKENS, _MOST_WORDS = 96, 6


class Encoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self.encoded = lru_cache(maxsize=2048)(self._encoded)
        self._recent = lru_cache(maxsize=8)(self._states)
        if self.vector("a").shape != (SIZE,):
            raise ValueError("it is not all-MiniLM-L6-v2")

    def vector(self, text: str) -> Vector:
        return self.encoded(text)[0]

    def _encoded(self, text: str, whole: bool = False) -> tuple[Vector, NDArray[np.float16]]:
        """Its vector, and one for each weighty word. To save memory, a long text keeps one unless wanted whole."""
        states, tokens = self.states(text), self._tokenizer.encode(text).tokens
        weighty = [at for at, token in enumerate(tokens) if token.lstrip("#").isalnum() and token not in LIGHT] or [0]
        words = states[weighty if whole else weighty[: _MOST_WORDS if len(weighty) < 2 * _MOST_WORDS else 1]]
        return pooled(states), (words / np.linalg.norm(words, axis=1, keepdims=True)).astype(np.float16)

    def states(self, text: str) -> Vector:
        """A row for each token. The model knows no capitals, and a line is often wanted both with and without them."""
        return self._recent(text.lower())

    def _states(self, text: str) -> Vector:
        """Texts go one at a time, because a quantised model's result depends on its batch."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        rows: Vector = self._session.run(None, feed)[0][0]
        return rows
