"""Starting and ending the small programs that hold a voice or a device."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# The second makes glibc hand a long sentence's buffers straight back, which spares Piper about 100 MB.
_THRIFT = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_MMAP_THRESHOLD_": str(2**20)}


class Child:
    def __init__(self, script: str, *arguments: str, scratch: str | None = None) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name(script)), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **_THRIFT, **({"TMPDIR": scratch} if scratch else {})},
            # Ctrl-C at the prompt is not for it. It ends by itself when its input closes.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self.process.stdin and self.process.stdout
        self._input, self.output = self.process.stdin, self.process.stdout

    def send(self, data: bytes) -> None:
        self._input.write(data)
        self._input.flush()

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Kill the child if the block takes longer, which ends any read or write that waits for it."""
        watchdog = threading.Timer(seconds, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            yield
        finally:
            watchdog.cancel()

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in (self._input, self.output):
            with suppress(OSError):
                pipe.close()
