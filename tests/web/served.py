"""The real `companion serve`, on a port of its own."""

import re
import subprocess
from pathlib import Path

import httpx

from tests.process import COMPANION

SCENE = Path(__file__).with_name("scene.yaml")


class Served:
    def __init__(self, *arguments, port=0, campaign="night", within=()):
        """With no campaign it waits at the front door. `within` is a command to run it under."""
        named = (campaign, "--json") if campaign else ()
        command = [*within, *COMPANION, "serve", *named, "--port", str(port), *map(str, arguments)]
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} if campaign else {"stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, encoding="utf-8", **pipes)
        self._output = self.process.stderr or self.process.stdout
        self.tokens, self.printed = {}, ""
        while len(self.tokens) < 3:
            self.printed += (line := self._output.readline())
            assert line, self.printed
            if link := re.search(r"http://([\d.]+):(\d+)/(\w+)#?(\w*)", line):
                self.address, self.port, self.tokens[link[3]] = link[1], int(link[2]), link[4]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)

    def link(self, role):
        return f"{self.url}/{role}#{self.tokens[role]}"

    def view(self, role):
        return self.http.get(f"/api/{role}/view", params={"token": self.tokens[role]}).json()

    def say(self, role, line, **more):
        return self.http.post(
            f"/api/{role}/say", params={"token": self.tokens[role]}, json={"line": line, **more}
        ).json()

    def close(self):
        self.http.close()
        self.process.kill()
        self.process.wait()
        self._output.close()
