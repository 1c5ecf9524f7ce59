"""Rolls in many voices and accents, by Kokoro. The recordings hold few people who say dice words singly."""

import json
import random
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from scipy import signal

from tests.voice.speech import save

_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
_STYLE_WIDTH = 256
_FACES = {
    "one": ("wˈʌn", "wˈʌn", "wˈɒn", "wˈan"),
    "two": ("tˈuː", "tˈu"),
    "three": ("θɹˈiː", "θɹˈi", "θɾˈiː", "tɹˈiː", "sɹˈiː"),
    "four": ("fˈɔːɹ", "fˈɔː", "fˈoːɹ", "fˈoː", "fˈɔɾ"),
    "five": ("fˈIv", "fˈaɪv", "fˈaɪf", "fˈɑːv"),
    "six": ("sˈɪks", "sˈɪks", "sˈiks"),
}
_FUDGE_FACES = {"plus": ("plˈʌs", "plˈʊs"), "minus": ("mˈInəs", "mˈaɪnəs"), "blank": ("blˈæŋk", "blˈaŋk")}
_OFTEN_CONFUSED = ("three", "four")


def synthesise_accents(folder: Path, voices: Path, count: int) -> None:
    """Whatever is not there yet. `voices` holds Kokoro's `.bin` files."""
    folder.mkdir(exist_ok=True)
    styles = sorted(voices.glob("*.bin"))
    numbers = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)
    for number in range(count):
        if (file := folder / f"{number}.wav").exists():
            continue
        chance = random.Random(number)
        faces = chance.choices([*_FUDGE_FACES] if chance.random() < 0.1 else [*_FACES, *_OFTEN_CONFUSED], k=3)
        sounds = chance.choice([", ", ". ", ". "]).join(chance.choice((_FACES | _FUDGE_FACES)[it]) for it in faces)
        tokens = [0, *(numbers[each] for each in f"{sounds}."), 0]
        style = np.fromfile(styles[number % len(styles)], np.float32).reshape(-1, 1, _STYLE_WIDTH)[len(tokens) - 2]
        speed = np.array([chance.uniform(0.85, 1.2)], np.float32)
        (samples,) = model.run(None, {"input_ids": [tokens], "style": style, "speed": speed})[0]
        file.with_suffix(".txt").write_text(" ".join(faces), "utf-8")
        save(signal.resample_poly(samples, 2, 3), file)
