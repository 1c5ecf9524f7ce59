"""Turns a Whisper model in the Transformers layout into the one that CTranslate2 runs, without PyTorch.

Run as `python converting.py SOURCE TARGET`. It takes several times the model's size in memory, which a process of its
own gives back.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer


class Weights:
    def __init__(self, file: Path) -> None:
        self._arrays = {name.removeprefix("model."): array for name, array in load_file(file).items()}

    def __getitem__(self, name: str) -> Any:
        return self._arrays[name].astype(np.float32, copy=False)

    def fill_norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def fill_linear(self, linear: Any, *names: str) -> None:
        """Several projections are fused into one. Whisper's keys have no bias, which is a bias of zero."""
        linear.weight = np.concatenate([self[f"{name}.weight"] for name in names])
        linear.bias = np.concatenate([self._bias(name) for name in names])

    def _bias(self, name: str) -> Any:
        if f"{name}.bias" in self._arrays:
            return self[f"{name}.bias"]
        return np.zeros(len(self[f"{name}.weight"]), np.float32)


def convert(source: Path, target: Path) -> None:
    shape, generation = (json.loads((source / name).read_bytes()) for name in ("config.json", "generation_config.json"))
    weights = Weights(source / "model.safetensors")
    spec = WhisperSpec(
        *(shape[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )
    _fill_stack(spec.encoder, weights, "encoder")
    _fill_stack(spec.decoder, weights, "decoder")
    weights.fill_linear(spec.encoder.conv1, "encoder.conv1")
    weights.fill_linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    numbers = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(shape["vocab_size"] - len(numbers))]
    spec.register_vocabulary(sorted(numbers, key=numbers.__getitem__) + timestamps)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _fill_stack(stack: Any, weights: Weights, side: str) -> None:
    stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    weights.fill_norm(stack.layer_norm, f"{side}.layer_norm")
    for number, layer in enumerate(stack.layer):
        at = f"{side}.layers.{number}"
        _fill_attention(layer.self_attention, weights, f"{at}.self_attn", ["q", "k", "v"])
        if side == "decoder":
            _fill_attention(layer.attention, weights, f"{at}.encoder_attn", ["q"], ["k", "v"])
        weights.fill_linear(layer.ffn.linear_0, f"{at}.fc1")
        weights.fill_linear(layer.ffn.linear_1, f"{at}.fc2")
        weights.fill_norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")


def _fill_attention(attention: Any, weights: Weights, at: str, *fused: list[str]) -> None:
    for linear, parts in zip(attention.linear, [*fused, ["out"]], strict=True):
        weights.fill_linear(linear, *(f"{at}.{part}_proj" for part in parts))
    weights.fill_norm(attention.layer_norm, f"{at}_layer_norm")


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
