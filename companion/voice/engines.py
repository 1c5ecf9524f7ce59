"""The child process that turns text into samples. Run as `python engines.py system|piper VOICE`.

pyttsx3 hangs in threads, prints to standard output and allows one engine in a process, so it lives where it can be
ended. Each line of input is a JSON request; each reply is a line of JSON and then `bytes` bytes of 16-bit mono audio.
The first reply says whether the voice loaded. The process ends when its input does.
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any, BinaryIO

_WORDS_A_MINUTE = 175


class UnknownVoice(Exception):
    """Its argument is the names that there are."""


class SystemVoice:
    def __init__(self, voice: str, scratch: Path) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._file = scratch / "speech.wav"
        if voice:
            self._engine.setProperty("voice", self._find(voice))
        self.name = voice or "the system's default voice"

    def _find(self, wanted: str) -> str:
        name, plus, variant = wanted.casefold().partition("+")  # espeak has variants, as in en-us+f3
        voices = self._engine.getProperty("voices")
        exact = [
            each
            for each in voices
            if name in (str(label).casefold() for label in (each.id, each.name, Path(each.id).name, *each.languages))
        ]
        if found := exact or [each for each in voices if name in each.name.casefold()]:
            return f"{found[0].id}{plus}{variant}"
        raise UnknownVoice(sorted((each.name for each in voices), key=lambda each: "english" not in each.casefold()))

    def say(self, text: str, rate: float) -> tuple[bytes, int]:
        self._file.unlink(missing_ok=True)
        # If it is idle, pyttsx3 starts the phrase at once, and on macOS its loop then ends before the phrase does.
        self._engine.proxy.setBusy(True)
        self._engine.setProperty("rate", round(_WORDS_A_MINUTE * rate))
        self._engine.save_to_file(text, str(self._file))
        self._engine.runAndWait()
        return read_speech(self._file)


def read_speech(file: Path) -> tuple[bytes, int]:
    """macOS writes AIFF whatever the name, and may write a kind of AIFF-C that only PyAV reads."""
    with file.open("rb") as data:
        compressed = data.read(12).endswith(b"AIFC")
    if compressed:
        import av

        with av.open(str(file), format="aiff") as container:
            rate = container.streams.audio[0].rate
            resampler = av.AudioResampler("s16", "mono", rate)
            frames = [each for frame in (*container.decode(audio=0), None) for each in resampler.resample(frame)]
        return b"".join(frame.to_ndarray().tobytes() for frame in frames), rate
    import speech_recognition

    with speech_recognition.AudioFile(str(file)) as source:
        audio = speech_recognition.Recognizer().record(source)
    return audio.get_raw_data(convert_width=2), audio.sample_rate


class PiperVoice:
    def __init__(self, file: str) -> None:
        import onnxruntime
        import piper

        options = onnxruntime.SessionOptions()
        # The arena keeps the memory of the longest sentence for good, and spinning threads starve the recogniser.
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._voice = piper.PiperVoice(
            session=onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"]),
            config=piper.PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes())),
        )
        self.name = f"Piper's {Path(file).stem}"

    def say(self, text: str, rate: float) -> tuple[bytes, int]:
        import piper

        pace = piper.SynthesisConfig(length_scale=self._voice.config.length_scale / rate, volume=0.8)
        chunks = self._voice.synthesize(text, pace)
        return b"".join(chunk.audio_int16_bytes for chunk in chunks), self._voice.config.sample_rate


def serve(engine: str, name: str, scratch: Path, replies: BinaryIO) -> None:
    def reply(header: dict[str, Any], samples: bytes = b"") -> None:
        replies.write(json.dumps({**header, "bytes": len(samples)}).encode() + b"\n" + samples)
        replies.flush()

    try:
        voice = PiperVoice(name) if engine == "piper" else SystemVoice(name, scratch)
        voice.say("Ready.", 1)  # the first sentence is slow, and proves that there will be others
        reply({"name": voice.name})
        for line in sys.stdin.buffer:
            samples, sample_rate = voice.say(**json.loads(line))
            reply({"sample_rate": sample_rate}, samples)
    except UnknownVoice as unknown:
        reply({"error": "no such voice", "voices": unknown.args[0]})
    except Exception as error:
        reply({"error": str(error) or type(error).__name__})


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "wb") as own_output, tempfile.TemporaryDirectory() as folder:
        os.dup2(2, 1)
        serve(sys.argv[1], sys.argv[2], Path(folder), own_output)
