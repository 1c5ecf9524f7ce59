"""Trying each part of voice, for `companion doctor`. Each says what it found, or raises CompanionError."""

import math
from array import array
from contextlib import closing
from time import monotonic, sleep

from speech_recognition import AudioData

from companion.content.settings import ListeningSettings, SpeakingSettings
from companion.engine.errors import CompanionError
from companion.voice.devices import Microphone, Speaker
from companion.voice.models import Notify
from companion.voice.recognisers import load_larger, load_recogniser, load_spotter
from companion.voice.synthesis import chime, load_voice

_TRIAL = "The companion is ready to play."


def microphone(settings: ListeningSettings) -> str:
    with Microphone(settings.device) as source:
        second = array("h", source.read(source.SAMPLE_RATE))
    if not second:
        raise CompanionError(
            f'"{source.name}" opened but sent no sound. Plug it in again, or name another as listening.device.'
        )
    if not (peak := max(map(abs, second))):
        return f'"{source.name}" works, but heard pure silence. If the room is not silent, it is muted or not allowed.'
    return f'"{source.name}" works. Its loudest sound in a second was {20 * math.log10(peak / 32768):.0f} dB.'


def recogniser(settings: ListeningSettings, notify: Notify, download: bool) -> str:
    loaded = load_recogniser(settings, notify, download=download)
    load_spotter(settings, loaded, notify, download=download)
    load_larger(settings, notify, download=download)
    try:
        with closing(load_voice("system", "", notify)) as system:
            sound, spoken = system.say(_TRIAL, 1), True
    except CompanionError:  # the voice's own check reports it
        sound, spoken = AudioData(bytes(32_000), 16_000, 2), False
    began = monotonic()
    text = loaded.hear(sound, "").text
    return f"{loaded.name} answered in {monotonic() - began:.1f} s" + (f', and heard "{text[:80]}"' if spoken else ".")


def voice(settings: SpeakingSettings, notify: Notify, download: bool) -> str:
    with closing(load_voice(settings.engine, settings.voice, notify, download=download)) as loaded:
        began = monotonic()
        if not loaded.say(_TRIAL, settings.rate).frame_data:
            raise CompanionError(f"There was no sound from {loaded.name}. Name another as speaking.voice.")
        return f"A sentence took {monotonic() - began:.2f} s with {loaded.name}."


def speaker(settings: SpeakingSettings) -> str:
    with closing(Speaker(settings.device)) as device:
        device.play(chime())
        sleep(device.seconds_left() + 0.3)
        return f'"{device.name}" played two notes. If you heard none, turn it up or name another as speaking.device.'
