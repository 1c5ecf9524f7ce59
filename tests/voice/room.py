"""A private PulseAudio with a microphone to speak into and a speaker to listen to."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.voice.speech import RATE

_FORMAT = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]
_BLOCK = RATE // 100
_AUDIBLE = 0.01


class Recorder:
    """Everything that reaches a sink, with when each hundredth of a second arrived."""

    def __init__(self, sink, environment):
        self.blocks = []
        self.process = subprocess.Popen(
            ["parec", "-d", f"{sink}.monitor", *_FORMAT],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        threading.Thread(target=self._collect, daemon=True).start()

    def _collect(self):
        import numpy as np

        with self.process.stdout as stream:
            while len(block := stream.read(4 * _BLOCK)) == 4 * _BLOCK:
                self.blocks.append((time.monotonic(), np.frombuffer(block, np.float32)))

    def sounds_since(self, moment):
        return [at for at, block in list(self.blocks) if at > moment and abs(block).max() > _AUDIBLE]

    def since(self, moment):
        import numpy as np

        return np.concatenate([block for at, block in list(self.blocks) if at > moment])


class Room:
    def __init__(self, environment):
        self.environment = environment
        self.microphone, self.speaker = Recorder("feed", environment), Recorder("spk", environment)

    def say(self, samples):
        """When the speech ended at the microphone."""
        began = time.monotonic()
        subprocess.run(
            ["pacat", "-d", "feed", *_FORMAT],
            input=samples.astype("float32").tobytes(),
            env=self.environment,
            check=True,
        )
        time.sleep(0.05)
        return max(self.microphone.sounds_since(began), default=began)

    def first_sound(self, after, patience=30):
        until(lambda: self.speaker.sounds_since(after), patience)
        return self.speaker.sounds_since(after)[0]

    def wait_for_quiet(self, seconds=1.2):
        since = time.monotonic()
        until(lambda: time.monotonic() - max(self.speaker.sounds_since(since), default=since) > seconds, 120)

    def loop(self, decibels=0):
        """The speaker is heard at the microphone, late and by a clock of its own."""
        self.pactl("load-module", "module-loopback", "source=spk.monitor", "sink=feed", "latency_msec=60")
        (stream,) = [
            line.split()[0] for line in self.pactl("list", "short", "sink-inputs").splitlines() if "loop" in line
        ]
        self.pactl("set-sink-input-volume", stream, f"{10 ** (decibels / 20):.4f}")

    def pactl(self, *arguments):
        return subprocess.run(
            ["pactl", *arguments], env=self.environment, check=True, capture_output=True, text=True
        ).stdout


def until(condition, patience):
    deadline = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)


@contextmanager
def room():
    if not all(map(shutil.which, ("pulseaudio", "parec", "espeak-ng"))):
        pytest.skip("needs PulseAudio and espeak-ng: source .ci/audio.sh")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ".asoundrc").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
        environment = os.environ | {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CACHE_HOME": cache}
        environment |= {"PULSE_SERVER": f"unix:{folder}/native", "PULSE_SINK": "spk", "PULSE_SOURCE": "mic"}
        modules = (
            f"module-native-protocol-unix socket={folder}/native auth-anonymous=1",
            "module-null-sink sink_name=spk norewinds=1",
            "module-null-sink sink_name=feed norewinds=1",
            "module-remap-source source_name=mic master=feed.monitor",
        )
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [f"--load={module}" for module in modules]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                until(
                    lambda: not subprocess.run(["pactl", "info"], env=environment, capture_output=True).returncode, 20
                )
                made = Room(environment)
                made.server = server
                yield made
            finally:
                server.terminate()


class Listening:
    """`companion play --json --listen --speak` in a room."""

    def __init__(self, place, *arguments, **variables):
        from tests.process import COMPANION

        self.turns, self.notices = [], []
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*COMPANION, "play", "night", "--json", "--listen", "--speak", *map(str, arguments)]
        self.process = subprocess.Popen(command, text=True, env=place.environment | variables, **pipes)
        for stream, lines in ((self.process.stdout, self.turns), (self.process.stderr, self.notices)):
            threading.Thread(target=_drain, args=(stream, lines), daemon=True).start()
        until(lambda: any("Listening" in line or "Going on" in line for line in self.notices), 120)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        try:
            self.process.wait(60)
        finally:
            self.process.kill()


def _drain(stream, lines):
    with stream:
        for line in stream:
            lines.append(line)
