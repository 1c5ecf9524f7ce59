"""The real `companion serve`, on a port of its own."""

import re
import subprocess
from pathlib import Path

import httpx

from tests.process import COMPANION

SCENE = Path(__file__).with_name("scene.yaml")


class Served:
    def __init__(self, *arguments, port=0, campaign="night"):
        command = [*COMPANION, "serve", campaign, "--port", str(port), "--json", *map(str, arguments)]
        quiet = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL)
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", **quiet)
        self.tokens, self.printed = {}, ""
        while len(self.tokens) < 3:
            self.printed += (line := self.process.stderr.readline())
            assert line, self.printed
            if link := re.search(r"http://[\d.]+:(\d+)/(\w+)#?(\w*)", line):
                self.port, self.tokens[link[2]] = int(link[1]), link[3]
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
        self.process.stderr.close()
