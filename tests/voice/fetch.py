"""Downloads the models that the voice tests use: python -m tests.voice.fetch"""

from companion.voice import models

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")

if __name__ == "__main__":
    models.whisper_folder("base", print)
    for voice in VOICES:
        models.piper_file(voice, print)
