"""Timing and weighing the real program. Memory is read as Linux reports it."""

import subprocess
import time
from pathlib import Path

from tests.process import Playing


def peak_megabytes(process):
    """The peak of a process and of each of its children, added up."""
    status = Path(f"/proc/{process}/status").read_text()
    children = [
        int(each) for file in Path(f"/proc/{process}/task").glob("*/children") for each in file.read_text().split()
    ]
    return int(status.split("VmHWM:")[1].split()[0]) / 1024 + sum(map(peak_megabytes, children))


def seconds(task, *arguments):
    began = time.perf_counter()
    task(*arguments)
    return time.perf_counter() - began


def seconds_to_run(*command):
    return seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def resume(campaign):
    """Seconds from starting the program to its first reply, and its megabytes by then."""
    began = time.perf_counter()
    with Playing(campaign) as game:
        assert game.say("status")["ok"]
        return time.perf_counter() - began, peak_megabytes(game.process.pid)
