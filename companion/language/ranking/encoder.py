"""The sentence encoder: MiniLM, run by ONNX Runtime on one thread."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from companion.language.ranking.pooling import pooled

Vector = NDArray[np.float32]

SIZE = 384
_MOST_TOKENS = 96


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
        self.vector = lru_cache(maxsize=4096)(self._vector)
        if self.vector("a").shape != (SIZE,):
            raise ValueError("it is not all-MiniLM-L6-v2")

    def _vector(self, text: str) -> Vector:
        return pooled(self.states(text))

    def states(self, text: str) -> Vector:
        """A row for each token. Texts go one at a time, because a quantised model's result depends on its batch."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        rows: Vector = self._session.run(None, feed)[0][0]
        return rows
