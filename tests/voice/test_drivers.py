"""What macOS and Windows need, against stand-ins written from those libraries' sources. Neither system has been run."""

import struct
import subprocess
import sys
import types
from array import array
from contextlib import closing

import pytest

from companion.voice import engines, portaudio
from companion.voice.devices import Microphone

SAMPLES = array("h", [0, 1000, -1000, 500] * 100)


def aiff(kind=b"AIFF"):
    """As macOS writes it: big-endian, at 22,050 samples a second."""
    common = struct.pack(">hIh", 1, len(SAMPLES), 16) + bytes.fromhex("400dac44000000000000")
    chunks = [(b"COMM", common + b"twos\0\0" * (kind == b"AIFC"))]
    chunks += [(b"SSND", bytes(8) + struct.pack(f">{len(SAMPLES)}h", *SAMPLES))]
    chunks = [(b"FVER", bytes.fromhex("a2805140"))] * (kind == b"AIFC") + chunks
    body = kind + b"".join(name + struct.pack(">I", len(data)) + data for name, data in chunks)
    return b"FORM" + struct.pack(">I", len(body)) + body


class MacDriver:
    """Like pyttsx3's nsss driver: a phrase is written while the loop runs, and the loop begins by going idle."""

    def __init__(self, proxy):
        self.proxy, self.file, self.running = proxy, None, False

    def save_to_file(self, text, filename):
        self.proxy.setBusy(True)
        self.file = filename

    def startLoop(self):
        self.running = True
        self.proxy.setBusy(False)
        while self.running and self.file:
            file, self.file = self.file, None
            engines.Path(file).write_bytes(aiff())
            self.proxy.setBusy(False)

    def stop(self):
        self.file = None

    def endLoop(self):
        self.running = False

    def setProperty(self, name, value):
        pass


def test_the_mac_voice_says_every_phrase_and_not_only_the_first(tmp_path, monkeypatch):
    import pyttsx3

    monkeypatch.setitem(sys.modules, "pyttsx3.drivers.nsss", types.SimpleNamespace(buildDriver=MacDriver))
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("nsss"))
    voice = engines.SystemVoice("", tmp_path)
    assert [voice.say(text, 1) for text in ("One.", "Two.", "Three.")] == [(SAMPLES.tobytes(), 22_050)] * 3


@pytest.mark.real
def test_the_compressed_kind_of_aiff_is_read(tmp_path):
    pytest.importorskip("av")
    (tmp_path / "speech.wav").write_bytes(aiff(b"AIFC"))
    assert engines.read_speech(tmp_path / "speech.wav") == (SAMPLES.tobytes(), 22_050)


# A stereo device that refuses mono, has its microphone on the second channel, and will not load beside a thread.
SOUNDDEVICE = """
import threading, time, types
from array import array
assert threading.active_count() == 1, "deadlock"
class PortAudioError(Exception): pass
default = types.SimpleNamespace(device={"input": 0})
def query_devices():
    return [{"name": "Array", "index": 0, "max_input_channels": 2, "default_samplerate": 16000}]
class RawInputStream:
    def __init__(self, samplerate, channels, callback, **_):
        if channels == 1:
            raise PortAudioError("Invalid number of channels")
        self.samplerate, self.callback = samplerate, callback
    def start(self):
        for _ in range(700):
            self.callback(array("h", [0, LEVEL] * 256).tobytes(), 256, None, None)
"""


@pytest.fixture
def device(tmp_path, monkeypatch):
    def plug_in(level):
        (tmp_path / "sounddevice.py").write_text(f"LEVEL = {level}\n{SOUNDDEVICE}")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return plug_in


def test_a_device_that_refuses_mono_is_heard_on_every_channel_and_loads_before_any_thread(device):
    device(800)
    command = [sys.executable, "-P", portaudio.__file__, "input", ""]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert b"Array" in child.stdout.readline()
        assert array("h", child.stdout.read(4)).tolist() == [400, 400]
        child.kill()


@pytest.mark.real
@pytest.mark.parametrize(("level", "told"), [(0, 1), (8, 0)])
def test_a_microphone_that_is_denied_gives_zeros_and_play_says_so(device, level, told):
    pytest.importorskip("faster_whisper")
    device(level)
    microphone, notices = Microphone(), []
    microphone.on_silence = lambda: notices.append("silent")
    with closing(microphone.open()):
        assert microphone.read(11 * microphone.SAMPLE_RATE)
    assert len(notices) == told
