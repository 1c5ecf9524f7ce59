"""Synthetic players: speech and noise as samples at 16 kHz, and as files."""

import importlib.util
import wave
from functools import cache

import pytest

from companion.engine.errors import CompanionError
from tests.voice.fetch import VOICES, WHISPERS

RATE = 16_000


def require_models():
    from companion.voice import models

    if not all(map(importlib.util.find_spec, ("faster_whisper", "piper", "sounddevice", "livekit"))):
        pytest.skip("needs the voice and piper extras")
    try:
        for size in WHISPERS:
            models.whisper_folder(size, print, download=False)
        for voice in VOICES:
            models.piper_file(voice, print, download=False)
    except CompanionError:
        pytest.skip("needs Whisper and Piper's voices: source .ci/audio.sh")


@cache
def _piper(voice):
    import piper

    from companion.voice import models

    return piper.PiperVoice.load(models.piper_file(voice, print, download=False))


@cache
def spoken(text, voice=VOICES[1], pace=1.0):
    """Piper's own randomness is switched off, so the same words always make the same sound."""
    import numpy as np
    import piper
    from speech_recognition import AudioData

    steady = piper.SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=pace)
    raw = b"".join(chunk.audio_int16_bytes for chunk in _piper(voice).synthesize(text, steady))
    sound = AudioData(raw, _piper(voice).config.sample_rate, 2).get_raw_data(convert_rate=RATE)
    samples = np.frombuffer(sound, np.int16).astype(np.float32) / 65536
    loud = np.flatnonzero(abs(samples) > 0.01)
    return samples[loud[0] : loud[-1] + 1]


def silence(seconds):
    import numpy as np

    return np.zeros(round(seconds * RATE), np.float32)


def joined(*sounds):
    import numpy as np

    return np.concatenate(sounds)


def in_noise(speech, decibels, seed=0):
    """With pink noise under it and around it, at a ratio to the speech's own power."""
    import numpy as np

    padded = joined(silence(0.5), speech, silence(1.3))
    if decibels is None:
        return padded
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(padded)))
    pitches = np.maximum(np.fft.rfftfreq(len(padded), 1 / RATE), 100)
    noise = np.fft.irfft(spectrum / np.sqrt(pitches), len(padded))
    return padded + noise * speech.std() / noise.std() / 10 ** (decibels / 20)


def clatter(seed=0):
    """Dice on a table."""
    import numpy as np

    chance, sound = np.random.default_rng(seed), silence(1.5)
    for start in chance.integers(0, RATE, 25):
        sound[start : start + 400] += chance.standard_normal(400) * np.exp(-np.arange(400) / 60) * 0.3
    return sound


def save(samples, file):
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes((samples.clip(-1, 1) * 32767).astype("int16").tobytes())
    return file


def transcript(samples):
    """What a listener makes of the companion's voice."""
    from speech_recognition import AudioData

    sound = AudioData((samples * 32767).astype("int16").tobytes(), RATE, 2)
    return whisper().hear(sound, "Mara, Oren, Cultists.").text


@cache
def listeners():
    from companion.content.settings import load_settings
    from companion.voice.recognisers import load_larger, load_spotter
    from companion.voice.transcribing import Models

    settings = load_settings().listening
    return Models(whisper(), load_spotter(settings, whisper(), print), load_larger(settings, print, download=False))


@cache
def whisper():
    from companion.content.settings import load_settings
    from companion.voice.recognisers import load_recogniser

    return load_recogniser(load_settings().listening, print, download=False)
