"""The child process that holds one audio device. Run as `python portaudio.py input|output PART_OF_A_NAME`.

PortAudio and ALSA write to standard error, list devices only once, and can hang or abort when one is unplugged. None of
that matters to a process that is simply started again. It first writes a line of JSON, with the device's `name` and
`sample_rate` or an `error`. All audio is 16-bit mono. A microphone then streams to standard output. A speaker reads
pieces that each begin with four bytes of length, and an empty piece drops whatever is still to be played. It
streams what it plays to standard output, for the echo canceller.
"""

import json
import os
import queue
import sys
import threading
from array import array
from collections.abc import Callable
from typing import Any, BinaryIO

_PREFERRED_RATE = {"input": 16_000, "output": 22_050}
_BLOCK_SECONDS = 0.016
_STALLED_SECONDS = 3.0


class Unavailable(Exception):
    """Its argument is the reply."""


def open_stream(kind: str, wanted: str, callback: Callable[[Any, int], None]) -> tuple[Any, str]:
    try:
        import sounddevice
    except OSError:
        raise Unavailable({"error": "no library"}) from None
    except Exception as error:  # PortAudio starts on import, and fails if it finds a sound server that is down
        raise Unavailable({"error": "unusable", "cause": str(error)}) from None

    devices = [each for each in sounddevice.query_devices() if each[f"max_{kind}_channels"]]
    default = sounddevice.default.device[kind]
    if wanted:
        found = [each for each in devices if wanted.casefold() in each["name"].casefold()]
    else:
        found = [each for each in devices if each["index"] == default]
    if not found:
        raise Unavailable({"error": "no device", "names": [each["name"] for each in devices]})
    device = min(found, key=lambda each: each["name"].casefold() != wanted.casefold())

    stream_type = sounddevice.RawInputStream if kind == "input" else sounddevice.RawOutputStream
    own_rate, own_channels = round(device["default_samplerate"]), device[f"max_{kind}_channels"]
    for rate, channels in ((_PREFERRED_RATE[kind], 1), (own_rate, 1), (own_rate, own_channels)):
        try:
            stream = stream_type(
                device=device["index"],
                samplerate=rate,
                channels=channels,
                dtype="int16",
                blocksize=round(rate * _BLOCK_SECONDS),
                latency=3 * _BLOCK_SECONDS,
                callback=lambda data, frames, _time, _status: callback(data, frames),
            )
            stream.start()
            return stream, device["name"]
        except sounddevice.PortAudioError as error:
            cause = str(error.args[0])
    raise Unavailable({"error": "unusable", "cause": cause})


def mono(data: bytes, frames: int) -> bytes:
    """The mean of the channels, since the microphone may be on any of them."""
    samples = array("h", data)
    channels = len(samples) // frames
    if channels == 1:
        return data
    return array(
        "h", (sum(samples[at : at + channels]) // channels for at in range(0, len(samples), channels))
    ).tobytes()


def serve(kind: str, wanted: str, output: BinaryIO) -> None:
    blocks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    waiting, lock = bytearray(), threading.Lock()

    def record(data: Any, frames: int) -> None:
        blocks.put(mono(bytes(data), frames))

    def play(data: Any, frames: int) -> None:
        with lock:
            block = bytes(waiting[: 2 * frames]).ljust(2 * frames, b"\0")
            del waiting[: 2 * frames]
        channels = len(data) // len(block)
        data[:] = block if channels == 1 else b"".join(block[at : at + 2] * channels for at in range(0, len(block), 2))
        blocks.put(block)

    def take_pieces() -> None:
        while header := sys.stdin.buffer.read(4):
            piece = sys.stdin.buffer.read(int.from_bytes(header))
            with lock:
                waiting.extend(piece) if piece else waiting.clear()
        os._exit(0)

    try:
        stream, name = open_stream(kind, wanted, record if kind == "input" else play)
        reply = {"name": name, "sample_rate": round(stream.samplerate)}
    except Unavailable as unavailable:
        reply = unavailable.args[0]
    # Not sooner: on Windows, loading a library can deadlock while another thread waits on a pipe.
    threading.Thread(target=take_pieces, daemon=True).start()
    output.write(json.dumps(reply).encode() + b"\n")
    output.flush()
    while "error" not in reply:
        output.write(blocks.get(timeout=_STALLED_SECONDS))
        output.flush()


if __name__ == "__main__":
    try:
        own_output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        serve(sys.argv[1], sys.argv[2], own_output)
    finally:
        os._exit(1)  # closing a stream whose device has gone can hang
