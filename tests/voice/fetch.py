"""Downloads the models that the voice tests use: python -m tests.voice.fetch"""

from companion.voice import models

WHISPERS = ("base", "small")
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")

if __name__ == "__main__":
    for size in WHISPERS:
        models.whisper_folder(size, print)
    for voice in VOICES:
        models.piper_file(voice, print)
