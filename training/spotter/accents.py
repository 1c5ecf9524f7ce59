"""Rolls in many voices and accents, by Kokoro. The recordings hold few people who say dice words singly."""

import json
import random
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from scipy import signal

from tests.voice.speech import save

SYNTHETIC_SPEAKER = "kokoro"
_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
_STYLE_WIDTH = 256
_FACES = {
    "one": ("wˈʌn", "wˈʌn", "wˈɒn", "wˈan", "uˈɔn"),
    "two": ("tˈuː", "tˈu", "tʰˈu", "tˈy", "tˈʊ"),
    "three": ("θɹˈiː", "θɹˈi", "θɾˈiː", "tɹˈiː", "sɹˈiː", "fɹˈiː", "tɾˈi", "sʁˈi"),
    "four": ("fˈɔːɹ", "fˈɔː", "fˈoːɹ", "fˈoː", "fˈɔɾ", "fˈɔə", "fˈɔʁ"),
    "five": ("fˈIv", "fˈaɪv", "fˈaɪf", "fˈɑːv", "fˈɔɪv"),
    "six": ("sˈɪks", "sˈɪks", "sˈiks", "sˈəks", "zˈɪks"),
}
_FUDGE_FACES = {
    "plus": ("plˈʌs", "plˈʊs", "plˈas"),
    "minus": ("mˈInəs", "mˈaɪnəs", "mˈaɪnʊs"),
    "blank": ("blˈæŋk", "blˈaŋk", "blˈɛŋk"),
}
_WELL_RECORDED = ("one", "five")
"""Hundreds of people have been recorded saying these, so fewer voices do."""


def synthesise_accents(folder: Path, voices: Path, count: int) -> None:
    """Whatever is not there yet. `voices` holds Kokoro's `.bin` files, and each roll is in a new blend of two."""
    folder.mkdir(exist_ok=True)
    styles = sorted(voices.glob("*.bin"))
    numbers = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)
    for number in range(count):
        if (file := folder / f"{SYNTHETIC_SPEAKER}{number}_0.wav").exists():
            continue
        chance = random.Random(number)
        faces = [each for each in _FACES if each not in _WELL_RECORDED or chance.random() < 0.5]
        faces = [*_FUDGE_FACES, chance.choice([*_FUDGE_FACES])] if number % 5 == 0 else faces
        chance.shuffle(faces)
        sounds = chance.choice([", ", ". ", ". "]).join(chance.choice((_FACES | _FUDGE_FACES)[it]) for it in faces)
        tokens = [0, *(numbers[each] for each in f"{sounds}."), 0]
        pair = (styles[number % len(styles)], chance.choice(styles))
        first, second = (np.fromfile(each, np.float32).reshape(-1, 1, _STYLE_WIDTH)[len(tokens) - 2] for each in pair)
        style = first + (second - first) * np.float32(chance.uniform(-0.3, 0.5))
        speed = np.array([chance.uniform(0.95, 1.35)], np.float32)
        (samples,) = model.run(None, {"input_ids": [tokens], "style": style, "speed": speed})[0]
        file.with_suffix(".txt").write_text(" ".join(faces), "utf-8")
        save(signal.resample_poly(samples, 2, 3), file)
